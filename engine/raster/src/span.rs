//! Blends one row of a triangle into the picture, four pixels at a time.
//!
//! Each function is given the row from the span's first pixel on, and the span's length. It may rewrite up to four
//! pixels past the end, with the values that they had. Most spans are a pixel or two of a smooth edge, so the first
//! four pixels are blended with no test of the length, which the processor could not predict.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, i32x8, u16x8, u32x4};

pub(crate) const LANES: usize = 4;
/// For each number of pixels that are left, the lanes that are within the span.
const MASKS: [[u32; LANES]; LANES + 1] =
    [[0; LANES], [!0, 0, 0, 0], [!0, !0, 0, 0], [!0, !0, !0, 0], [!0; LANES]];

/// The red and blue of four pixels, and their green and alpha, each channel in 16 bits.
type Channels = [u16x8; 2];

/// Rounds numbers below 2²². A sum with 1.5 × 2²³ has the result in its lowest bits, and costs less than a conversion.
#[inline(always)]
pub(crate) fn round(numbers: f32x4) -> i32x4 {
    const ROUNDER: f32x4 = f32x4::from_array([12_582_912.0; 4]);
    cast::<_, i32x4>(numbers + ROUNDER) - cast::<_, i32x4>(ROUNDER)
}

#[inline(always)]
fn split(pixels: [u32; LANES]) -> Channels {
    let channels: u16x8 = cast(pixels);
    [channels & u16x8::splat(0xFF), channels >> 8]
}

/// Multiplies each channel by a factor in 256ths.
#[inline(always)]
fn scale(channels: u16x8, factors: u16x8) -> u16x8 {
    (channels * factors + u16x8::splat(128)) >> 8
}

/// Turns 255ths into 256ths, so that a shift can stand for the division.
#[inline(always)]
fn in_256ths(channels: u16x8) -> u16x8 {
    channels + (channels >> 7)
}

#[inline(always)]
fn at_most_white(channels: u16x8) -> u16x8 {
    cast(cast::<_, i16x8>(channels).min(i16x8::splat(0xFF)))
}

#[inline(always)]
fn over([even, odd]: Channels, below: [u32; LANES]) -> [u32; LANES] {
    let alpha = cast::<_, u32x4>(odd) >> 16;
    let kept = u16x8::splat(256) - in_256ths(cast::<u32x4, _>(alpha | (alpha << 16)));
    let [even_below, odd_below] = split(below);
    // A glow has more colour than alpha, so the sum can pass white.
    cast(at_most_white(even + scale(even_below, kept)) | at_most_white(odd + scale(odd_below, kept)) << 8)
}

/// Blends over the span what `next` gives for each four pixels in turn.
#[inline(always)]
fn blend(row: &mut [u32], length: usize, mut next: impl FnMut() -> Channels) {
    let mut left = length;
    for group in row.as_chunks_mut::<LANES>().0 {
        let [even, odd] = next();
        if left <= LANES {
            let mask: u16x8 = cast(MASKS[left]);
            *group = over([even & mask, odd & mask], *group);
            return;
        }
        *group = over([even, odd], *group);
        left -= LANES;
    }
}

/// A gradient's channels have this many bits after their points.
const GRADIENT_BITS: u32 = 6;
/// Over this many pixels, the rounding of a gradient's steps adds up to half a level at most.
pub(crate) const LONGEST_GRADIENT: usize = 256;

/// One colour of red, green, blue and alpha, for each of four pixels in fixed point.
#[inline(always)]
fn to_fixed(colour: f32x4) -> [i16x8; 2] {
    let [red, green, blue, alpha] = round(colour * (1 << GRADIENT_BITS) as f32).to_array();
    let narrow = i16x8::from_i32x8_saturate(i32x8::from([red, blue, green, alpha, red, blue, green, alpha]));
    let [even, odd, ..] = cast::<_, [u32; 4]>(narrow);
    [cast([even; LANES]), cast([odd; LANES])]
}

/// A colour that changes evenly along a span. Each channel is from 0 to 255.
#[derive(Clone, Copy)]
pub(crate) struct Gradient {
    /// For the next four pixels.
    channels: [i16x8; 2],
    steps: [i16x8; 2],
}

impl Gradient {
    /// A gradient from nothing, which changes by `step` from one pixel to the next.
    #[inline(always)]
    pub(crate) fn of_slope(step: f32x4) -> Self {
        let lanes = i16x8::from([0, 0, 1, 1, 2, 2, 3, 3]);
        let half = i16x8::splat(1 << (GRADIENT_BITS - 1));
        let [even, odd] = to_fixed(step);
        Self { channels: [even * lanes + half, odd * lanes + half], steps: to_fixed(step * LANES as f32) }
    }

    #[inline(always)]
    pub(crate) fn starting_at(self, colour: f32x4) -> Self {
        let [even, odd] = to_fixed(colour);
        Self { channels: [self.channels[0] + even, self.channels[1] + odd], ..self }
    }

    #[inline(always)]
    fn next(&mut self) -> Channels {
        let [even, odd] = self.channels;
        self.channels = [even + self.steps[0], odd + self.steps[1]];
        let level = |fixed: i16x8| at_most_white(cast::<_, u16x8>(fixed.max(i16x8::ZERO)) >> GRADIENT_BITS);
        [level(even), level(odd)]
    }
}

#[inline(always)]
pub(crate) fn plain(row: &mut [u32], length: usize, colour: u32) {
    if colour >> 24 == 0xFF && length > LANES {
        let groups = row[..length].as_chunks_mut::<LANES>().0;
        groups.fill([colour; LANES]);
        row[length - LANES..length].fill(colour);
    } else {
        blend(row, length, || split([colour; LANES]));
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
    blend(row, length, || {
        let [even, odd] = split(texels());
        let [even_tints, odd_tints] = tints.next();
        [scale(even, in_256ths(even_tints)), scale(odd, in_256ths(odd_tints))]
    });
}

/// Mixes four colours with four others. Each of `shares` is the second colour's part in 256ths, in both of its halves.
#[inline(always)]
pub(crate) fn mix(from: [u32; LANES], to: [u32; LANES], shares: [u32; LANES]) -> [u32; LANES] {
    let from = split(from);
    let to = split(to);
    let shares: u16x8 = cast(shares);
    let rest = u16x8::splat(256) - shares;
    let mixed = |half: usize| from[half] * rest + to[half] * shares + u16x8::splat(128);
    cast((mixed(0) >> 8) | (mixed(1) & u16x8::splat(0xFF00)))
}

/// Draws a mix of two rows of colours. `share` is the second one's part, in 256ths.
pub(crate) fn between(
    row: &mut [u32],
    length: usize,
    rows: [&[[u32; LANES]]; 2],
    share: u32,
    is_opaque: bool,
) {
    let shares = [share | share << 16; LANES];
    let mut colours = rows[0].iter().zip(rows[1]).map(|(upper, lower)| mix(*upper, *lower, shares));
    let covered = if is_opaque { length - length % LANES } else { 0 };
    for (group, colour) in row[..covered].as_chunks_mut().0.iter_mut().zip(&mut colours) {
        *group = colour;
    }
    blend(&mut row[covered..], length - covered, || split(colours.next().unwrap_or_default()));
}
