//! What stands on a planet, and the bombs that fall on it.

use crate::Tuning;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Site {
    Silo,
    IonCannon,
    /// A hangar sends up swarms of fighters.
    Hangar,
    Satellite,
    Factory,
    City,
}

impl Site {
    pub const ALL: [Self; 6] =
        [Self::Silo, Self::IonCannon, Self::Hangar, Self::Satellite, Self::Factory, Self::City];

    pub fn hit_points(self) -> u16 {
        [220, 300, 300, 160, 220, 660][self as usize]
    }

    /// What the site adds to the strength that a fleet needs to besiege the planet.
    pub fn strength(self) -> u32 {
        [130, 150, 150, 100, 0, 0][self as usize]
    }

    pub fn is_defence(self) -> bool {
        self.strength() > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bomb {
    Conventional,
    Cobalt,
    Plague,
}

impl Bomb {
    pub const ALL: [Self; 3] = [Self::Conventional, Self::Cobalt, Self::Plague];

    pub fn price(self, tuning: &Tuning) -> u32 {
        match self {
            Self::Conventional => tuning.bombs.conventional_credits,
            Self::Cobalt => tuning.bombs.cobalt_credits,
            Self::Plague => tuning.bombs.plague_credits,
        }
    }
}
