//! Where a thing is and how it moves.

use sim::Vec2;

use crate::Shape;

/// Stored as `[x, y, vx, vy, angle, spin]`. Angles are radians, clockwise on the screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub spin: f32,
}

impl From<[f32; 6]> for Motion {
    fn from([x, y, vx, vy, angle, spin]: [f32; 6]) -> Self {
        Self { position: Vec2::new(x, y), velocity: Vec2::new(vx, vy), angle, spin }
    }
}

impl From<Motion> for [f32; 6] {
    fn from(Motion { position, velocity, angle, spin }: Motion) -> Self {
        [position.x, position.y, velocity.x, velocity.y, angle, spin]
    }
}

impl Motion {
    pub fn at(position: Vec2) -> Self {
        Self { position, ..Self::default() }
    }

    /// The motion after drifting for `seconds`, which may be negative.
    pub fn after(&self, seconds: f32) -> Self {
        Self {
            position: self.position + self.velocity * seconds,
            angle: self.angle + self.spin * seconds,
            ..*self
        }
    }

    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// Where a point of the body is in the world.
    pub fn place(&self, local: Vec2) -> Vec2 {
        self.position + self.forward().rotate(local)
    }

    pub(crate) fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).perp() * self.spin
    }
}

/// A ship or a rock that the caller owns, borrowed by the physics for one tick.
pub struct Body<'a> {
    pub motion: &'a mut Motion,
    pub shape: &'a Shape,
    pub mass: f32,
}

impl Body<'_> {
    pub fn inertia(&self) -> f32 {
        self.mass * self.shape.inertia_per_mass()
    }

    pub fn push(&mut self, impulse: Vec2, point: Vec2) {
        self.motion.velocity += impulse / self.mass;
        self.motion.spin += (point - self.motion.position).perp_dot(impulse) / self.inertia();
    }
}
