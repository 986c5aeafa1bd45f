//! Where a screen sends the player next.

use reko_rules::Reel;

pub(crate) enum Turn {
    Back,
    Watch(Box<Reel>),
    Race(Box<Reel>),
}
