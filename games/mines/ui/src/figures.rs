//! The community's figures in words: each with its name, its value and a line on what it means.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Text, widgets};
use egui::{Align2, Sense, Ui, vec2};
use mines_rules::{Figure, Performance, Size};

use crate::look::YELLOW;

/// A game's figures, with what they are worked out by.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    pub performance: Performance,
    pub size: Size,
    pub time_ms: u64,
}

pub(crate) fn name(text: &Text, figure: Figure) -> String {
    text.get(&format!("mines-figure-{}", figure.name()))
}

fn meaning(text: &Text, figure: Figure) -> String {
    text.get(&format!("mines-figure-{}-note", figure.name()))
}

pub(crate) fn written(text: &Text, figure: Figure, value: Option<f64>) -> String {
    use Figure::*;
    match (figure, value) {
        (_, None) => "-".to_owned(),
        (Estimate, Some(seconds)) => text.exact_time((seconds * 1000.0).round() as u64),
        (Correctness, Some(share)) => text.percent(share),
        (Speed | Ioe | Throughput | Rqp | Stnb, Some(value)) => text.hundredths(value),
        (_, Some(count)) => text.number(count.round() as u64),
    }
}

/// A name at the left and a value at the right, over a line that explains them.
fn show_row(ui: &mut Ui, name: &str, value: &str, meaning: String) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        widgets::name(&response, &format!("{name}: {value}"));
        ui.painter().text(row.left_center(), Align2::LEFT_CENTER, name, theme::bold(16.0), INK);
        ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, value, theme::bold(18.0), YELLOW);
        widgets::paragraph(ui, meaning, theme::reading(16.0), DIM);
    });
}

impl Sheet {
    pub(crate) fn value(&self, figure: Figure) -> Option<f64> {
        self.performance.figure(figure, self.size, self.time_ms)
    }

    pub(crate) fn written(&self, text: &Text, figure: Figure) -> String {
        let Performance { bv3, bv3_done, .. } = self.performance;
        match figure {
            Figure::Bv3 if bv3_done < bv3 => format!("{bv3_done}/{bv3}"),
            _ => written(text, figure, self.value(figure)),
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, text: &Text) {
        let style = text.get(if self.performance.flagging { "mines-flagging" } else { "mines-not-flagging" });
        show_all(ui, text, |figure| self.written(text, figure), style);
    }
}

/// Shows every figure, and the `style` of flagging, in as many columns as there is room for.
pub(crate) fn show_all(ui: &mut Ui, text: &Text, value: impl Fn(Figure) -> String, style: String) {
    let rows = Figure::ALL.map(|figure| (name(text, figure), value(figure), meaning(text, figure)));
    let last = (text.get("mines-style"), style, text.get("mines-style-note"));
    let across = ((ui.available_width() / 280.0) as usize).clamp(1, 4);
    let down = (rows.len() + 1).div_ceil(across);
    ui.spacing_mut().item_spacing.x = 24.0;
    ui.columns(across, |columns| {
        for (place, (name, value, meaning)) in rows.into_iter().chain([last]).enumerate() {
            show_row(&mut columns[place / down], &name, &value, meaning);
        }
    });
}
