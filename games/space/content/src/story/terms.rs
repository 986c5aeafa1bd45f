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
    /// The player makes the choice of this name.
    Choice(Id),
    /// The player docks at a station, or enters the orbit of an inhabited planet.
    Docking,
    Refit,
    Sale,
    /// The player sells goods that they have mined.
    HaulSold,
    /// The player sells the role's good, got in another sector. The trigger counts as the tonnes sold.
    Delivery(Id),
    /// The player tells a port what was done to the role.
    Testimony(Id),
    RockBroken,
    Scoop,
    /// The player scoops up cargo that belongs to the role.
    ScoopOf(Id),
    BoxTaken(Id),
    /// The player's side has disabled or destroyed the role's flagship.
    Beaten(Id),
    Boarding(Id),
    /// The player sees the role go into port.
    Docks(Id),
    /// The player's side cuts a relay. `DefenceDestroyed` likewise counts only the player's side.
    RelayCut,
    DefenceDestroyed,
    TipSold,
    /// The player tells any lie that is not found out on the spot.
    Lie,
    /// The player searches a hidden site.
    Search,
}

/// A place that the player could point at.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Berth(Id),
    Planet(Id),
    Relay(Id),
    /// A point near enough to the role's relay to shoot it.
    BesideRelay(Id),
    /// A little way from the berth, in the sector where the role was last heard of.
    Search(Id),
    /// Out of the port's sight.
    Outskirts(Id),
    /// The role's ship. The spot does not exist while the ship is out of sight.
    Ship(Id),
    /// The nearest thing to scoop up, or else the nearest rock that is easy to break.
    Rocks,
    /// This many pixels ahead of the player.
    Ahead(u16),
}

/// A number, or the name of one of the story's numbers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "a whole number, or the name of one of the story's numbers")]
pub enum Amount {
    Exactly(u32),
    Named(Id),
}

/// A test of the player's own ship, of what is in sight, or of what somebody has heard. No condition can read facts
/// that are hidden from them.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    Not(Box<Condition>),
    Any(Vec<Condition>),
    /// The player is in the role's sector.
    At(Id),
    /// The player is at a port, whether or not it will deal with them.
    Docked,
    InPort,
    /// The player is at a state's port, and not at a free world's or a pirates' one.
    StatePort,
    InFlight,
    /// A port has just kept the ship out.
    TurnedAway,
    Near {
        spot: Spot,
        px: u16,
    },
    /// The ship's speed is below this many pixels a second.
    SlowerThan(u16),
    Dark,
    /// Somebody in sight can read the ship's name.
    Named,
    /// The hold has at least these tonnes of each good.
    Carrying(BTreeMap<Good, u32>),
    Room(u32),
    Credits(u32),
    InSight(Id),
    /// The role is in sight, and not disabled.
    Able(Id),
    BoxInSight(Id),
    /// At least this many seconds have passed since the scene began.
    Seconds(u32),
    /// Each of the story's numbers that is named here is at least the given amount.
    AtLeast(BTreeMap<Id, Amount>),
    /// Each story that is named here has had that end.
    Ended(BTreeMap<Id, Id>),
    /// The person serves as an officer.
    Aboard(Id),
    Past(Id),
    InDebt,
    /// The player's sector has a planet of this kind.
    Planet(crate::PlanetKind),
    /// The port that the player is at thinks well of the ship, or has something against it.
    Welcome,
    Suspected,
    YouKnow(Fact),
    /// The port that the player is at believes the fact. In flight this is false.
    PortKnows(Fact),
}

/// Something that may be believed.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// The role's sector has changed owner since the story was offered.
    ChangedHands(Id),
    AtPeace(Id, Id),
    RelayWorks(Id),
    RelayCut(Id),
    Undefended(Id),
    Wrecked(Id),
    /// Some crime has been done to the role.
    Wronged(Id),
    Named {
        culprit: Id,
        victim: Id,
    },
    /// The player is at least suspected of what was done to the role.
    BlamesYou(Id),
    /// The word of this name has been heard.
    Word(Id),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Adds to one of the story's numbers what the trigger counts as, which is 1 for most.
    Count(Id),
    Set(BTreeMap<Id, u32>),
    /// Says the line of this name on the radio.
    Say(Id),
    /// Credits that the player has earned, and that the giver pays once it has heard so.
    Reward(u32),
    /// The port at hand gives the player these credits. With `Spend`, the player pays them to the port.
    Gift(u32),
    Spend(u32),
    /// The player takes credits from the purse of a fleet in sight.
    Collect {
        from: Id,
        credits: u32,
    },
    /// Loads tonnes from the market at hand, as far as the market has them and the hold has room.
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
    /// The boarded role loses all that it knows, and the player learns its bulletins, sightings and treaties.
    SeizeMail(Id),
    /// A convoy in the port at hand leaves at once, and says where for.
    CastOff(Id),
    /// A fleet in sight says where it is bound for now.
    AskCourse(Id),
    /// Takes aboard as many refugees as fit in this many tonnes of the hold.
    BoardRefugees(u32),
    LandRefugees,
    /// Mends the relay of the sector that the player is in. `BlowUpDefence` acts on that sector too.
    MendRelay,
    BlowUpDefence,
    BringIn {
        role: Id,
        at: Spot,
        #[serde(default)]
        aside: (i16, i16),
    },
    /// A staged ship attacks the player. Its pilot keeps to that order until the fleet next gives orders, within a
    /// second. This effect and the three below work only on ships in the player's sector.
    SetOnYou(Id),
    FinishOff {
        victim: Id,
        by: Id,
    },
    SendRaiding(Id),
    /// A staged ship stops fighting, and leaves the player alone for a while.
    CallOff(Id),
    /// The port at hand hears the word of this name, or in flight all that the radio reaches do.
    Tell(Id),
    /// The player alone comes to know the word.
    Learn(Id),
    /// The port at hand drops the word, though it may hear it again.
    Hush(Id),
    /// The shock of this name strikes the port at hand.
    Shock(Id),
    /// The player tells the port at hand of a shock that has not struck the role.
    Rumour {
        shock: Id,
        about: Id,
    },
    /// The person comes aboard as an officer, or leaves without a word to anybody.
    Join(Id),
    Part(Id),
    /// The rare outfit of this name goes into the locker.
    Outfit(Id),
    /// Credits that come from no port, or go to none.
    Find(u32),
    Lose(u32),
    /// Goods that come from no market, as far as the hold has room.
    Salvage(BTreeMap<Good, u32>),
    Owe(u32),
    Forgive(u32),
    Repair,
    /// The nearest lead that the player has not heard.
    Lead,
    /// An old chart of the sectors this near.
    Chart(u32),
}

impl Condition {
    /// The condition itself, or all that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.parts(),
            Self::Any(inner) => inner.iter().flat_map(Self::parts).collect(),
            _ => vec![self],
        }
    }
}
