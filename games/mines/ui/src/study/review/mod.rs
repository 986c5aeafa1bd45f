//! A finished game, to be watched and stepped through. The board is shown as it was before the selected move.

mod notes;
mod pace;

use arcade_ui::input::Action;
use arcade_ui::job::Job;

use arcade_ui::Shell;
use arcade_ui::theme::{self, INK};
use arcade_ui::widgets::{self, Button, Icon};
use egui::{Align, Layout, Rect, Ui, vec2};
use mines_rules::{Clicks, Face, Grade, Graded, Mines, Performance, Position, Recording, Replay, Status};
use sim::Game;

use super::{Coach, StudyLayout, timeline};
use crate::board::notes::{Mark, mark};
use crate::playback::Playback;
use crate::surface::Surface;
use crate::tasks::{FindHint, FindOdds, Findings, ReviewGame};
use crate::turn::Turn;
use crate::{actions, look};
use notes::Page;

const CONTROLS_HEIGHT: f32 = 124.0;
/// No number and no ground has this colour.
const POINTER: egui::Color32 = theme::rgb(0xFF6BE1);
const SPEEDS: [u32; 4] = [1, 2, 4, 8];
/// During playback, a longer time in which nothing at all happens is cut to this.
const LONGEST_WAIT_MS: f64 = 2500.0;

#[derive(Clone, Copy)]
enum Control {
    Back,
    Forward,
    Play,
    Speed,
    Doubt,
    Odds,
}

pub(crate) struct Reviewing {
    recording: Recording,
    /// The game after the moves that have been made so far.
    shown: Mines,
    surface: Surface,
    examining: Job<ReviewGame>,
    findings: Option<Findings>,
    playback: Playback,
    /// Those of the whole game.
    clicks: Clicks,
    /// The figures of the position in view, once they have been needed.
    so_far: Option<Performance>,
    page: Page,
    coach: Coach,
    shows_odds: bool,
    /// The number of moves that had been made when the coach was last asked.
    coached_at: Option<usize>,
    /// The game's clock, while it is being watched.
    watched_ms: Option<f64>,
    speed: usize,
}

impl Reviewing {
    /// With `is_watched`, playback begins at once. Otherwise a lost game opens at its fatal move.
    pub(crate) fn new(recording: Recording, is_watched: bool, shell: &mut Shell) -> Self {
        let game = &recording.game;
        let mut examining = Job::default();
        examining.start(&ReviewGame(Replay::of(game)), shell);
        let at = if !is_watched && game.status() == Status::Lost { game.moves().len() - 1 } else { 0 };
        let shown = game.rewound(at);
        let surface = Surface::new(game.size());
        let watched_ms = is_watched.then_some(-500.0);
        Self {
            playback: Playback::new(&recording),
            clicks: recording.clicks(),
            recording,
            shown,
            surface,
            examining,
            findings: None,
            so_far: None,
            page: Page::Moves,
            coach: Coach::default(),
            shows_odds: false,
            coached_at: None,
            watched_ms,
            speed: 0,
        }
    }

    pub(crate) fn shown(&self) -> &Mines {
        &self.shown
    }

    fn at(&self) -> usize {
        self.shown.moves().len()
    }

