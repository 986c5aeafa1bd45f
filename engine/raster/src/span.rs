//! Blends one row of a triangle into the picture, four pixels at a time.
//!
//! Each function is given the row from the span's first pixel on, and the span's length. It may rewrite up to three
//! pixels past the end, with the values that they had.

use bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u16x8, u32x4};

pub(crate) const LANES: usize = 4;
/// For each number of pixels that are left, the lanes that are within the span.
const MASKS: [[u32; LANES]; LANES] = [[0; LANES], [!0, 0, 0, 0], [!0, !0, 0, 0], [!0, !0, !0, 0]];

/// The red and blue of four pixels, and their green and alpha, each channel in 16 bits.
#[inline(always)]
fn split(pixels: u32x4) -> [u16x8; 2] {
    let channels: u16x8 = cast(pixels);
    [channels & u16x8::splat(0xFF), channels >> 8]
}

/// Multiplies each channel by a factor in 256ths, and packs the channels into pixels again.
#[inline(always)]
fn scale([even, odd]: [u16x8; 2], [even_factors, odd_factors]: [u16x8; 2]) -> u32x4 {
    let half = u16x8::splat(128);
    cast(((even * even_factors + half) >> 8) | ((odd * odd_factors + half) & u16x8::splat(0xFF00)))
}

/// Turns 255ths into 256ths, so that a shift can stand for the division.
#[inline(always)]
fn in_256ths(channels: u16x8) -> u16x8 {
    channels + (channels >> 7)
}

#[inline(always)]
fn over(source: u32x4, below: u32x4) -> u32x4 {
    let alpha = source >> 24;
    let kept = u16x8::splat(256) - in_256ths(cast::<u32x4, _>(alpha | (alpha << 16)));
    // A glow has more colour than alpha, so the sum can pass white.
    cast(cast::<_, u8x16>(scale(split(below), [kept; 2])).saturating_add(cast(source)))
}

/// Blends over the span what `next` gives for each four pixels in turn.
#[inline(always)]
fn blend(row: &mut [u32], length: usize, mut next: impl FnMut() -> u32x4) {
    let groups = row[..length.next_multiple_of(LANES)].as_chunks_mut::<LANES>().0;
    let (whole, last) = groups.split_at_mut(length / LANES);
    for group in whole {
        *group = over(next(), u32x4::from_array(*group)).to_array();
    }
    if let Some(group) = last.first_mut() {
        *group =
            over(next() & u32x4::from_array(MASKS[length % LANES]), u32x4::from_array(*group)).to_array();
    }
}

/// A colour that changes evenly along a span. Each channel is from 0 to 255.
pub(crate) struct Gradient {
    /// Red, green, blue and alpha, each for the next four pixels.
    channels: [f32x4; 4],
    steps: [f32x4; 4],
}

impl Gradient {
    /// `first` is the first pixel's colour, and `step` its change from one pixel to the next.
    #[inline(always)]
    pub(crate) fn new(first: f32x4, step: f32x4) -> Self {
        let first = first.to_array();
        let step = step.to_array().map(f32x4::splat);
        let lanes = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        Self {
            channels: [0, 1, 2, 3].map(|channel| f32x4::splat(first[channel]) + step[channel] * lanes),
            steps: step.map(|step| step * LANES as f32),
        }
    }

    #[inline(always)]
    fn next(&mut self) -> u32x4 {
        // Adding 2²³ leaves a float's rounded value in its lowest bits, which is quicker than a conversion.
        const ROUNDER: f32x4 = f32x4::from_array([8_388_608.0; 4]);
        let mut pixels = i32x4::ZERO;
        for channel in 0..4 {
            let level = self.channels[channel].fast_max(f32x4::ZERO).fast_min(f32x4::splat(255.0));
            pixels |= (cast::<_, i32x4>(level + ROUNDER) & i32x4::splat(0xFF)) << (8 * channel as u32);
            self.channels[channel] += self.steps[channel];
        }
        cast(pixels)
    }
}

#[inline(always)]
pub(crate) fn plain(row: &mut [u32], length: usize, colour: u32) {
    if colour >> 24 == 0xFF {
        row[..length].fill(colour);
    } else {
        blend(row, length, || u32x4::splat(colour));
    }
}

#[inline(always)]
pub(crate) fn shaded(row: &mut [u32], length: usize, mut colours: Gradient) {
    blend(row, length, || colours.next());
}

/// `texels` gives the texture at each four pixels in turn, which `tints` then multiplies.
#[inline(always)]
pub(crate) fn textured(
    row: &mut [u32],
    length: usize,
    mut tints: Gradient,
    mut texels: impl FnMut() -> [u32; LANES],
) {
    blend(row, length, || scale(split(u32x4::from_array(texels())), split(tints.next()).map(in_256ths)));
}

/// Blends in a mix of two rows of colours. `share` is the second one's part, in 256ths.
pub(crate) fn between(row: &mut [u32], length: usize, rows: [&[u32]; 2], share: u32) {
    let [upper, lower] = rows.map(|row| row.as_chunks::<LANES>().0);
    let [upper_share, lower_share] = [256 - share, share].map(|share| u16x8::splat(share as u16));
    let mut pairs = upper.iter().zip(lower);
    blend(row, length, || {
        let Some((upper, lower)) = pairs.next() else { return u32x4::ZERO };
        let [upper, lower] = [upper, lower].map(|pixels| split(u32x4::from_array(*pixels)));
        let [even, odd] =
            [0, 1].map(|half| upper[half] * upper_share + lower[half] * lower_share + u16x8::splat(128));
        cast((even >> 8) | (odd & u16x8::splat(0xFF00)))
    });
}
