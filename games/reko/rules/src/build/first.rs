//! Upgrades as `endless-1` and `daily-1` have them: the team shares them, and there are no slots.

use sim::Random;

use super::{Gives, Kit, OFFERED, Stat as S, Upgrade};

/// For each of the first upgrades in turn, how many times it can be taken, and what it gives each time.
const TABLE: [(u8, Gives); 18] = [
    (3, &[(S::Delay, -2)]),
    (1, &[(S::Barrels, 1), (S::Delay, 2)]),
    (1, &[(S::Fan, 1)]),
    (1, &[(S::Tail, 1)]),
    (2, &[(S::Pierce, 1)]),
    (2, &[(S::Bounce, 1)]),
    (1, &[(S::Seek, 1)]),
    (1, &[(S::Damage, 100), (S::ShotSize, 75), (S::Delay, 3)]),
    (2, &[(S::Shrapnel, 1)]),
    (3, &[(S::Moons, 1)]),
    (1, &[(S::Parry, 1)]),
    (1, &[(S::Magnet, 1)]),
    (1, &[(S::Speed, 25)]),
    (1, &[(S::Bubble, 3)]),
    (1, &[(S::Frost, 1)]),
    (1, &[(S::Still, 100)]),
    (1, &[(S::Nova, 1)]),
    (2, &[(S::Greed, 1), (S::Pace, 8)]),
];

impl Upgrade {
    pub const FIRST: &[Self] = Self::PLAIN.split_at(TABLE.len()).0;
}

pub(crate) fn rank(taken: &[Upgrade], upgrade: Upgrade) -> u8 {
    taken.iter().filter(|&&one| one == upgrade).count() as u8
}

pub(crate) fn kit(taken: &[Upgrade]) -> Kit {
    let mut kit = Kit::default();
    for &upgrade in taken {
        kit.add(TABLE[upgrade as usize].1, 1);
    }
    kit
}

/// Draws at random from those that can still be taken.
pub(crate) fn offer(taken: &[Upgrade], mut random: Random) -> Vec<Upgrade> {
    let mut all: Vec<(u64, Upgrade)> =
        Upgrade::FIRST.iter().map(|&upgrade| (random.bits(), upgrade)).collect();
    sim::sort_by_key(&mut all, |&(lot, _)| lot);
    let left =
        all.into_iter().map(|(_, upgrade)| upgrade).filter(|&one| rank(taken, one) < TABLE[one as usize].0);
    left.take(OFFERED).collect()
}
