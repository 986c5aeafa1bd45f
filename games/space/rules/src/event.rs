//! What happened in a tick. It drives sound, effects, the radio log and tests.

use sim::Vec2;
use space_physics::Motion;

use crate::{Gun, Layer, Lot, Material, ShipId, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Fired {
        ship: ShipId,
        gun: Gun,
        at: Vec2,
        direction: Vec2,
    },
    /// For one tick, from a mount of the ship.
    Beam {
        ship: ShipId,
        mount: Vec2,
        to: Vec2,
    },
    Lightning {
        from: Vec2,
        to: Vec2,
    },
    /// A missile lit its next stage.
    Staged {
        at: Vec2,
        velocity: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Overheated(ShipId),
    RockStruck {
        at: Vec2,
        direction: Vec2,
        gun: Gun,
        material: Material,
    },
    ShipStruck {
        ship: ShipId,
        at: Vec2,
        layer: Layer,
        points: f32,
    },
    Bumped {
        at: Vec2,
        energy: f32,
        player: bool,
    },
    Broke {
        at: Vec2,
        radius: f32,
        material: Material,
        split: bool,
    },
    PlanetStruck {
        at: Vec2,
        radius: f32,
        dead: u32,
        by: Option<ShipId>,
    },
    Disabled(ShipId),
    Repaired(ShipId),
    Destroyed {
        ship: ShipId,
        name: String,
        motion: Motion,
        radius: f32,
    },
    Warped {
        ship: ShipId,
        from: Vec2,
        to: Vec2,
    },
    Scooped(Lot),
    HoldFull,
    Entered(Square),
    /// The player met the rim of the galaxy.
    TurnedBack,
    /// The autopilot is at its goal.
    Arrived,
    Revived,
    WaveBegan {
        wave: u32,
        ships: u32,
    },
    WaveCleared {
        wave: u32,
    },
}

impl Event {
    /// What a scenario counts it as, if anything.
    pub(crate) fn tally(&self) -> Option<&'static str> {
        Some(match self {
            Self::Fired { .. } => "shots",
            Self::ShipStruck { .. } => "hits",
            Self::Bumped { .. } => "bumps",
            Self::Broke { split: false, .. } => "breaks",
            Self::Broke { split: true, .. } => "splits",
            Self::PlanetStruck { .. } => "planet_strikes",
            Self::Warped { .. } => "warps",
            Self::Overheated(_) => "overheats",
            _ => return None,
        })
    }

    pub(crate) const TALLIES: [&str; 8] =
        ["shots", "hits", "bumps", "breaks", "splits", "planet_strikes", "warps", "overheats"];
}
