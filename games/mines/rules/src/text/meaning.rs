//! What a grid of symbols can stand for.

use super::symbols::{BLANKS, FLAG, GAP, HIDDEN, MINES, NINE, Symbol};
use super::titles::Stated;
use crate::{Cell, Layout, Opened, Position, Size, SizeError};

pub(super) struct Grid {
    /// The grid's sides. The mine count is 0.
    pub size: Size,
    pub cells: Vec<Symbol>,
}

/// Why a grid is neither a layout nor a position.
pub(super) enum Nonsense {
    /// The symbol has no meaning beside the others.
    Misplaced(Symbol),
    /// On a board that shows all its mines, the number in this cell does not match the mines around it.
    WrongNumber(Cell),
    /// The title and the board, or two titles, differ on the number of mines.
    TwoCounts(u32, u32),
    Size(SizeError),
}

impl From<SizeError> for Nonsense {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

/// The kinds of symbol that a grid has, each in the order of its first cell.
#[derive(Default)]
struct Census {
    mines: Vec<Symbol>,
    blanks: Vec<Symbol>,
    numbers: Vec<Symbol>,
    has_flags: bool,
    has_hidden: bool,
}

impl Grid {
    fn census(&self) -> Census {
        let mut census = Census::default();
        let mut is_seen = [false; 256];
        for &symbol in &self.cells {
            match symbol {
                _ if std::mem::replace(&mut is_seen[usize::from(symbol)], true) => {}
                FLAG => census.has_flags = true,
                HIDDEN => census.has_hidden = true,
                _ if MINES.contains(&symbol) => census.mines.push(symbol),
                _ if BLANKS.contains(&symbol) => census.blanks.push(symbol),
                _ => census.numbers.push(symbol),
            }
        }
        census
    }

    fn at(&self, cell: Cell) -> Symbol {
        self.cells[self.size.index(cell)]
    }

    /// Reads the grid as a layout or a position. There is more than one result where the symbols are ambiguous.
    pub(super) fn meanings(&self, stated: &Stated) -> Vec<Result<Opened, Nonsense>> {
        let census = self.census();
        let is_bare = !census.has_flags && !census.has_hidden && census.blanks.is_empty();
        match (&census.mines[..], &census.numbers[..]) {
            (_, []) if !census.has_flags => self.without_numbers(&census, stated),
            (&[mine], b"0") if is_bare => vec![self.layout(mine, stated)],
            ([], b"0" | b"01" | b"10") if is_bare => vec![self.layout(b'1', stated)],
            (&[mine], _) if !census.has_flags && !census.has_hidden => {
                self.with_mines_shown(mine, &census, stated)
            }
            _ => self.positions(&census, stated),
        }
    }

    fn without_numbers(&self, census: &Census, stated: &Stated) -> Vec<Result<Opened, Nonsense>> {
        let has_count = stated.mines.iter().chain(&stated.mines_left).any(|&mines| mines > 0);
        vec![match (&census.mines[..], &census.blanks[..]) {
            ([NINE], _) => Err(Nonsense::Misplaced(NINE)),
            (&[_, second, ..], _) | ([_], &[_, second, ..]) | (_, &[_, _, second, ..]) => {
                Err(Nonsense::Misplaced(second))
            }
            ([_], [_]) if census.has_hidden => Err(Nonsense::Misplaced(HIDDEN)),
            ([b'#'], []) if has_count && !census.has_hidden => self.position(None, stated),
            (&[mine], _) => self.layout(mine, stated),
            ([], blanks) if blanks.contains(&GAP) => Err(Nonsense::Misplaced(GAP)),
            ([], &[one, other]) => return vec![self.layout(one, stated), self.layout(other, stated)],
            ([], _) if has_count || census.has_hidden => self.position(None, stated),
            ([], _) => self.layout(b'*', stated),
        }]
    }

