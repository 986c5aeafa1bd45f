//! Draws in the world's coordinates, as light on black or as pen on graph paper.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Color32, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use sim::{Bounds, Vec2};

use crate::look::Ink;

/// The way to the sun, which is in the north-west of every sector.
pub(crate) const SUNWARD: Vec2 = Vec2::new(-0.6, -0.8);

#[derive(Clone)]
pub(crate) struct Canvas {
    pub painter: Painter,
    pub to_screen: TSTransform,
    pub ink: Ink,
}

pub(crate) fn flat(vector: Vec2) -> egui::Vec2 {
    vector.to_array().into()
}

pub(crate) fn deep(vector: egui::Vec2) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

/// The corners of a regular polygon.
pub(crate) fn ring(centre: Vec2, radius: f32, corners: u32, turn: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..corners).map(move |at| centre + Vec2::from_angle(turn + at as f32 * TAU / corners as f32) * radius)
}

/// The same corners, running clockwise on the screen.
pub(crate) fn clockwise(mut corners: Vec<Vec2>) -> Vec<Vec2> {
    let area: f32 = sides(&corners).map(|[from, to]| (from - corners[0]).perp_dot(to - corners[0])).sum();
    if area < 0.0 {
        corners.reverse();
    }
    corners
}

pub(crate) fn sides(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]])
}

/// What goes behind words that have no pane, since a bright planet may be there.
pub(crate) fn glass(words: Rect, ground: Color32) -> Shape {
    Shape::rect_filled(words.expand2(egui::vec2(6.0, 1.0)), 3.0, ground.gamma_multiply(0.8))
}

impl Canvas {
    /// Shows the point `centre` at `on_screen`.
    pub(crate) fn new(painter: &Painter, ink: Ink, centre: Vec2, on_screen: Pos2, zoom: f32) -> Self {
        Self {
            painter: painter.clone(),
            to_screen: TSTransform::new(on_screen.to_vec2() - flat(centre) * zoom, zoom),
            ink,
        }
    }

    pub(crate) fn zoom(&self) -> f32 {
        self.to_screen.scaling
    }

    pub(crate) fn place(&self, point: Vec2) -> Pos2 {
        self.to_screen * flat(point).to_pos2()
    }

    pub(crate) fn world(&self, point: Pos2) -> Vec2 {
        deep((self.to_screen.inverse() * point).to_vec2())
    }

    pub(crate) fn visible(&self) -> Bounds {
        let clip = self.painter.clip_rect();
        Bounds { min: self.world(clip.min), max: self.world(clip.max) }
    }

    /// Writes at a place on the screen, on [`glass`].
    pub(crate) fn label(&self, place: Rect, words: Arc<Galley>) {
        self.painter.add(glass(place, self.ink.ground()));
        self.painter.galley((place.min - words.rect.min.to_vec2()).round(), words, Color32::PLACEHOLDER);
    }

    pub(crate) fn shows(&self, centre: Vec2, radius: f32) -> bool {
        self.visible().overlaps(&Bounds::around(centre, radius))
    }

