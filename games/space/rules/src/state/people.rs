//! The people whom the player has met, and the officers aboard.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use space_news::{Extent, FactionId, Id, Knowledge, Name, PartyId, Race, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    Clerk,
    Reporter,
    Fence,
    Captain,
    Investigator,
}

/// One of the galaxy's own people. Their face and their way of talking follow from `number`.
#[derive(Clone, Debug, PartialEq)]
pub struct Someone {
    pub post: Post,
    /// For one who has a ship, it is the fleet's id.
    pub number: u32,
    pub name: Name,
    pub race: Race,
    pub flag: FactionId,
    pub ship: Option<Name>,
}

impl Someone {
    pub fn is(&self, other: &Self) -> bool {
        (self.post, self.number) == (other.post, other.number)
    }

    pub fn fleet(&self) -> Option<PartyId> {
        self.ship.as_ref().map(|_| PartyId(self.number))
    }
}

/// The weightiest thing that has passed between somebody and the player, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dealing {
    Met,
    Traded,
    Helped,
    Wronged,
}

#[derive(Clone, Debug)]
pub struct Acquaintance {
    pub who: Someone,
    pub meetings: u32,
    pub dealing: Dealing,
    /// Where and when they last met.
    pub sector: Square,
    pub time: u32,
    /// What they, or their port, were worth at the first meeting and at the last.
    pub first_wealth: u32,
    pub wealth: u32,
    /// The player has heard that their ship was destroyed, or that their port has fallen.
    pub is_lost: bool,
}

impl Acquaintance {
    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        extent.validate_sector(self.sector)?;
        extent.validate_faction(self.who.flag)
    }
}

#[derive(Clone, Debug)]
pub struct Officer {
    pub person: Id,
    /// The id under which they bear witness.
    pub(crate) id: PartyId,
    /// The player has gone past their limit, and they leave at the next port.
    pub has_had_enough: bool,
    pub(crate) knowledge: Knowledge,
}
