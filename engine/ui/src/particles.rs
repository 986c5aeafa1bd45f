//! Sparks, flashes and screen shake. They draw their own random numbers, so they can never affect play.

use std::f32::consts::TAU;

use egui::emath::TSTransform;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2};
use sim::Random;

use crate::comfort::{Comfort, may_flash};

const MOST_PARTICLES: usize = 4000;

/// A kind of burst. Lengths are in the units of the world in which it happens.
#[derive(Clone, Copy)]
pub struct Burst {
    pub count: u32,
    /// The fastest particle's speed, per second.
    pub speed: f32,
    pub size: f32,
    /// The longest life, in seconds.
    pub life: f32,
    /// The share of speed lost per second.
    pub drag: f32,
    /// Downward acceleration.
    pub gravity: f32,
}

struct Particle {
    position: Pos2,
    velocity: Vec2,
    colour: Color32,
    age: f32,
    kind: Burst,
}

pub struct Particles {
    live: Vec<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), random: Random::new(0) }
    }
}

impl Particles {
    /// Throws particles in every direction.
    pub fn burst(&mut self, position: Pos2, kind: Burst, colours: &[Color32]) {
        self.spray(position, 0.0, TAU, kind, colours);
    }

    /// Throws particles in a fan of `spread` radians around `heading`.
    pub fn spray(&mut self, position: Pos2, heading: f32, spread: f32, kind: Burst, colours: &[Color32]) {
        let room = MOST_PARTICLES - self.live.len();
        for &colour in colours.iter().cycle().take(room.min(kind.count as usize)) {
            let direction = Vec2::angled(heading + spread * self.random.between(-0.5, 0.5));
            let velocity = direction * kind.speed * self.random.between(0.25, 1.0);
            let life = kind.life * self.random.between(0.5, 1.0);
            let size = kind.size * self.random.between(0.6, 1.0);
            self.live.push(Particle {
                position,
                velocity,
                colour,
                age: 0.0,
                kind: Burst { life, size, ..kind },
            });
        }
    }

    /// Moves the particles on by `dt` seconds and draws them, asking for another frame while any live.
    pub fn show(&mut self, painter: &Painter, to_screen: TSTransform, dt: f32) {
        if Comfort::of(painter.ctx()).is_still {
            self.live.clear();
        }
        self.live.retain_mut(|particle| {
            particle.age += dt;
            let before = particle.velocity;
            particle.velocity *= (-particle.kind.drag * dt).exp();
            particle.velocity.y += particle.kind.gravity * dt;
            // The mean of the two speeds takes it as far in one long frame as in many short ones.
            particle.position += (before + particle.velocity) * (dt / 2.0);
            particle.age < particle.kind.life
        });
        if self.live.is_empty() {
            return;
        }
        let mut mesh = Mesh::default();
        for particle in &self.live {
            let left = 1.0 - particle.age / particle.kind.life;
            let square =
                Rect::from_center_size(particle.position, Vec2::splat(particle.kind.size * left.sqrt()));
            mesh.add_colored_rect(to_screen * square, particle.colour.gamma_multiply((left * 2.0).min(1.0)));
        }
        painter.add(mesh);
        painter.ctx().request_repaint();
    }
}

/// A jolt that dies away.
#[derive(Default)]
pub struct Shake {
    points: f32,
    /// The greatest jolt since the last frame.
    fresh: f32,
}

impl Shake {
    pub fn jolt(&mut self, points: f32) {
        self.points = self.points.max(points);
        self.fresh = self.fresh.max(points);
    }

    /// How far to shift the scene in this frame. It is zero if the player has turned shake off. A great jolt shakes the gamepad too.
    pub fn offset(&mut self, ctx: &egui::Context, shell: &crate::Shell) -> Vec2 {
        const DECAY_PER_SECOND: f32 = 10.0;
        const FELT_POINTS: std::ops::Range<f32> = 3.0..12.0;
        let fresh = std::mem::take(&mut self.fresh);
        if fresh >= FELT_POINTS.start {
            shell.input.rumble((fresh / FELT_POINTS.end).min(1.0));
        }
        self.points *= (-DECAY_PER_SECOND * shell.dt).exp();
        if self.points < 0.4 || !Comfort::of(ctx).shakes {
            return Vec2::ZERO;
        }
        ctx.request_repaint();
        Vec2::new((shell.now * 83.0).sin() as f32, (shell.now * 67.0).cos() as f32) * self.points
    }
}

/// A light that comes on at once and fades, if the comfort settings let it.
#[derive(Default)]
pub struct Flash {
    is_wanted: bool,
    brightness: f32,
}

impl Flash {
    pub fn fire(&mut self) {
        self.is_wanted = true;
    }

    /// The flash's brightness, from 1 down to 0. Call it in each frame. `passed` is the share of the flash's duration
    /// that has gone by since the last frame.
    pub fn brightness(&mut self, ctx: &egui::Context, passed: f32) -> f32 {
        let is_lit = std::mem::take(&mut self.is_wanted) && may_flash(ctx);
        self.brightness = if is_lit { 1.0 } else { (self.brightness - passed).max(0.0) };
        self.brightness
    }
}
