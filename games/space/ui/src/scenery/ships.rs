//! Ships, and their shots.

use egui::Color32;
use sim::Vec2;
use space_player::{Craft, Gun, Motion, Ship, Shot};

use super::Canvas;
use crate::look::{self, FLAME};

pub(crate) fn paint_silhouette(canvas: &Canvas, ship: &Ship, motion: &Motion, colour: Color32) {
    let corners: Vec<Vec2> = ship.hull().silhouette.iter().map(|&point| motion.place(point)).collect();
    canvas.solid(motion.position, &corners, colour);
}

/// The hull with its weapons, as it is drawn in flight and in ports. Turrets point along `aim`.
pub(crate) fn paint_ship(canvas: &Canvas, ship: &Ship, motion: &Motion, colour: Color32, aim: Option<Vec2>) {
    let hull = ship.hull();
    let forward = motion.forward();
    let place = |point: Vec2| motion.position + forward.rotate(point);
    paint_silhouette(canvas, ship, motion, colour);

    let size = hull.shape.radius();
    let detail = colour.gamma_multiply(0.45);
    if size * canvas.zoom() > 26.0 {
        let plating = hull
            .silhouette
            .iter()
            .chain(&hull.silhouette[..1])
            .map(|&point| place(point * Vec2::new(0.68, 0.5)));
        canvas.line(plating, 1.0, detail);
    }
    let nose = hull.silhouette[0].x;
    let bridge = size.sqrt() * 0.8;
    let canopy = [(1.6, 0.0), (0.0, 0.6), (-0.8, 0.0), (0.0, -0.6)]
        .map(|point| place(Vec2::from(point) * bridge + Vec2::X * nose * 0.2));
    canvas.fan(canopy[0].midpoint(canopy[2]), &canopy, |_| canvas.ink.line(colour.gamma_multiply(0.85)));
    for (_, weapon, mount) in ship.weapons() {
        let base = place(mount.place);
        let tint = look::of_gun(weapon.gun);
        let barrel =
            aim.filter(|_| mount.is_turret()).map_or(forward, |aim| (aim - base).normalize_or(forward));
        if mount.is_turret() {
            canvas.circle(base, 4.5, 1.2, colour);
        }
        canvas.line([base, base + barrel * 8.0], (2.0 * canvas.zoom()).clamp(1.0, 4.0), tint);
    }
}

pub(super) fn paint_flames(canvas: &Canvas, craft: &Craft, motion: &Motion, now: f32) {
    let forward = motion.forward();
    let size = craft.radius().sqrt();
    if craft.ship().is_disabled() {
        return;
    }
    for (number, &engine) in (0u8..).zip(&craft.ship().hull().engines) {
        let nozzle = motion.place(engine);
        canvas.glow(
            nozzle,
            size * if craft.controls().thrust { 7.0 } else { 2.5 },
            FLAME.gamma_multiply(0.45),
        );
        if craft.controls().thrust {
            let length = size * (5.5 + (now * 47.0 + f32::from(number) * 2.0).sin());
            for (share, colour) in [(1.0, FLAME), (0.55, Color32::WHITE)] {
                let side = forward.perp() * size * 0.8 * share;
                let tip = nozzle - forward * length * share;
                let shade =
                    |point| canvas.ink.line(colour).gamma_multiply(if point == tip { 0.1 } else { 0.95 });
                canvas.fan(nozzle, &[nozzle + side, tip, nozzle - side], shade);
            }
        }
    }
    if craft.controls().brake && motion.velocity.length() > 10.0 {
        let ahead = motion.velocity.normalize();
        for side in [-0.5, 0.5] {
            let from = motion.position + (ahead * 0.8 + ahead.perp() * side) * craft.radius();
            canvas.ray(
                &[from, from + ahead * size * (2.5 + (now * 53.0).sin())],
                1.5,
                look::NEUTRAL.gamma_multiply(0.7),
            );
        }
    }
}

pub(super) fn paint_shot(canvas: &Canvas, shot: &Shot, at: Vec2) {
    let colour = look::of_gun(shot.gun());
    let ahead = shot.direction();
    let dart = |length: f32, width: f32| {
        let corners = [
            ahead * length,
            ahead.perp() * width - ahead * length,
            -ahead * length * 0.5,
            -ahead.perp() * width - ahead * length,
        ];
        canvas.outline(&corners.map(|corner| at + corner), 1.4, colour);
    };
    match shot.gun() {
        Gun::Bullet => canvas.line([at, at - ahead * 16.0], 1.5, colour),
        Gun::Shell => {
            canvas.line([at, at - ahead * 30.0], 2.0, colour.gamma_multiply(0.35));
            canvas.glow(at, 14.0, colour.gamma_multiply(0.5));
            canvas.dot(at, 3.6 * canvas.zoom().sqrt(), colour);
        }
        Gun::Pulse => canvas.ray(&[at, at - ahead * 34.0], 2.6, colour),
        Gun::Rocket => {
            canvas.glow(at - ahead * 8.0, 22.0, FLAME.gamma_multiply(0.7));
            dart(7.0, 2.5);
        }
        Gun::Missile => {
            canvas.glow(at - ahead * 9.0, 12.0 * f32::from(shot.stage()), look::WARP.gamma_multiply(0.7));
            dart(if shot.stage() == 2 { 6.0 } else { 10.0 }, 4.5);
        }
        Gun::Beam | Gun::Lightning => {}
    }
}
