//! A station: a turning wheel around its owner's emblem. Ships pass over it.

use sim::Vec2;
use space_player::{Chart, FactionId, STATION_RADIUS};

use super::canvas::ring;
use super::{Canvas, signs};
use crate::look::{self, AMBER};

pub(crate) fn paint_station(canvas: &Canvas, chart: &Chart, centre: Vec2, owner: FactionId, now: f32) {
    let colour = look::of_faction(chart, owner);
    let radius = STATION_RADIUS * 0.8;
    let turn = now * 0.12;
    canvas.glow(centre, radius * 1.9, colour.gamma_multiply(0.14));
    canvas.band(
        centre,
        [radius * 0.76, radius],
        [canvas.ink.fill(colour, 0.1), canvas.ink.fill(colour, 0.22)],
        12,
        turn,
    );
    for share in [0.76, 1.0] {
        canvas.outline(&ring(centre, radius * share, 12, turn).collect::<Vec<_>>(), 1.4, colour);
    }
    for (number, out) in (0u8..).zip(ring(Vec2::ZERO, radius, 6, turn)) {
        canvas.line([centre + out * 0.4, centre + out * 0.76], 1.5, colour.gamma_multiply(0.6));
        let blink = 0.55 + 0.45 * (now * 3.0 - f32::from(number)).sin();
        canvas.dot(centre + out * 0.88, (2.4 * canvas.zoom()).max(1.0), AMBER.gamma_multiply(blink));
    }
    canvas.solid(centre, &ring(centre, radius * 0.4, 6, turn).collect::<Vec<_>>(), colour);
    signs::paint_emblem(
        &canvas.painter,
        canvas.ink,
        canvas.place(centre),
        radius * 0.21 * canvas.zoom(),
        chart,
        owner,
    );
}
