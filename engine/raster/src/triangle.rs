//! Cuts a triangle into rows.
//!
//! A pixel is filled if its middle is inside, or on a top or a left edge. Triangles that share an edge work it out from
//! the same numbers, so no pixel along it is filled twice or left out.

use egui::epaint::Vertex;
use egui::{Pos2, Rect, Vec2};
use wide::f32x4;

use crate::span::{self, Gradient, LANES, LONGEST_GRADIENT};
use crate::texture::{FRACTION_BITS, Texture};

/// The picture, as one mesh draws on it.
pub(crate) struct Target<'a> {
    pub(crate) pixels: &'a mut [u32],
    pub(crate) width: usize,
    /// In whole pixels, within the picture.
    pub(crate) clip: Rect,
    pub(crate) pixels_per_point: f32,
}

/// Four numbers that change evenly across a triangle.
struct Plane {
    corner: Pos2,
    at_corner: f32x4,
    across: f32x4,
    down: f32x4,
}

impl Plane {
    #[inline(always)]
    fn through([first, second, third]: [Pos2; 3], values: [f32x4; 3]) -> Self {
        let sides = [second - first, third - first];
        let changes = [values[1] - values[0], values[2] - values[0]];
        let per_area = cross(sides[0], sides[1]).recip();
        Self {
            corner: first,
            at_corner: values[0],
            across: (changes[0] * sides[1].y - changes[1] * sides[0].y) * per_area,
            down: (changes[1] * sides[0].x - changes[0] * sides[1].x) * per_area,
        }
    }

    #[inline(always)]
    fn at(&self, point: Pos2) -> f32x4 {
        let way = point - self.corner;
        self.at_corner + self.across * way.x + self.down * way.y
    }
}

#[inline(always)]
fn cross(one: Vec2, other: Vec2) -> f32 {
    one.x * other.y - one.y * other.x
}

/// The first pixel whose middle is not before `place`, kept within the bounds. They are whole, and not below zero.
#[inline(always)]
pub(crate) fn first_pixel_from(place: f32, least: f32, most: f32) -> usize {
    // `ceil` is a slow call on processors without an instruction for it. A place that is not a number gives `least`.
    let place = place - 0.5;
    let place = if place > most {
        most
    } else if place > least {
        place
    } else {
        least
    };
    let whole = place as i32;
    (whole + i32::from((whole as f32) < place)) as usize
}

/// Where an edge from `top` to `bottom` is at each of four heights.
#[inline(always)]
fn edge(top: Pos2, bottom: Pos2) -> impl Fn(f32x4) -> f32x4 {
    let slope = (bottom.x - top.x) / (bottom.y - top.y);
    move |y| top.x + (y - top.y) * slope
}

/// Whether each pixel falls on the middle of a texel, as it does in text. The nearest texel is then exact.
fn is_texel_for_pixel(places: &Plane) -> bool {
    let [across_x, across_y, ..] = places.across.to_array();
    let [down_x, down_y, ..] = places.down.to_array();
    let [x, y, ..] = places.at(places.corner.floor() + Vec2::splat(0.5)).to_array();
    let errors =
        [across_x - 1.0, across_y, down_x, down_y - 1.0, x.fract().abs() - 0.5, y.fract().abs() - 0.5];
    errors.iter().all(|error| error.abs() < 0.002)
}

