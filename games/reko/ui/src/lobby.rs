//! The form for a run that needs more than one button: with friends, from a later level, or with assists.

use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::Ui;
use reko_rules::{Character, ENDLESS, Mode, Ruleset};

use crate::launch::{Assists, Launch};
use crate::records::{Records, can_be_ranked};
use crate::roster::{self, Answer};
use crate::seats::Seats;
use crate::{look, words};

pub(crate) struct Lobby {
    pub launch: Launch,
    pub seats: Seats,
    /// How many gamepads were connected when the seats were last assigned.
    pads: usize,
}

impl Lobby {
    pub(crate) fn new(launch: Launch, shell: &Shell) -> Self {
        let pads = shell.input.pads();
        Self { launch, seats: Seats::new(launch.players, pads), pads: pads.len() }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, records: &Records) -> Option<Answer> {
        let text = &shell.text;
        let players = self.launch.players;
        let is_narrow = theme::is_narrow(ui.max_rect());
        let answer = widgets::page(ui, 920.0, |ui| {
            let title = text.get(if players > 1 { "reko-co-op" } else { "reko-practice" });
            look::headline(ui, &title, 40.0, look::ORANGE);
            if is_narrow {
                self.show_run(ui, shell, records);
                self.show_assists(ui, shell);
                return self.show_doors(ui, shell);
            }
            widgets::two_columns(ui, 0.54, 16.0, |left, right| {
                self.show_run(left, shell, records);
                self.show_assists(right, shell);
                self.show_doors(right, shell)
            })
        });
        if (players, self.pads) != (self.launch.players, shell.input.pads().len()) {
            *self = Self::new(self.launch, shell);
        }
        answer.or(widgets::backing_out(ui, shell).then_some(Answer::Back))
    }

    fn show_run(&mut self, ui: &mut Ui, shell: &Shell, records: &Records) {
        let text = &shell.text;
        let launch = &mut self.launch;
        widgets::panel(ui, |ui| {
            let mut all: Vec<&Ruleset> = Mode::ALL.map(|mode| Launch::new(mode).rules()).into();
            all.push(&ENDLESS);
            for row in [&all[..3], &all[3..6], &all[6..]] {
                let buttons = row
                    .iter()
                    .map(|&rules| (rules, Button::new(words::ruleset(text, rules)).font(theme::bold(16.0))));
                if let Some(rules) = widgets::choice(ui, Some(launch.rules()), buttons.collect()) {
                    *launch = Launch { mode: rules.mode, ruleset: Some(rules), ..*launch };
                }
            }
            let reached = records.reached(launch.rules());
            let level = format!("{} / {reached}", launch.first_level);
            let step = widgets::stepper(ui, text, &words::level_word(text, launch.rules()), &level);
            launch.first_level = launch.first_level.saturating_add_signed(step).clamp(1, reached);
            let step = widgets::stepper(ui, text, &text.get("reko-players"), &launch.players.to_string());
            let most = launch.setup().most_players();
            launch.players = launch.players.saturating_add_signed(step as i8).clamp(1, most);
            self.seats.show(ui, shell);
            if launch.rules().has_roster() {
                show_characters(ui, shell, records, &mut launch.characters[..launch.players.into()]);
                roster::show_tier(ui, shell, records, &mut launch.tier);
            }
            let note = match (most, launch.players) {
                (1, _) => "reko-daily-is-alone",
                (_, 1) => "reko-practice-note",
                _ if launch.rules().has_builds => "reko-co-op-builds-note",
                _ => "reko-co-op-note",
            };
            widgets::paragraph(ui, text.get(note), theme::reading(16.0), DIM);
        });
    }

    fn show_assists(&mut self, ui: &mut Ui, shell: &Shell) {
        let text = &shell.text;
        let Assists { mut speed_percent, mut aim, mut lives } = self.launch.assists;
        widgets::panel(ui, |ui| {
            widgets::caption(ui, &text.get("reko-assists"));
            let speed = text.percent(f64::from(speed_percent) / 100.0);
            let step = widgets::stepper(ui, text, &text.get("reko-game-speed"), &speed);
            speed_percent = speed_percent.saturating_add_signed(10 * step);
            let step = widgets::stepper(ui, text, &text.get("reko-extra-lives"), &lives.to_string());
            lives = lives.saturating_add_signed(step);
            widgets::switch(ui, text, "reko-aim-help", &mut aim);
        });
        self.launch.assists = Assists { speed_percent, aim, lives }.within_limits();
    }

    fn show_doors(&self, ui: &mut Ui, shell: &Shell) -> Option<Answer> {
        let text = &shell.text;
        let standing =
            if can_be_ranked(&self.launch.setup()) { "reko-will-rank" } else { "reko-will-not-rank" };
        let obstacle =
            self.seats.vacancy().map(|seat| Message::new("reko-needs-device").with("number", seat + 1));
        let obstacle = obstacle.map(|message| text.say(&message));
        let start = look::button(text, "reko-start").detail(obstacle.clone().or(Some(text.get(standing))));
        let start = start.primary(true).disabled_because(obstacle);
        widgets::doors(ui, vec![(start, Answer::Start), (look::button(text, "back"), Answer::Back)])
    }
}

/// A button for each player, which goes on to the next character that is unlocked.
pub(crate) fn show_characters(ui: &mut Ui, shell: &Shell, records: &Records, characters: &mut [Character]) {
    let text = &shell.text;
    for (seat, character) in characters.iter_mut().enumerate() {
        let label = text.say(&Message::new("reko-character-of").with("number", seat + 1));
        if ui.add(Button::new(label).value(words::name(text, *character)).wide()).clicked() {
            let mut later = Character::ALL.into_iter().skip(*character as usize + 1);
            *character = later.find(|&next| records.is_unlocked(next)).unwrap_or_default();
        }
    }
}
