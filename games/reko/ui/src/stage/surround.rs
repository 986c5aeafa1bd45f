//! The cabinet around the screen, and what is printed on it where there is room.

use arcade_ui::theme::{self, DIM, rgb};
use arcade_ui::widgets;
use egui::{Align2, Color32, Painter, Rect, Ui, pos2, vec2};
use reko_rules::{ARENA, Kind, Run, SLOTS};
use sim::Vec2;

use crate::look::{self, ORANGE};
use crate::scene::{Pen, emblems, faces};

const NARROWEST_PANEL: f32 = 160.0;

/// Draws the side panels: enemies' points or the upgrades taken on the left, and `notes` (name, value, colour) on the
/// right.
pub(crate) fn paint_surround(ui: &Ui, pen: &Pen, run: &Run, notes: &[(String, String, Color32)]) {
    let field = pen.rect(Vec2::ZERO, ARENA);
    let painter = ui.painter();
    painter.rect_filled(ui.max_rect(), 0.0, rgb(0x120709));
    let room = ui.max_rect().with_max_y(field.bottom());
    let left = room.with_max_x(field.left());
    let right = room.with_min_x(field.right());
    if left.width() < NARROWEST_PANEL || room.height() < 440.0 {
        return;
    }
    painter.text(
        pos2(left.center().x, 56.0).round(),
        Align2::CENTER_CENTER,
        "REKO",
        theme::pixel(32.0),
        ORANGE,
    );
    if run.rules().has_waves() {
        paint_upgrades(painter, left.with_min_y(104.0), run);
    } else {
        paint_worth(painter, left);
    }
    let spacing = ((right.height() - 64.0) / notes.len() as f32).min(96.0);
    for (row, (name, value, colour)) in (0u8..).zip(notes) {
        let at = pos2(right.center().x, 44.0 + spacing * f32::from(row)).round();
        for (words, below, colour) in [(name, 0.0, DIM.gamma_multiply(0.75)), (value, 24.0, *colour)] {
            let line = widgets::fitted(
                painter,
                &words.to_uppercase(),
                theme::pixel(16.0),
                right.width() - 8.0,
                colour,
            );
            painter.galley((at + vec2(0.0, below) - line.size() / 2.0).round(), line, colour);
        }
    }
}

fn paint_worth(painter: &Painter, panel: Rect) {
    for (row, kind) in (0u8..).zip(Kind::CLASSIC) {
        let at = (panel.center() + vec2(-32.0, 64.0 * f32::from(row) - 96.0)).round();
        faces::portrait(painter, at, 16.0, kind);
        let anchor = Align2::RIGHT_CENTER;
        let points = kind.points().to_string();
        painter.text(at + vec2(80.0, 0.0), anchor, points, theme::pixel(16.0), look::light_of(kind));
    }
}

/// Each player's slots or, without builds, all that the team has taken.
fn paint_upgrades(painter: &Painter, panel: Rect, run: &Run) {
    let has_builds = run.rules().has_builds;
    for seat in 0..if has_builds { run.arena().players.len() } else { 1 } {
        let parts = run.parts(seat);
        for place in 0..if has_builds { SLOTS } else { parts.len() } {
            let down = 24.0 + 52.0 * (place / 3) as f32 + 116.0 * seat as f32;
            let at = panel.center_top() + vec2(52.0 * ((place % 3) as f32 - 1.0), down);
            emblems::paint_slot(painter, at, parts.get(place).copied());
        }
    }
}
