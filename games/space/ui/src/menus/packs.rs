//! The list of packs.

use arcade_ui::theme::{self, BAD, DIM};
use arcade_ui::widgets::{self, Answer, Button};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;
use space_player::Id;

use crate::packs::Library;

const REMOVE_WIDTH: f32 = 110.0;

pub(crate) enum Choice {
    Back,
    Install,
    Switch(Id, bool),
    Remove(Id),
}

#[derive(Default)]
pub(crate) struct Packs {
    /// The pack whose removal is waiting for the player's confirmation.
    doomed: Option<Id>,
}

/// What a pack that is on has added.
fn contents(text: &Text, library: &Library, name: Id) -> Option<String> {
    let tally = library.content().tallies().iter().skip(1).find(|tally| tally.name == name)?;
    let contents = Message::new("space-pack-contents")
        .with("hulls", tally.hulls)
        .with("outfits", tally.outfits)
        .with("goods", tally.goods)
        .with("stories", tally.stories);
    Some(text.say(&contents))
}

impl Packs {
    fn confirm(&mut self, ui: &mut Ui, shell: &Shell, name: Id) -> Option<Choice> {
        let text = &shell.text;
        let about = text.say(&Message::new("space-remove-pack-about").with("name", name));
        let remove = Button::new(text.get("space-remove-pack"));
        let answer = widgets::ask(ui, shell, &text.get("space-remove-pack-question"), &about, None, remove)?;
        self.doomed = None;
        ui.ctx().request_repaint();
        (answer == Answer::GoAhead).then_some(Choice::Remove(name))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, library: &Library) -> Option<Choice> {
        if let Some(name) = self.doomed {
            return self.confirm(ui, shell, name);
        }
        let text = &shell.text;
        widgets::page(ui, 720.0, |ui| {
            let mut choice =
                widgets::header(ui, shell, &text.get("space-packs"), |_| {}).then_some(Choice::Back);
            widgets::paragraph(
                ui,
                text.say(&shell.about_dropping("space-packs-hint")),
                theme::reading(16.0),
                theme::INK,
            );
            if library.installed().is_empty() {
                widgets::centred(ui, text.get("space-no-packs"), theme::reading(16.0), DIM);
            }
            for one in library.installed() {
                let name = one.pack.name();
                let is_on = !library.off().contains(&name);
                ui.horizontal(|ui| {
                    let switch =
                        Button::new(name.to_string()).value(text.get(if is_on { "on" } else { "off" }));
                    if ui.add(switch.width(ui.available_width() - REMOVE_WIDTH - 8.0)).clicked() {
                        choice = Some(Choice::Switch(name, !is_on));
                    }
                    if ui.add(Button::new(text.get("space-remove-pack")).width(REMOVE_WIDTH)).clicked() {
                        self.doomed = Some(name);
                    }
                });
                if let Some(faults) = &one.faults {
                    let unusable = Message::new("space-pack-unusable").with("cause", &faults.0[0]);
                    widgets::paragraph(ui, text.say(&unusable), theme::reading(16.0), BAD);
                } else if let Some(contents) = contents(text, library, name) {
                    widgets::paragraph(ui, contents, theme::reading(16.0), DIM);
                }
            }
            if ui.add(Button::new(text.get("space-install-pack")).wide()).clicked() {
                choice = Some(Choice::Install);
            }
            choice
        })
    }
}
