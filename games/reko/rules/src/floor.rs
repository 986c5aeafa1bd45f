//! The three arenas, one for each act.

use serde::Serialize;
use sim::Vec2;

use crate::ARENA;

/// The nearest place to `position` at which a body is wholly in the arena.
pub(crate) fn inside(size: Vec2, radius: f32, position: Vec2) -> Vec2 {
    position.clamp(Vec2::splat(radius), size - radius)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    #[default]
    Open,
    /// Four pillars stop shots and all but bosses.
    Pillars,
    /// The middle of the floor turns, and carries all who stand on it.
    Turntable,
}

impl Floor {
    pub const ALL: [Self; 3] = [Self::Open, Self::Pillars, Self::Turntable];
    pub const PILLAR_RADIUS: f32 = 22.0;
    pub const TABLE_RADIUS: f32 = 190.0;
    /// In radians a tick.
    pub const TABLE_TURN: f32 = 0.006;

    pub fn pillars(self) -> &'static [Vec2] {
        const PLACES: [Vec2; 4] = [
            Vec2::new(190.0, 150.0),
            Vec2::new(450.0, 150.0),
            Vec2::new(190.0, 330.0),
            Vec2::new(450.0, 330.0),
        ];
        if self == Self::Pillars { &PLACES } else { &[] }
    }

    /// The middle of the pillar that a disc touches.
    pub(crate) fn pillar_at(self, position: Vec2, radius: f32) -> Option<Vec2> {
        let reach = Self::PILLAR_RADIUS + radius;
        self.pillars().iter().copied().find(|pillar| pillar.distance_squared(position) < reach * reach)
    }

    /// The nearest place at which a body is clear of the pillars.
    pub(crate) fn confine(self, position: Vec2, radius: f32) -> Vec2 {
        self.pillar_at(position, radius).map_or(position, |pillar| {
            pillar + (position - pillar).normalize_or(Vec2::X) * (Self::PILLAR_RADIUS + radius)
        })
    }

    /// How far the floor carries a body in a tick.
    pub(crate) fn drift(self, position: Vec2) -> Vec2 {
        let arm = position - ARENA / 2.0;
        let is_carried =
            self == Self::Turntable && arm.length_squared() < Self::TABLE_RADIUS * Self::TABLE_RADIUS;
        if is_carried { arm.perp() * Self::TABLE_TURN } else { Vec2::ZERO }
    }
}
