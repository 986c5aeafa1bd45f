//! The parts that the port's screens share: a list beside its details, and the button that makes a deal.

use super::InPort;
use arcade_ui::Text;
use arcade_ui::theme::{self, BAD, INK, ROUNDING, mix};
use arcade_ui::widgets::{self, Button};
use egui::{Color32, FontId, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use space_player::Command;

use crate::look::{ACCENT, PALETTE};
use crate::words;

/// A list, of which one row is chosen.
pub(crate) struct List<'a> {
    pub name: &'static str,
    pub count: usize,
    pub chosen: &'a mut usize,
    pub row_height: f32,
    /// The list's share of the width. On a narrow screen the details open under their row instead.
    pub share: f32,
}

pub(crate) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 960.0
}

impl List<'_> {
    /// `paint` fills a row, and returns what a screen reader should say of it.
    fn show_row(&mut self, ui: &mut Ui, at: usize, paint: &impl Fn(&Ui, Rect, usize) -> String) {
        let height = if is_narrow(ui) || ui.input(|input| input.has_touch_screen()) {
            self.row_height.max(44.0)
        } else {
            self.row_height
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let response = ui.interact(rect, egui::Id::unique((self.name, at)), Sense::click());
        if at == *self.chosen && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        widgets::respond(&response);
        let moved_here =
            matches!(response.focused_via(), Some(egui::FocusDirection::Up | egui::FocusDirection::Down));
        if response.clicked() || moved_here {
            *self.chosen = at;
            response.request_focus();
            ui.ctx().request_repaint();
        }
        let is_chosen = at == *self.chosen;
        let fill = mix(
            PALETTE.panel,
            ACCENT,
            if is_chosen {
                0.16
            } else if response.hovered() {
                0.07
            } else {
                0.0
            },
        );
        let edge = if response.has_focus() {
            INK
        } else if is_chosen {
            ACCENT
        } else {
            fill
        };
        ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let label = paint(ui, rect.shrink2(vec2(10.0, 0.0)), at);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
    }

    /// Shows the list and the chosen row's details. `above` draws what goes over the list.
    pub(crate) fn show<R>(
        mut self,
        ui: &mut Ui,
        above: impl FnOnce(&mut Ui),
        paint: impl Fn(&Ui, Rect, usize) -> String,
        mut details: impl FnMut(&mut Ui, usize) -> Option<R>,
    ) -> Option<R> {
        *self.chosen = (*self.chosen).min(self.count.checked_sub(1)?);
        if is_narrow(ui) {
            above(ui);
            // A row that is chosen now opens in the next frame, so that two are never open at once.
            let open = *self.chosen;
            let mut result = None;
            for at in 0..self.count {
                self.show_row(ui, at, &paint);
                if at == open {
                    result = details(ui, at);
                }
            }
            return result;
        }
        widgets::two_columns(ui, self.share, 12.0, |left, right| {
            above(left);
            widgets::scrolled(left, self.name, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for at in 0..self.count {
                    self.show_row(ui, at, &paint);
                }
            });
            details(right, *self.chosen)
        })
    }
}

/// A panel of details, which scrolls by itself on a wide screen.
pub(crate) fn sheet<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = |ui: &mut Ui| {
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            contents(ui)
        })
    };
    if is_narrow(ui) { panel(ui) } else { widgets::scrolled(ui, "sheet", panel) }
}

/// One line from `left`, cut short if it is wider than `width`.
pub(crate) fn write(ui: &Ui, left: Pos2, width: f32, words: &str, font: FontId, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(words.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley((left - vec2(0.0, galley.size().y / 2.0)).round(), galley, colour);
}

/// Whether a line of plain words can be written whole.
pub(crate) fn fits(ui: &Ui, words: &str, width: f32) -> bool {
    ui.painter().layout_no_wrap(words.to_owned(), theme::reading(16.0), INK).size().x <= width
}

/// A row's name over a line about it, with a value at the right.
pub(crate) fn write_entry(
    ui: &Ui,
    rect: Rect,
    name: &str,
    about: &str,
    value: &str,
    colour: Color32,
) -> String {
    let line = |offset: f32| vec2(0.0, if about.is_empty() { 0.0 } else { offset });
    let written = ui.painter().text(
        rect.right_center() - line(10.0),
        egui::Align2::RIGHT_CENTER,
        value,
        theme::bold(16.0),
        colour,
    );
    write(
        ui,
        rect.left_center() - line(10.0),
        written.left() - rect.left() - 8.0,
        name,
        theme::bold(16.0),
        INK,
    );
    write(ui, rect.left_center() + line(10.0), rect.width(), about, theme::reading(16.0), theme::DIM);
    format!("{name}, {value}")
}

/// A button that shows a deal's price. It is disabled, with the reason, if the deal cannot be made.
pub(crate) fn deal_button(text: &Text, view: &InPort<'_>, label: String, deal: &Command) -> Button {
    let price = view.counter.appraise(deal).ok().map(|quote| words::signed_credits(text, -quote.cost));
    let why_not = view.counter.quote(deal).err().map(|denial| words::denial(text, denial));
    Button::new(label).detail(Some(price.unwrap_or_else(|| "–".to_owned()))).disabled_because(why_not)
}

/// A wide button for a deal, over the reason why it cannot be made.
pub(crate) fn offer(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    label: String,
    deal: Command,
) -> Option<Command> {
    let clicked =
        ui.add(deal_button(text, view, label, &deal).wide().primary(true).default_focus(false)).clicked();
    if let Err(denial) = view.counter.quote(&deal) {
        widgets::centred(ui, words::denial(text, denial), theme::reading(16.0), BAD);
    }
    clicked.then_some(deal)
}

/// A wide button for a service, with its price. It is disabled if the player cannot pay.
pub(crate) fn priced(text: &Text, view: &InPort<'_>, label: String, price: u32) -> Button {
    let button = Button::new(label).detail(Some(words::signed_credits(text, -i64::from(price))));
    button.disabled_because(words::too_dear(text, view, price)).wide()
}

/// Two panels side by side, or on a narrow screen one over the other.
pub(crate) fn side_by_side<R>(
    ui: &mut Ui,
    first: impl FnOnce(&mut Ui) -> Option<R>,
    second: impl FnOnce(&mut Ui) -> Option<R>,
) -> Option<R> {
    if is_narrow(ui) {
        let chosen = sheet(ui, first);
        return sheet(ui, second).or(chosen);
    }
    widgets::two_columns(ui, 0.5, 12.0, |left, right| {
        let chosen = left.push_id("first", |ui| sheet(ui, first)).inner;
        sheet(right, second).or(chosen)
    })
}

pub(crate) fn hint(ui: &mut Ui, words: String) {
    widgets::paragraph(ui, words, theme::reading(16.0), theme::DIM);
}
