//! The kinds of sector and planet, and how each changes play.

use serde::{Deserialize, Serialize};

use crate::fault::within;
use crate::{OutfitKind, Role};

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

/// A kind of sector's rocks and wrecks, and its multipliers for ships. `data/places.toml` explains the fields.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    pub rocks: u32,
    pub wrecks: u32,
    pub ice_bonus: u32,
    pub range: f32,
    pub speed: f32,
    pub cooling: f32,
    pub recharge: f32,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { rocks: 0, wrecks: 0, ice_bonus: 0, range: 1.0, speed: 1.0, cooling: 1.0, recharge: 1.0 }
    }
}

impl Conditions {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("rocks", self.rocks, 0..=800)?;
        within("wrecks", self.wrecks, 0..=150)?;
        within("ice_bonus", self.ice_bonus, 0..=12)?;
        within("range", self.range, 0.1..=2.0)?;
        within("speed", self.speed, 0.25..=2.0)?;
        within("cooling", self.cooling, 0.0..=4.0)?;
        within("recharge", self.recharge, 0.0..=4.0)
    }
}

/// What a planet's port offers in orbit.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Services {
    pub outfits: Vec<OutfitKind>,
    pub hulls: Vec<Role>,
    pub repairs: bool,
}

impl SectorKind {
    pub const ALL: [Self; 7] =
        [Self::Belt, Self::Ice, Self::Nebula, Self::Wrecks, Self::Lane, Self::Furnace, Self::Storm];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanetKind {
    Industrial,
    Farming,
    Mining,
    Ocean,
    Research,
    Resort,
    Barren,
}

impl PlanetKind {
    pub const ALL: [Self; 7] = [
        Self::Industrial,
        Self::Farming,
        Self::Mining,
        Self::Ocean,
        Self::Research,
        Self::Resort,
        Self::Barren,
    ];

    /// Whether this kind of planet has a fence for stolen goods even when a state owns it.
    pub fn has_fence(self) -> bool {
        matches!(self, Self::Resort | Self::Barren)
    }
}
