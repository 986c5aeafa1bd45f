//! The game's numbers. Lengths are in pixels of the arena, and speeds in pixels a tick.

use serde::{Deserialize, Serialize};
use sim::Vec2;

use crate::{Kind, Upgrade};

pub const TICKS_PER_SECOND: u32 = 50;
pub const ARENA: Vec2 = Vec2::new(640.0, 480.0);
pub const MOST_PLAYERS: usize = 4;
/// The radius of a player and of most enemies.
pub const RADIUS: f32 = 15.0;
pub const BULLET_RADIUS: f32 = 4.0;
/// The first date, as YYYYMMDD, whose daily run is played by `daily-2`.
pub const DAILY_CUT_OVER: u64 = 20_270_401;
/// A run is lost after six hours, which bounds the work of checking a replay.
pub const LONGEST_RUN_TICKS: u32 = 6 * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Endless,
    Daily,
    /// Against the clock: a hit costs only time and gems.
    Rush,
    /// No gun. Enemies are led to flares.
    Truce,
    /// The gun fires only in a spotlight that wanders.
    Spotlight,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Endless, Self::Daily, Self::Rush, Self::Truce, Self::Spotlight];
    pub const SHORT: [Self; 3] = [Self::Rush, Self::Truce, Self::Spotlight];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Endless => "endless",
            Self::Daily => "daily",
            Self::Rush => "rush",
            Self::Truce => "truce",
            Self::Spotlight => "spotlight",
        }
    }

    /// The ruleset that a new run in this mode uses. The seed matters only to a daily run, whose date it is.
    pub fn rules(self, seed: u64) -> &'static Ruleset {
        match self {
            Self::Classic => &CLASSIC,
            Self::Endless => &ENDLESS_2,
            Self::Daily if seed < DAILY_CUT_OVER => &DAILY,
            Self::Daily => &DAILY_2,
            Self::Rush => &RUSH,
            Self::Truce => &TRUCE,
            Self::Spotlight => &SPOTLIGHT,
        }
    }
}

/// Replays name their ruleset, so a released one never changes: new numbers take a new name. That goes
/// for the cast, the waves and the upgrades too.
#[derive(Debug, PartialEq)]
pub struct Ruleset {
    pub name: &'static str,
    pub mode: Mode,
    /// It has characters, builds of six slots and movement at any angle. The first three rulesets have none of them.
    pub has_builds: bool,
    /// The speed at full stick. Without builds it is the speed along each axis, so that a diagonal is faster.
    pub(crate) player_speed: f32,
    /// The health that one plain hit stands for, and the damage of a plain shot.
    pub grain: u16,
    pub(crate) shot_damage: u16,
    /// Clearing this level wins the run, which may then go on.
    pub winning_level: Option<u32>,
    /// The length of a short mode's run.
    pub time_limit_ticks: Option<u32>,
    /// The upgrades that a run begins with.
    pub(crate) gifts: &'static [Upgrade],
    pub(crate) lives: u32,
    pub points_per_life: Option<u32>,
    last_level: u32,
    pub(crate) player_bullet_speed: f32,
    pub(crate) enemy_bullet_speed: f32,
    pub(crate) ticks_per_shot: u32,
    /// The fewest and the most of the player's shots from one volley to the next.
    pub(crate) shots_per_volley: (u32, u32),
    pub(crate) tell_ticks: u32,
    /// How far from its target a cyclops's shot may be aimed.
    pub(crate) scatter: f32,
    /// The empty space between the player's edge and an enemy's when a level starts.
    pub(crate) clearance: f32,
    pub(crate) terminator_clearance: f32,
    /// How long the scene stands still at the start of a level, after a hit and after a clearing.
    pub freeze_ticks: u32,
    /// For each level, the number of each of [`Kind::CLASSIC`]. A ruleset with no levels has generated waves.
    pub(crate) levels: &'static [[u32; 4]],
}

