//! Paints a planet texel by texel: its ground and seas, its clouds, its air, and the lights on its night side.

use arcade_ui::picture::Shader;
use arcade_ui::theme::rgb;
use egui::Color32;
use fastnoise_lite::FastNoiseLite;
use glam::Vec3;
use sim::Vec2;
use space_player::PlanetKind;

use super::noise::{cells, clouds, ramp, texel, tint};
use crate::look::{self, AMBER, Ink, PAPER};

/// The planet's share of its picture's width. The rest is for its air.
pub(super) const GLOBE: f32 = 0.88;
const SUN: Vec3 = Vec3::new(-0.5, -0.66, 0.56);

/// What a kind of planet looks like. Heights and covers are on the scale of the noise, from about -1 to 1.
struct Climate {
    /// Of the lowest ground, and of the highest.
    ground: [u32; 2],
    sea: u32,
    sea_level: f32,
    cloud: u32,
    cloud_cover: f32,
    air: f32,
    /// How far from the equator ice begins, where 1 is the pole.
    ice_line: f32,
    relief: f32,
    craters: f32,
    /// How much the ground is cut into fields or blocks.
    patchwork: f32,
    lights: f32,
}

const TEMPERATE: Climate = Climate {
    ground: [0x4F9A3C, 0xC9B468],
    sea: 0x1D62A8,
    sea_level: -0.14,
    cloud: 0xFFFFFF,
    cloud_cover: -0.2,
    air: 1.0,
    ice_line: 0.93,
    relief: 0.5,
    craters: 0.0,
    patchwork: 0.0,
    lights: 0.6,
};
const DRY: Climate = Climate { sea_level: -2.0, cloud_cover: -2.0, ice_line: 2.0, ..TEMPERATE };

fn climate_of(kind: PlanetKind) -> Climate {
    match kind {
        PlanetKind::Farming => Climate { patchwork: 0.3, ..TEMPERATE },
        PlanetKind::Ocean => Climate { sea: 0x1558C0, sea_level: 0.36, cloud_cover: -0.05, ..TEMPERATE },
        PlanetKind::Resort => Climate {
            ground: [0xF7C9B8, 0xD85C9C],
            sea: 0x14A8B8,
            sea_level: 0.08,
            cloud: 0xFFE8F4,
            cloud_cover: -0.32,
            ice_line: 2.0,
            ..TEMPERATE
        },
        PlanetKind::Industrial => Climate {
            ground: [0x5E5A5C, 0xB0693C],
            sea: 0x25343C,
            sea_level: -0.26,
            cloud: 0xD8A868,
            cloud_cover: -0.08,
            patchwork: 0.45,
            lights: 1.6,
            ..DRY
        },
        PlanetKind::Mining => {
            Climate { ground: [0x7A4426, 0xE6C288], air: 0.4, relief: 1.3, craters: 0.5, ..DRY }
        }
        PlanetKind::Research => Climate {
            ground: [0x7864CC, 0xE8E4FF],
            sea: 0x2C2278,
            sea_level: -0.3,
            ice_line: 0.72,
            air: 0.8,
            relief: 0.9,
            ..DRY
        },
        PlanetKind::Barren => {
            Climate { ground: [0x55555A, 0xB4B2AA], air: 0.0, relief: 0.7, craters: 1.0, ..DRY }
        }
    }
}

struct Globe {
    climate: Climate,
    colour: Color32,
    is_lived_on: bool,
    land: FastNoiseLite,
    weather: FastNoiseLite,
    craters: FastNoiseLite,
    plots: FastNoiseLite,
}

/// Reads a noise on the half of the globe that is in view. The map that it is read from keeps shapes true, so they
/// shorten towards the rim as they would on a ball, and it costs half as much as noise in three dimensions.
fn on_ground(noise: &FastNoiseLite, normal: Vec3) -> f32 {
    let place = normal.truncate() * 1.6 / (0.6 + normal.z);
    noise.get_noise_2d(place.x, place.y)
}

impl Globe {
    fn height(&self, normal: Vec3) -> f32 {
        let land = on_ground(&self.land, normal);
        if self.climate.craters == 0.0 {
            return land;
        }
        let from_middle = on_ground(&self.craters, normal) + 1.0;
        let crater = 0.1 * ramp(0.42, 0.3, from_middle) - 0.3 * ramp(0.3, 0.16, from_middle);
        land + crater * self.climate.craters
    }