    fn graded(&self) -> Option<&Graded> {
        self.findings.as_ref()?.review.moves.get(self.at())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let layout = StudyLayout::new(ui.max_rect());
        let (board, controls) = layout.board.split_top_bottom_at_y(layout.board.bottom() - CONTROLS_HEIGHT);
        self.surface.place(ui, board, shell);
        if let Some(findings) = self.examining.poll(ui.ctx(), shell) {
            self.findings = findings;
            self.coached_at = None;
        }
        let touched =
            self.surface.read_without_cursor(ui, shell).into_iter().rev().find_map(|deed| deed.touch);
        for control in self.read_keys(shell) {
            self.obey(control, shell);
        }
        self.watch(ui.ctx(), shell);
        self.consult(shell);
        if let Some(touch) =
            touched.filter(|_| self.watched_ms.is_none() && self.shown.status() == Status::Playing)
        {
            self.coach.ask(&FindHint::About(Position::of(&self.shown), touch.cell()), shell);
        }
        self.coach.poll(ui.ctx(), shell);

        let colour = self.graded().map_or(INK, |graded| timeline::style(graded.grade).0);
        let next = self.recording.game.moves().get(self.at());
        // At rest, the pointer is as it was just before the selected move.
        self.playback.go_to(self.watched_ms.unwrap_or(next.map_or(f64::MAX, |next| next.at_ms as f64 - 0.5)));
        let has_pointer = self.recording.pointer().is_some();
        self.surface.pressing = self.playback.pressing().filter(|_| has_pointer && self.watched_ms.is_some());
        let next =
            next.map(|command| command.action.cell()).filter(|_| !has_pointer || self.watched_ms.is_none());
        self.surface.paint(ui, &self.shown, shell, |painter, lens| {
            self.coach.paint(painter, lens, &self.shown);
            if let Some(cell) = next {
                mark(painter, lens, cell, Mark::Ring(colour));
            }
            if has_pointer {
                self.playback.paint(painter, lens, POINTER);
            }
        });
        self.show_controls(ui, controls, shell);
        let mut turn = layout.show_notes(ui, |ui| self.show_notes(ui, shell));
        let back = layout.show_top(ui, shell, &shell.text.get("mines-review"), |ui| {
            let narrow = theme::is_narrow(ui.max_rect());
            if ui
                .add(Button::new(shell.text.get("mines-share")).icon(Icon::Share).icon_only(narrow))
                .clicked()
            {
                turn = Some(Turn::Share(Box::new(self.recording.clone())));
            }
        });
        if back { Some(Turn::Back) } else { turn }
    }

    fn read_keys(&self, shell: &Shell) -> Vec<Control> {
        let keys: [(&Action, Control); 6] = [
            (&actions::LEFT, Control::Back),
            (&actions::RIGHT, Control::Forward),
            (&actions::OPEN, Control::Play),
            (&actions::UP, Control::Speed),
            (&actions::NEXT_DOUBT, Control::Doubt),
            (&actions::ODDS, Control::Odds),
        ];
        let meant = |&press| {
            keys.into_iter().enumerate().find(|&(place, (action, _))| {
                shell.input.means(press, action)
                    && (place < 2 || !press.repeat)
                    && (place > 3 || self.surface.has_focus())
            })
        };
        shell.input.presses().iter().filter_map(meant).map(|(_, (_, control))| control).collect()
    }

    /// The next guess or mistake, going round from the end to the start.
    fn next_doubt(&self) -> Option<usize> {
        let moves = &self.findings.as_ref()?.review.moves;
        (self.at() + 1..moves.len()).chain(0..moves.len()).find(|&at| moves[at].grade > Grade::ProvedSafe)
    }

    fn obey(&mut self, control: Control, shell: &mut Shell) {
        match control {
            Control::Back => self.stop_at(self.at().saturating_sub(1), shell),
            Control::Forward => self.stop_at(self.at() + 1, shell),
            Control::Doubt => self.stop_at(self.next_doubt().unwrap_or(self.at()), shell),
            Control::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Odds => (self.shows_odds, self.coached_at) = (!self.shows_odds, None),
            Control::Play if self.watched_ms.is_some() => self.watched_ms = None,
            Control::Play => {
                self.seek(self.at() % self.recording.game.moves().len().max(1), shell);
                self.watched_ms = Some(self.shown.time_ms() as f64);
            }
        }
    }

    fn stop_at(&mut self, moves: usize, shell: &mut Shell) {
        self.watched_ms = None;
        self.seek(moves, shell);
    }

    /// Goes to the position after `moves` moves. Only a single step forward plays the move's effects and sound.
    fn seek(&mut self, moves: usize, shell: &mut Shell) {
        let all = self.recording.game.moves();
        let mut events = Vec::new();
        let moves = moves.min(all.len());
        if moves == self.at() + 1 && self.shown.apply(&all[moves - 1], &mut events).is_ok() {
            self.surface.react(&events, &self.shown, shell);
        } else if moves != self.at() {
            self.shown = self.recording.game.rewound(moves);
            self.surface.forget();
        }
        self.coach = Coach::default();
        self.coached_at = None;
        self.so_far = None;
    }

