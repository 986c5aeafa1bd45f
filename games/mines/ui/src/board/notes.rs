//! What the coach draws over a board. Each mark has a shape of its own, as well as a colour.

use arcade_ui::theme::{self, BAD, GOOD, INK, mix, rgb};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use mines_rules::{Cell, Face, Hint, Mines, Odds};

use super::Lens;
use crate::look::{SOOT, YELLOW};

pub(crate) const CLUE: Color32 = rgb(0x2A7BFF);
const NEIGHBOUR: Color32 = rgb(0xD58CFF);
const OUTLINE: Color32 = rgb(0x4A5432);
/// In points. On smaller cells the odds are shown by colour alone.
const SMALLEST_FOR_FIGURES: f32 = 20.0;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Safe,
    Mine,
    Guess,
    /// Circles the cell of the move that is being discussed.
    Ring(Color32),
    Frame(Color32),
    /// Darkens the cell.
    Shade,
}

pub(crate) fn mark(painter: &Painter, lens: &Lens, cell: Cell, mark: Mark) {
    let rect = lens.cell_rect(cell);
    // When zoomed far out, a mark is larger than its cell, so that it can be found.
    let rect = Rect::from_center_size(rect.center(), rect.size().max(vec2(12.0, 12.0)));
    let side = rect.width();
    let at = |x: f32, y: f32| -> Pos2 { rect.lerp_inside(vec2(x, y)) };
    let pen = Stroke::new(side * 0.1, SOOT);
    let disc = |colour| painter.circle(rect.center(), side * 0.37, colour, Stroke::new(1.5, SOOT));
    match mark {
        Mark::Safe => {
            disc(GOOD);
            painter.line(vec![at(0.3, 0.5), at(0.45, 0.66), at(0.71, 0.35)], pen);
        }
        Mark::Mine => {
            disc(BAD);
            painter.line_segment([at(0.34, 0.34), at(0.66, 0.66)], pen);
            painter.line_segment([at(0.66, 0.34), at(0.34, 0.66)], pen);
        }
        Mark::Guess => {
            disc(YELLOW);
            painter.text(rect.center(), Align2::CENTER_CENTER, "?", theme::bold((side * 0.62).round()), SOOT);
        }
        Mark::Shade => {
            painter.add(Shape::convex_polygon(
                lens.outline(cell, 0.96),
                SOOT.gamma_multiply(0.5),
                (1.0, OUTLINE),
            ));
        }
        Mark::Ring(colour) => {
            painter.circle_stroke(rect.center(), side * 0.68, Stroke::new(6.5, SOOT));
            painter.circle_stroke(rect.center(), side * 0.68, Stroke::new(3.5, colour));
        }
        Mark::Frame(colour) if !lens.shape().has_square_cells() && lens.shows_tiles() => {
            let width = (side * 0.09).clamp(2.5, 4.0);
            for stroke in [Stroke::new(width + 2.5, SOOT), Stroke::new(width, colour)] {
                painter.add(Shape::closed_line(lens.outline(cell, 0.93), stroke));
            }
        }
        Mark::Frame(colour) => {
            let width = (side * 0.09).clamp(2.5, 4.0);
            painter.rect_stroke(rect.shrink(1.0), 3.0, Stroke::new(width + 2.5, SOOT), StrokeKind::Middle);
            painter.rect_stroke(rect.shrink(1.0), 3.0, Stroke::new(width, colour), StrokeKind::Middle);
        }
    }
}

/// Lights up the neighbours of a cell.
pub(crate) fn neighbours(painter: &Painter, lens: &Lens, game: &Mines, cell: Cell) {
    let is_there = |&near: &Cell| lens.shows_tiles() && game.face(near) != Some(Face::Hole);
    for near in game.size().neighbours(cell).filter(is_there) {
        painter.add(Shape::convex_polygon(
            lens.outline(near, 0.88),
            NEIGHBOUR.gamma_multiply(0.14),
            (2.0, NEIGHBOUR),
        ));
    }
}

pub(crate) fn hint(painter: &Painter, lens: &Lens, hint: &Hint) {
    let kinds = [
        (&hint.numbers, Mark::Frame(CLUE)),
        (&hint.toss, Mark::Frame(YELLOW)),
        (&hint.safe, Mark::Safe),
        (&hint.mines, Mark::Mine),
    ];
    for (cells, kind) in kinds {
        for &cell in cells.iter() {
            mark(painter, lens, cell, kind);
        }
    }
    for &(cell, _) in hint.guess.iter() {
        mark(painter, lens, cell, Mark::Guess);
    }
}

/// Rounds a chance to a percentage, which is 0 or 100 only if the chance is exactly that.
pub(crate) fn whole_percent(chance: f64) -> u32 {
    let percent = (chance * 100.0).round() as u32;
    if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
}

/// Draws the chance of a mine on each unopened cell in view, except on flags that are certainly right.
pub(crate) fn odds(painter: &Painter, lens: &Lens, game: &Mines, odds: &Odds) {
    let font = theme::bold((lens.cell * 0.48).round().min(22.0));
    let cells = lens.visible().take_while(|_| lens.shows_tiles());
    for (cell, face) in cells.filter_map(|cell| Some((cell, game.face(cell)?))) {
        let listed = odds.listed(cell);
        let rect = lens.cell_rect(cell);
        match (face, listed.unwrap_or(odds.elsewhere())) {
            (Face::Hidden | Face::Flag, 0.0) => mark(painter, lens, cell, Mark::Safe),
            (Face::Hidden, 1.0) => mark(painter, lens, cell, Mark::Mine),
            (Face::Hidden | Face::Flag, chance @ ..1.0) => {
                if listed.is_some() || face == Face::Flag {
                    let heat = mix(rgb(0xF4F1B0), rgb(0xFF8A5C), chance as f32);
                    let heat = heat.gamma_multiply(if face == Face::Flag { 0.7 } else { 1.0 });
                    painter.add(Shape::convex_polygon(lens.outline(cell, 0.84), heat, Stroke::NONE));
                }
                if lens.cell >= SMALLEST_FOR_FIGURES {
                    let ink = if listed.is_some() || face == Face::Flag { SOOT } else { INK };
                    painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        whole_percent(chance),
                        font.clone(),
                        ink,
                    );
                }
            }
            _ => {}
        }
    }
}
