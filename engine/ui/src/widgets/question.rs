//! The question before something that cannot be undone.

use egui::Ui;

use super::{Button, backing_out, centred, doors, page};
use crate::Shell;
use crate::theme::{self, INK, Palette};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// The choice that loses nothing, which is the default.
    Keep,
    GoAhead,
    Back,
}

/// Asks for confirmation on a page of its own. With no `keep` button, the default is to go back.
pub fn ask(
    ui: &mut Ui,
    shell: &Shell,
    title: &str,
    about: &str,
    keep: Option<Button>,
    go_ahead: Button,
) -> Option<Answer> {
    let back = Button::new(shell.text.get("back")).primary(keep.is_none());
    let mut answers = vec![(go_ahead, Answer::GoAhead)];
    match keep {
        Some(keep) => {
            answers.insert(0, (keep.primary(true), Answer::Keep));
            answers.push((back, Answer::Back));
        }
        None => answers.insert(0, (back, Answer::Back)),
    }
    let contents = |ui: &mut Ui| {
        centred(ui, title, theme::bold(28.0), Palette::of(ui).accent);
        centred(ui, about, theme::reading(18.0), INK);
        ui.add_space(8.0);
        doors(ui, answers)
    };
    let answer = ui.push_id("question", |ui| page(ui, 440.0, contents)).inner;
    answer.or(backing_out(ui, shell).then_some(Answer::Back))
}
