//! The chart: winning times on one board, or the win rate where there are none to compare.

use arcade_ui::text::clock;
use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Chart};
use arcade_ui::{Message, Text};
use egui::Ui;
use store::Outcome;

use crate::records::Played;

/// The win rate is taken over this many of the latest games.
const WINDOW: usize = 20;

#[derive(Default)]
pub(super) struct Progress {
    /// The best time so far, or the win rate.
    line: Vec<f32>,
    /// Each winning time, in milliseconds. Empty when the line is the win rate.
    times: Vec<f32>,
}

impl Progress {
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Played>, one_category: bool) -> Self {
        let games: Vec<&Played> =
            games.filter(|game| game.counts() || (one_category && game.imported)).collect();
        let times: Vec<f32> =
            games.iter().filter_map(|game| game.ranked_time()).map(|ms| ms as f32).collect();
        if one_category && !times.is_empty() {
            let best_so_far = times.iter().scan(f32::MAX, |best, &time| {
                *best = best.min(time);
                Some(*best)
            });
            return Self { line: best_so_far.collect(), times };
        }
        let win_rate = |last: usize| {
            let recent = &games[(last + 1).saturating_sub(WINDOW)..=last];
            recent.iter().filter(|game| game.outcome == Outcome::Won).count() as f32 / recent.len() as f32
        };
        Self { line: (0..games.len()).map(win_rate).collect(), times: Vec::new() }
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text) {
        let title = if self.times.is_empty() {
            text.say(&Message::new("mines-chart-win-rate").with("games", WINDOW))
        } else {
            text.get("mines-chart-times")
        };
        widgets::caption(ui, &title);
        if self.line.is_empty() {
            widgets::paragraph(ui, text.get("no-games-yet"), theme::reading(16.0), DIM);
            return;
        }
        let chart = Chart {
            name: &title,
            line: &self.line,
            dots: &self.times,
            top: 1.0,
            label: &|rate| text.percent(rate.into()),
        };
        // The chart's top is an even number of seconds, so that its middle line falls on a whole second.
        let slowest =
            self.times.iter().copied().reduce(f32::max).map(|ms| (ms / 2000.0).floor() * 2000.0 + 2000.0);
        match slowest {
            Some(top) => {
                Chart { top, label: &|ms| clock(ms as u64), ..chart }.show(ui, ui.available_height())
            }
            None => chart.show(ui, ui.available_height()),
        }
    }
}
