//! Turns a recorded mouse into moves, and plays them.

use std::collections::BTreeSet;

use sim::Game;

use super::{Opened, Recording};
use crate::{Cell, Command, Face, Layout, Mines, Move, Setup};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Act {
    Nothing,
    LeftDown,
    /// The left button goes down with Shift held, which makes its release a chord.
    ShiftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// The second button of a chord.
    BothDown,
    /// A flag that was there before the start.
    EarlyFlag,
    ToggleMarks,
}

pub(super) struct Mouse {
    game: Mines,
    /// The side of a cell, in pixels.
    cell_size: i32,
    /// Whether the right button goes on from a flag to a question mark.
    has_marks: bool,
    /// Whether a left click on a number chords.
    pub left_chords: bool,
    marked: BTreeSet<(i32, i32)>,
    pub left: bool,
    pub right: bool,
    pub middle: bool,
    /// The kind of left press that is held, if releasing it would still make a move.
    armed: Option<Act>,
    /// When the first cell was opened, on the recording's clock.
    first_open_ms: i64,
}

impl Mouse {
    pub(super) fn new(layout: Layout, cell_size: u32, has_marks: bool) -> Self {
        Self {
            game: Mines::new(Setup::Fixed(layout)),
            cell_size: cell_size.clamp(1, 1 << 16) as i32,
            has_marks,
            left_chords: false,
            marked: BTreeSet::new(),
            left: false,
            right: false,
            middle: false,
            armed: None,
            first_open_ms: 0,
        }
    }

    /// A move that does nothing is dropped, as the recording program dropped it.
    pub(super) fn play(&mut self, action: Move, ms: i64) {
        if self.game.turns() == 0 {
            self.first_open_ms = ms;
        }
        let at_ms = ((ms - self.first_open_ms).max(0) as u64).max(self.game.time_ms());
        self.game.apply(&Command { at_ms, action }, &mut Vec::new()).ok();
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

    /// `at` is in pixels from the board's corner.
    pub(super) fn act(&mut self, act: Act, ms: i64, at: [i32; 2]) {
        let cell = Cell::from(at.map(|pixels| pixels.div_euclid(self.cell_size)));
        let action = match act {
            Act::LeftUp if self.right => Some(Move::Chord(cell)),
            Act::LeftUp if self.left_chords && matches!(self.game.face(cell), Some(Face::Open(_))) => {
                self.armed.map(|_| Move::Chord(cell))
            }
            Act::LeftUp => self
                .armed
                .map(|press| if press == Act::ShiftDown { Move::Chord(cell) } else { Move::Open(cell) }),
            Act::RightDown if !self.left => self.mark(cell),
            Act::RightUp if self.left => Some(Move::Chord(cell)),
            Act::MiddleUp => Some(Move::Chord(cell)),
            Act::EarlyFlag => Some(Move::Flag(cell)),
            _ => None,
        };
        if let Some(action) = action {
            self.play(action, ms);
        }
        match act {
            Act::LeftDown | Act::ShiftDown => {
                self.left = true;
                self.armed = Some(act);
            }
            Act::LeftUp => {
                self.left = false;
                self.armed = None;
            }
            Act::RightDown => self.right = true,
            Act::RightUp => {
                self.right = false;
                self.armed = None;
            }
            Act::BothDown => {
                self.left = true;
                self.right = true;
            }
            Act::MiddleDown | Act::MiddleUp => self.middle = act == Act::MiddleDown,
            Act::ToggleMarks => self.has_marks = !self.has_marks,
            Act::Nothing | Act::EarlyFlag => {}
        }
    }

    /// Ends the recording. A name that is not UTF-8 is in an unknown code page, so its invalid bytes become `?`.
    pub(super) fn finish(self, stated_ms: Option<u32>, player: &[u8]) -> Opened {
        let player = String::from_utf8_lossy(player);
        let is_odd = |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
        let player =
            player.trim().chars().take(LONGEST_NAME).map(|letter| if is_odd(letter) { '?' } else { letter });
        let time_ms = stated_ms.map_or(self.game.time_ms(), u64::from);
        Opened::Recording(Box::new(Recording { game: self.game, time_ms, player: player.collect() }))
    }
}

/// Decodes the mouse event codes 1 to 7, which RMV and EVF share.
pub(super) fn act_of(code: u32) -> Act {
    let buttons = [Act::LeftDown, Act::LeftUp, Act::RightDown, Act::RightUp, Act::MiddleDown, Act::MiddleUp];
    code.checked_sub(2).and_then(|at| buttons.get(at as usize).copied()).unwrap_or(Act::Nothing)
}
