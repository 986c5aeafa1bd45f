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

/// What a save keeps of its launch, beside the replay.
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
        // A game that was lost at its first click leaves no start worth repeating.
        let start = start.filter(|&cell| !layout.is_mine(cell));
        Self { chosen: true, start, ..Self::new(Setup::Fixed(layout)) }
    }

    pub fn daily(day: Day) -> Self {
        let (layout, start) = mines_rules::daily(day.number());
        Self { daily: Some(day), ..Self::given(layout, Some(start)) }
    }
}
