//! The list of saves.

use arcade_ui::Shell;
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use store::Unreadable;

use crate::saves::{FOLDER, Saves, Slot};

const DELETE_WIDTH: f32 = 96.0;

pub(crate) enum Choice {
    Back,
    /// The place of a save.
    Open(usize),
}

#[derive(Default)]
pub(crate) struct Load {
    /// The file whose Delete has been pressed once.
    doomed: Option<String>,
}

impl Load {
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, saves: &mut Saves) -> Option<Choice> {
        let mut deleted = None;
        let choice = widgets::page(ui, 720.0, |ui| {
            let mut choice =
                widgets::header(ui, shell, &shell.text.get("space-load"), |_| {}).then_some(Choice::Back);
            for (at, slot) in saves.slots().iter().enumerate() {
                ui.horizontal(|ui| {
                    let width = ui.available_width() - DELETE_WIDTH - 8.0;
                    if ui.add(row(shell, slot, width)).clicked() {
                        choice = Some(Choice::Open(at));
                    }
                    let sure = self.doomed.as_ref() == Some(&slot.file);
                    if ui
                        .add(
                            Button::new(shell.text.get(if sure {
                                "space-delete-sure"
                            } else {
                                "space-delete"
                            }))
                            .width(DELETE_WIDTH),
                        )
                        .clicked()
                    {
                        (deleted, self.doomed) =
                            if sure { (Some(at), None) } else { (None, Some(slot.file.clone())) };
                        ui.ctx().request_repaint();
                    }
                });
            }
            choice
        });
        deleted.into_iter().for_each(|at| saves.delete(&shell.archive, at));
        choice
    }
}

fn row(shell: &Shell, slot: &Slot, width: f32) -> Button {
    let (text, roomy) = (&shell.text, width > 480.0);
    let button = match &slot.label {
        Ok(label) => {
            let name = label.name.clone().unwrap_or_else(|| text.get("space-autosave"));
            let (name, place) =
                (name.chars().take(if roomy { 40 } else { 18 }).collect(), super::whereabouts(text, label));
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
                .disabled_because(Some(why.to_string()))
        }
    };
    button.width(width)
}
