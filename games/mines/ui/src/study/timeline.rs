//! A game's moves as a row of bars. The worse a move's grade, the taller its bar.

use arcade_ui::theme::{BAD, DIM, GOOD, INK, rgb};
use arcade_ui::widgets;
use egui::{Color32, Rect, Sense, Ui, WidgetInfo, pos2, vec2};
use mines_rules::{Grade, Review};

use crate::look::{PALETTE, YELLOW};

/// A grade's colour, its share of the timeline's height, and the end of its messages' keys.
pub(super) fn style(grade: Grade) -> (Color32, f32, &'static str) {
    match grade {
        Grade::First => (DIM, 0.25, "first"),
        Grade::Flag => (DIM, 0.12, "flag"),
        Grade::UnprovedFlag => (DIM, 0.25, "unproved-flag"),
        Grade::ProvedSafe => (GOOD, 0.25, "proved-safe"),
        Grade::Unknown => (DIM, 0.5, "unknown"),
        Grade::ForcedGuess => (YELLOW, 0.5, "forced-guess"),
        Grade::NeedlessGuess => (rgb(0xFFA94D), 0.75, "needless-guess"),
        Grade::ProvableMine => (BAD, 1.0, "provable-mine"),
    }
}

/// Draws the timeline with its marker after `at` of the `moves`. Returns the move that is clicked or dragged to.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    name: &str,
    at: usize,
    moves: usize,
    review: Option<&Review>,
) -> Option<usize> {
    let response = ui.interact(rect, ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, at as f64, name));
    widgets::respond_to_each(&response);
    ui.painter().rect_filled(rect, 4.0, PALETTE.ground);
    let track = rect.shrink2(vec2(8.0, 4.0));
    // The last slot stands for the end of the game. Where moves share a pixel, the worst is shown.
    let step = track.width() / (moves + 1) as f32;
    let together = (2.0 / step).ceil() as usize;
    for (place, graded) in review.into_iter().flat_map(|review| review.moves.chunks(together)).enumerate() {
        let Some((colour, height, _)) = graded.iter().map(|graded| graded.grade).max().map(style) else {
            continue;
        };
        let left = track.left() + (place * together) as f32 * step;
        let width = together as f32 * step;
        let bar = Rect::from_min_max(
            pos2(left, track.bottom() - track.height() * height),
            pos2(left + (width - 1.0).max(2.0), track.bottom()),
        );
        ui.painter().rect_filled(bar, 0.0, colour);
    }
    let x = track.left() + (at as f32 + 0.5) * step;
    ui.painter().vline(x, rect.y_range(), (2.0, INK));
    ui.painter().circle_filled(pos2(x, rect.top()), 5.0, INK);
    response.interact_pointer_pos().map(|pointer| (((pointer.x - track.left()) / step) as usize).min(moves))
}
