//! A field that several play at once. The [`Umpire`] alone has the mines, and tells each player only what they have opened.

mod umpire;
mod view;

use serde::{Deserialize, Serialize};

use crate::Cell;
pub use umpire::{Audience, Umpire};
pub use view::{Malformed, View};

/// In a race, a mine costs this much time. It is more than a guess could save.
pub const PENALTY_MS: u32 = 10_000;
/// The mines that a team may step on and go on.
pub const SPARE_LIVES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contest {
    /// Each on their own copy of the field.
    Race,
    /// All on one.
    CoOp,
}

/// From a player to the umpire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    Open(Cell),
    Chord(Cell),
    /// It says which way, so that two players who flag one cell do not undo each other.
    Flag(Cell, bool),
    Point(Cell),
}

/// From the umpire to a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Update {
    /// A field with nothing open. `seat` is `None` for a watcher.
    Field {
        contest: Contest,
        width: u8,
        height: u8,
        mines: u16,
        seat: Option<u8>,
    },
    /// `from` is the cell of the move that changed them, if one just has.
    Cells {
        from: Option<Cell>,
        cells: Vec<(Cell, Sight)>,
    },
    /// One for each seat, with the clock, which is below zero before the start.
    Standings {
        clock_ms: i64,
        standings: Vec<Standing>,
    },
    Pointed(u8, Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    Hidden,
    Flag,
    Open(u8),
    /// A mine that was stepped on. It counts as flagged from then on.
    Blown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The cells that the player has opened, apart from those that were open at the start.
    pub opened: u16,
    /// The safe cells that are still hidden on the player's field.
    pub left: u16,
    pub blasts: u8,
    /// The time on the clock until which a mine holds the player.
    pub held_until_ms: u32,
    /// When their field was cleared, or the team ran out of lives.
    pub ended_ms: Option<u32>,
}
