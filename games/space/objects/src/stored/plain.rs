//! Numbers, ids, names and lists, as they are stored.

use indexmap::IndexMap;
use space_content::Content;
use space_content::{Hull, Outfit};
use space_news::{Id, Prices};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sim::Vec2;
use space_content::Entry;
use space_news::{FactionId, Good, Name, PartyId, Square};

use super::mirror::Stores;
use crate::{ShipId, as_they_are};

as_they_are!(bool, u8, u16, u32, u64, i16, i64, f32, String);

// These are stored as the words that the bot protocol and scenarios use for them. Those spellings never change.
as_they_are!(
    space_news::FleetRole,
    space_news::Carrier,
    space_news::Cause,
    space_news::Deed,
    space_news::Duty,
    space_news::Fortune,
    space_news::Proof,
    space_news::Id,
    space_news::Politics,
    space_news::Race,
    space_news::Relation,
    space_news::Response,
    space_content::Bomb,
    space_content::OutfitKind,
    space_content::Role,
    space_content::PlanetKind,
    space_content::SectorKind,
    space_content::Site
);

macro_rules! ids {
    ($($id:ident: $number:ty),*) => {$(
        impl Stores<$id> for $number {
            fn of(id: &$id) -> Self {
                id.0
            }

            fn restore(self, _: &Arc<Content>) -> Option<$id> {
                Some($id(self))
            }
        }
    )*};
}

ids!(FactionId: u8, PartyId: u32, ShipId: u32);

impl Stores<usize> for u32 {
    fn of(place: &usize) -> Self {
        *place as u32
    }

    fn restore(self, _: &Arc<Content>) -> Option<usize> {
        self.try_into().ok()
    }
}

/// A sector's column and row.
pub type Coordinates = [i16; 2];

impl Stores<Square> for Coordinates {
    fn of(square: &Square) -> Self {
        [square.0, square.1]
    }

    fn restore(self, _: &Arc<Content>) -> Option<Square> {
        Some(Square(self[0], self[1]))
    }
}

/// X and Y.
pub type Point = [f32; 2];

impl Stores<Vec2> for Point {
    fn of(point: &Vec2) -> Self {
        point.to_array()
    }

    fn restore(self, _: &Arc<Content>) -> Option<Vec2> {
        Some(self.into())
    }
}

impl Stores<Name> for String {
    fn of(name: &Name) -> Self {
        name.to_string()
    }

    fn restore(self, _: &Arc<Content>) -> Option<Name> {
        Some(self.into())
    }
}

impl Stores<Entry<Hull>> for Id {
    fn of(hull: &Entry<Hull>) -> Self {
        hull.stored_name()
    }

    fn restore(self, content: &Arc<Content>) -> Option<Entry<Hull>> {
        content.saved_hull(self).cloned()
    }
}

impl Stores<Entry<Outfit>> for Id {
    fn of(outfit: &Entry<Outfit>) -> Self {
        outfit.stored_name()
    }

    fn restore(self, content: &Arc<Content>) -> Option<Entry<Outfit>> {
        content.saved_outfit(self).cloned()
    }
}

/// A good that no pack defines keeps its name.
impl Stores<Good> for Good {
    fn of(good: &Good) -> Self {
        *good
    }

    fn restore(self, content: &Arc<Content>) -> Option<Good> {
        Some(content.renames().goods.get(&self.0).map_or(self, |rename| Good(rename.to)))
    }
}

impl<W, S: Stores<W>> Stores<Option<W>> for Option<S> {
    fn of(working: &Option<W>) -> Self {
        working.as_ref().map(S::of)
    }

    fn restore(self, content: &Arc<Content>) -> Option<Option<W>> {
        self.map_or(Some(None), |stored| stored.restore(content).map(Some))
    }
}

impl<W, S: Stores<W>> Stores<Vec<W>> for Vec<S> {
    fn of(working: &Vec<W>) -> Self {
        working.iter().map(S::of).collect()
    }

    fn restore(self, content: &Arc<Content>) -> Option<Vec<W>> {
        self.into_iter().map(|stored| stored.restore(content)).collect()
    }
}

impl<W: Ord, S: Stores<W>> Stores<BTreeSet<W>> for Vec<S> {
    fn of(working: &BTreeSet<W>) -> Self {
        working.iter().map(S::of).collect()
    }

    fn restore(self, content: &Arc<Content>) -> Option<BTreeSet<W>> {
        self.into_iter().map(|stored| stored.restore(content)).collect()
    }
}

impl<K: Ord + Clone> Stores<Self> for BTreeMap<K, i64> {
    fn of(working: &Self) -> Self {
        working.clone()
    }

    fn restore(self, _: &Arc<Content>) -> Option<Self> {
        Some(self)
    }
}

pub type ByGood = IndexMap<Good, u16>;

impl Stores<Prices> for ByGood {
    fn of(prices: &Prices) -> Self {
        prices.iter().map(|(good, price)| (good, price as u16)).collect()
    }

    fn restore(self, content: &Arc<Content>) -> Option<Prices> {
        self.into_iter().map(|(good, price)| Some((good.restore(content)?, price))).collect()
    }
}
