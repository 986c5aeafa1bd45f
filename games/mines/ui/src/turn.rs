//! Where a screen sends the player next.

use mines_rules::{Opened, Recording};

use crate::Launch;

pub(crate) enum Turn {
    Back,
    /// To the requested game, resuming an unfinished one if it matches.
    Start(Launch),
    /// To the review of a game from the history.
    Present(Opened),
    /// To a review that plays at once.
    Watch(Box<Recording>),
    Share(Box<Recording>),
    /// To the statistics, in place of this screen.
    Statistics,
}
