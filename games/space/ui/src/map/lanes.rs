//! The lanes between relays, and the news that the player has heard, replayed along the ways that it came.

use arcade_ui::theme::{self, DIM};
use arcade_ui::{Text, widgets};
use egui::{Color32, Sense, Shape, Stroke, Ui, vec2};
use sim::Vec2;
use space_player::news::{Bulletin, Relation, Report};
use space_player::{FactionId, PlayerView, Square};

use super::chart::{star_of, star_radius};
use crate::look::{AMBER, HOSTILE, Ink, STEEL};
use crate::scenery::Canvas;

/// Only this many of the newest reports are replayed.
const MOST_REPLAYED: usize = 6;
pub(super) const HOP_SECONDS: f32 = 0.8;

#[derive(Clone, Copy)]
enum Lane {
    /// Between friends, who pass on all that they hear.
    Open,
    /// Between strangers, who pass on only gossip.
    Guarded,
    Cut,
    Front,
}

fn lane_between(view: &PlayerView<'_>, one: &Bulletin, other: &Bulletin) -> Option<Lane> {
    if one.owner == FactionId::FREE || other.owner == FactionId::FREE {
        return None;
    }
    let viewpoint = view.viewpoint();
    let relation = viewpoint.knowledge.relation(viewpoint.atlas, one.owner, other.owner);
    Some(match () {
        () if relation == Relation::Enemies && one.owner.is_state() && other.owner.is_state() => Lane::Front,
        () if one.is_relay_cut || other.is_relay_cut => Lane::Cut,
        () if relation >= Relation::Friendly => Lane::Open,
        () if relation >= Relation::Neutral => Lane::Guarded,
        () => return None,
    })
}

fn paint_lane(canvas: &Canvas, lane: Lane, ends: [Vec2; 2]) {
    let [from, to] = ends.map(|end| canvas.place(end));
    let stroke = |width: f32, colour: Color32| Stroke::new(width, canvas.ink.line(colour));
    match lane {
        Lane::Open => _ = canvas.painter.line_segment([from, to], stroke(1.5, STEEL.gamma_multiply(0.6))),
        Lane::Guarded => canvas.painter.extend(Shape::dashed_line(
            &[from, to],
            stroke(1.0, STEEL.gamma_multiply(0.55)),
            3.0,
            4.0,
        )),
        Lane::Cut => {
            for (end, other) in [(from, to), (to, from)] {
                canvas
                    .painter
                    .line_segment([end, end.lerp(other, 0.3)], stroke(1.5, AMBER.gamma_multiply(0.7)));
            }
        }
        Lane::Front => {
            let middle = from.lerp(to, 0.5);
            let size = (from.distance(to) * 0.2).min(5.5);
            canvas.painter.circle_filled(middle, size * 1.6, canvas.ink.ground());
            for arm in [vec2(size, size), vec2(size, -size)] {
                canvas.painter.line_segment([middle - arm, middle + arm], stroke(size * 0.45, HOSTILE));
            }
        }
    }
}

/// Draws the lanes to the east and to the south of a sector.
pub(super) fn paint(canvas: &Canvas, view: &PlayerView<'_>, square: Square) {
    let knowledge = view.captain.knowledge();
    for next in [Square(square.0 + 1, square.1), Square(square.0, square.1 + 1)] {
        if let (Some(one), Some(other)) = (knowledge.bulletin(square), knowledge.bulletin(next))
            && let Some(lane) = lane_between(view, one, other)
        {
            let [from, to] = [square, next].map(|end| star_of(view, end));
            let gap = (to - from).normalize_or_zero() * 2.2 * star_radius(canvas) / canvas.zoom();
            paint_lane(canvas, lane, [from + gap, to - gap]);
        }
    }
}

/// A piece of news on its way, `share` of the way from one star to the next.
pub(super) fn paint_pulse(canvas: &Canvas, [from, to]: [Vec2; 2], share: f32, colour: Color32) {
    let at = from.lerp(to, share);
    canvas.ray(&[from.lerp(to, (share - 0.25).max(0.0)), at], 1.5, colour.gamma_multiply(0.7));
    canvas.glow(at, 12.0 / canvas.zoom(), colour);
    canvas.dot(at, 2.5, colour);
}

/// The sectors that a report has been in, from where it happened.
fn way_of(report: &Report) -> Vec<Square> {
    let mut way: Vec<Square> =
        [report.sector].into_iter().chain(report.route.iter().map(|hop| hop.to)).collect();
    way.dedup();
    way
}

/// Replays the newest reports over and over. Returns whether there are any.
pub(super) fn paint_news(canvas: &Canvas, view: &PlayerView<'_>, now: f32) -> bool {
    let mut reports: Vec<&Report> = view.captain.knowledge().reports().iter().collect();
    sim::sort_by_key(&mut reports, |report| std::cmp::Reverse(report.time));
    let ways: Vec<_> =
        reports.into_iter().map(way_of).filter(|way| way.len() > 1).take(MOST_REPLAYED).collect();
    for (number, way) in ways.iter().enumerate() {
        // Each rests for a few hops' time, and they do not set out together.
        let hops = (now / HOP_SECONDS + number as f32 * 1.7) % (way.len() + 2) as f32;
        if let Some(&[from, to]) = way.get(hops as usize..).and_then(|rest| rest.first_chunk()) {
            let ends = [from, to].map(|end| star_of(view, end));
            canvas.circle(
                ends[0],
                (6.0 + 18.0 * hops.fract()) / canvas.zoom(),
                1.5,
                AMBER.gamma_multiply(1.0 - hops.fract()),
            );
            paint_pulse(canvas, ends, hops.fract(), AMBER);
        }
    }
    !ways.is_empty()
}

pub(super) fn show_legend(ui: &mut Ui, text: &Text) {
    widgets::caption(ui, &text.get("space-legend"));
    let entries = [
        (Some(Lane::Open), "space-legend-open"),
        (Some(Lane::Guarded), "space-legend-guarded"),
        (Some(Lane::Cut), "space-legend-cut"),
        (Some(Lane::Front), "space-legend-front"),
        (None, "space-legend-news"),
    ];
    for (lane, key) in entries {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(36.0, 20.0), Sense::hover());
            let sample = Canvas::new(ui.painter(), Ink::Light, Vec2::ZERO, rect.center(), 1.0);
            let ends = [Vec2::NEG_X, Vec2::X].map(|side| side * 16.0);
            match lane {
                Some(lane) => paint_lane(&sample, lane, ends),
                None => paint_pulse(&sample, ends, 0.6, AMBER),
            }
            widgets::paragraph(ui, text.get(key), theme::reading(16.0), DIM);
        });
    }
}
