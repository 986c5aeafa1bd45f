//! A station: a turning ring with docks, panels and lit windows, around its owner's emblem. Ships pass over it.

use std::f32::consts::TAU;

use arcade_ui::theme::{GOOD, mix, rgb};
use egui::Color32;
use sim::Vec2;
use space_player::{Chart, FactionId, STATION_RADIUS};

use super::canvas::{SUNWARD, ring};
use super::{Canvas, signs};
use crate::look::{self, AMBER, HOSTILE, STEEL};

const RADIUS: f32 = STATION_RADIUS * 0.8;
/// Each owner builds to one of these: the sides of the ring, and the number of its arms.
const DESIGNS: [(u32, u32); 4] = [(24, 3), (8, 4), (6, 6), (12, 4)];

pub(crate) fn paint_station(canvas: &Canvas, chart: &Chart, centre: Vec2, owner: FactionId, now: f32) {
    let colour = look::of_faction(chart, owner);
    let metal = mix(STEEL, colour, 0.15);
    let (sides, arms) = DESIGNS[usize::from(chart.faction(owner).style()) % DESIGNS.len()];
    let turn = now * 0.08;
    let polygon = |share: f32, sides| ring(centre, RADIUS * share, sides, turn).collect::<Vec<_>>();
    canvas.glow(centre, RADIUS * 2.2, colour.gamma_multiply(0.22));
    for (number, out) in (0u8..).zip(ring(Vec2::ZERO, RADIUS, arms, turn)) {
        paint_arm(canvas, centre, out, number, metal, now);
    }

    let [outer, ridge, inner] = [1.0, 0.88, 0.74].map(|share| polygon(share, sides));
    canvas.bevel(&outer, &ridge, |light| canvas.ink.lit(metal, 0.38 + 0.26 * light));
    canvas.bevel(&ridge, &inner, |light| canvas.ink.lit(metal, 0.28 - 0.16 * light));
    canvas.outline(&outer, 1.4, colour);
    canvas.edge(&ridge, 1.0, canvas.ink.lit(metal, 0.5));
    canvas.edge(&inner, 1.2, colour.gamma_multiply(0.7));
    if RADIUS * canvas.zoom() > 40.0 {
        let each = 48 / sides;
        for (side, [from, to]) in super::canvas::sides(&polygon(0.81, sides)).enumerate() {
            for window in (0..each).filter(|&window| !(side as u32 * each + window).is_multiple_of(5)) {
                let [start, end] =
                    [0.3, 0.7].map(|share| from.lerp(to, (window as f32 + share) / each as f32));
                canvas.line([start, end], 2.0 * canvas.zoom(), AMBER.gamma_multiply(0.85));
            }
        }
    }

    let hub = polygon(0.42, 8);
    let roof = polygon(0.3, 8);
    canvas.bevel(&hub, &roof, |light| canvas.ink.lit(metal, 0.4 + 0.28 * light));
    canvas.plate(roof, canvas.ink.lit(metal, 0.1));
    canvas.edge(&hub, 1.3, colour);
    signs::paint_emblem(
        &canvas.painter,
        canvas.ink,
        canvas.place(centre),
        RADIUS * 0.18 * canvas.zoom(),
        chart,
        owner,
    );
}

/// A spoke that goes on past the ring, to a dock or to solar panels in turn.
fn paint_arm(canvas: &Canvas, centre: Vec2, out: Vec2, number: u8, metal: Color32, now: f32) {
    let place = |along: f32, aside: f32| centre + out.rotate(Vec2::new(along, aside));
    let block = |[near, far]: [f32; 2], [left, right]: [f32; 2], colour| {
        canvas.plate([place(near, left), place(far, left), place(far, right), place(near, right)], colour);
    };
    let sunny = out.normalize().perp().dot(SUNWARD);
    block([0.3, 1.42], [0.0, 0.055], canvas.ink.lit(metal, 0.4 + 0.2 * sunny));
    block([0.3, 1.42], [-0.055, 0.005], canvas.ink.lit(metal, 0.4 - 0.2 * sunny));
    for side in [-1.0, 1.0] {
        if number.is_multiple_of(2) {
            block([1.3, 1.4], [0.0, 0.22 * side], canvas.ink.lit(metal, 0.42));
            block([1.3, 1.62], [0.16 * side, 0.23 * side], canvas.ink.lit(metal, 0.55));
            let light = if side < 0.0 { HOSTILE } else { GOOD };
            let blink = 0.6 + 0.4 * (now * 3.0 + f32::from(number)).sin();
            canvas.glow(place(1.62, 0.195 * side), 13.0, light.gamma_multiply(blink));
            canvas.dot(place(1.62, 0.195 * side), 1.6 * canvas.zoom(), light);
        } else {
            for near in [1.08, 1.26] {
                for inner in [0.08, 0.27] {
                    block(
                        [near, near + 0.15],
                        [inner * side, (inner + 0.17) * side],
                        canvas.ink.lit(rgb(0x3C6CE0), 0.6 + 0.2 * sunny),
                    );
                }
            }
        }
    }
}

/// Tenders that shuttle between the station and its planet, far below the ships. They cannot be hit.
pub(super) fn paint_traffic(canvas: &Canvas, station: Vec2, planet: Vec2, planet_radius: f32, now: f32) {
    const TENDERS: u8 = 7;
    const TRIP_SECONDS: f32 = 30.0;
    let way = (planet - station).normalize_or(Vec2::X);
    let landing = planet - way * planet_radius * 0.8;
    for tender in 0..TENDERS {
        let trip = now / TRIP_SECONDS + f32::from(tender) / f32::from(TENDERS);
        let bow = way.perp() * (50.0 + 22.0 * f32::from(tender % 3));
        // Out by one side, and back by the other.
        let place =
            |trip: f32| station.lerp(landing, 0.5 - 0.5 * (trip * TAU).cos()) + bow * (trip * TAU).sin();
        let at = place(trip);
        if canvas.shows(at, 20.0) {
            let ahead = (place(trip + 0.002) - at).normalize_or(way);
            let opacity = (at.distance(landing) / 80.0).min(1.0);
            let corners =
                [(4.5, 0.0), (-3.0, 2.4), (-3.0, -2.4)].map(|point| at + ahead.rotate(point.into()));
            canvas.plate(corners, canvas.ink.line(STEEL).gamma_multiply(0.7 * opacity));
            canvas.glow(at - ahead * 5.0, 7.0, AMBER.gamma_multiply(0.7 * opacity));
        }
    }
}
