//! Turns what happens into what those near by can say of it. No report of a deed begins anywhere else.

use sim::Vec2;
use space_news::{Deed, FactionId, FleetId, Looks, Party, Relation, Report, Square};

use super::{Contact, Fleet};
use crate::{Galaxy, OutfitKind, Ship, Stat};

const PORT_SIGHT: f32 = 2600.0;
/// Shares of a witness's sensor range. A transponder gives the registry within the first, and the markings as far
/// as the ship is seen at all. A dark ship shows its markings and its hull within the next two.
const TRANSPONDER_SHARE: f32 = 0.7;
const MARKINGS_SHARE: f32 = 0.3;
const HULL_SHARE: f32 = 0.65;
/// A scanner reads the number on the hull itself within this share, whatever the transponder says.
const SERIAL_SHARE: f32 = 0.15;

/// Something that has happened.
#[derive(Clone, Debug)]
pub(crate) struct Incident {
    pub deed: Deed,
    pub victim: Party,
    /// The fleet that it was done to, if it was not done to a port.
    pub fleet: Option<FleetId>,
    pub sector: Square,
    pub at: Vec2,
    pub culprit: Contact,
}

/// Where somebody looks from, and how well they see.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Eye {
    pub position: Vec2,
    pub sight: f32,
    pub has_scanner: bool,
}

impl Eye {
    pub(crate) fn of<'a>(ships: impl IntoIterator<Item = &'a Ship>, position: Vec2, range: f32) -> Self {
        let mut eye = Self { position, sight: 0.0, has_scanner: false };
        for ship in ships {
            eye.sight = eye.sight.max(ship.stat(Stat::Sensors) * range);
            eye.has_scanner |= ship.hull.role.is_capital()
                || ship.outfits.iter().any(|fitted| fitted.0.kind == OutfitKind::Scanner);
        }
        eye
    }

    fn share_to(&self, point: Vec2) -> f32 {
        point.distance(self.position) / self.sight.max(1.0)
    }

    pub(crate) fn sees(&self, point: Vec2) -> bool {
        self.share_to(point) < 1.0
    }

    pub(crate) fn reads_serial(&self, point: Vec2) -> bool {
        self.has_scanner && self.share_to(point) < SERIAL_SHARE
    }

    pub(crate) fn makes_out(&self, ship: &Contact) -> Looks {
        let (looks, is_dark) = (&ship.stranger.looks, ship.stranger.is_dark);
        match self.share_to(ship.eye.position) {
            1.0.. => Looks::default(),
            _ if is_dark && self.reads_serial(ship.eye.position) => looks.clone(),
            ..TRANSPONDER_SHARE if !is_dark => looks.clone(),
            share if !is_dark || share < MARKINGS_SHARE => Looks { registry: None, ..looks.clone() },
            ..HULL_SHARE => Looks { hull: looks.hull.clone(), ..Looks::default() },
            _ => Looks::default(),
        }
    }

    pub(crate) fn report(&self, witness: &Party, incident: &Incident, time: u32) -> Report {
        Report {
            deed: incident.deed,
            victim: incident.victim.clone(),
            culprit: self.makes_out(&incident.culprit),
            witness: witness.clone(),
            confidence: (97.0 - 40.0 * self.share_to(incident.culprit.eye.position).min(1.0)) as u8,
            sector: incident.sector,
            time,
            route: Vec::new(),
        }
    }
}

impl Incident {
    pub(crate) fn against(fleet: &Fleet, deed: Deed, at: Vec2, culprit: Contact) -> Self {
        Self {
            deed,
            victim: fleet.speaks_as().clone(),
            fleet: Some(fleet.id()),
            sector: fleet.sector,
            at,
            culprit,
        }
    }
}

impl Galaxy {
    /// A port as a witness or a victim. Its number is above any fleet's.
    pub(crate) fn port_party(&self, square: Square) -> Party {
        let id = FleetId(u32::MAX - 1 - self.place_of(square) as u32);
        Party { id, faction: self[square].owner, name: self[square].name.as_str().into() }
    }

    pub fn is_port(&self, id: FleetId) -> bool {
        id.0 >= u32::MAX - self.sectors.len() as u32
    }

    pub(crate) fn port_eye(&self, square: Square) -> Option<Eye> {
        let sector = &self[square];
        let sight = PORT_SIGHT * sector.kind.conditions().range;
        sector.has_port().then(|| Eye { position: sector.berth(), sight, has_scanner: true })
    }

    /// A report of what somebody has found out for certain, here and now.
    pub(crate) fn finding(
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

    pub(crate) fn witness(&mut self, incident: Incident) {
        let (sector, time, culprit) = (incident.sector, self.now(), &incident.culprit.party);
        if incident.deed == Deed::Attack && self.fleet(culprit.id).is_some_and(|fleet| fleet.is_fabled) {
            self.annals.first_raid.get_or_insert(time);
        }
        // Striking back is no crime, though it is always news when pirates are beaten.
        let was_attacked = incident
            .fleet
            .and_then(|id| self.fleet(id))
            .is_some_and(|victim| victim.quarry.contains(&culprit.id));
        if incident.deed.is_crime() && was_attacked && incident.victim.faction != FactionId::PIRATES {
            return;
        }
        let flags = (incident.victim.faction, culprit.faction);
        let is_war = |mind: space_news::decide::Mind<'_>| {
            incident.deed != Deed::Atrocity
                && flags.1.is_state()
                && mind.knowledge.relation(mind.atlas, flags.0, flags.1) == Relation::Enemies
        };
        let range = self[sector].kind.conditions().range;
        for at in 0..self.fleets.len() {
            let fleet = &self.fleets[at];
            if fleet.sector != sector
                || !fleet.is_out()
                || fleet.id() == culprit.id
                || is_war(self.fleet_mind(at))
            {
                continue;
            }
            let is_victim = Some(fleet.id()) == incident.fleet;
            let eye = Eye::of(&fleet.ships, if is_victim { incident.at } else { fleet.position }, range);
            if eye.sees(incident.at) {
                let (report, fleet) = (eye.report(fleet.speaks_as(), &incident, time), &mut self.fleets[at]);
                fleet.knowledge.witness(report);
                if is_victim && incident.deed.is_crime() {
                    // A warship does not run to port with news of pirates.
                    fleet.has_news |= !fleet.calling.picks_fights() || culprit.faction == FactionId::FREE;
                    (fleet.is_bribed, fleet.calling_since) = (false, fleet.calling_since.or(Some(time)));
                }
            }
        }
        // A port cannot fail to notice what is done to itself.
        let notices = |eye: &Eye| eye.sees(incident.at) || incident.fleet.is_none();
        if let Some(eye) = self.port_eye(sector).filter(|eye| notices(eye) && !is_war(self.port_mind(sector)))
        {
            let report = eye.report(&self.port_party(sector), &incident, time);
            self[sector].port.knowledge.witness(report);
        }
        #[cfg(test)]
        self.all_incidents.push((incident.victim.id, incident.deed, sector, time));
        self.watched_incidents.iter_mut().for_each(|incidents| incidents.push(incident.clone()));
    }
}
