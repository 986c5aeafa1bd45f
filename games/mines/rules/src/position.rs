//! A board as a player sees it, with nothing of where the mines are.

use serde::{Deserialize, Serialize};

use crate::{Cell, Face, Mines, Size, SizeError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Position {
    size: Size,
    /// `.`, `F` or a digit for each cell, in row order.
    symbols: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    mines: u32,
    rows: Vec<String>,
}

impl TryFrom<Written> for Position {
    type Error = crate::TextError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Ok(crate::text::read_rows(written.rows.iter().map(String::as_str))?.with_mines(written.mines)?)
    }
}

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        Self { mines: position.size.mines(), rows: position.rows() }
    }
}

/// A number as one letter. Those from 10 on are `a`, `b` and `c`.
pub(crate) fn digit(number: u8) -> u8 {
    b"0123456789abc"[usize::from(number)]
}

impl Position {
    pub(crate) fn new(size: Size, symbols: Vec<u8>) -> Self {
        Self { size, symbols }
    }

    pub fn unopened(size: Size) -> Self {
        Self { size, symbols: vec![b'.'; size.cells() as usize] }
    }

    /// The position that a game shows. Mines revealed by a loss count as hidden.
    pub fn of(game: &Mines) -> Self {
        let symbol = |face| match face {
            Face::Open(number) => digit(number),
            Face::Flag | Face::RightFlag | Face::WrongFlag => b'F',
            Face::Hidden | Face::Mine | Face::Fatal => b'.',
        };
        let rows = (0..game.size().height() as i32).flat_map(|y| game.faces_from(Cell::new(0, y)));
        Self { size: game.size(), symbols: rows.map(symbol).collect() }
    }

    pub fn with_mines(self, mines: u32) -> Result<Self, SizeError> {
        Ok(Self { size: self.size.with_mines(mines)?, ..self })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number that a cell shows, or `None` if it is not open. The cell must be on the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        let symbol = self.symbols[self.size.index(cell)];
        matches!(symbol, b'0'..=b'9' | b'a'..=b'c')
            .then(|| if symbol > b'9' { symbol - b'a' + 10 } else { symbol - b'0' })
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.symbols[self.size.index(cell)] == b'F'
    }

    /// Plants a flag on a cell that is not open.
    pub fn flag(&mut self, cell: Cell) {
        if self.number(cell).is_none() {
            self.symbols[self.size.index(cell)] = b'F';
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.symbols.chunks(self.size.width() as usize);
        rows.map(|row| row.iter().copied().map(char::from).collect()).collect()
    }
}
