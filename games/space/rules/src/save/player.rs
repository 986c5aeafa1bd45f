//! The player's career and what they are in the middle of, as they are stored.

use serde::{Deserialize, Serialize};
use space_flight::stored::{Assault, Order};
use space_news::{Deed, FactionId, Name, Race, Response};
use space_objects::stored::Lot;
use space_objects::stored::news::{Knowledge, Offer, Party, Registry, Report};
use space_objects::stored::{Coordinates, Goal};
use space_objects::{ShipId, arrays, as_they_are, enums, structs, tuples};

use crate::{Ambition, Difficulty, End, Lesson, Transponder, WingOrder};

as_they_are!(Ambition, Difficulty, End, Lesson, Transponder, WingOrder);

/// What belongs to no other part.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    pub mode: Mode,
    pub mooring: Mooring,
    pub career: Career,
    pub assault: Option<Assault>,
    pub stories: Vec<Story>,
    pub goal: Option<Goal>,
    pub kills: u32,
    pub assisted: bool,
}

structs! {
    Guests = crate::Guests {
        of: Party,
        people: u32,
        are_captive: bool,
        knowledge: Knowledge,
    }

    Guise = crate::Guise {
        paint: u8,
        transponder: Transponder,
        alias: Option<Registry>,
        is_jamming: bool,
    }

    Standing = crate::Standing {
        sector: Coordinates,
        response: Response,
        time: u32,
    }

    Reckoning = crate::Reckoning {
        by: Party,
        response: Response,
        sector: Coordinates,
        time: u32,
        evidence: Vec<Report>,
    }

    Captain = crate::Captain {
        race: Race,
        credits: u32,
        knowledge: Knowledge,
        guests: Vec<Guests>,
        bombs: Bombs,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cargo_set_aside: Vec<Lot>,
        carries_plague: bool,
        guise: Guise,
        standings: Vec<Standing>,
        reckoning: Option<Reckoning>,
    }

    Job = crate::Job {
        offer: Offer,
        giver: Coordinates,
        flags: Flags,
        progress: u32,
        is_homeward: bool,
        end: Option<Ending>,
        reports: Vec<Report>,
    }

    Wingman = crate::Wingman {
        ship: u32,
        wage: u32,
        knowledge: Knowledge,
    }

    Opening = crate::career::Opening {
        lesson: Lesson,
        since: u32,
        foe: u32,
        victim: u32,
        names: Names,
        #[serde(default)]
        was_reported: bool,
    }

    Career = crate::Career {
        difficulty: Difficulty,
        jobs: Vec<Job>,
        wing: Vec<Wingman>,
        wing_order: WingOrder,
        debt: u32,
        due_hundredths: u8,
        merit: Vec<Merit>,
        achieved: Vec<Achievement>,
        named: Option<u32>,
        opening: Option<Opening>,
    }

    Story = crate::Story {
        deed: Deed,
        victim: Party,
        sector: Coordinates,
        time: u32,
        was_plundered: bool,
        got_out: Option<u32>,
        holders: Vec<u32>,
        heard_by: u16,
        proved_at: u16,
        believed: Option<Belief>,
    }

    Mooring = crate::visit::Mooring {
        visit: Option<Berth>,
        left: Option<Berth>,
        ticks: u32,
    }

    Skirmish = crate::Skirmish {
        waves_cleared: u32,
        ticks_to_wave: u32,
    }

    Script = crate::Script {
        title: String,
        orders: Vec<Cue>,
    }





}

tuples! {
    Ending = (End, u32) {
        how: End,
        time: u32,
    }

    Merit = (FactionId, u32) {
        faction: u8,
        jobs: u32,
    }

    Achievement = (Ambition, u32) {
        ambition: Ambition,
        time: u32,
    }

    Belief = (Deed, u8) {
        deed: Deed,
        detail: u8,
    }

    Cue = (u64, ShipId, space_flight::Order) {
        tick: u64,
        ship: u32,
        order: Order,
    }
}

arrays! {
    Bombs = [u32; 3] {
        conventional: u32,
        cobalt: u32,
        plague: u32,
    }

    Flags = [FactionId; 2] {
        giver: u8,
        place: u8,
    }

    Names = [Name; 2] {
        victim: String,
        raider: String,
    }
}

enums! {
    Berth = crate::Berth {
        Station,
        Orbit,
        Ship(id: u32),
        Wreck,
    }

    Mode = crate::Mode {
        Career,
        Skirmish(waves: Skirmish),
        Scenario(script: Script),
    }
}
