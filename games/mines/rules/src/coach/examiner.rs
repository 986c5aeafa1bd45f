//! Follows a game move by move, knowing only what its player could.
//!
//! Counting the layouts takes time for every number on the frontier, so a full count at each guess would make a long
//! game's review quadratic in its moves. On a large board the numbers near a move are counted first, and full counts
//! are rationed by a credit that each move adds to.

use super::{Exercise, Grade, Graded};
use crate::solver::{Counter, Facts, State, Tally};
use crate::{Cell, Face, Mines, Move, Position};

/// The steps that one count of the layouts may take. A game may need hundreds of counts.
const BUDGET: usize = 1_000_000;
const NEAR_BUDGET: usize = 20_000;
/// Numbers within this many cells of a move count as near it.
const REACH: i32 = 7;
/// The credit for full counts at the start. One costs about the square of the numbers on the frontier.
const FIRST_CREDIT: u64 = 2_000_000;
const CREDIT_PER_MOVE: u64 = 2000;

pub(super) struct Examiner {
    pub game: Mines,
    facts: Facts,
    counter: Counter,
    /// The count of the present position once it has been needed, which is `None` if it was too hard.
    tally: Option<Option<Tally>>,
    /// The credit left for full counts. `None` on a board that is small enough to be counted at every move.
    credit: Option<u64>,
    /// How many numbers were left in `facts` after it was last pruned.
    last_pruned: u64,
}

/// The highest chance of a mine among some cells, and the lowest anywhere.
fn risks(tally: &Tally, facts: &Facts, cells: impl Iterator<Item = Cell>) -> (f64, f64) {
    let chance = |cell: Cell| {
        let listed = tally.chances.iter().find(|&&(spot, _)| spot == facts.spot(cell));
        listed.map_or(tally.elsewhere, |&(_, chance)| chance)
    };
    let risk = cells.map(chance).fold(0.0, f64::max);
    let all = tally
        .chances
        .iter()
        .map(|&(_, chance)| chance)
        .chain((tally.untouched > 0).then_some(tally.elsewhere));
    (risk, all.fold(risk, f64::min))
}

impl Examiner {
    pub(super) fn new(game: Mines) -> Self {
        let credit = (game.size().cells() > Exercise::MOST_CELLS).then_some(FIRST_CREDIT);
        Self {
            facts: facts_at_start(&game),
            game,
            counter: Counter::default(),
            tally: None,
            credit,
            last_pruned: 0,
        }
    }

    pub(super) fn state(&self, cell: Cell) -> State {
        self.facts.state(self.facts.spot(cell))
    }

