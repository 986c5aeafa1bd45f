//! What the painted pictures are made from: smooth noise, and colours as numbers that can be mixed.

use egui::Color32;
use fastnoise_lite::{CellularDistanceFunction, FastNoiseLite, FractalType, NoiseType};
use glam::Vec3;

/// Noise from about -1 to 1, with `octaves` layers of ever finer detail.
pub(crate) fn clouds(seed: u64, frequency: f32, octaves: i32) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed((seed ^ seed >> 32) as i32);
    noise.set_frequency(Some(frequency));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    noise
}

/// The distance to the nearest of scattered points, less 1.
pub(crate) fn cells(seed: u64, frequency: f32) -> FastNoiseLite {
    let mut noise = clouds(seed, frequency, 1);
    noise.set_fractal_type(Some(FractalType::None));
    noise.set_noise_type(Some(NoiseType::Cellular));
    noise.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
    noise
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`, either of which may be the greater.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Red, green and blue, each from 0 to 1.
pub(crate) fn tint(colour: Color32) -> Vec3 {
    Vec3::new(colour.r().into(), colour.g().into(), colour.b().into()) / 255.0
}

/// `light` is added to what `cover`, from 0 to 1, leaves of the things behind.
pub(crate) fn texel(light: Vec3, cover: f32) -> Color32 {
    let [red, green, blue, alpha] = light.extend(cover).to_array().map(|part| (part * 255.0 + 0.5) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}