pub static CLASSIC: Ruleset = Ruleset {
    name: "classic-1",
    mode: Mode::Classic,
    has_builds: false,
    player_speed: 3.0,
    grain: 1,
    shot_damage: 1,
    winning_level: None,
    time_limit_ticks: None,
    gifts: &[],
    lives: 3,
    points_per_life: Some(5000),
    last_level: 10,
    player_bullet_speed: 8.0,
    enemy_bullet_speed: 5.0,
    ticks_per_shot: 16,
    shots_per_volley: (3, 5),
    tell_ticks: 30,
    scatter: 30.0,
    clearance: 100.0,
    terminator_clearance: 200.0,
    freeze_ticks: 100,
    levels: &[
        [3, 2, 0, 0],
        [3, 3, 2, 0],
        [5, 3, 2, 1],
        [7, 4, 3, 1],
        [9, 4, 4, 2],
        [11, 5, 5, 2],
        [12, 5, 7, 3],
        [14, 6, 8, 3],
        [15, 6, 9, 4],
        [17, 7, 10, 4],
    ],
};

pub static ENDLESS: Ruleset = Ruleset {
    name: "endless-1",
    mode: Mode::Endless,
    points_per_life: None,
    last_level: 999,
    enemy_bullet_speed: 4.0,
    ticks_per_shot: 14,
    shots_per_volley: (6, 8),
    freeze_ticks: 75,
    levels: &[],
    ..CLASSIC
};

pub static DAILY: Ruleset = Ruleset { name: "daily-1", mode: Mode::Daily, last_level: 10, ..ENDLESS };

/// A shot does a little more than one hit's worth, so that a small cost in damage does not double the shots needed.
pub static ENDLESS_2: Ruleset = Ruleset {
    name: "endless-2",
    has_builds: true,
    player_speed: 3.7,
    grain: 10,
    shot_damage: 13,
    winning_level: Some(30),
    player_bullet_speed: 9.0,
    ticks_per_shot: 12,
    shots_per_volley: (8, 10),
    freeze_ticks: 60,
    ..ENDLESS
};

pub static DAILY_2: Ruleset =
    Ruleset { name: "daily-2", mode: Mode::Daily, last_level: 10, winning_level: None, ..ENDLESS_2 };

pub static RUSH: Ruleset = Ruleset {
    name: "rush-1",
    mode: Mode::Rush,
    last_level: 1,
    winning_level: None,
    time_limit_ticks: Some(180 * TICKS_PER_SECOND),
    gifts: &[Upgrade::Rapid, Upgrade::Rapid, Upgrade::Fan, Upgrade::Pierce],
    freeze_ticks: 40,
    ..ENDLESS_2
};

pub static TRUCE: Ruleset =
    Ruleset { name: "truce-1", mode: Mode::Truce, lives: 5, gifts: &[Upgrade::Magnet], ..RUSH };

pub static SPOTLIGHT: Ruleset = Ruleset {
    name: "spotlight-1",
    mode: Mode::Spotlight,
    gifts: &[Upgrade::Rapid, Upgrade::Rapid, Upgrade::Rapid, Upgrade::Fan, Upgrade::Pierce, Upgrade::Magnet],
    ..RUSH
};

impl Ruleset {
    pub const ALL: [&'static Self; 8] =
        [&CLASSIC, &ENDLESS, &DAILY, &ENDLESS_2, &DAILY_2, &RUSH, &TRUCE, &SPOTLIGHT];

    /// Whether the player chooses a character and a tier.
    pub fn has_roster(&self) -> bool {
        self.winning_level.is_some()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|ruleset| ruleset.name == name)
    }

    pub fn last_level(&self) -> u32 {
        self.last_level
    }

    pub fn has_waves(&self) -> bool {
        self.levels.is_empty()
    }

    /// The enemies of one of Classic's levels, which counts from 1.
    pub fn enemies(&self, level: u32) -> Vec<Kind> {
        let counts = Kind::CLASSIC.into_iter().zip(self.levels[level as usize - 1]);
        counts.flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_has_the_shape_that_it_promises() {
        assert_eq!((CLASSIC.last_level(), CLASSIC.levels[1]), (10, [3, 3, 2, 0]));
        assert!(Kind::CLASSIC.iter().all(|kind| CLASSIC.enemies(4).contains(kind)));
        assert!(CLASSIC.enemies(10).len() >= 25);

        let everyone: Vec<Kind> = (1..=10).flat_map(|level| CLASSIC.enemies(level)).collect();
        let least: u32 = everyone.iter().filter(|kind| kind.must_die()).map(|kind| kind.points()).sum();
        let most: u32 = everyone.iter().map(|kind| kind.points()).sum();
        let points_per_life = CLASSIC.points_per_life.unwrap();
        assert!(least / points_per_life >= 2 && most / points_per_life <= 4);
    }
}
