//! The next move, and why.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::proof::{Case, Clue, Wanted};
use crate::solver::{BUDGET, Counter, Facts, State, coin_toss, tally};
use crate::{Analysis, Cell, Contradiction, Odds, Position, Rule, Shape, Size};

/// On a large board, a proof is looked for among this many numbers near the move.
const MOST_CLUES: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    OneNumber,
    Overlap,
    Chain,
    MinesLeft,
    /// No cell can be proved safe.
    Guess,
    /// No cell can be proved safe, and no later move can settle the cells in [`Hint::toss`].
    CoinToss,
    /// The position is too hard to count, so something may be safe after all.
    Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub reason: Reason,
    /// The open cells whose numbers the proof uses.
    pub numbers: Vec<Cell>,
    /// Flags beside those numbers that the proof builds on. Each has been proved right, and no other flag is used.
    pub known_mines: Vec<Cell>,
    /// The cells that the proof shows to be safe.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The best guess, and its chance of a mine.
    pub guess: Option<(Cell, f64)>,
    /// The cells of a coin toss, as soon as there is one.
    pub toss: Vec<Cell>,
}

/// The square of the distance, which on a board that wraps may be across an edge.
fn distance(size: Size, one: Cell, other: Cell) -> u32 {
    let shortest = |apart: u32, side: u32| {
        if size.shape() == Shape::Wrap { apart.min(side.abs_diff(apart)) } else { apart }
    };
    shortest(one.x.abs_diff(other.x), size.width()).pow(2)
        + shortest(one.y.abs_diff(other.y), size.height()).pow(2)
}

/// All that can be deduced within the budget.
fn all_facts(position: &Position) -> Result<Facts, Contradiction> {
    let mut facts = Facts::of(position)?;
    while facts.compare_pairs() {
        facts.propagate()?;
    }
    let tally = tally(&mut facts, &mut Counter::default(), BUDGET)?;
    for tally in tally.iter() {
        facts.adopt(tally);
    }
    facts.propagate()?;
    Ok(facts)
}

/// What the numbers prove by themselves, without the count of mines.
fn facts_without_total(position: &Position) -> Option<Facts> {
    let mut facts = Facts::of(position).ok()?;
    let tally = Counter::default().count_without_total(&mut facts, BUDGET).ok()?;
    facts.adopt(&tally);
    Some(facts)
}

impl Hint {
    fn plain(reason: Reason) -> Self {
        let (numbers, known_mines, safe, mines, toss) = Default::default();
        Self { reason, numbers, known_mines, safe, mines, guess: None, toss }
    }

    /// The simplest next move, preferring one close to `near` among equals. `None` if only mines are left.
    pub fn of(position: &Position, near: Cell) -> Result<Option<Self>, Contradiction> {
        Self::simplest(position, near, Wanted::AnyMove)
    }

    /// Like [`Self::of`], but the hint is always about a cell to open, never only about mines.
    pub fn to_open(position: &Position, near: Cell) -> Result<Option<Self>, Contradiction> {
        Self::simplest(position, near, Wanted::SafeCell)
    }

    fn simplest(position: &Position, near: Cell, wanted: Wanted) -> Result<Option<Self>, Contradiction> {
        let facts = all_facts(position)?;
        let nearest = facts
            .safe
            .iter()
            .map(|&spot| facts.cell(spot))
            .min_by_key(|&cell| distance(position.size(), cell, near));
        // Under the Fair rule a coin toss is fatal while anything is safe, and free once nothing is.
        let toss = coin_toss(&facts).filter(|_| position.size().rule() != Rule::Fair);
        let toss: Vec<Cell> = toss.into_iter().flatten().map(|spot| facts.cell(spot)).collect();
        if let Some(goal) = nearest {
            return Ok(Some(Self { toss, ..Self::prove(position, &facts, goal, wanted) }));
        }
        let Analysis { odds, best, .. } = Analysis::of(position)?;

        let reason = match odds {
            Odds { exact: false, .. } => Reason::Estimate,
            _ if toss.is_empty() => Reason::Guess,
            _ => Reason::CoinToss,
        };
        Ok(best.map(|cell| Self { guess: Some((cell, odds.at(cell))), toss, ..Self::plain(reason) }))
    }

