//! A tip: word of a shock, such as a failed harvest, as one holder has it. It may be false.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sim::{Invalid, require};

use crate::{Bulletin, Extent, Good, Hop, Id, Identification, Party, Square};

/// Those who pay for news. Each wants different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Buyer {
    Port,
    Council,
    Merchants,
    Pirates,
}

/// The credits that each kind of buyer would pay to hear of a shock at once, next door and for certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appeal {
    pub port: u16,
    pub council: u16,
    pub merchants: u16,
    pub pirates: u16,
}

impl Appeal {
    pub fn to(self, buyer: Buyer) -> u16 {
        match buyer {
            Buyer::Port => self.port,
            Buyer::Council => self.council,
            Buyer::Merchants => self.merchants,
            Buyer::Pirates => self.pirates,
        }
    }
}

/// What is said to have happened, and what follows from it. Every copy of a tip shares one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub kind: Id,
    pub sector: Square,
    pub time: u32,
    /// When it stops mattering, and is forgotten.
    pub until: u32,
    /// How many sectors away it still moves prices.
    pub reach: u32,
    /// How far it moves each price in its own sector, in percent.
    pub prices: Vec<(Good, i16)>,
    pub appeal: Appeal,
}

impl Headline {
    pub fn is_same(&self, other: &Self) -> bool {
        (self.sector, self.time, self.kind) == (other.sector, other.time, other.kind)
    }

    /// Whether ports and crews in a sector are near enough to pass it on.
    pub fn is_of_interest_in(&self, sector: Square) -> bool {
        self.sector.jumps_to(sector) <= self.reach + crate::tips::INTEREST_JUMPS
    }

    /// From 1 when it happens to 0 when it is over.
    pub fn freshness(&self, now: u32) -> f32 {
        self.until.saturating_sub(now) as f32 / self.until.saturating_sub(self.time).max(1) as f32
    }

    /// The share by which a port in `market` that believes the headline moves a good's price. The move holds for
    /// the first half of the shock, and then fades.
    pub fn swing(&self, good: Good, market: Square, now: u32) -> f32 {
        let jumps = self.sector.jumps_to(market);
        if jumps > self.reach {
            return 0.0;
        }
        let Some(&(_, percent)) = self.prices.iter().find(|&&(moved, _)| moved == good) else { return 0.0 };
        let nearness = 1.0 - jumps as f32 / (self.reach + 1) as f32;
        f32::from(percent) / 100.0 * nearness * (2.0 * self.freshness(now)).min(1.0)
    }

    /// What a sector's own bulletin proves of the headline. One from before the shock or after it proves nothing, and nor
    /// does the seal of a later shock, which has taken its place.
    pub fn proof_by(&self, bulletin: &Bulletin) -> Proof {
        if bulletin.shock_time == Some(self.time) {
            Proof::Confirmed
        } else if bulletin.shock_time < Some(self.time)
            && bulletin.time > self.time
            && bulletin.time < self.until
        {
            Proof::Refuted
        } else {
            Proof::Unchecked
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    #[default]
    Unchecked,
    Confirmed,
    Refuted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub headline: Arc<Headline>,
    /// On whose word it stands. The holder's trust in them rises or falls when the tip is proved.
    pub source: Party,
    /// It bears the seal of the port that it tells of. Only couriers and relays keep the seal whole.
    pub is_dispatch: bool,
    pub proof: Proof,
    pub route: Vec<Hop>,
    /// The ship that made it up. Nobody follows the chain that far back until the tip is refuted.
    pub author: Option<Identification>,
    /// The holder had it from one ship, face to face. This and `outlay` are not passed on.
    pub is_one_ships_word: bool,
    /// What the holder has overpaid for goods by believing it.
    pub outlay: u32,
}

impl Tip {
    /// A tip as its first teller has it.
    pub fn new(headline: Arc<Headline>, source: Party) -> Self {
        Self {
            headline,
            source,
            is_dispatch: false,
            proof: Proof::Unchecked,
            route: Vec::new(),
            author: None,
            is_one_ships_word: false,
            outlay: 0,
        }
    }

    /// When its holder heard it.
    pub fn heard(&self) -> u32 {
        self.route.last().map_or(self.headline.time, |hop| hop.time)
    }

    /// The tip as `teller` retells it, on their own word.
    pub fn vouched_by(&self, teller: Party) -> Self {
        Self { source: teller, is_dispatch: false, ..self.clone() }
    }

    /// Who made it up, once that has come out.
    pub fn traced_to(&self) -> Option<&Identification> {
        self.author.as_ref().filter(|_| self.proof == Proof::Refuted)
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        extent.validate_sector(self.headline.sector)?;
        extent.validate_faction(self.source.faction)?;
        if let Some(flag) = self.author.as_ref().and_then(Identification::flag) {
            extent.validate_faction(flag)?;
        }
        require(self.heard() < 1 << 31, "a tip is from too far in the future")?;
        self.route.iter().try_for_each(|hop| extent.validate_sector(hop.to))
    }
}
