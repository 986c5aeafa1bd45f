//! A server's tables, of everybody or of a group, with a way to watch or race each row.

use arcade_ui::theme::{self, BAD, CONTROL, DIM, HALL, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Cabinet, Message, Ranked, Shell, Text};
use egui::{Align, Align2, Layout, Sense, Ui, vec2};
use serde_json::Value;
use store::Day;

use super::address::{Server, secret};
use super::api::{Call, json};
use super::outbox::Outbox;
use super::profile::Account;

const MOST_ROWS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Span {
    Daily,
    Weekly,
    AllTime,
}

struct Row {
    player: String,
    name: String,
    score: u64,
    /// Of a week's runs, the last.
    run: String,
}

pub(super) enum Choice {
    Back,
    Account,
    /// The cabinet at this index has a run to show.
    Cabinet(usize),
}

pub(super) struct Tables {
    /// The index of a cabinet.
    game: usize,
    span: Span,
    day: Day,
    all_time: usize,
    group: Option<String>,
    /// The address and the outbox's revision that the rows were asked for with.
    asked: Option<(String, u64)>,
    call: Option<Call>,
    rows: Option<Result<Vec<Row>, Message>>,
    /// A row's replay that is on its way, and whether it is to be raced.
    replay: Option<Call>,
    races: bool,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            game: 0,
            span: Span::Daily,
            day: Day::today(),
            all_time: 0,
            group: None,
            asked: None,
            call: None,
            rows: None,
            replay: None,
            races: false,
        }
    }
}

/// A group has no name but the beginning of its code.
pub(super) fn group_name(text: &Text, code: &str) -> String {
    text.say(&Message::new("group-name").with("code", store::contained(code, 4).to_uppercase()))
}

fn read_rows(body: &[u8]) -> Vec<Row> {
    let row = |row: &Value| {
        Some(Row {
            player: row["player"].as_str()?.to_owned(),
            name: store::contained(row["name"].as_str()?, protocol::NAME_LETTERS),
            score: row["score"].as_u64()?,
            run: secret(row["runs"].as_array()?.last()?.as_str()?)?,
        })
    };
    json(body)["rows"].as_array().into_iter().flatten().filter_map(row).take(MOST_ROWS).collect()
}

impl Tables {
    /// Has the rows asked for again when they are next shown.
    pub(super) fn refresh(&mut self, group: Option<String>) {
        self.asked = None;
        self.replay = None;
        self.group = group.or(self.group.take());
    }

    /// The table's path after the game's id.
    fn table(&self, ranked: &dyn Ranked, text: &Text) -> String {
        match self.span {
            Span::Daily => format!("daily/{}", self.day),
            Span::Weekly => format!("weekly/{}", self.day.monday()),
            Span::AllTime => {
                format!("all-time/{}", ranked.all_time_tables(text).swap_remove(self.all_time).0)
            }
        }
    }

