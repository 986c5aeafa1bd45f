//! The pause screen, where a team can also change its seats.

use arcade_ui::input::BACK;
use arcade_ui::theme::{BAD, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::Ui;

use crate::actions;
use crate::look::{self, ORANGE};
use crate::seats::Seats;

/// Returns whether the player is going to the menu.
pub(super) fn show(ui: &mut Ui, shell: &Shell, seats: &mut Seats) -> bool {
    let (text, keys) = (&shell.text, &shell.input);
    widgets::page(ui, 560.0, |ui| {
        look::headline(ui, &text.get("reko-paused"), 48.0, ORANGE);
        ui.add_space(16.0);
        let (advice, colour) = match seats.vacancy() {
            Some(seat) => (Message::new("reko-needs-device").with("number", seat + 1), BAD),
            None => (Message::new("reko-go-on").with("key", keys.prompt(&actions::PAUSE)), INK),
        };
        look::line(ui, text.say(&advice), 16.0, colour);
        ui.add_space(16.0);
        seats.show(ui, shell);
        ui.add_space(16.0);
        let menu = look::button(text, "menu").key(keys.prompt(&BACK)).width(240.0);
        ui.vertical_centered(|ui| ui.add(menu).clicked()).inner
    })
}
