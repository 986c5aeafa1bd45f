//! A request for a run, from a menu, the command line or a URL.

use reko_rules::{Character, MOST_EXTRA_LIVES, MOST_PLAYERS, Mode, Ruleset, Setup};
use serde::{Deserialize, Serialize};
use store::Day;

/// Aids that make a run easier. Using any marks the run as assisted and keeps it out of the high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    pub(crate) speed_percent: u32,
    pub(crate) aim: bool,
    pub(crate) lives: u32,
}

impl Default for Assists {
    fn default() -> Self {
        Self { speed_percent: 100, aim: false, lives: 0 }
    }
}

impl Assists {
    pub(crate) fn within_limits(self) -> Self {
        Self {
            speed_percent: self.speed_percent.clamp(50, 100),
            lives: self.lives.min(MOST_EXTRA_LIVES),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    pub mode: Mode,
    /// `None` means the mode's present one.
    pub ruleset: Option<&'static Ruleset>,
    /// These two count only where the ruleset has a roster.
    pub characters: [Character; MOST_PLAYERS],
    pub tier: u8,
    /// `None` means a random seed or, for a daily run, today's.
    pub seed: Option<u64>,
    pub players: u8,
    pub first_level: u32,
    pub assists: Assists,
}

impl Launch {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ruleset: None,
            characters: [Character::Reko; MOST_PLAYERS],
            tier: 0,
            seed: None,
            players: 1,
            first_level: 1,
            assists: Assists::default(),
        }
    }

    /// A run with the same rules, seed, characters and first level as `setup`, for one player with no assists.
    pub(crate) fn race(setup: &Setup) -> Self {
        Self {
            seed: Some(setup.seed),
            first_level: setup.first_level,
            ruleset: Some(setup.rules),
            characters: setup.characters,
            tier: setup.tier,
            ..Self::new(setup.rules.mode)
        }
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.ruleset.unwrap_or_else(|| self.mode.rules(self.seed.or(self.seed_of_the_day()).unwrap_or(0)))
    }

    pub fn setup(&self) -> Setup {
        let seed = self.seed.or(self.seed_of_the_day()).unwrap_or_else(store::fresh_seed);
        let has_roster = self.rules().has_roster();
        let is_cast = |seat: usize| has_roster && seat < self.players.into();
        Setup {
            characters: std::array::from_fn(|seat| {
                if is_cast(seat) { self.characters[seat] } else { Character::Reko }
            }),
            tier: if has_roster { self.tier } else { 0 },
            players: self.players,
            first_level: self.first_level,
            extra_lives: self.assists.lives,
            is_helped: self.assists.aim || self.assists.speed_percent < 100,
            ..Setup::new(self.rules(), seed)
        }
    }

    pub(crate) fn seed_of_the_day(&self) -> Option<u64> {
        (self.mode == Mode::Daily).then(|| Day::today().number().into())
    }

    /// Whether the player named a seed of their own, and so may know what is coming.
    pub(crate) fn is_chosen(&self) -> bool {
        self.seed.is_some() && self.seed != self.seed_of_the_day()
    }
}
