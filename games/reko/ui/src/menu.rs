//! The game's menu, with its cast.

use arcade_ui::theme::{DIM, INK};
use arcade_ui::{Exit, Message, Shell, widgets};
use egui::Ui;
use reko_rules::Run;

use crate::look::{self, ORANGE};
use crate::scene::cast;

pub(crate) enum Choice {
    Continue,
    NewGame,
    Tutorial,
    Scores,
    Exit(Exit),
}

pub(crate) fn show(ui: &mut Ui, shell: &Shell, unfinished: Option<&Run>) -> Option<Choice> {
    let narrow = arcade_ui::theme::is_narrow(ui.max_rect());
    let choice = widgets::page(ui, 800.0, |ui| {
        look::headline(ui, "REKO", if narrow { 64.0 } else { 112.0 }, ORANGE);
        look::line(ui, shell.text.get("reko-pitch"), 16.0, INK);
        ui.add_space(if narrow { 8.0 } else { 32.0 });
        if narrow {
            let choice = show_buttons(ui, shell, unfinished);
            cast::show_roster(ui, shell);
            choice
        } else {
            widgets::two_columns(ui, 0.45, 64.0, |left, right| {
                cast::show_roster(right, shell);
                show_buttons(left, shell, unfinished)
            })
        }
    });
    choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
}

fn show_buttons(ui: &mut Ui, shell: &Shell, unfinished: Option<&Run>) -> Option<Choice> {
    let button = |key| look::button(&shell.text, key);
    let mut doors = vec![
        (button("new-game").primary(unfinished.is_none()), Choice::NewGame),
        (button("reko-tutorial"), Choice::Tutorial),
        (button("reko-high-scores"), Choice::Scores),
        (button("settings"), Choice::Exit(Exit::Settings)),
        (button("quit"), Choice::Exit(Exit::Hall)),
    ];
    if let Some(run) = unfinished {
        let state = Message::new("reko-unfinished").with("level", run.level()).with("score", run.score());
        look::line(ui, shell.text.say(&state), 16.0, DIM);
        doors.insert(0, (button("continue").primary(true), Choice::Continue));
    }
    widgets::doors(ui, doors)
}
