//! Hulls, outfits and goods.

mod hull;
mod misfit;
mod outfit;
mod stats;
mod ware;

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

pub(crate) use hull::Plan;
pub use hull::{Hull, Mount, Role};
pub use misfit::Misfit;
pub use outfit::{Gun, OVERHEATED, Outfit, OutfitKind, Weapon};
use serde::{Serialize, Serializer};
use space_news::Id;
pub use stats::{Stat, Stats};
pub use ware::Ware;

/// Where a hull or an outfit comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Base,
    Pack(Id),
    /// A base-game item that takes the place of one that a save has from a pack that is off.
    StandIn {
        missing: Id,
        pack: Id,
    },
}

/// Something that the content lists by name.
pub trait Listed {
    fn name(&self) -> Id;

    fn origin(&self) -> Origin;
}

/// A shared handle to a hull or an outfit. It is written as its name.
pub struct Entry<T>(Arc<T>);

impl<T: Listed> Entry<T> {
    pub(crate) fn new(item: T) -> Self {
        Self(Arc::new(item))
    }

    /// The name to save. A stand-in is saved under the missing item's name, so that the item returns with its pack.
    pub fn stored_name(&self) -> Id {
        match self.origin() {
            Origin::StandIn { missing, .. } => missing,
            Origin::Base | Origin::Pack(_) => self.name(),
        }
    }
}

impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T: Listed> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.stored_name() == other.stored_name()
    }
}

impl<T> Deref for Entry<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Listed> fmt::Debug for Entry<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stored_name().fmt(formatter)
    }
}

impl<T: Listed> Serialize for Entry<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}
