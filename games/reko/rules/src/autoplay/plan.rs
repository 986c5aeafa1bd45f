//! How a built-in player chooses upgrades: toward a few evolutions that it settles on as the run begins.

use sim::Random;

use crate::{Choice, RANK_TO_EVOLVE, Run, SLOTS, Stat, Upgrade};

const EVOLUTIONS_PLANNED: usize = 2;
/// Below this worth, an offer is rerolled.
const POOR: i32 = 45;
const STRONGEST_TASTE: u32 = 30;

pub(super) struct Plan {
    /// The upgrades that it is after.
    wanted: Vec<Upgrade>,
    /// Settles how much it likes each upgrade for no reason, as people do.
    taste: u64,
}

/// What an upgrade is thought to add to a gun, in percent, with a guess for whatever is not a plain number.
fn strength(upgrade: Upgrade) -> i32 {
    let worth = |&(stat, amount): &(Stat, i16)| match stat {
        Stat::Damage | Stat::Rate => i32::from(amount),
        Stat::Moving | Stat::Close | Stat::Far | Stat::Opener | Stat::Cornered | Stat::Sugar => {
            i32::from(amount) / 2
        }
        Stat::Barrels => 55,
        Stat::Fan
        | Stat::Arc
        | Stat::Splash
        | Stat::Burn
        | Stat::Drones
        | Stat::Fork
        | Stat::Seek
        | Stat::Fifth => 30,
        _ => 0,
    };
    upgrade.gain().iter().chain(upgrade.cost()).map(worth).sum()
}

impl Plan {
    pub(super) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed.rotate_left(32));
        let taste = seed.rotate_left(16);
        let mut draw = || Upgrade::EVOLVED[random.below(Upgrade::EVOLVED.len() as u32) as usize];
        Self { wanted: (0..EVOLUTIONS_PLANNED).filter_map(|_| draw().pair()).flatten().collect(), taste }
    }

    fn worth(&self, run: &Run, upgrade: Upgrade) -> i32 {
        let build = run.build(run.chooser());
        let rank = build.rank(upgrade);
        let has_partner = upgrade.evolution().is_some_and(|(_, partner)| build.rank(partner) > 0);
        let is_planned = self.wanted.contains(&upgrade);
        let bonus = match rank {
            _ if upgrade.pair().is_some() => 1000,
            ..RANK_TO_EVOLVE if has_partner => 60,
            ..RANK_TO_EVOLVE if is_planned => 40,
            0 if build.parts().count() + 2 >= SLOTS => -10,
            0 => 0,
            _ => 20,
        };
        let liking = Random::new(self.taste ^ upgrade as u64).below(STRONGEST_TASTE) as i32;
        bonus + strength(upgrade) + liking
    }

    /// It ends a run as soon as that is won.
    pub(super) fn choose(&self, run: &Run) -> Choice {
        let worths = (0..).zip(run.offer()).map(|(place, &upgrade)| (self.worth(run, upgrade), place));
        match worths.max() {
            _ if run.has_won() => Choice::Retire,
            Some((..POOR, _)) if run.check(Choice::Reroll).is_ok() => Choice::Reroll,
            Some((_, place)) => Choice::Take(place),
            None => Choice::Skip,
        }
    }
}
