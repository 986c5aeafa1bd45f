//! Cuts a triangle into rows.
//!
//! A pixel is filled if its middle is inside, or on a top or a left edge. Triangles that share an edge work it out from
//! the same numbers, so no pixel along it is filled twice or left out.

use egui::epaint::Vertex;
use egui::{Pos2, Rect, Vec2};
use wide::f32x4;

use crate::span::{self, Gradient, LANES};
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

    #[inline(always)]
    fn gradient_from(&self, point: Pos2) -> Gradient {
        Gradient::new(self.at(point), self.across)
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

/// Where an edge from `top` to `bottom` is at each height.
#[inline(always)]
fn edge(top: Pos2, bottom: Pos2) -> impl Fn(f32) -> f32 {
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
        let clip = self.clip;
        let row_of = |corner: Pos2| first_pixel_from(corner.y, clip.min.y, clip.max.y);
        let column_of = |x: f32| first_pixel_from(x, clip.min.x, clip.max.x);
        let long = edge(top, bottom);
        for (upper, lower) in [(top, middle), (middle, bottom)] {
            let short = edge(upper, lower);
            for row in row_of(upper)..row_of(lower) {
                let y = row as i32 as f32 + 0.5;
                let ends = [column_of(long(y)), column_of(short(y))];
                let first = ends[0].min(ends[1]);
                let length = ends[0].abs_diff(ends[1]);
                if length > 0 {
                    fill(
                        &mut self.pixels[row * self.width + first..],
                        length,
                        Pos2::new(first as i32 as f32 + 0.5, y),
                    );
                }
            }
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
        let Some(texture) = texture else {
            return self.for_each_span(corners, |row, length, first| {
                span::shaded(row, length, colours.gradient_from(first))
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
        self.for_each_span(corners, |row, length, first| {
            let [mut x, mut y, ..] = fixed(places.at(first));
            let mut next = || {
                let texel = read(x, y);
                x = x.wrapping_add(step_x);
                y = y.wrapping_add(step_y);
                texel
            };
            span::textured(row, length, tints.gradient_from(first), || -> [u32; LANES] {
                [next(), next(), next(), next()]
            });
        });
    }
}
