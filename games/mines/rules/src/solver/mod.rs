//! What can be known of a position, and what to do when that is not enough. It never sees a layout, and takes no
//! notice of flags.

mod count;
mod endgame;
mod estimate;
mod facts;
mod features;
mod frontier;
mod guess;
mod judge;
mod lattice;
mod pairs;
mod toss;
mod weight;

use serde::{Deserialize, Serialize};

use crate::{Cell, Position};
use count::Failure;
pub(crate) use count::{Counter, Tally};
pub(crate) use endgame::best_move;
pub(crate) use estimate::likeliest_safe;
pub(crate) use facts::{Facts, State};
pub use features::{FEATURES, Features};
pub(crate) use guess::Guesser;
pub(crate) use judge::TRAINED;
pub use judge::{Judge, NARROW, WIDTH};
pub(crate) use lattice::Spot;
pub(crate) use toss::coin_toss;

/// The steps that one count may take. It is about a second's work, and 200 MB.
pub(crate) const BUDGET: usize = 8_000_000;

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Contradiction {
    #[error("row {}, column {}: this number cannot be met along with those around it", .0.y + 1, .0.x + 1)]
    At(Cell),
    #[error("the numbers cannot be met with that many mines")]
    Count,
}

/// The chance of a mine in each cell that is not open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// In row order: the cells beside numbers, and any others that are certain.
    cells: Vec<(Cell, f64)>,
    elsewhere: f64,
    /// False if counting would have taken too long. The chances are then estimates, and none is 0 or 1.
    pub exact: bool,
}

impl Odds {
    pub fn of(position: &Position) -> Result<Self, Contradiction> {
        Self::within(position, BUDGET)
    }

    /// Like [`Self::of`], but the count may take at most `budget` steps.
    pub fn within(position: &Position, budget: usize) -> Result<Self, Contradiction> {
        let mut facts = Facts::of(position)?;
        let tally = tally(&mut facts, &mut Counter::default(), budget)?;
        Ok(Self::from_tally(&facts, tally.as_ref()))
    }

    pub(crate) fn from_tally(facts: &Facts, tally: Option<&Tally>) -> Self {
        let estimated = tally.is_none().then(|| estimate::of(facts));
        let exact = tally.is_some();
        let tally = tally.or(estimated.as_ref()).expect("one of the two");
        let bounded =
            |chance: f64| if exact { chance } else { chance.clamp(estimate::LEAST, 1.0 - estimate::LEAST) };
        let known = facts.spots().filter_map(|spot| match facts.state(spot) {
            State::Safe => Some((spot, 0.0)),
            State::Mine => Some((spot, 1.0)),
            _ => None,
        });
        let mut spots: Vec<(Spot, f64)> = known.chain(tally.chances.iter().copied()).collect();
        spots.sort_unstable_by_key(|&(spot, _)| spot);
        let cells = spots.into_iter().map(|(spot, chance)| (facts.cell(spot), bounded(chance))).collect();
        Self { cells, elsewhere: bounded(tally.elsewhere), exact }
    }

    /// The chance of a mine in `cell`, which must not be open.
    pub fn at(&self, cell: Cell) -> f64 {
        self.listed(cell).unwrap_or(self.elsewhere)
    }

    /// The chance of a mine in `cell`, or `None` if no number touches it and it has the chance [`Self::elsewhere`].
    pub fn listed(&self, cell: Cell) -> Option<f64> {
        let found = self.cells.binary_search_by_key(&(cell.y, cell.x), |(known, _)| (known.y, known.x));
        found.ok().map(|at| self.cells[at].1)
    }

    pub fn elsewhere(&self) -> f64 {
        self.elsewhere
    }
}

/// Counts the layouts that fit `facts`. `Ok(None)` if the budget ran out.
pub(crate) fn tally(
    facts: &mut Facts,
    counter: &mut Counter,
    budget: usize,
) -> Result<Option<Tally>, Contradiction> {
    match counter.count(facts, budget) {
        Ok(tally) => Ok(Some(tally)),
        Err(Failure::TooHard) => Ok(None),
        Err(Failure::Impossible(contradiction)) => Err(contradiction),
    }
}

/// All that the solver has to say of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub odds: Odds,
    /// The cells that are certainly safe, in row order. Empty if the odds are not exact.
    pub safe: Vec<Cell>,
    /// A safe cell, or else the guess that is likeliest to win. `None` if only mines are left.
    pub best: Option<Cell>,
}

impl Analysis {
    pub fn of(position: &Position) -> Result<Self, Contradiction> {
        let mut facts = Facts::of(position)?;
        let mut guesser = Guesser::new(&TRAINED);
        let tally = tally(&mut facts, &mut guesser.counter, BUDGET)?;
        let odds = Odds::from_tally(&facts, tally.as_ref());
        let hidden = || position.size().all_cells().filter(|&cell| position.is_hidden(cell));
        let safe: Vec<Cell> = hidden().filter(|&cell| odds.at(cell) == 0.0).collect();
        let best = match (safe.first(), tally) {
            (Some(&cell), _) => Some(cell),
            (None, Some(tally)) => {
                facts.adopt(&tally);
                guesser.best(&mut facts, &tally).map(|spot| facts.cell(spot))
            }
            (None, None) => hidden().min_by(|&one, &other| odds.at(one).total_cmp(&odds.at(other))),
        };
        Ok(Self { odds, safe, best })
    }
}
