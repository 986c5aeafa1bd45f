//! Where danger is about to be. All of it is pink, hollow and drawn under everybody.

use std::f32::consts::{FRAC_PI_2, TAU};

use reko_rules::{ARENA, Attack, BEAM_RADIUS, Enemy, Kind, WARD_REACH, beam_directions, bullet_directions};
use sim::Vec2;

use super::Pen;
use crate::look::{GHOST, PINK};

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
    if enemy.kind == Kind::Mender && enemy.is_deadly() {
        pen.ring(Vec2::ZERO, WARD_REACH, 1.0, GHOST.gamma_multiply(0.45));
    }
    if enemy.kind.pulls() && enemy.is_deadly() {
        let closing = 1.0 - f32::from(enemy.age % 40) / 40.0;
        pen.ring(
            Vec2::ZERO,
            radius + 70.0 * closing,
            1.0,
            crate::look::light_of(enemy.kind).gamma_multiply(0.5 * (1.0 - closing)),
        );
    }
    match enemy.tell() {
        Some((Attack::Charge, tell)) => paint_lane(&pen, enemy.facing, radius, tell),
        Some((attack @ (Attack::Beam(_) | Attack::Sweep(_)), tell)) => {
            for way in beam_directions(attack, enemy.facing) {
                pen.line(
                    &[way * radius, way * ARENA.length()],
                    1.0 + 1.5 * tell,
                    PINK.gamma_multiply(0.3 + 0.5 * tell),
                );
                // A sweep shows which way it will turn.
                for tip in [90.0, 170.0, 250.0]
                    .map(|reach| way * reach + way.perp() * 14.0)
                    .into_iter()
                    .filter(|_| matches!(attack, Attack::Sweep(_)))
                {
                    let back = tip - way.perp() * 8.0;
                    pen.line(&[back + way * 7.0, tip, back - way * 7.0], 1.5, PINK);
                }
            }
        }
        Some((attack, tell)) => {
            for way in bullet_directions(attack, enemy.facing) {
                let ray = [way * (radius + 4.0), way * (radius + 24.0 + 70.0 * tell)];
                pen.line(&ray, 1.5, PINK.gamma_multiply(0.35 + 0.5 * tell));
            }
        }
        None => {}
    }
}

/// The beams that an enemy is firing.
pub(super) fn paint_beams(pen: &Pen, enemy: &Enemy) {
    let Some((attack, true)) = enemy.beams() else { return };
    for way in beam_directions(attack, enemy.facing) {
        let ray = [enemy.kind.radius(), ARENA.length()].map(|reach| enemy.position + way * reach);
        pen.line(&ray, 2.0 * BEAM_RADIUS + 1.0, PINK);
        pen.line(&ray, 0.7 * BEAM_RADIUS, egui::Color32::WHITE);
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
