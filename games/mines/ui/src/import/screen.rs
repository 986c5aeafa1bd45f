//! An import as it goes on, and what came of it.

use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use store::Fetch;

use super::{Entry, Import};
use crate::look::{PALETTE, YELLOW};
use crate::turn::Turn;

const FILES_PER_FRAME: usize = 8;
/// The saved list has them all.
const MOST_REFUSALS_SHOWN: usize = 50;
const LONGEST_NAME: usize = 120;

pub(crate) struct Importing {
    /// `None` once it has ended or been cancelled.
    import: Option<Import>,
    /// Asks the store for the last replay that was handed to it. More are read only when it has answered, so that the
    /// progress shown is what has been stored.
    storing: Option<Fetch>,
    entered: usize,
    repeats: usize,
    /// Each refused file's name and cause, in the player's language.
    refusals: Vec<String>,
    left: usize,
}

impl Importing {
    pub(crate) fn new(import: Import) -> Self {
        Self {
            left: import.left(),
            import: Some(import),
            storing: None,
            entered: 0,
            repeats: 0,
            refusals: Vec::new(),
        }
    }

    fn go_on(&mut self, shell: &mut Shell) {
        self.storing.take_if(|fetch| fetch.answer().is_some());
        let Some(import) = self.import.as_mut().filter(|_| self.storing.is_none()) else { return };
        if import.left() == 0 {
            self.import = None;
            return;
        }
        let mut last = None;
        for entry in import.take(FILES_PER_FRAME) {
            match entry {
                Entry::New(game) => {
                    let (record, replay) = *game;
                    last = store::replay_name(&record.id);
                    shell.archive.conclude(record, &replay);
                    self.entered += 1;
                }
                Entry::Repeat => self.repeats += 1,
                Entry::Refused { name, cause } => {
                    let name: String = name
                        .chars()
                        .filter(|letter| !store::reaches_outside(*letter))
                        .take(LONGEST_NAME)
                        .collect();
                    self.refusals.push(format!("{name}: {}", shell.text.say(&cause)));
                }
            }
        }
        self.left = import.left();
        self.storing = last.map(|name| shell.archive.fetch(&name));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        if self.import.is_some() {
            self.go_on(shell);
            ui.ctx().request_repaint();
        }
        let is_running = self.import.is_some();
        let mut saves_list = false;
        let text = &shell.text;
        let (back, is_clicked) = widgets::page(ui, 880.0, |ui| {
            let back = widgets::header(ui, shell, &text.get("mines-import-title"), |_| {});
            widgets::panel(ui, |ui| self.show_progress(ui, text));
            let button = Button::new(text.get(if is_running { "mines-import-cancel" } else { "statistics" }));
            let is_clicked = ui.push_id(is_running, |ui| ui.add(button.wide().primary(true))).inner.clicked();
            if !self.refusals.is_empty() {
                widgets::panel(ui, |ui| {
                    saves_list = ui
                        .add(Button::new(text.get("mines-import-save-list")).icon(Icon::Save).wide())
                        .clicked();
                    for refusal in self.refusals.iter().take(MOST_REFUSALS_SHOWN) {
                        widgets::paragraph(ui, refusal, theme::reading(16.0), DIM);
                    }
                });
            }
            (back, is_clicked)
        });
        if saves_list {
            shell.host.offer_file("refused-replays.txt", (self.refusals.join("\n") + "\n").into_bytes());
        }
        if is_running && (back || is_clicked) {
            self.import = None;
            return None;
        }
        back.then_some(Turn::Back).or(is_clicked.then_some(Turn::Statistics))
    }

    fn show_progress(&self, ui: &mut Ui, text: &Text) {
        let done = self.entered + self.repeats + self.refusals.len();
        let key = match self.import {
            Some(_) => "mines-import-running",
            None if self.left > 0 => "mines-import-cancelled",
            None => "mines-import-done",
        };
        let progress = Message::new(key)
            .with("done", text.number(done as u64))
            .with("all", text.number((done + self.left) as u64));
        let line = widgets::paragraph(ui, text.say(&progress), theme::bold(18.0), INK);
        if self.import.is_none() {
            widgets::make_live(&line);
        }
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
        let share = done as f32 / (done + self.left).max(1) as f32;
        ui.painter().rect_filled(bar, 0.0, PALETTE.ground);
        ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 0.0, YELLOW);
        let counts = [
            ("mines-import-entered", self.entered, GOOD),
            ("mines-import-repeats", self.repeats, INK),
            ("mines-import-refused", self.refusals.len(), INK),
        ];
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
        widgets::figures(
            ui,
            rect,
            &counts.map(|(key, count, colour)| (text.get(key), text.number(count as u64), colour)),
        );
    }
}
