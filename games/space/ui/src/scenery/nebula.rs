//! The farthest layer of the sky: a sector's clouds of gas and dust, and its sun.

use arcade_ui::picture::{self, Shader};
use arcade_ui::theme::rgb;
use egui::{Color32, Id, Rect};
use glam::Vec3;
use sim::Vec2;
use space_player::{PlayerView, SECTOR_REACH, SectorKind};

use super::Canvas;
use super::canvas::{deep, flat};
use super::noise::{clouds, ramp, texel, tint};
use crate::look::{self, PALETTE};

const TEXELS: usize = 448;
/// The picture is this much wider than the screen, which leaves it room to slide.
const OVERSIZE: f32 = 1.2;
/// The sun's place in the picture.
const SUN: Vec2 = Vec2::new(-0.27, -0.3);

struct Weather {
    /// The colour of the gas where it is thin. Where it is thick, it has the sector's own.
    thin: Color32,
    thickness: f32,
    /// How far the clouds are drawn out into streaks.
    stretch: f32,
    /// How bright the threads along their folds are.
    threads: f32,
    sun: Color32,
    sun_radius: f32,
}

fn weather_of(kind: SectorKind) -> Weather {
    let (thin, thickness, stretch, threads, sun, sun_radius) = match kind {
        SectorKind::Belt => (0x3A2C58, 0.3, 3.0, 0.0, 0xFFE2B0, 0.010),
        SectorKind::Ice => (0x18368C, 0.3, 1.8, 0.12, 0xCFE6FF, 0.005),
        SectorKind::Nebula => (0x2848C0, 0.5, 1.0, 0.14, 0xFFC8F0, 0.007),
        SectorKind::Wrecks => (0x40302C, 0.32, 1.3, 0.0, 0xFF9A78, 0.008),
        SectorKind::Lane => (0x145060, 0.36, 4.0, 0.04, 0xFFFBEA, 0.009),
        SectorKind::Furnace => (0x681430, 0.36, 1.0, 0.12, 0xFFB45C, 0.055),
        SectorKind::Storm => (0x1C2C78, 0.26, 2.2, 0.3, 0xD8FFE8, 0.006),
    };
    Weather { thin: rgb(thin), thickness, stretch, threads, sun: rgb(sun), sun_radius }
}

fn shader(kind: SectorKind, seed: u64) -> Shader {
    let weather = weather_of(kind);
    let swirls = clouds(seed, 1.1, 2);
    let gas = clouds(seed + 1, 1.0, 6);
    let dust = clouds(seed + 2, 1.7, 4);
    let grain = Vec2::from_angle(sim::Random::new(seed).between(-0.9, 0.2));
    Box::new(move |point| {
        let along = grain.rotate(point) * Vec2::new(weather.stretch.recip(), 1.0) * weather.stretch.sqrt();
        let swirl = swirls.get_noise_2d(along.x, along.y);
        let place = along + Vec2::new(0.16, -0.12) * swirl;
        let density = gas.get_noise_2d(place.x, place.y);
        let shadow = dust.get_noise_2d(place.x, place.y);
        let thick = tint(look::of_sector(kind));
        let mut light = tint(weather.thin) * ramp(-0.7, 0.4, density + 0.3 * swirl) * 0.8;
        light += thick * ramp(-0.15, 0.85, density) * 0.95;
        light *= weather.thickness * (1.0 - 0.8 * ramp(0.05, 0.55, shadow));
        light += thick * weather.threads * ramp(0.14, 0.0, (density - 0.1).abs()) * ramp(-0.3, 0.7, swirl);
        let reach = point.distance(SUN) / (0.05 + 2.2 * weather.sun_radius);
        light += tint(weather.sun) * (0.42 + 0.6 * light.max_element()) / (1.0 + reach * reach);
        texel((tint(PALETTE.ground) + light).min(Vec3::ONE), 1.0)
    })
}

/// `screen` is a canvas in points, and `centre` is the place in the sector that the view is on.
pub(super) fn paint(screen: &Canvas, view: &PlayerView<'_>, centre: Vec2) {
    let kind = view.sector.place.kind;
    let seed = (view.chart.seed >> 8)
        ^ u64::from(view.here.0.unsigned_abs()) << 8
        ^ u64::from(view.here.1.unsigned_abs()) << 16;
    let sky = picture::prepare(screen.painter.ctx(), Id::unique(("sky", seed, kind as u8)), TEXELS, || {
        shader(kind, seed)
    });
    let room = screen.painter.clip_rect();
    let half = room.size().max_elem() / 2.0;
    let slid = (centre / SECTOR_REACH).clamp(Vec2::NEG_ONE, Vec2::ONE) * half * (OVERSIZE - 1.0);
    let middle = deep(room.center().to_vec2()) - slid;
    let place = Rect::from_center_size(flat(middle).to_pos2(), egui::Vec2::splat(2.0 * half * OVERSIZE));
    picture::paint(&screen.painter, sky, place);

    let weather = weather_of(kind);
    let sun = middle + SUN * half * OVERSIZE;
    let radius = weather.sun_radius * half * OVERSIZE;
    screen.glow(sun, 14.0 + 2.6 * radius, weather.sun);
    screen.dot(sun, radius, arcade_ui::theme::mix(weather.sun, Color32::WHITE, 0.6));
    for arm in [Vec2::X * (60.0 + 3.0 * radius), Vec2::Y * (26.0 + radius)] {
        let across = arm.perp().normalize() * 2.0;
        let shade = |point| {
            if point == sun { weather.sun.gamma_multiply(0.6).additive() } else { Color32::TRANSPARENT }
        };
        screen.fan(sun, &[sun + arm, sun + across, sun - arm, sun - across], shade);
    }
}
