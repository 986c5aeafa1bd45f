//! Small things that fly off and fade: sparks, fire, smoke and shards.

use std::f32::consts::TAU;

use arcade_ui::comfort::Comfort;
use arcade_ui::theme::mix;
use egui::{Color32, Mesh};
use sim::{Random, Vec2};

use crate::look::Ink;
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;

const MOST_MOTES: usize = 900;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stuff {
    Spark,
    Fire,
    Smoke,
    Shard,
}

/// Motes that are thrown together. Each gets up to the speed, size and life that are given.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    pub stuff: Stuff,
    pub count: u32,
    pub speed: f32,
    pub size: f32,
    pub seconds: f32,
    /// The way that they go, and the width of their fan in radians.
    pub heading: f32,
    pub spread: f32,
}

pub(crate) const SPARKS: Throw = Throw {
    stuff: Stuff::Spark,
    count: 6,
    speed: 380.0,
    size: 2.4,
    seconds: 0.45,
    heading: 0.0,
    spread: TAU,
};
pub(crate) const FIRE: Throw =
    Throw { stuff: Stuff::Fire, count: 1, speed: 30.0, size: 10.0, seconds: 0.6, ..SPARKS };
pub(crate) const SMOKE: Throw =
    Throw { stuff: Stuff::Smoke, count: 1, speed: 20.0, size: 11.0, seconds: 1.3, ..SPARKS };
pub(crate) const SHARDS: Throw =
    Throw { stuff: Stuff::Shard, count: 8, speed: 170.0, size: 5.0, seconds: 1.6, ..SPARKS };

struct Mote {
    stuff: Stuff,
    position: Vec2,
    velocity: Vec2,
    colour: Color32,
    size: f32,
    seconds: f32,
    age: f32,
}

pub(crate) struct Motes {
    live: Vec<Mote>,
    random: Random,
}

impl Default for Motes {
    fn default() -> Self {
        Self { live: Vec::new(), random: Random::new(0) }
    }
}

impl Motes {
    pub(crate) fn throw(&mut self, position: Vec2, throw: Throw, colour: Color32) {
        for _ in 0..(throw.count as usize).min(MOST_MOTES - self.live.len()) {
            let way = Vec2::from_angle(throw.heading + throw.spread * self.random.between(-0.5, 0.5));
            self.live.push(Mote {
                stuff: throw.stuff,
                position,
                velocity: way * throw.speed * self.random.between(0.2, 1.0),
                colour,
                size: throw.size * self.random.between(0.55, 1.0),
                seconds: throw.seconds * self.random.between(0.5, 1.0),
                age: 0.0,
            });
        }
    }

    /// Moves the motes on by `dt` seconds, and draws them.
    pub(crate) fn paint(&mut self, canvas: &Canvas, dt: f32) {
        if Comfort::of(canvas.painter.ctx()).is_still {
            self.live.clear();
        }
        let mut mesh = Mesh::default();
        let seen = canvas.visible();
        self.live.retain_mut(|mote| {
            let drag = if mote.stuff == Stuff::Shard { 1.0 } else { 3.2 };
            let kept = (-drag * dt).exp();
            mote.position += mote.velocity * (1.0 - kept) / drag;
            mote.velocity *= kept;
            mote.age += dt;
            let is_live = mote.age < mote.seconds;
            if is_live && seen.overlaps(&sim::Bounds::around(mote.position, 2.0 * mote.size)) {
                mote.add_to(&mut mesh, canvas);
            }
            is_live
        });
        canvas.painter.add(mesh);
    }
}

impl Mote {
    fn add_to(&self, mesh: &mut Mesh, canvas: &Canvas) {
        let spent = self.age / self.seconds;
        let left = 1.0 - spent;
        let colour = canvas.ink.line(self.colour);
        let glowing = |colour: Color32| {
            if canvas.ink == Ink::Light { colour.additive() } else { colour.gamma_multiply(0.5) }
        };
        let mut fan = |middle: Color32, rim: Color32, corners: &mut dyn Iterator<Item = Vec2>| {
            let first = mesh.vertices.len() as u32;
            mesh.colored_vertex(canvas.place(self.position), middle);
            for corner in corners {
                mesh.colored_vertex(canvas.place(self.position + corner), rim);
            }
            let count = mesh.vertices.len() as u32 - first - 1;
            for corner in 0..count {
                mesh.add_triangle(first, first + 1 + corner, first + 1 + (corner + 1) % count);
            }
        };
        let clear = Color32::TRANSPARENT;
        match self.stuff {
            Stuff::Spark => {
                let ahead = self.velocity.normalize_or(Vec2::X) * self.size.max(1.6 / canvas.zoom());
                let corners = [ahead, ahead.perp(), -ahead - self.velocity * 0.07, -ahead.perp()];
                fan(colour.gamma_multiply((2.0 * left).min(1.0)), clear, &mut corners.into_iter());
            }
            Stuff::Fire => {
                // It kindles over a moment, so that a ball of it is not a flash.
                let heat = (spent * 8.0).min(1.0) * left;
                let flame = mix(colour, Color32::WHITE, 0.45 * left * left).gamma_multiply(0.8 * heat);
                fan(glowing(flame), clear, &mut ring(Vec2::ZERO, self.size * (0.7 + spent), 9, self.size));
            }
            Stuff::Smoke => {
                let puff = colour.gamma_multiply(0.4 * left * (spent * 6.0).min(1.0));
                fan(puff, clear, &mut ring(Vec2::ZERO, self.size * (0.5 + 1.2 * spent), 7, self.size));
            }
            Stuff::Shard => {
                let turn = self.size * 9.0 + self.age * (self.size % 1.0 - 0.5) * 18.0;
                let face = mix(colour, Color32::BLACK, 0.3 + 0.25 * turn.sin())
                    .gamma_multiply((3.0 * left).min(1.0));
                let corners = [(1.0, 0.0), (-0.5, 0.55), (-0.7, -0.3)]
                    .map(|point| Vec2::from_angle(turn).rotate(point.into()) * self.size);
                fan(face, face.gamma_multiply(0.6), &mut corners.into_iter());
            }
        }
    }
}
