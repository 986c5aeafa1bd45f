//! Everybody's progress, as a bar for each seat.

use arcade_ui::theme::{self, INK, mix, rgb};
use arcade_ui::{Text, widgets};
use egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use mines_rules::online::{Contest, View};

use crate::look::PALETTE;

const COLOURS: [u32; 8] = [0x5FD4FF, 0xFF9D5C, 0xD9A6FF, 0x86DE7C, 0xFF8FB8, 0xFFE97A, 0x9FB4FF, 0x7FF0D8];
const TALLEST_BAR: f32 = 26.0;

pub(super) fn colour(seat: usize) -> Color32 {
    rgb(COLOURS[seat % COLOURS.len()])
}

/// A racer's place, from 1, among those who have finished.
pub(super) fn place(view: &View, seat: usize) -> usize {
    let own = view.standings.get(seat).and_then(|standing| standing.ended_ms).unwrap_or(u32::MAX);
    1 + view.standings.iter().filter(|other| other.ended_ms.is_some_and(|time| time < own)).count()
}

pub(super) fn show(ui: &Ui, room: Rect, text: &Text, view: &View, names: &[String]) {
    let seats = view.standings.len().max(1);
    let columns = if room.width() >= 640.0 { seats.clamp(2, 4) } else { 1 + usize::from(seats > 3) };
    let size = vec2(
        room.width() / columns as f32,
        (room.height() / seats.div_ceil(columns) as f32).min(TALLEST_BAR),
    );
    let team_total: u32 = view.standings.iter().map(|standing| u32::from(standing.opened)).sum();
    for (seat, (standing, name)) in view.standings.iter().zip(names).enumerate() {
        let is_race = view.contest == Contest::Race;
        let whole = u32::from(standing.left) + if is_race { standing.opened.into() } else { team_total };
        let share = f32::from(standing.opened) / whole.max(1) as f32;
        let result = match standing.ended_ms.filter(|_| is_race) {
            Some(time) => format!("{}. {}", place(view, seat), text.stopwatch(time.into())),
            // It is rounded down, so that only a cleared field shows 100%.
            None => text.percent(f64::from(share * 100.0).floor() / 100.0),
        };
        let corner = room.min + size * vec2((seat % columns) as f32, (seat / columns) as f32);
        let bar = Rect::from_min_size(corner, size - vec2(6.0, 2.0));
        widgets::name(
            &ui.interact(bar, ui.scope_id().with(seat), Sense::hover()),
            &format!("{name}: {result}"),
        );
        let painter = ui.painter();
        painter.rect_filled(bar, 3.0, PALETTE.ground);
        painter.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * share),
            3.0,
            mix(PALETTE.ground, colour(seat), 0.35),
        );
        if view.seat == Some(seat) {
            painter.rect_stroke(bar, 3.0, (1.5, colour(seat)), egui::StrokeKind::Inside);
        }
        let result = painter.text(
            bar.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            result,
            theme::bold(16.0),
            INK,
        );
        let name = widgets::fitted(
            painter,
            name,
            theme::bold(16.0),
            result.left() - bar.left() - 12.0,
            colour(seat),
        );
        painter.galley(bar.left_center() + vec2(6.0, -name.size().y / 2.0), name, INK);
    }
}
