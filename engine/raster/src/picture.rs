//! Stretches a texture over an upright rectangle, as skies and planets are drawn.
//!
//! Such a picture can cover the screen. Each row of its texture is stretched only once, and each row of pixels is then
//! a mix of two of those, so that no pixel has to read four texels.

use egui::epaint::Mesh;
use egui::{Color32, Rect};

use crate::span::{self, LANES};
use crate::texture::Texture;
use crate::triangle::{Target, first_pixel_from};

pub(crate) struct Picture {
    /// In points.
    place: Rect,
    uv: Rect,
}

/// The texel before a place in a texture, and the way on to the next one in 256ths.
fn split(texels: f32) -> (i32, u32) {
    let fixed = ((texels - 0.5) * 256.0).round() as i32;
    (fixed >> 8, fixed as u32 & 0xFF)
}

/// Where four pixels of a row lie in a row of the texture.
struct Columns {
    before: [usize; LANES],
    after: [usize; LANES],
    /// As `span::mix` takes them.
    shares: [u32; LANES],
}

impl Columns {
    fn at(texels: [f32; LANES], width: usize) -> Self {
        let places = texels.map(split);
        let within = |texel: i32| (texel.max(0) as usize).min(width - 1);
        Self {
            before: places.map(|(texel, _)| within(texel)),
            after: places.map(|(texel, _)| within(texel + 1)),
            shares: places.map(|(_, share)| share | share << 16),
        }
    }
}

fn stretch(row: &[u32], columns: &[Columns], stretched: &mut Vec<[u32; LANES]>) {
    let read = |texels: &[usize; LANES]| [row[texels[0]], row[texels[1]], row[texels[2]], row[texels[3]]];
    stretched.clear();
    stretched
        .extend(columns.iter().map(|four| span::mix(read(&four.before), read(&four.after), four.shares)));
}

impl Picture {
    /// `None` unless the mesh is one untinted rectangle.
    pub(crate) fn of(mesh: &Mesh) -> Option<Self> {
        let [first, _, _, last] = mesh.vertices[..] else { return None };
        let place = Rect::from_min_max(first.pos, last.pos);
        let uv = Rect::from_min_max(first.uv, last.uv);
        let mut plain = Mesh::with_texture(mesh.texture_id);
        plain.add_rect_with_uv(place, uv, Color32::WHITE);
        (plain == *mesh && place.is_positive() && place.is_finite()).then_some(Self { place, uv })
    }

    pub(crate) fn draw(&self, target: &mut Target<'_>, texture: &Texture) {
        let place = self.place * target.pixels_per_point;
        let clip = target.clip;
        let [left, right] = [place.min.x, place.max.x].map(|x| first_pixel_from(x, clip.min.x, clip.max.x));
        let [top, bottom] = [place.min.y, place.max.y].map(|y| first_pixel_from(y, clip.min.y, clip.max.y));
        let length = right.saturating_sub(left);
        let across = |pixel: usize| egui::remap(pixel as f32 + 0.5, place.x_range(), self.uv.x_range());
        let down = |pixel: usize| egui::remap(pixel as f32 + 0.5, place.y_range(), self.uv.y_range());
        let texel = |pixel: usize| across(pixel) * texture.width as f32;
        let columns: Vec<_> = (left..right)
            .step_by(LANES)
            .map(|first| Columns::at(std::array::from_fn(|lane| texel(first + lane)), texture.width))
            .collect();

        let mut upper = Vec::new();
        let mut lower = Vec::new();
        let mut stretched = None;
        for pixel in top..bottom {
            let (row, share) = split(down(pixel) * texture.height as f32);
            if stretched != Some(row) {
                if stretched == row.checked_sub(1) {
                    std::mem::swap(&mut upper, &mut lower);
                } else {
                    stretch(texture.row(row), &columns, &mut upper);
                }
                stretch(texture.row(row + 1), &columns, &mut lower);
                stretched = Some(row);
            }
            span::between(
                &mut target.pixels[pixel * target.width + left..],
                length,
                [&upper, &lower],
                share,
                texture.is_opaque,
            );
        }
    }
}
