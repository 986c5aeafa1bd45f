//! What happened in a second of the galaxy, in the sector that is watched.

use sim::Vec2;
use space_news::decide::Motive;
use space_news::{FactionId, Name, Party, Response};

/// What a fleet says to a visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hail {
    /// Pirates introduce themselves.
    Boast,
    MoveAlong,
    Attack(Motive),
    Surrender,
    /// A warning after a hit that the fleet will overlook.
    WatchYourFire,
    /// The fleet is closing in to scan the visitor.
    StandBy,
    /// The fleet is scanning the visitor. The game replaces this with `Scanned`, which has the result.
    Scanning,
    Scanned(Response),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorldEvent {
    Hailed {
        by: Party,
        words: Hail,
    },
    Plundered {
        by: Name,
        name: Name,
        at: Vec2,
    },
    Besieged {
        by: FactionId,
    },
    Taken {
        by: FactionId,
    },
    /// A distress call has gone out, or been jammed.
    Called {
        by: Party,
        at: Vec2,
        range: f32,
        is_jammed: bool,
    },
    /// A besieging fleet has bombed the planet.
    Bombed {
        impact: Vec2,
        bomber: Vec2,
    },
}
