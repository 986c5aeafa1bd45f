//! Everything that a player can ask for.

use serde::{Deserialize, Serialize};
use space_content::{Bomb, Content, Unknown};
use space_flight::Controls;
use space_news::{Duty, FactionId, Good, Id, PartyId, Square};
use space_objects::{Goal, ShipId};

use crate::{Answer, Building, Difficulty, Transponder, WingOrder};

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
    /// Begins the tale of this name that the bar offers, or takes up a chapter that was dropped.
    Hear(Id),
    Drop(Id),
    /// Puts an officer ashore.
    Discharge(Id),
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
    /// Buys the port's tip about a sector.
    BuyTip(Square),
    /// Tells the port a tip about a sector, for the best fee on offer there.
    SellTip(Square),
    SwapTip {
        give: Square,
        take: Square,
    },
    /// Has the port check a tip against the latest bulletin from its sector.
    CheckTip(Square),
    /// Tells the port of a made-up shock, on the player's own word.
    Rumour {
        shock: Id,
        sector: Square,
    },
    /// Hands the port a made-up shock, under the forged seal of the port that it tells of.
    Forge {
        shock: Id,
        sector: Square,
    },
    /// Swears that a fleet that the player has heard of did what was done to a victim.
    Frame {
        victim: PartyId,
        culprit: PartyId,
    },
    /// Denies what the port suspects was done to this victim.
    Deny(PartyId),
    BuyChart(bool),
    /// Sells all the player's surveys.
    SellChart(bool),
    BuyLead(bool),
    Build(Building),
    Store {
        good: Good,
        tonnes: u32,
    },
    Fetch {
        good: Good,
        tonnes: u32,
    },
    /// Buys a ship of this hull, and puts it to work under a captain.
    Commission(Id),
    /// Writes a standing order to one of the player's captains.
    Order {
        ship: PartyId,
        duty: Duty,
    },
    /// Goes through the books of the captains whose home is this port.
    Audit(bool),
    Answer(Answer),
}

impl Command {
    /// Checks that the hull, outfit, good or shock that the command names exists.
    pub fn check_names(&self, content: &Content) -> Result<(), Unknown> {
        match *self {
            Self::Rumour { shock, .. } | Self::Forge { shock, .. } => content.shock(&shock).map(drop),
            Self::BuyHull(hull) | Self::Hire(hull) | Self::Commission(hull) => content.hull(&hull).map(drop),
            Self::Refit { fit: Some(outfit), .. } => content.outfit(&outfit).map(drop),
            Self::Buy { good, .. }
            | Self::Sell { good, .. }
            | Self::Jettison { good, .. }
            | Self::Store { good, .. }
            | Self::Fetch { good, .. }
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
