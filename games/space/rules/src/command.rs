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
    /// Flies for one tick. Steering, thrust, brake or warp takes the ship back from the autopilot.
    #[serde(skip)]
    Fly(Controls),
    Target(Option<ShipId>),
    Autopilot(Option<Goal>),
    SelfDestruct(bool),
    /// Brings the destroyed ship back to life (the Afterdeath assist).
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
    /// Buys a hull with its stock outfits, trading in the present ship.
    BuyHull(Id),
    Repair(bool),
    Rearm(bool),
    /// Puts the captives ashore.
    Release(bool),
    Jettison {
        good: Good,
        tonnes: u32,
    },
    /// Takes one good from a boarded ship, or with `None` the strongbox and all the cargo that fits.
    Loot(Option<Good>),
    Crew(Fate),
    Transponder(Transponder),
    Jammer(bool),
    /// Sells the stolen tonnes of a good to the fence.
    Fence(Good),
    Repaint(bool),
    /// Buys a false transponder, with a new name.
    BuyAlias(bool),
    /// Pays to settle the port's charges against the ship.
    MakeAmends(bool),
    BuyBombs {
        kind: Bomb,
        count: u32,
    },
    /// Begins an assault on the planet from orbit. `Leave` breaks it off.
    Assault(bool),
    /// Chooses the target (an index into the planet's works), the kind of bomb, or both.
    Aim {
        target: Option<usize>,
        bomb: Option<Bomb>,
    },
    Demand(Demand),
    /// Accepts the offer at this index among the port's offers.
    Accept(usize),
    /// Abandons the job at this index in the log.
    Abandon(usize),
    Hire(Id),
    Dismiss(ShipId),
    Wing(WingOrder),
    Tow(bool),
    /// Takes a hull on loan.
    Borrow(bool),
    /// Makes one of the choices that a story under way offers.
    Choose {
        story: Id,
        choice: Id,
    },
    /// Makes the opening's `sell-silence` choice.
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
    /// Checks that the hull, outfit or good that the command names exists.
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
    /// The crew is paid to say that it never saw its attacker.
    Bribe,
    /// The crew pays to be left alive.
    Ransom,
    Capture,
    Kill,
}

/// What is asked of a beaten planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    Tribute,
    /// The planet must join a faction, or become a free world.
    Flag(FactionId),
}
