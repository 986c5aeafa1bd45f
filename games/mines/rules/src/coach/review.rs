//! Grades each move of a game by what could be known when it was made.

use serde::{Deserialize, Serialize};
use sim::Game;

use super::Exercise;
use super::examiner::Examiner;
use crate::{Cell, Figures, Mines, Position, Status};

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
    /// For a guess: its chance of a mine (the highest, if it opened several cells), and the lowest on the board.
    pub risk: Option<(f64, f64)>,
    /// For a mistake: the nearest cell that could be proved safe.
    pub instead: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// A grade for each of the game's moves.
    pub moves: Vec<Graded>,
    pub bv3: u32,
    /// The part of the 3BV that the player cleared.
    pub bv3_done: u32,
    /// The positions of the last few mistakes.
    pub drills: Vec<Exercise>,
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

    /// The 3BV cleared per second.
    pub fn speed(&self, time_ms: u64) -> Option<f64> {
        (time_ms > 0).then(|| f64::from(self.bv3_done) * 1000.0 / time_ms as f64)
    }

    /// The 3BV cleared per move, counting flags as moves.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.bv3_done) / self.moves.len().max(1) as f64
    }

    /// Reviews a game. `None` if its mines were never laid, or `is_cancelled` returns true.
    pub fn of(played: &Mines, is_cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let layout = played.layout()?;
        let size = played.size();
        let mut examiner = Examiner::new(played.rewound(0));
        let mut moves = Vec::new();
        let mut drills = Vec::new();
        for command in played.moves() {
            let graded = examiner.grade(command.action, moves.len() + 1 == played.moves().len());
            if graded.grade.is_mistake() && size.cells() <= Exercise::MOST_CELLS {
                drills.drain(..drills.len().saturating_sub(MOST_DRILLS - 1));
                drills.push(Exercise::drill(&Position::of(&examiner.game), |cell| examiner.state(cell)));
            }
            moves.push(graded);
            examiner.game.apply(command, &mut Vec::new()).ok().filter(|()| !is_cancelled())?;
            if examiner.game.status() == Status::Playing {
                examiner.look();
            }
        }
        let bv3_done = Figures::cleared(played);
        Some(Self { moves, bv3: Figures::of(layout).bv3, bv3_done, drills })
    }
}
