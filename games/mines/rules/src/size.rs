//! Cells, and the dimensions that a board may have.

use serde::{Deserialize, Serialize};

use crate::{Rule, Shape, Variant};

pub const MAX_SIDE: u32 = 4096;
/// The other rules count layouts at every move, or take far longer to count them.
pub const MOST_RULED_CELLS: u32 = 10_000;

/// A place counted from the top left. It may lie outside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, (across, down): (i32, i32)) -> Self {
        Self::new(self.x + across, self.y + down)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// The width, height, mine count, shape and rule of a board that can exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    width: u32,
    height: u32,
    mines: u32,
    variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("the width must be a whole number from 1 to {MAX_SIDE}")]
    Width,
    #[error("the height must be a whole number from 1 to {MAX_SIDE}")]
    Height,
    #[error("the number of mines must be a whole number from 0 to {most}")]
    Mines { most: u32 },
    #[error("a field that wraps must be at least 3 cells wide and high")]
    TooSmallToWrap,
    #[error("a field with any rule but the classic one may have at most {MOST_RULED_CELLS} cells")]
    TooLargeForRule,
}

impl Size {
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, SizeError> {
        if !(1..=MAX_SIDE).contains(&width) {
            return Err(SizeError::Width);
        }
        if !(1..=MAX_SIDE).contains(&height) {
            return Err(SizeError::Height);
        }
        if mines >= width * height {
            return Err(SizeError::Mines { most: width * height - 1 });
        }
        Ok(Self { width, height, mines, variant: Variant::USUAL })
    }

    /// The same board in another shape, or under another rule.
    pub fn varied(self, variant: Variant) -> Result<Self, SizeError> {
        if self.width.min(self.height) < variant.shape.shortest_side() {
            Err(SizeError::TooSmallToWrap)
        } else if variant.rule != Rule::Classic && self.cells() > MOST_RULED_CELLS {
            Err(SizeError::TooLargeForRule)
        } else {
            Ok(Self { variant, ..self })
        }
    }

    pub(crate) fn with_mines(self, mines: u32) -> Result<Self, SizeError> {
        Ok(Self { variant: self.variant, ..Self::new(self.width, self.height, mines)? })
    }

    pub fn shape(self) -> Shape {
        self.variant.shape
    }

    pub fn rule(self) -> Rule {
        self.variant.rule
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// Reads a size as it was typed. Anything that is not a number is answered with the allowed range too.
    pub fn parse(width: &str, height: &str, mines: &str) -> Result<Self, SizeError> {
        let number = |text: &str| text.trim().parse().unwrap_or(u32::MAX);
        Self::new(number(width), number(height), number(mines))
    }

    /// The same sides, with a number of mines as a player has typed it.
    pub fn with_typed_mines(self, mines: &str) -> Result<Self, SizeError> {
        self.with_mines(mines.trim().parse().unwrap_or(u32::MAX))
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    pub fn cells(self) -> u32 {
        self.width * self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width as i32).contains(&cell.x) && (0..self.height as i32).contains(&cell.y)
    }

    /// The cell of the board that a place stands for, which past an edge is none unless the board wraps.
    pub fn wrapped(self, place: Cell) -> Option<Cell> {
        if self.contains(place) {
            return Some(place);
        }
        (self.shape() == Shape::Wrap)
            .then(|| Cell::new(place.x.rem_euclid(self.width as i32), place.y.rem_euclid(self.height as i32)))
    }

    /// The neighbours of `cell` that are on the board.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.shape().steps(cell).iter().filter_map(move |&step| self.wrapped(cell.moved(step)))
    }

    /// Whether `other` is `cell` or one of its neighbours.
    pub fn touches(self, cell: Cell, other: Cell) -> bool {
        cell == other || self.neighbours(cell).any(|near| near == other)
    }

    /// The most neighbours that a cell has.
    pub(crate) fn most_neighbours(self) -> u32 {
        // Every kind of cell is found this near the middle, on a board of any size.
        let near_middle =
            (-1..=1).flat_map(|down| (-1..=1).map(move |across| self.middle().moved((across, down))));
        let counts =
            near_middle.filter(|&cell| self.contains(cell)).map(|cell| self.neighbours(cell).count());
        counts.max().unwrap_or_default() as u32
    }

    /// Every cell, in row order.
    pub fn all_cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height as i32).flat_map(move |y| (0..self.width as i32).map(move |x| Cell::new(x, y)))
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.width as i32 / 2, self.height as i32 / 2)
    }

    /// The cell at a place in row order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new((index % self.width as usize) as i32, (index / self.width as usize) as i32)
    }

    /// The place of `cell` in row order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn size(self) -> Size {
        self.on(Variant::USUAL)
    }

    /// Each shape has the mines with which the solver wins about as often as on the square field. Triangles are narrow, so
    /// they have more columns.
    pub fn on(self, variant: Variant) -> Size {
        let sizes = match variant.shape {
            Shape::Square => [[9, 9, 10], [16, 16, 40], [30, 16, 99]],
            Shape::Hex => [[9, 9, 12], [16, 16, 44], [30, 16, 100]],
            Shape::Triangle => [[11, 7, 10], [21, 12, 39], [40, 12, 108]],
            Shape::Wrap => [[9, 9, 10], [16, 16, 60], [30, 16, 128]],
            Shape::Knight => [[9, 9, 16], [16, 16, 63], [30, 16, 145]],
        };
        let [width, height, mines] = sizes[self as usize];
        Size { width, height, mines, variant }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    pub fn of(size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.on(size.variant) == size)
    }
}
