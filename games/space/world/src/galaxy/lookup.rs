//! What there is to be seen of a galaxy's fleets and ports.

use space_content::{Stat, dice};
use space_news::decide::{Mind, Stranger};
use space_news::{Bulletin, Deed, Health, Looks, Party, PartyId, Report, Square};

use super::Galaxy;
use crate::fleet::{Contact, Eye, Fleet, strength};

/// The strength that it takes to besiege a sector with no defences.
const LEAST_DEFENCE: u32 = 100;

impl Galaxy {
    /// The name of a fleet's captain, who goes with its pod and with any part that has left it.
    pub fn captain_of(&self, fleet: PartyId) -> Option<String> {
        let id = self.fleet(fleet)?.speaks_as().id;
        Some(self.content.names().roll(&mut dice::stream(self.seed, "captain", id.0.into())))
    }

    pub fn place_of_fleet(&self, id: PartyId) -> Option<usize> {
        self.fleets.binary_search_by_key(&id, Fleet::id).ok()
    }

    pub fn fleet(&self, id: PartyId) -> Option<&Fleet> {
        self.place_of_fleet(id).map(|at| &self.fleets[at])
    }

    pub fn fleet_mind(&self, at: usize) -> Mind<'_> {
        let fleet = &self.fleets[at];
        Mind {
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
        let looks = Looks {
            hull: fleet.flagship().map(|ship| ship.hull().tag.clone()),
            markings: Some((fleet.identity.party.faction, 0)),
            registry: Some((fleet.speaks_as().id, fleet.speaks_as().name.clone())),
        };
        let flag = fleet.identity.party.faction;
        let race = fleet.identity.race;
        let calling = fleet.identity.calling;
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
                calling,
                strength: strength(&fleet.ships),
                looks,
                is_dark: false,
                lingered: 0,
            },
            jamming: if fleet.guard.quarry.is_empty() { 0.0 } else { fleet.best(Stat::Jamming) },
            foes: fleet.guard.foes.clone(),
            is_helpless: fleet.able().next().is_none(),
            is_laden: fleet.cargo_tonnes() > 0,
            is_visitor: false,
        }
    }

    pub fn port_mind(&self, square: Square) -> Mind<'_> {
        let sector = &self[square];
        Mind {
            faction: sector.owner,
            here: square,
            now: self.now(),
            knowledge: &sector.port.knowledge,
            atlas: &self.atlas,
            tuning: &self.tuning.news,
        }
    }

    pub fn is_seat(&self, square: Square) -> bool {
        self.faction(self[square].owner).seat == Some(square)
    }

    /// What a sector broadcasts of itself now. One with no port has a beacon.
    pub fn bulletin_of(&self, square: Square) -> Bulletin {
        let sector = &self[square];
        Bulletin {
            sector: square,
            time: self.now(),
            owner: sector.owner,
            people: sector.planet.population().div_ceil(1000),
            defence: (LEAST_DEFENCE + sector.planet.defence()) as u16,
            besieger: sector.port.siege.map(|siege| siege.by),
            prices: sector.has_port().then(|| sector.port.market.prices()),
            health: match sector.planet.output() {
                _ if sector.planet.is_quarantined() => Health::Quarantined,
                ..0.85 => Health::Stricken,
                _ => Health::Well,
            },
        }
    }

    /// A port as a witness or a victim. Its number is above any fleet's.
    pub fn port_party(&self, square: Square) -> Party {
        let id = PartyId(u32::MAX - 1 - self.place_of(square) as u32);
        Party { id, faction: self[square].owner, name: self[square].name.as_str().into() }
    }

    pub fn is_port(&self, id: PartyId) -> bool {
        id.0 >= u32::MAX - self.sectors.len() as u32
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
        culprit: Looks,
        sector: Square,
    ) -> Report {
        Report {
            deed,
            victim,
            culprit,
            witness,
            confidence: 100,
            sector,
            time: self.now(),
            route: Vec::new(),
        }
    }
}
