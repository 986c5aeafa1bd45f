//! The HUD's building blocks: a pane, a labelled bar and a line of text.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets;
use egui::{Align2, Color32, FontId, Frame, Layout, Rect, Response, Sense, Stroke, Ui, vec2};

use crate::look::PALETTE;
use crate::scenery::canvas::glass;

/// Lays `contents` out from the top of `room`, on a pane just tall enough. Returns the pane's area.
pub(crate) fn pane(ui: &mut Ui, name: &str, room: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
    let frame =
        Frame::new().fill(PALETTE.panel.gamma_multiply(0.93)).stroke(Stroke::new(1.0, PALETTE.edge()));
    let filled = frame.corner_radius(theme::ROUNDING).inner_margin(8).show(
        &mut widgets::region(ui, name, room, Layout::default()),
        |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        },
    );
    filled.response.rect
}

/// A name at the left and a value at the right.
pub(crate) fn row(ui: &mut Ui, name: &str, value: &str, colours: [Color32; 2]) -> Rect {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    widgets::name(&response, &format!("{name}: {value}"));
    let value =
        ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, value, theme::bold(16.0), colours[1]);
    let mut job = egui::text::LayoutJob::simple_singleline(name.to_owned(), theme::reading(16.0), colours[0]);
    job.wrap = egui::text::TextWrapping::truncate_at_width(value.left() - rect.left() - 4.0);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colours[0]);
    rect
}

/// A paragraph on [`glass`], which fades with its words.
pub(crate) fn on_glass(ui: &mut Ui, words: impl Into<String>, font: FontId, colour: Color32) -> Response {
    let behind = ui.painter().add(egui::Shape::Noop);
    let written = widgets::paragraph(ui, words, font, colour);
    ui.painter().set(behind, glass(written.rect, PALETTE.ground.gamma_multiply_u8(colour.a())));
    written
}

pub(crate) fn fact(ui: &mut Ui, name: &str, value: &str) {
    row(ui, name, value, [DIM, INK]);
}

pub(crate) fn bar(ui: &mut Ui, share: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 2.0, colour.gamma_multiply(0.2));
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0)),
        2.0,
        colour,
    );
}

pub(crate) fn gauge(ui: &mut Ui, name: &str, value: &str, share: f32, colour: Color32) {
    row(ui, name, value, [DIM, colour]);
    bar(ui, share, colour);
}

/// Makes a row clickable except by touch. A row is too thin for a finger, and a thumb button does the same job.
pub(crate) fn for_mouse(shell: &arcade_ui::Shell) -> Sense {
    if shell.input.is_touch() { Sense::hover() } else { Sense::CLICK }
}
