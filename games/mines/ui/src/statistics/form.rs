//! The figures of many won games: their means, a graph of any one, and the best time for each 3BV.

use std::collections::BTreeMap;

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button, Chart, Column, Sort, Table};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;
use mines_rules::Figure;

use crate::figures::{self, Sheet};
use crate::look::YELLOW;
use crate::records::Played;

/// The graph's line, and the means, are taken over this many of the latest wins.
const WINDOW: usize = 12;
const GRAPHED: [Figure; 6] =
    [Figure::Speed, Figure::Ioe, Figure::Correctness, Figure::Throughput, Figure::Rqp, Figure::Stnb];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Bv3,
    Time,
    Speed,
    Wins,
}

/// The fastest of the wins on boards of one 3BV.
struct Best {
    id: String,
    sheet: Sheet,
    wins: u64,
}

pub(super) enum Choice {
    Back,
    /// The id of a game.
    Review(String),
}

pub(super) struct Form {
    /// The name of the games' board.
    title: String,
    /// The oldest first.
    wins: Vec<Sheet>,
    bests: Vec<Best>,
    sort: Sort<Field>,
    graphed: Figure,
    /// The graphed figure in each win, and its running mean.
    graph: [Vec<f32>; 2],
}

impl Form {
    pub(super) fn new<'a>(title: String, games: impl Iterator<Item = &'a Played>) -> Self {
        let mut wins = Vec::new();
        let mut bests = BTreeMap::new();
        for (game, sheet) in
            games.filter(|game| game.ranked_time().is_some()).filter_map(|game| Some((game, game.sheet()?)))
        {
            let best = bests.entry(sheet.performance.bv3).or_insert_with(|| Best {
                id: game.id.clone(),
                sheet,
                wins: 0,
            });
            best.wins += 1;
            if sheet.time_ms < best.sheet.time_ms {
                *best = Best { id: game.id.clone(), sheet, wins: best.wins };
            }
            wins.push(sheet);
        }
        let bests = bests.into_values().collect();
        let sort = Sort { by: Field::Bv3, descending: false };
        let mut form = Self { title, wins, bests, sort, graphed: Figure::Speed, graph: Default::default() };
        form.graph(Figure::Speed);
        form
    }

    fn graph(&mut self, figure: Figure) {
        let values: Vec<f32> =
            self.wins.iter().filter_map(|win| win.value(figure)).map(|value| value as f32).collect();
        let mean = |last: usize| {
            let recent = &values[(last + 1).saturating_sub(WINDOW)..=last];
            recent.iter().sum::<f32>() / recent.len() as f32
        };
        let means = (0..values.len()).map(mean).collect();
        self.graph = [values, means];
        self.graphed = figure;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Choice> {
        let text = &shell.text;
        let is_narrow = ui.max_rect().width() < 900.0;
        widgets::page(ui, 1200.0, |ui| {
            let back = widgets::header(ui, shell, &text.get("mines-figures"), |_| {});
            widgets::centred(ui, &self.title, theme::bold(18.0), YELLOW);
            let chosen = ui.columns(if is_narrow { 1 } else { 2 }, |columns| {
                widgets::panel(&mut columns[0], |ui| self.show_graph(ui, text));
                widgets::panel(&mut columns[usize::from(!is_narrow)], |ui| self.show_bests(ui, text))
            });
            widgets::panel(ui, |ui| self.show_means(ui, text));
            back.then_some(Choice::Back).or(chosen.map(Choice::Review))
        })
    }

    fn show_graph(&mut self, ui: &mut Ui, text: &Text) {
        for row in GRAPHED.chunks(if ui.available_width() < 420.0 { 2 } else { 3 }) {
            let buttons = row
                .iter()
                .map(|&figure| (figure, Button::new(figures::name(text, figure)).font(theme::bold(16.0))));
            if let Some(figure) = widgets::choice(ui, Some(self.graphed), buttons.collect()) {
                self.graph(figure);
                ui.ctx().request_repaint();
            }
        }
        let title = text.say(
            &Message::new("mines-graph-note")
                .with("figure", figures::name(text, self.graphed))
                .with("games", WINDOW),
        );
        widgets::caption(ui, &title);
        let [dots, line] = &self.graph;
        let top = dots.iter().copied().fold(0.01, f32::max);
        let label = |value: f32| figures::written(text, self.graphed, Some(value.into()));
        Chart { name: &title, line, dots, top, label: &label }.show(ui, 180.0);
    }

    fn show_bests(&mut self, ui: &mut Ui, text: &Text) -> Option<String> {
        widgets::caption(ui, &text.get("mines-bests-by-bv3"));
        let columns = [
            (Field::Bv3, "mines-bv3"),
            (Field::Time, "mines-time"),
            (Field::Speed, "mines-bv3-per-second"),
            (Field::Wins, "mines-wins"),
        ];
        let columns = columns.map(|(key, title)| Column { key, title: text.get(title), weight: 1.0 }).into();
        let before = self.sort;
        let table = Table {
            name: text.get("mines-bests-by-bv3"),
            columns,
            rows: self.bests.len(),
            sort: &mut self.sort,
        };
        let chosen = table.show(ui, 292.0, |row, field| {
            let Best { sheet, wins, .. } = &self.bests[row];
            match field {
                Field::Bv3 => (sheet.written(text, Figure::Bv3), INK),
                Field::Time => (text.exact_time(sheet.time_ms), YELLOW),
                Field::Speed => (sheet.written(text, Figure::Speed), INK),
                Field::Wins => (text.number(*wins), DIM),
            }
        });
        let chosen = chosen.map(|row| self.bests[row].id.clone());
        if self.sort != before {
            let key = |best: &Best| match self.sort.by {
                Field::Bv3 => best.sheet.performance.bv3.into(),
                Field::Time => best.sheet.time_ms,
                Field::Speed => (best.sheet.value(Figure::Speed).unwrap_or_default() * 1e6) as u64,
                Field::Wins => best.wins,
            };
            sim::sort_by_key(
                &mut self.bests,
                |best| if self.sort.descending { !key(best) } else { key(best) },
            );
            ui.ctx().request_repaint();
        }
        chosen
    }

    fn show_means(&self, ui: &mut Ui, text: &Text) {
        let latest = &self.wins[self.wins.len().saturating_sub(WINDOW)..];
        widgets::caption(ui, &text.say(&Message::new("mines-means").counting(latest.len() as u64)));
        let mean = |figure| {
            let values: Vec<f64> = latest.iter().filter_map(|win| win.value(figure)).collect();
            let mean = (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);
            figures::written(text, figure, mean)
        };
        let flagging = latest.iter().filter(|win| win.performance.flagging).count();
        let style =
            text.say(&Message::new("mines-flagging-in").with("games", flagging).with("all", latest.len()));
        figures::show_all(ui, text, mean, style);
    }
}
