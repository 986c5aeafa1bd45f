//! Gems, bystanders and flares. They are mint, and none is round, so that nobody takes them for a threat.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::Color32;
use reko_rules::{Attack, FLARE_REACH, Pickup, Prize, bullet_directions};
use sim::Vec2;

use super::Pen;
use crate::look::MINT;

/// Draws around the pen's origin. `beat` is in ticks.
pub(crate) fn paint(pen: &Pen, prize: Prize, beat: f32) {
    if prize == Prize::Gem {
        let corners: [Vec2; 8] =
            std::array::from_fn(|corner| Vec2::from_angle(TAU * corner as f32 / 6.0 + beat * 0.04) * 5.5);
        pen.polygon(&corners[..6], MINT.gamma_multiply(0.2));
        return pen.line(&corners, 1.5, MINT);
    }
    if prize == Prize::Flare {
        for way in bullet_directions(Attack::Ring(4), Vec2::from_angle(beat * 0.03)) {
            pen.polygon(&[way * 13.0, way.perp() * 4.0, way.perp() * -4.0], MINT);
        }
        return;
    }
    let swing = (beat * 0.25).sin();
    for side in [-1.0, 1.0] {
        pen.line(&[(side * 1.4, 4.0), (side * (3.0 + side * swing), 10.0)], 2.2, MINT);
        pen.line(&[(0.0, -1.0), (side * 5.5, -2.0), (side * 7.5, -6.5 + side * 2.0 * swing)], 1.8, MINT);
    }
    pen.polygon(&[(-2.4, -3.0), (2.4, -3.0), (3.6, 5.0), (-3.6, 5.0)], MINT);
    pen.disc((0.0, -6.6), 4.2, MINT);
    for x in [-1.5, 1.5] {
        pen.disc((x, -7.0), 0.8, Color32::BLACK);
    }
}

/// A gem shrinks before it vanishes, and a bystander has a ring that shows the time left.
pub(super) fn paint_pickup(pen: &Pen, pickup: &Pickup, share: f32) {
    let pen = pen.at(pickup.position - pickup.velocity * (1.0 - share));
    let left = pickup.time_left();
    let size = if pickup.prize == Prize::Gem { (0.4 + 2.0 * left).min(1.0) } else { 1.0 };
    paint(&pen.scaled(size), pickup.prize, pickup.age as f32 + share);
    if pickup.prize == Prize::Flare {
        pen.ring(Vec2::ZERO, FLARE_REACH, 1.0, MINT.gamma_multiply(0.12));
    }
    if pickup.prize != Prize::Gem {
        pen.arc(15.0, [-FRAC_PI_2, TAU * left - FRAC_PI_2], 1.2, MINT.gamma_multiply(0.6));
    }
}
