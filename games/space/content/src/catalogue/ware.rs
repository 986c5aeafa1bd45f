//! What a good is. `data/goods.toml` explains the fields.

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::Good;

use crate::PlanetKind;
use crate::fault::within;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    #[serde(rename = "name")]
    pub good: Good,
    pub price: u32,
    #[serde(default)]
    pub made: BTreeMap<PlanetKind, f32>,
    #[serde(default)]
    pub used: BTreeMap<PlanetKind, f32>,
    /// What survey gear may find in a mined tonne of it instead.
    pub vein: Option<Good>,
    /// `0xRRGGBB`.
    pub colour: Option<u32>,
    #[serde(default)]
    pub icon: Vec<Vec<(i8, i8)>>,
}

impl Ware {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("price", self.price, 1..=2000)?;
        for &tonnes in self.made.values().chain(self.used.values()) {
            within("what is made or used", tonnes, 0.0..=40.0)?;
        }
        within("colour", self.colour.unwrap_or(0), 0..=0xFF_FFFF)?;
        within("the number of the icon's points", self.icon.iter().flatten().count(), 0..=100)?;
        for &(x, y) in self.icon.iter().flatten() {
            within("each number of the icon", x.min(y), -10..=10)?;
            within("each number of the icon", x.max(y), -10..=10)?;
        }
        Ok(())
    }
}
