//! The game's menu, with the form that describes the next galaxy.

use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Exit, Message, Shell, Text};
use egui::Ui;
use space_player::{Content, DEFAULT_SIZE, Id, Part, Past, Race, SIZES};

use crate::dial::dial;
use crate::look::{ACCENT, AMBER};
use crate::people::{self, Speaker};
use crate::saves::Saves;
use crate::words;

pub(crate) enum Choice {
    /// Continues the save at this index in the list of saves.
    Continue(usize),
    NewGame {
        seed: Option<u64>,
        size: u8,
        race: Race,
        past: Option<Id>,
    },
    Skirmish,
    Load,
    Packs,
    Exit(Exit),
}

pub(crate) struct Title {
    /// The seed as typed. Empty means a random one.
    seed: String,
    size: String,
    race: Race,
    /// The chosen past, as a count of steps round their list.
    past: isize,
}

impl Default for Title {
    fn default() -> Self {
        Self { seed: String::new(), size: DEFAULT_SIZE.to_string(), race: Race::default(), past: 0 }
    }
}

impl Title {
    fn typed_seed(&self) -> Result<Option<u64>, Message> {
        let typed = Some(self.seed.trim()).filter(|seed| !seed.is_empty());
        typed.map(str::parse).transpose().map_err(|_| Message::new("space-bad-seed"))
    }

    fn typed_size(&self) -> Result<u8, Message> {
        let refusal =
            || Message::new("space-bad-size").with("least", SIZES.start()).with("most", SIZES.end());
        self.size.trim().parse().ok().filter(|size| SIZES.contains(size)).ok_or_else(refusal)
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        saves: &Saves,
        content: &Content,
    ) -> Option<Choice> {
        let past = self
            .past
            .checked_rem_euclid(content.pasts().len() as isize)
            .map(|at| &content.pasts()[at as usize]);
        let text = &shell.text;
        let narrow = theme::is_narrow(ui.max_rect());
        let choice = widgets::page(ui, 880.0, |ui| {
            super::headline(ui, "KAIKU", if narrow { 56.0 } else { 64.0 }, ACCENT);
            widgets::centred(ui, text.get("space-pitch"), theme::reading(20.0), INK);
            ui.add_space(8.0);
            if narrow {
                let choice = self.show_buttons(ui, text, saves, past);
                self.show_past(ui, text, content, past);
                self.show_form(ui, text);
                choice
            } else {
                widgets::two_columns(ui, 0.42, 32.0, |left, right| {
                    let choice = self.show_buttons(left, text, saves, past);
                    self.show_past(right, text, content, past);
                    self.show_form(right, text);
                    choice
                })
            }
        });
        choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
    }

    fn show_buttons(&self, ui: &mut Ui, text: &Text, saves: &Saves, past: Option<&Past>) -> Option<Choice> {
        let newest = saves.newest(|_| true);
        let mut choice = None;
        if let Some((at, label)) = newest {
            if at > 0 {
                widgets::paragraph(ui, text.get("space-newest-damaged"), theme::reading(16.0), AMBER);
            }
            let button = Button::new(text.get("continue"))
                .icon(Icon::Play)
                .detail(Some(super::whereabouts(text, label)));
            choice = ui.add(button.wide().primary(true)).clicked().then_some(Choice::Continue(at));
        }
        let form = self.typed_seed().and_then(|seed| Ok((seed, self.typed_size()?)));
        let new_game =
            Button::new(text.get("new-game")).disabled_because(form.as_ref().err().map(|why| text.say(why)));
        if let (true, Ok((seed, size))) = (ui.add(new_game.wide().primary(newest.is_none())).clicked(), form)
        {
            choice = Some(Choice::NewGame { seed, size, race: self.race, past: past.map(|past| past.name) });
        }
        let no_saves = saves.slots().is_empty().then(|| text.get("space-no-saves"));
        let doors = vec![
            (Button::new(text.get("space-skirmish")), Choice::Skirmish),
            (Button::new(text.get("space-load")).disabled_because(no_saves), Choice::Load),
            (Button::new(text.get("space-packs")), Choice::Packs),
            (Button::new(text.get("settings")), Choice::Exit(Exit::Settings)),
            (Button::new(text.get("quit")), Choice::Exit(Exit::Hall)),
        ];
        choice.or(widgets::doors(ui, doors))
    }

    fn show_past(&mut self, ui: &mut Ui, text: &Text, content: &Content, past: Option<&Past>) {
        let Some(past) = past else { return };
        let hull = past.hull.and_then(|name| content.hull(&name).ok()).unwrap_or(content.part(Part::Starter));
        let mut start = words::hull(text, hull);
        if past.debt > 0 {
            start = text.say(
                &Message::new("space-past-debt")
                    .with("hull", start)
                    .with("debt", words::credits(text, past.debt.into())),
            );
        }
        widgets::panel(ui, |ui| {
            if let Some(step) =
                dial(ui, text, &text.get("space-your-past"), &words::listed(text, "past", &past.name), &start)
            {
                self.past += step;
                ui.ctx().request_repaint();
            }
            let friend = past.friend.and_then(|name| content.person(&name).ok()).map(Speaker::of_person);
            people::beside(ui, friend.as_ref().map(|friend| &friend.face), |ui| {
                ui.set_min_height(84.0);
                widgets::paragraph(
                    ui,
                    text.get(&format!("past-{}-about", past.name)),
                    theme::reading(16.0),
                    DIM,
                );
            });
        });
    }

    fn show_form(&mut self, ui: &mut Ui, text: &Text) {
        widgets::panel(ui, |ui| {
            widgets::paragraph(ui, text.get("space-new-galaxy"), theme::bold(18.0), INK);
            let wrong = [self.typed_seed().err(), self.typed_size().err()];
            widgets::text_field(ui, &text.get("space-seed"), &mut self.seed, wrong[0].is_some(), 20);
            widgets::number_field(ui, &text.get("space-size"), &mut self.size, wrong[1].is_some());
            widgets::caption(ui, &text.get("space-your-race"));
            let races = Race::ALL.map(|race| {
                (race, Button::new(crate::words::of(text, "race", race)).font(theme::bold(16.0)))
            });
            self.race = widgets::choice(ui, Some(self.race), races.into()).unwrap_or(self.race);
            let (note, colour) = wrong
                .into_iter()
                .flatten()
                .next()
                .map_or((Message::new("space-form-hint"), DIM), |why| (why, BAD));
            widgets::paragraph(ui, text.say(&note), theme::reading(16.0), colour);
        });
    }
}
