//! The list of kept replays.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button, Column, Icon, Sort, Table};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;

use crate::files::ReplayFetch;
use crate::records::{Entry, Records};
use crate::turn::Turn;
use crate::{look, words};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Date,
    Mode,
    Level,
    Score,
    Note,
}

pub(crate) struct Programme {
    sort: Sort<Field>,
    /// Indices into the records' entries in display order, and the sort that gave that order.
    rows: (Vec<usize>, Option<Sort<Field>>),
    fetch: ReplayFetch,
}

impl Default for Programme {
    fn default() -> Self {
        let sort = Sort { by: Field::Date, descending: true };
        Self { sort, rows: (Vec::new(), None), fetch: ReplayFetch::default() }
    }
}

impl Programme {
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Turn> {
        let text = &shell.text;
        let screen = ui.max_rect();
        let is_narrow = theme::is_narrow(screen);
        let mut import = false;
        let mut chosen = None;
        let back = widgets::page(ui, 920.0, |ui| {
            let back = widgets::header(ui, shell, &text.get("reko-replays"), |ui| {
                import = ui
                    .add(Button::new(text.get("reko-import")).icon(Icon::Plus).icon_only(is_narrow))
                    .clicked();
            });
            let note = if records.entries.is_empty() { "reko-no-replays" } else { "reko-replays-note" };
            widgets::centred(ui, text.get(note), theme::reading(16.0), DIM);
            let height = (screen.height() - ui.min_rect().height() - 80.0).max(200.0);
            chosen = widgets::panel(ui, |ui| self.show_table(ui, text, records, height, is_narrow));
            back
        });
        if import {
            shell.host.ask_for_file();
        }
        if let Some(entry) = chosen {
            self.fetch = ReplayFetch::of(&shell.archive, &entry.id);
        }
        if back {
            return Some(Turn::Back);
        }
        let failure = |cause| Message::new("reko-replay-not-opened").because(cause);
        let reel = self.fetch.poll()?.map_err(|cause| shell.notices.inform(failure(cause)));
        reel.ok().map(|reel| Turn::Watch(Box::new(reel)))
    }

    fn show_table<'a>(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        records: &'a Records,
        height: f32,
        is_narrow: bool,
    ) -> Option<&'a Entry> {
        self.order(&records.entries);
        let columns = [
            (Field::Date, "reko-date", if is_narrow { 2.0 } else { 2.6 }),
            (Field::Mode, "reko-mode", 2.6),
            (Field::Score, "reko-score", 2.4),
            (Field::Level, "reko-level", 1.4),
            (Field::Note, "reko-note", 3.0),
        ];
        let columns = columns.into_iter().take(if is_narrow { 3 } else { 5 });
        let columns =
            columns.map(|(key, title, weight)| Column { key, title: text.get(title), weight }).collect();
        let entry = |row: usize| &records.entries[self.rows.0[row]];
        let table =
            Table { name: text.get("history"), columns, rows: self.rows.0.len(), sort: &mut self.sort };
        let colour = |entry: &Entry| if entry.is_guest { look::GHOST } else { INK };
        table
            .show(ui, height, |row, field| (cell(text, entry(row), field, is_narrow), colour(entry(row))))
            .map(entry)
    }

    fn order(&mut self, entries: &[Entry]) {
        if (self.rows.0.len(), self.rows.1) == (entries.len(), Some(self.sort)) {
            return;
        }
        let mut rows: Vec<usize> = (0..entries.len()).collect();
        sim::sort_by_key(&mut rows, |&row| {
            let Entry { details, is_guest, outcome, .. } = &entries[row];
            match self.sort.by {
                Field::Date => (0, 0),
                Field::Mode => (details.mode as u32, details.score),
                Field::Level => (details.level, details.score),
                Field::Score => (details.score, 0),
                Field::Note => (u32::from(*is_guest), *outcome as u32),
            }
        });
        if self.sort.descending {
            rows.reverse();
        }
        self.rows = (rows, Some(self.sort));
    }
}

fn cell(text: &Text, entry: &Entry, field: Field, is_narrow: bool) -> String {
    let details = &entry.details;
    match field {
        Field::Date if is_narrow => text.day(&entry.started),
        Field::Date => text.moment(&entry.started),
        Field::Mode => match (words::name(text, details.mode), details.daily, details.players) {
            (mode, Some(day), _) if !is_narrow => format!("{mode} {day}"),
            (mode, _, players @ 2..) => format!("{mode} ×{players}"),
            (mode, ..) => mode,
        },
        Field::Level => details.level.to_string(),
        Field::Score => text.number(details.score.into()),
        Field::Note => {
            let notes = [
                Some(text.outcome(entry.outcome)),
                entry.is_guest.then(|| text.get("reko-guest")),
                words::mark(text, details.assisted, details.practice),
            ];
            notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        }
    }
}
