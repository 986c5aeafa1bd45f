//! Going round a list of named things.

use arcade_ui::Text;
use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Button, Icon};
use egui::{Align2, Sense, Ui, vec2};

/// A name over a line about it, between two arrows. Returns the step that was asked for.
pub(crate) fn dial(ui: &mut Ui, text: &Text, what: &str, name: &str, about: &str) -> Option<isize> {
    let arrow = |key, icon| {
        Button::new(format!("{}: {what}", text.get(key))).icon(icon).icon_only(true).repeats(true)
    };
    let row = ui.horizontal(|ui| {
        let back = ui.add(arrow("space-previous", Icon::Back)).clicked();
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width() - theme::CONTROL - 8.0, theme::CONTROL),
            Sense::hover(),
        );
        widgets::name(&response, &format!("{what}: {name}"));
        let painter = ui.painter().with_clip_rect(rect.expand(6.0));
        painter.text(
            rect.center() - vec2(0.0, 11.0),
            Align2::CENTER_CENTER,
            name,
            theme::bold(18.0),
            theme::INK,
        );
        painter.text(
            rect.center() + vec2(0.0, 11.0),
            Align2::CENTER_CENTER,
            about,
            theme::reading(16.0),
            DIM,
        );
        let on = ui.add(arrow("space-next", Icon::Forward)).clicked();
        (back || on).then_some(if back { -1 } else { 1 })
    });
    row.inner
}
