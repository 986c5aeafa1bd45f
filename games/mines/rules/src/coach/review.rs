//! Grades each move of a game by what could be known when it was made.

use serde::{Deserialize, Serialize};
use sim::Game;

use super::Exercise;
use crate::solver::{Counter, Facts, State, Tally};
use crate::{Cell, Face, Figures, Mines, Move, Position, Status};

/// For one count. A game may need hundreds.
const BUDGET: usize = 1_000_000;
const MOST_DRILLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    First,
    /// A flag on a mine that could be proved, or a flag taken away.
    Flag,
    UnprovedFlag,
    ProvedSafe,
    /// The position was too hard to count.
    Unknown,
    ForcedGuess,
    /// Another cell could be proved safe.
    NeedlessGuess,
    ProvableMine,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::NeedlessGuess
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub grade: Grade,
    /// Of a guess: the chance of a mine, in the riskiest cell if it opened several, and the least on the board.
    pub risk: Option<(f64, f64)>,
    /// Of a mistake: the nearest cell that could be proved safe.
    pub instead: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each of the game's moves.
    pub moves: Vec<Graded>,
    pub bv3: u32,
    /// The part of it that the game cleared.
    pub bv3_done: u32,
    /// The positions of the last few mistakes.
    pub drills: Vec<Exercise>,
}

struct Examiner {
    game: Mines,
    facts: Facts,
    counter: Counter,
    /// The count of the present position once it has been needed, which is `None` if it was too hard.
    tally: Option<Option<Tally>>,
}

impl Examiner {
    fn state(&self, cell: Cell) -> State {
        self.facts.state(self.facts.spot(cell))
    }

    /// Deduces, by the cheapest means first, until `cells` are settled or nothing more can be.
    fn settle(&mut self, cells: &[Cell]) {
        let is_settled = |examiner: &Self| cells.iter().all(|&cell| examiner.state(cell) != State::Unknown);
        while self.facts.propagate().is_ok() && !is_settled(self) && self.facts.compare_pairs() {}
        if !is_settled(self) {
            self.count();
        }
    }

    fn count(&mut self) {
        if self.tally.is_none() && self.facts.propagate().is_ok() {
            let tally = self.counter.count(&mut self.facts, BUDGET).ok();
            tally.iter().for_each(|tally| self.facts.adopt(tally));
            self.tally = Some(tally);
        }
    }

    fn grade(&mut self, action: Move) -> Graded {
        let (plain, cell) = (|grade| Graded { grade, risk: None, instead: None }, action.cell());
        let targets: Vec<Cell> = match action {
            Move::Open(_) if self.game.turns() == 0 => return plain(Grade::First),
            Move::Flag(_) if self.game.face(cell) == Some(Face::Flag) => return plain(Grade::Flag),
            Move::Open(_) | Move::Flag(_) => vec![cell],
            Move::Chord(_) => self.game.neighbours_showing(cell, Face::Hidden).collect(),
        };
        self.settle(&targets);
        if matches!(action, Move::Flag(_)) {
            return plain(if self.state(cell) == State::Mine { Grade::Flag } else { Grade::UnprovedFlag });
        } else if targets.iter().all(|&target| self.state(target) == State::Safe) {
            return plain(Grade::ProvedSafe);
        }
        self.count();
        let states = &self.facts;
        let safe = states
            .safe
            .iter()
            .filter(|&&spot| states.state(spot) == State::Safe)
            .map(|&spot| states.cell(spot));
        let instead = safe.min_by_key(|safe| safe.x.abs_diff(cell.x) + safe.y.abs_diff(cell.y));
        if targets.iter().any(|&target| self.state(target) == State::Mine) {
            return Graded { grade: Grade::ProvableMine, risk: None, instead };
        }
        let Some(Some(tally)) = &self.tally else { return plain(Grade::Unknown) };
        let chance = |&cell: &Cell| {
            tally
                .chances
                .iter()
                .find(|&&(spot, _)| spot == states.spot(cell))
                .map_or(tally.elsewhere, |known| known.1)
        };
        let risk = targets
            .iter()
            .filter(|&&target| self.state(target) == State::Unknown)
            .map(chance)
            .fold(0.0, f64::max);
        let all =
            tally.chances.iter().map(|known| known.1).chain((tally.untouched > 0).then_some(tally.elsewhere));
        let grade = if instead.is_some() { Grade::NeedlessGuess } else { Grade::ForcedGuess };
        Graded { grade, risk: Some((risk, all.fold(risk, f64::min))), instead }
    }

    /// Shows the solver what the last move opened.
    fn look(&mut self) {
        for run in self.game.changed() {
            let first = Cell::new(run.x.into(), run.y.into());
            for (x, face) in (first.x..).zip(self.game.faces_from(first).take(run.length.into())) {
                if let Face::Open(number) = face {
                    self.facts.open(self.facts.spot(Cell::new(x, first.y)), number);
                    self.tally = None;
                }
            }
        }
    }
}

impl Review {
    /// Whether the fatal move was made while another could be proved safe, or was provably fatal. `None` if the game
    /// was not lost, or its last position is too hard to count.
    pub fn loss_was_avoidable(&self, played: &Mines) -> Option<bool> {
        let last = self
            .moves
            .last()
            .filter(|last| played.status() == Status::Lost && last.grade != Grade::Unknown)?;
        Some(last.grade.is_mistake())
    }

    /// The 3BV that was cleared in a second.
    pub fn speed(&self, time_ms: u64) -> Option<f64> {
        (time_ms > 0).then(|| f64::from(self.bv3_done) * 1000.0 / time_ms as f64)
    }

    /// The 3BV that was cleared for each move, flags included.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.bv3_done) / self.moves.len().max(1) as f64
    }

    /// `None` if the mines were never laid, or it `is_cancelled`.
    pub fn of(played: &Mines, is_cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let (layout, size) = (played.layout()?, played.size());
        let mut examiner = Examiner {
            game: played.rewound(0),
            facts: Facts::new(size),
            counter: Counter::default(),
            tally: None,
        };
        let (mut moves, mut drills) = (Vec::new(), Vec::new());
        for command in played.moves() {
            let graded = examiner.grade(command.action);
            if graded.instead.is_some() && size.cells() <= Exercise::MOST_CELLS {
                drills.drain(..drills.len().saturating_sub(MOST_DRILLS - 1));
                drills.push(Exercise::drill(&Position::of(&examiner.game), |cell| examiner.state(cell)));
            }
            moves.push(graded);
            examiner.game.apply(command, &mut Vec::new()).ok().filter(|()| !is_cancelled())?;
            if examiner.game.status() == Status::Playing {
                examiner.look();
            }
        }
        let bv3_done = Figures::of_part(layout, |cell| matches!(played.face(cell), Some(Face::Open(_)))).bv3;
        Some(Self { moves, bv3: Figures::of(layout).bv3, bv3_done, drills })
    }
}
