//! A planet, with the scars and the sickness that it bears.

use std::f32::consts::{FRAC_PI_2, TAU};

use arcade_ui::picture;
use arcade_ui::theme::rgb;
use egui::{Color32, Id, Rect, TextureId};
use sim::{Random, Vec2};
use space_player::{Planet, Site};

use super::canvas::SUNWARD;
use super::{Canvas, globe};
use crate::look::{self, FLAME, Ink};

const SMALL_TEXELS: usize = 160;

/// The markings come from the planet's position, so that they are the same on every visit.
fn seed_of(planet: &Planet) -> u64 {
    Random::new(u64::from(planet.position().x.to_bits()) << 32 | u64::from(planet.position().y.to_bits()))
        .bits()
}

fn picture_of(canvas: &Canvas, planet: &Planet, texels: usize) -> TextureId {
    let seed = seed_of(planet);
    let is_lived_on = planet.population() > 0;
    let name = Id::unique(("planet", seed, planet.kind() as u8, is_lived_on, canvas.ink as u8));
    picture::prepare(canvas.painter.ctx(), name, texels, || {
        globe::shader(planet.kind(), seed, is_lived_on, canvas.ink)
    })
}

/// Works on the planet's large picture, so that it is ready by the time that the planet comes into view.
pub(super) fn prepare(canvas: &Canvas, planet: &Planet) -> TextureId {
    picture_of(canvas, planet, if canvas.painter.pixels_per_point() < 1.5 { 768 } else { 1152 })
}

pub(crate) fn paint_planet(canvas: &Canvas, planet: &Planet) {
    let centre = planet.position();
    let radius = planet.radius();
    let points = radius * canvas.zoom();
    let picture =
        if points < 40.0 { picture_of(canvas, planet, SMALL_TEXELS) } else { prepare(canvas, planet) };
    let place = Rect::from_center_size(canvas.place(centre), egui::Vec2::splat(2.0 * points / globe::GLOBE));
    picture::paint(&canvas.painter, picture, place);

    // The rim is a line, so that it is sharp however far the picture is stretched.
    let colour = look::of_planet(planet.kind());
    canvas.circle(
        centre,
        radius - 1.0 / canvas.zoom(),
        1.5,
        colour.gamma_multiply(if canvas.ink == Ink::Pen { 1.0 } else { 0.3 }),
    );
    for half in [1.0, 0.6] {
        let sunward = SUNWARD.to_angle();
        let steps = (points as u32 / 6).max(8);
        let rim = (0..=steps).map(|step| sunward + half * (2.6 * step as f32 / steps as f32 - 1.3));
        canvas.line(
            rim.map(|angle| centre + Vec2::from_angle(angle) * radius),
            1.5,
            colour.gamma_multiply(0.3),
        );
    }
    paint_scars(canvas, planet);
    let fallout = (planet.plight().fallout / 900.0).min(0.6);
    let plague = planet.plight().plague * 0.6;
    for (share, haze) in [(fallout, rgb(0x6FA8FF)), (plague, rgb(0xB6E04A))] {
        if share > 0.01 {
            canvas.band(
                centre,
                [radius * 0.3, radius],
                [0.3, 0.7].map(|part| haze.gamma_multiply(share * part)),
                48,
                0.0,
            );
            canvas.band(
                centre,
                [radius, radius * 1.2],
                [haze.gamma_multiply(share * 0.7), Color32::TRANSPARENT],
                48,
                0.0,
            );
        }
    }
}

/// Burnt ground and craters behind each site that has been hit, where the orbit shows that site.
fn paint_scars(canvas: &Canvas, planet: &Planet) {
    let works = planet.works();
    let radius = planet.radius();
    for (number, built) in
        works.iter().enumerate().filter(|(_, built)| built.damage > 0 && built.site != Site::Satellite)
    {
        let harm = 1.0 - built.share_left();
        let outward = Vec2::from_angle(number as f32 * TAU / works.len() as f32 - FRAC_PI_2);
        let middle = planet.position() + outward * radius * 0.78;
        canvas.blot(middle, radius * 0.22, Color32::BLACK.gamma_multiply(0.5 + 0.5 * harm));
        let mut random = Random::new(number as u64);
        for _ in 0..(1.0 + 4.0 * harm) as u32 {
            let at = middle
                + outward.rotate(Vec2::new(random.between(-0.08, 0.13), random.between(-0.13, 0.13)))
                    * radius;
            let size = radius * random.between(0.018, 0.04);
            canvas.painter.circle_filled(
                canvas.place(at),
                size * canvas.zoom(),
                canvas.ink.fill(FLAME, 0.08),
            );
            canvas.circle(at, size, 1.0, FLAME.gamma_multiply(0.7));
            canvas.glow(at, size * 2.6, FLAME.gamma_multiply(0.5 * harm));
        }
    }
}
