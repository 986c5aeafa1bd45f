//! At the end of a career: what happened, beside what was believed.

use arcade_ui::text::clock;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Color32, Ui};
use space_player::DeedRecord;
use space_player::PlayerView;

use crate::look::{ACCENT, AMBER, HOSTILE};
use crate::words;

fn belief(text: &Text, record: &DeedRecord) -> (String, Color32) {
    let Some((deed, detail)) = record.believed else { return (text.get("space-never-known"), DIM) };
    let (key, colour) = match record.proved_at {
        0 => (format!("space-believed-{}", detail.min(3)), AMBER),
        _ => ("space-believed-of-you".to_owned(), if record.deed.is_crime() { HOSTILE } else { GOOD }),
    };
    let message = Message::new(key)
        .with("deed", words::deed(text, deed, &record.victim.name))
        .with("proved", record.proved_at);
    let heard = Message::new("space-heard-by").counting(record.heard_by.into());
    (format!("{} {}", text.say(&message), text.say(&heard)), colour)
}

pub(crate) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) {
    if view.deeds.is_empty() {
        return;
    }
    widgets::panel(ui, |ui| {
        widgets::two_columns(ui, 0.5, 32.0, |left, right| {
            widgets::paragraph(left, text.get("space-what-happened"), theme::bold(18.0), ACCENT);
            widgets::paragraph(right, text.get("space-what-was-believed"), theme::bold(18.0), ACCENT);
        });
        for (at, record) in view.deeds.iter().enumerate() {
            let (believed, colour) = belief(text, record);
            let row = ui.push_id(at, |ui| {
                widgets::two_columns(ui, 0.5, 32.0, |left, right| {
                    let time = clock(u64::from(record.time) * 1000);
                    let place = &view.chart[record.sector].name;
                    let truth =
                        format!("{time} · {place}\n{}", words::deed(text, record.deed, &record.victim.name));
                    widgets::paragraph(left, truth, theme::reading(16.0), INK);
                    widgets::paragraph(right, believed, theme::reading(16.0), colour);
                });
            });
            let middle = ui.max_rect().center().x;
            let rect = row.response.rect;
            ui.painter().vline(middle, rect.y_range().expand(4.0), (2.0, DIM.gamma_multiply(0.4)));
            ui.painter().circle_filled(egui::pos2(middle, rect.top() + 10.0), 5.0, colour);
        }
    });
}
