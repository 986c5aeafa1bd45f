//! A point to fly to.

use serde::{Deserialize, Serialize};
use sim::Vec2;
use space_news::Square;

/// A point of the galaxy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub sector: Square,
    #[serde(default)]
    pub at: Vec2,
}

impl Goal {
    /// The goal's position in the coordinates of the sector `here`.
    pub fn seen_from(self, here: Square) -> Vec2 {
        here.offset_of(self.sector) + self.at
    }
}
