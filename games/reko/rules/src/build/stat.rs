//! What upgrades and characters change, and the sum of it for one player.

use std::ops::Index;

use serde::Serialize;

/// Those down to `Streak` are in percent, and most of the rest are counts or ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Damage,
    Rate,
    Speed,
    ShotSpeed,
    Range,
    ShotSize,
    /// The player's own radius.
    Girth,
    /// The enemies' speed.
    Pace,
    /// More rate of fire: while standing, while walking, with an enemy near, and after a gem.
    Still,
    Moving,
    Cornered,
    Sugar,
    /// More damage: at short range, at long range, to bosses, to the unhurt, and for every fifth salvo.
    Close,
    Far,
    Slayer,
    Opener,
    Fifth,
    /// An enemy that is left with less than this share of its health dies.
    Mercy,
    /// More damage for each step of the multiplier.
    Streak,
    /// In hundredths of a radian.
    Spread,
    /// Ticks between salvos.
    Delay,
    Barrels,
    Fan,
    Tail,
    Sides,
    Pierce,
    Bounce,
    Seek,
    Fork,
    Shrapnel,
    Knock,
    Chill,
    Burn,
    Arc,
    Splash,
    Moons,
    Drones,
    Traps,
    Aura,
    Pulse,
    Parry,
    Frost,
    /// There is a bubble in this many waves of three.
    Bubble,
    Magnet,
    Slingshot,
    Nova,
    Greed,
}

const STATS: usize = Stat::Greed as usize + 1;

/// A list of changes.
pub type Gives = &'static [(Stat, i16)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit([i16; STATS]);

impl Default for Kit {
    fn default() -> Self {
        Self([0; STATS])
    }
}

impl Index<Stat> for Kit {
    type Output = i16;

    fn index(&self, stat: Stat) -> &i16 {
        &self.0[stat as usize]
    }
}

impl Kit {
    pub(crate) fn add(&mut self, gives: Gives, times: u8) {
        for &(stat, amount) in gives {
            self.0[stat as usize] += amount * i16::from(times);
        }
    }

    pub fn has(&self, stat: Stat) -> bool {
        self[stat] > 0
    }

    pub fn count(&self, stat: Stat) -> u8 {
        self[stat].clamp(0, 255) as u8
    }

    /// A percentage as a multiplier. However the costs add up, they leave 40%.
    pub fn factor(&self, stat: Stat) -> f32 {
        1.0 + f32::from(self[stat].max(-60)) / 100.0
    }

    pub fn frost_reach(&self) -> f32 {
        75.0 + 20.0 * f32::from(self[Stat::Frost])
    }

    pub fn aura_reach(&self) -> f32 {
        52.0 + 6.0 * f32::from(self[Stat::Aura])
    }

    /// No larger than the grid's reach allows for.
    pub fn shot_radius(&self) -> f32 {
        (self.factor(Stat::ShotSize) * crate::BULLET_RADIUS).min(12.0)
    }
}

/// What each of a player's stats has done in a run: the damage that it dealt or added, or else how often it acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deeds([u32; STATS]);

impl Default for Deeds {
    fn default() -> Self {
        Self([0; STATS])
    }
}

impl Index<Stat> for Deeds {
    type Output = u32;

    fn index(&self, stat: Stat) -> &u32 {
        &self.0[stat as usize]
    }
}

impl Deeds {
    pub(crate) fn note(&mut self, stat: Stat, amount: u32) {
        self.0[stat as usize] = self.0[stat as usize].saturating_add(amount);
    }
}

/// What a stat's deeds are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Damage,
    Salvos,
    Times,
    /// It only changes a number.
    Steady,
}

impl Stat {
    pub fn measure(self) -> Measure {
        use Stat::*;
        match self {
            Speed | ShotSpeed | Range | ShotSize | Girth | Pace | Spread | Delay | Seek | Frost => {
                Measure::Steady
            }
            Rate | Still | Moving | Cornered | Sugar => Measure::Salvos,
            Pierce | Bounce | Knock | Chill | Pulse | Parry | Bubble | Magnet | Greed => Measure::Times,
            _ => Measure::Damage,
        }
    }
}
