//! The ribbons that engines leave behind them.

use std::collections::VecDeque;

use egui::{Color32, Mesh};
use sim::Vec2;
use space_player::{Craft, ShipId};

use crate::look::Ink;
use crate::scenery::{Canvas, ships};

const POINTS: usize = 18;
const TICKS_BETWEEN_POINTS: u64 = 3;
/// A ship that has moved farther than this between two points has warped, and its ribbon starts anew.
const LONGEST_STEP: f32 = 120.0;

#[derive(Clone, Copy)]
struct Point {
    at: Vec2,
    is_burning: bool,
}

struct Trail {
    ship: ShipId,
    /// The index of the engine.
    engine: usize,
    colour: Color32,
    width: f32,
    /// The newest first.
    points: VecDeque<Point>,
}

#[derive(Default)]
pub(super) struct Trails(Vec<Trail>);

impl Trails {
    /// Call after each tick, with the ships that are near enough to be seen.
    pub(super) fn follow(&mut self, tick: u64, crafts: &[&Craft]) {
        if !tick.is_multiple_of(TICKS_BETWEEN_POINTS) {
            return;
        }
        self.0.retain(|trail| crafts.iter().any(|craft| craft.id() == trail.ship));
        for craft in crafts {
            let is_burning = craft.controls().thrust && !craft.ship().is_disabled();
            for (engine, &nozzle) in craft.ship().hull().engines.iter().enumerate() {
                let point = Point { at: craft.motion().place(nozzle), is_burning };
                let Some(trail) =
                    self.0.iter_mut().find(|trail| trail.ship == craft.id() && trail.engine == engine)
                else {
                    let width = craft.radius().sqrt();
                    self.0.push(Trail {
                        ship: craft.id(),
                        engine,
                        colour: ships::exhaust_of(craft),
                        width,
                        points: [point].into(),
                    });
                    continue;
                };
                let has_warped =
                    trail.points.front().is_some_and(|last| last.at.distance(point.at) > LONGEST_STEP);
                trail.points.truncate(if has_warped { 0 } else { POINTS - 1 });
                trail.points.push_front(point);
            }
        }
    }

    pub(super) fn paint(&self, canvas: &Canvas) {
        let mut mesh = Mesh::default();
        for trail in &self.0 {
            let colour = if canvas.ink == Ink::Light {
                trail.colour.additive()
            } else {
                canvas.ink.line(trail.colour)
            };
            let mut before: Option<u32> = None;
            for (age, (point, older)) in trail.points.iter().zip(trail.points.iter().skip(1)).enumerate() {
                if !canvas.shows(point.at, LONGEST_STEP) {
                    before = None;
                    continue;
                }
                let spent = age as f32 / (POINTS - 2) as f32;
                let aside =
                    (point.at - older.at).normalize_or_zero().perp() * trail.width * (0.8 + 0.7 * spent);
                // The newest point is clear, since it may be a little ahead of where the ship is drawn.
                let strength = if point.is_burning && age > 0 { 0.55 * (1.0 - spent).powi(2) } else { 0.0 };
                let first = mesh.vertices.len() as u32;
                mesh.colored_vertex(canvas.place(point.at - aside), Color32::TRANSPARENT);
                mesh.colored_vertex(canvas.place(point.at), colour.gamma_multiply(strength));
                mesh.colored_vertex(canvas.place(point.at + aside), Color32::TRANSPARENT);
                if let Some(before) = before {
                    for side in 0..2 {
                        mesh.add_triangle(before + side, before + side + 1, first + side);
                        mesh.add_triangle(before + side + 1, first + side + 1, first + side);
                    }
                }
                before = Some(first);
            }
        }
        canvas.painter.add(mesh);
    }
}
