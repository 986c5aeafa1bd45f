//! What lies behind a port's buildings: a world's sky and country, or a station's hall and its window.

use arcade_ui::theme::{mix, rgb};
use egui::{Color32, Pos2, Stroke, vec2};
use sim::Random;
use space_player::PlanetKind;

use super::Scene;
use crate::look::{self, AMBER, Ink, PALETTE, STEEL};
use crate::scenery::planet::paint_planet;
use crate::scenery::{Canvas, signs};

/// The sky at the top, and at the horizon.
fn sky_of(kind: PlanetKind) -> [Color32; 2] {
    match kind {
        PlanetKind::Industrial => [0x2A1C22, 0xA85F32],
        PlanetKind::Farming => [0x1C3A5C, 0xC9B566],
        PlanetKind::Mining => [0x241E2C, 0x96704A],
        PlanetKind::Ocean => [0x10284E, 0x58A8C4],
        PlanetKind::Research => [0x0C0E2A, 0x55488E],
        PlanetKind::Resort => [0x2E1C52, 0xE0808C],
        PlanetKind::Barren => [0x03050C, 0x22252E],
    }
    .map(rgb)
}

fn paint_stars(scene: &Scene<'_>, lowest: f32) {
    let mut random = scene.dice(1);
    for _ in 0..(scene.rect.width() / 14.0) as u32 {
        let star =
            scene.at(random.between(scene.rect.left(), scene.rect.right()), random.between(lowest, 1.0));
        scene.painter.circle_filled(
            star,
            random.between(0.5, 1.1),
            Color32::WHITE.gamma_multiply(random.between(0.2, 0.8)),
        );
    }
}

/// One of the things by which a kind of world is known from afar. `tall` is in points.
fn paint_landmark(scene: &Scene<'_>, foot: Pos2, tall: f32, colour: Color32, random: &mut Random) {
    let at = |x: f32, up: f32| foot + vec2(x, -up) * tall;
    match scene.view.sector.planet.kind() {
        PlanetKind::Industrial => {
            scene.plate(vec![at(-0.1, 0.0), at(-0.05, 1.0), at(0.05, 1.0), at(0.1, 0.0)], colour);
            scene.plate(vec![at(0.0, 0.0), at(0.0, 0.45), at(0.6, 0.3), at(0.6, 0.0)], colour);
            scene.smoke(at(0.0, 1.0), colour);
        }
        PlanetKind::Farming => {
            scene.dome(foot, vec2(1.8, 0.4) * tall, mix(colour, rgb(0x4E7A34), 0.5));
            scene.line(vec![foot, at(0.0, 0.9)], 2.0, colour);
            let turn = random.unit() * 2.0;
            for blade in 0..3u8 {
                scene.line(
                    vec![
                        at(0.0, 0.9),
                        at(0.0, 0.9) + egui::Vec2::angled(turn + 2.094 * f32::from(blade)) * 0.35 * tall,
                    ],
                    1.5,
                    colour,
                );
            }
        }
        PlanetKind::Mining => {
            scene.plate(vec![at(-1.2, 0.0), at(-0.1, 1.1), at(0.15, 0.95), at(1.3, 0.0)], colour);
            scene.line(vec![at(0.7, 0.0), at(1.0, 0.75), at(1.3, 0.0)], 2.0, PALETTE.panel);
            scene.painter.circle_stroke(at(1.0, 0.75), 0.11 * tall, Stroke::new(2.0, PALETTE.panel));
        }
        PlanetKind::Ocean => {
            scene.plate(vec![at(-0.5, 0.3), at(-0.5, 0.42), at(0.5, 0.42), at(0.5, 0.3)], colour);
            scene.line(
                vec![at(-0.35, 0.0), at(-0.3, 0.4), at(0.1, 0.4), at(0.2, 0.9), at(0.3, 0.4), at(0.35, 0.0)],
                2.0,
                colour,
            );
        }
        PlanetKind::Research => {
            scene.line(vec![at(-0.15, 0.0), at(0.0, 0.6), at(0.15, 0.0)], 2.5, colour);
            scene.plate(
                vec![at(-0.38, 0.62), at(0.22, 1.05), at(0.2, 0.7), at(-0.05, 0.54)],
                mix(colour, STEEL, 0.35),
            );
            scene.line(vec![at(0.0, 0.72), at(-0.22, 1.05)], 1.0, STEEL);
        }
        PlanetKind::Resort => {
            let crown = at(0.15, 0.85);
            scene.line(vec![foot, at(0.03, 0.5), crown], 3.0, colour);
            for way in [-0.4, -0.22, 0.22, 0.4] {
                scene.line(
                    vec![
                        crown,
                        crown + vec2(way * 0.6, -0.25 + way.abs() * 0.4) * tall,
                        crown + vec2(way, 0.1) * tall,
                    ],
                    2.5,
                    colour,
                );
            }
        }
        PlanetKind::Barren => scene
            .plate(vec![at(-1.4, 0.0), at(-0.7, 0.45), at(0.6, 0.4), at(1.5, 0.0)], mix(colour, STEEL, 0.15)),
    }
}

