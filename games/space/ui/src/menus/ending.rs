//! The screen shown when an ambition is achieved.

use arcade_ui::Shell;
use arcade_ui::text::clock;
use arcade_ui::theme::{self, INK};
use arcade_ui::widgets::{self, Button};
use egui::{Sense, Ui, vec2};
use space_player::Ambition;
use space_player::PlayerView;

use crate::look::{ACCENT, AMBER};
use crate::words;

/// Returns whether the player goes on.
pub(crate) fn show(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, ambition: Ambition) -> bool {
    let text = &shell.text;
    widgets::page(ui, 680.0, |ui| {
        super::headline(ui, &words::of(text, "ambition", ambition), 32.0, AMBER);
        widgets::centred(ui, words::of(text, "ending", ambition), theme::reading(20.0), INK);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 88.0), Sense::hover());
        let figures = [
            (text.get("space-time"), clock(view.seconds() * 1000), INK),
            (text.get("space-purse"), text.number(view.captain.credits().into()), ACCENT),
            (text.get("space-sectors"), view.visited.len().to_string(), INK),
        ];
        widgets::figures(ui, rect, &figures);
        let goes_on = widgets::narrowed(ui, 400.0, |ui| {
            ui.add(Button::new(text.get("space-fly-on")).wide().primary(true)).clicked()
        });
        super::timeline::show(ui, text, view);
        goes_on
    })
}
