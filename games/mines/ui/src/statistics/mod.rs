//! The statistics screen: totals, best times, a chart of progress and the history.

mod form;
mod history;
mod progress;

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use mines_rules::{ID, Opened, Size};
use store::Fetch;

use crate::files::open_file;
use crate::look::YELLOW;
use crate::records::{Category, Played, Records, Tally};
use crate::turn::Turn;
use crate::words;
use form::Form;
use history::HistoryTable;
use progress::Progress;

/// Games whose times can be compared.
#[derive(Clone, Copy, PartialEq)]
enum Filter {
    Own(Category),
    Imported(Size),
}

impl Filter {
    /// Each one that has games, with their tally, the most played first.
    fn all(records: &Records) -> Vec<(Self, &Tally)> {
        let own = records.by_category.iter().map(|(&category, tally)| (Self::Own(category), tally));
        let imported = records.imported.iter().map(|(&size, tally)| (Self::Imported(size), tally));
        let mut all: Vec<_> = own.chain(imported).collect();
        sim::sort_by_key(&mut all, |(_, tally)| std::cmp::Reverse(tally.games));
        all
    }

    fn admits(self, game: &Played) -> bool {
        self == if game.imported { Self::Imported(game.category.0) } else { Self::Own(game.category) }
    }

    fn name(self, text: &Text) -> String {
        let (size, kind) = match self {
            Self::Own((size, rule)) => (size, words::first_click_name(text, rule)),
            Self::Imported(size) => (size, text.get("mines-imported")),
        };
        format!("{} · {kind}", words::board_name(text, size))
    }
}

#[derive(Default)]
pub(crate) struct Statistics {
    /// The board and rule to which everything on the screen is narrowed.
    filter: Option<Filter>,
    /// The page of figures, while it is open.
    form: Option<Form>,
    history: HistoryTable,
    progress: Progress,
    /// The filter and the revision of the history that the table and the chart were made for.
    made_for: Option<(Option<Filter>, u64)>,
    fetch: Option<Fetch>,
}

impl Statistics {
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Turn> {
        let Some(form) = &mut self.form else { return self.show_overview(ui, shell, records) };
        match form.show(ui, shell) {
            Some(form::Choice::Back) => self.form = None,
            Some(form::Choice::Review(id)) => {
                self.fetch = store::replay_name(&id).map(|name| shell.archive.fetch(&name))
            }
            None => return self.fetched(shell).map(Turn::Present),
        }
        ui.ctx().request_repaint();
        None
    }

