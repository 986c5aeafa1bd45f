//! A kind of shock. `data/shocks.toml` explains the fields.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use space_news::{Appeal, Good, Headline, Id, Square};

use crate::PlanetKind;
use crate::fault::within;

const MOST_GOODS: usize = 8;

/// What sets a shock off in a sector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    #[default]
    Chance,
    Plague,
    Siege,
    /// The council that sits there declares a war.
    War,
    /// The port hears that one of its convoys is lost.
    LostConvoy,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shock {
    pub name: Id,
    #[serde(default)]
    pub cause: Occasion,
    #[serde(default)]
    pub planets: Vec<PlanetKind>,
    pub minutes: u32,
    pub reach: u32,
    pub prices: BTreeMap<Good, i16>,
    #[serde(default)]
    pub appeal: Appeal,
}

impl Shock {
    pub fn can_strike(&self, planet: PlanetKind) -> bool {
        self.planets.is_empty() || self.planets.contains(&planet)
    }

    pub fn headline(&self, sector: Square, time: u32) -> Arc<Headline> {
        Arc::new(Headline {
            kind: self.name,
            sector,
            time,
            until: time.saturating_add(self.minutes * 60),
            reach: self.reach,
            prices: self.prices.iter().map(|(&good, &percent)| (good, percent)).collect(),
            appeal: self.appeal,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        within("minutes", self.minutes, 2..=60)?;
        within("reach", self.reach, 0..=4)?;
        within("the number of prices", self.prices.len(), 1..=MOST_GOODS)?;
        self.prices.values().try_for_each(|&percent| within("each change of price", percent, -60..=200))
    }
}
