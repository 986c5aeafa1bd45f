//! Controls that hold a value: a choice, a slider and a number field.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, EventFilter, Frame, Key, Margin, Rect, Response, Sense, Stroke, TextEdit, Ui, WidgetInfo, pos2,
    vec2,
};

use super::feedback::{focus_ring, just_got_focus, respond};
use super::{Button, Cue, Icon, caption, cue};
use crate::theme::{self, BAD, CONTROL, INK, Palette, ROUNDING};
use crate::{Message, Shell, Text};

/// A row of alternatives of equal width. Returns the one that was clicked.
pub fn choice<T: PartialEq>(ui: &mut Ui, current: Option<T>, options: Vec<(T, Button)>) -> Option<T> {
    let count = options.len() as f32;
    let width = ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0)) / count).floor();
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (value, button) in options {
            if ui.add(button.width(width).selected(current.as_ref() == Some(&value))).clicked() {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// A column of wide buttons. Returns the value of the one that was clicked.
pub fn doors<T>(ui: &mut Ui, doors: Vec<(Button, T)>) -> Option<T> {
    doors.into_iter().filter_map(|(button, value)| ui.add(button.wide()).clicked().then_some(value)).last()
}

/// Like [`doors`], with `across` buttons side by side.
pub fn door_rows<T>(ui: &mut Ui, across: usize, buttons: Vec<(Button, T)>) -> Option<T> {
    let mut clicked = None;
    let mut rest = buttons.into_iter();
    while rest.len() > 0 {
        ui.columns(across.min(rest.len()), |columns| {
            for (ui, (button, value)) in columns.iter_mut().zip(&mut rest) {
                if ui.add(button.wide()).clicked() {
                    clicked = Some(value);
                }
            }
        });
    }
    clicked
}

/// A page of a menu that has only a title and a column of buttons. Going back gives `back`.
pub fn submenu<T>(
    ui: &mut Ui,
    shell: &Shell,
    title: &str,
    mut buttons: Vec<(Button, T)>,
    back: T,
) -> Option<T> {
    if let Some((first, _)) = buttons.first_mut() {
        *first = std::mem::take(first).default_focus(true);
    }
    super::page(ui, 760.0, |ui| {
        let is_leaving = super::header(ui, shell, title, |_| {});
        ui.add_space(16.0);
        super::narrowed(ui, 480.0, |ui| doors(ui, buttons)).or(is_leaving.then_some(back))
    })
}

/// A wide button that turns something on and off. `key` is the message that names it.
pub fn switch(ui: &mut Ui, text: &Text, key: &str, is_on: &mut bool) {
    let state = text.get(if *is_on { "on" } else { "off" });
    *is_on ^= ui.add(Button::new(text.get(key)).value(state).wide()).clicked();
}

/// A named value with a button for less and one for more. Returns the step that was asked for.
pub fn stepper(ui: &mut Ui, text: &Text, label: &str, value: &str) -> i32 {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::hover());
    super::name(&response, &format!("{label}: {value}"));
    let painter = ui.painter();
    let room = row.with_min_x(row.right() - 2.0 * CONTROL - 72.0);
    painter.text(row.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, label, theme::bold(18.0), INK);
    painter.text(room.center(), Align2::CENTER_CENTER, value, theme::bold(18.0), Palette::of(ui).accent);
    let sides =
        [(-1, "less", Icon::Minus, room), (1, "more", Icon::Plus, room.with_min_x(room.right() - CONTROL))];
    let clicked = sides.into_iter().filter(|&(_, key, icon, place)| {
        let name = text.say(&Message::new(key).with("name", label));
        super::region(ui, &name, place, egui::Layout::default())
            .add(Button::new(name).icon(icon).icon_only(true).repeats(true))
            .clicked()
    });
    clicked.map(|(step, ..)| step).sum()
}

/// A percentage in steps of five, moved by dragging or with the arrow keys.
pub fn slider(ui: &mut Ui, text: &Text, label: &str, percent: &mut u8) {
    const STEP: f32 = 5.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::click_and_drag());
    let track = Rect::from_min_max(
        pos2(rect.left() + (rect.width() * 0.36).max(112.0), rect.center().y - 4.0),
        pos2(rect.right() - 80.0, rect.center().y + 4.0),
    );
    let mut value = f32::from(*percent);
    let grip = response.interact_pointer_pos().filter(|at| response.dragged() || at.x > track.left() - 16.0);
    if let Some(pointer) = grip {
        value = ((pointer.x - track.left()) / track.width() * 100.0 / STEP).round() * STEP;
    }
    if response.has_focus() {
        let keeps_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        value += STEP * (presses(Key::ArrowRight) - presses(Key::ArrowLeft));
    }
    let value = value.clamp(0.0, 100.0);
    *percent = value as u8;
    response.widget_info(|| WidgetInfo::slider(true, value.into(), label));
    respond(&response);

    let palette = Palette::of(ui);
    let painter = ui.painter();
    let knob = pos2(track.left() + track.width() * value / 100.0, track.center().y);
    painter.text(rect.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, label, theme::bold(18.0), INK);
    painter.rect_filled(track, 4.0, palette.edge());
    painter.rect_filled(track.with_max_x(knob.x), 4.0, palette.accent);
    let radius = if response.dragged() {
        9.0
    } else if response.hovered() {
        12.0
    } else {
        10.0
    };
    painter.circle(knob, radius, INK, Stroke::new(2.0, palette.accent));
    let reading = text.percent(f64::from(value) / 100.0);
    painter.text(
        rect.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        reading,
        theme::reading(18.0),
        INK,
    );
    focus_ring(ui, &response);
}

