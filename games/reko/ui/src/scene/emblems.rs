//! A small picture for each upgrade.

use arcade_ui::theme::{self, INK};
use egui::{Align2, Color32, Painter, Pos2, Rect};
use reko_rules::{Attack, Part, Prize, Upgrade, bullet_directions};
use sim::Vec2;

use super::gear::{FIRE, ICE, paint_dart};
use super::{Pen, prizes};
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
        _ => paint_later(pen, upgrade),
    }
}

/// The colour and the strokes of an upgrade that the first rulesets lack.
#[rustfmt::skip]
fn strokes(upgrade: Upgrade) -> (Color32, &'static [&'static [(i8, i8)]]) {
    match upgrade {
        Upgrade::Runner => (INK, &[&[(-6, -14), (-6, 4), (10, 8), (12, 13), (-12, 13), (-12, -14), (-6, -14)], &[(2, -8), (14, -8)], &[(2, -2), (11, -2)]]),
        Upgrade::Broadside => (YELLOW, &[&[(0, -14), (0, 14)], &[(-5, -9), (0, -14), (5, -9)], &[(-5, 9), (0, 14), (5, 9)], &[(-6, 0), (14, 0)]]),
        Upgrade::Hammer => (INK, &[&[(-12, 13), (3, -3)], &[(-3, -10), (2, -15), (15, -2), (10, 3), (-3, -10)]]),
        Upgrade::Icicle => (ICE, &[&[(-14, -12), (-9, 4), (-4, -12), (1, 15), (6, -12), (10, 0), (14, -12), (-14, -12)]]),
        Upgrade::Ember => (FIRE, &[&[(0, 14), (-9, 8), (-9, -1), (-4, -5), (-3, 1), (2, -15), (10, 2), (8, 10), (0, 14)]]),
        Upgrade::Spark => (INK, &[&[(5, -15), (-8, 2), (0, 2), (-5, 15), (9, -4), (1, -4), (5, -15)]]),
        Upgrade::Shell => (FIRE, &[&[(0, -15), (4, -5), (14, -7), (7, 2), (12, 12), (1, 7), (-7, 14), (-6, 3), (-15, -2), (-5, -5), (0, -15)]]),
        Upgrade::Fifth => (YELLOW, &[&[(-10, -11), (-10, 11)], &[(-3, -11), (-3, 11)], &[(4, -11), (4, 11)], &[(11, -11), (11, 11)], &[(-15, 7), (15, -7)]]),
        Upgrade::Brawler => (RED, &[&[(-7, 14), (-7, 6), (-12, -1), (-9, -11), (9, -13), (13, -5), (7, 6), (7, 14), (-7, 14)], &[(-9, -2), (1, -2)]]),
        Upgrade::Scope => (GHOST, &[&[(-15, 0), (-4, 0)], &[(4, 0), (15, 0)], &[(0, -15), (0, -4)], &[(0, 4), (0, 15)], &[(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]]),
        Upgrade::Mercy => (INK, &[&[(0, -15), (3, -10), (3, 7), (-3, 7), (-3, -10), (0, -15)], &[(-8, 7), (8, 7)], &[(0, 7), (0, 15)]]),
        Upgrade::Traps => (YELLOW, &[&[(-14, 2), (-4, 12)], &[(-14, 12), (-4, 2)], &[(3, -12), (13, -2)], &[(3, -2), (13, -12)]]),
        Upgrade::Thorns => (MINT, &[&[(-14, 10), (14, -10)], &[(-8, 6), (-10, -3), (-4, 3)], &[(-1, 1), (5, 8), (3, -2)], &[(5, -4), (3, -13), (9, -6)]]),
        Upgrade::Drone => (ORANGE, &[&[(-10, -2), (10, -2), (0, 12), (-10, -2)], &[(0, -2), (0, -9)], &[(-13, -9), (13, -9)]]),
        Upgrade::Pulse => (YELLOW, &[&[(-15, 2), (-7, 2), (-3, -12), (3, 13), (7, 2), (15, 2)]]),
        Upgrade::Slayer => (YELLOW, &[&[(-12, 9), (-13, -8), (-6, 0), (0, -11), (6, 0), (13, -8), (12, 9), (-12, 9)], &[(-14, 14), (14, -14)]]),
        Upgrade::Opener => (YELLOW, &[&[(-6, -7), (2, -14), (2, 13)], &[(-6, 13), (10, 13)]]),
        Upgrade::Slingshot => (MINT, &[&[(0, 15), (0, 2), (-9, -12)], &[(0, 2), (9, -12)], &[(-9, -12), (0, -6), (9, -12)]]),
        Upgrade::Sugar => (INK, &[&[(-15, -6), (-15, 6), (-7, 0), (0, 7), (7, 0), (15, 6), (15, -6), (7, 0), (0, -7), (-7, 0), (-15, -6)]]),
        Upgrade::Daredevil => (RED, &[&[(0, -14), (14, 12), (-14, 12), (0, -14)], &[(0, -4), (0, 4)], &[(0, 7), (0, 9)]]),
        Upgrade::Fork => (YELLOW, &[&[(-15, 0), (-1, 0), (13, -11)], &[(-1, 0), (13, 11)]]),
        Upgrade::Shrink => (ORANGE, &[&[(-14, 0), (-4, 0), (-9, -5)], &[(-4, 0), (-9, 5)], &[(14, 0), (4, 0), (9, -5)], &[(4, 0), (9, 5)]]),
        Upgrade::Rail => (GHOST, &[&[(-15, -6), (9, -6)], &[(-15, 6), (9, 6)], &[(-11, 0), (15, 0)]]),
        Upgrade::Hose => (YELLOW, &[&[(-14, 12), (-14, 3), (-5, 0)], &[(-1, -3), (11, -12)], &[(0, 0), (15, -2)], &[(-1, 3), (12, 9)]]),
        Upgrade::Balloon => (YELLOW, &[&[(0, 6), (-8, 0), (-9, -8), (-4, -14), (4, -14), (9, -8), (8, 0), (0, 6), (2, 10), (-2, 15)]]),
        Upgrade::Reckless => (RED, &[&[(0, 13), (-13, -2), (-11, -11), (-4, -12), (0, -7), (4, -12), (11, -11), (13, -2), (0, 13)], &[(0, -7), (-3, -1), (3, 3), (0, 13)]]),
        Upgrade::Treacle => (FIRE, &[&[(-10, -14), (10, -14), (-10, 14), (10, 14), (-10, -14)]]),
        Upgrade::Hoard => (MINT, &[&[(-13, 12), (-13, -3), (-8, -10), (8, -10), (13, -3), (13, 12), (-13, 12)], &[(-13, -1), (13, -1)], &[(0, -1), (0, 5)]]),
        _ => (INK, &[]),
    }
}

/// An evolution is its pair in a ring.
fn paint_later(pen: &Pen, upgrade: Upgrade) {
    let (colour, strokes) = strokes(upgrade);
    for stroke in strokes {
        pen.line(&stroke.iter().map(|&(x, y)| (f32::from(x), f32::from(y))).collect::<Vec<_>>(), 2.0, colour);
    }
    if let Some(pair) = upgrade.pair() {
        pen.ring(Vec2::ZERO, 17.0, 1.5, MINT);
        for (half, side) in pair.into_iter().zip([-1.0, 1.0]) {
            paint(&pen.at(Vec2::splat(side * 5.5)).scaled(0.55), half);
        }
    }
}

/// One slot of a build, with its rank, around a point of the screen.
pub(crate) fn paint_slot(painter: &Painter, at: Pos2, part: Option<Part>) {
    let edge = egui::Stroke::new(1.0, crate::look::PALETTE.edge());
    painter.rect(
        Rect::from_center_size(at, egui::Vec2::splat(46.0)),
        4.0,
        Color32::BLACK,
        edge,
        egui::StrokeKind::Inside,
    );
    let Some(Part { upgrade, rank }) = part else { return };
    paint(&Pen::new(painter, at, 1.15), upgrade);
    if rank > 1 {
        painter.text(at + egui::vec2(22.0, 24.0), Align2::RIGHT_BOTTOM, rank, theme::bold(16.0), INK);
    }
}
