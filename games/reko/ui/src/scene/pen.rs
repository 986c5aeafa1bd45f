//! Draws in the arena's own pixels, as antialiased shapes at whatever size the window is.

use std::f32::consts::TAU;

use arcade_ui::theme;
use egui::emath::{GuiRounding, TSTransform};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke};
use sim::Vec2;

#[derive(Clone)]
pub(crate) struct Pen {
    pub painter: Painter,
    pub to_screen: TSTransform,
    /// Squashes or stretches what is drawn, about the origin.
    stretch: Vec2,
}

/// A pair of numbers or a vector.
pub(crate) trait Point: Into<Vec2> + Copy {}

impl<T: Into<Vec2> + Copy> Point for T {}

impl Pen {
    pub(crate) fn new(painter: &Painter, origin: Pos2, scale: f32) -> Self {
        Self {
            painter: painter.clone(),
            to_screen: TSTransform::new(origin.to_vec2(), scale),
            stretch: Vec2::ONE,
        }
    }

    /// A pen whose origin is at `point`.
    pub(crate) fn at(&self, point: impl Point) -> Self {
        Self { stretch: self.stretch, ..Self::new(&self.painter, self.place(point), self.scale()) }
    }

    pub(crate) fn scaled(&self, factor: f32) -> Self {
        Self {
            stretch: self.stretch,
            ..Self::new(&self.painter, self.place(Vec2::ZERO), self.scale() * factor)
        }
    }

    /// Wider by `share` and flatter by as much, so that the area stays.
    pub(crate) fn squashed(self, share: f32) -> Self {
        Self { stretch: Vec2::new(1.0 + share, 1.0 / (1.0 + share)), ..self }
    }

    pub(crate) fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(rect), ..self.clone() }
    }

    pub(crate) fn faded(mut self, opacity: f32) -> Self {
        self.painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        self
    }

    pub(crate) fn scale(&self) -> f32 {
        self.to_screen.scaling
    }

    pub(crate) fn place(&self, point: impl Point) -> Pos2 {
        self.to_screen * Pos2::from((point.into() * self.stretch).to_array())
    }

    pub(crate) fn rect(&self, from: impl Point, to: impl Point) -> Rect {
        Rect::from_min_max(self.place(from), self.place(to)).round_to_pixels(self.painter.pixels_per_point())
    }

    fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.scale(), colour)
    }

    pub(crate) fn disc(&self, centre: impl Point, radius: f32, colour: Color32) {
        if self.stretch == Vec2::ONE {
            self.painter.circle_filled(self.place(centre), radius * self.scale(), colour);
        } else {
            self.oval(centre, Vec2::splat(radius), colour);
        }
    }

    /// The line lies outside `radius`.
    pub(crate) fn ring(&self, centre: impl Point, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(self.place(centre), radius * self.scale(), self.stroke(width, colour));
    }

    pub(crate) fn oval(&self, centre: impl Point, radii: impl Point, colour: Color32) {
        let centre = centre.into();
        let radii = radii.into();
        // egui's own ellipse has 32 corners however small it is, and a crowd has hundreds of eyes.
        let count = (5.0 * (radii.max_element() * self.scale() * self.painter.pixels_per_point()).sqrt())
            .max(8.0) as usize;
        let step = Vec2::from_angle(TAU / count as f32);
        let ways = std::iter::successors(Some(Vec2::X), |way| Some(way.rotate(step))).take(count);
        self.fill(ways.map(|way| centre + way * radii), colour);
    }

    /// Draws an arc around the origin, between two angles.
    pub(crate) fn arc(&self, radius: f32, [from, to]: [f32; 2], width: f32, colour: Color32) {
        let steps = ((to - from).abs() * 5.0).ceil().max(1.0);
        let point = |step: u32| Vec2::from_angle(from + (to - from) * step as f32 / steps) * radius;
        self.line(&(0..=steps as u32).map(point).collect::<Vec<_>>(), width, colour);
    }

    pub(crate) fn line(&self, points: &[impl Point], width: f32, colour: Color32) {
        self.painter
            .line(points.iter().map(|&point| self.place(point)).collect(), self.stroke(width, colour));
    }

    /// Fills a polygon, which must be convex.
    pub(crate) fn polygon(&self, corners: &[impl Point], colour: Color32) {
        self.fill(corners.iter().map(|&corner| corner.into()), colour);
    }

    fn fill(&self, corners: impl Iterator<Item = Vec2>, colour: Color32) {
        let corners = corners.map(|corner| self.place(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    /// Draws text in the size nearest to `size` that is sharp on this screen and no wider than the arena.
    pub(crate) fn text(
        &self,
        at: impl Point,
        anchor: Align2,
        words: &str,
        size: f32,
        colour: Color32,
    ) -> Rect {
        let pixels = self.painter.pixels_per_point();
        let per_unit = self.scale() * pixels;
        let mut font = theme::pixel_fitting(words, reko_rules::ARENA.x * per_unit, size * per_unit + 4.0);
        font.size /= pixels;
        self.painter.text(self.place(at).round_to_pixels(pixels), anchor, words, font, colour)
    }
}
