//! All that one port, one fleet or the player has learned.

use crate::Extent;
use crate::Tuning;
use sim::Invalid;
use sim::require;
use std::cmp::Reverse;

use crate::{
    Atlas, Deed, FactionId, FleetRole, Hop, Identification, Mail, Name, Party, PartyId, Prices, Relation,
    Report, Square, Tips, Treaty, Words,
};

/// A report is not passed on beyond this many hops.
const LONGEST_ROUTE: usize = 16;
/// A port's log keeps this many visits by ships.
const LOG_LENGTH: usize = 6;
/// Deeds against one victim that are this far apart are not one affair.
const EPISODE_SECONDS: u32 = 90;

/// The state of a planet's people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Well,
    /// Bombed, irradiated, or in the first days of a plague.
    Stricken,
    Quarantined,
}

/// What a sector's port broadcast of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bulletin {
    pub sector: Square,
    pub time: u32,
    pub owner: FactionId,
    /// In thousands.
    pub people: u32,
    /// The strength that it takes to besiege it.
    pub defence: u16,
    pub is_relay_cut: bool,
    pub besieger: Option<FactionId>,
    pub prices: Option<Prices>,
    pub health: Health,
    /// The seal: when the sector last had a shock. It says nothing of what that was, but a tip can be checked by it.
    pub shock_time: Option<u32>,
}

impl Bulletin {
    /// The strength that it takes to besiege a sector with no defences.
    pub const LEAST_DEFENCE: u16 = 100;

    pub fn is_defended(&self) -> bool {
        self.defence > Self::LEAST_DEFENCE
    }

    /// Whether the port is closed to fleets, by a siege or a quarantine.
    pub fn is_shut(&self) -> bool {
        self.besieger.is_some() || self.health == Health::Quarantined
    }

    pub fn has_port(&self) -> bool {
        self.people > 0 || self.owner != FactionId::FREE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub fleet: PartyId,
    pub name: Name,
    pub faction: FactionId,
    pub role: FleetRole,
    pub strength: u16,
    pub sector: Square,
    pub time: u32,
}

/// How much of each kind a holder keeps: the nearest bulletins, and the newest or gravest of the rest.
#[derive(Clone, Copy)]
pub struct Memory {
    /// No bulletin is taken in from more sectors away than this.
    reach: u32,
    bulletins: usize,
    sightings: usize,
    treaties: usize,
    pub(crate) tips: usize,
    pub(crate) words: usize,
    /// The limits for three kinds of report: those that describe a free ship, those that describe nobody, and those
    /// about states and pirates.
    pub reports: [usize; 3],
}

impl Memory {
    pub const FLEET: Self =
        Self { reach: 3, bulletins: 14, sightings: 7, treaties: 10, tips: 4, words: 6, reports: [10, 3, 2] };
    pub const PORT: Self = Self {
        reach: 4,
        bulletins: 28,
        sightings: 12,
        treaties: 20,
        tips: 10,
        words: 30,
        reports: [24, 8, 5],
    };
    pub const PLAYER: Self = Self {
        reach: u32::MAX,
        bulletins: usize::MAX,
        sightings: 80,
        treaties: 200,
        tips: 60,
        words: usize::MAX,
        reports: [40, 10, 20],
    };

