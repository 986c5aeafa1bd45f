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
        #[serde(default, skip_serializing_if = "is_usual")]
        toll: Toll,
        #[serde(default, skip_serializing_if = "is_usual")]
        is_invented: bool,
    }
    #[derive(Default, PartialEq)]
    Toll = news::Toll {
        loss: u32,
        repeats: u8,
    }
    Tip = news::Tip {
        headline: Headline,
        source: Party,
        #[serde(default, skip_serializing_if = "is_usual")]
        is_dispatch: bool,
        #[serde(default, skip_serializing_if = "is_usual")]
        proof: news::Proof,
        route: Vec<Hop>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        author: Option<Identification>,
        #[serde(default, skip_serializing_if = "is_usual")]
        is_one_ships_word: bool,
        #[serde(default, skip_serializing_if = "is_usual")]
        outlay: u32,
    }
    TrackRecord = news::TrackRecord {
        source: u32,
        right: u8,
        wrong: u8,
    }
    Account = news::Account {
        sector: Coordinates,
        duty: news::Duty,
        fortune: news::Fortune,
        remitted: u32,
    }
    Word = news::Word {
        name: news::Id,
        sector: Coordinates,
        time: u32,
        heard: u32,
        #[serde(default, skip_serializing_if = "is_usual")]
        is_secret: bool,
    }

    Letter = news::Letter {
        ship: u32,
        time: u32,
        text: Text,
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shock_time: Option<u32>,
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

    Text = news::Text {
        Order(duty: news::Duty),
        Account(account: Account),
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

/// The rest of a headline follows from its kind.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Headline {
    kind: news::Id,
    sector: Coordinates,
    time: u32,
}

impl Stores<Arc<news::Headline>> for Headline {
    fn of(headline: &Arc<news::Headline>) -> Self {
        Self { kind: headline.kind, sector: Stores::of(&headline.sector), time: headline.time }
    }

    /// A shock whose pack is off is over.
    fn restore(self, content: &Arc<Content>) -> Option<Arc<news::Headline>> {
        let Self { kind, sector, time } = self;
        let sector = sector.restore(content)?;
        Some(match content.shock(&kind) {
            Ok(shock) => shock.headline(sector, time),
            Err(_) => Arc::new(news::Headline {
                kind,
                sector,
                time,
                until: time,
                reach: 0,
                prices: Vec::new(),
                appeal: news::Appeal::default(),
            }),
        })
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tips: Vec<Tip>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sources: Vec<TrackRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mail: Vec<Letter>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    words: Vec<Word>,
}

impl Stores<news::Knowledge> for Knowledge {
    fn of(working: &news::Knowledge) -> Self {
        Self {
            bulletins: working.bulletins().iter().map(Stores::of).collect(),
            sightings: working.sightings().iter().map(Stores::of).collect(),
            treaties: working.treaties().iter().map(Stores::of).collect(),
            reports: working.reports().iter().map(Stores::of).collect(),
            log: working.log().iter().map(Stores::of).collect(),
            tips: working.tips().all().iter().map(Stores::of).collect(),
            sources: working.tips().records().iter().map(Stores::of).collect(),
            mail: Stores::of(&working.mail().0),
            words: Stores::of(&working.words().0),
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<news::Knowledge> {
        let mut knowledge = news::Knowledge::restored(
            self.bulletins.restore(content)?,
            self.sightings.restore(content)?,
            self.treaties.restore(content)?,
            self.reports.restore(content)?,
            self.log.restore(content)?,
        );
        *knowledge.tips_mut() =
            news::Tips::restored(self.tips.restore(content)?, self.sources.restore(content)?);
        knowledge.mail_mut().0 = self.mail.restore(content)?;
        knowledge.words_mut().0 = self.words.restore(content)?;
        Some(knowledge)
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
