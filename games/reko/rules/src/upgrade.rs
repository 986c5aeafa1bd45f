//! What can be chosen between waves, and what a team's choices add up to.

use serde::Serialize;
use sim::{Random, Vec2};

use crate::ruleset::PLAYER_SPEED;
use crate::{BULLET_RADIUS, Ruleset};

pub(crate) const OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    Rapid,
    Twin,
    Fan,
    Tail,
    Pierce,
    Ricochet,
    Seeker,
    Heavy,
    Shrapnel,
    Moon,
    Parry,
    Magnet,
    Sprint,
    Bubble,
    Frost,
    Turret,
    Nova,
    Greed,
}

impl Upgrade {
    pub const ALL: [Self; 18] = [
        Self::Rapid,
        Self::Twin,
        Self::Fan,
        Self::Tail,
        Self::Pierce,
        Self::Ricochet,
        Self::Seeker,
        Self::Heavy,
        Self::Shrapnel,
        Self::Moon,
        Self::Parry,
        Self::Magnet,
        Self::Sprint,
        Self::Bubble,
        Self::Frost,
        Self::Turret,
        Self::Nova,
        Self::Greed,
    ];

    /// How many times the upgrade can be taken.
    pub fn ranks(self) -> u8 {
        match self {
            Self::Rapid | Self::Moon => 3,
            Self::Pierce | Self::Ricochet | Self::Shrapnel | Self::Greed => 2,
            _ => 1,
        }
    }
}

/// One of the shots of a salvo.
pub(crate) struct Barrel {
    /// How far to the right of the line of aim the shot starts.
    pub offset: f32,
    /// A rotation from the line of aim.
    pub turn: Vec2,
    pub range_ticks: Option<u8>,
}

/// The rank of each upgrade. A team shares one kit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit([u8; Upgrade::ALL.len()]);

impl Kit {
    pub const FROST_REACH: f32 = 95.0;

    pub(crate) fn of(upgrades: &[Upgrade]) -> Self {
        let mut kit = Self::default();
        for &upgrade in upgrades.iter() {
            kit.0[upgrade as usize] += 1;
        }
        kit
    }

    pub fn rank(self, upgrade: Upgrade) -> u8 {
        self.0[upgrade as usize]
    }

    pub fn has(self, upgrade: Upgrade) -> bool {
        self.rank(upgrade) > 0
    }

    /// Draws up to [`OFFERED`] upgrades at random from those that can still be taken.
    pub(crate) fn offer(self, mut random: Random) -> Vec<Upgrade> {
        let mut all = Upgrade::ALL.map(|upgrade| (random.bits(), upgrade));
        all.sort_by_key(|&(lot, _)| lot);
        let left = all.into_iter().map(|(_, upgrade)| upgrade).filter(|&one| self.rank(one) < one.ranks());
        left.take(OFFERED).collect()
    }

    pub(crate) fn speed(self) -> f32 {
        if self.has(Upgrade::Sprint) { 1.25 * PLAYER_SPEED } else { PLAYER_SPEED }
    }

    pub(crate) fn ticks_per_shot(self, rules: &Ruleset) -> i32 {
        let slower = 3 * self.rank(Upgrade::Heavy) + 2 * self.rank(Upgrade::Twin);
        rules.ticks_per_shot as i32 + i32::from(slower) - 2 * i32::from(self.rank(Upgrade::Rapid))
    }

    pub fn shot_radius(self) -> f32 {
        if self.has(Upgrade::Heavy) { 1.75 * BULLET_RADIUS } else { BULLET_RADIUS }
    }

    pub(crate) fn damage(self) -> u8 {
        1 + self.rank(Upgrade::Heavy)
    }

    pub(crate) fn barrels(self) -> Vec<Barrel> {
        let offsets: &[f32] = if self.has(Upgrade::Twin) { &[-7.0, 7.0] } else { &[0.0] };
        let mut barrels: Vec<Barrel> =
            offsets.iter().map(|&offset| Barrel { offset, turn: Vec2::X, range_ticks: None }).collect();
        if self.has(Upgrade::Fan) {
            let turns = [-0.4, 0.4].map(Vec2::from_angle);
            barrels.extend(turns.map(|turn| Barrel { offset: 0.0, turn, range_ticks: Some(15) }));
        }
        if self.has(Upgrade::Tail) {
            barrels.push(Barrel { offset: 0.0, turn: Vec2::NEG_X, range_ticks: None });
        }
        barrels
    }
}
