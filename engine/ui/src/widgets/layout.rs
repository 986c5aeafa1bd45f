//! Pages, panels and text: the parts of a screen that are not controls.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Frame, Galley, Label, Layout, Painter, Rect, Response, RichText, Role,
    Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{Button, Cue, Icon, cue, scroll};
use crate::Shell;
use crate::input::BACK;
use crate::theme::{self, CONTROL, DIM, Palette, ROUNDING};

/// A child that lays out inside `rect` and takes no room from its parent.
pub fn region(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// A column of at most `width` in the middle of the screen. It scrolls if it is too tall.
pub fn page<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    const MARGIN: f32 = 16.0;
    let screen = ui.max_rect();
    let height_id = ui.scope_id().with("page height");
    let known_height: Option<f32> = ui.data(|data| data.get_temp(height_id));
    let column = |ui: &mut Ui| {
        let room = ui.available_rect_before_wrap();
        let width = width.min(room.width() - 2.0 * MARGIN);
        let above = known_height.map_or(MARGIN, |height| ((screen.height() - height) / 2.0).max(MARGIN));
        let corner = (room.min + vec2((room.width() - width) / 2.0, above)).round();
        let mut column = region(ui, "page", Rect::from_min_size(corner, vec2(width, 0.0)), Layout::default());
        // The column can be centred only once its height has been measured, so it is invisible in its first frame.
        column.multiply_opacity(if known_height.is_some() { 1.0 } else { 0.0 });
        let result = contents(&mut column);
        let height = column.min_rect().height();
        ui.expand_to_include_y(column.min_rect().bottom() + MARGIN - 1.0);
        if known_height.is_none_or(|known| (known - height).abs() > 0.5) {
            ui.data_mut(|data| data.insert_temp(height_id, height));
            ui.ctx().request_repaint();
        }
        result
    };
    let is_new = scroll::comes_into_view(ui, "page");
    if is_new {
        crate::input::spend(ui.ctx());
    }
    scroll::show(ui, scroll::area().auto_shrink(false), is_new, column)
}

/// Two columns side by side, the first taking `share` of the width. `contents` gets both.
pub fn two_columns<R>(ui: &mut Ui, share: f32, gap: f32, contents: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let split = (room.left() + (room.width() - gap) * share).round();
    let mut left = region(ui, "left", room.with_max_x(split), Layout::default());
    let mut right = region(ui, "right", room.with_min_x(split + gap), Layout::default());
    let result = contents(&mut left, &mut right);
    ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
    result
}

pub fn panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.panel).stroke(Stroke::new(1.0, palette.raised()));
    let padded = frame.corner_radius(ROUNDING + 2.0).inner_margin(15).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    padded.inner
}

/// Text that wraps.
pub fn paragraph(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap())
}

/// One line of at most `width`. Words that are too long are set smaller, and past that cut short.
pub fn fitted(painter: &Painter, words: &str, mut font: FontId, width: f32, colour: Color32) -> Arc<Galley> {
    const SMALLEST: f32 = 12.0;
    let whole = painter.layout_no_wrap(words.to_owned(), font.clone(), colour);
    if whole.size().x <= width {
        return whole;
    }
    // The pixel font is wide, and sharp only at its own sizes.
    if font == theme::pixel(font.size) {
        return fitted(painter, words, theme::bold(font.size), width, colour);
    }
    font.size = (font.size * width / whole.size().x - 0.25).floor().max(SMALLEST);
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    painter.layout_job(job)
}

pub fn centred(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) {
    ui.vertical_centered(|ui| paragraph(ui, text, font, colour));
}

/// The name of a control or a group.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    paragraph(ui, text, theme::bold(16.0), DIM)
}

/// A row of large values, each over its name: `(name, value, colour)`. They share `rect` and one size.
pub fn figures(ui: &Ui, rect: Rect, figures: &[(String, String, Color32)]) {
    let width = rect.width() / figures.len() as f32;
    let longest =
        figures.iter().map(|(_, value, _)| value.as_str()).max_by_key(|value| value.chars().count());
    let font = theme::pixel_fitting(longest.unwrap_or_default(), width - 12.0, 24.0);
    let font = if font.size < 16.0 { theme::bold(18.0) } else { font };
    for (index, (name, value, colour)) in figures.iter().enumerate() {
        let place =
            Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()));
        let response = ui.interact(place, ui.scope_id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
        let centre = place.center().round();
        let anchor = Align2::CENTER_CENTER;
        ui.painter().text(centre - vec2(0.0, 11.0), anchor, value, font.clone(), *colour);
        let name = fitted(ui.painter(), name, theme::reading(16.0), width - 4.0, DIM);
        ui.painter().galley(centre + vec2(0.0, 14.0) - name.size() / 2.0, name, DIM);
    }
}

/// A screen's top row: Back, a title, and whatever `extras` adds from the right. Returns whether the
/// player is going back.
pub fn header(ui: &mut Ui, shell: &Shell, title: &str, extras: impl FnOnce(&mut Ui)) -> bool {
    let narrow = theme::is_narrow(ui.ctx().content_rect());
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::hover());
    let back = Button::new(shell.text.get("back")).icon(Icon::Back).key(shell.input.prompt(&BACK));
    let back = back.icon_only(narrow).default_focus(focus_is_unclaimed(ui));
    let back = region(ui, "back", row, Layout::default()).add(back);
    let font = theme::pixel_fitting(title, row.width() - 2.0 * (back.rect.width() + 8.0), 32.0);
    ui.painter().text(row.center(), Align2::CENTER_CENTER, title, font, Palette::of(ui).accent);
    extras(&mut region(ui, "extras", row, Layout::right_to_left(Align::Center)));
    backing_out(ui, shell) || back.clicked()
}

/// Whether a whole frame has gone by without a button, such as a primary one further down, taking the focus.
fn focus_is_unclaimed(ui: &Ui) -> bool {
    let id = ui.scope_id().with("vacant focus");
    let is_vacant = ui.memory(|memory| memory.focused().is_none());
    if is_vacant {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_vacant)) && is_vacant
}

/// Whether the player pressed the key that leaves a screen.
pub fn backing_out(ui: &Ui, shell: &Shell) -> bool {
    let pressed = shell.input.pressed(&BACK);
    if pressed {
        cue(ui.ctx(), Cue::Back);
    }
    pressed
}

/// Lays `contents` out in the middle, no wider than `width`.
pub fn narrowed<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let middle = room.shrink2(vec2(((room.width() - width) / 2.0).max(0.0).round(), 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(middle), contents).inner
}

/// Tells screen readers what has been painted in the place of `response`.
pub fn name(response: &Response, words: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}

/// Makes screen readers read the widget out whenever it changes.
pub fn make_live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Words for screen readers alone, which are read out whenever they change.
pub fn announce(ui: &Ui, topic: &str, words: &str) {
    let response = ui.interact(
        Rect::from_min_size(ui.max_rect().min, vec2(0.0, 0.0)),
        ui.scope_id().with(topic),
        Sense::hover(),
    );
    name(&response, words);
    make_live(&response);
}
