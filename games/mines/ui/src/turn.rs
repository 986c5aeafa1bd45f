//! Where a screen sends the player next.

use mines_rules::{Mines, Opened};

use crate::Launch;

/// Where a screen leads.
pub(crate) enum Turn {
    Back,
    /// To the game that was asked for: a waiting one, if one answers.
    Start(Launch),
    /// To the review of a game from the history.
    Present(Opened),
    Share(Box<Mines>),
}
