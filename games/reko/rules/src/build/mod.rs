//! A player's build: the upgrades in its slots, and what it is offered next.

pub(crate) mod first;
mod stat;
mod upgrade;

use serde::Serialize;
use sim::Random;

pub use stat::{Deeds, Gives, Kit, Measure, Stat};
pub use upgrade::Upgrade;

pub(crate) const OFFERED: usize = 3;
pub const SLOTS: usize = 6;
pub const MOST_RANKS: u8 = 3;
/// An evolution is offered when both of its pair have this rank.
pub const RANK_TO_EVOLVE: u8 = 2;
/// How much likelier to be offered an upgrade is if it is held, and if its partner is.
const WEIGHTS: [u64; 2] = [4, 5];

/// What can be done about an offer. A place in it counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(u8),
    Skip,
    Reroll,
    /// That upgrade is not offered again in this run.
    Banish(u8),
    /// Ends a run that has been won.
    Retire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Part {
    pub upgrade: Upgrade,
    pub rank: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    slots: [Option<Part>; SLOTS],
    /// A bit for each upgrade that has been banished, or has gone into an evolution.
    spent: u64,
    pub skips: u8,
    pub rerolls: u8,
    pub banishments: u8,
}

impl Build {
    pub(crate) fn new(has_second_thoughts: bool) -> Self {
        let few = |count| if has_second_thoughts { count } else { 0 };
        Self { slots: [None; SLOTS], spent: 0, skips: 3, rerolls: few(5), banishments: few(3) }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        self.slots.into_iter().flatten()
    }

    pub fn rank(&self, upgrade: Upgrade) -> u8 {
        self.parts().find(|part| part.upgrade == upgrade).map_or(0, |part| part.rank)
    }

    /// An evolution has both of its pair at their highest rank.
    pub(crate) fn add_to(&self, kit: &mut Kit) {
        for Part { upgrade, rank } in self.parts() {
            let halves = upgrade.pair().into_iter().flatten().map(|half| (half, MOST_RANKS));
            for (upgrade, rank) in halves.chain([(upgrade, rank)]) {
                kit.add(upgrade.gain(), rank);
                kit.add(upgrade.cost(), rank);
            }
        }
    }

    pub(crate) fn banish(&mut self, upgrade: Upgrade) {
        self.spent |= 1 << upgrade as u8;
    }

    /// An evolution takes the place of its pair, and so frees a slot.
    pub(crate) fn take(&mut self, upgrade: Upgrade) {
        for half in upgrade.pair().into_iter().flatten() {
            self.banish(half);
            for slot in &mut self.slots {
                slot.take_if(|part| part.upgrade == half);
            }
        }
        let rank = self.rank(upgrade) + 1;
        let own = self.slots.iter().position(|slot| slot.is_some_and(|part| part.upgrade == upgrade));
        if let Some(place) = own.or(self.slots.iter().position(Option::is_none)) {
            self.slots[place] = Some(Part { upgrade, rank });
        }
    }

    fn can_take(&self, upgrade: Upgrade) -> bool {
        let is_open = match (upgrade.pair(), self.rank(upgrade)) {
            (Some(pair), _) => pair.iter().all(|&half| self.rank(half) >= RANK_TO_EVOLVE),
            (None, 0) => self.slots.contains(&None),
            (None, rank) => rank < MOST_RANKS,
        };
        is_open && self.spent >> upgrade as u8 & 1 == 0
    }

    /// Any evolution that is ready, and then a draw that leans toward what the build has begun.
    pub(crate) fn offer(&self, mut random: Random) -> Vec<Upgrade> {
        let weight = |upgrade: Upgrade| match upgrade.evolution() {
            _ if self.rank(upgrade) > 0 => WEIGHTS[0],
            Some((_, partner)) if self.rank(partner) > 0 => WEIGHTS[1],
            _ => 1,
        };
        let mut lots: Vec<(u64, Upgrade)> =
            Upgrade::PLAIN.iter().map(|&upgrade| (random.bits() / weight(upgrade), upgrade)).collect();
        sim::sort_by_key(&mut lots, |&(lot, _)| lot);
        let all = Upgrade::EVOLVED.iter().copied().chain(lots.into_iter().map(|(_, upgrade)| upgrade));
        all.filter(|&upgrade| self.can_take(upgrade)).take(OFFERED).collect()
    }
}
