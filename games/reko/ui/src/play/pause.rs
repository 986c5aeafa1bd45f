//! The pause screen, where a team can also change its seats.

use arcade_ui::input::BACK;
use arcade_ui::theme::{BAD, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::Ui;
use reko_rules::Run;

use super::Leave;
use crate::actions;
use crate::look::{self, ORANGE};
use crate::seats::Seats;

/// The answer is where to go, or `None` for going on.
pub(super) fn show(ui: &mut Ui, shell: &Shell, run: &Run, seats: &mut Seats) -> Option<Option<Leave>> {
    let text = &shell.text;
    let keys = &shell.input;
    widgets::page(ui, 560.0, |ui| {
        look::headline(ui, &text.get("reko-paused"), 48.0, ORANGE);
        ui.add_space(16.0);
        let (advice, colour) = match seats.vacancy() {
            Some(seat) => (Message::new("reko-needs-device").with("number", seat + 1), BAD),
            None => (shell.for_device("reko-go-on").with("key", keys.prompt(&actions::PAUSE)), INK),
        };
        look::line(ui, text.say(&advice), 16.0, colour);
        ui.add_space(16.0);
        seats.show(ui, shell);
        ui.add_space(16.0);
        let obstacle = seats.vacancy().map(|_| text.say(&advice));
        let resume = look::button(text, "resume").primary(true).disabled_because(obstacle);
        let doors = [
            Some((resume, None)),
            run.ticks_left().map(|_| {
                (look::button(text, "reko-restart").key(keys.prompt(&actions::RESTART)), Some(Leave::Restart))
            }),
            run.deaths().last().map(|_| (look::button(text, "reko-last-death"), Some(Leave::LastDeath))),
            Some((look::button(text, "menu").key(keys.prompt(&BACK)), Some(Leave::Menu))),
        ];
        widgets::narrowed(ui, 400.0, |ui| widgets::doors(ui, doors.into_iter().flatten().collect()))
    })
}
