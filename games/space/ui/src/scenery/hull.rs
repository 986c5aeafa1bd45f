//! A hull as a thing of metal. All is worked out from its silhouette and its role, so a pack's hulls get the same.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::{Random, Vec2};
use space_player::{Hull, Motion, Role};

use super::Canvas;
use super::canvas::{SUNWARD, clockwise, sides};
use crate::look::{AMBER, FLAME, STEEL};

const GLASS: Color32 = rgb(0x9FE8FF);
const CONTAINERS: [Color32; 4] = [rgb(0xD9803F), rgb(0x4F8FD0), rgb(0xB8BEC8), rgb(0x6AA86A)];

/// Draws on one ship, in its own coordinates: x is towards the nose.
pub(super) struct Deck<'a> {
    pub canvas: &'a Canvas,
    pub hull: &'a Hull,
    origin: Vec2,
    forward: Vec2,
    nose: f32,
    stern: f32,
}

impl<'a> Deck<'a> {
    pub(super) fn new(canvas: &'a Canvas, hull: &'a Hull, motion: &Motion) -> Self {
        let on_keel = || hull.silhouette.iter().filter(|point| point.y == 0.0).map(|point| point.x);
        let nose = on_keel().fold(0.0, f32::max);
        let stern = on_keel().fold(0.0, f32::min);
        Self { canvas, hull, origin: motion.position, forward: motion.forward(), nose, stern }
    }

