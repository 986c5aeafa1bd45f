//! Takes a file's mouse events one by one, and makes a recording of them.

use super::Opened;
use crate::{Act, Cell, Date, Face, Layout, Mines, Mouse, Recording, Setup, Status, Stroke, Trail};

const LONGEST_NAME: usize = 60;

pub(super) struct Tape {
    pub mouse: Mouse,
    trail: Trail,
    /// Whether a left click on a number chords.
    pub left_chords: bool,
    /// The left button went down with Shift held, which makes its release a chord.
    is_shifted: bool,
    /// When the first cell was opened, on the file's clock.
    first_open_ms: i64,
    pub started: Option<Date>,
}

impl Tape {
    pub(super) fn new(layout: Layout, cell_size: u32, has_marks: bool) -> Self {
        let trail = Trail::new(cell_size, has_marks);
        let mouse = Mouse::new(&Mines::new(Setup::Fixed(layout)), &trail);
        Self { mouse, trail, left_chords: false, is_shifted: false, first_open_ms: 0, started: None }
    }

    /// `at` is in pixels from the board's corner.
    pub(super) fn add(&mut self, act: Act, ms: i64, at: [i32; 2]) {
        let game = self.mouse.game();
        if game.status() != Status::Playing {
            return;
        } else if game.turns() == 0 {
            self.first_open_ms = ms;
        }
        let at_ms = ((ms - self.first_open_ms).max(0) as u64).max(game.time_ms());
        let mut stroke = Stroke { at_ms, act, at };
        let is_on_number =
            matches!(game.face(self.trail.cell_of(&stroke, crate::Shape::Square)), Some(Face::Open(_)));
        let is_lone_release = act == Act::LeftUp && self.mouse.buttons.is_armed && !self.mouse.buttons.right;
        if is_lone_release && (self.is_shifted || (self.left_chords && is_on_number)) {
            self.trail.press_was_a_chord();
            self.mouse.buttons.hold(Act::LeftUp);
            stroke.act = Act::MiddleUp;
        }
        self.is_shifted &= !matches!(act, Act::LeftDown | Act::LeftUp);
        self.trail.push(stroke);
        if let Some(kept) = self.trail.strokes().last().filter(|kept| kept.act == stroke.act) {
            self.mouse.follow(&self.trail, kept);
        }
    }

    pub(super) fn add_shifted_press(&mut self, ms: i64, at: [i32; 2]) {
        self.add(Act::LeftDown, ms, at);
        self.is_shifted = true;
    }

    /// A flag that was there before the start.
    pub(super) fn add_early_flag(&mut self, cell: Cell) {
        let size = self.trail.cell_size();
        let at = [cell.x, cell.y].map(|place| place.saturating_mul(size).saturating_add(size / 2));
        for act in [Act::RightDown, Act::RightUp] {
            self.add(act, 0, at);
        }
    }

    /// A name that is not UTF-8 is in an unknown code page, so its invalid bytes become `?`.
    pub(super) fn finish(self, stated_ms: Option<u32>, player: &[u8]) -> Opened {
        let player = String::from_utf8_lossy(player);
        let is_odd = |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
        let player =
            player.trim().chars().take(LONGEST_NAME).map(|letter| if is_odd(letter) { '?' } else { letter });
        let game = self.mouse.game().clone();
        Opened::Recording(Box::new(Recording {
            time_ms: stated_ms.map_or(game.time_ms(), u64::from),
            game,
            player: player.collect(),
            started: self.started,
            pointer: Some(self.trail),
        }))
    }
}