    fn in_light(&self, normal: Vec3) -> Vec3 {
        let climate = &self.climate;
        let height = self.height(normal);
        let plot = on_ground(&self.plots, normal);
        let is_land = ramp(climate.sea_level - 0.012, climate.sea_level + 0.012, height);
        let [low, high] = climate.ground.map(|hex| tint(rgb(hex)));
        let ground = low.lerp(
            high,
            ramp(climate.sea_level.max(-0.6), 0.7, height + climate.patchwork * plot.signum() * 0.3),
        );
        let sea =
            tint(rgb(climate.sea)) * (0.72 + 0.7 * ramp(climate.sea_level - 0.25, climate.sea_level, height));
        let ice = ramp(climate.ice_line, climate.ice_line + 0.04, normal.y.abs() + 0.22 * height);
        let surface = sea.lerp(ground, is_land).lerp(Vec3::splat(0.92), ice);

        let facing = normal.dot(SUN);
        let day = ramp(-0.12, 0.75, facing);
        // Noise is most of the work, so none is read for slopes that cannot be seen.
        let is_slope_seen = is_land > 0.0 && day > 0.0;
        let sunward = if is_slope_seen { self.height(normal + SUN * 0.012) } else { height };
        let slope = (height - sunward) * climate.relief * is_land;
        let glint = normal.dot((SUN + Vec3::Z).normalize()).max(0.0).powi(70) * (1.0 - is_land);
        let mut light = surface * (0.07 + 0.8 * day * (1.0 + 2.6 * slope).max(0.2)) + 0.3 * glint;
        if self.is_lived_on {
            let towns =
                ramp(0.35, 0.0, (height - climate.sea_level.max(-0.2) - 0.06).abs()) * is_land * (1.0 - ice);
            light += tint(AMBER)
                * ramp(0.42, 0.75, plot * (0.6 + 0.5 * towns))
                * towns
                * climate.lights
                * ramp(0.2, -0.1, facing);
        }
        if climate.cloud_cover > -1.0 {
            let banded = normal * Vec3::new(0.55, 1.25, 1.0) + Vec3::X * 0.1 * height;
            let cloud = ramp(0.0, 0.55, on_ground(&self.weather, banded) + climate.cloud_cover);
            light = light.lerp(tint(rgb(climate.cloud)) * (0.05 + 0.85 * day), cloud * 0.9);
        }
        light + self.air(normal.truncate()) * (1.0 - normal.z).powi(2)
    }

    /// The glow of the air at the rim, which is brightest towards the sun.
    fn air(&self, outward: Vec2) -> Vec3 {
        tint(self.colour) * self.climate.air * (0.1 + 0.6 * ramp(-0.6, 0.8, outward.dot(SUN.truncate())))
    }

    /// Contours and hatching, as a pen would draw them.
    fn in_pen(&self, normal: Vec3) -> Vec3 {
        let height = self.height(normal);
        let stroke = |lines: f32, width: f32| ramp(width, width * 0.3, (lines.rem_euclid(1.0) - 0.5).abs());
        let is_sea = height < self.climate.sea_level;
        let coast = ramp(0.028, 0.008, (height - self.climate.sea_level).abs());
        let marks =
            if is_sea { 0.3 * stroke(normal.y * 34.0, 0.14) } else { 0.45 * stroke(height * 3.5, 0.07) };
        let hatching = stroke((normal.x + normal.y) * 30.0, 0.2) * ramp(0.3, -0.1, normal.dot(SUN)) * 0.6;
        let wash = tint(PAPER).lerp(tint(self.colour), if is_sea { 0.08 } else { 0.24 });
        wash.lerp(tint(Ink::Pen.line(self.colour)), coast.max(marks).max(hatching))
    }
}

pub(super) fn shader(kind: PlanetKind, seed: u64, is_lived_on: bool, ink: Ink) -> Shader {
    let globe = Globe {
        climate: climate_of(kind),
        colour: look::of_planet(kind),
        is_lived_on,
        land: clouds(seed, 0.95, if ink == Ink::Pen { 3 } else { 6 }),
        weather: clouds(seed ^ 1, 1.5, 5),
        craters: cells(seed ^ 2, 3.6),
        plots: clouds(seed ^ 3, 17.0, 2),
    };
    Box::new(move |point| {
        let point = point / GLOBE;
        let reach = point.length();
        let cover = ramp(1.002, 0.994, reach);
        let height = ((reach - 1.0) / (GLOBE.recip() - 1.0)).clamp(0.0, 1.0);
        let halo = if ink == Ink::Pen {
            Vec3::ZERO
        } else {
            globe.air(point / reach.max(1.0)) * (1.0 - height).powi(3)
        };
        if cover == 0.0 {
            return texel(halo, 0.0);
        }
        let normal = point.extend((1.0 - reach * reach).max(0.0).sqrt());
        let surface = if ink == Ink::Pen { globe.in_pen(normal) } else { globe.in_light(normal) };
        texel(halo.lerp(surface, cover), cover)
    })
}
