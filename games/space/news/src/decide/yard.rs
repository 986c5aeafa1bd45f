//! The fleets that a port has sent out, and what it builds next.

use super::{Viewpoint, inquiry};
use crate::{Deed, FactionId, FleetRole, Identification, Name, Party, PartyId, Report, Response, Square};

#[derive(Clone, Debug)]
pub struct RosterEntry {
    pub fleet: PartyId,
    pub name: Name,
    pub role: FleetRole,
    /// Credits a minute.
    pub upkeep: u32,
    pub last_seen: u32,
    pub seen_in: Square,
    pub is_posted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Roster(pub Vec<RosterEntry>);

impl Roster {
    pub fn upkeep(&self) -> u64 {
        self.0.iter().map(|roster_entry| u64::from(roster_entry.upkeep)).sum()
    }

    pub fn lists(&self, fleet: PartyId) -> bool {
        self.0.iter().any(|roster_entry| roster_entry.fleet == fleet)
    }

    pub fn strike(&mut self, fleet: PartyId) {
        self.0.retain(|roster_entry| roster_entry.fleet != fleet);
    }

    pub fn enter(&mut self, roster_entry: RosterEntry) {
        self.strike(roster_entry.fleet);
        self.0.push(roster_entry);
    }

    /// Notes which fleets have been seen, and strikes off those unseen for too long. Returns the notices that
    /// `port` posts about overdue fleets.
    pub fn review(&mut self, viewpoint: &Viewpoint<'_>, port: &Party) -> Vec<Report> {
        let tuning = viewpoint.tuning.roster;
        let mut notices = Vec::new();
        for roster_entry in &mut self.0 {
            let seen = viewpoint.knowledge.sightings().iter().find(|seen| seen.fleet == roster_entry.fleet);
            if let Some(seen) = seen.filter(|seen| seen.time > roster_entry.last_seen) {
                roster_entry.last_seen = seen.time;
                roster_entry.seen_in = seen.sector;
            }
            let is_late = roster_entry.last_seen + tuning.overdue_seconds <= viewpoint.now
                && !roster_entry.role.picks_fights();
            if is_late
                && !std::mem::replace(&mut roster_entry.is_posted, true)
                && viewpoint.loss_notice(roster_entry.fleet).is_none()
            {
                let victim = Party {
                    id: roster_entry.fleet,
                    faction: viewpoint.faction,
                    name: roster_entry.name.clone(),
                };
                let nobody = Identification::default();
                let mut notice = Report::new(
                    port.clone(),
                    Deed::Overdue,
                    victim,
                    nobody,
                    roster_entry.seen_in,
                    roster_entry.last_seen,
                );
                notice.route.push(crate::Hop {
                    by: crate::Carrier::Notice,
                    to: viewpoint.here,
                    time: viewpoint.now,
                });
                notices.push(notice);
            }
        }
        self.0.retain(|roster_entry| roster_entry.last_seen + tuning.given_up_seconds > viewpoint.now);
        notices
    }

    /// Whether the port wants one more fleet in this role. `is_seat` says whether its faction's council sits there.
    pub fn has_room_for(&self, role: FleetRole, viewpoint: &Viewpoint<'_>, is_seat: bool) -> bool {
        let tuning = viewpoint.tuning.roster;
        let people = viewpoint.knowledge.bulletin(viewpoint.here).map_or(0, |own| own.people);
        let wanted = match (role, viewpoint.faction) {
            (FleetRole::Raider, FactionId::PIRATES) => 3,
            (_, FactionId::PIRATES) => 0,
            (FleetRole::Convoy, _) => {
                usize::from(people > 0) + usize::from(people > tuning.populous_thousands)
            }
            (FleetRole::Courier, _) => usize::from(is_seat),
            (FleetRole::Hunter, _) if is_seat => {
                2 * usize::from(
                    viewpoint
                        .most_wanted()
                        .is_some_and(|(_, opinion, _)| opinion.response() == Response::Hunt),
                )
            }
            (FleetRole::Investigator, _) => usize::from(is_seat && inquiry::is_called_for(viewpoint)),
            (FleetRole::Navy, faction) if faction.is_state() => 1 + usize::from(is_seat),
            _ => 0,
        };
        self.0.iter().filter(|roster_entry| roster_entry.role == role).count() < wanted
    }

    /// The role that the port would build next if it had the money. The law comes first, and then
    /// convoys, since trade pays for the rest.
    pub fn wants(&self, viewpoint: &Viewpoint<'_>, is_seat: bool) -> Option<FleetRole> {
        let roles = [
            FleetRole::Hunter,
            FleetRole::Investigator,
            FleetRole::Convoy,
            FleetRole::Courier,
            FleetRole::Navy,
            FleetRole::Raider,
        ];
        roles.into_iter().find(|&role| self.has_room_for(role, viewpoint, is_seat))
    }
}
