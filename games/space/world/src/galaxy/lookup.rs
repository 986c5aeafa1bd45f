//! What there is to be seen of a galaxy's fleets and ports.

use crate::fleet::apparent_strength;
use space_content::Stat;
use space_news::decide::{Stranger, Viewpoint};
use space_news::{Bulletin, Deed, Health, Identification, Party, PartyId, Report, Square};

use super::Galaxy;
use crate::fleet::{Contact, Eye, Fleet};

impl Galaxy {
    pub fn place_of_fleet(&self, id: PartyId) -> Option<usize> {
        self.fleet_places.get(&id).copied()
    }

    pub fn fleet(&self, id: PartyId) -> Option<&Fleet> {
        self.place_of_fleet(id).map(|at| &self.fleets[at])
    }

    pub fn fleet_viewpoint(&self, at: usize) -> Viewpoint<'_> {
        let fleet = &self.fleets[at];
        Viewpoint {
            faction: fleet.identity.party.faction,
            here: fleet.sector,
            now: self.now(),
            knowledge: &fleet.knowledge,
            atlas: &self.atlas,
            tuning: &self.tuning.news,
        }
    }

    pub fn contact_of(&self, at: usize) -> Contact {
        let fleet = &self.fleets[at];
        let identification = Identification {
            hull: fleet.flagship().map(|ship| ship.hull().tag.clone()),
            markings: Some((fleet.identity.party.faction, 0)),
            registry: Some((fleet.speaks_as().id, fleet.speaks_as().name.clone())),
        };
        let flag = fleet.identity.party.faction;
        let race = fleet.identity.race;
        let role = fleet.identity.role;
        Contact {
            party: fleet.identity.party.clone(),
            eye: Eye::of(
                &fleet.ships,
                fleet.position,
                self.conditions(fleet.sector).range,
                self.tuning.sight,
            ),
            stranger: Stranger {
                flag,
                race,
                role,
                strength: apparent_strength(&fleet.ships),
                identification,
                is_dark: false,
                lingered: 0,
            },
            jamming: if fleet.guard.quarry.is_empty() { 0.0 } else { fleet.best(Stat::Jamming) },

            masking: 0.0,
            is_helpless: fleet.able().next().is_none(),
            is_laden: fleet.cargo_tonnes() > 0,
            is_visitor: false,
        }
    }

    pub fn port_viewpoint(&self, square: Square) -> Viewpoint<'_> {
        let sector = &self[square];
        Viewpoint {
            faction: sector.owner,
            here: square,
            now: self.now(),
            knowledge: &sector.port.knowledge,
            atlas: &self.atlas,
            tuning: &self.tuning.news,
        }
    }

    pub fn is_seat(&self, square: Square) -> bool {
        self[square].port.council.is_some()
    }

    /// What a sector broadcasts of itself now. Even a sector with no port broadcasts, from a beacon.
    pub fn bulletin_of(&self, square: Square) -> Bulletin {
        let sector = &self[square];
        Bulletin {
            sector: square,
            time: self.now(),
            owner: sector.owner,
            people: sector.planet.population().div_ceil(1000),
            defence: Bulletin::LEAST_DEFENCE.saturating_add(sector.planet.defence() as u16),
            is_relay_cut: sector.has_station() && !sector.has_relay(),
            besieger: sector.port.siege.map(|siege| siege.by),
            prices: sector.has_port().then(|| sector.port.market.prices()),
            health: match sector.planet.output() {
                _ if sector.planet.is_quarantined() => Health::Quarantined,
                ..0.85 => Health::Stricken,
                _ => Health::Well,
            },
            shock_time: sector.shock.as_ref().map(|shock| shock.time),
        }
    }

    /// A port as a witness or a victim.
    pub fn port_party(&self, square: Square) -> Party {
        Party {
            id: self.extent().port_id(square),
            faction: self[square].owner,
            name: self[square].name.as_str().into(),
        }
    }

    pub fn port_eye(&self, square: Square) -> Option<Eye> {
        let tuning = self.tuning.sight;
        let sector = &self[square];
        let sight = tuning.port_px * self.conditions(square).range;
        sector.has_port().then(|| Eye { position: sector.berth(), sight, has_scanner: true, tuning })
    }

    /// A report of what somebody has found out for certain, here and now.
    pub fn finding(
        &self,
        witness: Party,
        deed: Deed,
        victim: Party,
        culprit: Identification,
        sector: Square,
    ) -> Report {
        Report::new(witness, deed, victim, culprit, sector, self.now())
    }
}
