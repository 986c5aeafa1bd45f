//! The fleets that a port has sent out, and what it builds next.

use super::Mind;
use crate::{Calling, Deed, FactionId, Looks, Name, Party, PartyId, Report, Response, Square};

#[derive(Clone, Debug)]
pub struct Commission {
    pub fleet: PartyId,
    pub name: Name,
    pub calling: Calling,
    /// Credits a minute.
    pub upkeep: u32,
    pub last_seen: u32,
    pub seen_in: Square,
    pub is_posted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Roster(pub Vec<Commission>);

impl Roster {
    pub fn upkeep(&self) -> u64 {
        self.0.iter().map(|commission| u64::from(commission.upkeep)).sum()
    }

    pub fn lists(&self, fleet: PartyId) -> bool {
        self.0.iter().any(|commission| commission.fleet == fleet)
    }

    pub fn strike(&mut self, fleet: PartyId) {
        self.0.retain(|commission| commission.fleet != fleet);
    }

    pub fn enter(&mut self, commission: Commission) {
        self.strike(commission.fleet);
        self.0.push(commission);
    }

    /// Notes who has been seen, and strikes off those who have not been for too long. Returns the notices that
    /// `port` posts of those who are overdue.
    pub fn review(&mut self, mind: &Mind<'_>, port: &Party) -> Vec<Report> {
        let tuning = mind.tuning.roster;
        let mut notices = Vec::new();
        for commission in &mut self.0 {
            let seen = mind.knowledge.sightings().iter().find(|seen| seen.fleet == commission.fleet);
            if let Some(seen) = seen.filter(|seen| seen.time > commission.last_seen) {
                commission.last_seen = seen.time;
                commission.seen_in = seen.sector;
            }
            let is_late = commission.last_seen + tuning.overdue_seconds <= mind.now
                && !commission.calling.picks_fights();
            if is_late
                && !std::mem::replace(&mut commission.is_posted, true)
                && mind.loss_notice(commission.fleet).is_none()
            {
                notices.push(Report {
                    deed: Deed::Overdue,
                    victim: Party {
                        id: commission.fleet,
                        faction: mind.faction,
                        name: commission.name.clone(),
                    },
                    culprit: Looks::default(),
                    witness: port.clone(),
                    confidence: 100,
                    sector: commission.seen_in,
                    time: commission.last_seen,
                    route: vec![crate::Hop { by: crate::Carrier::Notice, to: mind.here, time: mind.now }],
                });
            }
        }
        self.0.retain(|commission| commission.last_seen + tuning.given_up_seconds > mind.now);
        notices
    }

    /// Whether the port wants one more such fleet. `is_seat` if its faction's council sits there.
    pub fn has_room_for(&self, calling: Calling, mind: &Mind<'_>, is_seat: bool) -> bool {
        let tuning = mind.tuning.roster;
        let people = mind.knowledge.bulletin(mind.here).map_or(0, |own| own.people);
        let wanted = match (calling, mind.faction) {
            (Calling::Raider, FactionId::PIRATES) => 3,
            (_, FactionId::PIRATES) => 0,
            (Calling::Convoy, _) => usize::from(people > 0) + usize::from(people > tuning.populous_thousands),
            (Calling::Courier, _) => usize::from(is_seat),
            (Calling::Hunter, _) if is_seat => {
                2 * usize::from(
                    mind.most_wanted().is_some_and(|(_, opinion, _)| opinion.response() == Response::Hunt),
                )
            }
            (Calling::Navy, faction) if faction.is_state() => 1 + usize::from(is_seat),
            _ => 0,
        };
        self.0.iter().filter(|commission| commission.calling == calling).count() < wanted
    }

    /// What it would build, were there the money: after any hunter, trade first, since that pays for the rest.
    pub fn wants(&self, mind: &Mind<'_>, is_seat: bool) -> Option<Calling> {
        let callings = [Calling::Hunter, Calling::Convoy, Calling::Courier, Calling::Navy, Calling::Raider];
        callings.into_iter().find(|&calling| self.has_room_for(calling, mind, is_seat))
    }
}
