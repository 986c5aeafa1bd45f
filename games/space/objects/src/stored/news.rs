//! What has been heard and decided, as it is stored.

use super::is_usual;
use serde::{Deserialize, Serialize};
use space_content::Content;
use space_news::{self as news, Carrier, Cause, Deed, FactionId, FleetRole, Name, PartyId, Relation, decide};
use std::sync::Arc;

use super::Stores;
use super::plain::{ByGood, Coordinates};
use crate::{enums, structs, tuples};

structs! {
    Party = news::Party {
        id: u32,
        faction: u8,
        name: String,
    }

    Identification = news::Identification {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hull: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        markings: Option<Markings>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        registry: Option<Registry>,
    }

    Hop = news::Hop {
        by: Carrier,
        to: Coordinates,
        time: u32,
    }

    Report = news::Report {
        deed: Deed,
        victim: Party,
        culprit: Identification,
        witness: Party,
        confidence: u8,
        sector: Coordinates,
        time: u32,
        route: Vec<Hop>,
    }

    Bulletin = news::Bulletin {
        sector: Coordinates,
        time: u32,
        owner: u8,
        people: u32,
        defence: u16,
        #[serde(default, skip_serializing_if = "is_usual")]
        is_relay_cut: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        besieger: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prices: Option<ByGood>,
        health: Health,
    }

    Sighting = news::Sighting {
        fleet: u32,
        name: String,
        faction: u8,
        #[serde(rename = "calling")]
        role: FleetRole,
        strength: u16,
        sector: Coordinates,
        time: u32,
    }

    Treaty = news::Treaty {
        by: u8,
        with: u8,
        relation: Relation,
        cause: Cause,
        time: u32,
    }

    Plan = decide::Plan {
        task: Task,
        sector: Coordinates,
    }



    Council = decide::Council {
        moods: Vec<Mood>,
        last_sat: u32,
    }

    RosterEntry = decide::RosterEntry {
        fleet: u32,
        name: String,
        #[serde(rename = "calling")]
        role: FleetRole,
        upkeep: u32,
        last_seen: u32,
        seen_in: Coordinates,
        is_posted: bool,
    }
}

tuples! {
    Markings = (FactionId, u8) {
        flag: u8,
        paint: u8,
    }

    Registry = (PartyId, Name) {
        id: u32,
        name: String,
    }

    Caller = (news::Identification, u32) {
        #[serde(rename = "looks")]
        identification: Identification,
        time: u32,
    }

    Mood = (FactionId, i16) {
        toward: u8,
        goodwill: i16,
    }

    FirstRelation = (FactionId, FactionId, Relation) {
        one: u8,
        other: u8,
        relation: Relation,
    }
}

enums! {
    Health = news::Health {
        Well,
        Stricken,
        Quarantined,
    }

    Task = decide::Task {
        Call,
        Patrol,
        Escort(fleet: u32),
        Raid,
        Defend,
        Besiege,
        Search,
        Wait,
    }


}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Knowledge {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bulletins: Vec<Bulletin>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sightings: Vec<Sighting>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    treaties: Vec<Treaty>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reports: Vec<Report>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    log: Vec<Caller>,
}

impl Stores<news::Knowledge> for Knowledge {
    fn of(working: &news::Knowledge) -> Self {
        Self {
            bulletins: working.bulletins().iter().map(Stores::of).collect(),
            sightings: working.sightings().iter().map(Stores::of).collect(),
            treaties: working.treaties().iter().map(Stores::of).collect(),
            reports: working.reports().iter().map(Stores::of).collect(),
            log: working.log().iter().map(Stores::of).collect(),
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<news::Knowledge> {
        Some(news::Knowledge::restored(
            self.bulletins.restore(content)?,
            self.sightings.restore(content)?,
            self.treaties.restore(content)?,
            self.reports.restore(content)?,
            self.log.restore(content)?,
        ))
    }
}

impl Stores<decide::Roster> for Vec<RosterEntry> {
    fn of(roster: &decide::Roster) -> Self {
        Stores::of(&roster.0)
    }

    fn restore(self, content: &Arc<Content>) -> Option<decide::Roster> {
        Stores::restore(self, content).map(decide::Roster)
    }
}