/// A labelled field for a number. Its text is selected when it gets the focus, so typing replaces it. Page Up and Page
/// Down step the number, and so does a gamepad's right stick.
pub fn number_field(ui: &mut Ui, label: &str, digits: &mut String, wrong: bool) -> Response {
    let mut response = text_field(ui, label, digits, wrong, 9);
    let steps = super::scroll::pages_turned(ui);
    if steps != 0 && response.has_focus() {
        *digits = digits.trim().parse().unwrap_or(0u32).saturating_add_signed(steps).to_string();
        response.mark_changed();
        cue(ui.ctx(), Cue::Move);
        ui.ctx().request_repaint();
    }
    response
}

/// Like [`number_field`], for up to `longest` letters of any kind.
pub fn text_field(ui: &mut Ui, label: &str, typed: &mut String, wrong: bool, longest: usize) -> Response {
    let palette = Palette::of(ui);
    let caption = caption(ui, label);
    let edge = if wrong { Stroke::new(2.0, BAD) } else { Stroke::new(2.0, palette.edge()) };
    let frame = Frame::new().fill(palette.ground).stroke(edge).corner_radius(ROUNDING);
    let mut output = TextEdit::singleline(typed)
        .font(theme::bold(20.0))
        .frame(frame.inner_margin(Margin::symmetric(4, 11)))
        .align(Align2::CENTER_CENTER)
        .char_limit(longest)
        .desired_width(f32::INFINITY)
        .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() })
        .show(ui);
    let response = Response::clone(&output.response).labelled_by(caption.id);
    if response.has_focus() {
        if just_got_focus(&response) {
            let everything = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
            output.state.cursor.set_char_range(Some(everything));
            output.state.store(ui.ctx(), response.id);
            response.scroll_to_me(None);
            cue(ui.ctx(), Cue::Move);
        }
    } else if response.hovered() {
        ui.painter().rect_stroke(
            response.rect,
            ROUNDING,
            Stroke::new(2.0, palette.accent),
            egui::StrokeKind::Inside,
        );
    }
    focus_ring(ui, &response);
    response
}
