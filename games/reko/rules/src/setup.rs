//! All that is settled before a run begins.

use serde::Serialize;
use sim::Random;

use crate::{Character, HIGHEST_TIER, MOST_PLAYERS, Mode, Ruleset};

pub const MOST_EXTRA_LIVES: u32 = 9;

/// A daily run's change to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Twist {
    /// One life, and five upgrades to begin with.
    Glass,
    /// Every wave without a boss is a swarm.
    Swarms,
    /// Everybody's bullets bounce once more.
    Pinball,
    /// Killed enemies leave mines.
    Minefield,
    /// Three more terminators.
    Mirrors,
    /// Both sides move faster.
    Haste,
    /// Every second wave is a boss.
    Giants,
}

impl Twist {
    /// The twist of each weekday, from Sunday.
    pub const WEEK: [Self; 7] =
        [Self::Glass, Self::Swarms, Self::Pinball, Self::Minefield, Self::Mirrors, Self::Haste, Self::Giants];

    /// The twist for the weekday of the date YYYYMMDD. A number that is not a valid date gets a twist too.
    fn of_date(number: u64) -> Self {
        let year = number / 10_000 + 400;
        let month = number / 100 % 100;
        let day = number % 100;
        // With March first, the leap day ends the year and the months' lengths follow a pattern.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
        Self::WEEK[((days + 2) % 7) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: &'static Ruleset,
    /// For a daily run, the seed is its date as YYYYMMDD.
    pub seed: u64,
    pub players: u8,
    pub first_level: u32,
    pub extra_lives: u32,
    /// The player had the game slowed down, or used aim help.
    pub is_helped: bool,
    /// The run was taken up again from before a death.
    pub is_retried: bool,
    pub characters: [Character; MOST_PLAYERS],
    pub tier: u8,
}

impl Setup {
    /// One player, from the start, with no help.
    pub fn new(rules: &'static Ruleset, seed: u64) -> Self {
        Self {
            rules,
            seed,
            players: 1,
            first_level: 1,
            extra_lives: 0,
            is_helped: false,
            is_retried: false,
            characters: [Character::Reko; MOST_PLAYERS],
            tier: 0,
        }
    }

    /// A daily run with builds has the day's own character.
    pub fn character(&self, seat: usize) -> Character {
        if self.rules.has_builds && self.rules.mode == Mode::Daily {
            Character::ALL[self.lot("character", 0).below(Character::ALL.len() as u32) as usize]
        } else {
            self.characters[seat]
        }
    }

    pub fn twist(&self) -> Option<Twist> {
        (self.rules.mode == Mode::Daily).then(|| Twist::of_date(self.seed))
    }

    pub fn is_assisted(&self) -> bool {
        self.is_helped || self.extra_lives > 0
    }

    pub fn is_practice(&self) -> bool {
        self.first_level > 1 || self.is_retried
    }

    pub fn most_players(&self) -> u8 {
        if matches!(self.rules.mode, Mode::Classic | Mode::Endless) { MOST_PLAYERS as u8 } else { 1 }
    }

    /// The name, as in a replay, of the first field that is out of range.
    pub(crate) fn flaw(&self) -> Option<&'static str> {
        let checks = [
            ("players", (1..=self.most_players()).contains(&self.players)),
            ("first_level", (1..=self.rules.last_level()).contains(&self.first_level)),
            ("extra_lives", self.extra_lives <= MOST_EXTRA_LIVES),
            ("tier", self.tier <= if self.rules.has_roster() { HIGHEST_TIER } else { 0 }),
            ("characters", self.rules.has_roster() || self.characters == [Character::Reko; MOST_PLAYERS]),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(name, _)| name)
    }

    /// The lives at the start. A team shares them, and gets one more for each player after the first.
    pub(crate) fn lives(&self) -> u32 {
        let own = if self.twist() == Some(Twist::Glass) { 1 } else { self.rules.lives };
        own + u32::from(self.players - 1) + self.extra_lives
    }

    /// A random generator that play does not affect, so that a seed gives everybody the same waves and offers.
    pub(crate) fn lot(&self, purpose: &str, number: u32) -> Random {
        let mut digest = sim::Digest::default();
        digest.add(purpose.as_bytes());
        digest.add(&self.seed.to_le_bytes());
        digest.add(&number.to_le_bytes());
        Random::new(digest.value())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_weekday_has_its_twist() {
        let twists = [20261225, 20261231, 20270101, 20280229, 20280301, u64::MAX].map(Twist::of_date);
        assert_eq!(
            twists[..5],
            [Twist::Haste, Twist::Mirrors, Twist::Haste, Twist::Pinball, Twist::Minefield]
        );
    }
}
