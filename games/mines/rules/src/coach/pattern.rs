//! Names the kind of reasoning that each move of a game needed.

use serde::{Deserialize, Serialize};

use super::{Hint, Reason};
use crate::solver::{Facts, State};
use crate::{Cell, Position, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    OneNumber,
    OneOne,
    OneTwo,
    /// A 1-1 once the known mines are subtracted.
    ReducedOneOne,
    ReducedOneTwo,
    /// Any other two numbers.
    Overlap,
    Chain,
    MinesLeft,
    Guess,
}

impl Pattern {
    pub fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::ReducedOneOne => "reduced-one-one",
            Self::ReducedOneTwo => "reduced-one-two",
            Self::Overlap => "overlap",
            Self::Chain => "chain",
            Self::MinesLeft => "mines-left",
            Self::Guess => "guess",
        }
    }
}

/// A pattern as it stood in a game, with every mine that was known by then flagged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub position: Position,
    pub numbers: Vec<Cell>,
    /// What those numbers settle.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Sighting {
    /// Whether it has an answer, and all its cells are on its board.
    pub fn is_sound(&self) -> bool {
        let mut cells = self.numbers.iter().chain(&self.safe).chain(&self.mines);
        self.safe.len() + self.mines.len() > 0 && cells.all(|&cell| self.position.size().contains(cell))
    }
}

fn of_hint(hint: &Hint, position: &Position) -> Pattern {
    let shown = |number: Cell| usize::from(position.number(number).unwrap_or_default());
    let need = |number: Cell| {
        shown(number)
            - position.size().neighbours(number).filter(|near| hint.known_mines.contains(near)).count()
    };
    match (hint.reason, &hint.numbers[..]) {
        (Reason::MinesLeft, _) => Pattern::MinesLeft,
        (_, &[_]) => Pattern::OneNumber,
        (_, [_, _]) if position.size().rule() == Rule::Liar => Pattern::Overlap,
        (_, &[one, other]) => {
            match (need(one) * need(other), shown(one) + shown(other) > need(one) + need(other)) {
                (1, false) => Pattern::OneOne,
                (2, false) => Pattern::OneTwo,
                (1, true) => Pattern::ReducedOneOne,
                (2, true) => Pattern::ReducedOneTwo,
                _ => Pattern::Overlap,
            }
        }
        _ => Pattern::Chain,
    }
}

/// The pattern that settles a cell which `known` has not. What it settles is added to `known`, so that the moves which
/// follow from it are not taken for the same pattern again.
pub(super) fn behind(cell: Cell, mut position: Position, known: &mut Facts) -> (Pattern, Option<Sighting>) {
    for mine in position.size().all_cells().filter(|&cell| known.state(known.spot(cell)) == State::Mine) {
        position.flag(mine);
    }
    let Ok(Some(hint)) = Hint::about(&position, cell) else { return (Pattern::Guess, None) };
    for (cells, is_mine) in [(&hint.safe, false), (&hint.mines, true)] {
        for &settled in cells {
            if known.state(known.spot(settled)) == State::Unknown {
                known.decide(known.spot(settled), is_mine);
            }
        }
    }
    let pattern = of_hint(&hint, &position);
    let sighting = Sighting { position, numbers: hint.numbers, safe: hint.safe, mines: hint.mines };
    (pattern, (pattern != Pattern::OneNumber && sighting.is_sound()).then_some(sighting))
}
