//! The high-score table.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Color32, Sense, Ui, pos2, vec2};
use reko_rules::ID;
use store::Sheet;

use crate::look::{self, ORANGE, YELLOW};
use crate::records::{PLACES, Records};

/// Returns whether the player is going back.
pub(crate) fn show(ui: &mut Ui, shell: &mut Shell, records: &Records) -> bool {
    let text = &shell.text;
    let export = widgets::page(ui, 720.0, |ui| {
        look::headline(ui, &text.get("reko-high-scores"), 40.0, ORANGE);
        let totals = Message::new("reko-totals").with("runs", records.runs).with("wins", records.wins);
        look::line(ui, text.say(&totals), 16.0, DIM);
        ui.add_space(8.0);
        widgets::panel(ui, |ui| {
            row(
                ui,
                [String::new(), text.get("reko-score"), text.get("reko-level"), text.get("reko-date")],
                ORANGE,
            );
            for place in 0..PLACES {
                let number = format!("{}.", place + 1);
                let Some(entry) = records.table.get(place) else {
                    row(ui, [number, "-".into(), "-".into(), "-".into()], DIM.gamma_multiply(0.7));
                    continue;
                };
                let level =
                    if entry.won { text.outcome(store::Outcome::Won) } else { entry.level.to_string() };
                let cells = [number, entry.score.to_string(), level, text.moment(&entry.started)];
                row(ui, cells, if place == 0 { YELLOW } else { INK });
            }
        });
        ui.add_space(8.0);
        let nothing = (records.runs == 0).then(|| text.get("no-games-yet"));
        let back = look::button(text, "back").primary(true);
        widgets::doors(
            ui,
            vec![(back, false), (look::button(text, "save-as-csv").disabled_because(nothing), true)],
        )
    });
    if export == Some(true) {
        shell.host.offer_file("reko.csv", store::to_csv(&Sheet::new(shell.archive.history().of_game(ID))));
    }
    export == Some(false) || widgets::backing_out(ui, shell)
}

/// A narrow screen leaves out the last cell.
fn row(ui: &mut Ui, cells: [String; 4], colour: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    widgets::name(&response, &cells.join(" "));
    let right_edges: &[f32] = if rect.width() < 640.0 { &[0.15, 0.6, 1.0] } else { &[0.08, 0.32, 0.55, 1.0] };
    for (cell, edge) in cells.iter().zip(right_edges) {
        let at = pos2(rect.left() + rect.width() * edge, rect.center().y).round();
        ui.painter().text(at, Align2::RIGHT_CENTER, cell, theme::pixel(16.0), colour);
    }
}
