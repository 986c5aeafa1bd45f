//! The figures by which ranked players measure a game, by the definitions of Arbiter and Metasweeper.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Clicks, Figures, Mines, Move, Size, Status, short_way};

/// What the other figures are worked out from, with the game's time and size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    pub bv3: u32,
    /// The part of the 3BV that was cleared.
    pub bv3_done: u32,
    pub openings: u32,
    pub islands: u32,
    /// `None` on a very large board.
    pub zini: Option<u32>,
    #[serde(flatten)]
    pub clicks: Clicks,
    /// Clicks that opened a safe cell, chords that opened anything, and the first flag on each mine.
    pub effective: u32,
    pub flagging: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Bv3,
    Speed,
    /// The time that the whole board would have taken, in seconds.
    Estimate,
    Left,
    Right,
    Double,
    Path,
    Ioe,
    Correctness,
    Throughput,
    Rqp,
    Stnb,
    Zini,
    Openings,
    Islands,
}

impl Figure {
    pub const ALL: [Self; 15] = [
        Self::Bv3,
        Self::Speed,
        Self::Estimate,
        Self::Left,
        Self::Right,
        Self::Double,
        Self::Path,
        Self::Ioe,
        Self::Correctness,
        Self::Throughput,
        Self::Rqp,
        Self::Stnb,
        Self::Zini,
        Self::Openings,
        Self::Islands,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bv3 => "bv3",
            Self::Speed => "speed",
            Self::Estimate => "estimate",
            Self::Left => "left",
            Self::Right => "right",
            Self::Double => "double",
            Self::Path => "path",
            Self::Ioe => "ioe",
            Self::Correctness => "correctness",
            Self::Throughput => "throughput",
            Self::Rqp => "rqp",
            Self::Stnb => "stnb",
            Self::Zini => "zini",
            Self::Openings => "openings",
            Self::Islands => "islands",
        }
    }
}

fn mines_flagged(game: &Mines) -> usize {
    let is_right = |action: &Move| matches!(action, Move::Flag(cell) if game.layout().is_some_and(|layout| layout.is_mine(*cell)));
    let flags = game.moves().iter().map(|command| command.action).filter(is_right);
    let mut cells = BTreeSet::new();
    cells.extend(flags.map(|action| (action.cell().x, action.cell().y)));
    cells.len()
}

/// Whether any mine was flagged.
pub(crate) fn is_flagging(game: &Mines) -> bool {
    mines_flagged(game) > 0
}

/// STNB puts the three ranked sizes on one scale, and has no constant for any other.
fn stnb_constant(size: Size) -> Option<f64> {
    match (size.width().min(size.height()), size.width().max(size.height()), size.mines()) {
        _ if size.variant() != crate::Variant::USUAL => None,
        (8, 8, 10) => Some(36.0),
        (16, 16, 40) => Some(162.0),
        (16, 30, 99) => Some(435.0),
        _ => None,
    }
}

impl Performance {
    /// `None` if the game's mines were never laid.
    pub fn of(game: &Mines, clicks: Clicks) -> Option<Self> {
        let layout = game.layout()?;
        let Figures { bv3, openings, islands } = Figures::of(layout);
        let zini = short_way(layout).map(|way| way.moves().len() as u32);
        let unplayed =
            Self { bv3, bv3_done: 0, openings, islands, zini, clicks, effective: 0, flagging: false };
        Some(unplayed.at(game).with_clicks(clicks))
    }

    /// The figures of another position on the same board, with the same clicks.
    pub fn at(self, game: &Mines) -> Self {
        let last = game.moves().last().map(|command| command.action);
        let stepped_on_a_mine = game.status() == Status::Lost && matches!(last, Some(Move::Open(_)));
        let flags = mines_flagged(game) as u32;
        let effective = game.turns() - u32::from(stepped_on_a_mine) + flags;
        Self { bv3_done: Figures::cleared(game), effective, flagging: flags > 0, ..self }
    }

    /// The path is rounded to a tenth of a pixel.
    pub fn with_clicks(self, clicks: Clicks) -> Self {
        Self {
            clicks: Clicks { path: clicks.path.map(|path| (path * 10.0).round() / 10.0), ..clicks },
            ..self
        }
    }

    /// `None` where a figure has no meaning, such as a speed after no time.
    pub fn figure(&self, figure: Figure, size: Size, time_ms: u64) -> Option<f64> {
        let seconds = time_ms as f64 / 1000.0;
        let done = f64::from(self.bv3_done);
        let clicks = f64::from(self.clicks.all());
        let share_done = done / f64::from(self.bv3);
        let value = match figure {
            Figure::Bv3 => self.bv3.into(),
            Figure::Speed => done / seconds,
            Figure::Estimate => seconds / share_done,
            Figure::Left => self.clicks.left.into(),
            Figure::Right => self.clicks.right.into(),
            Figure::Double => self.clicks.double.into(),
            Figure::Path => self.clicks.path?,
            Figure::Ioe => done / clicks,
            Figure::Correctness => f64::from(self.effective) / clicks,
            Figure::Throughput => done / f64::from(self.effective),
            Figure::Rqp => seconds * seconds / done,
            Figure::Stnb => stnb_constant(size)? * done / libm::pow(seconds, 1.7) * share_done.sqrt(),
            Figure::Zini => self.zini?.into(),
            Figure::Openings => self.openings.into(),
            Figure::Islands => self.islands.into(),
        };
        value.is_finite().then_some(value)
    }
}
