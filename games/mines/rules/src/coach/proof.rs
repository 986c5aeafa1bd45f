//! The fewest numbers from which a move follows.

use std::collections::BTreeSet;

/// Sets of numbers are tried, smallest first, until this many have been made. After that, the caller starts from all
/// the numbers and drops each one that the proof holds without.
const MOST_SETS: usize = 20_000;
/// The steps that checking one proof may take. A proof that is not confirmed within them counts as failed.
const STEPS: u32 = 20_000;

/// A number on the board: its hidden neighbours, and how many mines are among them.
pub(super) struct Clue {
    pub cells: Vec<usize>,
    pub need: i32,
    /// A liar's number may also mean this many more.
    pub slack: i32,
}

pub(super) struct Case {
    pub clues: Vec<Clue>,
    /// For each cell: whether it is a mine, or `None` if the cell is not to be proved.
    pub goals: Vec<Option<bool>>,
    /// The numbers of hidden cells and of mines among them, on the whole board.
    pub total: (usize, i32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    /// In order of preference: a safe cell proved by one or two numbers, a mine by one, a safe cell by more.
    AnyMove,
    SafeCell,
    /// Only the cell with index 0.
    FirstCell,
}

pub(super) struct Proof {
    pub clues: Vec<usize>,
    pub uses_total: bool,
}

struct Trial<'a> {
    case: &'a Case,
    clues: &'a [usize],
    cells: Vec<usize>,
    values: Vec<Option<bool>>,
    uses_total: bool,
    steps: u32,
}

impl Trial<'_> {
    /// Whether the remaining cells can be filled in to meet the clues. Also true if the steps run out.
    fn fits(&mut self) -> bool {
        let tally = |cells: &[usize]| {
            let values = || cells.iter().map(|&cell| self.values[cell]);
            (
                values().filter(|&value| value == Some(true)).count() as i32,
                values().filter(Option::is_none).count() as i32,
            )
        };
        let mut tightest = None;
        for clue in self.clues.iter().map(|&clue| &self.case.clues[clue]) {
            let (mines, open) = tally(&clue.cells);
            let meanings = [clue.need, clue.need + clue.slack].into_iter();
            let Some(freedom) = meanings
                .map(|need| (need - mines).min(mines + open - need))
                .filter(|&freedom| freedom >= 0)
                .max()
            else {
                return false;
            };
            let slack = freedom * 16 + open - (clue.cells.len() as i32 - open);
            let next = clue.cells.iter().find(|&&cell| self.values[cell].is_none());
            tightest = tightest.into_iter().chain(next.map(|&cell| (slack, cell))).min();
        }
        if self.uses_total {
            let (mines, open) = tally(&self.cells);
            let (all, wanted) = self.case.total;
            if !(mines..=mines + open + (all - self.cells.len()) as i32).contains(&wanted) {
                return false;
            }
        }
        self.steps += 1;
        let Some((_, cell)) = tightest.filter(|_| self.steps < STEPS) else { return true };
        let fits = [false, true].into_iter().any(|value| {
            self.values[cell] = Some(value);
            self.fits()
        });
        self.values[cell] = None;
        fits
    }
}

impl Case {
    fn cells_of(&self, clues: &[usize]) -> BTreeSet<usize> {
        clues.iter().flat_map(|&clue| self.clues[clue].cells.iter().copied()).collect()
    }

    /// Whether the opposite of a goal would break these clues.
    pub(super) fn proves(&self, clues: &[usize], uses_total: bool, goal: usize) -> bool {
        let cells = self.cells_of(clues).into_iter().filter(|&cell| cell != goal).chain([goal]).collect();
        let mut values = vec![None; self.goals.len()];
        values[goal] = self.goals[goal].map(|is_mine| !is_mine);
        values[goal].is_some() && !Trial { case: self, clues, cells, values, uses_total, steps: 0 }.fits()
    }

    fn proves_one(&self, clues: &[usize], is_mine: bool) -> bool {
        self.cells_of(clues)
            .into_iter()
            .any(|cell| self.goals[cell] == Some(is_mine) && self.proves(clues, false, cell))
    }

    pub(super) fn smallest_proof(&self, wanted: Wanted) -> Option<Proof> {
        let touches = |one: &Clue, other: &Clue| one.cells.iter().any(|cell| other.cells.contains(cell));
        let links: Vec<Vec<usize>> = self
            .clues
            .iter()
            .map(|one| (0..self.clues.len()).filter(|&other| touches(one, &self.clues[other])).collect())
            .collect();
        let has_goal = |&clue: &usize| {
            self.clues[clue]
                .cells
                .iter()
                .any(|&cell| self.goals[cell].is_some() && (cell == 0 || wanted != Wanted::FirstCell))
        };
        let singles: BTreeSet<Vec<usize>> =
            (0..self.clues.len()).filter(has_goal).map(|clue| vec![clue]).collect();
        let mut sets = singles.clone();
        let mut tried = 0;
        while let Some(size) = sets.first().map(Vec::len).filter(|_| tried < MOST_SETS) {
            let mine = || singles.iter().filter(|_| size == 2).find(|set| self.proves_one(set, true));
            let safe = || sets.iter().find(|set| self.proves_one(set, false));
            let found = match wanted {
                Wanted::AnyMove => safe().or_else(mine),
                Wanted::SafeCell => safe(),
                Wanted::FirstCell => sets.iter().find(|set| self.proves(set, false, 0)),
            };
            if let Some(clues) = found {
                return Some(Proof { clues: clues.clone(), uses_total: false });
            }
            let grown = sets.iter().flat_map(|set| {
                let added = set.iter().flat_map(|&clue| &links[clue]).filter(|clue| !set.contains(clue));
                added.map(|&clue| {
                    set.iter().copied().chain([clue]).collect::<BTreeSet<_>>().into_iter().collect()
                })
            });
            sets = grown.collect();
            tried += sets.len();
        }
        None
    }

    /// A proof of one goal from which no number can be left out. The clues must be in order of nearness to it.
    /// `needs_no_total` says that they are known to prove it, even if the steps run out here.
    pub(super) fn lean_proof(&self, goal: usize, needs_no_total: bool) -> Proof {
        let mut clues: Vec<usize> = (0..self.clues.len()).collect();
        let uses_total = !needs_no_total && !self.proves(&clues, false, goal);
        for left_out in (0..self.clues.len()).rev() {
            let fewer: Vec<usize> = clues.iter().copied().filter(|&clue| clue != left_out).collect();
            if self.proves(&fewer, uses_total, goal) {
                clues = fewer;
            }
        }
        Proof { clues, uses_total }
    }
}
