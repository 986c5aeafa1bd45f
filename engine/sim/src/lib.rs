//! What every game's rules share: the [`Game`] trait, vectors, a quadtree, digests and seeded randomness.

mod digest;
mod invalid;
mod quadtree;
mod random;

use std::fmt;

pub use digest::Digest;
/// Built with `libm`, so that its trigonometry is the same on every platform.
pub use glam::Vec2;
pub use invalid::{Invalid, require};
pub use quadtree::{Bounds, Quadtree};
pub use random::Random;
/// Stable sorts for short lists outside tight loops. Each use of the standard library's adds a kilobyte to the first load.
pub use tiny_sort::stable::{sort_by, sort_by_key};

/// A game's rules. Mouse, keys, replays and bots all reach them as commands.
pub trait Game {
    /// What a player intends.
    type Command;
    /// What happened: drives sound, effects and tests.
    type Event;
    /// What the player may know, and no more.
    type Observation;

    /// Carries out `command` and appends what happened to `events`. A rejected command changes nothing.
    fn apply(&mut self, command: &Self::Command, events: &mut Vec<Self::Event>) -> Result<(), Rejected>;

    fn observe(&self) -> Self::Observation;
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejected(pub &'static str);

impl fmt::Display for Rejected {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl std::error::Error for Rejected {}
