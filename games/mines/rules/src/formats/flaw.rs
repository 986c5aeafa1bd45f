//! What can be wrong with a file in a known format, and where.

use crate::{Cell, SizeError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Place {
    #[error("byte {0}")]
    Byte(usize),
    #[error("line {0}")]
    Line(usize),
    #[error("its start")]
    Start,
    #[error("its end")]
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// Names the part in which the file ends, such as `header`, `board`, `mines` or `events`.
    #[error("the file is cut short in its {0}")]
    CutShort(&'static str),
    #[error("it does not begin with {0}")]
    Signature(&'static str),
    #[error("version {found} is not known; those from {} to {} are", known[0], known[1])]
    Version { found: u32, known: [u32; 2] },
    #[error("it is from a Minesweeper Clone before 0.97, whose replays cannot be read")]
    OldClone,
    #[error("it holds more than {0} replays")]
    TooMany(u32),
    #[error("there is no level {0}")]
    Level(u32),
    #[error("events of kind {0} cannot be read")]
    Event(u32),
    #[error("mode {0} chords or flags recursively, which Miinantallaaja does not")]
    Recursive(u32),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("the board does not have its {0} mines")]
    Mines(u32),
    #[error("more follows its {0} mines")]
    Excess(u32),
    #[error("{0} is not given above the board")]
    Missing(&'static str),
    #[error("a row of the board must be {0} of '*' and '0'")]
    Row(u32),
    #[error("a mouse event needs its place, as (X Y)")]
    Placeless,
    #[error("it holds a seed and no layout; make a move, and copy the game's ID again")]
    SeedOnly,
    #[error("its start cell is not X,Y on the board")]
    StartCell,
    #[error("the board needs {wanted} hexadecimal digits, and there are {found}")]
    Digits { wanted: usize, found: usize },
    #[error("{0:?} is not hexadecimal")]
    NotHexadecimal(char),
    #[error("one of its digits is wrong; copy it again")]
    Mistyped,
}

impl From<SizeError> for Flaw {
    fn from(error: SizeError) -> Self {
        Self::Layout(error.into())
    }
}

/// Why a list of mines is not a valid layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the mine at {},{} is outside the board", .0.x, .0.y)]
    Outside(Cell),
    #[error("the mine at {},{} is listed twice", .0.x, .0.y)]
    Twice(Cell),
}
