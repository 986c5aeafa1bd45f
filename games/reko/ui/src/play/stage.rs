//! What surrounds the arena: its place in the window, the info bar, and the panels at its sides.

use arcade_ui::input::BACK;
use arcade_ui::theme::{self, DIM, INK, rgb};
use arcade_ui::{Shell, widgets};
use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use reko_rules::{ARENA, Aim, Kind, Run};
use sim::Vec2;

use crate::actions;
use crate::look::{self, ORANGE, YELLOW};
use crate::scene::hero::{self, Mood};
use crate::scene::{self, Pen, cast};

const BAR_HEIGHT: f32 = 20.0;
const MOST_LIVES_SHOWN: u32 = 5;
const NARROWEST_SIDE_PANEL: f32 = 160.0;

/// A pen for the arena, at the largest size at which it fits the window with its bar.
pub(super) fn pen(ui: &Ui) -> Pen {
    let (screen, whole) = (ui.max_rect(), vec2(ARENA.x, ARENA.y + BAR_HEIGHT));
    let scale = (screen.size() / whole).min_elem();
    let spare = screen.size() - whole * scale;
    let corner = screen.min + spare * vec2(0.5, 0.25) + vec2(0.0, BAR_HEIGHT * scale);
    Pen::new(ui.painter(), corner.round_to_pixels(ui.pixels_per_point()), scale)
}

pub(super) fn show_bar(ui: &Ui, pen: &Pen, shell: &Shell, run: &Run) {
    let border = scene::border(pen);
    let bar = pen.rect((0.0, -BAR_HEIGHT), (ARENA.x, 0.0));
    let framed = bar.with_max_y(bar.bottom() + border.width);
    pen.painter.rect(framed, 0.0, Color32::BLACK, border, StrokeKind::Inside);
    let middle = 1.0 - BAR_HEIGHT / 2.0;
    for life in 0..run.lives().min(MOST_LIVES_SHOWN) {
        hero::paint(&pen.at((14.0 + 17.0 * life as f32, middle)).scaled(0.46), Aim::default(), Mood::Normal);
    }
    if run.lives() > MOST_LIVES_SHOWN {
        let more = format!("+{}", run.lives() - MOST_LIVES_SHOWN);
        pen.text((94.0, middle + 0.5), Align2::LEFT_CENTER, &more, 10.0, ORANGE);
    }
    let score = format!("{} {:05}", shell.text.get("reko-score"), run.score()).to_uppercase();
    let level = super::signs::level_name(&shell.text, run);
    pen.text((ARENA.x / 2.0, middle + 0.5), Align2::CENTER_CENTER, &score, 10.0, INK);
    pen.text((ARENA.x - 8.0, middle + 0.5), Align2::RIGHT_CENTER, &level, 10.0, INK);
    let spoken = format!("{} {}, {score}, {level}", shell.text.get("reko-lives"), run.lives());
    widgets::name(&ui.interact(bar, ui.scope_id().with("bar"), Sense::hover()), &spoken);
}

/// The cabinet around the screen. Where there is room, the enemies' worth and the controls are printed on it.
pub(super) fn paint_surround(ui: &Ui, pen: &Pen, shell: &Shell, best: u32) {
    let (screen, field, painter) = (ui.max_rect(), pen.rect(Vec2::ZERO, ARENA), ui.painter());
    painter.rect_filled(screen, 0.0, rgb(0x120709));
    let (left, right) = (screen.with_max_x(field.left()), screen.with_min_x(field.right()));
    if left.width() < NARROWEST_SIDE_PANEL {
        return;
    }
    let text = &shell.text;
    painter.text(
        pos2(left.center().x, 56.0).round(),
        Align2::CENTER_CENTER,
        "REKO",
        theme::pixel(32.0),
        ORANGE,
    );
    for (row, kind) in (0u8..).zip(Kind::ALL) {
        let at = (left.center() + vec2(-32.0, 64.0 * f32::from(row) - 96.0)).round();
        cast::portrait(painter, at, 16.0, kind);
        let (anchor, points) = (Align2::RIGHT_CENTER, kind.points().to_string());
        painter.text(at + vec2(80.0, 0.0), anchor, points, theme::pixel(16.0), look::light_of(kind));
    }
    caption(painter, right, 44.0, [&text.get("reko-best"), &format!("{best:05}")], YELLOW);
    let moves = [0, 2, 1, 3].map(|direction| shell.input.prompt(&actions::MOVES[direction])).concat();
    let controls = [
        ("reko-move", moves),
        ("reko-aim", text.get("reko-mouse")),
        ("pause", shell.input.prompt(&actions::PAUSE).to_owned()),
        ("menu", shell.input.prompt(&BACK).to_owned()),
    ];
    for (row, (key, control)) in (0u8..).zip(controls) {
        caption(
            painter,
            right,
            right.center().y + 80.0 * f32::from(row) - 132.0,
            [&text.get(key), &control],
            INK,
        );
    }
}

fn caption(painter: &Painter, panel: Rect, y: f32, [name, value]: [&str; 2], colour: Color32) {
    let at = pos2(panel.center().x, y).round();
    painter.text(
        at,
        Align2::CENTER_CENTER,
        name.to_uppercase(),
        theme::pixel(16.0),
        DIM.gamma_multiply(0.75),
    );
    painter.text(
        at + vec2(0.0, 24.0),
        Align2::CENTER_CENTER,
        value.to_uppercase(),
        theme::pixel(16.0),
        colour,
    );
}
