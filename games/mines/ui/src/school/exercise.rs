//! One lesson or drill. A click claims that a cell is safe, and a flag that it is a mine.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::Ui;
use mines_rules::{Answer, Cell, Event, Exercise, LESSONS, Mines, Position};

use super::Subject;
use crate::board::notes::{self, Mark};
use crate::look::YELLOW;
use crate::study::{Coach, StudyLayout};
use crate::surface::{Surface, Touch};
use crate::tasks::{FindHint, FindOdds};
use crate::{actions, sounds};

pub(super) enum Step {
    /// The exercise has been solved. `is_clean` means with no hint and no wrong answer.
    Passed {
        is_clean: bool,
    },
    Next,
    Back,
}

pub(super) struct Exercising {
    pub subject: Subject,
    pub exercise: Exercise,
    /// The exercise's position, with the correct flags that the player has planted so far.
    position: Position,
    shown: Mines,
    surface: Surface,
    coach: Coach,
    /// The answers that are still to be given.
    wanted: Vec<Cell>,
    /// Whether all of `wanted` must be found, as in a lesson on proofs. A drill or a guess needs any one.
    wants_all: bool,
    found: Vec<(Cell, Mark)>,
    /// The last wrong answer, and the key of the message for it.
    slip: Option<(Cell, &'static str)>,
    is_clean: bool,
    has_just_passed: bool,
}

impl Exercising {
    pub(super) fn new(subject: Subject, exercise: Exercise) -> Option<Self> {
        let position = exercise.position()?;
        let cells_of = |answers: &[Answer]| -> Vec<Cell> {
            position
                .size()
                .all_cells()
                .filter(|&cell| exercise.answer(cell).is_some_and(|answer| answers.contains(&answer)))
                .collect()
        };
        let (wanted, wants_all) = match (subject, cells_of(&[Answer::BestGuess])) {
            (Subject::Drill, _) => (cells_of(&[Answer::Safe]), false),
            (_, guesses) if guesses.is_empty() => (cells_of(&[Answer::Safe, Answer::Mine]), true),
            (_, guesses) => (guesses, false),
        };
        let shown = Mines::showing(&position);
        let surface = Surface::new(position.size());
        let coach = Coach::default();
        Some(Self {
            subject,
            exercise,
            position,
            shown,
            surface,
            coach,
            wanted,
            wants_all,
            found: Vec::new(),
            slip: None,
            is_clean: true,
            has_just_passed: false,
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Step> {
        let layout = StudyLayout::new(ui.max_rect());
        let had_passed = self.wanted.is_empty();
        self.surface.place(ui, layout.board, shell);
        if !had_passed {
            for touch in self.surface.read(ui, shell).into_iter().filter_map(|deed| deed.touch) {
                self.judge(touch, shell);
            }
        }
        if let Some(cell) = self.coach.poll(ui.ctx(), shell) {
            self.surface.follow(cell);
        }
        self.surface.paint(ui, &self.shown, shell, |painter, lens| {
            self.coach.paint(painter, lens, &self.shown);
            let slip = self.slip.map(|(cell, _)| (cell, Mark::Ring(BAD)));
            for (cell, mark) in self.found.iter().copied().chain(slip) {
                notes::mark(painter, lens, cell, mark);
            }
        });
        let next = layout.show_notes(ui, |ui| self.show_notes(ui, shell));
        let title = if self.subject == Subject::Drill { "mines-drill-title" } else { "mines-school" };
        if layout.show_top(ui, shell, &shell.text.get(title), |_| {}) {
            Some(Step::Back)
        } else if !had_passed && self.wanted.is_empty() {
            self.has_just_passed = true;
            Some(Step::Passed { is_clean: self.is_clean })
        } else {
            next.then_some(Step::Next)
        }
    }

    fn judge(&mut self, touch: Touch, shell: &mut Shell) {
        let cell = touch.cell();
        let is_new = !self.wanted.is_empty()
            && !self.position.is_flagged(cell)
            && self.found.iter().all(|&(found, _)| found != cell);
        let Some(answer) = self.exercise.answer(cell).filter(|_| is_new) else { return };
        let is_guessing = self.exercise.answer(self.wanted[0]) == Some(Answer::BestGuess);
        self.coach.drop_advice();
        self.slip = None;
        let event = match (touch, answer) {
            (Touch::Flag(_) | Touch::FlagOrChord(_), Answer::Mine) => {
                self.position.flag(cell);
                self.shown = Mines::showing(&self.position);
                Event::Flagged(cell)
            }
            (Touch::Dig(_) | Touch::Open(_), Answer::Safe | Answer::BestGuess) => {
                self.found.push((cell, if is_guessing { Mark::Ring(GOOD) } else { Mark::Safe }));
                self.wanted.retain(|_| self.wants_all);
                Event::Opened { from: cell, cells: 1 }
            }
            (Touch::Chord(_), _) => return,
            (_, Answer::Safe | Answer::Mine) => {
                self.coach.ask(&FindHint::About(self.position.clone(), cell), shell);
                return self.slip_at(
                    cell,
                    if answer == Answer::Safe { "mines-slip-safe" } else { "mines-slip-mine" },
                    shell,
                );
            }
            (Touch::Dig(_) | Touch::Open(_), _) if is_guessing => {
                return self.slip_at(cell, "mines-slip-guess", shell);
            }
            _ => return self.slip_at(cell, "mines-slip-unproved", shell),
        };
        self.wanted.retain(|&wanted| wanted != cell);
        shell.audio.play(sounds::of(if self.wanted.is_empty() { Event::Won } else { event }));
        if is_guessing && self.wanted.is_empty() {
            self.coach.weigh(&FindOdds(self.position.clone()), shell);
        }
    }

    fn slip_at(&mut self, cell: Cell, key: &'static str, shell: &mut Shell) {
        self.slip = Some((cell, key));
        self.is_clean = false;
        shell.audio.play(&sounds::REFUSED);
    }

    fn give_hint(&mut self, shell: &mut Shell) {
        let position = self.position.clone();
        let cell = self.wanted[0];
        self.slip = None;
        self.is_clean = false;
        match self.exercise.answer(cell) {
            Some(Answer::BestGuess) => self.coach.weigh(&FindOdds(position), shell),
            _ if self.wants_all => self.coach.ask(&FindHint::Easiest(position, self.wanted.clone()), shell),
            _ => self.coach.ask(&FindHint::ToOpen(position, cell), shell),
        }
    }

    /// Returns whether the player wants the next exercise.
    fn show_notes(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let text = &shell.text;
        let (title, key) = match self.subject {
            Subject::Lesson(at) => (format!("{}. ", at + 1), format!("mines-lesson-{}", LESSONS[at].0)),
            Subject::Drill => (String::new(), "mines-drill".to_owned()),
        };
        widgets::paragraph(ui, title + &text.get(&key), theme::bold(22.0), YELLOW);
        widgets::paragraph(ui, text.get(&format!("{key}-text")), theme::reading(18.0), INK);
        let count = Message::new("mines-exercise-mines").with("mines", self.shown.mines_left());
        widgets::paragraph(ui, text.say(&count), theme::bold(16.0), DIM);
        ui.separator();
        if self.wanted.is_empty() {
            widgets::paragraph(ui, text.get("mines-exercise-passed"), theme::bold(22.0), GOOD);
            let next = ui.add(Button::new(text.get("mines-next")).icon(Icon::Forward).wide().primary(true));
            if std::mem::take(&mut self.has_just_passed) {
                next.request_focus();
                next.scroll_to_me(None);
            }
            return next.clicked();
        }
        let task = if self.wants_all {
            shell.for_device("mines-task-all").counting(self.wanted.len() as u64)
        } else {
            shell.for_device("mines-task-one")
        };
        let slip = self.slip.map(|(_, key)| (text.get(key), BAD));
        let why = self.coach.explanation(text, &self.shown).map(|sentence| (sentence, INK));
        let lines: Vec<_> = slip.into_iter().chain(why).collect();
        for (line, colour) in if lines.is_empty() { vec![(text.say(&task), INK)] } else { lines } {
            widgets::make_live(&widgets::paragraph(ui, line, theme::bold(16.0), colour));
        }
        if shell.input.is_touch() {
            self.surface.show_switch(ui, shell);
        }
        let hint =
            Button::new(text.get("mines-hint")).icon(Icon::Hint).key(shell.input.prompt(&actions::HINT));
        if ui.add(hint.wide()).clicked() || shell.input.pressed(&actions::HINT) {
            self.give_hint(shell);
            ui.ctx().request_repaint();
        }
        false
    }
}
