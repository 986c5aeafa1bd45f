//! A texture, and the reading of it between its texels.

use egui::TextureFilter;
use egui::epaint::{ImageData, ImageDelta};

#[derive(Default)]
pub(crate) struct Texture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Whether it is read between texels when it is scaled.
    pub(crate) is_smooth: bool,
    pub(crate) is_opaque: bool,
    texels: Vec<u32>,
}

/// The place of a texel has this many bits after its point.
pub(crate) const FRACTION_BITS: u32 = 16;

/// `share` of the way from one colour to the other, in 256ths. Two channels are mixed in each multiplication.
fn mix(from: u32, to: u32, share: u32) -> u32 {
    const EVEN: u32 = 0x00FF_00FF;
    let pair =
        |shift: u32| ((from >> shift) & EVEN) * (256 - share) + ((to >> shift) & EVEN) * share + 0x0080_0080;
    ((pair(0) >> 8) & EVEN) | (pair(8) & !EVEN)
}

impl Texture {
    pub(crate) fn apply(&mut self, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        if change.is_whole() {
            [self.width, self.height] = image.resolution();
            self.texels = vec![0; image.pixels().len()];
        }
        self.is_opaque =
            (change.is_whole() || self.is_opaque) && image.pixels().iter().all(|texel| texel.is_opaque());
        self.is_smooth = change.options.magnification == TextureFilter::Linear;
        let [left, top] = change.pos.unwrap_or_default();
        for (y, row) in image.pixels().chunks(image.width().max(1)).enumerate() {
            let start = (top + y) * self.width + left;
            for (texel, colour) in self.texels[start..].iter_mut().zip(row) {
                *texel = u32::from_le_bytes(colour.to_array());
            }
        }
    }

    /// A place outside the texture gives the texel at its edge.
    #[inline]
    fn texel(&self, x: i32, y: i32) -> u32 {
        let x = (x.max(0) as usize).min(self.width - 1);
        let y = (y.max(0) as usize).min(self.height - 1);
        self.texels[y * self.width + x]
    }

    #[inline]
    pub(crate) fn nearest(&self, x: i32, y: i32) -> u32 {
        self.texel(x >> FRACTION_BITS, y >> FRACTION_BITS)
    }

    /// A row outside the texture gives the one at its edge.
    pub(crate) fn row(&self, y: i32) -> &[u32] {
        let start = (y.max(0) as usize).min(self.height - 1) * self.width;
        &self.texels[start..start + self.width]
    }

    /// A mix of the four texels whose middles are nearest.
    #[inline]
    pub(crate) fn between(&self, x: i32, y: i32) -> u32 {
        let [x, y] = [x, y].map(|place| place.wrapping_sub(1 << (FRACTION_BITS - 1)));
        let [across, down] = [x, y].map(|place| (place >> (FRACTION_BITS - 8)) as u32 & 0xFF);
        let [left, top] = [x, y].map(|place| place >> FRACTION_BITS);
        let row = |y| mix(self.texel(left, y), self.texel(left + 1, y), across);
        mix(row(top), row(top + 1), down)
    }
}