impl Target<'_> {
    /// Gives `fill` each row from its first pixel on, the number of pixels to fill, and the middle of the first.
    #[inline(always)]
    fn for_each_span(
        &mut self,
        [top, middle, bottom]: [Pos2; 3],
        mut fill: impl FnMut(&mut [u32], usize, Pos2),
    ) {
        // An edge that runs through a pixel's middle is rounded to the left of it.
        const TIE_BREAK: f32 = 1.0 / 1024.0;
        let clip = self.clip;
        let rows = first_pixel_from(top.y, clip.min.y, clip.max.y)
            ..first_pixel_from(bottom.y, clip.min.y, clip.max.y);
        let within = |x: f32x4| {
            let x = x - TIE_BREAK;
            let x = x.simd_gt(clip.min.x).select(x, f32x4::splat(clip.min.x));
            x.fast_min(f32x4::splat(clip.max.x))
        };
        let long = edge(top, bottom);
        let upper = edge(top, middle);
        let lower = edge(middle, bottom);
        let mut first_row = rows.start;
        while first_row < rows.end {
            let heights = first_row as i32 as f32 + f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
            let one = within(long(heights));
            let other = within(heights.simd_lt(middle.y).select(upper(heights), lower(heights)));
            let starts = span::round(one.fast_min(other)).to_array();
            let ends = span::round(one.fast_max(other)).to_array();
            for lane in 0..LANES.min(rows.end - first_row) {
                let row = (first_row + lane) * self.width;
                let mut start = starts[lane];
                loop {
                    let length = ((ends[lane] - start) as usize).min(LONGEST_GRADIENT);
                    let first = Pos2::new(start as f32 + 0.5, heights.as_array()[lane]);
                    fill(&mut self.pixels[row + start as usize..], length, first);
                    start += LONGEST_GRADIENT as i32;
                    if start >= ends[lane] {
                        break;
                    }
                }
            }
            first_row += LANES;
        }
    }

    /// With no `texture`, the triangle has only its corners' colours.
    #[inline]
    pub(crate) fn fill(&mut self, mut vertices: [&Vertex; 3], texture: Option<&Texture>) {
        for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
            if vertices[upper].pos.y > vertices[lower].pos.y {
                vertices.swap(upper, lower);
            }
        }
        let corners = vertices.map(|vertex| vertex.pos * self.pixels_per_point);
        let area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if !area.is_normal() {
            return;
        }
        let colours = vertices.map(|vertex| vertex.color.to_array());
        if texture.is_none() && colours[0] == colours[1] && colours[0] == colours[2] {
            let colour = u32::from_le_bytes(colours[0]);
            if colour != 0 {
                self.for_each_span(corners, |row, length, _| span::plain(row, length, colour));
            }
            return;
        }
        let colours = Plane::through(corners, colours.map(|colour| f32x4::from_array(colour.map(f32::from))));
        let slope = Gradient::of_slope(colours.across);
        let Some(texture) = texture else {
            return self.for_each_span(corners, |row, length, first| {
                span::shaded(row, length, slope.starting_at(colours.at(first)))
            });
        };
        let in_texels = |vertex: &Vertex| {
            f32x4::from_array([
                vertex.uv.x * texture.width as f32,
                vertex.uv.y * texture.height as f32,
                0.0,
                0.0,
            ])
        };
        let places = Plane::through(corners, vertices.map(in_texels));
        if texture.is_smooth && !is_texel_for_pixel(&places) {
            self.fill_textured(corners, &colours, &places, |x, y| texture.between(x, y));
        } else {
            self.fill_textured(corners, &colours, &places, |x, y| texture.nearest(x, y));
        }
    }

    /// `read` gives the texture's colour at a place in fixed point.
    fn fill_textured(
        &mut self,
        corners: [Pos2; 3],
        tints: &Plane,
        places: &Plane,
        read: impl Fn(i32, i32) -> u32,
    ) {
        let fixed = |place: f32x4| (place * (1 << FRACTION_BITS) as f32).round_int().to_array();
        let [step_x, step_y, ..] = fixed(places.across);
        let slope = Gradient::of_slope(tints.across);
        self.for_each_span(corners, |row, length, first| {
            let [mut x, mut y, ..] = fixed(places.at(first));
            let mut next = || {
                let texel = read(x, y);
                x = x.wrapping_add(step_x);
                y = y.wrapping_add(step_y);
                texel
            };
            span::textured(row, length, slope.starting_at(tints.at(first)), || -> [u32; LANES] {
                [next(), next(), next(), next()]
            });
        });
    }
}
