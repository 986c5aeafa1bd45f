//! Shapes of light that grow and fade: flashes, shock waves, beams, bolts and the flare of a shield.

use std::f32::consts::TAU;

use arcade_ui::comfort::may_flash;
use egui::Color32;
use sim::Vec2;
use space_player::{Sensors, ShipId};

use crate::scenery::Canvas;
use crate::scenery::canvas::ring;

pub(crate) enum Kind {
    /// A flame at a gun's mouth, as long as the vector.
    Muzzle(Vec2),
    Flash(f32),
    /// A thin ring that spreads to a radius.
    Wave(f32),
    /// A ring with a glow behind it.
    Shock(f32),
    /// A beam from a ship's weapon mount.
    Beam(ShipId, Vec2),
    Bolt(Vec<Vec2>),
    /// A flare on a ship's shield, facing the given angle.
    Shield(ShipId, f32),
    /// The path of a warp, from the given place.
    Tunnel(Vec2),
    /// Rays that close in from a radius.
    Implosion(f32),
}

struct Mark {
    kind: Kind,
    at: Vec2,
    colour: Color32,
    seconds: f32,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Marks(Vec<Mark>);

impl Marks {
    pub(crate) fn add(&mut self, kind: Kind, at: Vec2, colour: Color32, seconds: f32) {
        // A beam or a shield that is still shining is renewed, so that copies do not pile up.
        self.0.retain(|old| match (&old.kind, &kind) {
            (Kind::Beam(ship, mount), Kind::Beam(by, from)) => (ship, mount) != (by, from),
            (Kind::Shield(ship, _), Kind::Shield(on, _)) => ship != on || old.age > 0.12,
            _ => true,
        });
        self.0.push(Mark { kind, at, colour, seconds, age: 0.0 });
    }

    /// `lag` is the seconds by which ships are drawn behind the scene.
    pub(crate) fn paint(&mut self, canvas: &Canvas, sensors: &Sensors<'_>, lag: f32, dt: f32) {
        self.0.retain_mut(|mark| {
            if let (Kind::Flash(radius), 0.0) = (&mark.kind, mark.age)
                && dt > 0.0
                && !(canvas.shows(mark.at, *radius) && may_flash(canvas.painter.ctx()))
            {
                return false;
            }
            mark.paint(canvas, sensors, lag);
            mark.age += dt;
            mark.age < mark.seconds
        });
    }
}

impl Mark {
    fn paint(&self, canvas: &Canvas, sensors: &Sensors<'_>, lag: f32) {
        let left = 1.0 - self.age / self.seconds;
        let spread = 1.0 - left * left * left;
        let colour = self.colour.gamma_multiply(left);
        let at = self.at;
        match self.kind {
            Kind::Muzzle(way) => {
                canvas.glow(at + way * 0.3, way.length(), colour.gamma_multiply(0.7));
                let corners = [(0.0, 0.0), (0.3, 0.18), (1.0, 0.0), (0.3, -0.18)]
                    .map(|point| at + way.rotate(point.into()));
                canvas.plate(corners, canvas.ink.line(colour));
            }
            Kind::Flash(radius) => canvas.glow(at, radius, colour.gamma_multiply(left)),
            Kind::Wave(radius) => canvas.circle(at, radius * spread, 2.0, colour),
            Kind::Shock(radius) => {
                let front = radius * spread;
                canvas.band(
                    at,
                    [front * 0.78, front],
                    [Color32::TRANSPARENT, colour.gamma_multiply(0.35 * left)],
                    40,
                    0.0,
                );
                canvas.circle(at, front, 1.0 + 2.0 * left, colour.gamma_multiply(left));
            }
            Kind::Bolt(ref path) => {
                canvas.ray(path, 2.4 * left + 0.6, colour);
                canvas.line(path.iter().copied(), 1.0, Color32::WHITE.gamma_multiply(left));
            }
            Kind::Beam(ship, mount) => {
                let Some(craft) = sensors.craft(ship) else { return };
                let path = [craft.motion().after(-lag).place(mount), at];
                canvas.ray(&path, 3.6, self.colour);
                canvas.line(path, 1.2, Color32::WHITE);
                for end in path {
                    canvas.glow(end, 20.0, self.colour);
                }
            }
            Kind::Shield(ship, toward) => {
                let Some(craft) = sensors.craft(ship) else { return };
                paint_shield(
                    canvas,
                    craft.motion().after(-lag).position,
                    craft.radius() + 8.0,
                    toward,
                    colour,
                );
            }
            Kind::Tunnel(from) => {
                let tail = from.lerp(at, 1.0 - left);
                let aside = (at - from).normalize_or_zero().perp() * 26.0 * left;
                let middle = tail.lerp(at, 0.85);
                let shade =
                    |point| if point == middle { canvas.ink.line(colour) } else { Color32::TRANSPARENT };
                canvas.fan(middle, &[tail, middle + aside, at, middle - aside], shade);
                canvas.ray(&[tail, at], 1.5, colour);
            }
            Kind::Implosion(radius) => {
                canvas.circle(at, radius * left * left, 2.0, self.colour.gamma_multiply(spread));
                for point in ring(at, radius * left * 1.3, 12, left) {
                    canvas.line([point, point.lerp(at, 0.35)], 1.6, self.colour.gamma_multiply(spread));
                }
            }
        }
    }
}

/// A bubble of cells, which light up around the place that was struck.
fn paint_shield(canvas: &Canvas, centre: Vec2, radius: f32, toward: f32, colour: Color32) {
    canvas.band(centre, [radius * 0.7, radius], [Color32::TRANSPARENT, colour.gamma_multiply(0.25)], 24, 0.0);
    canvas.circle(centre, radius, 1.0, colour.gamma_multiply(0.45));
    canvas.arc(centre, radius, [toward - 0.7, toward + 0.7], 3.0, colour);
    let cell = radius.sqrt() * 0.85;
    for step in -2..=2i8 {
        let angle = toward + f32::from(step) * 2.1 * cell / radius;
        let corners: Vec<Vec2> =
            ring(centre + Vec2::from_angle(angle) * (radius - 1.2 * cell), cell, 6, angle + TAU / 12.0)
                .collect();
        canvas.edge(&corners, 1.0, colour.gamma_multiply(0.8 - 0.25 * f32::from(step.abs())));
    }
}
