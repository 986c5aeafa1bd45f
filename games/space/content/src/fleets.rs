//! What the galaxy flies. `data/fleets.toml` explains the tables.

use serde::Deserialize;
use space_news::Calling;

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
    pub fn of(calling: Calling) -> Option<Self> {
        match calling {
            Calling::Convoy => Some(Self::Convoy),
            Calling::Courier => Some(Self::Courier),
            Calling::Navy => Some(Self::Navy),
            Calling::Hunter => Some(Self::Hunter),
            Calling::Raider => Some(Self::Raider),
            Calling::Lone | Calling::Pod => None,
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
