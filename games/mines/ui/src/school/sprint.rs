//! A drill against the clock: one pattern, in the places where it held the player up.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::Ui;
use mines_rules::{Cell, Event, Mines, Move, Pattern, Sighting};

use crate::board::notes::{self, CLUE, Mark};
use crate::look::YELLOW;
use crate::study::StudyLayout;
use crate::surface::Surface;
use crate::{sounds, words};

const PENALTY_MS: u64 = 2000;

/// The place in view.
struct Round {
    shown: Mines,
    surface: Surface,
    slip: Option<Cell>,
}

pub(super) struct Sprint {
    pattern: Pattern,
    /// The player's median in games, which is the time to beat.
    par_ms: u64,
    sightings: Vec<Sighting>,
    solved: usize,
    round: Round,
    /// The time spent, with penalties. It stops with the frames, as when the window is hidden.
    spent_ms: f64,
    has_just_ended: bool,
}

impl Round {
    fn of(sighting: &Sighting) -> Self {
        Self {
            shown: Mines::showing(&sighting.position),
            surface: Surface::new(sighting.position.size()),
            slip: None,
        }
    }
}

impl Sprint {
    pub(super) fn new(pattern: Pattern, par_ms: u64, sightings: Vec<Sighting>) -> Option<Self> {
        let round = Round::of(sightings.first()?);
        Some(Self { pattern, par_ms, sightings, solved: 0, round, spent_ms: 0.0, has_just_ended: false })
    }

    fn is_over(&self) -> bool {
        self.solved == self.sightings.len()
    }

    /// Returns whether the player is going back.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let layout = StudyLayout::new(ui.max_rect());
        self.round.surface.place(ui, layout.board, shell);
        let sighting = &self.sightings[self.solved.min(self.sightings.len() - 1)];
        let is_over = self.is_over();
        let touch = if is_over {
            None
        } else {
            self.spent_ms += f64::from(shell.dt) * 1000.0;
            ui.ctx().request_repaint();
            if let Some(&number) = sighting.numbers.first().filter(|_| self.round.surface.is_new()) {
                self.round.surface.cursor = number;
                self.round.surface.follow(number);
            }
            self.round.surface.read(ui, shell).into_iter().find_map(|deed| deed.touch)
        };
        self.round.surface.paint(ui, &self.round.shown, shell, |painter, lens| {
            let numbers = sighting.numbers.iter().map(|&cell| (cell, Mark::Frame(CLUE)));
            let safe = sighting.safe.iter().map(|&cell| (cell, Mark::Safe));
            let answers = safe.chain(sighting.mines.iter().map(|&cell| (cell, Mark::Mine)));
            let slip = self.round.slip.map(|cell| (cell, Mark::Ring(BAD)));
            for (cell, mark) in numbers.chain(answers.filter(|_| is_over || slip.is_some())).chain(slip) {
                notes::mark(painter, lens, cell, mark);
            }
        });
        if let Some(touch) = touch {
            self.judge(touch.move_in(&self.round.shown), shell);
        }
        let is_done = layout.show_notes(ui, |ui| self.show_notes(ui, shell));
        layout.show_top(ui, shell, &shell.text.get("mines-drill-title"), |_| {}) || is_done
    }

    fn judge(&mut self, action: Move, shell: &mut Shell) {
        let sighting = &self.sightings[self.solved];
        let is_right = match action {
            _ if sighting.position.number(action.cell()).is_some() => return,
            Move::Open(cell) => sighting.safe.contains(&cell),
            Move::Flag(cell) => sighting.mines.contains(&cell),
            Move::Chord(_) => return,
        };
        if !is_right {
            self.spent_ms += PENALTY_MS as f64;
            self.round.slip = Some(action.cell());
            return shell.audio.play(&sounds::REFUSED);
        }
        self.solved += 1;
        self.has_just_ended = self.is_over();
        shell.audio.play(sounds::of(if self.is_over() { Event::Won } else { Event::Flagged(action.cell()) }));
        if let Some(next) = self.sightings.get(self.solved) {
            self.round = Round::of(next);
        }
    }

    /// Returns whether the player is done.
    fn show_notes(&mut self, ui: &mut Ui, shell: &Shell) -> bool {
        let text = &shell.text;
        let line = |ui: &mut Ui, message: Message, colour| {
            widgets::paragraph(ui, text.say(&message), theme::reading(18.0), colour)
        };
        widgets::paragraph(ui, words::pattern_name(text, self.pattern), theme::bold(22.0), YELLOW);
        line(ui, Message::new("mines-sprint-task").with("penalty", PENALTY_MS / 1000), INK);
        line(ui, Message::new("mines-sprint-par").with("time", words::seconds(text, self.par_ms)), DIM);
        ui.separator();
        widgets::paragraph(ui, text.stopwatch(self.spent_ms as u64), theme::pixel(24.0), INK);
        if !self.is_over() {
            line(
                ui,
                Message::new("mines-sprint-round")
                    .with("round", self.solved + 1)
                    .with("rounds", self.sightings.len()),
                DIM,
            );
            if shell.input.is_touch() {
                self.round.surface.show_switch(ui, shell);
            }
            return false;
        }
        let each_ms = self.spent_ms as u64 / self.solved as u64;
        let (key, colour) =
            if each_ms < self.par_ms { ("mines-sprint-faster", GOOD) } else { ("mines-sprint-slower", INK) };
        widgets::make_live(&line(ui, Message::new(key).with("time", words::seconds(text, each_ms)), colour));
        let done = ui.add(Button::new(text.get("mines-next")).icon(Icon::Forward).wide().primary(true));
        if std::mem::take(&mut self.has_just_ended) {
            done.request_focus();
            done.scroll_to_me(None);
        }
        done.clicked()
    }
}
