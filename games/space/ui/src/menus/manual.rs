//! The manual.

use arcade_ui::theme::{self, INK};
use arcade_ui::{Shell, widgets};
use egui::Ui;

use crate::look::ACCENT;

const TOPICS: [&str; 7] = ["ports", "money", "fighting", "news", "name", "orbit", "stuck"];

/// Returns whether the player is going back.
pub(super) fn show(ui: &mut Ui, shell: &Shell) -> bool {
    let text = &shell.text;
    let back = widgets::header(ui, shell, &text.get("space-manual"), |_| {});
    let lessons = space_player::Topic::ALL.map(crate::words::key_of);
    for topic in TOPICS.into_iter().chain(lessons.iter().map(String::as_str)) {
        let title =
            widgets::paragraph(ui, text.get(&format!("space-manual-{topic}")), theme::bold(20.0), ACCENT);
        // The arrow keys step from topic to topic, which scrolls the page.
        widgets::respond(&ui.interact(
            title.rect,
            ui.scope_id().with(topic),
            egui::Sense::focusable_noninteractive(),
        ));
        widgets::paragraph(ui, text.get(&format!("space-manual-{topic}-text")), theme::reading(18.0), INK);
    }
    back
}
