//! What the galaxy flies. `data/fleets.toml` explains the tables.

use serde::Deserialize;
use space_news::FleetRole;

use crate::{Entry, Hull, Outfit};

/// What a list of hulls is drawn on for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Design {
    Convoy,
    Courier,
    Navy,
    Hunter,
    Raider,
    Reinforcement,
    Hired,
}

impl Design {
    /// `None` for what no port builds.
    pub fn of(role: FleetRole) -> Option<Self> {
        match role {
            FleetRole::Convoy => Some(Self::Convoy),
            FleetRole::Courier => Some(Self::Courier),
            FleetRole::Navy => Some(Self::Navy),
            FleetRole::Hunter => Some(Self::Hunter),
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