    fn is_settled(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.state(cell) != State::Unknown)
    }

    fn compare_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        while self.facts.propagate().is_ok() && !is_enough(self) && self.facts.compare_pairs() {}
    }

    /// Settles what the numbers near `centre` prove. Returns the risks of `targets` by those numbers.
    fn count_near(&mut self, centre: Cell, targets: &[Cell]) -> Option<(f64, f64)> {
        let (mut near, corner) = self.facts.near(centre, REACH)?;
        let tally = self.counter.count(&mut near, NEAR_BUDGET).ok()?;
        for &(spot, chance) in tally.chances.iter().filter(|&&(_, chance)| chance == 0.0 || chance == 1.0) {
            let cell = near.cell(spot);
            self.facts
                .decide(self.facts.spot(Cell::new(corner.x + cell.x, corner.y + cell.y)), chance == 1.0);
        }
        let unknown = targets.iter().filter(|&&target| self.state(target) == State::Unknown);
        Some(risks(&tally, &near, unknown.map(|target| Cell::new(target.x - corner.x, target.y - corner.y))))
    }

    fn count_all(&mut self, at_any_cost: bool) {
        if self.tally.is_some() || self.facts.propagate().is_err() {
            return;
        }
        if let Some(credit) = self.credit.as_mut().filter(|_| !at_any_cost) {
            // The cost is known only from a pruned list, but pruning at every move would be as slow as counting.
            let listed = self.facts.numbers().len() as u64;
            if listed > 2 * self.last_pruned {
                self.facts.prune();
                self.last_pruned = self.facts.numbers().len() as u64;
            }
            let numbers = self.facts.numbers().len() as u64;
            let Some(rest) = credit.checked_sub(numbers * (numbers + 100)) else { return };
            *credit = rest;
        }
        let tally = self.counter.count(&mut self.facts, BUDGET).ok();
        if let Some(tally) = &tally {
            self.facts.adopt(tally);
        }
        self.tally = Some(tally);
    }

    /// The nearest cell that is known to be safe. On a large board, one that is far away need not be the nearest.
    fn safe_cell_by(&mut self, cell: Cell) -> Option<Cell> {
        let facts = &mut self.facts;
        while facts.safe.last().is_some_and(|&spot| facts.state(spot) != State::Safe) {
            facts.safe.pop();
        }
        let size = self.game.size();
        let is_large = self.credit.is_some();
        let listed = facts.safe[if is_large { facts.safe.len().saturating_sub(1) } else { 0 }..].iter();
        let steps = (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |across| (across, down)));
        let near = steps.filter(|_| is_large).map(|(across, down)| Cell::new(cell.x + across, cell.y + down));
        let candidates = listed.map(|&spot| facts.cell(spot)).chain(near.filter(|&near| size.contains(near)));
        let safe = candidates.filter(|&safe| facts.state(facts.spot(safe)) == State::Safe);
        safe.min_by_key(|safe| safe.x.abs_diff(cell.x) + safe.y.abs_diff(cell.y))
    }

    /// Grades a move before it is made. The last is always counted in full, to tell whether a loss was avoidable.
    pub(super) fn grade(&mut self, action: Move, is_last: bool) -> Graded {
        let plain = |grade| Graded { grade, risk: None, instead: None };
        let cell = action.cell();
        self.credit = self.credit.map(|credit| credit + CREDIT_PER_MOVE);
        let targets: Vec<Cell> = match action {
            Move::Open(_) if !self.game.has_clues() => return plain(Grade::First),
            Move::Flag(_) if self.game.face(cell) == Some(Face::Flag) => return plain(Grade::Flag),
            Move::Open(_) | Move::Flag(_) => vec![cell],
            Move::Chord(_) => self.game.neighbours_showing(cell, Face::Hidden).collect(),
        };
        // Tries the cheapest methods first: pairs of numbers, then a count nearby, then a full count.
        self.compare_until(|examiner| examiner.is_settled(&targets));
        let mut near_risks = None;
        if !self.is_settled(&targets) && self.credit.is_some() {
            near_risks = self.count_near(cell, &targets);
        }
        if !self.is_settled(&targets) {
            self.count_all(is_last);
        }
        if matches!(action, Move::Flag(_)) {
            return plain(if self.state(cell) == State::Mine { Grade::Flag } else { Grade::UnprovedFlag });
        } else if targets.iter().all(|&target| self.state(target) == State::Safe) {
            return plain(Grade::ProvedSafe);
        }
        self.count_all(is_last);
        let instead = self.safe_cell_by(cell);
        if targets.iter().any(|&target| self.state(target) == State::Mine) {
            return Graded { grade: Grade::ProvableMine, risk: None, instead };
        }
        let unknown = targets.iter().copied().filter(|&target| self.state(target) == State::Unknown);
        match (&self.tally, instead, near_risks) {
            (Some(Some(tally)), ..) => {
                let grade = if instead.is_some() { Grade::NeedlessGuess } else { Grade::ForcedGuess };
                Graded { grade, risk: Some(risks(tally, &self.facts, unknown)), instead }
            }
            (None, Some(_), Some(_)) => Graded { grade: Grade::NeedlessGuess, risk: near_risks, instead },
            _ => plain(Grade::Unknown),
        }
    }

    /// Shows the solver what the last move opened.
    pub(super) fn look(&mut self) {
        if show_opened(&mut self.facts, &self.game) {
            self.tally = None;
        }
    }
}

/// What is known of a game with no moves.
pub(super) fn facts_at_start(game: &Mines) -> Facts {
    let designed = game.layout().filter(|layout| layout.is_designed());
    designed.and_then(|_| Facts::of(&Position::of(game)).ok()).unwrap_or_else(|| Facts::new(game.size()))
}

/// Adds the numbers that a game's last move opened, and returns whether there were any.
pub(super) fn show_opened(facts: &mut Facts, game: &Mines) -> bool {
    let mut has_opened = false;
    for cell in game.changed_cells() {
        if let Some(face) = game.face(cell).filter(|face| face.is_open()) {
            facts.show(facts.spot(cell), face.number());
            has_opened = true;
        }
    }
    has_opened
}
