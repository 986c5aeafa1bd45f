//! What a board may have besides mines: holes, cells that are open from the start, and the twists of its rule.

use sim::Random;

use crate::{Cell, Face, Layout, Rule, SizeError, Variant};

/// What lies in one place of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Mine,
    /// No cell at all.
    Hole,
    /// A given cell is open from the start. [`Rule`] says what a twist does.
    Safe {
        is_given: bool,
        is_twisted: bool,
    },
}

/// A plot's place here is its number in a board's code, so the order never changes.
const SYMBOLS: [(char, Plot); 6] = [
    ('.', Plot::PLAIN),
    ('*', Plot::Mine),
    ('_', Plot::Hole),
    ('o', Plot::Safe { is_given: true, is_twisted: false }),
    ('~', Plot::Safe { is_given: false, is_twisted: true }),
    ('=', Plot::Safe { is_given: true, is_twisted: true }),
];

impl Plot {
    pub const PLAIN: Self = Self::Safe { is_given: false, is_twisted: false };

    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        SYMBOLS.into_iter().find(|known| known.0 == symbol).map(|(_, plot)| plot)
    }

    pub(crate) fn of_number(number: u8) -> Option<Self> {
        SYMBOLS.get(usize::from(number)).map(|&(_, plot)| plot)
    }

    pub(crate) fn number(self) -> u8 {
        SYMBOLS.iter().position(|&(_, plot)| plot == self).unwrap_or_default() as u8
    }

    pub(crate) fn symbol(self) -> char {
        SYMBOLS.into_iter().find(|known| known.1 == self).map_or('.', |(symbol, _)| symbol)
    }
}

/// Each cell's plot in row order, with mines as plain ground. Empty on a board that has nothing but mines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Design(Vec<Plot>);

impl Layout {
    /// Builds a layout from a plot for each cell, in row order. Twists that the rule has no use for are dropped.
    pub fn designed(width: u32, height: u32, variant: Variant, plots: &[Plot]) -> Result<Self, SizeError> {
        let mut layout =
            Self::new(width, height, plots.iter().map(|&plot| plot == Plot::Mine))?.varied(variant)?;
        let has_twists = variant.rule.twist_odds().is_some();
        let ground = plots.iter().map(|&plot| match plot {
            Plot::Mine => Plot::PLAIN,
            Plot::Hole => Plot::Hole,
            Plot::Safe { is_given, is_twisted } => {
                Plot::Safe { is_given, is_twisted: is_twisted && has_twists }
            }
        });
        let mut ground: Vec<Plot> = ground.collect();
        ground.resize(layout.size().cells() as usize, Plot::PLAIN);
        layout.design =
            Design(if ground.iter().all(|&plot| plot == Plot::PLAIN) { Vec::new() } else { ground });
        Ok(layout)
    }

    /// Twists safe cells at random, as often as the rule has it.
    pub(crate) fn draw_twists(&mut self, random: &mut Random) {
        let odds = self.size().rule().twist_odds();
        if odds.is_some() || self.is_designed() {
            for cell in self.size().all_cells() {
                self.twist(cell, odds.is_some_and(|odds| random.below(odds) == 0));
            }
            if self.design.0.iter().all(|&plot| plot == Plot::PLAIN) {
                self.design = Design::default();
            }
        }
    }

    /// Does nothing to a mine or a hole.
    pub(crate) fn twist(&mut self, cell: Cell, is_twisted: bool) {
        let size = self.size();
        if let Plot::Safe { is_given, is_twisted: was_twisted } = self.plot(cell)
            && is_twisted != was_twisted
        {
            self.design.0.resize(size.cells() as usize, Plot::PLAIN);
            self.design.0[size.index(cell)] = Plot::Safe { is_given, is_twisted };
        }
    }

    /// Makes a cell show a number and, if `opens` and it is empty, open its neighbours.
    pub(crate) fn spare(&mut self, first: Cell, opens: bool) {
        match self.size().rule() {
            Rule::Fog => self.twist(first, false),
            Rule::Liar if opens => self.twist(first, true),
            _ => {}
        }
    }

    /// `cell` must be on the board.
    pub fn plot(&self, cell: Cell) -> Plot {
        match self.design.0.get(self.size().index(cell)) {
            _ if self.is_mine(cell) => Plot::Mine,
            Some(&plot) => plot,
            None => Plot::PLAIN,
        }
    }

    pub fn plots(&self) -> Vec<Plot> {
        self.size().all_cells().map(|cell| self.plot(cell)).collect()
    }

    /// Whether it has any hole, given cell or twist.
    pub(crate) fn is_designed(&self) -> bool {
        !self.design.0.is_empty()
    }

    /// Whether it is a board that any minesweeper could hold.
    pub fn is_usual(&self) -> bool {
        self.size().variant() == Variant::USUAL && !self.is_designed()
    }

    pub fn has_givens(&self) -> bool {
        self.design.0.iter().any(|plot| matches!(plot, Plot::Safe { is_given: true, .. }))
    }

    pub(crate) fn is_twisted(&self, cell: Cell) -> bool {
        matches!(self.plot(cell), Plot::Safe { is_twisted: true, .. })
    }

    fn mines_around(&self, cell: Cell) -> u8 {
        self.size().neighbours(cell).filter(|&near| self.is_mine(near)).count() as u8
    }

    /// What a cell shows once it is open.
    pub fn face(&self, cell: Cell) -> Face {
        match self.plot(cell) {
            Plot::Mine => Face::Mine,
            Plot::Hole => Face::Hole,
            Plot::Safe { is_twisted, .. } => {
                self.size().rule().shows(self.mines_around(cell), is_twisted).map_or(Face::Fogged, Face::Open)
            }
        }
    }

    /// Whether a cell opens its neighbours by itself.
    pub(crate) fn spreads(&self, cell: Cell) -> bool {
        matches!(self.plot(cell), Plot::Safe { is_twisted, .. } if self.size().rule().spreads(self.mines_around(cell), is_twisted))
    }

    /// The board as rows of text: `*` for a mine, `.` for a safe cell, and the other symbols of a design.
    pub fn rows(&self) -> Vec<String> {
        let size = self.size();
        let symbol = |x, y| self.plot(Cell::new(x as i32, y as i32)).symbol();
        (0..size.height()).map(|y| (0..size.width()).map(|x| symbol(x, y)).collect()).collect()
    }
}
