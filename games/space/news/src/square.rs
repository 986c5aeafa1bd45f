//! A sector's place in the grid.

use serde::{Deserialize, Serialize};
use sim::Vec2;

/// The distance from the middle of a sector, where its coordinates are zero, to each edge.
pub const SECTOR_REACH: f32 = 4000.0;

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

    /// The sectors on the way to `goal`, which is the last of them.
    pub(crate) fn way_to(self, goal: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&at| (at != goal).then(|| at.toward(goal))).skip(1)
    }

    /// The four adjacent squares, some of which may lie outside the galaxy.
    pub fn neighbours(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| Self(self.0 + x, self.1 + y))
    }

    /// Where the middle of `other` is, in this sector's coordinates.
    pub fn offset_of(self, other: Self) -> Vec2 {
        Vec2::new(f32::from(other.0 - self.0), f32::from(other.1 - self.1)) * 2.0 * SECTOR_REACH
    }

    /// The neighbour that `point` lies in, if it is over an edge of this sector.
    pub fn beyond(self, point: Vec2) -> Option<Self> {
        match (point.x.abs() > SECTOR_REACH, point.y.abs() > SECTOR_REACH) {
            (true, _) => Some(Self(self.0 + point.x.signum() as i16, self.1)),
            (_, true) => Some(Self(self.0, self.1 + point.y.signum() as i16)),
            _ => None,
        }
    }
}
