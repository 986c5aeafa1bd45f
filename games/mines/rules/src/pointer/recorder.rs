//! Records a player's pointer so that, played by the rules of the Windows game, it makes the moves that were made.
//!
//! Our own controls differ: a click may chord, a drag cancels, and keys and fingers make moves with no mouse.

use super::{Act, Buttons, Stroke, Trail};
use crate::{Move, Shape};

pub struct Recorder {
    trail: Trail,
    shape: Shape,
    buttons: Buttons,
}

impl Recorder {
    /// Goes on from the end of `trail`.
    pub fn new(trail: Trail, shape: Shape) -> Self {
        let mut buttons = Buttons::default();
        for stroke in trail.strokes() {
            buttons.hold(stroke.act);
        }
        Self { trail, shape, buttons }
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    fn push(&mut self, stroke: Stroke) {
        self.buttons.hold(stroke.act);
        self.trail.push(stroke);
    }

    /// Records a stroke of the mouse, and the move that it tried if it tried one.
    pub fn note(&mut self, stroke: Stroke, tried: Option<Move>) {
        // The release was missed, as it is when the window loses the focus.
        if stroke.act == Act::LeftDown && self.buttons.left {
            self.let_go(stroke.at_ms);
        }
        let meaning = self.buttons.meaning(stroke.act, self.trail.cell_of(&stroke, self.shape));
        match (meaning, tried) {
            (_, None) if self.buttons.is_stray(stroke.act) => {}
            (Some(_), None) => self.push(Stroke { at: Stroke::NOWHERE, ..stroke }),
            _ if meaning == tried => self.push(stroke),
            (Some(Move::Open(cell)), Some(Move::Chord(chorded))) if cell == chorded => {
                self.trail.press_was_a_chord();
                self.buttons.hold(Act::LeftUp);
                self.push(Stroke { act: Act::MiddleUp, ..stroke });
            }
            (_, Some(action)) => self.click(action, stroke.at_ms),
            (None, None) => {}
        }
    }

    /// Records a move that was made with no mouse.
    pub fn click(&mut self, action: Move, at_ms: u64) {
        self.let_go(at_ms);
        self.trail.click(action, at_ms, self.shape);
    }

    /// Releases the held buttons where that does nothing.
    pub fn let_go(&mut self, at_ms: u64) {
        for act in [Act::LeftUp, Act::RightUp, Act::MiddleUp] {
            if !self.buttons.is_stray(act) {
                self.push(Stroke { at_ms, act, at: Stroke::NOWHERE });
            }
        }
    }
}
