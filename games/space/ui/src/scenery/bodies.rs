//! Planets, rocks, wrecks and what can be scooped up.

use space_player::Content;
use std::f32::consts::TAU;

use egui::Color32;
use sim::{Random, Vec2};
use space_player::{Form, Loot, Motion, Planet, PlanetKind, Rock};

use super::Canvas;
use super::canvas::ring;
use crate::look::{self, Ink};

const PLANET_CORNERS: u32 = 16;
const PLANET_TURN: f32 = TAU / 32.0;

pub(crate) fn paint_planet(canvas: &Canvas, planet: &Planet) {
    let centre = planet.position();
    let radius = planet.radius();
    let colour = look::of_planet(planet.kind());
    if planet.kind() != PlanetKind::Barren && canvas.ink == Ink::Light {
        let air = [colour.gamma_multiply(0.22), Color32::TRANSPARENT];
        canvas.band(centre, [radius, radius * 1.22], air, PLANET_CORNERS, PLANET_TURN);
    }
    let corners: Vec<Vec2> = ring(centre, radius, PLANET_CORNERS, PLANET_TURN).collect();
    canvas.solid(centre, &corners, colour);

    let fallout = (planet.plight().fallout / 900.0).min(0.5);
    let plague = planet.plight().plague * 0.5;
    for (share, haze) in
        [(fallout, arcade_ui::theme::rgb(0x6FA8FF)), (plague, arcade_ui::theme::rgb(0xB6E04A))]
    {
        canvas.glow(centre, radius * 1.5, haze.gamma_multiply(share));
    }

    // The markings are seeded from the planet's position, so that they are the same on every visit.
    let mut random = Random::new(u64::from(centre.x.to_bits()) << 32 | u64::from(centre.y.to_bits()));
    let tilt = Vec2::from_angle(random.between(-0.5, 0.5));
    let on_globe = |latitude: f32, longitude: f32| {
        let point = Vec2::new(
            latitude.cos() * longitude.sin(),
            latitude.sin() * 0.96 + 0.26 * latitude.cos() * longitude.cos(),
        );
        centre + tilt.rotate(point) * radius * 0.96
    };
    for latitude in [-1.0, -0.6, -0.2, 0.2, 0.6] {
        canvas.line(
            (-8..=8).map(|step| on_globe(latitude, step as f32 * TAU / 32.0)),
            1.0,
            colour.gamma_multiply(0.16),
        );
    }
    for _ in 0..7 {
        let latitude = random.between(-0.9, 0.5);
        let longitude = random.between(-1.0, 1.0);
        let size = random.between(0.1, 0.3);
        let wobble = if planet.population() == 0 { 0.0 } else { 0.45 };
        let coast = ring(Vec2::ZERO, size, 10, 0.0).map(|out| out * random.between(1.0 - wobble, 1.0));
        let coast: Vec<Vec2> = coast.map(|out| on_globe(latitude + out.y, longitude + out.x * 1.3)).collect();
        let middle = on_globe(latitude, longitude);
        canvas.fan(middle, &coast, |_| canvas.ink.fill(colour, 0.24));
        canvas.line(coast.iter().chain(&coast[..1]).copied(), 1.0, colour.gamma_multiply(0.45));
        for _ in 0..(planet.population() as f32 / 4e5).sqrt().ceil() as u32 {
            let town = middle.lerp(coast[random.below(10) as usize], random.unit() * 0.8);
            canvas.dot(town, (2.0 * canvas.zoom()).max(0.8), look::AMBER.gamma_multiply(0.8));
        }
    }
}

pub(super) fn paint_rock(canvas: &Canvas, rock: &Rock, motion: &Motion) {
    let colour = look::of_material(rock.material());
    let forward = motion.forward();
    let placed = |points: &[Vec2]| -> Vec<Vec2> {
        points.iter().map(|&point| motion.position + forward.rotate(point)).collect()
    };
    let corners =
        placed(if let Form::Wreck(hull) = rock.form() { &hull.silhouette } else { rock.shape().corners() });
    canvas.solid(motion.position, &corners, colour);

    let inward = |corner: usize, share: f32| motion.position.lerp(corners[corner % corners.len()], share);
    let faint = colour.gamma_multiply(0.3);
    match rock.form() {
        _ if rock.radius() * canvas.zoom() < 14.0 => {}
        Form::Ice(..) => {
            canvas.line([inward(0, 1.0), inward(1, 0.4), inward(3, 1.0)], 1.0, faint);
            canvas.line([inward(1, 0.4), inward(6, 0.35), inward(5, 1.0)], 1.0, faint);
        }
        Form::Rock(..) => {
            canvas.circle(inward(1, 0.45), rock.radius() * 0.2, 1.0, faint);
            canvas.circle(inward(5, 0.5), rock.radius() * 0.11, 1.0, faint);
        }
        Form::Wreck(_) => canvas.line(
            [inward(2, 1.0), inward(0, 0.2), inward(4, 0.3), inward(corners.len() - 3, 1.0)],
            1.5,
            faint,
        ),
    }
    // More cracks show as the rock nears breaking.
    for crack in 0..(5.0 * rock.damage() / rock.hit_points()).round() as usize {
        canvas.line(
            [inward(crack * 3, 1.0), inward(crack * 3 + 1, 0.55), inward(crack * 3, 0.25)],
            1.3,
            look::FLAME.gamma_multiply(0.8),
        );
    }
}

pub(super) fn paint_loot(canvas: &Canvas, content: &Content, lump: &Loot, at: Vec2, now: f32) {
    let colour = look::of_good(content, lump.lot.good);
    let radius = if lump.lot.tonnes > 1 { 11.0 } else { 7.0 };
    canvas.glow(at, radius * 3.2, colour.gamma_multiply(0.3));
    canvas.outline(&ring(at, radius, 4, now * 1.5).collect::<Vec<_>>(), 1.6, colour);
}
