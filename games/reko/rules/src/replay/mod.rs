//! A run as it is stored: its setup, the input of every tick, and what those are claimed to give.

mod reel;
mod tape;

use serde::{Deserialize, Serialize};
use sim::Game;

use crate::{Character, Input, Inputs, Phase, Ruleset, Run, Setup};
pub use reel::Reel;
pub(crate) use tape::Tape;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    game: String,
    ruleset: String,
    seed: u64,
    #[serde(default = "one")]
    players: u8,
    #[serde(default = "one")]
    first_level: u32,
    #[serde(default)]
    extra_lives: u32,
    #[serde(default)]
    helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retried: bool,
    /// One for each player. Left out, they are all Reko.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    characters: Vec<Character>,
    #[serde(default, skip_serializing_if = "is_zero")]
    tier: u8,
    /// The run counted for its player's high scores. This cannot be verified: input does not show who chose the seed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ranked: bool,
    result: Phase,
    pub score: u32,
    pub level: u32,
    lives: u32,
    pub ticks: u32,
    /// The digest of the last scene. It shows a difference between platforms that the score would hide.
    digest: String,
    /// Each seat's `Tape` in Base64, with the low byte of each word first.
    seats: Vec<String>,
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("its ruleset {0:?} is not known to this version; a newer Pelihalli may open it")]
    Ruleset(String),
    #[error("its `{0}` is out of range")]
    Setup(&'static str),
    #[error("it has {0} seats, which is not its number of players")]
    Seats(usize),
    #[error("its input is damaged")]
    Input,
    #[error("its input is longer than six hours, which no run is")]
    TooLong,
    #[error("its input goes on after the game has ended")]
    PastTheEnd,
    #[error("its claimed `{0}` does not follow from its input")]
    Claim(&'static str),
}

impl Replay {
    pub fn of(run: &Run) -> Self {
        let setup = run.setup();
        Self {
            game: crate::ID.to_owned(),
            ruleset: setup.rules.name.to_owned(),
            seed: setup.seed,
            players: setup.players,
            first_level: setup.first_level,
            extra_lives: setup.extra_lives,
            helped: setup.is_helped,
            retried: setup.is_retried,
            characters: if setup.rules.has_roster() {
                setup.characters[..setup.players.into()].to_vec()
            } else {
                Vec::new()
            },
            tier: setup.tier,
            ranked: false,
            result: if run.is_over() { run.phase() } else { Phase::Playing },
            score: run.score(),
            level: run.level(),
            lives: run.lives(),
            ticks: run.tick(),
            digest: run.digest().to_string(),
            seats: run.tapes.iter().map(Tape::to_text).collect(),
        }
    }

    /// Plays the input again, and returns the run if it comes out as claimed.
    pub fn play(&self) -> Result<Run, ReplayError> {
        self.play_watched(|_| {})
    }

    /// Like [`Self::play`]. `watch` sees the run before each tick.
    pub fn play_watched(&self, watch: impl FnMut(&Run)) -> Result<Run, ReplayError> {
        self.check(Run::new(self.setup()?), &self.inputs()?, watch)
    }

    pub fn setup(&self) -> Result<Setup, ReplayError> {
        let rules = Ruleset::named(&self.ruleset);
        let setup = Setup {
            rules: rules.ok_or_else(|| ReplayError::Ruleset(self.ruleset.chars().take(40).collect()))?,
            seed: self.seed,
            players: self.players,
            first_level: self.first_level,
            extra_lives: self.extra_lives,
            is_helped: self.helped,
            is_retried: self.retried,
            characters: std::array::from_fn(|seat| self.characters.get(seat).copied().unwrap_or_default()),
            tier: self.tier,
        };
        match setup.flaw() {
            Some(name) => Err(ReplayError::Setup(name)),
            None if self.characters.len() > self.players.into() => Err(ReplayError::Setup("characters")),
            None if self.seats.len() != self.players.into() => Err(ReplayError::Seats(self.seats.len())),
            None => Ok(setup),
        }
    }

    /// Decodes every tick's inputs. A truncated tape is refused here, before any of it is played.
    fn inputs(&self) -> Result<Vec<Inputs>, ReplayError> {
        let seats: Vec<Vec<Input>> =
            self.seats.iter().map(|seat| Tape::read(seat)).collect::<Result<_, _>>()?;
        if seats.iter().any(|seat| seat.len() < self.ticks as usize || seat.len() != seats[0].len()) {
            return Err(ReplayError::Claim("ticks"));
        }
        let at =
            |tick| std::array::from_fn(|seat| seats.get(seat).map_or(Input::default(), |seat| seat[tick]));
        Ok((0..seats[0].len()).map(at).collect())
    }

    /// Plays `inputs` on `run`, and checks the result against the replay's claims. `watch` sees the run before each
    /// tick.
    fn check(
        &self,
        mut run: Run,
        inputs: &[Inputs],
        mut watch: impl FnMut(&Run),
    ) -> Result<Run, ReplayError> {
        let mut events = Vec::new();
        for inputs in inputs {
            watch(&run);
            if run.apply(inputs, &mut events).is_err() {
                return Err(if run.is_over() { ReplayError::PastTheEnd } else { ReplayError::Input });
            }
            events.clear();
        }
        let truth = Self::of(&run);
        let claims = [
            ("ticks", self.ticks == truth.ticks),
            ("result", self.result == truth.result),
            ("score", self.score == truth.score),
            ("level", self.level == truth.level),
            ("lives", self.lives == truth.lives),
            ("digest", self.digest == truth.digest),
        ];
        claims
            .into_iter()
            .find(|(_, holds)| !holds)
            .map_or(Ok(run), |(claim, _)| Err(ReplayError::Claim(claim)))
    }
}
