//! A request for a game.

use mines_rules::{Cell, Layout, Recording, Setup};
use serde::{Deserialize, Serialize};
use store::Day;

pub struct Launch {
    pub setup: Setup,
    /// The seed or the board was given, so the game is not ranked.
    pub chosen: bool,
    /// A cell to open at once.
    pub start: Option<Cell>,
    pub daily: Option<Day>,
    pub errand: Option<Errand>,
    /// The least and the most 3BV that the board may have. Such a game is not ranked.
    pub bv3: Option<[u32; 2]>,
    /// A game on the same board to race.
    pub ghost: Option<Box<Recording>>,
}

/// A field that is the same for everybody, other than the daily one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Errand {
    /// The campaign's field with this number, from 1.
    Field(usize),
    /// The field of the week that begins on this Monday.
    Weekly(Day),
}

/// The parts of a [`Launch`] that a save stores beside the replay.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub chosen: bool,
    #[serde(default)]
    pub start: Option<Cell>,
    #[serde(default)]
    pub daily: Option<Day>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bv3: Option<[u32; 2]>,
}

impl Launch {
    pub fn new(setup: Setup) -> Self {
        Self { setup, chosen: false, start: None, daily: None, errand: None, bv3: None, ghost: None }
    }

    pub fn given(layout: Layout, start: Option<Cell>) -> Self {
        // A start cell that is a mine, as in a game lost at its first click, is dropped.
        let start = start.filter(|&cell| !layout.is_mine(cell));
        Self { chosen: true, start, ..Self::new(Setup::Fixed(layout)) }
    }

    /// `None` if the recording's mines were never laid.
    pub(crate) fn race(ghost: &Recording) -> Option<Self> {
        let given = Self::given(ghost.game.layout()?.clone(), ghost.game.first_opened());
        Some(Self { ghost: Some(Box::new(ghost.clone())), ..given })
    }

    pub fn weekly(day: Day) -> Self {
        Self {
            errand: Some(Errand::Weekly(day.monday())),
            ..Self::given(mines_rules::weekly(day.week()), None)
        }
    }

    /// `None` if the campaign has no field of that number.
    pub fn mission(number: usize) -> Option<Self> {
        Some(Self {
            errand: Some(Errand::Field(number)),
            ..Self::given(mines_rules::mission(number)?.layout, None)
        })
    }

    pub fn daily(day: Day) -> Self {
        let (layout, start) = mines_rules::daily(day.number());
        Self { daily: Some(day), ..Self::given(layout, Some(start)) }
    }
}