    /// A solved board, or else a position in which a loss has shown some mines or `#` is a hidden cell.
    fn with_mines_shown(
        &self,
        mine: Symbol,
        census: &Census,
        stated: &Stated,
    ) -> Vec<Result<Opened, Nonsense>> {
        let is_wrong = |&cell: &Cell| {
            let around = self.size.neighbours(cell).filter(|&near| self.at(near) == mine).count() as u8;
            let number = if self.at(cell).is_ascii_digit() { self.at(cell) - b'0' } else { 0 };
            self.at(cell) != mine && number != around
        };
        let spellings_of_zero = census.blanks.len() + usize::from(census.numbers.contains(&b'0'));
        let solved = match self.size.all_cells().find(is_wrong) {
            _ if spellings_of_zero > 1 => return self.positions(census, stated),
            Some(cell) => Err(Nonsense::WrongNumber(cell)),
            None => self.layout(mine, stated),
        };
        let can_be_position = !census.blanks.is_empty() || matches!(mine, b'#' | b'X');
        if solved.is_err() && can_be_position { self.positions(census, stated) } else { vec![solved] }
    }

    fn positions(&self, census: &Census, stated: &Stated) -> Vec<Result<Opened, Nonsense>> {
        if census.mines.contains(&NINE) {
            return vec![Err(Nonsense::Misplaced(NINE))];
        }
        // An open cell with no mine around it has opened all its neighbours.
        let can_be_zero = |&blank: &Symbol| {
            let is_open = |cell| self.at(cell) == blank || self.at(cell).is_ascii_digit();
            let mut its_cells = self.size.all_cells().filter(|&cell| self.at(cell) == blank);
            !census.numbers.contains(&b'0') && its_cells.all(|cell| self.size.neighbours(cell).all(is_open))
        };
        if census.blanks.contains(&GAP) {
            return vec![if can_be_zero(&GAP) {
                self.position(Some(GAP), stated)
            } else {
                Err(Nonsense::Misplaced(GAP))
            }];
        }
        let has_other_hidden = census.blanks.len() > 1
            || census.has_hidden
            || census.mines.iter().any(|mine| b"#X".contains(mine));
        let zeros: Vec<Symbol> =
            census.blanks.iter().copied().filter(|_| has_other_hidden).filter(can_be_zero).collect();
        if zeros.is_empty() {
            return vec![self.position(None, stated)];
        }
        zeros.into_iter().map(|zero| self.position(Some(zero), stated)).collect()
    }

    fn layout(&self, mine: Symbol, stated: &Stated) -> Result<Opened, Nonsense> {
        let layout =
            Layout::new(self.size.width(), self.size.height(), self.cells.iter().map(|&cell| cell == mine))?;
        let mines = layout.size().mines();
        match stated.mines.first() {
            Some(&other) if !stated.mines.contains(&mines) => Err(Nonsense::TwoCounts(other, mines)),
            _ => Ok(Opened::Board { start: stated.start.filter(|&cell| self.size.contains(cell)), layout }),
        }
    }

    /// Reads the grid as a position. Mines revealed by a loss count as hidden, since the player did not know them.
    fn position(&self, zero: Option<Symbol>, stated: &Stated) -> Result<Opened, Nonsense> {
        let plain = |&symbol: &Symbol| match symbol {
            b'0'..=b'8' | FLAG => symbol,
            _ if Some(symbol) == zero => b'0',
            _ => b'.',
        };
        let flags = self.cells.iter().filter(|&&symbol| symbol == FLAG).count() as u32;
        let with_flags = stated.mines_left.iter().map(|left| left.saturating_add(flags));
        let mut counts = stated.mines.iter().copied().chain(with_flags);
        let mines = counts.next();
        if let Some((one, other)) = mines.zip(counts.find(|&other| Some(other) != mines)) {
            return Err(Nonsense::TwoCounts(one, other));
        }
        let position = Position::new(self.size, self.cells.iter().map(plain).collect());
        Ok(Opened::Position {
            position: position.with_mines(mines.unwrap_or(0))?,
            has_mines: mines.is_some(),
        })
    }
}
