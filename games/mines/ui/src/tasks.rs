//! Slow work that runs in the background, so that it does not hold up a frame.

use arcade_ui::job::{IsCancelled, Task, Work};
use mines_rules::{
    Cell, Contradiction, Figures, Hint, Logic, Odds, Pace, Performance, Position, Reason, Replay, Review,
};
use serde::{Deserialize, Serialize};

pub const WORK: [Work; 5] = [
    Work::of::<LayMines>(),
    Work::of::<FindHint>(),
    Work::of::<FindOdds>(),
    Work::of::<ReviewGame>(),
    Work::of::<Survey>(),
];

/// Lays the mines for a game whose first click is at the given cell, with a 3BV in a range if one is given. Answers with
/// a replay that holds them.
#[derive(Serialize, Deserialize)]
pub(crate) struct LayMines(pub Replay, pub Cell, pub Option<[u32; 2]>);

impl Task for LayMines {
    const NAME: &'static str = "mines-lay";
    type Answer = Option<Replay>;

    fn run(self, is_cancelled: IsCancelled<'_>) -> Self::Answer {
        let mut game = self.0.play().ok()?;
        game.lay(match self.2 {
            Some(bv3) => game.setup().layout_within(self.1, bv3, is_cancelled)?,
            None => game.setup().layout_for(self.1, is_cancelled)?,
        });
        Some(Replay::of(&game))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum FindHint {
    /// The simplest move near a cell.
    Near(Position, Cell),
    /// The simplest move that opens a safe cell, near the given cell.
    ToOpen(Position, Cell),
    /// The proof of one cell.
    About(Position, Cell),
    /// The shortest of the proofs of a few cells.
    Easiest(Position, Vec<Cell>),
}

impl Task for FindHint {
    const NAME: &'static str = "mines-advise";
    type Answer = Result<Option<Hint>, Contradiction>;

    fn run(self, _: IsCancelled<'_>) -> Self::Answer {
        match self {
            Self::Near(position, cell) => Hint::of(&position, cell),
            Self::ToOpen(position, cell) => Hint::to_open(&position, cell),
            Self::About(position, cell) => Hint::about(&position, cell),
            Self::Easiest(position, cells) => {
                let hints: Result<Vec<_>, _> =
                    cells.into_iter().map(|cell| Hint::about(&position, cell)).collect();
                Ok(hints?
                    .into_iter()
                    .flatten()
                    .min_by_key(|hint| (hint.reason == Reason::MinesLeft, hint.numbers.len())))
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindOdds(pub Position);

impl Task for FindOdds {
    const NAME: &'static str = "mines-weigh";
    type Answer = Result<Odds, Contradiction>;

    fn run(self, _: IsCancelled<'_>) -> Self::Answer {
        Odds::of(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewGame(pub Replay);

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    pub review: Review,
    pub pace: Option<Pace>,
    /// With no clicks counted.
    pub performance: Performance,
}

impl Task for ReviewGame {
    const NAME: &'static str = "mines-examine";
    type Answer = Option<Findings>;

    fn run(self, is_cancelled: IsCancelled<'_>) -> Self::Answer {
        let game = self.0.play().ok()?;
        Some(Findings {
            review: Review::of(&game, is_cancelled)?,
            pace: Pace::of(&game, is_cancelled),
            performance: Performance::of(&game, Default::default())?,
        })
    }
}

/// A board's figures, and how far logic gets from its start and its given cells.
#[derive(Serialize, Deserialize)]
pub(crate) struct Survey(pub Replay, pub Option<Cell>);

impl Task for Survey {
    const NAME: &'static str = "mines-survey";
    type Answer = Option<(Figures, Logic)>;

    fn run(self, _: IsCancelled<'_>) -> Self::Answer {
        let game = self.0.play().ok()?;
        let layout = game.layout()?;
        Some((Figures::of(layout), Logic::of(layout, self.1)))
    }
}
