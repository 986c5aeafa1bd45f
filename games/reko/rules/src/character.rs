//! The characters, each with one rule of moving or aiming, and how a player's body moves under it.

use serde::{Deserialize, Serialize};
use sim::Vec2;

use crate::floor::inside;
use crate::{ARENA, Aim, Floor, Gives, RADIUS, Stat as S};

/// The share of the way to the speed that they want which a skater gains in a tick.
const SKATE_GRIP: f32 = 0.13;
/// A crab's speed along its aim and across it, as shares of the usual.
const CRAB_SPEEDS: Vec2 = Vec2::new(0.75, 1.35);
/// The share of a cannon's kick that is left after a tick.
const KICK_LEFT: f32 = 0.75;
/// How far a lighthouse's aim turns in a tick, in radians.
const LIGHTHOUSE_TURN: f32 = 0.085;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Character {
    /// Goes where he is pushed, and shoots where he aims.
    #[default]
    Reko,
    /// Glides.
    Skater,
    /// Is quick sideways to its aim, and slow along it.
    Crab,
    /// Is kicked back by each salvo.
    Cannon,
    /// Saves its salvos while it walks, and fires them when it stops.
    Statue,
    /// Goes out through one wall, and in through the opposite one.
    Phantom,
    /// Fires behind it while it walks.
    Squid,
    /// Turns its aim slowly.
    Lighthouse,
    /// Has a twin across the middle of the arena, who fires the opposite way.
    Gemini,
    /// Walks only along the axes.
    Rook,
    /// Throws shots that go through enemies, and come back.
    Juggler,
}

/// All of a player that moving changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Body {
    pub position: Vec2,
    /// A skater's glide, or what is left of a cannon's kick.
    pub momentum: Vec2,
}

impl Character {
    pub const ALL: [Self; 11] = [
        Self::Reko,
        Self::Skater,
        Self::Crab,
        Self::Cannon,
        Self::Statue,
        Self::Phantom,
        Self::Squid,
        Self::Lighthouse,
        Self::Gemini,
        Self::Rook,
        Self::Juggler,
    ];

    pub fn name(self) -> &'static str {
        let names = [
            "reko",
            "skater",
            "crab",
            "cannon",
            "statue",
            "phantom",
            "squid",
            "lighthouse",
            "gemini",
            "rook",
            "juggler",
        ];
        names[self as usize]
    }

    /// What makes up for its rule.
    pub fn gives(self) -> Gives {
        match self {
            Self::Reko | Self::Crab | Self::Phantom => &[],
            Self::Skater => &[(S::Speed, 20), (S::Damage, 15)],
            Self::Cannon => &[(S::Damage, 110), (S::Delay, 8), (S::ShotSize, 50), (S::Pierce, 1)],
            Self::Statue => &[(S::Rate, 70), (S::Pierce, 1)],
            Self::Squid => &[(S::Rate, 50), (S::Fan, 1), (S::Seek, 1)],
            Self::Lighthouse => &[(S::Rate, 50), (S::Pierce, 1)],
            Self::Gemini => &[(S::Rate, -10)],
            Self::Rook => &[(S::Speed, 15)],
            Self::Juggler => &[(S::ShotSize, 40), (S::Rate, -20)],
        }
    }

    /// Whether its shots go just where the player points.
    pub fn aims_freely(self) -> bool {
        !matches!(self, Self::Squid | Self::Lighthouse)
    }

    pub(crate) fn aim(self, last: Aim, wanted: Aim, push: Vec2) -> Aim {
        match self {
            Self::Squid if push != Vec2::ZERO => Aim::of_angle((-push).to_angle()),
            Self::Lighthouse => {
                Aim::of_angle(last.direction().rotate_towards(wanted.direction(), LIGHTHOUSE_TURN).to_angle())
            }
            _ => wanted,
        }
    }

    /// The body a tick later. `stride` is the step that Reko would take, and `drift` what moves it besides.
    pub(crate) fn walk(self, body: Body, stride: Vec2, aim: Vec2, drift: Vec2, floor: Floor) -> Body {
        let momentum = match self {
            Self::Skater => body.momentum.lerp(stride, SKATE_GRIP),
            _ => body.momentum * KICK_LEFT,
        };
        let step = match self {
            Self::Skater => Vec2::ZERO,
            Self::Crab => aim.rotate(Vec2::new(stride.dot(aim), stride.dot(aim.perp())) * CRAB_SPEEDS),
            Self::Rook if stride.x.abs() >= stride.y.abs() => Vec2::X * stride.length().copysign(stride.x),
            Self::Rook => Vec2::Y * stride.length().copysign(stride.y),
            _ => stride,
        };
        let wanted = body.position + step + momentum + drift;
        let position = match self {
            Self::Phantom => (wanted - RADIUS).rem_euclid(ARENA - 2.0 * RADIUS) + RADIUS,
            _ => inside(ARENA, RADIUS, wanted),
        };
        Body { position: floor.confine(position, RADIUS), momentum }
    }
}
