//! A review in words and figures.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Align2, Sense, Ui, vec2};
use mines_rules::{Grade, Graded, Recording, Review, Status};

use super::timeline::style;
use crate::board::notes::whole_percent;
use crate::look::YELLOW;
use crate::words;

const LONGEST_NAME: usize = 40;

pub(super) fn show_move(ui: &mut Ui, text: &Text, graded: &Graded) {
    let (colour, _, key) = style(graded.grade);
    let (risk, least) = graded.risk.unwrap_or_default();
    widgets::paragraph(ui, text.get(&format!("mines-grade-{key}")), theme::bold(22.0), colour);
    let note = Message::new(format!("mines-grade-{key}-note"))
        .with("risk", whole_percent(risk))
        .with("least", whole_percent(least));
    widgets::paragraph(ui, text.say(&note), theme::reading(16.0), INK);
}

pub(super) fn show_game(ui: &mut Ui, text: &Text, recording: &Recording, review: &Review) {
    let (key, colour) = match (recording.game.status(), review.loss_was_avoidable(&recording.game)) {
        (Status::Won, _) => ("won", GOOD),
        (Status::Playing, _) => ("unfinished", DIM),
        (Status::Lost, Some(true)) => ("avoidable", BAD),
        (Status::Lost, Some(false)) => ("unavoidable", YELLOW),
        (Status::Lost, None) => ("unknown", DIM),
    };
    widgets::paragraph(ui, text.get(&format!("mines-verdict-{key}")), theme::bold(18.0), colour);
    let player = recording
        .player
        .chars()
        .filter(|letter| !store::reaches_outside(*letter))
        .take(LONGEST_NAME)
        .collect();
    let facts = [words::board_name(text, recording.game.size()), text.exact_time(recording.time_ms), player];
    widgets::paragraph(
        ui,
        facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · "),
        theme::reading(16.0),
        DIM,
    );

    let bv3 = if review.bv3_done == review.bv3 {
        review.bv3.to_string()
    } else {
        format!("{}/{}", review.bv3_done, review.bv3)
    };
    let speed = review.speed(recording.time_ms).map_or("-".to_owned(), |speed| text.hundredths(speed));
    let figures = [
        ("mines-bv3", bv3),
        ("mines-bv3-per-second", speed),
        ("mines-efficiency", text.percent(review.efficiency())),
    ];
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
    widgets::figures(ui, rect, &figures.map(|(key, value)| (text.get(key), value, INK)));

    ui.spacing_mut().item_spacing.y = 0.0;
    for grade in [Grade::ProvedSafe, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::ProvableMine] {
        let (colour, height, key) = style(grade);
        let count = review.moves.iter().filter(|graded| graded.grade == grade).count();
        let name = text.get(&format!("mines-grade-{key}"));
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        widgets::name(&response, &format!("{name}: {count}"));
        let swatch = row.shrink(2.0);
        ui.painter().rect_filled(
            swatch.with_max_x(swatch.left() + 8.0).with_min_y(swatch.bottom() - swatch.height() * height),
            0.0,
            colour,
        );
        ui.painter().text(
            row.left_center() + vec2(20.0, 0.0),
            Align2::LEFT_CENTER,
            name,
            theme::reading(16.0),
            INK,
        );
        ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, count, theme::bold(16.0), INK);
    }
}