/// The town's towers, more of them for more people and taller for more money.
fn paint_town(scene: &Scene<'_>, ground: f32, colour: Color32) {
    let mut random = scene.dice(5);
    let millions = scene.view.sector.planet.population() as f32 / 1e6;
    for _ in 0..(millions.sqrt() * scene.rect.width() / 130.0).min(60.0) as u32 {
        let left = random.between(scene.rect.left(), scene.rect.right());
        let top = ground + (1.0 - ground) * random.between(0.15, 0.3 + 0.5 * scene.wealth);
        scene.block(left, random.between(9.0, 20.0), [0.0, top], colour);
        for _ in 0..(5.0 * (1.0 - scene.damage)) as u32 {
            let window = scene.at(left + random.between(2.0, 7.0), random.between(ground, top - 0.02));
            scene.painter.rect_filled(
                egui::Rect::from_min_size(window, vec2(1.5, 1.5)),
                0.0,
                AMBER.gamma_multiply(0.7),
            );
        }
    }
}

pub(super) fn paint_world(scene: &Scene<'_>, ground: f32) {
    let kind = scene.view.sector.planet.kind();
    let [top, horizon] = sky_of(kind);
    let rect = scene.rect;
    let mut random = scene.dice(2);
    scene.wash(rect.with_max_y(scene.at(0.0, ground).y), [top, top, horizon, horizon]);
    if matches!(kind, PlanetKind::Barren | PlanetKind::Research) {
        paint_stars(scene, ground + 0.2);
    }
    let sun = scene.at(rect.left() + rect.width() * random.between(0.3, 0.8), random.between(0.65, 0.85));
    let light = mix(look::of_sector(scene.view.sector.place.kind), Color32::WHITE, 0.7);
    for (radius, strength) in [(30.0, 0.08), (19.0, 0.15), (11.0, 0.95)] {
        scene.painter.circle_filled(sun, radius, light.gamma_multiply(strength));
    }
    let has_sea = matches!(kind, PlanetKind::Ocean | PlanetKind::Resort);
    if has_sea {
        scene.block(rect.left(), rect.width(), [0.0, ground + 0.1], mix(horizon, rgb(0x12407A), 0.7));
    }
    let sky = (1.0 - ground) * rect.height();
    for _ in 0..(rect.width() / 75.0) as u32 {
        let foot = scene.at(random.between(rect.left(), rect.right()), ground);
        paint_landmark(scene, foot, sky * random.between(0.4, 0.75), mix(horizon, top, 0.7), &mut random);
    }
    paint_town(scene, ground, mix(top, PALETTE.ground, 0.4));
}

pub(super) fn paint_hall(scene: &Scene<'_>, ground: f32) {
    let rect = scene.rect;
    let view = scene.view;
    let planet = view.sector.planet;
    let nebula = mix(PALETTE.ground, look::of_sector(view.sector.place.kind), 0.3);
    scene.wash(rect, [PALETTE.ground, nebula, nebula, mix(nebula, PALETTE.ground, 0.5)]);
    paint_stars(scene, ground);
    let across = rect.left() + rect.width() * scene.dice(2).between(0.35, 0.85);
    let zoom = 1.1 * rect.height() / planet.radius();
    paint_planet(
        &Canvas::new(&scene.painter, Ink::Light, planet.position(), scene.at(across, -0.25), zoom),
        planet,
    );
    let metal = mix(mix(PALETTE.panel, STEEL, 0.22), scene.flag, 0.06);
    scene.block(rect.left(), rect.width(), [0.94, 1.0], metal);
    scene.block(rect.left(), rect.width(), [0.0, ground + 0.09], mix(metal, PALETTE.ground, 0.45));
    let bays = (rect.width() / 170.0).ceil();
    for bay in 0..=bays as u32 {
        let x = rect.left() + rect.width() * bay as f32 / bays;
        scene.block(x - 4.0, 8.0, [0.0, 1.0], metal);
        scene.plate(vec![scene.at(x - 34.0, 0.95), scene.at(x + 34.0, 0.95), scene.at(x, 0.76)], metal);
        // A rich station hangs its banner on every rib, and a poor one on few.
        if (bay as f32 * 0.37).fract() < 0.25 + scene.wealth {
            scene.block(x - 9.0, 18.0, [0.62, 0.9], mix(PALETTE.ground, scene.flag, 0.3));
            signs::paint_emblem(
                &scene.painter,
                Ink::Light,
                scene.at(x, 0.76),
                6.5,
                view.chart,
                view.sector.owner,
            );
        }
    }
}
