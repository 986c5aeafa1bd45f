//! Runs the solver on a layout. The solver sees only the numbers of the cells that it opens.

use serde::{Deserialize, Serialize};

use crate::solver::{self, Counter, Facts, Spot, State};
use crate::{Cell, Layout, Plot, Size, Step};

const COUNT: u8 = 0x0F;
const MINE: u8 = 0x10;
const TWISTED: u8 = 0x20;
/// The steps that one count of the layouts may take. A game needs many counts.
const BUDGET: usize = 1_000_000;

#[derive(Clone)]
pub(crate) struct Sweep {
    pub facts: Facts,
    size: Size,
    /// For each spot: the number of mines around it, and the bits `MINE` and `TWISTED`.
    truth: Vec<u8>,
    /// How many safe cells are not open yet.
    pub left: u32,
    /// The open cells that show no number.
    pub fogged: Vec<Spot>,
}

impl Sweep {
    pub(crate) fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let facts = Facts::new(layout.size());
        let mut sweep =
            Self { size, truth: vec![0; facts.extent()], facts, left: size.cells(), fogged: Vec::new() };
        for index in layout.mines() {
            sweep.set_mine(sweep.facts.spot(size.cell(index)), true);
        }
        for cell in size.all_cells().take_while(|_| layout.is_designed()) {
            sweep.set_twist(sweep.facts.spot(cell), layout.is_twisted(cell));
        }
        for cell in size.all_cells().take_while(|_| layout.is_designed()) {
            let spot = sweep.facts.spot(cell);
            match layout.plot(cell) {
                Plot::Hole => {
                    sweep.facts.show(spot, None);
                    sweep.left -= 1;
                }
                Plot::Safe { is_given: true, .. } => sweep.open(spot),
                _ => {}
            }
        }
        sweep
    }

    /// Forgets all that has been opened and deduced.
    pub(crate) fn restart(&mut self) {
        self.facts = Facts::new(self.size);
        self.fogged.clear();
        self.left = self.size.cells() - self.size.mines();
    }

    pub(crate) fn is_mine(&self, spot: Spot) -> bool {
        self.truth[spot as usize] & MINE != 0
    }

    pub(crate) fn mines_around(&self, spot: Spot) -> i32 {
        (self.truth[spot as usize] & COUNT).into()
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

    pub(crate) fn set_twist(&mut self, spot: Spot, is_twisted: bool) {
        self.truth[spot as usize] =
            self.truth[spot as usize] & !TWISTED | if is_twisted { TWISTED } else { 0 };
    }

    fn is_twisted(&self, spot: Spot) -> bool {
        self.truth[spot as usize] & TWISTED != 0
    }

    /// The mines and the twists as they are now.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let spots = self.size.all_cells().map(|cell| self.facts.spot(cell));
        if self.size.rule().twist_odds().is_none() {
            let layout =
                Layout::new(self.size.width(), self.size.height(), spots.map(|spot| self.is_mine(spot)));
            return layout.ok()?.varied(self.size.variant()).ok();
        }
        let plot = |spot| {
            if self.is_mine(spot) {
                Plot::Mine
            } else {
                Plot::Safe { is_given: false, is_twisted: self.is_twisted(spot) }
            }
        };
        Layout::designed(
            self.size.width(),
            self.size.height(),
            self.size.variant(),
            &spots.map(plot).collect::<Vec<_>>(),
        )
        .ok()
    }

    /// The spot must be safe.
    pub(crate) fn open(&mut self, spot: Spot) {
        self.look_at(spot);
        self.left -= 1;
    }

    /// Takes in what an open cell shows.
    pub(crate) fn look_at(&mut self, spot: Spot) {
        let rule = self.size.rule();
        let mines = self.truth[spot as usize] & COUNT;
        if rule.spreads(mines, self.is_twisted(spot)) {
            return self.facts.open(spot, 0);
        }
        let shown = rule.shows(mines, self.is_twisted(spot));
        self.fogged.extend(shown.is_none().then_some(spot));
        self.facts.show(spot, shown);
    }

    /// Opens a start cell, unless it is open. Returns false for a mine, or a cell off the board.
    pub(crate) fn begin(&mut self, start: Cell) -> bool {
        let is_safe = self.size.contains(start) && !self.is_mine(self.facts.spot(start));
        if is_safe && matches!(self.facts.state(self.facts.spot(start)), State::Unknown) {
            self.open(self.facts.spot(start));
        }
        is_safe
    }

    /// Opens all that can be proved safe with no step harder than `hardest`. Returns the last count, if it made one and
    /// got stuck.
    pub(crate) fn sweep(&mut self, hardest: Step, counter: &mut Counter) -> Option<solver::Tally> {
        loop {
            while self.facts.propagate().is_ok() {
                if let Some(spot) = self.facts.safe.pop() {
                    self.open(spot);
                } else if self.left == 0 || hardest == Step::One || !self.facts.compare_pairs() {
                    break;
                }
            }
            let tally = match hardest {
                _ if self.left == 0 => return None,
                Step::One | Step::Two => return None,
                Step::Chain => counter.count_without_total(&mut self.facts, BUDGET).ok()?,
                Step::Count => counter.count(&mut self.facts, BUDGET).ok()?,
            };
            self.facts.adopt(&tally);
            if self.facts.safe.is_empty() {
                return Some(tally);
            }
        }
    }
}

/// How far logic gets on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Logic {
    /// It clears the board, and this is the hardest step that it needs.
    Clears(Step),
    /// It cannot settle these cells. On a large board they are the first few of them.
    Sticks(Vec<Cell>),
}

impl Logic {
    const MOST_LISTED: usize = 10_000;

    /// Begins with the given cells, and with `start` unless that is a mine.
    pub fn of(layout: &Layout, start: Option<Cell>) -> Self {
        let mut sweep = Sweep::new(layout);
        let mut counter = Counter::default();
        let can_begin = start.is_none_or(|start| sweep.begin(start));
        for step in Step::ALL.into_iter().filter(|_| can_begin) {
            sweep.sweep(step, &mut counter);
            if sweep.left == 0 {
                return Self::Clears(step);
            }
        }
        let facts = &sweep.facts;
        let unknown = facts.spots().filter(|&spot| facts.state(spot) == State::Unknown);
        Self::Sticks(unknown.take(Self::MOST_LISTED).map(|spot| facts.cell(spot)).collect())
    }
}

/// Whether the solver clears a layout from `start` with no guess.
pub fn needs_no_guess(layout: &Layout, start: Cell) -> bool {
    let mut sweep = Sweep::new(layout);
    if sweep.begin(start) {
        sweep.sweep(Step::Count, &mut Counter::default());
    }
    sweep.left == 0
}