    fn watch(&mut self, ctx: &egui::Context, shell: &mut Shell) {
        let Some(before) = self.watched_ms else { return };
        let mut now = before + f64::from(shell.dt) * 1000.0 * f64::from(SPEEDS[self.speed]);
        self.watched_ms = None;
        while let Some(due) = self.recording.game.moves().get(self.at()).map(|next| next.at_ms as f64) {
            let stirs = self.playback.next_ms().map_or(due, |stirs| due.min(stirs as f64));
            now = now.max(stirs - LONGEST_WAIT_MS);
            if now < due {
                self.watched_ms = Some(now);
                break;
            }
            self.seek(self.at() + 1, shell);
        }
        ctx.request_repaint();
    }

    /// Pans to the selected move. Unless playback is running, asks for the move's proof, or that of a better move.
    fn consult(&mut self, shell: &mut Shell) {
        let Some(next) =
            self.recording.game.moves().get(self.at()).filter(|_| self.coached_at != Some(self.at()))
        else {
            return;
        };
        let cell = next.action.cell();
        self.surface.follow(cell);
        self.coach.drop_odds();
        if self.watched_ms.is_some() {
            return;
        }
        self.coached_at = Some(self.at());
        let position = || Position::of(&self.shown);
        let is_hidden = self.shown.face(cell) == Some(Face::Hidden);
        let question = self.graded().and_then(|graded| match graded.grade {
            Grade::ProvableMine | Grade::ProvedSafe | Grade::Flag if is_hidden => {
                Some(FindHint::About(position(), cell))
            }
            _ => graded.instead.map(|_| FindHint::ToOpen(position(), cell)),
        });
        if let Some(question) = question {
            self.coach.ask(&question, shell);
        }
        if self.shows_odds && self.shown.turns() > 0 {
            self.coach.weigh(&FindOdds(Position::of(&self.shown)), shell);
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, strip: Rect, shell: &mut Shell) {
        look::bar(ui, strip, strip.top());
        let (track, row) =
            strip.shrink2(vec2(16.0, 10.0)).split_top_bottom_at_y(strip.bottom() - 10.0 - theme::CONTROL);
        let text = &shell.text;
        let moves = self.recording.game.moves().len();
        let compact = strip.width() < 860.0;
        let sought = timeline::show(
            ui,
            track.with_max_y(track.bottom() - 8.0),
            &text.get("mines-timeline"),
            self.at(),
            moves,
            self.findings.as_ref().map(|findings| &findings.review),
        );
        let button =
            |key, icon, action| Button::new(text.get(key)).icon(icon).key(shell.input.prompt(action));
        let (play_key, play_icon) =
            if self.watched_ms.is_some() { ("pause", Icon::Pause) } else { ("mines-watch", Icon::Play) };
        let no_doubt = self.next_doubt().is_none().then(|| text.get("mines-no-doubts"));
        let buttons = [
            (button("mines-step-back", Icon::Back, &actions::LEFT).icon_only(true), Control::Back),
            (
                button(play_key, play_icon, &actions::OPEN).icon_only(compact).width(if compact {
                    theme::CONTROL
                } else {
                    192.0
                }),
                Control::Play,
            ),
            (button("mines-step-forward", Icon::Forward, &actions::RIGHT).icon_only(true), Control::Forward),
            (Button::new(format!("{}×", SPEEDS[self.speed])).width(theme::CONTROL), Control::Speed),
            (
                button("mines-next-doubt", Icon::Search, &actions::NEXT_DOUBT)
                    .icon_only(compact)
                    .disabled_because(no_doubt),
                Control::Doubt,
            ),
            (
                button("mines-odds", Icon::Percent, &actions::ODDS)
                    .icon_only(compact)
                    .selected(self.shows_odds),
                Control::Odds,
            ),
        ];
        let mut row = widgets::region(ui, "controls", row, Layout::left_to_right(Align::Center));
        let clicked: Vec<Control> = buttons
            .into_iter()
            .filter_map(|(button, control)| row.add(button.repeats(true)).clicked().then_some(control))
            .collect();
        let sought = sought.filter(|&moves| moves != self.at());
        if sought.is_some() || !clicked.is_empty() {
            ui.ctx().request_repaint();
        }
        if let Some(moves) = sought {
            self.stop_at(moves, shell);
        }
        for control in clicked {
            self.obey(control, shell);
        }
    }
}