    /// Why a cell is safe or a mine. `None` if it is open, or neither can be proved.
    pub fn about(position: &Position, cell: Cell) -> Result<Option<Self>, Contradiction> {
        let facts = all_facts(position)?;
        let is_settled = position.size().contains(cell)
            && matches!(facts.state(facts.spot(cell)), State::Safe | State::Mine);
        Ok(is_settled.then(|| Self::prove(position, &facts, cell, Wanted::FirstCell)))
    }

    /// Proves `goal`, which `facts` must have settled. Unless `wanted` is `FirstCell`, a simpler move near it may be
    /// proved instead.
    fn prove(position: &Position, facts: &Facts, goal: Cell, wanted: Wanted) -> Self {
        let size = position.size();
        let state = |cell| facts.state(facts.spot(cell));
        let is_known_mine =
            |&cell: &Cell| cell != goal && position.is_flagged(cell) && state(cell) == State::Mine;
        let is_hidden = |cell: &Cell| position.is_hidden(*cell) && !is_known_mine(cell);
        let mut numbers: Vec<Cell> = size
            .all_cells()
            .filter(|&cell| {
                position.number(cell).is_some() && size.neighbours(cell).any(|near| is_hidden(&near))
            })
            .collect();
        sim::sort_by_key(&mut numbers, |&cell| distance(size, cell, goal));
        numbers.truncate(MOST_CLUES);

        let mut cells = vec![goal];
        let mut places = BTreeMap::from([((goal.x, goal.y), 0)]);
        let mut place_of = |cell: Cell| {
            *places.entry((cell.x, cell.y)).or_insert_with(|| {
                cells.push(cell);
                cells.len() - 1
            })
        };
        let lie = i32::from(size.rule() == Rule::Liar);
        let clue = |&number: &Cell| Clue {
            cells: size.neighbours(number).filter(is_hidden).map(&mut place_of).collect(),
            need: i32::from(position.number(number).unwrap_or(0))
                - lie
                - size.neighbours(number).filter(is_known_mine).count() as i32,
            slack: 2 * lie,
        };
        let clues = numbers.iter().map(clue).collect();
        let goals = cells
            .iter()
            .map(|&cell| Some(state(cell) == State::Mine).filter(|_| state(cell) != State::Unknown))
            .collect();
        let total = (
            size.all_cells().filter(is_hidden).count(),
            size.mines() as i32 - size.all_cells().filter(is_known_mine).count() as i32,
        );
        let case = Case { clues, goals, total };

        let smallest = case.smallest_proof(wanted);
        let is_of_goal = smallest.is_none();
        let proof = match smallest {
            Some(proof) => proof,
            None => {
                let by_numbers =
                    (numbers.len() < MOST_CLUES).then(|| facts_without_total(position)).flatten();
                let needs_no_total =
                    by_numbers.as_ref().is_some_and(|known| known.state(known.spot(goal)) != State::Unknown);
                let easier = by_numbers.and_then(|known| Some(known.cell(*known.safe.first()?)));
                if let Some(easier) = easier.filter(|&easier| {
                    !needs_no_total && wanted != Wanted::FirstCell && state(easier) == State::Safe
                }) {
                    return Self::prove(position, facts, easier, wanted);
                }
                case.lean_proof(0, needs_no_total)
            }
        };
        let is_beside = |&at: &usize| {
            proof.uses_total || proof.clues.iter().any(|&clue| case.clues[clue].cells.contains(&at))
        };
        let shown = (0..cells.len())
            .filter(is_beside)
            .filter(|&at| (at == 0 && is_of_goal) || case.proves(&proof.clues, proof.uses_total, at));
        let (mines, mut safe): (_, Vec<Cell>) =
            shown.map(|at| cells[at]).partition(|&cell| state(cell) == State::Mine);
        // A hint whose goal is a mine lists no safe cells.
        safe.retain(|_| state(goal) == State::Safe);
        let numbers: Vec<Cell> = proof.clues.iter().map(|&clue| numbers[clue]).collect();
        let mut known_mines: Vec<Cell> =
            numbers.iter().flat_map(|&number| size.neighbours(number)).filter(is_known_mine).collect();
        sim::sort_by_key(&mut known_mines, |cell| (cell.y, cell.x));
        known_mines.dedup();
        let reason = match numbers.len() {
            _ if proof.uses_total => Reason::MinesLeft,
            1 => Reason::OneNumber,
            2 => Reason::Overlap,
            _ => Reason::Chain,
        };
        Self { numbers, known_mines, safe, mines, ..Self::plain(reason) }
    }
}
