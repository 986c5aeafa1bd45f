//! The table of every game played.

use arcade_ui::Text;
use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Column, Sort, Table};
use egui::{Color32, Ui};
use store::Outcome;

use crate::records::Played;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Started,
    Board,
    Rule,
    Result,
    Time,
    Turns,
}

pub(super) struct HistoryTable {
    /// The table's rows, in the order that `sort` gives.
    games: Vec<Played>,
    sort: Sort<Field>,
}

impl Default for HistoryTable {
    fn default() -> Self {
        Self { games: Vec::new(), sort: Sort { by: Field::Started, descending: true } }
    }
}

impl HistoryTable {
    pub(super) fn set_games(&mut self, games: Vec<Played>) {
        self.games = games;
        self.put_in_order();
    }

    fn put_in_order(&mut self) {
        let cells = |game: &Played| (game.category.0.cells(), game.category.0);
        sim::sort_by(&mut self.games, |one, other| {
            let order = match self.sort.by {
                Field::Started => std::cmp::Ordering::Equal,
                Field::Board => cells(one).cmp(&cells(other)),
                Field::Rule => one.category.1.cmp(&other.category.1),
                Field::Result => one.outcome.cmp(&other.outcome),
                Field::Time => one.time_ms.cmp(&other.time_ms),
                Field::Turns => one.turns.cmp(&other.turns),
            };
            order.then(one.started.cmp(&other.started))
        });
        if self.sort.descending {
            self.games.reverse();
        }
    }

    /// Returns the id of the game that the player wants to review.
    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text, height: f32) -> Option<String> {
        if self.games.is_empty() {
            ui.set_height(height);
            ui.add_space(height / 2.0 - 32.0);
            widgets::centred(ui, text.get("mines-no-games"), theme::reading(20.0), DIM);
            return None;
        }
        let brief = ui.available_width() < 600.0;
        let columns = [
            (Field::Started, "mines-date", if brief { 0.8 } else { 1.65 }),
            (Field::Board, "mines-field", if brief { 1.1 } else { 1.45 }),
            (Field::Rule, "mines-first-click-short", 1.1),
            (Field::Result, "mines-result", if brief { 1.25 } else { 1.75 }),
            (Field::Time, "mines-time", if brief { 0.85 } else { 1.0 }),
            (Field::Turns, "mines-turns", 0.85),
        ];
        let columns = columns
            .into_iter()
            .filter(|(field, ..)| !brief || !matches!(field, Field::Rule | Field::Turns))
            .map(|(key, title, weight)| Column { key, title: text.get(title), weight });
        let before = self.sort;
        let table = Table {
            name: text.get("history"),
            columns: columns.collect(),
            rows: self.games.len(),
            sort: &mut self.sort,
        };
        let chosen = table.show(ui, height - 28.0, |row, field| cell(text, &self.games[row], field, brief));
        let chosen = chosen.map(|row| self.games[row].id.clone());
        widgets::centred(ui, text.get("mines-pick-to-review"), theme::reading(16.0), DIM);
        if self.sort != before {
            self.put_in_order();
            ui.ctx().request_repaint();
        }
        chosen
    }
}

fn cell(text: &Text, game: &Played, field: Field, brief: bool) -> (String, Color32) {
    match field {
        Field::Started if brief => (text.day(&game.started), DIM),
        Field::Started => (text.moment(&game.started), DIM),
        Field::Board => (words::dimensions(game.category.0), INK),
        Field::Rule if game.imported => ("-".to_owned(), DIM),
        Field::Rule if game.daily.is_some() => (text.get("mines-daily-short"), DIM),
        Field::Rule => (words::first_click_name(text, game.category.1), DIM),
        Field::Time => {
            (if brief { text.stopwatch(game.time_ms) } else { text.exact_time(game.time_ms) }, INK)
        }
        Field::Turns => (text.number(game.turns.into()), INK),
        Field::Result => {
            let colour = match game.outcome {
                Outcome::Won => GOOD,
                Outcome::Lost => BAD,
                Outcome::Abandoned => DIM,
            };
            let outcome = text.outcome(game.outcome);
            if game.imported {
                (format!("{outcome} ({})", text.get("mines-imported")), colour)
            } else if game.bot {
                (format!("{outcome} ({})", text.get("by-bot")), colour)
            } else if game.assisted {
                (format!("{outcome} ({})", text.get("mines-assisted")), colour)
            } else if game.outcome == Outcome::Won && !game.ranked && !brief {
                (format!("{outcome} ({})", text.get("unranked")), colour)
            } else {
                (outcome, colour)
            }
        }
    }
}
