//! Keeps the mix below full scale, however many sounds are in it.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

pub(super) const CEILING: f32 = 0.9;
/// How slowly the volume comes back after a peak. A quicker return would be heard as distortion.
const RECOVERY_SECONDS: f64 = 0.2;

/// kira's compressor takes a moment to react, and lets the first peak of an explosion through. This reacts at once.
#[derive(Default)]
pub(super) struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _info: &Info<'_>) {
        let decay = (-dt / RECOVERY_SECONDS).exp() as f32;
        for frame in frames {
            self.peak = (self.peak * decay).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}
