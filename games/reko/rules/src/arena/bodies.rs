//! Everything that stands or flies in the arena. Each remembers where it was a tick ago, for drawing.

use serde::{Deserialize, Serialize};
use sim::Vec2;

use crate::Aim;

/// The ticks over which cyclopes average the player's velocity.
const WATCHED_TICKS: usize = 10;
/// The point from which the player looks, from the middle of the body.
const GAZE: Vec2 = Vec2::new(0.0, -2.0);
const GAZE_TO_PUPIL: f32 = 7.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Zombie,
    Lurker,
    Cyclops,
    Terminator,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Zombie, Self::Lurker, Self::Cyclops, Self::Terminator];

    pub fn points(self) -> u32 {
        match self {
            Self::Zombie => 100,
            Self::Lurker => 50,
            Self::Cyclops => 200,
            Self::Terminator => 0,
        }
    }

    /// Those that must die are also those that hunt the player, and push each other apart.
    pub fn must_die(self) -> bool {
        matches!(self, Self::Zombie | Self::Cyclops)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: Kind,
    pub position: Vec2,
    pub previous: Vec2,
    /// Tells it from the others of its level.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub hostile: bool,
}

/// What hit the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Enemy(Enemy),
    Bullet(Bullet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub position: Vec2,
    pub aim: Aim,
    /// Earlier positions, the latest first.
    trail: [Vec2; WATCHED_TICKS],
}

impl Player {
    pub(super) fn new(position: Vec2, aim: Aim) -> Self {
        Self { position, aim, trail: [position; WATCHED_TICKS] }
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.trail.rotate_right(1);
        self.trail[0] = std::mem::replace(&mut self.position, position);
    }

    pub fn previous(&self) -> Vec2 {
        self.trail[0]
    }

    pub(super) fn average_velocity(&self) -> Vec2 {
        (self.position - self.trail[WATCHED_TICKS - 1]) / WATCHED_TICKS as f32
    }

    /// Where shots start, from the middle of the body.
    pub fn pupil(aim: Aim) -> Vec2 {
        GAZE + aim.direction() * GAZE_TO_PUPIL
    }

    pub(crate) fn line_of_sight(position: Vec2, target: Vec2) -> Vec2 {
        target - position - GAZE
    }

    /// The aim whose shots pass through `target`. One too close to give a direction leaves the aim as it is.
    pub fn aim_at(&self, target: Vec2) -> Aim {
        let line = Self::line_of_sight(self.position, target);
        if line.length() < GAZE_TO_PUPIL { self.aim } else { Aim::of_angle(line.to_angle()) }
    }
}