    fn fetch(&mut self, shell: &mut Shell, server: &Server, table: &str, revision: u64) {
        let filter = self.group.as_ref().map(|code| format!("?group={code}")).unwrap_or_default();
        let path = format!("/api/tables/{table}{filter}");
        let wanted = Some((server.url(&path), revision));
        if self.asked != wanted {
            self.asked = wanted;
            self.rows = None;
            self.call = Some(Call::get(shell, server, &path));
        }
        if let Some(outcome) = Call::finish(&mut self.call) {
            self.rows = Some(outcome.map(|body| read_rows(&body)).map_err(|failure| failure.message));
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        (server, account): (&Server, Option<&Account>),
        outbox: Option<&Outbox>,
        cabinets: &mut [Box<dyn Cabinet>],
    ) -> Option<Choice> {
        let groups = account.map_or(&[][..], |account| &account.groups);
        self.group.take_if(|code| !groups.contains(code));
        let games: Vec<(usize, String)> = (0..cabinets.len())
            .filter_map(|game| {
                cabinets[game].ranked()?;
                Some((game, cabinets[game].poster(shell).title))
            })
            .collect();
        let id = cabinets[self.game].id();
        let ranked = cabinets[self.game].ranked()?;
        let table = self.table(ranked, &shell.text);
        self.fetch(shell, server, &format!("{id}/{table}"), outbox.map_or(0, |outbox| outbox.revision));
        if let Some(outcome) = Call::finish(&mut self.replay) {
            let shown = outcome
                .map_err(|failure| failure.message)
                .and_then(|body| ranked.show_run(&body, self.races, shell));
            match shown {
                Ok(()) => return Some(Choice::Cabinet(self.game)),
                Err(cause) => shell.notices.warn(Message::new("tables-not-shown").because(cause)),
            }
        }
        let spoiler = ranked.would_spoil(&table, shell).then(|| shell.text.get("tables-would-spoil"));
        let ranked = &*ranked;
        let is_narrow = theme::is_narrow(ui.max_rect());
        let before = (self.game, self.span, self.day, self.all_time, self.group.clone());
        let (goes_back, opens_account, wanted) = widgets::page(ui, 1040.0, |ui| {
            let goes_back = widgets::header(ui, shell, &shell.text.get("tables"), |_| {});
            let form = |this: &mut Self, ui: &mut Ui| {
                this.show_filters(ui, &shell.text, ranked, groups, games);
                show_standing(ui, &shell.text, account, outbox)
            };
            let rows = |this: &Self, ui: &mut Ui| {
                widgets::panel(ui, |ui| this.show_rows(ui, &shell.text, ranked, account, spoiler))
            };
            let (opens_account, wanted) = if is_narrow {
                (form(self, ui), rows(self, ui))
            } else {
                widgets::two_columns(ui, 0.4, 24.0, |left, right| (form(self, left), rows(self, right)))
            };
            (goes_back, opens_account, wanted)
        });
        if before != (self.game, self.span, self.day, self.all_time, self.group.clone()) {
            ui.ctx().request_repaint();
        }
        if let Some((run, races)) = wanted {
            self.replay = Some(Call::get(shell, server, &format!("/api/runs/{run}")));
            self.races = races;
        }
        goes_back.then_some(Choice::Back).or(opens_account.then_some(Choice::Account))
    }

    fn show_filters(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        ranked: &dyn Ranked,
        groups: &[String],
        games: Vec<(usize, String)>,
    ) {
        let button = |label| Button::new(label).font(theme::bold(16.0));
        let game = widgets::choice(
            ui,
            Some(self.game),
            games.into_iter().map(|(game, title)| (game, button(title))).collect(),
        );
        let spans = [
            (Span::Daily, "tables-daily"),
            (Span::Weekly, "tables-weekly"),
            (Span::AllTime, "tables-all-time"),
        ];
        let span = widgets::choice(
            ui,
            Some(self.span),
            spans.map(|(span, key)| (span, button(text.get(key)))).into(),
        );
        let all_time = ranked.all_time_tables(text);
        let label = match self.span {
            Span::Daily => self.day.to_string(),
            Span::Weekly => text.say(&Message::new("tables-week-of").with("day", self.day.monday())),
            Span::AllTime => all_time[self.all_time].1.clone(),
        };
        let step = show_turner(ui, text, &label);
        if self.span == Span::AllTime {
            self.all_time = (self.all_time + all_time.len()).saturating_add_signed(step) % all_time.len();
        } else {
            for _ in 0..step.abs() * if self.span == Span::Weekly { 7 } else { 1 } {
                self.day = if step < 0 { self.day.previous() } else { self.day.next() }
                    .unwrap_or(self.day)
                    .min(Day::today());
            }
        }
        self.span = span.unwrap_or(self.span);
        if let Some(game) = game {
            self.game = game;
            self.all_time = 0;
        }
        let scope =
            self.group.as_ref().map_or_else(|| text.get("tables-everybody"), |code| group_name(text, code));
        if !groups.is_empty() && ui.add(Button::new(text.get("tables-among")).value(scope).wide()).clicked() {
            let next =
                groups.iter().position(|code| Some(code) == self.group.as_ref()).map_or(0, |place| place + 1);
            self.group = groups.get(next).cloned();
        }
    }

    /// Returns the run that was asked for, and whether it is to be raced.
    fn show_rows(
        &self,
        ui: &mut Ui,
        text: &Text,
        ranked: &dyn Ranked,
        account: Option<&Account>,
        spoiler: Option<String>,
    ) -> Option<(String, bool)> {
        // The page keeps its height while a table is on its way, so that the buttons stay under the pointer.
        ui.set_min_height(8.0 * (CONTROL + ui.spacing().item_spacing.y));
        let (note, colour, rows) = match &self.rows {
            None => (Some(text.get("tables-loading")), DIM, &[][..]),
            Some(Err(cause)) => (Some(text.say(cause)), BAD, &[][..]),
            Some(Ok(rows)) if rows.is_empty() => (Some(text.get("tables-empty")), DIM, &[][..]),
            Some(Ok(rows)) => (spoiler.clone(), DIM, &rows[..]),
        };
        if let Some(note) = note {
            widgets::make_live(&widgets::paragraph(ui, note, theme::reading(16.0), colour));
        }
        let mut wanted = None;
        for (place, row) in (1..).zip(rows) {
            let score = ranked.score(text, row.score);
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::hover());
            widgets::name(&response, &format!("{place}. {}: {score}", row.name));
            let mut buttons =
                widgets::region(ui, &format!("row {place}"), rect, Layout::right_to_left(Align::Center));
            for (key, icon, races) in
                [("tables-race", Icon::Forward, true), ("tables-watch", Icon::Play, false)]
            {
                let button =
                    Button::new(text.get(key)).font(theme::bold(16.0)).disabled_because(spoiler.clone());
                let button =
                    if rect.width() < 480.0 { button.icon(icon).icon_only(true) } else { button.width(88.0) };
                if buttons.add(button).clicked() {
                    wanted = Some((row.run.clone(), races));
                }
            }
            let colour =
                if account.is_some_and(|account| account.player == row.player) { HALL.accent } else { INK };
            let end = egui::pos2(buttons.min_rect().left() - 12.0, rect.center().y);
            let score = ui.painter().text(end, Align2::RIGHT_CENTER, score, theme::bold(18.0), colour);
            let name = format!("{place}. {}", row.name);
            let name = widgets::fitted(
                ui.painter(),
                &name,
                theme::bold(18.0),
                score.left() - rect.left() - 8.0,
                colour,
            );
            ui.painter().galley(rect.left_center() - vec2(0.0, name.size().y / 2.0), name, colour);
        }
        wanted
    }
}

