//! One square of the galaxy, and how its kind changes play.

use serde::{Deserialize, Serialize};

use super::Planet;
use crate::scene::Changes;

/// From the middle of a sector, where its coordinates are zero, to each edge.
pub const SECTOR_REACH: f32 = 4000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SectorKind {
    Belt,
    Ice,
    Nebula,
    Wrecks,
    Lane,
    Furnace,
    Storm,
}

/// What a kind of sector holds, and what it multiplies.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub rocks: u32,
    pub wrecks: u32,
    /// Added to the roll that decides between rock and ice.
    pub(crate) ice_bonus: u32,
    /// Of sensors and radios.
    pub range: f32,
    pub(crate) speed: f32,
    pub(crate) cooling: f32,
    pub(crate) recharge: f32,
}

impl SectorKind {
    pub const ALL: [Self; 7] =
        [Self::Belt, Self::Ice, Self::Nebula, Self::Wrecks, Self::Lane, Self::Furnace, Self::Storm];

    pub fn conditions(self) -> Conditions {
        let usual = Conditions {
            rocks: 260,
            wrecks: 0,
            ice_bonus: 0,
            range: 1.0,
            speed: 1.0,
            cooling: 1.0,
            recharge: 1.0,
        };
        match self {
            Self::Belt => Conditions { rocks: 640, ..usual },
            Self::Ice => Conditions { rocks: 480, ice_bonus: 4, cooling: 1.5, ..usual },
            Self::Nebula => Conditions { range: 0.35, ..usual },
            Self::Wrecks => Conditions { rocks: 160, wrecks: 130, ..usual },
            Self::Lane => Conditions { rocks: 140, speed: 1.2, ..usual },
            Self::Furnace => Conditions { cooling: 0.5, ..usual },
            Self::Storm => Conditions { recharge: 0.0, ..usual },
        }
    }
}

/// A sector's column and row, from the north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square(pub i16, pub i16);

impl Square {
    /// The number of edges to cross between the two.
    pub fn jumps_to(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }

    /// The neighbour that leads toward `goal`, along the axis on which it is farther.
    pub fn toward(self, goal: Self) -> Self {
        if self.0.abs_diff(goal.0) >= self.1.abs_diff(goal.1) {
            Self(self.0 + (goal.0 - self.0).signum(), self.1)
        } else {
            Self(self.0, self.1 + (goal.1 - self.1).signum())
        }
    }

    /// Where the middle of `other` is, in this sector's coordinates.
    pub fn offset_of(self, other: Self) -> sim::Vec2 {
        sim::Vec2::new(f32::from(other.0 - self.0), f32::from(other.1 - self.1)) * 2.0 * SECTOR_REACH
    }

    /// The neighbour that `point` lies in, if it is over an edge of this sector.
    pub fn beyond(self, point: sim::Vec2) -> Option<Self> {
        match (point.x.abs() > SECTOR_REACH, point.y.abs() > SECTOR_REACH) {
            (true, _) => Some(Self(self.0 + point.x.signum() as i16, self.1)),
            (_, true) => Some(Self(self.0, self.1 + point.y.signum() as i16)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sector {
    pub name: String,
    pub kind: SectorKind,
    pub planet: Planet,
    /// How it differs from what its seed gives. `None` until the player has been there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) changes: Option<Changes>,
}

impl Sector {
    pub fn is_visited(&self) -> bool {
        self.changes.is_some()
    }
}
