//! The hulls that the galaxy's fleets are made of. `data/fleets.toml` explains the tables.

use serde::Deserialize;
use space_news::FleetRole;

use crate::{Entry, Hull, Outfit};

/// A purpose for which packs list the hulls that a fleet may be built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Design {
    Convoy,
    Courier,
    Navy,
    Hunter,
    Investigator,
    Raider,
    Reinforcement,
    Hired,
}

impl Design {
    /// The design that a fleet in this role is built to, or `None` for a role that no port builds.
    pub fn of(role: FleetRole) -> Option<Self> {
        match role {
            FleetRole::Convoy => Some(Self::Convoy),
            FleetRole::Courier => Some(Self::Courier),
            FleetRole::Navy => Some(Self::Navy),
            FleetRole::Hunter => Some(Self::Hunter),
            FleetRole::Investigator => Some(Self::Investigator),
            FleetRole::Raider => Some(Self::Raider),
            FleetRole::Lone | FleetRole::Pod => None,
        }
    }
}

/// A use for which the rules need one hull.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Starter,
    Fighter,
    Rival,
    Pod,
    Relay,
}

/// The pirates that every career begins beside.
#[derive(Clone, Debug)]
pub struct Legend {
    pub name: String,
    pub ships: Vec<(String, Entry<Hull>)>,
    pub engine: Entry<Outfit>,
    pub scanner: Entry<Outfit>,
}
