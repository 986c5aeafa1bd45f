//! Why a text cannot be read as a board.

use std::fmt;

use crate::{Opened, SizeError};

/// Lines and columns count from 1, as editors show them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("there is no board in it: write rows of '*' for a mine and '.' for a safe cell")]
    Empty,
    #[error("line {line}, column {column}: {found:?} is neither '*' (a mine) nor '.' (a safe cell)")]
    Symbol { line: usize, column: usize, found: char },
    #[error(
        "line {line}, column {column}: {found:?} is not '.' (hidden), 'F' (flagged) or a number that the field can show"
    )]
    PositionSymbol { line: usize, column: usize, found: char },
    #[error("line {line} has {found} cells, but the rows above it have {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line}, cell {cell}: the number is not that of the mines around it")]
    WrongNumber { line: usize, cell: usize },
    #[error("its title says {}×{}, but its rows make {}×{}", stated[0], stated[1], found[0], found[1])]
    TwoSizes { stated: [u32; 2], found: [u32; 2] },
    #[error("it has {0} mines by one account and {1} by another")]
    TwoCounts(u32, u32),
    #[error("it can be read as {}, or as {}", .0[0], .0[1])]
    TwoReadings(Box<[Outline; 2]>),
    #[error("it is a {0} field, and cannot be read as a {1} one")]
    TwoVariants(&'static str, &'static str),
    #[error("line {line}: there is no such shape or rule")]
    UnknownVariant { line: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// A short summary of one reading of an ambiguous text, for the error message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub width: u32,
    pub height: u32,
    /// A layout's number of mines, or `None` for a position.
    pub mines: Option<u32>,
    /// The first 24 characters of the rows, joined by `/`.
    pub beginning: String,
}

impl Outline {
    pub(crate) fn of(opened: &Opened) -> Option<Self> {
        let (size, mines, rows) = match opened {
            Opened::Position { position, .. } => (position.size(), None, position.rows()),
            _ => opened
                .board()
                .map(|(layout, _)| (layout.size(), Some(layout.size().mines()), layout.rows()))?,
        };
        let beginning = rows.iter().flat_map(|row| row.chars().chain(['/'])).take(24).collect::<String>();
        Some(Self {
            width: size.width(),
            height: size.height(),
            mines,
            beginning: beginning.trim_end_matches('/').to_owned(),
        })
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, beginning, .. } = self;
        match self.mines {
            Some(mines) => write!(formatter, "a {width}×{height} layout with {mines} mines ({beginning})"),
            None => write!(formatter, "a {width}×{height} position ({beginning})"),
        }
    }
}
