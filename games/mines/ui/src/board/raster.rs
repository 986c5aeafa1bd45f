//! Paints smooth shapes into a square of pixels. Coordinates run from 0 to 1, so one drawing serves every size.

use egui::{Color32, Pos2, Rect, Vec2, pos2};

pub(super) struct Canvas {
    pub side: usize,
    pub pixels: Vec<Color32>,
}

impl Canvas {
    pub(super) fn new(side: usize, colour: Color32) -> Self {
        Self { side, pixels: vec![colour; side * side] }
    }

    /// Fills where `distance` to the shape's edge is negative, blending across one pixel.
    fn fill(&mut self, bounds: Rect, colour: Color32, distance: impl Fn(Pos2) -> f32) {
        let side = self.side as f32;
        let span =
            |from: f32, to: f32| (from * side - 1.0) as usize..((to * side + 2.0) as usize).min(self.side);
        for y in span(bounds.top(), bounds.bottom()) {
            for x in span(bounds.left(), bounds.right()) {
                let centre = pos2(x as f32 + 0.5, y as f32 + 0.5) / side;
                let cover = (0.5 - distance(centre) * side).min(1.0);
                if cover > 0.0 {
                    let pixel = &mut self.pixels[y * self.side + x];
                    *pixel = if cover == 1.0 {
                        pixel.blend(colour)
                    } else {
                        pixel.blend(colour.gamma_multiply(cover))
                    };
                }
            }
        }
    }

    /// A rounded box whose edges, `[left, top, right, bottom]`, are moved to whole pixels.
    pub(super) fn slab(&mut self, edges: [f32; 4], radius: f32, colour: Color32) {
        let [left, top, right, bottom] =
            edges.map(|edge| (edge * self.side as f32).round() / self.side as f32);
        let rect = Rect::from_min_max(pos2(left, top), pos2(right, bottom));
        let core = rect.shrink(radius);
        self.fill(rect, colour, |point| core.signed_distance_to_pos(point) - radius);
    }

    pub(super) fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        self.stroke(centre, centre, radius, colour);
    }

    /// A line with round ends.
    pub(super) fn stroke(&mut self, from: Pos2, to: Pos2, radius: f32, colour: Color32) {
        let along = to - from;
        self.fill(Rect::from_two_pos(from, to).expand(radius), colour, |point| {
            let share = ((point - from).dot(along) / along.length_sq().max(f32::EPSILON)).clamp(0.0, 1.0);
            point.distance(from + along * share) - radius
        });
    }

    /// It must be convex, and its corners must go clockwise.
    pub(super) fn polygon(&mut self, corners: &[Pos2], colour: Color32) {
        let next = corners.iter().cycle().skip(1);
        let edges: Vec<(Pos2, Vec2)> =
            corners.iter().zip(next).map(|(&from, &to)| (from, (to - from).normalized().rot90())).collect();
        self.fill(Rect::from_points(corners), colour, |point| {
            edges.iter().map(|&(from, outward)| (point - from).dot(outward)).fold(f32::MIN, f32::max)
        });
    }

    /// Paints a smaller canvas over the middle of this one.
    pub(super) fn overlay(&mut self, other: &Self) {
        let margin = (self.side - other.side) / 2;
        for (row, line) in self.pixels.chunks_mut(self.side).skip(margin).zip(other.pixels.chunks(other.side))
        {
            for (pixel, &over) in row[margin..].iter_mut().zip(line) {
                *pixel = pixel.blend(over);
            }
        }
    }

    /// Stamps rows of `#` in the middle, each as a square of whole pixels, about `height` tall in all.
    pub(super) fn stamp(&mut self, rows: &[String], height: f32, colour: Color32) {
        let scale = ((self.side as f32 * height / rows.len() as f32).round() as usize).max(1);
        let left = self.side.saturating_sub(rows[0].len() * scale) / 2;
        let top = self.side.saturating_sub(rows.len() * scale) / 2;
        for y in 0..(rows.len() * scale).min(self.side) {
            for x in 0..(rows[0].len() * scale).min(self.side) {
                if rows[y / scale].as_bytes()[x / scale] == b'#' {
                    self.pixels[(top + y) * self.side + left + x] = colour;
                }
            }
        }
    }
}
