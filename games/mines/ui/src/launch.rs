//! A request for a game.

use mines_rules::{Cell, Layout, Setup};
use serde::{Deserialize, Serialize};
use store::Day;

pub struct Launch {
    pub setup: Setup,
    /// The seed or the board was given, so the game is not ranked.
    pub chosen: bool,
    /// A cell to open at once.
    pub start: Option<Cell>,
    pub daily: Option<Day>,
}

/// The parts of a [`Launch`] that a save stores beside the replay.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub chosen: bool,
    #[serde(default)]
    pub start: Option<Cell>,
    #[serde(default)]
    pub daily: Option<Day>,
}

impl Launch {
    pub fn new(setup: Setup) -> Self {
        Self { setup, chosen: false, start: None, daily: None }
    }

    pub fn given(layout: Layout, start: Option<Cell>) -> Self {
        // A start cell that is a mine, as in a game lost at its first click, is dropped.
        let start = start.filter(|&cell| !layout.is_mine(cell));
        Self { chosen: true, start, ..Self::new(Setup::Fixed(layout)) }
    }

    pub fn daily(day: Day) -> Self {
        let (layout, start) = mines_rules::daily(day.number());
        Self { daily: Some(day), ..Self::given(layout, Some(start)) }
    }
}
