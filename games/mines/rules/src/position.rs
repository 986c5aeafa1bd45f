//! A board as a player sees it, with nothing of where the mines are.

use serde::{Deserialize, Serialize};

use crate::{Cell, Face, Mines, Size, SizeError, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Position {
    size: Size,
    /// `.`, `F`, a digit, `~` for fog or `_` for a hole, for each cell, in row order.
    symbols: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    mines: u32,
    rows: Vec<String>,
    #[serde(flatten)]
    variant: Variant,
}

impl TryFrom<Written> for Position {
    type Error = crate::TextError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Ok(crate::text::read_rows(written.rows.iter().map(String::as_str), written.variant)?
            .with_mines(written.mines)?)
    }
}

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        Self { mines: position.size.mines(), rows: position.rows(), variant: position.size.variant() }
    }
}

/// What a player can tell of a cell, as one letter. The numbers from 10 on are `a` to `d`.
pub(crate) fn symbol(face: Face) -> u8 {
    match face {
        Face::Open(number) => b"0123456789abcd"[usize::from(number)],
        Face::Fogged => b'~',
        Face::Hole => b'_',
        Face::Flag | Face::RightFlag | Face::WrongFlag => b'F',
        Face::Hidden | Face::Mine | Face::Fatal => b'.',
    }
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
        let rows = (0..game.size().height() as i32).flat_map(|y| game.faces_from(Cell::new(0, y)));
        Self { size: game.size(), symbols: rows.map(symbol).collect() }
    }

    pub fn with_mines(self, mines: u32) -> Result<Self, SizeError> {
        Ok(Self { size: self.size.with_mines(mines)?, ..self })
    }

    pub fn varied(self, variant: Variant) -> Result<Self, SizeError> {
        Ok(Self { size: self.size.varied(variant)?, ..self })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell must be on the board.
    pub fn face(&self, cell: Cell) -> Face {
        match self.symbols[self.size.index(cell)] {
            digit @ b'0'..=b'9' => Face::Open(digit - b'0'),
            letter @ b'a'..=b'd' => Face::Open(letter - b'a' + 10),
            b'~' => Face::Fogged,
            b'_' => Face::Hole,
            b'F' => Face::Flag,
            _ => Face::Hidden,
        }
    }

    /// The number that a cell shows, if it shows one.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.face(cell).number()
    }

    /// Whether a cell is not open. It may have a flag.
    pub fn is_hidden(&self, cell: Cell) -> bool {
        !self.face(cell).is_open()
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.symbols[self.size.index(cell)] == b'F'
    }

    /// Plants a flag on a cell that is not open.
    pub fn flag(&mut self, cell: Cell) {
        if self.is_hidden(cell) {
            self.symbols[self.size.index(cell)] = b'F';
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.symbols.chunks(self.size.width() as usize);
        rows.map(|row| row.iter().copied().map(char::from).collect()).collect()
    }
}
