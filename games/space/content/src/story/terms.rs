//! What a story can wait for, ask, point at and do. An [`Id`] here is a role, unless it says otherwise.

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::{Deed, Good, Id};

/// When a way is tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// After each second of flight, and after each thing that is done while moored.
    #[default]
    AnyTime,
    /// After each second of flight.
    Second,
    /// The player chooses it, by this name.
    Choice(Id),
    /// At a station, or in the orbit of an inhabited planet.
    Docking,
    Refit,
    Sale,
    /// Of what the player has mined.
    HaulSold,
    /// A sale of the role's good that was got in another sector. It counts as its tonnes.
    Delivery(Id),
    /// The player tells a port what was done to the role.
    Testimony(Id),
    RockBroken,
    Scoop,
    /// Of the role's cargo.
    ScoopOf(Id),
    BoxTaken(Id),
    /// The player's side has disabled or destroyed its flagship.
    Beaten(Id),
    Boarding(Id),
    /// The player sees it go into port.
    Docks(Id),
    /// These two are by the player's side.
    RelayCut,
    DefenceDestroyed,
}

/// A place that the player could point at.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Berth(Id),
    Planet(Id),
    Relay(Id),
    /// Near enough to shoot it.
    BesideRelay(Id),
    /// A little way from the berth, in the sector where the role was last heard of.
    Search(Id),
    /// Out of the port's sight.
    Outskirts(Id),
    /// There is none while the ship is out of sight.
    Ship(Id),
    /// The nearest thing to scoop up, or else the nearest rock that is easy to break.
    Rocks,
    /// So far in front of the player.
    Ahead(u16),
}

/// A number, or the name of one of the story's.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "a whole number, or the name of one of the story's numbers")]
pub enum Amount {
    Exactly(u32),
    Named(Id),
}

/// Each is of the player's own ship, of what is in sight, or of what somebody has heard. None can ask the truth.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    Not(Box<Condition>),
    Any(Vec<Condition>),
    /// In the role's sector.
    At(Id),
    /// At a port, whether or not it will deal.
    Docked,
    InPort,
    /// At a port of a state, and not of the free or of pirates.
    StatePort,
    InFlight,
    /// A port has just kept the ship out.
    TurnedAway,
    Near {
        spot: Spot,
        px: u16,
    },
    /// In pixels a second.
    SlowerThan(u16),
    Dark,
    /// Somebody in sight can read the ship's name.
    Named,
    /// In tonnes.
    Carrying(BTreeMap<Good, u32>),
    Room(u32),
    Credits(u32),
    InSight(Id),
    /// In sight, and not disabled.
    Able(Id),
    BoxInSight(Id),
    /// Since the scene began.
    Seconds(u32),
    /// By the names of the story's numbers.
    AtLeast(BTreeMap<Id, Amount>),
    YouKnow(Fact),
    /// The port that the player is at. In flight it is false.
    PortKnows(Fact),
}

/// Something that may be believed.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// Since the story was offered.
    ChangedHands(Id),
    AtPeace(Id, Id),
    RelayWorks(Id),
    RelayCut(Id),
    Undefended(Id),
    Wrecked(Id),
    /// Some crime has been done to it.
    Wronged(Id),
    Named {
        culprit: Id,
        victim: Id,
    },
    /// The player is suspected of what was done to it, or worse.
    BlamesYou(Id),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Adds to one of the story's numbers what the trigger counts as, which is 1 for most.
    Count(Id),
    Set(BTreeMap<Id, u32>),
    /// A line on the radio, by its name.
    Say(Id),
    /// Credits that the giver pays when it has heard.
    Reward(u32),
    /// These two are credits from and to the port at hand.
    Gift(u32),
    Spend(u32),
    /// From the purse of a fleet in sight.
    Collect {
        from: Id,
        credits: u32,
    },
    /// Tonnes from the market at hand, as far as there are any and they fit.
    Load(BTreeMap<Good, u32>),
    UseUp(BTreeMap<Good, u32>),
    /// The port at hand gives the ship all its reports, or those that the role has witnessed, to carry unread.
    TakeMail,
    TakeWitness(Id),
    DeliverMail,
    /// The port at hand hears what the player knows of the role, and stops waiting for it if it has not been seen.
    TellOf(Id),
    /// The port at hand notes that the player has done this to the role.
    Record {
        deed: Deed,
        victim: Id,
    },
    /// The player forgets who did what to the role, and its black box is lost.
    HushUp(Id),
    /// The player takes what the boarded role was carrying word of.
    SeizeMail(Id),
    /// A convoy in the port at hand leaves at once, and says where for.
    CastOff(Id),
    /// A fleet in sight says where it is bound for now.
    AskCourse(Id),
    /// As many as fit in so many tonnes of the hold.
    BoardRefugees(u32),
    LandRefugees,
    /// These two are of the sector that the player is in.
    MendRelay,
    BlowUpDefence,
    BringIn {
        role: Id,
        at: Spot,
        #[serde(default)]
        aside: (i16, i16),
    },
    /// The rest order staged ships about, while they are in the player's sector. This one is for a second.
    SetOnYou(Id),
    FinishOff {
        victim: Id,
        by: Id,
    },
    SendRaiding(Id),
}