    pub(crate) fn screen(&self) -> &'static str {
        if self.form.is_some() { "figures" } else { "statistics" }
    }

    fn show_overview(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Turn> {
        let wanted = Some((self.filter, shell.archive.revision()));
        if self.made_for != wanted {
            let games =
                records.games.iter().filter(|game| self.filter.is_none_or(|filter| filter.admits(game)));
            self.history.set_games(games.clone().cloned().collect());
            self.progress = Progress::of(games, self.filter.is_some());
            self.made_for = wanted;
        }
        let screen = ui.max_rect();
        let mut back = false;
        let mut export = false;
        let mut chosen = None;
        widgets::page(ui, 1200.0, |ui| {
            let text = &shell.text;
            back = widgets::header(ui, shell, &text.get("statistics"), |ui| {
                let nothing = records.games.is_empty().then(|| text.get("no-games-yet"));
                let button = Button::new(text.get("save-as-csv")).icon(Icon::Save).disabled_because(nothing);
                export = ui.add(button.icon_only(theme::is_narrow(screen))).clicked();
            });
            if records.skipped > 0 {
                let note = text.say(&Message::new("history-lines-skipped").counting(records.skipped as u64));
                widgets::centred(ui, note, theme::reading(16.0), YELLOW);
            }
            let filters = Filter::all(records);
            let tally =
                filters.iter().find(|&&(filter, _)| Some(filter) == self.filter).map(|&(_, tally)| tally);
            show_totals(ui, text, tally.unwrap_or(&records.total));
            let height = (screen.height() - ui.min_rect().height() - 42.0).clamp(480.0, 880.0);
            if screen.width() < 1000.0 {
                self.show_summary(ui, text, records, 480.0);
                chosen = widgets::panel(ui, |ui| self.history.show(ui, text, 400.0));
            } else {
                widgets::two_columns(ui, 0.36, 8.0, |left, right| {
                    self.show_summary(left, text, records, height);
                    chosen = widgets::panel(right, |ui| self.history.show(ui, text, height - 32.0));
                });
            }
        });
        if export {
            shell.host.offer_file("miinantallaaja.csv", shell.spreadsheet(ID));
        }
        if let Some(id) = chosen {
            self.fetch = store::replay_name(&id).map(|name| shell.archive.fetch(&name));
        }
        if back { Some(Turn::Back) } else { self.fetched(shell).map(Turn::Present) }
    }

    /// The replay that was asked for, once it has been read.
    fn fetched(&mut self, shell: &mut Shell) -> Option<Opened> {
        let opened = match self.fetch.as_ref()?.answer()? {
            Ok(Some(bytes)) => open_file(bytes, ""),
            Ok(None) => Err(Message::new("mines-replay-missing")),
            Err(fault) => Err(fault.clone().into()),
        };
        self.fetch = None;
        let failure = |cause| Message::new("mines-replay-not-opened").because(cause);
        opened.map_err(|cause| shell.notices.inform(failure(cause))).ok()
    }

    fn show_summary(&mut self, ui: &mut Ui, text: &Text, records: &Records, height: f32) {
        const CHART_PANEL: f32 = 208.0;
        widgets::panel(ui, |ui| {
            ui.set_height(height - CHART_PANEL - theme::CONTROL - 48.0);
            widgets::caption(ui, &text.get("mines-best-times"));
            widgets::scrolled(ui, "best times", |ui| {
                egui::Frame::new().inner_margin(3).show(ui, |ui| self.show_categories(ui, text, records));
            });
        });
        widgets::panel(ui, |ui| {
            ui.set_height(CHART_PANEL - 32.0);
            self.progress.show(ui, text);
        });
        // With no board picked, the figures are those of the most played.
        let filter = self.filter.or(Filter::all(records).first().map(|&(filter, _)| filter));
        let button = Button::new(text.get("mines-more-figures")).icon(Icon::Bars);
        let is_clicked = ui
            .add(button.disabled_because(filter.is_none().then(|| text.get("no-games-yet"))).wide())
            .clicked();
        if let Some(filter) = filter.filter(|_| is_clicked) {
            self.form =
                Some(Form::new(filter.name(text), records.games.iter().filter(|game| filter.admits(game))));
            ui.ctx().request_repaint();
        }
    }

    /// One button for each board and rule that has been played, the most played first.
    fn show_categories(&mut self, ui: &mut Ui, text: &Text, records: &Records) {
        let filters = Filter::all(records);
        if filters.is_empty() {
            widgets::paragraph(ui, text.get("mines-no-best"), theme::reading(16.0), DIM);
            return;
        }
        let rows = filters.into_iter().map(|(filter, tally)| {
            (
                Some(filter),
                filter.name(text),
                tally.best_ms.map_or("-".to_owned(), |best| text.exact_time(best)),
            )
        });
        for (filter, name, best) in
            [(None, text.get("mines-all-boards"), String::new())].into_iter().chain(rows)
        {
            let button =
                Button::new(name).font(theme::bold(16.0)).value(best).selected(self.filter == filter);
            if ui.add(button.wide()).clicked() {
                self.filter = filter;
                ui.ctx().request_repaint();
            }
        }
    }
}

fn show_totals(ui: &mut Ui, text: &Text, tally: &Tally) {
    let win_rate =
        if tally.games == 0 { "-".to_owned() } else { text.percent(tally.wins as f64 / tally.games as f64) };
    let totals = [
        (text.get("mines-games"), text.number(tally.games), INK),
        (text.get("mines-win-rate"), win_rate, YELLOW),
        (text.get("mines-streak"), text.number(tally.streak), INK),
        (text.get("mines-best-streak"), text.number(tally.best_streak), INK),
    ];
    widgets::panel(ui, |ui| {
        for row in totals.chunks(if ui.available_width() < 520.0 { 2 } else { 4 }) {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
            widgets::figures(ui, rect, row);
        }
    });
}
