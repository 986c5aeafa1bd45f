//! All that one port, one fleet or the player has learned.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::{Atlas, Calling, FactionId, FleetId, Hop, Name, Prices, Relation, Report, Square, Treaty};

const SIGHTING_SECONDS: u32 = 20 * 60;
/// When memory is full, a warship is remembered as if it had been seen this much later.
const WARSHIP_SECONDS: u32 = 240;

/// What a sector's port broadcast of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Bulletin {
    pub sector: Square,
    pub time: u32,
    pub owner: FactionId,
    /// In thousands.
    pub people: u32,
    /// The strength that it takes to besiege it.
    pub defence: u16,
    pub besieger: Option<FactionId>,
    pub prices: Option<Prices>,
}

impl Bulletin {
    pub fn has_port(&self) -> bool {
        self.people > 0 || self.owner != FactionId::FREE
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Sighting {
    pub fleet: FleetId,
    pub name: Name,
    pub faction: FactionId,
    pub calling: Calling,
    pub strength: u16,
    pub sector: Square,
    pub time: u32,
}

/// How much of each kind a holder keeps: the nearest bulletins, and the newest or gravest of the rest.
#[derive(Clone, Copy)]
pub struct Memory {
    pub bulletins: usize,
    pub sightings: usize,
    pub treaties: usize,
    pub reports: usize,
}

impl Memory {
    pub const FLEET: Self = Self { bulletins: 18, sightings: 10, treaties: 12, reports: 8 };
    pub const PORT: Self = Self { bulletins: 36, sightings: 16, treaties: 24, reports: 20 };
    pub const PLAYER: Self = Self { bulletins: usize::MAX, sightings: 80, treaties: 200, reports: 60 };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    /// In the order of their sectors.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bulletins: Vec<Bulletin>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sightings: Vec<Sighting>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    treaties: Vec<Treaty>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reports: Vec<Report>,
}

impl Knowledge {
    pub fn bulletins(&self) -> &[Bulletin] {
        &self.bulletins
    }

    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    pub fn treaties(&self) -> &[Treaty] {
        &self.treaties
    }

    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub fn bulletin(&self, sector: Square) -> Option<&Bulletin> {
        self.bulletins.binary_search_by_key(&sector, |known| known.sector).ok().map(|at| &self.bulletins[at])
    }

    pub fn treaty(&self, one: FactionId, other: FactionId) -> Option<&Treaty> {
        self.treaties.iter().find(|treaty| treaty.binds(one) && treaty.binds(other))
    }

    /// How two factions stand, as far as this holder has heard.
    pub fn relation(&self, atlas: &Atlas, one: FactionId, other: FactionId) -> Relation {
        if one == other {
            Relation::Allied
        } else if one == FactionId::PIRATES || other == FactionId::PIRATES {
            Relation::Enemies
        } else if !one.is_state() || !other.is_state() {
            Relation::Neutral
        } else {
            self.treaty(one, other).map_or_else(|| atlas.first_relation(one, other), |treaty| treaty.relation)
        }
    }

    pub fn note_bulletin(&mut self, bulletin: &Bulletin) {
        match self.bulletins.binary_search_by_key(&bulletin.sector, |known| known.sector) {
            Ok(at) if self.bulletins[at].time <= bulletin.time => self.bulletins[at] = *bulletin,
            Ok(_) => {}
            Err(at) => self.bulletins.insert(at, *bulletin),
        }
    }

    pub fn note_sighting(&mut self, sighting: &Sighting) {
        match self.sightings.iter_mut().find(|known| known.fleet == sighting.fleet) {
            Some(known) if known.time < sighting.time => known.clone_from(sighting),
            Some(_) => {}
            None => self.sightings.push(sighting.clone()),
        }
    }

    pub fn note_treaty(&mut self, treaty: &Treaty) {
        match self.treaties.iter_mut().find(|known| known.binds(treaty.by) && known.binds(treaty.with)) {
            Some(known) if (known.time, known.by) < (treaty.time, treaty.by) => *known = *treaty,
            Some(_) => {}
            None => self.treaties.push(*treaty),
        }
    }

    /// The holder's own observation. It adds to what they saw of the same matter before.
    pub fn witness(&mut self, mut report: Report) {
        if let Some(at) = self.reports.iter().position(|known| known.is_same_story(&report)) {
            let earlier = self.reports.remove(at);
            report.deed = report.deed.max(earlier.deed);
            if (earlier.culprit.detail(), earlier.confidence) > (report.culprit.detail(), report.confidence) {
                (report.culprit, report.confidence) = (earlier.culprit, earlier.confidence);
            }
        }
        self.reports.push(report);
    }

    /// Takes in prices, borders, sightings and treaties: what is passed on in any exchange of greetings.
    pub fn hear_gossip(&mut self, teller: &Self) {
        teller.bulletins.iter().for_each(|bulletin| self.note_bulletin(bulletin));
        teller.sightings.iter().for_each(|sighting| self.note_sighting(sighting));
        teller.treaties.iter().for_each(|treaty| self.note_treaty(treaty));
    }

    /// Takes in those of `reports` that say something new. An echo is dropped, so the first route stands.
    pub fn hear_reports<'a>(&mut self, reports: impl IntoIterator<Item = &'a Report>, hop: Hop) {
        for report in reports {
            let known = self.reports.iter().position(|known| known.is_same_story(report));
            if known.is_none_or(|at| self.reports[at].rank() < report.rank()) {
                known.map(|at| self.reports.remove(at));
                let mut heard = report.clone();
                heard.route.push(hop);
                self.reports.push(heard);
            }
        }
    }

    /// Forgets what is stale, and what there is no room for. `faction` and `here` are the holder's.
    pub fn forget(&mut self, memory: Memory, faction: FactionId, here: Square, now: u32) {
        if self.bulletins.len() > memory.bulletins {
            let remoteness = |known: &Bulletin| {
                (2 * known.sector.jumps_to(here) + 3 * u32::from(known.owner != faction), known.sector)
            };
            self.bulletins.select_nth_unstable_by_key(memory.bulletins, remoteness);
            self.bulletins.truncate(memory.bulletins);
            self.bulletins.sort_unstable_by_key(|known| known.sector);
        }
        self.sightings.retain(|sighting| sighting.time + SIGHTING_SECONDS > now);
        keep_most(&mut self.sightings, memory.sightings, |sighting| {
            sighting.time + WARSHIP_SECONDS * u32::from(sighting.calling.picks_fights())
        });
        keep_most(&mut self.treaties, memory.treaties, |treaty| (treaty.binds(faction), treaty.time));
        self.reports.retain(|report| report.freshness(now) > 0.0);
        keep_most(&mut self.reports, memory.reports, |report| {
            let is_stateless = report.culprit.flag().is_none_or(|flag| flag == FactionId::FREE);
            (
                is_stateless,
                report.culprit.detail(),
                (report.deed.gravity().abs() * report.freshness(now)) as u32,
            )
        });
    }

    /// Whether every sector that it speaks of is one that `exists`, and every faction one of the atlas's.
    pub fn is_sound(&self, atlas: &Atlas, exists: impl Fn(Square) -> bool) -> bool {
        let known = |faction: FactionId| usize::from(faction.0) < atlas.creeds.len();
        let is_sound = |report: &Report| {
            report.route.iter().map(|hop| hop.to).chain([report.sector]).all(&exists)
                && [report.victim.faction, report.witness.faction]
                    .into_iter()
                    .chain(report.culprit.flag())
                    .all(known)
        };
        self.bulletins.is_sorted_by_key(|bulletin| bulletin.sector)
            && self
                .bulletins
                .iter()
                .all(|one| exists(one.sector) && known(one.owner) && one.besieger.is_none_or(known))
            && self.sightings.iter().all(|sighting| exists(sighting.sector) && known(sighting.faction))
            && self.treaties.iter().all(|treaty| known(treaty.by) && known(treaty.with))
            && self.reports.iter().all(is_sound)
    }
}

fn keep_most<T, K: Ord>(items: &mut Vec<T>, count: usize, worth: impl Fn(&T) -> K) {
    if items.len() > count {
        items.sort_by_key(|item| Reverse(worth(item)));
        items.truncate(count);
    }
}
