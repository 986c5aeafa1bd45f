//! Borders, wars, sieges and fleets on the chart, as the player last heard of them. Old news is paler.

use arcade_ui::theme::{self, DIM};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use space_player::PlayerView;
use space_player::news::{Bulletin, FleetRole, Relation, Sighting};
use space_player::{FactionId, Goal, Square};

use super::chart::{point_of, rect_of};
use crate::look::{self, HOSTILE};
use crate::scenery::{Canvas, signs};

/// A sector's emblem and fleets are drawn once its side on the screen is this many points, and the age
/// of its news from `DATED_FROM`.
const MARKED_FROM: f32 = 40.0;
const DATED_FROM: f32 = 80.0;
const PALEST_SECONDS: f32 = 900.0;

fn paled(colour: Color32, view: &PlayerView<'_>, time: u32) -> Color32 {
    colour.gamma_multiply(1.0 - 0.55 * (view.now.saturating_sub(time) as f32 / PALEST_SECONDS).min(1.0))
}

fn paint_border(canvas: &Canvas, view: &PlayerView<'_>, known: &Bulletin, rect: Rect) {
    let viewpoint = view.viewpoint();
    let colour = look::of_faction(view.chart, known.owner);
    let inner = rect.shrink(2.0);
    let corners = [inner.left_top(), inner.right_top(), inner.right_bottom(), inner.left_bottom()];
    for (side, next) in known.sector.neighbours().into_iter().enumerate() {
        let owner = viewpoint.knowledge.bulletin(next).map(|next| next.owner);
        let edge = [corners[side], corners[(side + 1) % 4]];
        if owner != Some(known.owner) {
            canvas
                .painter
                .line_segment(edge, Stroke::new(2.5, canvas.ink.line(paled(colour, view, known.time))));
        }
        let is_front = |owner: FactionId| {
            owner.is_state()
                && owner < known.owner
                && viewpoint.knowledge.relation(viewpoint.atlas, owner, known.owner) == Relation::Enemies
        };
        if owner.is_some_and(is_front) {
            let middle = edge[0].lerp(edge[1], 0.5);
            canvas.painter.circle_filled(middle, 9.0, canvas.ink.ground());
            for arm in [vec2(5.5, 5.5), vec2(5.5, -5.5)] {
                canvas
                    .painter
                    .line_segment([middle - arm, middle + arm], Stroke::new(2.5, canvas.ink.line(HOSTILE)));
            }
        }
    }
}

/// A warship is an arrowhead, and anything else a crate.
pub(super) fn paint_fleet(painter: &egui::Painter, at: Pos2, seen: &Sighting, colour: Color32) {
    let size = if seen.strength > 800 { 8.0 } else { 6.0 };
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
    let rect = rect_of(canvas, square);
    let Some(known) = knowledge.bulletin(square) else { return };
    if known.owner != FactionId::FREE {
        canvas.painter.rect_filled(rect, 0.0, look::of_faction(chart, known.owner).gamma_multiply(0.07));
        paint_border(canvas, view, known, rect);
    }
    if known.besieger.is_some() {
        let planet = point_of(Goal { sector: square, at: chart[square].planet.position() });
        canvas.circle(planet, (rect.width() * 0.13).max(4.0) / canvas.zoom(), 2.0, HOSTILE);
    }
    if rect.width() < MARKED_FROM {
        return;
    }
    if known.owner != FactionId::FREE {
        let at = rect.left_top() + vec2(15.0, 15.0);
        let is_home = chart.atlas.home(known.owner) == Some(square);
        signs::paint_emblem(&canvas.painter, canvas.ink, at, 6.5, chart, known.owner);
        if is_home {
            canvas.painter.circle_stroke(
                at,
                10.5,
                Stroke::new(1.5, canvas.ink.line(look::of_faction(chart, known.owner))),
            );
        }
    }
    let minutes = view.now.saturating_sub(known.time) / 60;
    if rect.width() >= DATED_FROM && minutes > 0 {
        let age = if minutes < 100 { format!("{minutes} min") } else { format!("{} h", minutes / 60) };
        canvas.painter.text(
            rect.right_top() + vec2(-6.0, 4.0),
            Align2::RIGHT_TOP,
            age,
            theme::reading(16.0),
            canvas.ink.line(DIM.gamma_multiply(0.7)),
        );
    }
    let fleets = knowledge.sightings().iter().filter(|seen| seen.sector == square);
    for (number, seen) in (0u8..).zip(fleets.take(((rect.width() - 12.0) / 14.0) as usize)) {
        let at = rect.left_bottom()
            + vec2(13.0 + 14.0 * f32::from(number), if rect.width() >= DATED_FROM { -31.0 } else { -13.0 });
        paint_fleet(
            &canvas.painter,
            at,
            seen,
            canvas.ink.line(paled(look::of_faction(chart, seen.faction), view, seen.time)),
        );
    }
}
