//! Which cells are neighbours. Everything else asks [`Size::neighbours`](crate::Size::neighbours), which asks this.

use serde::{Deserialize, Serialize};

use crate::Cell;

pub(crate) const MOST_NEIGHBOURS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Square,
    /// Odd rows lie half a cell to the right.
    Hex,
    /// The cell at 0,0 points up. Cells that share a corner are neighbours.
    Triangle,
    /// Square cells, with the opposite edges joined.
    Wrap,
    /// The cells a knight's move away.
    Knight,
}

/// Steps across and down. In every list the step that is nth from the front is undone by the neighbour's step that is
/// nth from the back, which the solver relies on.
type Steps = &'static [(i32, i32)];

const SQUARE: Steps = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const KNIGHT: Steps = &[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
const HEX: [Steps; 2] = [
    &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
    &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
];
const TRIANGLE: [Steps; 2] = [
    &[(-1, -1), (1, -1), (-2, 0), (0, -1), (-1, 0), (1, 0), (-2, 1), (0, 1), (2, 1), (2, 0), (-1, 1), (1, 1)],
    &[
        (-1, -1),
        (1, -1),
        (-2, 0),
        (-2, -1),
        (0, -1),
        (2, -1),
        (-1, 0),
        (1, 0),
        (0, 1),
        (2, 0),
        (-1, 1),
        (1, 1),
    ],
];

impl Shape {
    pub const ALL: [Self; 5] = [Self::Square, Self::Hex, Self::Triangle, Self::Wrap, Self::Knight];

    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Wrap => "wrap",
            Self::Knight => "knight",
        }
    }

    /// Cells of one parity have their neighbours in the same directions.
    pub(crate) fn parity(self, cell: Cell) -> usize {
        match self {
            Self::Hex => (cell.y & 1) as usize,
            Self::Triangle => ((cell.x + cell.y) & 1) as usize,
            Self::Square | Self::Wrap | Self::Knight => 0,
        }
    }

    /// The steps from `cell` to its neighbours, on a board with no edges.
    pub(crate) fn steps(self, cell: Cell) -> Steps {
        match self {
            Self::Square | Self::Wrap => SQUARE,
            Self::Hex => HEX[self.parity(cell)],
            Self::Triangle => TRIANGLE[self.parity(cell)],
            Self::Knight => KNIGHT,
        }
    }

    /// How many columns or rows away a neighbour can be.
    pub(crate) fn reach(self) -> i32 {
        if matches!(self, Self::Triangle | Self::Knight) { 2 } else { 1 }
    }

    /// On a smaller board that wraps, a cell would be its own neighbour, or another's twice.
    pub(crate) fn shortest_side(self) -> u32 {
        if self == Self::Wrap { 3 } else { 1 }
    }
}
