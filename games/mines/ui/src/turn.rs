//! Where a screen sends the player next.

use mines_rules::{Mines, Opened};

use crate::Launch;

pub(crate) enum Turn {
    Back,
    /// To the requested game, resuming an unfinished one if it matches.
    Start(Launch),
    /// To the review of a game from the history.
    Present(Opened),
    Share(Box<Mines>),
}
