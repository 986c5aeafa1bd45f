//! What a press or a release does in the Windows game, which depends on the buttons that are held.

use super::Act;
use crate::{Cell, Move};

#[derive(Clone, Copy, Default)]
pub(crate) struct Buttons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
    /// Whether letting the left button go would open a cell.
    pub is_armed: bool,
}

impl Buttons {
    /// The move that `act` would try on `cell`.
    pub(crate) fn meaning(self, act: Act, cell: Cell) -> Option<Move> {
        match act {
            Act::LeftUp if self.right => Some(Move::Chord(cell)),
            Act::RightUp if self.left => Some(Move::Chord(cell)),
            Act::MiddleUp => Some(Move::Chord(cell)),
            Act::LeftUp if self.is_armed => Some(Move::Open(cell)),
            Act::RightDown if !self.left => Some(Move::Flag(cell)),
            _ => None,
        }
    }

    /// Whether `act` is the release of a button that is not down.
    pub(super) fn is_stray(self, act: Act) -> bool {
        match act {
            Act::LeftUp => !self.left,
            Act::RightUp => !self.right,
            Act::MiddleUp => !self.middle,
            _ => false,
        }
    }

    pub(crate) fn hold(&mut self, act: Act) {
        match act {
            Act::LeftDown | Act::LeftUp => {
                self.left = act == Act::LeftDown;
                self.is_armed = self.left;
            }
            Act::RightDown => self.right = true,
            Act::RightUp => {
                self.right = false;
                self.is_armed = false;
            }
            Act::MiddleDown | Act::MiddleUp => self.middle = act == Act::MiddleDown,
            Act::Move | Act::ToggleMarks => {}
        }
    }
}
