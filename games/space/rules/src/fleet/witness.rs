//! Turns what happens into what those near by can say of it. This is the only way in which a report begins.

use sim::Vec2;
use space_news::{Deed, FactionId, FleetId, Looks, Party, Report, Square};

use super::Contact;
use crate::{Galaxy, Stat};

pub(super) const PORT_SIGHT: f32 = 2600.0;
/// The share of a witness's sensor range within which it reads a transponder.
const REGISTRY_SHARE: f32 = 0.7;

/// Something that has happened.
pub(crate) struct Incident {
    pub deed: Deed,
    /// The place of a fleet in the galaxy's list.
    pub victim: usize,
    pub at: Vec2,
    pub culprit: Contact,
}

impl Contact {
    /// What is made out of it from a place, and the witness's confidence in percent.
    pub(crate) fn as_seen_from(&self, eye: Vec2, sight: f32) -> (Looks, u8) {
        let (share, looks) = (self.position.distance(eye) / sight.max(1.0), &self.stranger.looks);
        let seen = match share {
            ..REGISTRY_SHARE => looks.clone(),
            ..1.0 => Looks { hull: looks.hull.clone(), ..Looks::default() },
            _ => Looks::default(),
        };
        (seen, (97.0 - 40.0 * share.min(1.0)) as u8)
    }
}

impl Galaxy {
    /// A port as a witness or a victim. Its number is above any fleet's.
    pub(crate) fn port_party(&self, square: Square) -> Party {
        let id = FleetId(u32::MAX - self.place_of(square) as u32);
        Party { id, faction: self[square].owner, name: self[square].planet.name.as_str().into() }
    }

    pub(crate) fn witness(&mut self, incident: &Incident) {
        let (victim, time) = (&self.fleets[incident.victim], self.now());
        let (sector, culprit) = (victim.sector, incident.culprit.party.id);
        if incident.deed == Deed::Attack && self.fleet(culprit).is_some_and(|fleet| fleet.is_fabled) {
            self.annals.first_raid.get_or_insert(time);
        }
        let victim = &self.fleets[incident.victim];
        // Striking back is no crime, though it is always news when pirates are beaten.
        if incident.deed.is_crime()
            && victim.quarry.contains(&culprit)
            && victim.party.faction != FactionId::PIRATES
        {
            return;
        }
        let (victim, range) = (victim.speaks_as().clone(), self[sector].kind.conditions().range);
        let report = |witness: &Party, eye: Vec2, sight: f32| {
            let (culprit, confidence) = incident.culprit.as_seen_from(eye, sight);
            let (deed, victim, witness) = (incident.deed, victim.clone(), witness.clone());
            Report { deed, victim, culprit, witness, confidence, sector, time, route: Vec::new() }
        };
        for (at, fleet) in self.fleets.iter_mut().enumerate() {
            if fleet.sector == sector && fleet.is_out() && fleet.id() != culprit {
                let (eye, sight) = (
                    if at == incident.victim { incident.at } else { fleet.position },
                    fleet.best(Stat::Sensors) * range,
                );
                if eye.distance(incident.at) < sight {
                    let report = report(fleet.speaks_as(), eye, sight);
                    fleet.knowledge.witness(report);
                }
            }
        }
        let berth = self[sector].berth();
        if self[sector].has_port() && berth.distance(incident.at) < PORT_SIGHT * range {
            let report = report(&self.port_party(sector), berth, PORT_SIGHT * range);
            self[sector].port.knowledge.witness(report);
        }
    }
}
