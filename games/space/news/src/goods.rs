//! What can be carried, and what it fetches.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;

/// A good, by its name. The content says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Good(pub Id);

/// The goods that the rules refer to by name. The base pack has them all.
impl Good {
    pub const ICE: Self = Self(Id::of("ice"));
    pub const ORE: Self = Self(Id::of("ore"));
    pub const SCRAP: Self = Self(Id::of("scrap"));
    pub const MEDICINE: Self = Self(Id::of("medicine"));
}

/// What a port pays for a tonne of each good. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prices(Arc<[(Good, u16)]>);

impl Prices {
    pub fn of(&self, good: Good) -> Option<u32> {
        self.iter().find(|&(listed, _)| listed == good).map(|(_, price)| price)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Good, u32)> {
        self.0.iter().map(|&(good, price)| (good, price.into()))
    }
}

impl FromIterator<(Good, u16)> for Prices {
    fn from_iter<I: IntoIterator<Item = (Good, u16)>>(prices: I) -> Self {
        Self(prices.into_iter().collect())
    }
}
