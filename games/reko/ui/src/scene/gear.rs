//! How a build shows: in its shots, and in what goes round its player. None of it is pink, or drawn over an enemy's bullet.

use arcade_ui::theme::{INK, mix, rgb};
use egui::Color32;
use reko_rules::{Arena, Attack, Bullet, Character, Kit, Player, Stat, bullet_directions};
use sim::Vec2;

use super::{Pen, hero};
use crate::look::{GHOST, ORANGE, YELLOW};

pub(super) const FIRE: Color32 = rgb(0xFF7A1E);
pub(super) const ICE: Color32 = rgb(0xA8E4FF);

/// Draws around the pen's origin, where the player is.
pub(super) fn paint(pen: &Pen, player: &Player, arena: &Arena) {
    let kit = &player.kit;
    if kit.has(Stat::Frost) {
        pen.ring(Vec2::ZERO, kit.frost_reach(), 1.0, GHOST.gamma_multiply(0.22));
    }
    if kit.has(Stat::Aura) {
        for way in bullet_directions(Attack::Ring(16), Vec2::from_angle(arena.ticks() as f32 * 0.02)) {
            pen.line(
                &[way * (kit.aura_reach() - 7.0), way * kit.aura_reach()],
                1.2,
                YELLOW.gamma_multiply(0.5),
            );
        }
    }
    if player.has_bubble {
        pen.ring(Vec2::ZERO, player.radius() + 5.0, 1.5, INK.gamma_multiply(0.8));
    } else if player.grace > 0 {
        pen.arc(player.radius() + 5.0, [0.0, f32::from(player.grace) / 12.0], 1.5, INK);
    }
    for (offset, is_ready) in arena.moons(player) {
        hero::paint_moon(&pen.at(offset), is_ready);
    }
    for offset in arena.drones(player) {
        pen.at(offset).polygon(&[(-5.0, -3.0), (5.0, -3.0), (0.0, 4.0)], ORANGE);
    }
}

fn tinted_dart(pen: &Pen, way: Vec2, radius: f32, length: f32, tail: Color32) {
    let ahead = way * radius;
    pen.polygon(&[ahead.perp() * 0.8, ahead * -length, ahead.perp() * -0.8], tail.gamma_multiply(0.7));
    pen.disc(Vec2::ZERO, radius * 0.85, mix(YELLOW, tail, 0.4));
}

pub(super) fn paint_dart(pen: &Pen, way: Vec2, radius: f32) {
    tinted_dart(pen, way, radius, 3.2, YELLOW);
}

fn tail_colour(kit: &Kit) -> Color32 {
    let tints = [(Stat::Burn, FIRE), (Stat::Chill, ICE), (Stat::Arc, Color32::WHITE)];
    tints.into_iter().find(|&(stat, _)| kit.has(stat)).map_or(YELLOW, |(_, colour)| colour)
}

/// A shot's size, length and colour tell its build.
pub(super) fn paint_shot(pen: &Pen, shot: &Bullet, owner: &Player) {
    let kit = &owner.kit;
    let way = shot.velocity.normalize_or_zero();
    let size = match shot.power {
        ..100 => 0.7,
        100 => 1.0,
        _ => 1.4,
    };
    let radius = kit.shot_radius() * size;
    if owner.character == Character::Juggler || kit.has(Stat::Splash) {
        pen.ring(Vec2::ZERO, radius + 1.0, 1.0, tail_colour(kit).gamma_multiply(0.7));
    }
    let length = 3.2 * kit.factor(Stat::ShotSpeed) + f32::from(kit[Stat::Pierce].min(3));
    tinted_dart(pen, way, radius, length, tail_colour(kit));
}
