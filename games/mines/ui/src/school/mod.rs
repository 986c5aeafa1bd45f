//! Sapper school: the list of lessons and drills, and how far the player has come.

mod exercise;
mod patterns;
mod sprint;

use std::collections::BTreeSet;

use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;
use mines_rules::{Exercise, LESSONS, Pace};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

use crate::turn::Turn;
use crate::words;
use exercise::{Exercising, Step};
pub(crate) use patterns::KIND as PATTERNS_KIND;
use patterns::Patterns;
use sprint::Sprint;

const PROGRESS: &str = "mines-school.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Progress>(PROGRESS);
/// Beyond this many drills, the oldest are dropped.
const MOST_DRILLS: usize = 30;
const PATTERNS_SHOWN: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    /// The names of the lessons that have been passed.
    passed: BTreeSet<String>,
    drills: Vec<Exercise>,
}

impl Document for Progress {
    const VERSION: u32 = 1;
    const ABSORB: Option<fn(&mut Self, Self)> = Some(|own, other| own.passed.extend(other.passed));
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Lesson(usize),
    Drill,
}

pub(crate) struct School {
    progress: Progress,
    exercising: Option<Exercising>,
    patterns: Patterns,
    sprint: Option<Sprint>,
}

impl School {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let revive = |progress: Progress| {
            progress.drills.iter().all(|drill| drill.position().is_some()).then_some(progress)
        };
        Self {
            progress: archive.take(PROGRESS, revive).unwrap_or_default(),
            exercising: None,
            patterns: Patterns::load(archive),
            sprint: None,
        }
    }

    pub(crate) fn learn_pace(&mut self, pace: Pace, archive: &Archive) {
        self.patterns.learn(pace, archive);
    }

    pub(crate) fn add_drills(&mut self, drills: Vec<Exercise>, archive: &Archive) {
        if !drills.is_empty() {
            let all = &mut self.progress.drills;
            all.retain(|old| !drills.contains(old));
            all.extend(drills);
            all.drain(..all.len().saturating_sub(MOST_DRILLS));
            archive.write(PROGRESS, &self.progress);
        }
    }

    /// The menu's line about the school: the drills that are waiting, or else the lessons passed.
    pub(crate) fn summary(&self) -> Message {
        match self.progress.drills.len() {
            0 => Message::new("mines-school-passed")
                .with("passed", (0..LESSONS.len()).filter(|&at| self.has_passed(at)).count())
                .with("lessons", LESSONS.len()),
            drills => Message::new("mines-drills-waiting").counting(drills as u64),
        }
    }

    pub(crate) fn screen(&self) -> &'static str {
        if self.sprint.is_some() {
            "sprint"
        } else if self.exercising.is_some() {
            "exercise"
        } else {
            "school"
        }
    }

    fn has_passed(&self, lesson: usize) -> bool {
        self.progress.passed.contains(LESSONS[lesson].0)
    }

    fn begin(&mut self, subject: Subject) {
        let exercise = match subject {
            Subject::Lesson(at) => LESSONS.get(at).copied().map(Exercise::lesson),
            Subject::Drill => self.progress.drills.last().cloned(),
        };
        self.exercising = exercise.and_then(|exercise| Exercising::new(subject, exercise));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        if let Some(sprint) = &mut self.sprint {
            if sprint.show(ui, shell) {
                self.sprint = None;
                ui.ctx().request_repaint();
            }
            return None;
        }
        let Some(exercising) = &mut self.exercising else { return self.show_list(ui, shell) };
        match (exercising.show(ui, shell)?, exercising.subject) {
            (Step::Passed { .. }, Subject::Lesson(at)) => {
                self.progress.passed.insert(LESSONS[at].0.to_owned());
                shell.archive.write(PROGRESS, &self.progress);
            }
            // A drill that took help or a second try goes to the back of the queue.
            (Step::Passed { is_clean }, Subject::Drill) => {
                self.progress.drills.retain(|drill| *drill != exercising.exercise);
                self.progress.drills.splice(..0, (!is_clean).then(|| exercising.exercise.clone()));
                shell.archive.write(PROGRESS, &self.progress);
            }
            (Step::Next, Subject::Lesson(at)) => self.begin(Subject::Lesson(at + 1)),
            (Step::Next, Subject::Drill) => self.begin(Subject::Drill),
            (Step::Back, _) => self.exercising = None,
        }
        ui.ctx().request_repaint();
        None
    }

    fn show_list(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Turn> {
        let text = &shell.text;
        let mut chosen = None;
        let next = (0..LESSONS.len()).find(|&at| !self.has_passed(at));
        let back = widgets::page(ui, 880.0, |ui| {
            let mut lessons =
                ui.new_child(egui::UiBuilder::new().max_rect(
                    ui.available_rect_before_wrap().translate(egui::vec2(0.0, theme::CONTROL + 16.0)),
                ));
            let across = if lessons.available_width() < 640.0 { 1 } else { 2 };
            widgets::panel(&mut lessons, |ui| {
                ui.columns(across, |columns| {
                    for (at, (name, ..)) in LESSONS.into_iter().enumerate() {
                        let label = format!("{}. {}", at + 1, text.get(&format!("mines-lesson-{name}")));
                        let passed =
                            if self.has_passed(at) { text.get("mines-passed") } else { String::new() };
                        let button = Button::new(label).value(passed).wide().primary(next == Some(at));
                        chosen = columns[at * across / LESSONS.len()]
                            .add(button)
                            .clicked()
                            .then_some(Subject::Lesson(at))
                            .or(chosen);
                    }
                });
            });
            widgets::panel(&mut lessons, |ui| {
                widgets::paragraph(ui, text.get("mines-drills-note"), theme::reading(16.0), DIM);
                let waiting = text
                    .say(&Message::new("mines-drills-waiting").counting(self.progress.drills.len() as u64));
                let button = Button::new(waiting.clone())
                    .disabled_because(self.progress.drills.is_empty().then_some(waiting));
                chosen = ui.add(button.wide()).clicked().then_some(Subject::Drill).or(chosen);
            });
            widgets::panel(&mut lessons, |ui| self.show_patterns(ui, text));
            // The header comes last, so that the next lesson has the focus rather than Back.
            let back = widgets::header(ui, shell, &text.get("mines-school"), |_| {});
            ui.advance_cursor_after_rect(lessons.min_rect());
            back
        });
        if let Some(subject) = chosen {
            self.begin(subject);
        }
        back.then_some(Turn::Back)
    }

    fn show_patterns(&mut self, ui: &mut Ui, text: &Text) {
        let slowest = self.patterns.slowest();
        let note = if slowest.is_empty() { "mines-patterns-none" } else { "mines-patterns-note" };
        widgets::paragraph(ui, text.get(note), theme::reading(16.0), DIM);
        let doors = slowest.into_iter().take(PATTERNS_SHOWN).map(|(pattern, ms)| {
            (Button::new(words::pattern_name(text, pattern)).value(words::seconds(text, ms)), (pattern, ms))
        });
        if let Some((pattern, ms)) = widgets::doors(ui, doors.collect()) {
            self.sprint = Sprint::new(pattern, ms, self.patterns.sightings(pattern));
            ui.ctx().request_repaint();
        }
    }
}
