//! What stands by each star, as the player last heard: a capital's emblem, a siege, and fleets. Old news is paler.

use arcade_ui::theme::{self, DIM};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use space_player::news::{FleetRole, Sighting};
use space_player::{FactionId, PlayerView, Square};

use super::SIDE;
use super::chart::{paled, star_of, star_radius};
use crate::look::{self, HOSTILE};
use crate::scenery::{Canvas, signs};

/// Emblems and fleets are drawn once a sector's side on the screen is this many points. From `DATED_FROM` every owned
/// star has an emblem, not only a capital, and the age of its news is written out.
const MARKED_FROM: f32 = 40.0;
const DATED_FROM: f32 = 150.0;

/// A warship is an arrowhead, and anything else a crate.
pub(super) fn paint_fleet(painter: &egui::Painter, at: Pos2, seen: &Sighting, colour: Color32) {
    let size = if seen.strength > 800 { 6.0 } else { 4.5 };
    if seen.role.picks_fights() {
        painter.add(Shape::convex_polygon(
            vec![at + vec2(0.0, -size), at + vec2(size, size), at + vec2(-size, size)],
            colour,
            Stroke::NONE,
        ));
    } else {
        painter.rect_filled(
            Rect::from_center_size(at, vec2(7.0, if seen.role == FleetRole::Convoy { 7.0 } else { 3.0 })),
            0.0,
            colour,
        );
    }
}

pub(super) fn paint(canvas: &Canvas, view: &PlayerView<'_>, square: Square) {
    let chart = view.chart;
    let knowledge = view.captain.knowledge();
    let Some(known) = knowledge.bulletin(square) else { return };
    let side = SIDE * canvas.zoom();
    let star = canvas.place(star_of(view, square));
    let radius = star_radius(canvas);
    if known.besieger.is_some() {
        canvas.painter.circle_stroke(star, radius * 2.0 + 2.0, Stroke::new(2.0, canvas.ink.line(HOSTILE)));
    }
    if side < MARKED_FROM {
        return;
    }
    let is_home = chart.atlas.home(known.owner) == Some(square);
    if known.owner != FactionId::FREE && (is_home || side >= DATED_FROM) {
        let at = star - vec2(radius + 16.0, 10.0);
        let rim = if is_home {
            canvas.ink.line(look::of_faction(chart, known.owner))
        } else {
            Color32::TRANSPARENT
        };
        canvas.painter.circle(at, 10.5, canvas.ink.ground().gamma_multiply(0.8), Stroke::new(1.5, rim));
        signs::paint_emblem(&canvas.painter, canvas.ink, at, 6.5, chart, known.owner);
    }
    let minutes = view.now.saturating_sub(known.time) / 60;
    if side >= DATED_FROM && minutes > 0 {
        let age = if minutes < 100 { format!("{minutes} min") } else { format!("{} h", minutes / 60) };
        let at = star + vec2(0.0, radius + 36.0);
        canvas.painter.text(
            at,
            Align2::CENTER_TOP,
            age,
            theme::reading(16.0),
            canvas.ink.line(DIM.gamma_multiply(0.7)),
        );
    }
    let fleets = knowledge.sightings().iter().filter(|seen| seen.sector == square);
    for (number, seen) in (0u8..).zip(fleets.take((side / 30.0) as usize)) {
        let at = star + vec2(radius + 10.0 + 12.0 * f32::from(number), -11.0);
        paint_fleet(
            &canvas.painter,
            at,
            seen,
            canvas.ink.line(paled(look::of_faction(chart, seen.faction), view, seen.time)),
        );
    }
}
