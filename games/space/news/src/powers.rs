//! What is publicly known of factions and fleets: their ids, creeds, roles and relations.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::Square;

/// A name that is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Name(Arc<str>);

impl From<String> for Name {
    fn from(name: String) -> Self {
        Self(name.into())
    }
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FactionId(pub u8);

impl FactionId {
    /// The flag of worlds and ships that belong to no faction, the player's among them.
    pub const FREE: Self = Self(0);
    pub const PIRATES: Self = Self(1);

    /// Whether the faction makes treaties, as all do but the free worlds and the pirates.
    pub fn is_state(self) -> bool {
        self > Self::PIRATES
    }
}

/// The number under which somebody is known: a fleet, a port, a hired pilot, a derelict or the player. Ships that have
/// the same one fly together, and never shoot each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PartyId(pub u32);

impl PartyId {
    pub const PLAYER: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Race {
    #[default]
    Humanoid,
    Insectoid,
    Robotoid,
}

impl Race {
    pub const ALL: [Self; 3] = [Self::Humanoid, Self::Insectoid, Self::Robotoid];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Politics {
    #[default]
    Neutral,
    Xenophobe,
    Aggressive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Creed {
    /// `None` for a mixed faction, which counts every race as its own.
    pub race: Option<Race>,
    pub politics: Politics,
}

impl Creed {
    pub fn hates(self, race: Race) -> bool {
        self.politics == Politics::Xenophobe && self.race.is_some_and(|own| own != race)
    }

    /// Whether either faction would attack some of the other's crews at sight because of their race.
    pub fn clashes_with(self, other: Self) -> bool {
        let hates_some = |one: Self, other: Self| {
            Race::ALL.into_iter().any(|race| one.hates(race) && other.race.is_none_or(|own| own == race))
        };
        hates_some(self, other) || hates_some(other, self)
    }
}

/// What a fleet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FleetRole {
    Convoy,
    Courier,
    Navy,
    Raider,
    /// A fleet that is sent after one particular ship.
    Hunter,
    /// An officer who goes from port to port, asking about unsolved crimes.
    Investigator,
    /// A ship on its own: one that has lost its fleet, or the player's.
    Lone,
    Pod,
}

impl FleetRole {
    pub fn picks_fights(self) -> bool {
        matches!(self, Self::Navy | Self::Raider | Self::Hunter)
    }

    pub(crate) fn keeps_the_law(self) -> bool {
        matches!(self, Self::Navy | Self::Hunter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relation {
    Enemies,
    Unfriendly,
    Neutral,
    Friendly,
    Allied,
}

impl Relation {
    pub const ALL: [Self; 5] = [Self::Enemies, Self::Unfriendly, Self::Neutral, Self::Friendly, Self::Allied];
}

/// Why a relation changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Attacks,
    Atrocity,
    Border,
    Fear,
    Trade,
    CommonFoe,
    Weariness,
}

/// One faction's declaration of how it stands with another. The newest between the two binds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treaty {
    pub by: FactionId,
    pub with: FactionId,
    pub relation: Relation,
    pub cause: Cause,
    pub time: u32,
}

impl Treaty {
    pub fn binds(&self, faction: FactionId) -> bool {
        self.by == faction || self.with == faction
    }
}

/// What everybody knows from the start.
#[derive(Clone, Debug)]
pub struct Atlas {
    /// Each faction's creed, indexed by its id.
    pub creeds: Vec<Creed>,
    /// Each faction's home sector, indexed by its id. The free worlds have none.
    pub homes: Vec<Option<Square>>,
    /// How states stood with each other when the galaxy began. They are in order, the lesser of each pair first,
    /// and those not listed were neutral.
    pub first_relations: Vec<(FactionId, FactionId, Relation)>,
}

impl Atlas {
    pub fn creed(&self, faction: FactionId) -> Creed {
        self.creeds.get(usize::from(faction.0)).copied().unwrap_or_default()
    }

    pub fn home(&self, faction: FactionId) -> Option<Square> {
        self.homes.get(usize::from(faction.0)).copied().flatten()
    }

    pub(crate) fn first_relation(&self, one: FactionId, other: FactionId) -> Relation {
        let pair = (one.min(other), one.max(other));
        let listed = self.first_relations.binary_search_by_key(&pair, |&(one, other, _)| (one, other));
        listed.map_or(Relation::Neutral, |at| self.first_relations[at].2)
    }
}
