//! The parts of a [`Fleet`](super::Fleet).

use sim::Vec2;
use space_news::decide::Plan;
use space_news::{FleetRole, Party, PartyId, Race, Square};
use space_objects::Goal;

/// Who a fleet is.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) party: Party,
    /// The fleet that it has parted from, in whose name it is still a victim and a witness.
    pub(crate) parent: Option<Party>,
    pub(crate) race: Race,
    pub(crate) role: FleetRole,
    /// It answers to no port, and is never rebuilt.
    pub(crate) is_fabled: bool,
    pub(crate) home: Square,
}

/// Where it is going, and since when.
#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub(crate) plan: Plan,
    /// In the plan's sector.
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

/// How it stands toward those that it has met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    pub(crate) alarm: Option<Alarm>,
    pub(crate) foes: Vec<PartyId>,
    /// Those of its foes that it set upon itself, and that may therefore strike back without blame.
    pub(crate) quarry: Vec<PartyId>,
    /// The helpless that it has come alongside in this sector, and that had nothing to take.
    pub(crate) found_empty: Vec<PartyId>,
    pub(crate) is_outgunned: bool,
    /// It starts no fight before this.
    pub(crate) wary_until: u32,
    /// The stranger that is keeping close to it, and for how many seconds.
    pub(crate) shadow: Option<(PartyId, u32)>,
    pub(crate) has_hailed: bool,
    /// It does not scan a visitor again before this.
    pub(crate) trusts_until: u32,
}

/// What it has to tell, and whether it will.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radio {
    /// It has something to tell a port.
    pub(crate) has_news: bool,
    /// When it began the distress call that it is winding up.
    pub(crate) calling_since: Option<u32>,
    pub(crate) is_bribed: bool,
}

/// What has befallen it since it was last in port.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mishaps {
    pub(crate) seconds_stranded: u32,
    /// Its crew has already got a disabled ship going once since it was in port.
    pub(crate) is_patched: bool,
    pub(crate) is_robbed: bool,
    pub(crate) is_ransomed: bool,
}

/// Those who are aboard besides its crews.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passengers {
    pub(crate) refugees: u32,
    pub(crate) carries_plague: bool,
}

/// What a fleet does in place of its plan while there is trouble.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Alarm {
    /// Toward where the foe was last seen.
    Fight {
        foe_at: Goal,
        since: u32,
        last_seen: u32,
    },
    /// Toward a ship that is to be scanned.
    Inspect {
        ship_at: Goal,
        until: u32,
    },
    Flee {
        away: Vec2,
        until: u32,
    },
}
