//! The high-score tables.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::Button;
use arcade_ui::{Message, Shell, Text, widgets};
use egui::{Align2, Color32, Sense, Ui, pos2, vec2};
use reko_rules::{ENDLESS, ID, Mode};
use store::Outcome;

use crate::look::{self, GHOST, ORANGE, YELLOW};
use crate::records::{Category, PLACES, Records};
use crate::words;

/// Returns whether the player is going back.
pub(crate) fn show(ui: &mut Ui, shell: &mut Shell, records: &Records, category: &mut Category) -> bool {
    let text = &shell.text;
    let export = widgets::page(ui, 720.0, |ui| {
        look::headline(ui, &text.get("reko-high-scores"), 40.0, ORANGE);
        let totals = Message::new("reko-totals").with("runs", records.runs).with("wins", records.wins);
        look::line(ui, text.say(&totals), 16.0, DIM);
        show_filter(ui, text, records, category);
        widgets::panel(ui, |ui| show_table(ui, text, records, *category));
        let nothing = (records.runs == 0).then(|| text.get("no-games-yet"));
        let back = look::button(text, "back").primary(true);
        widgets::doors(
            ui,
            vec![(back, false), (look::button(text, "save-as-csv").disabled_because(nothing), true)],
        )
    });
    if export == Some(true) {
        shell.host.offer_file("reko.csv", shell.spreadsheet(ID));
    }
    export == Some(false) || widgets::backing_out(ui, shell)
}

fn show_filter(ui: &mut Ui, text: &Text, records: &Records, category: &mut Category) {
    let old = Category { ruleset: ENDLESS.name, ..Category::plain(Mode::Endless) };
    let teams = [Category::plain(Mode::Classic), Category::plain(Mode::Endless), old]
        .map(|alone| Category { is_team: true, ..alone });
    let all = Mode::ALL.map(Category::plain).into_iter().chain([old]).chain(teams);
    // The old rules' tables are shown only to those who have a run in them.
    let shown = all.filter(|table| {
        table.ruleset != old.ruleset || table == category || records.table(*table).next().is_some()
    });
    let labelled: Vec<(Category, String)> = shown
        .map(|table| {
            let name = words::ruleset(text, table.rules());
            (
                table,
                if table.is_team {
                    text.say(&Message::new("reko-as-a-team").with("mode", name))
                } else {
                    name
                },
            )
        })
        .collect();
    for row in labelled.chunks(if ui.available_width() >= 700.0 { 4 } else { 2 }) {
        let row =
            row.iter().map(|(category, name)| (*category, Button::new(name.clone()).font(theme::bold(16.0))));
        *category = widgets::choice(ui, Some(*category), row.collect()).unwrap_or(*category);
    }
}

fn show_table(ui: &mut Ui, text: &Text, records: &Records, category: Category) {
    let is_timed = category.rules().time_limit_ticks.is_some();
    let level = if is_timed { String::new() } else { words::level_word(text, category.rules()) };
    row(ui, [String::new(), text.get("reko-score"), level, text.get("reko-date")], ORANGE);
    let mut table = records.table(category);
    for place in 0..PLACES {
        let number = format!("{}.", place + 1);
        let Some(entry) = table.next() else {
            row(ui, [number, "-".into(), "-".into(), "-".into()], DIM.gamma_multiply(0.7));
            continue;
        };
        let score = entry.details.score.to_string();
        let won = entry.outcome == Outcome::Won;
        let mut level = match (is_timed, won) {
            (true, _) => String::new(),
            (false, true) => text.outcome(Outcome::Won),
            (false, false) => entry.details.level.to_string(),
        };
        if let Some(tier @ 1..) = entry.details.tier {
            level = format!("{level}/{tier}");
        }
        if entry.is_guest {
            row(ui, [format!("*{number}"), score, level, text.get("reko-guest")], GHOST);
        } else {
            row(
                ui,
                [number, score, level, text.moment(&entry.started)],
                if place == 0 { YELLOW } else { INK },
            );
        }
    }
}

/// A narrow screen leaves out the last cell.
fn row(ui: &mut Ui, cells: [String; 4], colour: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    widgets::name(&response, &cells.join(" "));
    let right_edges: &[f32] =
        if rect.width() < 640.0 { &[0.18, 0.66, 1.0] } else { &[0.09, 0.34, 0.55, 1.0] };
    for (cell, edge) in cells.iter().zip(right_edges) {
        let at = pos2(rect.left() + rect.width() * edge, rect.center().y).round();
        ui.painter().text(at, Align2::RIGHT_CENTER, cell, theme::pixel(16.0), colour);
    }
}
