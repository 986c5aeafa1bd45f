//! What is shown in place of the arcade after a panic.

use std::any::Any;

use arcade_ui::Shell;
use arcade_ui::theme::{self, BAD, DIM, HALL, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;

pub(crate) fn cause(panic: &(dyn Any + Send)) -> String {
    let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    words.unwrap_or_default().chars().take(300).collect()
}

pub(crate) fn show(ui: &mut Ui, shell: &Shell, cause: &str) {
    HALL.apply(ui);
    let text = &shell.text;
    widgets::page(ui, 560.0, |ui| {
        widgets::centred(ui, text.get("crashed"), theme::bold(28.0), BAD);
        widgets::centred(ui, text.get("crashed-note"), theme::reading(18.0), INK);
        widgets::centred(ui, cause, theme::reading(16.0), DIM);
        if ui.add(Button::new(text.get("quit")).wide().primary(true)).clicked() {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    });
}
