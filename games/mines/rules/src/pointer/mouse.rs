//! Plays a pointer's strokes by the rules of the Windows game, and counts its clicks as ranked players do.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sim::Game;

use super::{Act, Buttons, STANDARD_CELL, Stroke, Trail};
use crate::{Cell, Command, Face, Mines, Move, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords, whether they opened anything or not.
    pub double: u32,
    /// How far the pointer went on the board, in pixels of which a cell has sixteen. `None` if that was not recorded.
    pub path: Option<f64>,
}

impl Clicks {
    pub fn all(&self) -> u32 {
        self.left + self.right + self.double
    }
}

pub struct Mouse {
    game: Mines,
    has_marks: bool,
    marked: BTreeSet<(i32, i32)>,
    pub(crate) buttons: Buttons,
    /// The right button is down and has flagged nothing, so it is no click of its own if a chord follows.
    is_right_idle: bool,
    clicks: Clicks,
    /// The pointer's last place on the board since the game began.
    last_seen: Option<[i32; 2]>,
}

impl Mouse {
    /// A mouse at the start of `trail`, on the board of `game`.
    pub fn new(game: &Mines, trail: &Trail) -> Self {
        Self {
            game: game.rewound(0),
            has_marks: trail.has_marks,
            marked: BTreeSet::new(),
            buttons: Buttons::default(),
            is_right_idle: false,
            clicks: Clicks::default(),
            last_seen: None,
        }
    }

    pub fn game(&self) -> &Mines {
        &self.game
    }

    pub fn clicks(&self) -> Clicks {
        Clicks { path: self.clicks.path.or(Some(0.0)), ..self.clicks }
    }

    /// `None` if the held buttons press no cell in, and otherwise whether they press a chord's.
    pub fn pressing(&self) -> Option<bool> {
        let Buttons { left, right, middle, is_armed } = self.buttons;
        let is_chord = middle || (left && right);
        (is_chord || is_armed).then_some(is_chord)
    }

    /// Whether the board is as it was before anything was done.
    pub(crate) fn is_untouched(&self) -> bool {
        self.game.turns() == 0 && self.game.mines_left() == i64::from(self.game.size().mines())
    }

    /// Takes the next of the strokes of `trail`.
    pub fn follow(&mut self, trail: &Trail, stroke: &Stroke) {
        if self.game.status() != Status::Playing {
            return;
        } else if self.is_untouched() {
            self.clicks = Clicks::default();
        }
        let cell = trail.cell_of(stroke, self.game.size().shape());
        if let Some(action) = self.click(stroke.act, cell) {
            // A move that does nothing is dropped, as the recording program dropped it.
            self.game.apply(&Command { at_ms: stroke.at_ms, action }, &mut Vec::new()).ok();
        }
        self.buttons.hold(stroke.act);
        self.has_marks ^= stroke.act == Act::ToggleMarks;
        self.is_right_idle &= self.buttons.right;
        if self.game.turns() > 0 && self.game.size().contains(cell) {
            let last = self.last_seen.replace(stroke.at).unwrap_or(stroke.at);
            let [across, down] = [0, 1].map(|axis| f64::from(stroke.at[axis] - last[axis]));
            let length = (across * across + down * down).sqrt() * f64::from(STANDARD_CELL)
                / f64::from(trail.cell_size);
            *self.clicks.path.get_or_insert(0.0) += length;
        }
    }

    /// Counts the click that an act completes, and returns its move.
    fn click(&mut self, act: Act, cell: Cell) -> Option<Move> {
        let action = self.buttons.meaning(act, cell)?;
        match action {
            Move::Open(_) => self.clicks.left += 1,
            Move::Flag(_) => {
                self.clicks.right += 1;
                self.is_right_idle = !matches!(self.game.face(cell), Some(Face::Hidden | Face::Flag));
                return self.mark(cell);
            }
            Move::Chord(_) if act == Act::MiddleUp => {
                self.clicks.double += u32::from(self.game.size().contains(cell))
            }
            Move::Chord(_) if self.buttons.is_stray(act) => {}
            Move::Chord(_) => {
                self.clicks.right =
                    self.clicks.right.saturating_sub(std::mem::take(&mut self.is_right_idle).into());
                self.clicks.double += u32::from(self.game.size().contains(cell));
            }
        }
        Some(action)
    }

    /// The move that a right click makes, or `None` if it only removes a question mark.
    fn mark(&mut self, cell: Cell) -> Option<Move> {
        if self.marked.remove(&(cell.x, cell.y)) {
            return None;
        } else if self.has_marks && self.game.face(cell) == Some(Face::Flag) {
            self.marked.insert((cell.x, cell.y));
        }
        Some(Move::Flag(cell))
    }
}
