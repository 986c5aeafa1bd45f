//! A recorded pointer at some moment of its game: where it is, where it has just been, and what it holds down.

use arcade_ui::theme::{BAD, GOOD};
use egui::{Color32, Painter, Shape, vec2};
use mines_rules::{Act, Cell, Mines, Mouse, Recording, Stroke, Trail};

use crate::board::Lens;
use crate::look::{SOOT, YELLOW};

/// How long the trail and the rings of clicks take to fade.
const FADE_MS: f64 = 700.0;
/// A very fast mouse makes more strokes in that time than are worth drawing.
const MOST_DRAWN: usize = 400;

pub(crate) struct Playback {
    trail: Trail,
    mouse: Mouse,
    /// How many of the strokes have been made.
    made: usize,
    now_ms: f64,
}

impl Playback {
    pub(crate) fn new(recording: &Recording) -> Self {
        let trail = recording.trail();
        Self { mouse: Mouse::new(&recording.game, &trail), trail, made: 0, now_ms: -1.0 }
    }

    pub(crate) fn go_to(&mut self, now_ms: f64) {
        let due = self.trail.strokes().partition_point(|stroke| stroke.at_ms as f64 <= now_ms);
        if due < self.made {
            self.mouse = Mouse::new(self.mouse.game(), &self.trail);
            self.made = 0;
        }
        for stroke in &self.trail.strokes()[self.made..due] {
            self.mouse.follow(&self.trail, stroke);
        }
        self.made = due;
        self.now_ms = now_ms;
    }

    pub(crate) fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    pub(crate) fn game(&self) -> &Mines {
        self.mouse.game()
    }

    /// When the pointer next does anything.
    pub(crate) fn next_ms(&self) -> Option<u64> {
        self.trail.strokes().get(self.made).map(|stroke| stroke.at_ms)
    }

    /// The strokes so far that show where the pointer was, the latest first.
    fn seen(&self) -> impl Iterator<Item = &Stroke> {
        self.trail.strokes()[..self.made]
            .iter()
            .rev()
            .take(MOST_DRAWN)
            .filter(|stroke| stroke.at != Stroke::NOWHERE)
    }

    /// The cell that the buttons are held on, and whether for a chord.
    pub(crate) fn pressing(&self) -> Option<(Cell, bool)> {
        Some((self.trail.cell_of(self.seen().next()?, self.game().size().shape()), self.mouse.pressing()?))
    }

    pub(crate) fn paint(&self, painter: &Painter, lens: &Lens, colour: Color32) {
        let point = |stroke: &Stroke| lens.on_screen(self.trail.place_of(stroke).into());
        let Some(tip) = self.seen().next().map(point) else { return };
        let mut later = tip;
        for stroke in self.seen() {
            let freshness = (1.0 - (self.now_ms - stroke.at_ms as f64) / FADE_MS) as f32;
            if freshness <= 0.0 {
                break;
            }
            let segment = [std::mem::replace(&mut later, point(stroke)), later];
            // Across the seam of a board that wraps, the line would cross the whole view.
            let is_cut = lens.rolls()
                && (segment[0] - segment[1]).abs().max_elem() > lens.frame().size().min_elem() / 2.0;
            let segment = if is_cut { [later; 2] } else { segment };
            painter.line_segment(segment, (5.0, SOOT.gamma_multiply(0.5 * freshness)));
            painter.line_segment(segment, (2.5, colour.gamma_multiply(freshness)));
            let ring = match stroke.act {
                Act::LeftUp => GOOD,
                Act::RightDown => BAD,
                Act::MiddleUp => YELLOW,
                _ => continue,
            };
            painter.circle_stroke(later, 12.0 - 7.0 * freshness, (2.5, ring.gamma_multiply(freshness)));
        }
        let corners = [vec2(0.0, 0.0), vec2(14.0, 14.0), vec2(0.0, 20.0)];
        painter.add(Shape::convex_polygon(corners.map(|corner| tip + corner).into(), colour, (1.5, SOOT)));
    }
}
