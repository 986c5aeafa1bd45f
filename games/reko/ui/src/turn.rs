//! Where a screen sends the player next.

use reko_rules::{Reel, Run};

pub(crate) enum Turn {
    Back,
    Watch(Box<Reel>),
    Race(Box<Reel>),
    /// Plays on from the middle of a replay, as practice.
    Retry(Box<Run>),
}
