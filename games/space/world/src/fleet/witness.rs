//! Turns what happens into what those near by can say of it. No report of a deed begins anywhere else.

use sim::Vec2;
use space_content::tuning;
use space_content::{OutfitKind, Stat};
use space_news::{Deed, FactionId, Looks, Party, PartyId, Relation, Report, Square};
use space_objects::Ship;

use super::{Contact, Fleet};
use crate::Galaxy;

/// Something that has happened.
#[derive(Clone, Debug)]
pub struct Incident {
    pub deed: Deed,
    pub victim: Party,
    /// The fleet that it was done to, if it was not done to a port.
    pub fleet: Option<PartyId>,
    pub sector: Square,
    pub at: Vec2,
    pub culprit: Contact,
}

/// Where somebody looks from, and how well they see.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub position: Vec2,
    pub sight: f32,
    pub has_scanner: bool,
    pub tuning: tuning::Sight,
}

impl Eye {
    pub fn of<'a>(
        ships: impl IntoIterator<Item = &'a Ship>,
        position: Vec2,
        range: f32,
        tuning: tuning::Sight,
    ) -> Self {
        let mut eye = Self { position, sight: 0.0, has_scanner: false, tuning };
        for ship in ships {
            eye.sight = eye.sight.max(ship.stat(Stat::Sensors) * range);
            eye.has_scanner |= ship.hull().role.is_capital()
                || ship.outfits().iter().any(|fitted| fitted.outfit.kind == OutfitKind::Scanner);
        }
        eye
    }

    fn share_to(&self, point: Vec2) -> f32 {
        point.distance(self.position) / self.sight.max(1.0)
    }

    pub fn sees(&self, point: Vec2) -> bool {
        self.share_to(point) < 1.0
    }

    pub(crate) fn reads_serial(&self, point: Vec2) -> bool {
        self.has_scanner && self.share_to(point) < self.tuning.serial_share
    }

    pub fn makes_out(&self, ship: &Contact) -> Looks {
        let looks = &ship.stranger.looks;
        let is_dark = ship.stranger.is_dark;
        match self.share_to(ship.eye.position) {
            1.0.. => Looks::default(),
            _ if is_dark && self.reads_serial(ship.eye.position) => looks.clone(),
            share if share < self.tuning.transponder_share && !is_dark => looks.clone(),
            share if !is_dark || share < self.tuning.markings_share => {
                Looks { registry: None, ..looks.clone() }
            }
            share if share < self.tuning.hull_share => Looks { hull: looks.hull.clone(), ..Looks::default() },
            _ => Looks::default(),
        }
    }

    pub fn report(&self, witness: &Party, incident: &Incident, time: u32) -> Report {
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
    pub fn against(fleet: &Fleet, deed: Deed, at: Vec2, culprit: Contact) -> Self {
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

pub fn witness(galaxy: &mut Galaxy, incident: Incident) {
    let sector = incident.sector;
    let time = galaxy.now();
    let culprit = &incident.culprit.party;
    if incident.deed == Deed::Attack && galaxy.fleet(culprit.id).is_some_and(|fleet| fleet.identity.is_fabled)
    {
        galaxy.annals.first_raid.get_or_insert(time);
    }
    // Striking back is no crime, though it is always news when pirates are beaten.
    let was_attacked = incident
        .fleet
        .and_then(|id| galaxy.fleet(id))
        .is_some_and(|victim| victim.guard.quarry.contains(&culprit.id));
    if incident.deed.is_crime() && was_attacked && incident.victim.faction != FactionId::PIRATES {
        return;
    }
    let flags = (incident.victim.faction, culprit.faction);
    let is_war = |mind: space_news::decide::Mind<'_>| {
        incident.deed != Deed::Atrocity
            && flags.1.is_state()
            && mind.knowledge.relation(mind.atlas, flags.0, flags.1) == Relation::Enemies
    };
    let range = galaxy.conditions(sector).range;
    for at in 0..galaxy.fleets.len() {
        let fleet = &galaxy.fleets[at];
        if fleet.sector != sector
            || !fleet.is_out()
            || fleet.id() == culprit.id
            || is_war(galaxy.fleet_mind(at))
        {
            continue;
        }
        let is_victim = Some(fleet.id()) == incident.fleet;
        let eye = Eye::of(
            &fleet.ships,
            if is_victim { incident.at } else { fleet.position },
            range,
            galaxy.tuning.sight,
        );
        if eye.sees(incident.at) {
            let report = eye.report(fleet.speaks_as(), &incident, time);
            let fleet = &mut galaxy.fleets[at];
            fleet.knowledge.witness(report);
            if is_victim && incident.deed.is_crime() {
                // A warship does not run to port with news of pirates.
                fleet.radio.has_news |=
                    !fleet.identity.calling.picks_fights() || culprit.faction == FactionId::FREE;
                fleet.radio.is_bribed = false;
                fleet.radio.calling_since = fleet.radio.calling_since.or(Some(time));
            }
        }
    }
    // A port cannot fail to notice what is done to itself.
    let notices = |eye: &Eye| eye.sees(incident.at) || incident.fleet.is_none();
    if let Some(eye) = galaxy.port_eye(sector).filter(|eye| notices(eye) && !is_war(galaxy.port_mind(sector)))
    {
        let report = eye.report(&galaxy.port_party(sector), &incident, time);
        galaxy.sector_mut(sector).port.knowledge.witness(report);
    }
    #[cfg(test)]
    galaxy.all_incidents.push((incident.victim.id, incident.deed, sector, time));
    galaxy.watched_incidents.iter_mut().for_each(|incidents| incidents.push(incident.clone()));
}