    pub(super) fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.forward.rotate(point)
    }

    pub(super) fn radius(&self) -> f32 {
        self.hull.shape.radius()
    }

    /// The x that is `share` of the way along the keel from the stern.
    pub(super) fn along(&self, share: f32) -> f32 {
        self.stern + (self.nose - self.stern) * share
    }

    /// Where a line across the ship at `x` crosses the silhouette, from port to starboard.
    fn crossings(&self, x: f32) -> Vec<f32> {
        let crossed = sides(&self.hull.silhouette).filter(|[from, to]| (from.x < x) != (to.x < x));
        let mut crossings: Vec<f32> =
            crossed.map(|[from, to]| from.lerp(to, (x - from.x) / (to.x - from.x)).y).collect();
        sim::sort_by(&mut crossings, f32::total_cmp);
        crossings
    }

    /// The distance from the keel to the nearest edge.
    pub(super) fn half_width(&self, x: f32) -> f32 {
        self.crossings(x).into_iter().find(|&y| y > 0.0).unwrap_or(0.0)
    }

    pub(super) fn plate(&self, corners: impl IntoIterator<Item = Vec2>, colour: Color32) {
        self.canvas.plate(corners.into_iter().map(|corner| self.place(corner)), colour);
    }

    fn block(&self, middle: Vec2, half: Vec2, colour: Color32) {
        self.plate([half, half.with_x(-half.x), -half, half.with_y(-half.y)].map(|out| middle + out), colour);
    }

    fn line(&self, points: [Vec2; 2], colour: Color32) {
        self.canvas.line(points.map(|point| self.place(point)), 1.0, colour);
    }

    /// Fills the silhouette with lit metal, and returns its corners.
    fn paint_body(&self, metal: Color32, brightness: f32) -> Vec<Vec2> {
        let ink = self.canvas.ink;
        let corners = clockwise(self.hull.silhouette.iter().map(|&point| self.place(point)).collect());
        let sunny = |point: Vec2| (point - self.origin).dot(SUNWARD) / self.radius();
        self.canvas.fill(&corners, |point| ink.lit(metal, brightness * (0.3 + 0.12 * sunny(point))));
        let width = 1.2 + self.radius() * 0.035;
        let inset = |at: usize| {
            let [before, corner, after] =
                [corners.len() - 1, 0, 1].map(|step| corners[(at + step) % corners.len()]);
            let [one, other] = [corner - before, after - corner].map(|side| side.normalize_or_zero().perp());
            corner + (one + other) / (1.0 + one.dot(other)).max(0.45) * width
        };
        let inner: Vec<Vec2> = (0..corners.len()).map(inset).collect();
        self.canvas.bevel(&corners, &inner, |light| ink.lit(metal, brightness * (0.38 + 0.3 * light)));
        corners
    }

    /// A band of paint right across the ship.
    fn paint_stripe(&self, from: f32, to: f32, colour: Color32) {
        const SLICES: u8 = 3;
        for slice in 0..SLICES {
            let [back, front] =
                [slice, slice + 1].map(|edge| from + (to - from) * f32::from(edge) / f32::from(SLICES));
            // Slices overlap a little, so that no seam shows between them.
            let front = front + 0.5 / self.canvas.zoom();
            let [backs, fronts] = [back, front].map(|x| self.crossings(x));
            if backs.len() == fronts.len() {
                for (backs, fronts) in backs.as_chunks::<2>().0.iter().zip(fronts.as_chunks::<2>().0) {
                    self.plate(
                        [(back, backs[0]), (front, fronts[0]), (front, fronts[1]), (back, backs[1])]
                            .map(Vec2::from),
                        colour,
                    );
                }
            }
        }
    }

    /// A ridge along the keel, with one side to the sun.
    fn paint_spine(&self, metal: Color32) {
        let width = (self.half_width(self.along(0.45)) * 0.62).min(self.radius() * 0.17);
        let nose_width = (self.half_width(self.along(0.78)) * 0.6).min(width * 0.8);
        for side in [-1.0, 1.0] {
            let light = 0.5 + 0.22 * (self.forward.perp() * side).dot(SUNWARD);
            let corners = [(0.04, 0.0), (0.08, width * 0.7), (0.36, width), (0.78, nose_width), (0.94, 0.0)];
            self.plate(
                corners.map(|(share, out)| Vec2::new(self.along(share), out * side)),
                self.canvas.ink.lit(metal, light),
            );
        }
    }

    fn paint_seams(&self) {
        let count = (self.radius() / 14.0) as u8 + 1;
        for seam in 0..count {
            let x = self.along((f32::from(seam) + 0.7) / f32::from(count + 1));
            for &[port, starboard] in self.crossings(x).as_chunks::<2>().0 {
                self.line([Vec2::new(x, port), Vec2::new(x, starboard)], Color32::BLACK.gamma_multiply(0.4));
            }
        }
    }

    /// Calls `draw` with places along both flanks, `out` of the way from the keel to the edge.
    fn along_flanks(&self, shares: [f32; 2], spacing: f32, out: f32, mut draw: impl FnMut(Vec2, usize)) {
        let [from, to] = shares.map(|share| self.along(share));
        for number in 0..=((to - from) / spacing) as usize {
            let x = from + number as f32 * spacing;
            for (side, sign) in [-1.0, 1.0].into_iter().enumerate() {
                draw(Vec2::new(x, self.half_width(x) * out * sign), number * 3 + side);
            }
        }
    }

    /// What shows the ship's trade.
    fn paint_fittings(&self, colour: Color32) {
        let ink = self.canvas.ink;
        let radius = self.radius();
        match self.hull.role {
            Role::Freighter => self.along_flanks([0.27, 0.7], radius * 0.165, 0.6, |at, number| {
                let half = Vec2::new(radius * 0.068, at.y.abs() * 0.45);
                self.block(at, half, ink.lit(CONTAINERS[number % CONTAINERS.len()], 0.62));
            }),
            Role::Miner => self.along_flanks([0.25, 0.6], radius * 0.13, 0.62, |at, _| {
                self.block(at, Vec2::new(radius * 0.035, radius * 0.12), ink.lit(AMBER, 0.8));
            }),
            Role::Carrier => {
                let half = Vec2::new((self.nose - self.stern) * 0.42, radius * 0.09);
                self.block(Vec2::X * self.along(0.56), half, ink.lit(STEEL, 0.08));
                self.along_flanks([0.18, 0.96], radius * 0.11, 1.0, |at, _| {
                    self.block(at.with_y(half.y.copysign(at.y)), Vec2::splat(1.2), ink.line(colour));
                });
            }
            Role::Frigate | Role::Cruiser | Role::Gunship => {
                self.along_flanks([0.15, 0.8], 9.0, 0.74, |at, number| {
                    self.block(
                        at,
                        Vec2::new(1.6, 0.7),
                        ink.lit(AMBER, if number % 5 == 0 { 0.2 } else { 0.9 }),
                    );
                })
            }
            Role::Relay => {
                for side in [-1.0, 1.0] {
                    for panel in [0.33, 0.57, 0.81] {
                        self.block(
                            Vec2::new(-0.05, panel * side) * radius,
                            Vec2::new(0.12, 0.1) * radius,
                            ink.lit(rgb(0x3C6CE0), 0.75),
                        );
                    }
                }
            }
            Role::Runabout | Role::Fighter | Role::Courier | Role::Raider | Role::Pod => {}
        }
    }

    fn paint_canopy(&self) {
        let size = self.radius().sqrt() * 0.62;
        let middle = Vec2::X * self.along(if self.hull.role == Role::Carrier { 0.1 } else { 0.64 });
        let glass = [(1.9, 0.0), (0.5, 0.7), (-1.0, 0.55), (-1.0, -0.55), (0.5, -0.7)]
            .map(|point| Vec2::from(point) * size);
        self.plate(glass.map(|out| middle + out * 1.3), self.canvas.ink.lit(STEEL, 0.06));
        self.plate(glass.map(|out| middle + out), self.canvas.ink.line(GLASS));
    }

    /// Burns where the armour is gone and glowing holes where the hull is. Each share is from 0 to 1.
    pub(super) fn paint_damage(&self, armour_lost: f32, hull_lost: f32, now: f32) {
        const MARKS: f32 = 7.0;
        let mut random = Random::new(self.radius().to_bits().into());
        for mark in 0..(MARKS * armour_lost.max(hull_lost)).round() as u8 {
            let x = self.along(random.between(0.12, 0.8));
            let at = self.place(Vec2::new(x, self.half_width(x) * random.between(-0.75, 0.75)));
            let size = self.radius().sqrt() * random.between(1.1, 1.7);
            let turn = Vec2::from_angle(random.between(0.0, 6.0)).rotate(self.forward) * size * 0.3;
            self.canvas.blot(at, size * 1.4, Color32::BLACK);
            if f32::from(mark) < MARKS * hull_lost {
                let flicker = 0.75 + 0.25 * (now * 7.0 + f32::from(mark) * 2.0).sin();
                self.canvas.plate(
                    [at + turn * 1.5, at + turn.perp() * 0.6, at - turn, at - turn.perp()],
                    self.canvas.ink.line(FLAME),
                );
                self.canvas.glow(at, size * 1.6, FLAME.gamma_multiply(0.6 * flicker));
            }
        }
    }

    /// `colour` outlines the hull and tells friend from foe. `paint` is its faction's.
    pub(super) fn paint(&self, colour: Color32, paint: Color32) {
        let metal = mix(STEEL, paint, 0.16);
        let corners = self.paint_body(metal, 1.0);
        let points = self.radius() * self.canvas.zoom();
        let stripe = (self.radius() * 0.05).max(1.6);
        let band = self.along(if self.hull.role == Role::Freighter { 0.8 } else { 0.2 });
        self.paint_stripe(band - stripe, band + stripe, self.canvas.ink.lit(paint, 0.8));
        if points > 20.0 {
            self.paint_seams();
        }
        self.paint_spine(metal);
        if points > 14.0 {
            self.paint_fittings(colour);
        }
        self.paint_canopy();
        self.canvas.outline(&corners, (1.2 * self.canvas.zoom().sqrt()).clamp(1.0, 1.8), colour);
    }
}

pub(super) fn paint_wreck(canvas: &Canvas, hull: &Hull, motion: &Motion, colour: Color32) {
    let deck = Deck::new(canvas, hull, motion);
    let corners = deck.paint_body(colour, 0.7);
    deck.paint_seams();
    deck.paint_damage(1.0, 0.0, 0.0);
    canvas.edge(&corners, 1.3, colour.gamma_multiply(0.8));
}
