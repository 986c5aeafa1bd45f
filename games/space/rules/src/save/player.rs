//! The player's career and what they are in the middle of, as they are stored.

use serde::{Deserialize, Serialize};
use space_flight::stored::{Assault, Order};
use space_news::{Deed, FactionId, Good, Id, Race, Response};
use space_objects::stored::news::{Knowledge, Party, Registry, Report};
use space_objects::stored::{Coordinates, Goal, Lot};
use space_objects::{ShipId, arrays, as_they_are, enums, structs, tuples};

use crate::{Ambition, Difficulty, Transponder, WingOrder};

as_they_are!(Ambition, Difficulty, Transponder, WingOrder);

/// The part of a save that holds whatever belongs to no other part.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    pub mode: Mode,
    pub mooring: Mooring,
    pub career: Career,
    pub assault: Option<Assault>,
    #[serde(rename = "stories")]
    pub deeds: Vec<DeedRecord>,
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

    Disguise = crate::Disguise {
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

    Verdict = crate::Verdict {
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
        #[serde(default)]
        refugees: u32,
        carries_plague: bool,
        #[serde(rename = "guise")]
        disguise: Disguise,
        standings: Vec<Standing>,
        #[serde(rename = "reckoning")]
        verdict: Option<Verdict>,
    }

    Run = crate::Run {
        story: Id,
        scene: Id,
        cast: Vec<Role>,
        numbers: Vec<Number>,
        pay: u32,
        began: u32,
        since: u32,
        end: Option<Ending>,
        refugees: u32,
        mail: Vec<Report>,
    }

    Claim = crate::Claim {
        story: Id,
        credits: u32,
        giver: Coordinates,
        also_at: Option<Coordinates>,
        is_job: bool,
        word: Report,
    }

    Rest = crate::state::Rest {
        story: Id,
        giver: Coordinates,
        place: Coordinates,
        subject: Option<u32>,
        until: u32,
    }

    Wingman = crate::Wingman {
        ship: u32,
        wage: u32,
        knowledge: Knowledge,
    }



    Career = crate::Career {
        difficulty: Difficulty,
        jobs: Vec<Run>,
        #[serde(default)]
        claims: Vec<Claim>,
        #[serde(default)]
        rests: Vec<Rest>,
        wing: Vec<Wingman>,
        wing_order: WingOrder,
        debt: u32,
        due_hundredths: u8,
        merit: Vec<Merit>,
        achieved: Vec<Achievement>,
        named: Option<u32>,
        opening: Option<Run>,
    }

    DeedRecord = crate::DeedRecord {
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

    Mooring = crate::state::Mooring {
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
    Role = (Id, crate::Member) {
        role: Id,
        member: Member,
    }

    Number = (Id, u32) {
        name: Id,
        value: u32,
    }

    Ending = (Id, u32) {
        how: Id,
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


}

enums! {
    Member = crate::Member {
        Port { sector: Coordinates, flag: u8 },
        Fleet { party: Party, sector: Coordinates },
        Good(good: Good),
        Person(name: String),
    }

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
