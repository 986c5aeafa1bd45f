//! The pointer of a recorded game: where it went, and what its buttons did.

mod buttons;
mod mouse;
mod recorder;

use serde::{Deserialize, Serialize};

use crate::{Cell, Mines, Move, Shape};
use buttons::Buttons;
pub use mouse::{Clicks, Mouse};
pub use recorder::Recorder;

/// Past this many strokes only presses and releases are kept, so that saving after a move stays quick.
const MOST_STROKES: usize = 100_000;
/// The side of a cell in the Windows game, in pixels. Paths are measured in these.
pub(crate) const STANDARD_CELL: u32 = 16;

/// The numbers of the first seven are those that EVF and RMV use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// Question marks are switched on or off.
    ToggleMarks,
}

impl Act {
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        use Act::*;
        let all = [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, ToggleMarks];
        all.into_iter().find(|&act| act as u32 == number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// On the game's clock, so all that comes before the first opened cell is at zero.
    pub at_ms: u64,
    pub act: Act,
    /// In pixels from the board's corner.
    pub at: [i32; 2],
}

impl Stroke {
    /// A place off the board, for a click that did nothing although the pointer was on the board.
    pub const NOWHERE: [i32; 2] = [-1, -1];
}

/// Strokes as the Windows game would take them, whatever made them: a chord by one click is a middle click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Trail {
    /// In pixels.
    cell_size: i32,
    /// Whether the right button goes on from a flag to a question mark.
    has_marks: bool,
    strokes: Vec<Stroke>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    cell_size: u32,
    marks: bool,
    /// The act's number, and the changes in time, x and y since the stroke before.
    strokes: Vec<(u32, u64, i32, i32)>,
}

impl From<Trail> for Written {
    fn from(trail: Trail) -> Self {
        let mut last = Stroke { at_ms: 0, act: Act::Move, at: [0, 0] };
        let change = |stroke: Stroke| {
            let before = std::mem::replace(&mut last, stroke);
            let [across, down] = [0, 1].map(|axis| stroke.at[axis].wrapping_sub(before.at[axis]));
            (stroke.act as u32, stroke.at_ms - before.at_ms, across, down)
        };
        let strokes = trail.strokes.into_iter().map(change).collect();
        Self { cell_size: trail.cell_size as u32, marks: trail.has_marks, strokes }
    }
}

impl TryFrom<Written> for Trail {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let mut trail = Self::new(written.cell_size, written.marks);
        let mut last = Stroke { at_ms: 0, act: Act::Move, at: [0, 0] };
        for (number, ms, across, down) in written.strokes {
            last = Stroke {
                at_ms: last.at_ms.saturating_add(ms),
                act: Act::numbered(number).ok_or_else(|| format!("there is no stroke of kind {number}"))?,
                at: [last.at[0].wrapping_add(across), last.at[1].wrapping_add(down)],
            };
            trail.push(last);
        }
        Ok(trail)
    }
}

impl Trail {
    pub fn new(cell_size: u32, has_marks: bool) -> Self {
        Self { cell_size: cell_size.clamp(1, 1 << 16) as i32, has_marks, strokes: Vec::new() }
    }

    /// One click in the middle of a cell for each of a game's moves.
    pub fn of_moves(game: &Mines, cell_size: u32) -> Self {
        let mut trail = Self::new(cell_size, false);
        for command in game.moves() {
            trail.click(command.action, command.at_ms, game.size().shape());
        }
        trail
    }

    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    pub fn cell_size(&self) -> i32 {
        self.cell_size
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.has_marks
    }

    /// Where a stroke is, in cells.
    pub fn place_of(&self, stroke: &Stroke) -> [f32; 2] {
        stroke.at.map(|pixels| pixels as f32 / self.cell_size as f32)
    }

    pub fn cell_of(&self, stroke: &Stroke, shape: Shape) -> Cell {
        if shape.has_square_cells() || stroke.at == Stroke::NOWHERE {
            Cell::from(stroke.at.map(|pixels| pixels.div_euclid(self.cell_size)))
        } else {
            shape.cell_at(self.place_of(stroke))
        }
    }

    /// A stroke that is earlier than the last is put at the same time.
    pub(crate) fn push(&mut self, stroke: Stroke) {
        let last = self.strokes.last();
        let is_idle = self.strokes.len() >= MOST_STROKES || last.is_some_and(|last| last.at == stroke.at);
        if stroke.act != Act::Move || !is_idle {
            let at_ms = stroke.at_ms.max(last.map_or(0, |last| last.at_ms));
            self.strokes.push(Stroke { at_ms, ..stroke });
        }
    }

    /// Adds the click that makes a move, for one that was made with no mouse.
    fn click(&mut self, action: Move, at_ms: u64, shape: Shape) {
        let acts = match action {
            Move::Open(_) => [Act::LeftDown, Act::LeftUp],
            Move::Flag(_) => [Act::RightDown, Act::RightUp],
            Move::Chord(_) => [Act::MiddleDown, Act::MiddleUp],
        };
        let at =
            shape.centre(action.cell()).map(|place| (f64::from(place) * f64::from(self.cell_size)) as i32);
        for act in acts {
            self.push(Stroke { at_ms, act, at });
        }
    }

    /// Turns the left button's last press into the middle button's, because its release is going to chord.
    pub(crate) fn press_was_a_chord(&mut self) {
        if let Some(press) = self.strokes.iter_mut().rfind(|stroke| stroke.act == Act::LeftDown) {
            press.act = Act::MiddleDown;
        }
    }

    /// The mouse after all the strokes, on the board of `game`. `None` unless they make just that game's moves.
    pub(crate) fn played_on(&self, game: &Mines) -> Option<Mouse> {
        let mut mouse = Mouse::new(game, self);
        for stroke in &self.strokes {
            mouse.follow(self, stroke);
        }
        let actions = |game: &Mines| game.moves().iter().map(|command| command.action).collect::<Vec<_>>();
        (actions(mouse.game()) == actions(game)).then_some(mouse)
    }

    pub(crate) fn without_marks(mut self) -> Self {
        self.has_marks = false;
        self.strokes.retain(|stroke| stroke.act != Act::ToggleMarks);
        self
    }
}