    pub(crate) fn hears_from_afar(self) -> bool {
        self.reach == u32::MAX
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knowledge {
    /// In the order of their sectors.
    bulletins: Vec<Bulletin>,
    sightings: Vec<Sighting>,
    treaties: Vec<Treaty>,
    reports: Vec<Report>,
    /// The free ships whose registry a port has read, and when. It is never passed on.
    log: Vec<(Identification, u32)>,
    tips: Tips,
    mail: Mail,
    words: Words,
}

impl Knowledge {
    /// Rebuilds knowledge from a save. The caller must then [`validate`](Self::validate) it.
    pub fn restored(
        bulletins: Vec<Bulletin>,
        sightings: Vec<Sighting>,
        treaties: Vec<Treaty>,
        reports: Vec<Report>,
        log: Vec<(Identification, u32)>,
    ) -> Self {
        Self { bulletins, sightings, treaties, reports, log, ..Self::default() }
    }

    pub fn tips(&self) -> &Tips {
        &self.tips
    }

    pub fn tips_mut(&mut self) -> &mut Tips {
        &mut self.tips
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub fn words_mut(&mut self) -> &mut Words {
        &mut self.words
    }

    pub fn mail(&self) -> &Mail {
        &self.mail
    }

    pub fn mail_mut(&mut self) -> &mut Mail {
        &mut self.mail
    }

    pub fn log(&self) -> &[(Identification, u32)] {
        &self.log
    }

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
            Ok(at) if self.bulletins[at].time <= bulletin.time => self.bulletins[at] = bulletin.clone(),
            Ok(_) => {}
            Err(at) => self.bulletins.insert(at, bulletin.clone()),
        }
    }

    /// A port notices that a neighbour's relay does not answer.
    pub fn note_silence(&mut self, sector: Square) {
        if let Some(known) = self.bulletins.iter_mut().find(|known| known.sector == sector) {
            known.is_relay_cut = known.owner != FactionId::FREE;
        }
    }

    /// When a fleet was last heard to lose a ship, if it has not been seen whole since.
    pub fn wrecked_at(&self, fleet: PartyId) -> Option<u32> {
        let losses = self.reports.iter().filter(|report| {
            report.victim.id == fleet && matches!(report.deed, Deed::Wrecking | Deed::Murder)
        });
        let lost = losses.map(|report| report.time).max()?;
        self.sighting(fleet).is_none_or(|seen| seen.time <= lost).then_some(lost)
    }

    pub fn sighting(&self, fleet: PartyId) -> Option<&Sighting> {
        self.sightings.iter().find(|seen| seen.fleet == fleet)
    }

    pub fn note_sighting(&mut self, sighting: &Sighting) {
        match self.sightings.iter_mut().find(|known| known.fleet == sighting.fleet) {
            Some(known) if known.time < sighting.time => {
                known.role = sighting.role;
                known.strength = sighting.strength;
                known.sector = sighting.sector;
                known.time = sighting.time;
            }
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

    /// Records what the holder saw for itself, merged with any earlier report of the same event.
    pub fn witness(&mut self, mut report: Report) {
        if let Some(at) = self.reports.iter().position(|known| known.is_same_event(&report)) {
            let earlier = self.reports.remove(at);
            // A fight grows worse as it goes on. What is no worse and comes much later has happened again.
            let is_repeat = report.deed <= earlier.deed
                && (report.deed == Deed::Fraud || earlier.time + EPISODE_SECONDS <= report.time);
            let is_paid_for = self.reports.iter().any(|known| {
                known.deed == Deed::Settled
                    && known.victim.id == earlier.victim.id
                    && known.time >= earlier.time
            });
            if !is_paid_for {
                report.toll.loss = report.toll.loss.saturating_add(earlier.toll.loss);
            }
            if report.deed.is_crime() || report.deed == Deed::Fraud {
                report.toll.repeats = earlier.toll.repeats.saturating_add(is_repeat.into());
            }
            report.deed = report.deed.max(earlier.deed);
            if (earlier.culprit.detail(), earlier.confidence) > (report.culprit.detail(), report.confidence) {
                report.culprit = earlier.culprit;
                report.confidence = earlier.confidence;
            }
        }
        self.reports.push(report);
    }

    /// Takes in prices, borders, sightings and treaties: what is passed on in any exchange of greetings.
    pub fn hear_gossip(&mut self, teller: &Self, memory: Memory, here: Square) {
        // Both lists are in order, so one pass finds each bulletin's place.
        let mut at = 0;
        for told in &teller.bulletins {
            at += self.bulletins[at..].iter().take_while(|known| known.sector < told.sector).count();
            match self.bulletins.get_mut(at).filter(|known| known.sector == told.sector) {
                Some(known) if known.time <= told.time && known != told => *known = told.clone(),
                None if told.sector.jumps_to(here) <= memory.reach => self.bulletins.insert(at, told.clone()),
                _ => {}
            }
        }
        for sighting in teller.sightings.iter() {
            self.note_sighting(sighting);
        }
        for treaty in teller.treaties.iter() {
            self.note_treaty(treaty);
        }
    }

    /// Whether a report would add anything.
    pub fn is_news(&self, report: &Report) -> bool {
        self.reports.iter().all(|known| !known.is_same_event(report) || known.rank() < report.rank())
    }

    /// Takes in those of `reports` that say something new. A repeat is dropped, so a report keeps its first route.
    pub fn hear_reports<'a>(&mut self, reports: impl IntoIterator<Item = &'a Report>, hop: Hop) {
        for report in reports {
            if report.route.len() < LONGEST_ROUTE && self.is_news(report) {
                self.reports.retain(|known| !known.is_same_event(report));
                let route = report.route.iter().copied().chain([hop]).collect();
                self.reports.push(Report { route, ..report.clone() });
            }
        }
    }

    /// Erases the culprit from this witness's reports about this victim.
    pub fn hush_up(&mut self, victim: PartyId, witness: PartyId) {
        let own = self
            .reports
            .iter_mut()
            .filter(|report| (report.victim.id, report.witness.id) == (victim, witness));
        for report in own {
            report.culprit = Identification::default();
        }
    }

    /// Takes out the reports that have been shown to be made up, and returns them.
    pub fn strike_out(&mut self, is_disproved: impl Fn(&Report) -> bool) -> Vec<Report> {
        self.reports.extract_if(.., |report| report.is_invented && is_disproved(report)).collect()
    }

    pub fn keep_bulletins(&mut self, is_kept: impl Fn(Square) -> bool) {
        self.bulletins.retain(|known| is_kept(known.sector));
    }

    /// Drops every report by a witness, for when that witness has left the holder.
    pub fn disown(&mut self, witness: PartyId) {
        self.reports.retain(|report| report.witness.id != witness);
    }

    pub fn log_caller(&mut self, identification: Identification, time: u32, tuning: &Tuning) {
        if self.log.iter().all(|(known, logged)| {
            *known != identification || logged + tuning.memory.alibi_seconds / 2 < time
        }) {
            self.log.push((identification, time));
            self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        }
    }

    /// A port checks its log against each unsolved loss within `jumps`, and reports who was there at the time.
    pub fn consult_log(&mut self, port: &Party, here: Square, jumps: u32, now: u32, tuning: &Tuning) {
        let mut clues = Vec::new();
        for loss in self.reports.iter().filter(|loss| {
            loss.deed.tells_of_loss() && loss.sector.jumps_to(here) <= jumps && loss.culprit.detail() < 3
        }) {
            let about = self.log.iter().filter(|(identification, time)| {
                time.abs_diff(loss.time) < tuning.memory.alibi_seconds
                    && loss.culprit.likeness(identification).is_some()
            });
            clues.extend(about.map(|(identification, _)| {
                Report::new(
                    port.clone(),
                    Deed::Logged,
                    loss.victim.clone(),
                    identification.clone(),
                    here,
                    now,
                )
            }));
        }
        for clue in clues {
            if self.reports.iter().all(|known| !known.is_same_event(&clue)) {
                self.reports.push(clue);
            }
        }
    }

    /// Forgets what is stale, and what there is no room for. `faction` and `here` are the holder's.
    pub fn forget(&mut self, memory: Memory, faction: FactionId, here: Square, now: u32, tuning: &Tuning) {
        if self.bulletins.len() > memory.bulletins {
            let remoteness = |known: &Bulletin| {
                (2 * known.sector.jumps_to(here) + 3 * u32::from(known.owner != faction), known.sector)
            };
            self.bulletins.select_nth_unstable_by_key(memory.bulletins, remoteness);
            self.bulletins.truncate(memory.bulletins);
            self.bulletins.sort_unstable_by_key(|known| known.sector);
        }
        self.tips.forget(memory, now);
        self.mail.0.retain(|letter| letter.time + tuning.memory.letter_seconds > now);
        self.sightings.retain(|sighting| sighting.time + tuning.memory.sighting_seconds > now);
        keep_most(&mut self.sightings, memory.sightings, |sighting| {
            sighting.time + tuning.memory.warship_seconds * u32::from(sighting.role.picks_fights())
        });
        keep_most(&mut self.treaties, memory.treaties, |treaty| (treaty.binds(faction), treaty.time));
        self.reports.retain(|report| report.freshness(now, tuning) > 0.0);
        let class =
            |report: &Report| if !report.is_civil() { 2 } else { usize::from(report.culprit.detail() == 0) };
        for (kind, most) in memory.reports.into_iter().enumerate() {
            let excess =
                self.reports.iter().filter(|report| class(report) == kind).count().saturating_sub(most);
            for _ in 0..excess {
                let worth = |report: &Report| {
                    let gravity = if report.deed == Deed::Settled {
                        f32::MAX
                    } else {
                        report.deed.gravity(tuning).abs().max(10.0)
                    };
                    (
                        report.victim.faction == faction || kind == 0,
                        (gravity * report.freshness(now, tuning)) as u32,
                    )
                };
                let least = self
                    .reports
                    .iter()
                    .enumerate()
                    .filter(|(_, report)| class(report) == kind)
                    .min_by_key(|(_, report)| worth(report));
                least.map(|(at, _)| at).map(|at| self.reports.remove(at));
            }
        }
    }

    pub fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        require(self.bulletins.is_sorted_by_key(|bulletin| bulletin.sector), "bulletins are out of order")?;
        for bulletin in &self.bulletins {
            extent.validate_sector(bulletin.sector)?;
            extent.validate_faction(bulletin.owner)?;
            extent.validate_faction(bulletin.besieger.unwrap_or(bulletin.owner))?;
        }
        for sighting in &self.sightings {
            extent.validate_sector(sighting.sector)?;
            extent.validate_faction(sighting.faction)?;
            require(sighting.time < 1 << 31, "a sighting is from too far in the future")?;
        }
        for treaty in &self.treaties {
            extent.validate_faction(treaty.by)?;
            extent.validate_faction(treaty.with)?;
        }
        require(
            self.log.iter().all(|&(_, time)| time < 1 << 31),
            "a port's log is from too far in the future",
        )?;
        self.tips.all().iter().try_for_each(|tip| tip.validate(extent))?;
        self.mail.validate(extent)?;
        self.words.validate(extent)?;
        self.reports.iter().try_for_each(|report| report.validate(extent))
    }
}

fn keep_most<T, K: Ord>(items: &mut Vec<T>, count: usize, worth: impl Fn(&T) -> K) {
    if items.len() > count {
        items.sort_by_key(|item| Reverse(worth(item)));
        items.truncate(count);
    }
}
