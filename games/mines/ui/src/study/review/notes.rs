//! What the review says beside the board: of the move in view, of the figures and of the pace.

use arcade_ui::text::clock;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use mines_rules::{Clicks, Figure, MOST_ZINI_CELLS, Recording, short_way};

use super::{Reviewing, pace};
use crate::figures::{self, Sheet};
use crate::launch::Launch;
use crate::look::YELLOW;
use crate::study::verdict;
use crate::turn::Turn;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Moves,
    Figures,
    Pace,
}

impl Reviewing {
    /// The figures so far while the game is being watched, and otherwise those of the whole game.
    fn sheet(&mut self) -> Option<Sheet> {
        let whole = self.findings.as_ref()?.performance;
        let size = self.shown.size();
        let Some(now_ms) = self.watched_ms.filter(|_| size.cells() <= MOST_ZINI_CELLS) else {
            return Some(Sheet {
                performance: whole.with_clicks(self.clicks),
                size,
                time_ms: self.recording.time_ms,
            });
        };
        let so_far = *self.so_far.get_or_insert_with(|| whole.at(&self.shown));
        let clicks = self.playback.mouse().clicks();
        let clicks = Clicks { path: self.clicks.path.and(clicks.path), ..clicks };
        Some(Sheet { performance: so_far.with_clicks(clicks), size, time_ms: now_ms as u64 })
    }

    pub(super) fn show_notes(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let text = &shell.text;
        let pages = [
            (Page::Moves, "mines-page-moves"),
            (Page::Figures, "mines-figures"),
            (Page::Pace, "mines-page-pace"),
        ];
        let pages = pages.map(|(page, key)| (page, Button::new(text.get(key)).font(theme::bold(16.0))));
        self.page = widgets::choice(ui, Some(self.page), pages.into()).unwrap_or(self.page);
        match (self.page, self.sheet()) {
            (Page::Moves, sheet) => return self.show_moves(ui, text, sheet),
            (Page::Figures, Some(sheet)) => sheet.show(ui, text),
            (Page::Pace, Some(_)) => return self.show_pace(ui, shell),
            (_, None) => drop(widgets::paragraph(ui, text.get("mines-thinking"), theme::reading(16.0), DIM)),
        }
        None
    }

    fn show_moves(&self, ui: &mut Ui, text: &Text, sheet: Option<Sheet>) -> Option<Turn> {
        let game = &self.recording.game;
        let place = game.moves().get(self.at()).map_or(Message::new("mines-the-end"), |next| {
            Message::new("mines-move-of")
                .with("move", self.at() + 1)
                .with("moves", game.moves().len())
                .with("time", clock(next.at_ms))
        });
        ui.scope(|ui| {
            // Room for most explanations, so that what is below holds still.
            ui.set_min_height(168.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            widgets::caption(ui, &text.say(&place));
            match sheet.filter(|_| self.watched_ms.is_some()) {
                Some(sheet) => show_running(ui, text, &sheet),
                None => self.show_move(ui, text),
            }
        });
        ui.separator();
        if let Some(findings) = &self.findings {
            ui.scope(|ui| verdict::show_game(ui, text, &self.recording, &findings.review));
        }
        let layout = game.layout()?;
        let doors = [("mines-play-board", false), ("mines-race-ghost", true)];
        let doors = doors.map(|(key, is_race)| (is_race, Button::new(text.get(key)).font(theme::bold(16.0))));
        let is_race = if ui.available_width() < 300.0 {
            widgets::doors(ui, doors.map(|(is_race, door)| (door, is_race)).into())
        } else {
            widgets::choice(ui, None, doors.into())
        };
        let launch = if is_race? {
            Launch::race(&self.recording)?
        } else {
            Launch::given(layout.clone(), game.first_opened())
        };
        Some(Turn::Start(launch))
    }

    fn show_move(&self, ui: &mut Ui, text: &Text) {
        if let Some(graded) = self.graded() {
            verdict::show_move(ui, text, graded);
        }
        let otherwise = if self.examining.is_running() {
            "mines-thinking"
        } else if self.coach.advice.is_some() {
            "mines-not-provable"
        } else {
            "mines-ask-why"
        };
        match self.coach.explanation(text, &self.shown) {
            Some(sentence) => widgets::paragraph(ui, sentence, theme::bold(16.0), INK),
            None => widgets::paragraph(ui, text.get(otherwise), theme::reading(16.0), DIM),
        };
    }

    fn show_pace(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let text = &shell.text;
        let findings = self.findings.as_ref()?;
        let Some(pace) = &findings.pace else {
            widgets::paragraph(ui, text.get("mines-pace-too-large"), theme::reading(16.0), DIM);
            return None;
        };
        ui.scope(|ui| {
            // Room for a remark, so that a button stays under the pointer that clicked it.
            ui.set_min_height(64.0);
            let remarks = pace::remarks_on(text, pace, self.at()).join(" ");
            let (line, colour) =
                if remarks.is_empty() { (text.get("mines-pace-note"), DIM) } else { (remarks, YELLOW) };
            widgets::make_live(&widgets::paragraph(ui, line, theme::reading(16.0), colour));
        });
        let game = &self.recording.game;
        match pace::show(ui, text, pace, (game, self.at()), self.clicks, findings.performance.zini)? {
            pace::Choice::GoTo(at) => {
                self.stop_at(at, shell);
                ui.ctx().request_repaint();
                None
            }
            pace::Choice::WatchShortWay => {
                let mut way = Recording::new(short_way(game.layout()?)?, None);
                way.player = figures::name(text, Figure::Zini);
                Some(Turn::Watch(Box::new(way)))
            }
        }
    }
}

fn show_running(ui: &mut Ui, text: &Text, sheet: &Sheet) {
    let of = |figure| (figures::name(text, figure), sheet.written(text, figure), INK);
    let clock = (text.get("mines-clock"), text.stopwatch(sheet.time_ms), YELLOW);
    let rows = [
        vec![clock, of(Figure::Bv3), of(Figure::Speed)],
        [Figure::Left, Figure::Right, Figure::Double].map(of).into(),
    ];
    for row in rows {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
        ui.push_id("running", |ui| widgets::figures(ui, rect, &row));
    }
}
