//! The tips that one holder has, how far it believes each, and what it expects prices to do.

use crate::tuning::Tips as Tuning;
use crate::{Good, Headline, Hop, Memory, PartyId, Proof, Square, Tip};

const LONGEST_ROUTE: usize = 16;
/// Nobody takes in a tip from more than this many sectors beyond its reach.
pub(crate) const INTEREST_JUMPS: u32 = 2;
/// However many shocks are believed, a price stays within these multiples of the list price.
const LEAST_FACTOR: f32 = 0.4;
const MOST_FACTOR: f32 = 3.0;

/// How one source's tips have turned out for one holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackRecord {
    pub source: PartyId,
    pub right: u8,
    pub wrong: u8,
}

/// The multiples of the list price at which a port sells and buys a good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub ask: f32,
    pub bid: f32,
}

impl Mood {
    pub const CALM: Self = Self { ask: 1.0, bid: 1.0 };

    pub fn bounded(factor: f32) -> f32 {
        factor.clamp(LEAST_FACTOR, MOST_FACTOR)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tips {
    held: Vec<Tip>,
    records: Vec<TrackRecord>,
}

impl Tips {
    pub fn restored(held: Vec<Tip>, records: Vec<TrackRecord>) -> Self {
        Self { held, records }
    }

    pub fn all(&self) -> &[Tip] {
        &self.held
    }

    pub fn records(&self) -> &[TrackRecord] {
        &self.records
    }

    pub fn record_of(&self, source: PartyId) -> TrackRecord {
        let known = self.records.iter().find(|record| record.source == source);
        known.copied().unwrap_or(TrackRecord { source, right: 0, wrong: 0 })
    }

    pub fn copy_of(&self, headline: &Headline) -> Option<&Tip> {
        self.held.iter().find(|tip| tip.headline.is_same(headline))
    }

    /// The tips about a sector, the newest first.
    pub fn about(&self, sector: Square) -> Vec<&Tip> {
        let mut tips: Vec<&Tip> = self.held.iter().filter(|tip| tip.headline.sector == sector).collect();
        tips.sort_by_key(|tip| std::cmp::Reverse(tip.headline.time));
        tips
    }

    /// How likely the holder thinks a source's word is to be true. One falsehood outweighs several truths.
    pub fn trust_in(&self, source: PartyId, is_dispatch: bool, tuning: &Tuning) -> f32 {
        let record = self.record_of(source);
        let first = if is_dispatch { tuning.dispatch_trust_share } else { tuning.ship_trust_share };
        let right = f32::from(record.right);
        let wrong = f32::from(record.wrong) * tuning.falsehood_times;
        (first * tuning.first_trust_times + right) / (tuning.first_trust_times + right + wrong)
    }

    /// How far the holder acts on a tip, from 0 to 1.
    pub fn belief_in(&self, tip: &Tip, tuning: &Tuning) -> f32 {
        match tip.proof {
            Proof::Confirmed => 1.0,
            Proof::Refuted => 0.0,
            Proof::Unchecked => {
                let trust = self.trust_in(tip.source.id, tip.is_dispatch, tuning);
                if trust < tuning.believed_from_share { 0.0 } else { trust }
            }
        }
    }

    /// How the holder, if it were the port in `market`, would move a good's price. On one ship's unchecked word a
    /// port guards itself, and no more: or the teller could buy, talk, and sell back.
    pub fn mood(&self, good: Good, market: Square, now: u32, tuning: &Tuning) -> Mood {
        let mut mood = Mood::CALM;
        for tip in &self.held {
            let swing = tip.headline.swing(good, market, now);
            if swing != 0.0 {
                let swing = swing * self.belief_in(tip, tuning);
                let is_wary = tip.is_one_ships_word && tip.proof == Proof::Unchecked;
                mood.ask += if is_wary { swing.max(0.0) } else { swing };
                mood.bid += if is_wary { swing.min(0.0) } else { swing };
            }
        }
        Mood { ask: Mood::bounded(mood.ask), bid: Mood::bounded(mood.bid) }
    }

    /// Whether hearing `told` would change anything: it is new, or it refutes what the holder has.
    pub fn is_news(&self, told: &Tip) -> bool {
        match self.copy_of(&told.headline) {
            Some(own) => told.proof == Proof::Refuted && own.proof != Proof::Refuted,
            None => told.proof != Proof::Refuted,
        }
    }

    /// Whether a tip that is told in person is news, and is not turned away for lack of room or for its long route.
    pub fn would_take_in(&self, told: &Tip) -> bool {
        let has_room = self.held.len() < Memory::PLAYER.tips && told.route.len() < LONGEST_ROUTE;
        self.is_news(told) && (has_room || told.proof == Proof::Refuted)
    }

    /// Adds a tip that begins with the holder.
    pub fn add(&mut self, tip: Tip) {
        self.held.retain(|own| !own.headline.is_same(&tip.headline));
        self.held.push(tip);
    }

    /// Takes in a tip. A refutation passes to those who hold the tip, and a dispatch bears out a ship's word.
    pub fn hear(&mut self, told: &Tip, hop: Hop, memory: Memory) {
        let headline = &told.headline;
        match self.copy_of(headline) {
            Some(_) if told.proof == Proof::Refuted => self.settle(headline, Proof::Refuted),
            Some(own) if told.is_dispatch && !own.is_dispatch => self.settle(headline, Proof::Confirmed),
            Some(_) => {}
            None => {
                let is_near = headline.is_of_interest_in(hop.to);
                let has_room = self.held.len() < memory.tips && told.route.len() < LONGEST_ROUTE;
                let is_live = told.proof != Proof::Refuted && hop.time < headline.until;
                if is_live && has_room && (is_near || memory.hears_from_afar()) {
                    self.held.push(Tip {
                        proof: Proof::Unchecked,
                        route: told.route.iter().copied().chain([hop]).collect(),
                        is_one_ships_word: false,
                        outlay: 0,
                        ..told.clone()
                    });
                }
            }
        }
    }

    /// As [`Self::hear`], from a ship that seeks the holder out to tell it. The holder makes room for that.
    pub fn hear_in_person(&mut self, told: &Tip, hop: Hop) {
        let count = self.held.len();
        self.hear(told, hop, Memory::PLAYER);
        if let Some(tip) = self.held.get_mut(count) {
            tip.is_one_ships_word = true;
        }
    }

    /// Records how a tip has turned out, and counts that for or against its source. A refutation is final.
    pub fn settle(&mut self, headline: &Headline, proof: Proof) {
        let Some(tip) = self.held.iter_mut().find(|tip| tip.headline.is_same(headline)) else { return };
        if proof == Proof::Unchecked || tip.proof == proof || tip.proof == Proof::Refuted {
            return;
        }
        tip.proof = proof;
        let source = tip.source.id;
        self.note_outcome(source, proof == Proof::Confirmed);
    }

    pub fn note_outcome(&mut self, source: PartyId, was_right: bool) {
        let mut record = self.record_of(source);
        if was_right {
            record.right = record.right.saturating_add(1);
        } else {
            record.wrong = record.wrong.saturating_add(1);
        }
        self.records.retain(|known| known.source != source);
        self.records.push(record);
    }

    /// Notes `credits` overpaid for a good against each believed tip that has raised its price.
    pub fn note_outlay(&mut self, good: Good, market: Square, now: u32, credits: u32) {
        for tip in &mut self.held {
            if tip.proof != Proof::Refuted && tip.headline.swing(good, market, now) != 0.0 {
                tip.outlay = tip.outlay.saturating_add(credits);
            }
        }
    }

    /// The authors of the refuted tips that were told to the holder's face or have cost it something, each with
    /// that cost. Each is returned once.
    pub fn take_grievances(&mut self) -> Vec<(crate::Identification, u32)> {
        let mut grievances = Vec::new();
        for tip in self.held.iter_mut().filter(|tip| tip.is_one_ships_word || tip.outlay > 0) {
            if let Some(author) = tip.traced_to().cloned() {
                grievances.push((author, tip.outlay));
                tip.is_one_ships_word = false;
                tip.outlay = 0;
            }
        }
        grievances
    }

    /// Drops the tips that are over. Of the sources, liars are remembered longest, and then the latest.
    pub(crate) fn forget(&mut self, memory: Memory, now: u32) {
        self.held.retain(|tip| tip.headline.until > now);
        while self.records.len() > memory.tips {
            let least = (0..self.records.len()).min_by_key(|&at| self.records[at].wrong);
            self.records.remove(least.unwrap_or(0));
        }
    }
}
