//! The player's career and what they are in the middle of, as they are stored.

use serde::{Deserialize, Serialize};
use space_flight::stored::{Assault, Order};
use space_news::{Deed, Duty, FactionId, FleetRole, Good, Id, PartyId, Race, Response, Square};
use space_objects::stored::news::{Account, Bulletin, Knowledge, Party, Registry, Report};
use space_objects::stored::{Coordinates, Goal, Lot, Point};
use space_objects::{ShipId, arrays, as_they_are, enums, structs, tuples};

use crate::{Ambition, Dealing, Difficulty, LeadState, Post, Proposal, Topic, Transponder, WingOrder};

as_they_are!(Dealing, Post, Difficulty, LeadState, Proposal, Topic, Transponder, WingOrder);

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
        #[serde(default)]
        hearings: Vec<Hearing>,
        #[serde(default)]
        hearsay: Vec<Hearsay>,
        #[serde(default)]
        leads: Vec<Lead>,
        #[serde(default)]
        surveys: Vec<Survey>,
        #[serde(default)]
        locker: Vec<Id>,
    }
    Hearing = crate::Hearing {
        port: Coordinates,
        time: u32,
        tips: Vec<TipName>,
        #[serde(default)]
        doubted: Vec<TipName>,
    }
    Hearsay = crate::Hearsay {
        owner: u8,
        is_peopled: bool,
        days_old: u32,
        old_chart: Bulletin,
    }
    Lead = crate::Lead {
        kind: Id,
        sector: Coordinates,
        at: Point,
        source: String,
        state: LeadState,
        searched: Option<u32>,
    }
    Survey = crate::Survey {
        sector: Coordinates,
        credits: u32,
    }
    Vessel = crate::Vessel {
        ship: u32,
        name: String,
        hull: Id,
        home: Coordinates,
        order: Duty,
        account: Account,
        written: u32,
    }
    Property = crate::Property {
        sector: Coordinates,
        has_warehouse: bool,
        has_relay: bool,
        outpost: u8,
        tonnes: u32,
        seen: u32,
    }
    #[derive(Default)]
    Company = crate::Company {
        vessels: Vec<Vessel>,
        properties: Vec<Property>,
    }
    Hailing = crate::Hailing {
        by: Party,
        role: FleetRole,
        proposal: Proposal,
        sector: Coordinates,
        about: Option<Party>,
        good: Option<Good>,
        tonnes: u32,
        cost: i64,
        until: u32,
    }
    #[derive(Default)]
    Radio = crate::state::Radio {
        hailing: Option<Hailing>,
        quiet_until: u32,
        callers: Vec<Caller>,
        #[serde(default)]
        recent: Vec<Proposal>,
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
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pages: Vec<Page>,
    }

    Page = crate::Page {
        matter: Matter,
        speaker: Option<Id>,
        sector: Coordinates,
        time: u32,
        in_flight: bool,
    }

    Someone = crate::Someone {
        post: Post,
        number: u32,
        name: String,
        race: Race,
        flag: u8,
        ship: Option<String>,
    }

    Acquaintance = crate::Acquaintance {
        who: Someone,
        meetings: u32,
        dealing: Dealing,
        sector: Coordinates,
        time: u32,
        first_wealth: u32,
        wealth: u32,
        is_lost: bool,
    }

    Officer = crate::Officer {
        person: Id,
        id: u32,
        has_had_enough: bool,
        knowledge: Knowledge,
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
        #[serde(default)]
        company: Company,
        #[serde(default)]
        radio: Radio,
        #[serde(default)]
        taught: Vec<Topic>,
        #[serde(default)]
        tales: Vec<Run>,
        #[serde(default)]
        finale: Option<Ending>,
        #[serde(default)]
        past: Option<Id>,
        #[serde(default)]
        officers: Vec<Officer>,
        #[serde(default)]
        acquaintances: Vec<Acquaintance>,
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
    TipName = (Square, u32) {
        sector: Coordinates,
        time: u32,
    }
    Caller = (PartyId, u32) {
        fleet: u32,
        until: u32,
    }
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

    Matter = crate::Matter {
        Offer,
        Text(name: Id),
        Choice(name: Id),
        Moved { from: Coordinates, to: Coordinates },
        End(name: Id),
    }

    Berth = crate::Berth {
        Station,
        Orbit,
        Ship(id: u32),
        Wreck,
        Site,
    }

    Mode = crate::Mode {
        Career,
        Skirmish(waves: Skirmish),
        Scenario(script: Script),
    }
}
