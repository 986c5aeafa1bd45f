//! The screens of unfinished games: their list, and the question before one is given up.

use egui::Ui;

use crate::widgets::{self, Answer, Button, Icon};
use crate::{Message, Shell};

const GIVE_UP_WIDTH: f32 = 96.0;

/// The text by which the player tells an unfinished game from the others.
pub struct Summary {
    pub name: String,
    pub progress: String,
}

impl Summary {
    pub fn in_one_line(&self) -> String {
        format!("{} · {}", self.name, self.progress)
    }
}

/// What the player chose in the list. The number is a game's index in it.
pub enum Choice {
    Continue(usize),
    GiveUp(usize),
    Back,
}

#[derive(Default)]
pub struct List {
    /// The game that the player has asked to give up, and is yet to confirm.
    doomed: Option<usize>,
}

impl List {
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, games: &[Summary]) -> Option<Choice> {
        let text = &shell.text;
        if let Some(place) = self.doomed {
            let about = text.say(&Message::new("give-up-note").with("game", games[place].in_one_line()));
            let give_up = Button::new(text.get("give-up"));
            let answer = widgets::ask(ui, shell, &text.get("give-up-question"), &about, None, give_up)?;
            self.doomed = None;
            ui.ctx().request_repaint();
            return (answer == Answer::GoAhead).then_some(Choice::GiveUp(place));
        }
        widgets::page(ui, 640.0, |ui| {
            let goes_back = widgets::header(ui, shell, &text.get("waiting-games"), |_| {});
            let mut choice = (goes_back || games.is_empty()).then_some(Choice::Back);
            for (place, game) in games.iter().enumerate() {
                ui.horizontal(|ui| {
                    let resume = Button::new(game.name.clone()).detail(Some(game.progress.clone()));
                    if ui.add(resume.width(ui.available_width() - GIVE_UP_WIDTH - 8.0)).clicked() {
                        choice = Some(Choice::Continue(place));
                    }
                    if ui.add(Button::new(text.get("give-up")).width(GIVE_UP_WIDTH)).clicked() {
                        self.doomed = Some(place);
                    }
                });
            }
            choice
        })
    }
}

/// A menu's button for the list, if there is more in it than the game that Continue leads to.
pub fn door(shell: &Shell, games: usize) -> Option<Button> {
    let others = games.checked_sub(1).filter(|&others| others > 0)?;
    let detail = shell.text.say(&Message::new("waiting-count").counting(others as u64));
    Some(Button::new(shell.text.get("waiting-games")).detail(Some(detail)))
}

/// Asks whether to continue an unfinished game or give it up, when the player starts another of the same kind.
pub fn ask_to_give_up(ui: &mut Ui, shell: &Shell, game: &Summary) -> Option<Answer> {
    let text = &shell.text;
    let resume = Button::new(text.get("continue")).icon(Icon::Play).detail(Some(game.in_one_line()));
    let anew = Button::new(text.get("give-up-and-start"));
    widgets::ask(ui, shell, &text.get("one-is-waiting"), &text.get("one-is-waiting-note"), Some(resume), anew)
}
