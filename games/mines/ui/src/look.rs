//! The game's colours and decorations, and the military map that is the background of every screen.

use std::f32::consts::TAU;

use arcade_ui::theme::{self, Palette, rgb};
use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

pub(crate) const YELLOW: Color32 = rgb(0xFFD23F);
pub(crate) const SOOT: Color32 = rgb(0x15140F);
pub(crate) const PALETTE: Palette = Palette { ground: rgb(0x151A0E), panel: rgb(0x252D19), accent: YELLOW };

pub(crate) const TOP_BAR: f32 = 64.0;
/// The strip under the board is as tall as the end panel from the start, so the board never moves.
const STRIP: f32 = 96.0;
const NARROW_STRIP: f32 = 208.0;
/// On a phone that is held sideways, the top bar and the strip are a column of this width.
const SIDE_STRIP: f32 = 352.0;

/// Begins a screen with a map's grid and the contour lines of three hills.
pub(crate) fn backdrop(ui: &mut Ui) {
    const GRID: f32 = 128.0;
    PALETTE.apply(ui);
    let screen = ui.max_rect();
    let painter = ui.painter();
    let stroke = Stroke::new(1.0, rgb(0x232B16));
    for step in 1..=(screen.size().max_elem() / GRID) as u32 {
        painter.vline(step as f32 * GRID, screen.y_range(), stroke);
        painter.hline(screen.x_range(), step as f32 * GRID, stroke);
    }
    for (hill, place) in [vec2(0.04, 0.86), vec2(0.95, 0.14), vec2(0.62, 1.12)].into_iter().enumerate() {
        for ring in 1..=5 {
            let outline = (0..48).map(|step| {
                let angle = step as f32 * TAU / 48.0;
                let wobble =
                    0.16 * (2.0 * angle + hill as f32).sin() + 0.07 * (5.0 * angle + ring as f32 * 0.3).sin();
                screen.lerp_inside(place) + Vec2::angled(angle) * ring as f32 * 46.0 * (1.0 + wobble)
            });
            painter.add(Shape::closed_line(outline.collect(), Stroke::new(1.5, rgb(0x2A331A))));
        }
    }
}

/// Draws a strip of yellow and black warning tape.
pub(crate) fn tape(painter: &Painter, rect: Rect) {
    const PERIOD: f32 = 32.0;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, YELLOW);
    for stripe in 0..=(rect.width() / PERIOD) as u32 + 1 {
        let left = rect.left() + stripe as f32 * PERIOD;
        let first = mesh.vertices.len() as u32;
        for (shift, y) in [(0.0, rect.top()), (-rect.height(), rect.bottom())] {
            mesh.colored_vertex(pos2(left + shift, y), SOOT);
            mesh.colored_vertex(pos2(left + shift + PERIOD / 2.0, y), SOOT);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 1, first + 2, first + 3);
    }
    painter.with_clip_rect(rect).add(mesh);
}

/// Fills a bar, with a line at `edge`, where it meets the board.
pub(crate) fn bar(ui: &Ui, bar: Rect, edge: f32) {
    ui.painter().rect_filled(bar, 0.0, PALETTE.panel);
    ui.painter().hline(bar.x_range(), edge, (2.0, PALETTE.edge()));
}

/// Splits the screen into areas for the top bar, the board and the strip.
pub(crate) fn divide(screen: Rect) -> [Rect; 3] {
    if screen.height() < 480.0 && screen.width() >= 600.0 {
        let (board, side) = screen.split_left_right_at_x(screen.right() - SIDE_STRIP);
        let (top, strip) = side.split_top_bottom_at_y(side.top() + TOP_BAR);
        return [top, board, strip];
    }
    let strip = if theme::is_narrow(screen) { NARROW_STRIP } else { STRIP };
    let (top, rest) = screen.split_top_bottom_at_y(screen.top() + TOP_BAR);
    let (board, strip) = rest.split_top_bottom_at_y((screen.bottom() - strip).max(rest.top() + 32.0));
    [top, board, strip]
}