    fn places(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.place(point)).collect()
    }

    /// `width` is in points of the screen, whatever the zoom.
    pub(crate) fn line(&self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        self.painter.line(self.places(points), Stroke::new(width, self.ink.line(colour)));
    }

    /// A line with a halo.
    pub(crate) fn ray(&self, points: &[Vec2], width: f32, colour: Color32) {
        if self.ink == Ink::Light {
            self.line(points.iter().copied(), width * 3.0 + 1.0, colour.gamma_multiply(0.18));
        }
        self.line(points.iter().copied(), width, colour);
    }

    pub(crate) fn circle(&self, centre: Vec2, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.place(centre),
            radius * self.zoom(),
            Stroke::new(width, self.ink.line(colour)),
        );
    }

    pub(crate) fn dot(&self, centre: Vec2, points: f32, colour: Color32) {
        self.painter.circle_filled(self.place(centre), points, self.ink.line(colour));
    }

    /// Part of a circle, between two angles.
    pub(crate) fn arc(&self, centre: Vec2, radius: f32, [from, to]: [f32; 2], width: f32, colour: Color32) {
        let steps = ((to - from).abs() * 9.0) as u32 + 2;
        let point =
            |step| centre + Vec2::from_angle(from + (to - from) * step as f32 / steps as f32) * radius;
        self.line((0..=steps).map(point), width, colour);
    }

    /// Fills a shape with a fan of triangles from `centre`, so it may be concave. `shade` colours each point.
    pub(crate) fn fan(&self, centre: Vec2, corners: &[Vec2], shade: impl Fn(Vec2) -> Color32) {
        let mut mesh = Mesh::default();
        for &point in [centre].iter().chain(corners) {
            mesh.colored_vertex(self.place(point), shade(point));
        }
        let count = corners.len() as u32;
        for at in 0..count {
            mesh.add_triangle(0, at + 1, (at + 1) % count + 1);
        }
        self.painter.add(mesh);
    }

    /// Fills a convex shape, with smooth edges. The colour is used as it is, in either style.
    pub(crate) fn plate(&self, corners: impl IntoIterator<Item = Vec2>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(self.places(corners), colour, Stroke::NONE));
    }

    /// Fills any simple polygon. Its edges are not smooth, so it needs an outline. `shade` colours each corner.
    pub(crate) fn fill(&self, corners: &[Vec2], shade: impl Fn(Vec2) -> Color32) {
        let mut mesh = Mesh::default();
        earcut::Earcut::new().earcut(corners.iter().map(|corner| corner.to_array()), &[], &mut mesh.indices);
        for &corner in corners {
            mesh.colored_vertex(self.place(corner), shade(corner));
        }
        self.painter.add(mesh);
    }

    /// Fills the faces between two rings with as many corners. `shade` is given how squarely each face's outer edge
    /// is turned to the sun, from -1 to 1. The rings run clockwise on the screen.
    pub(crate) fn bevel(&self, outer: &[Vec2], inner: &[Vec2], shade: impl Fn(f32) -> Color32) {
        let mut mesh = Mesh::default();
        for at in 0..outer.len() {
            let next = (at + 1) % outer.len();
            let colour = shade((outer[at] - outer[next]).perp().normalize_or_zero().dot(SUNWARD));
            let first = mesh.vertices.len() as u32;
            for corner in [outer[at], outer[next], inner[next], inner[at]] {
                mesh.colored_vertex(self.place(corner), colour);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
        self.painter.add(mesh);
    }

    /// A closed line with no halo.
    pub(crate) fn edge(&self, corners: &[Vec2], width: f32, colour: Color32) {
        let stroke = Stroke::new(width, self.ink.line(colour));
        self.painter.add(Shape::closed_line(self.places(corners.iter().copied()), stroke));
    }

    pub(crate) fn outline(&self, corners: &[Vec2], width: f32, colour: Color32) {
        if self.ink == Ink::Light {
            self.edge(corners, width * 3.2, colour.gamma_multiply(0.13));
        }
        self.edge(corners, width, colour);
    }

    /// A luminous outline over a dark fill that is lit from the north-west.
    pub(crate) fn solid(&self, centre: Vec2, corners: &[Vec2], colour: Color32) {
        let lit = |point: Vec2| 0.15 - 0.1 * (point - centre).normalize_or_zero().dot(Vec2::splat(0.7));
        self.fan(centre, corners, |point| self.ink.fill(colour, lit(point)));
        self.outline(corners, (1.7 * self.zoom().sqrt()).clamp(1.0, 2.4), colour);
    }

    /// Draws light that fades outward, or nothing in the pen style.
    pub(crate) fn glow(&self, centre: Vec2, radius: f32, colour: Color32) {
        if self.ink == Ink::Light {
            self.blot(centre, radius, colour.additive());
        }
    }

    /// A patch of colour that fades outward, quickly at first.
    pub(crate) fn blot(&self, centre: Vec2, radius: f32, colour: Color32) {
        let corners = if radius * self.zoom() < 24.0 { 8 } else { 18 };
        let halfway = colour.gamma_multiply(0.3);
        let core: Vec<Vec2> = ring(centre, radius * 0.42, corners, 0.0).collect();
        self.fan(centre, &core, |point| if point == centre { colour } else { halfway });
        self.band(centre, [radius * 0.42, radius], [halfway, Color32::TRANSPARENT], corners, 0.0);
    }

    /// The ring between two radii, shading from one colour to the other.
    pub(crate) fn band(&self, centre: Vec2, radii: [f32; 2], colours: [Color32; 2], corners: u32, turn: f32) {
        let mut mesh = Mesh::default();
        for (inner, outer) in ring(centre, radii[0], corners, turn).zip(ring(centre, radii[1], corners, turn))
        {
            mesh.colored_vertex(self.place(inner), colours[0]);
            mesh.colored_vertex(self.place(outer), colours[1]);
        }
        for at in 0..2 * corners {
            mesh.add_triangle(at, (at + 1) % (2 * corners), (at + 2) % (2 * corners));
        }
        self.painter.add(mesh);
    }
}
