//! A small picture for each upgrade.

use arcade_ui::theme::INK;
use reko_rules::{Attack, Prize, Upgrade, bullet_directions};
use sim::Vec2;

use super::{Pen, paint_dart, prizes};
use crate::look::{GHOST, MINT, ORANGE, PINK, RED, YELLOW};

/// Draws around the pen's origin, within 16 of it.
pub(crate) fn paint(pen: &Pen, upgrade: Upgrade) {
    let dart = |at: (f32, f32), angle: f32, radius| paint_dart(&pen.at(at), Vec2::from_angle(angle), radius);
    let hero = |at: (f32, f32)| pen.disc(at, 6.0, ORANGE);
    let burst = |count, radius| {
        for way in bullet_directions(Attack::Ring(count), Vec2::X) {
            paint_dart(&pen.at(way * 14.0), way, radius);
        }
    };
    match upgrade {
        Upgrade::Rapid => {
            for x in [-8.0, 3.0, 14.0] {
                dart((x, 0.0), 0.0, 2.6);
            }
        }
        Upgrade::Twin => {
            for y in [-6.0, 6.0] {
                dart((6.0, y), 0.0, 4.5);
            }
        }
        Upgrade::Fan => {
            for turn in [-0.5f32, 0.0, 0.5] {
                dart((24.0 * turn.cos() - 14.0, 24.0 * turn.sin()), turn, 3.4);
            }
        }
        Upgrade::Tail => {
            dart((14.0, 0.0), 0.0, 2.8);
            dart((-14.0, 0.0), std::f32::consts::PI, 2.8);
            hero((0.0, 0.0));
        }
        Upgrade::Pierce => {
            pen.ring((-3.0, 0.0), 8.0, 1.5, GHOST);
            pen.line(&[(-16.0, 0.0), (8.0, 0.0)], 1.2, YELLOW);
            dart((13.0, 0.0), 0.0, 3.4);
        }
        Upgrade::Ricochet => {
            pen.line(&[(-15.0, 12.0), (15.0, 12.0)], 2.0, RED);
            pen.line(&[(-14.0, -8.0), (-2.0, 10.0), (6.0, -2.0)], 1.2, YELLOW);
            dart((10.0, -8.0), -0.98, 3.4);
        }
        Upgrade::Seeker => {
            pen.at((-12.0, -10.0)).arc(20.0, [0.4, 1.7], 1.2, YELLOW);
            dart((7.6, -5.0), -1.35, 3.0);
            pen.ring((9.0, -11.0), 4.0, 1.2, GHOST);
        }
        Upgrade::Heavy => dart((8.0, 0.0), 0.0, 7.5),
        Upgrade::Shrapnel => {
            burst(6, 2.2);
            pen.ring(Vec2::ZERO, 4.0, 1.2, GHOST);
        }
        Upgrade::Moon => {
            pen.ring(Vec2::ZERO, 12.0, 0.8, GHOST);
            hero((0.0, 0.0));
            super::hero::paint_moon(&pen.at((9.0, -9.0)).scaled(0.6), true);
        }
        Upgrade::Parry => {
            dart((-3.0, 0.0), 0.0, 3.8);
            pen.polygon(&[(3.0, 0.0), (9.0, -6.0), (15.0, 0.0), (9.0, 6.0)], PINK);
            pen.line(&[(2.0, -11.0), (2.0, 11.0)], 1.2, INK);
        }
        Upgrade::Magnet => {
            pen.at((-4.0, 0.0)).arc(8.0, [1.2, 5.08], 5.0, RED);
            prizes::paint(&pen.at((10.0, 0.0)), Prize::Gem, 0.0);
        }
        Upgrade::Sprint => {
            [-5.0, 0.0, 5.0]
                .into_iter()
                .for_each(|y: f32| pen.line(&[(y.abs() - 15.0, y), (-1.0, y)], 1.4, INK));
            hero((8.0, 0.0));
        }
        Upgrade::Bubble => {
            hero((0.0, 0.0));
            pen.ring(Vec2::ZERO, 11.0, 1.8, INK);
        }
        Upgrade::Frost => {
            for way in bullet_directions(Attack::Ring(6), Vec2::Y) {
                pen.line(&[Vec2::ZERO, way * 14.0], 1.6, GHOST);
                pen.line(
                    &[way * 12.0 + way.perp() * 4.0, way * 8.0, way * 12.0 - way.perp() * 4.0],
                    1.2,
                    GHOST,
                );
            }
        }
        Upgrade::Turret => {
            pen.polygon(&[(-5.0, 0.0), (3.0, 13.0), (-13.0, 13.0)], GHOST);
            hero((-5.0, -3.0));
            for x in [7.0, 15.0] {
                dart((x, -3.0), 0.0, 2.0);
            }
        }
        Upgrade::Nova => {
            burst(10, 1.6);
            prizes::paint(&pen.scaled(0.7), Prize::Bystander, 0.0);
        }
        Upgrade::Greed => {
            for at in [(-7.0, 5.0), (7.0, 5.0), (0.0, -7.0)] {
                prizes::paint(&pen.at(at), Prize::Gem, 0.0);
            }
            pen.disc((0.0, 1.0), 1.0, MINT);
        }
    }
}
