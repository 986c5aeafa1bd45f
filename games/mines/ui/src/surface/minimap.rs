//! The whole board in a corner, while only a part of it is in view.

use arcade_ui::theme::INK;
use egui::emath::RectTransform;
use egui::{Align2, CursorIcon, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};
use mines_rules::Mines;

use crate::board::{Board, Lens};
use crate::look::{PALETTE, SOOT, YELLOW};

const LONGEST_SIDE: f32 = 144.0;
/// A board one cell wide still gets a map that can be seen and clicked.
const SHORTEST_SIDE: f32 = 16.0;
const FRAME: f32 = 4.0;

/// Where the minimap and its frame are, if it is shown.
pub(super) fn place(lens: &Lens) -> Option<Rect> {
    let longest = LONGEST_SIDE.min(lens.viewport.size().min_elem() / 3.0);
    let size =
        (lens.board().size() * longest / lens.board().size().max_elem()).max(Vec2::splat(SHORTEST_SIDE));
    let map = Align2::RIGHT_BOTTOM.align_size_within_rect(size.round(), lens.viewport.shrink(16.0));
    (!lens.shows_everything()).then_some(map.expand(FRAME))
}

/// Draws the minimap. Returns the point of the board, in cells, that the player is clicking or dragging to.
pub(super) fn show(ui: &Ui, board: &mut Board, game: &Mines, lens: &Lens) -> Option<Pos2> {
    let frame = place(lens)?;
    let map = frame.shrink(FRAME);
    let response = ui.interact(frame, ui.scope_id().with("minimap"), Sense::CLICK | Sense::DRAG);
    let edge = Stroke::new(2.0, if response.hovered() { INK } else { YELLOW });
    ui.painter().rect(frame, FRAME, PALETTE.ground, edge, StrokeKind::Inside);
    board.paint_small(ui.painter(), game, map);

    let seen = RectTransform::from_to(lens.board(), map).transform_rect(lens.viewport).intersect(map);
    let seen = Rect::from_center_size(seen.center(), seen.size().max(Vec2::splat(6.0)));
    ui.painter().rect_stroke(seen, 0.0, Stroke::new(4.0, SOOT), StrokeKind::Middle);
    ui.painter().rect_stroke(seen, 0.0, Stroke::new(2.0, INK), StrokeKind::Middle);

    let cells = Rect::from_min_size(Pos2::ZERO, Lens::extent(game.size()));
    let pointer = response.on_hover_cursor(CursorIcon::Move).interact_pointer_pos()?;
    Some(RectTransform::from_to(map, cells).transform_pos_clamped(pointer))
}
