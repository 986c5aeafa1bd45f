//! The list of saves.

use arcade_ui::widgets::{self, Answer, Button};
use arcade_ui::{Shell, Text};
use egui::Ui;
use store::Unreadable;

use crate::saves::{FOLDER, Label, Saves, Slot};

const DELETE_WIDTH: f32 = 96.0;

pub(crate) enum Choice {
    Back,
    /// Opens the save at this index in the list of saves.
    Open(usize),
}

#[derive(Default)]
pub(crate) struct Load {
    /// The file that the player has asked to delete, and is yet to confirm.
    doomed: Option<String>,
}

impl Load {
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, saves: &mut Saves) -> Option<Choice> {
        if let Some(at) = saves.slots().iter().position(|slot| self.doomed.as_ref() == Some(&slot.file)) {
            let text = &shell.text;
            let slot = &saves.slots()[at];
            let about = match &slot.label {
                Ok(label) => format!("{}\n{}", name_of(text, label), super::whereabouts(text, label)),
                Err(_) => slot.file.replace(FOLDER, ""),
            };
            let delete = Button::new(text.get("space-delete"));
            if widgets::ask(ui, shell, &text.get("space-delete-question"), &about, None, delete)?
                == Answer::GoAhead
            {
                saves.delete(&shell.archive, at);
            }
            self.doomed = None;
            ui.ctx().request_repaint();
            return None;
        }
        widgets::page(ui, 720.0, |ui| {
            let mut choice =
                widgets::header(ui, shell, &shell.text.get("space-load"), |_| {}).then_some(Choice::Back);
            let career_at = |at: usize| saves.slots()[at].label.as_ref().ok().map(|label| &label.career);
            for (at, slot) in saves.slots().iter().enumerate() {
                if at > 0 && career_at(at) != career_at(at - 1) {
                    ui.separator();
                }
                ui.horizontal(|ui| {
                    let width = ui.available_width() - DELETE_WIDTH - 8.0;
                    if ui.add(row(shell, slot, width)).clicked() {
                        choice = Some(Choice::Open(at));
                    }
                    if ui.add(Button::new(shell.text.get("space-delete")).width(DELETE_WIDTH)).clicked() {
                        self.doomed = Some(slot.file.clone());
                    }
                });
            }
            choice
        })
    }
}

fn name_of(text: &Text, label: &Label) -> String {
    let is_risky = label.in_danger && label.waves.is_none();
    label
        .name
        .clone()
        .unwrap_or_else(|| text.get(if is_risky { "space-autosave-in-danger" } else { "space-autosave" }))
}

fn row(shell: &Shell, slot: &Slot, width: f32) -> Button {
    let text = &shell.text;
    let roomy = width > 480.0;
    let button = match &slot.label {
        Ok(label) => {
            let name = name_of(text, label);
            let place = super::whereabouts(text, label);
            Button::new(name).detail(Some(if roomy {
                format!("{place} · {}", text.moment(&label.saved))
            } else {
                place
            }))
        }
        Err(why) => {
            let key =
                if matches!(why, Unreadable::Newer(_)) { "space-save-newer" } else { "space-save-damaged" };
            Button::new(text.get(key))
                .detail(Some(slot.file.replace(FOLDER, "")))
                .disabled_because(Some(text.say(&why.clone().into())))
        }
    };
    button.width(width)
}
