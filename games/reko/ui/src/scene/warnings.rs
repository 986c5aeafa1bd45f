//! Where danger is about to be. All of it is pink, hollow and drawn under everybody.

use std::f32::consts::{FRAC_PI_2, TAU};

use reko_rules::{ARENA, Attack, Enemy, Kind, bullet_directions};
use sim::Vec2;

use super::Pen;
use crate::look::PINK;

pub(super) fn paint(pen: &Pen, enemy: &Enemy) {
    let pen = pen.at(enemy.position);
    let radius = enemy.kind.radius();
    if let Some(waking) = enemy.waking() {
        pen.ring(Vec2::ZERO, radius + 1.0, 1.0, PINK.gamma_multiply(0.6));
        pen.arc(radius + 3.0, [-FRAC_PI_2, TAU * waking - FRAC_PI_2], 2.5, PINK);
        if enemy.kind == Kind::Blast {
            pen.disc(Vec2::ZERO, radius * waking, PINK.gamma_multiply(0.22));
            for arm in [Vec2::new(8.0, 8.0), Vec2::new(8.0, -8.0)] {
                pen.line(&[-arm, arm], 1.5, PINK);
            }
        }
    }
    match enemy.tell() {
        Some((Attack::Charge, tell)) => paint_lane(&pen, enemy.facing, radius, tell),
        Some((attack, tell)) => {
            for way in bullet_directions(attack, enemy.facing) {
                let ray = [way * (radius + 4.0), way * (radius + 24.0 + 70.0 * tell)];
                pen.line(&ray, 1.5, PINK.gamma_multiply(0.35 + 0.5 * tell));
            }
        }
        None => {}
    }
}

/// Draws the path of a coming charge, as wide as the enemy that will charge.
fn paint_lane(pen: &Pen, way: Vec2, radius: f32, tell: f32) {
    let side = way.perp() * radius;
    let end = way * ARENA.length();
    pen.polygon(&[side, -side, end - side, end + side], PINK.gamma_multiply(0.05 + 0.13 * tell));
    for edge in [side, -side] {
        pen.line(&[edge, end + edge], 1.0, PINK.gamma_multiply(0.3 + 0.5 * tell));
    }
    for chevron in 1..=3u8 {
        let tip = way * (radius + 22.0 * (f32::from(chevron) + tell));
        let arm = way.perp() * 8.0;
        pen.line(&[tip - way * 8.0 + arm, tip, tip - way * 8.0 - arm], 1.5, PINK.gamma_multiply(0.7));
    }
}
