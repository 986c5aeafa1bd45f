//! Everything that a player can ask for.

use serde::{Deserialize, Serialize};
use space_content::{Bomb, Content, Unknown};
use space_flight::Controls;
use space_news::{FactionId, Good, Id, PartyId};
use space_objects::{Goal, ShipId};

use crate::{Difficulty, Transponder, WingOrder};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// One tick. Steering, thrust, brake or warp takes the ship back from the autopilot.
    #[serde(skip)]
    Fly(Controls),
    Target(Option<ShipId>),
    Autopilot(Option<Goal>),
    SelfDestruct(bool),
    /// The Afterdeath assist.
    Revive(bool),
    /// Ends a visit.
    Leave(bool),
    Buy {
        good: Good,
        tonnes: u32,
    },
    Sell {
        good: Good,
        tonnes: u32,
    },
    /// Sells the outfit at a place in the ship's list, buys one, or both at once.
    Refit {
        remove: Option<usize>,
        fit: Option<Id>,
    },
    /// With its stock outfits, in exchange for the present ship.
    BuyHull(Id),
    Repair(bool),
    Rearm(bool),
    /// Puts the captives ashore.
    Release(bool),
    Jettison {
        good: Good,
        tonnes: u32,
    },
    /// From a boarded ship: one good, or else the strongbox and all that fits.
    Loot(Option<Good>),
    Crew(Fate),
    Transponder(Transponder),
    Jammer(bool),
    /// Sells to the fence all that is stolen of a good.
    Fence(Good),
    Repaint(bool),
    /// A false transponder, with a new name.
    BuyAlias(bool),
    /// Pays what the port holds against the ship.
    MakeAmends(bool),
    BuyBombs {
        kind: Bomb,
        count: u32,
    },
    /// From orbit. `Leave` breaks it off.
    Assault(bool),
    /// Chooses the place among the planet's works to bomb, the kind of bomb, or both.
    Aim {
        target: Option<usize>,
        bomb: Option<Bomb>,
    },
    Demand(Demand),
    /// A place among the port's offers.
    Accept(usize),
    /// A place in the log of jobs.
    Abandon(usize),
    Hire(Id),
    Dismiss(ShipId),
    Wing(WingOrder),
    Tow(bool),
    /// A loaned hull.
    Borrow(bool),
    /// One of the choices that a story under way has.
    Choose {
        story: Id,
        choice: Id,
    },
    /// The choice of that name in the opening.
    SellSilence(bool),
    SkipOpening(bool),
    Difficulty(Difficulty),
    /// Tells the port what was done to a victim: for money, or else for its thanks.
    Testify {
        victim: PartyId,
        #[serde(default)]
        paid: bool,
    },
}

impl Command {
    /// Whether the hull, outfit or good that it names is one that there is.
    pub fn check_names(&self, content: &Content) -> Result<(), Unknown> {
        match *self {
            Self::BuyHull(hull) | Self::Hire(hull) => content.hull(&hull).map(drop),
            Self::Refit { fit: Some(outfit), .. } => content.outfit(&outfit).map(drop),
            Self::Buy { good, .. }
            | Self::Sell { good, .. }
            | Self::Jettison { good, .. }
            | Self::Fence(good)
            | Self::Loot(Some(good)) => content.ware(good).map(drop),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Spare,
    /// A pod's people are taken aboard as passengers, and a ship is got going again.
    Rescue,
    /// They are paid to say that they never saw who it was.
    Bribe,
    /// They pay to be left alive.
    Ransom,
    Capture,
    Kill,
}

/// What is asked of a beaten planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    Tribute,
    /// That it go over to a faction, or go free.
    Flag(FactionId),
}
