//! The parts of a [`Fleet`](super::Fleet).

use sim::Vec2;
use space_news::decide::Plan;
use space_news::{Duty, FleetRole, Party, PartyId, Race, Square};
use space_objects::Goal;

/// Who a fleet is.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) party: Party,
    /// The fleet that it has parted from, in whose name it is still a victim and a witness.
    pub(crate) parent: Option<Party>,
    pub(crate) race: Race,
    pub(crate) role: FleetRole,
    /// Whether this is the legendary pirate fleet, which is on no port's roster and is never rebuilt.
    pub(crate) is_fabled: bool,
    pub(crate) home: Square,
}

/// Where a fleet is going, and since when.
#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub(crate) plan: Plan,
    /// The point that the fleet is making for, in the coordinates of the plan's sector.
    pub(crate) waypoint: Vec2,
    /// Where it is steering now, in its own sector's coordinates.
    pub(crate) course: Vec2,
    pub(crate) planned: u32,
    pub(crate) arrived: Option<u32>,
    pub(crate) docked_until: Option<u32>,
    pub(crate) left_home: u32,
    /// When it last docked or crossed an edge.
    pub(crate) last_moved: u32,
}

/// How a fleet stands toward those that it has met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    pub(crate) alarm: Option<Alarm>,
    pub(crate) foes: Vec<PartyId>,
    /// The foes that this fleet attacked first, and that may therefore strike back without blame.
    pub(crate) quarry: Vec<PartyId>,
    /// Disabled fleets that it has come alongside in this sector, and that had nothing to take.
    pub(crate) found_empty: Vec<PartyId>,
    pub(crate) is_outgunned: bool,
    /// The fleet starts no fight before this time.
    pub(crate) wary_until: u32,
    /// The stranger that is keeping close to it, and for how many seconds.
    pub(crate) shadow: Option<(PartyId, u32)>,
    pub(crate) has_hailed: bool,
    /// The fleet does not scan a visitor again before this time.
    pub(crate) trusts_until: u32,
}

/// Whether a fleet has news to tell, and whether it will call for help.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radio {
    /// The fleet has something to tell a port.
    pub(crate) has_news: bool,
    /// When it began the distress call that it is winding up.
    pub(crate) calling_since: Option<u32>,
    pub(crate) is_bribed: bool,
}

/// What has befallen a fleet since it was last in port.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mishaps {
    pub(crate) seconds_stranded: u32,
    /// Its crew has already got a disabled ship going once since it was in port.
    pub(crate) is_patched: bool,
    pub(crate) is_robbed: bool,
    pub(crate) is_ransomed: bool,
}

/// Those who are aboard a fleet besides its crews.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passengers {
    pub(crate) refugees: u32,
    pub(crate) carries_plague: bool,
}

/// What makes a fleet one of the player's ships.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Charter {
    pub(crate) duty: Duty,
    /// When the order that the captain follows was written.
    pub(crate) ordered: u32,
    pub(crate) is_crooked: bool,
    pub(crate) remitted: u32,
    /// The port at which it last took on mail.
    pub(crate) last_port: Square,
}

impl Charter {
    pub(crate) fn new(home: Square, is_crooked: bool) -> Self {
        Self { duty: Duty::Trade, ordered: 0, is_crooked, remitted: 0, last_port: home }
    }
}

/// What a fleet does in place of its plan while there is trouble.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Alarm {
    /// The fleet makes for where the foe was last seen.
    Fight {
        foe_at: Goal,
        since: u32,
        last_seen: u32,
    },
    /// The fleet closes in on a ship to scan it.
    Inspect {
        ship_at: Goal,
        until: u32,
    },
    Flee {
        away: Vec2,
        until: u32,
    },
}
