//! Where a screen sends the player next.

use reko_rules::Reel;

/// Where a screen sends the player.
pub(crate) enum Turn {
    Back,
    Watch(Box<Reel>),
    Race(Box<Reel>),
}
