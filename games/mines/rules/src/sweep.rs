//! Runs the solver on a layout. The solver sees only the numbers of the cells that it opens.

use crate::solver::{self, Counter, Facts, Guesser, Spot, TRAINED};
use crate::{Cell, Layout, Setup, Size};

const MINE: u8 = 0x10;
/// The steps that one count of the layouts may take. A game needs many counts.
const BUDGET: usize = 1_000_000;

#[derive(Clone)]
pub(crate) struct Sweep {
    pub facts: Facts,
    size: Size,
    /// For each spot: the number of mines around it, with the `MINE` bit set if it is a mine.
    truth: Vec<u8>,
    /// How many safe cells are not open yet.
    pub left: u32,
}

impl Sweep {
    pub(crate) fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let facts = Facts::new(layout.size());
        let mut sweep = Self { size, truth: vec![0; facts.extent()], facts, left: size.cells() };
        for index in layout.mines() {
            sweep.set_mine(sweep.facts.spot(size.cell(index)), true);
        }
        sweep
    }

    /// Forgets all that has been opened and deduced.
    pub(crate) fn restart(&mut self) {
        self.facts = Facts::new(self.size);
        self.left = self.size.cells() - self.size.mines();
    }

    pub(crate) fn is_mine(&self, spot: Spot) -> bool {
        self.truth[spot as usize] & MINE != 0
    }

    pub(crate) fn mines_around(&self, spot: Spot) -> i32 {
        (self.truth[spot as usize] & !MINE).into()
    }

    /// Adds or removes a mine. The spot must not be open, and `is_mine` must differ from its present state.
    pub(crate) fn set_mine(&mut self, spot: Spot, is_mine: bool) {
        let change = if is_mine { 1 } else { -1 };
        self.truth[spot as usize] ^= MINE;
        self.left = self.left.wrapping_add_signed((-change).into());
        for near in self.facts.around(spot) {
            self.truth[near as usize] = self.truth[near as usize].wrapping_add_signed(change);
        }
    }

    pub(crate) fn layout(&self) -> Option<Layout> {
        let mines = self.size.all_cells().map(|cell| self.is_mine(self.facts.spot(cell)));
        Layout::new(self.size.width(), self.size.height(), mines).ok()?.shaped(self.size.shape())
    }

    /// The spot must be safe.
    pub(crate) fn open(&mut self, spot: Spot) {
        self.facts.open(spot, self.truth[spot as usize]);
        self.left -= 1;
    }

    /// Opens all that one number or two at a time prove safe.
    pub(crate) fn sweep_locally(&mut self) {
        while self.facts.propagate().is_ok() {
            if let Some(spot) = self.facts.safe.pop() {
                self.open(spot);
            } else if self.left == 0 || !self.facts.compare_pairs() {
                return;
            }
        }
    }

    /// Opens all that can be proved safe. Returns the last count, unless the board is cleared or that was too hard.
    pub(crate) fn sweep(&mut self, counter: &mut Counter) -> Option<solver::Tally> {
        loop {
            self.sweep_locally();
            let tally = (self.left > 0).then(|| counter.count(&mut self.facts, BUDGET).ok())??;
            self.facts.adopt(&tally);
            if self.facts.safe.is_empty() {
                return Some(tally);
            }
        }
    }
}

/// Whether the solver clears a layout from `start` with no guess.
pub fn needs_no_guess(layout: &Layout, start: Cell) -> bool {
    let mut sweep = Sweep::new(layout);
    if layout.size().contains(start) && !layout.is_mine(start) {
        sweep.open(sweep.facts.spot(start));
        sweep.sweep(&mut Counter::default());
    }
    sweep.left == 0
}

/// Lets the solver play a game from `start`, which must be on the board, and returns whether it won. `None` if a
/// no-guess board was asked for and none was found.
pub fn autoplay(setup: &Setup, start: Cell) -> Option<bool> {
    let mut sweep = Sweep::new(&setup.layout_for(start, &|| false)?);
    let mut guesser = Guesser::new(&TRAINED);
    let mut next = sweep.facts.spot(start);
    while !sweep.is_mine(next) {
        sweep.open(next);
        let tally = sweep.sweep(&mut guesser.counter);
        if sweep.left == 0 {
            return Some(true);
        }
        next = match tally {
            Some(tally) => guesser.best(&mut sweep.facts, &tally)?,
            None => solver::likeliest_safe(&sweep.facts)?,
        };
    }
    Some(false)
}