/// A label between two arrows. Returns the step that was asked for.
fn show_turner(ui: &mut Ui, text: &Text, label: &str) -> isize {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::hover());
    widgets::name(&response, label);
    let line = widgets::fitted(
        ui.painter(),
        label,
        theme::bold(18.0),
        row.width() - 2.0 * CONTROL - 16.0,
        HALL.accent,
    );
    ui.painter().galley(row.center() - line.size() / 2.0, line, HALL.accent);
    let sides = [
        (-1, "tables-previous", Icon::Back, row),
        (1, "tables-next", Icon::Forward, row.with_min_x(row.right() - CONTROL)),
    ];
    let mut step = 0;
    for (way, key, icon, place) in sides {
        let button = Button::new(text.get(key)).icon(icon).icon_only(true).repeats(true);
        if widgets::region(ui, key, place, Layout::default()).add(button).clicked() {
            step += way;
        }
    }
    step
}

/// Returns whether the player wants the screen of their identity.
fn show_standing(ui: &mut Ui, text: &Text, account: Option<&Account>, outbox: Option<&Outbox>) -> bool {
    let button = match account {
        Some(account) => Button::new(text.get("account")).detail(Some(account.name.clone())),
        None => {
            Button::new(text.get("account-enter")).detail(Some(text.get("account-enter-note"))).primary(true)
        }
    };
    let is_clicked = ui.add(button.wide()).clicked();
    if let Some(outbox) = outbox
        && let Some(cause) = &outbox.trouble
    {
        let waiting = Message::new("tables-waiting").counting(outbox.waiting() as u64).because(cause.clone());
        widgets::paragraph(ui, text.say(&waiting), theme::reading(16.0), BAD);
    }
    is_clicked
}
