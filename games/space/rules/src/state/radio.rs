//! The hail that waits for the player's answer, and who has hailed lately.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use space_news::{Extent, FleetRole, Good, Party, PartyId, Square};

/// What a ship hails the player about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// It is damaged, and asks for spare parts.
    Mend,
    /// It is under attack by `about`, and pays to have them drawn off.
    Help,
    /// It has been wronged, and pays to have its story taken to a port.
    CarryWord,
    /// It offers `tonnes` of `good`.
    Sell,
    /// It asks for `tonnes` of `good`.
    Buy,
    /// It offers a chart of the sectors that it knows.
    Chart,
    /// It offers the way to a hidden site in `sector`.
    Lead,
    /// It pays for the player's tip about `sector`.
    WantsNews,
    /// It passes on a tip about `sector`.
    Gossip,
    /// It has seen the pirates `about` in `sector`.
    Warning,
    /// It is bound for `sector`, and asks how things stand there.
    Question,
    /// An investigator asks about what was done to `about`.
    Inquiry,
    /// Pirates will let the ship go for a price.
    Toll,
    /// It saw what the player did to `about`, and will forget it for a price.
    Blackmail,
    /// It will say that the player robbed it, unless it is paid.
    Slander,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Yes,
    /// The same as letting the hail lapse.
    No,
    Lie,
}

impl Proposal {
    pub fn answers(self) -> &'static [Answer] {
        match self {
            Self::Question | Self::Inquiry | Self::Toll => &[Answer::Yes, Answer::No, Answer::Lie],
            _ => &[Answer::Yes, Answer::No],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hailing {
    pub by: Party,
    pub role: FleetRole,
    pub proposal: Proposal,
    pub sector: Square,
    pub about: Option<Party>,
    pub good: Option<Good>,
    pub tonnes: u32,
    /// What a yes costs the player. It is below zero if the player is paid.
    pub cost: i64,
    pub until: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Radio {
    pub(crate) hailing: Option<Hailing>,
    /// Only pirates hail before this time.
    pub(crate) quiet_until: u32,
    /// The fleets that have hailed, each with the time from which it may again.
    pub(crate) callers: Vec<(PartyId, u32)>,
    /// What the last few hails were about, the newest first.
    pub(crate) recent: Vec<Proposal>,
}

impl Radio {
    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        let Some(hailing) = &self.hailing else { return Ok(()) };
        sim::require(hailing.cost.unsigned_abs() < 1 << 31, "a hail asks too much")?;
        extent.validate_sector(hailing.sector)?;
        hailing.about.iter().chain([&hailing.by]).try_for_each(|party| extent.validate_faction(party.faction))
    }
}
