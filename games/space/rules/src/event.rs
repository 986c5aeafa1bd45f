//! What happened in a tick. It drives sound, effects, the radio log and tests.

use sim::Vec2;
use space_content::{Bomb, Site};
use space_flight::FlightEvent;
use space_news::{Good, Id, Name, Party, PartyId, Report, Square, Tip, Treaty};
use space_world::WorldEvent;

use crate::{Ambition, Answer, Berth, Building, Fate, Hailing, Lead, Run, Topic};
use space_news::Fortune;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Flight(FlightEvent),
    World(WorldEvent),
    /// A crew has taken to its pod.
    Ejected {
        name: String,
        at: Vec2,
    },
    Heard(Treaty),
    /// The player has seen another ship's crime.
    Witnessed(Report),
    BoxTaken(Party),
    RelayCut {
        by: Option<PartyId>,
    },
    /// The player has seen a fleet go into port.
    Docked(PartyId),
    /// A fleet's flagship has been disabled or destroyed.
    Beaten {
        fleet: PartyId,
        by: PartyId,
    },
    Sold {
        good: Good,
        tonnes: u32,
        /// `brought` counts the tonnes that were not bought in this sector, and `mined` those that the player mined.
        brought: u32,
        mined: u32,
    },
    Refitted,
    JobTaken,
    StoryEnded(Box<Run>),
    SceneBegan,
    /// The last chapter of a thread or of an ambition has ended.
    Finale(Id),
    /// A wreck has been cut up.
    Salvaged,
    OfficerLeft {
        person: Id,
        had_enough: bool,
        has_talked: bool,
    },
    /// A line of a story.
    Said {
        run: Box<Run>,
        line: Id,
    },
    Paid {
        story: Id,
        credits: u32,
    },
    RefugeesLanded(u32),
    WingmanLeft {
        name: String,
        has_talked: bool,
    },

    /// The player learns that this port has proved their crime against `victim`.
    Named {
        victim: Name,
    },
    Achieved(Ambition),
    /// The events from here to `TributePaid` happen in an assault, and use its coordinates.
    BombAway,
    BombLanded {
        bomb: Bomb,
        at: Vec2,
        dead: u32,
    },
    SiteFired(Site),
    SiteDestroyed {
        site: Site,
        at: Vec2,
    },
    ShotDown(Vec2),
    Stunned,
    PlanetBeaten,
    TributePaid {
        credits: u32,
    },
    /// The port has searched the player's ship. `Seized` and `Unmasked` are also a port's doing.
    Searched,
    Seized {
        tonnes: u32,
    },
    Unmasked,
    Testified {
        victim: PartyId,
        reward: u32,
    },
    Moored(Berth),
    Unmoored,
    Dealt {
        cost: i64,
    },
    Decided {
        fate: Fate,
        name: String,
    },
    /// Guests have gone ashore.
    Landed {
        name: Name,
        reward: u32,
    },
    Entered(Square),
    /// The player met the rim of the galaxy.
    TurnedBack,
    /// The autopilot is at its goal.
    Arrived,
    Revived,
    TipHeard(Box<Tip>),
    /// A tip that the player had has been confirmed or refuted.
    TipProved(Box<Tip>),
    TipSold {
        sector: Square,
        fee: u32,
    },
    /// The player has lied, to a port or to a ship.
    Lied {
        is_found_out: bool,
    },
    /// The ship's log has cleared it of a false report.
    Cleared,
    Charted {
        sectors: u32,
    },
    /// A lead is new, or has turned out true or false.
    Led(Box<Lead>),
    SiteSearched {
        kind: Id,
        prize: Option<Id>,
        tonnes: u32,
    },
    /// A tale has put this outfit in the locker.
    Given(Id),
    Built(Building),
    Commissioned(Name),
    /// Word has come that one of the player's ships is no longer well, or no longer theirs.
    Wrote {
        name: Name,
        fortune: Fortune,
    },
    Collected {
        credits: u32,
    },
    Looted {
        tonnes: u32,
    },
    /// The captains that an audit has caught, each with the credits kept back.
    Audited(Vec<(Name, u32)>),
    Hailing(Box<Hailing>),
    /// A hail has been answered, or has lapsed, which is a no.
    Answered {
        hailing: Box<Hailing>,
        answer: Answer,
    },
    Lesson(Topic),
    WaveBegan {
        wave: u32,
        ships: u32,
    },
    WaveCleared {
        wave: u32,
    },
}
