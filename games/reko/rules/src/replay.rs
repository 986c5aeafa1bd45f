//! A run as it is stored: its seed, the input of every tick, and what those are claimed to give.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sim::Game;

use crate::{Input, Phase, Ruleset, Run};

/// Marks a word that repeats the input before it, as many times as its other bits say.
const REPEAT: u16 = 0x8000;

/// One seat's input: a word for each change, so two bytes a tick at the very most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape {
    words: Vec<u16>,
    last: Option<Input>,
}

impl Tape {
    pub(crate) fn push(&mut self, input: Input) {
        match self.words.last_mut() {
            _ if self.last != Some(input) => self.words.push(input.pack()),
            Some(word) if (REPEAT..u16::MAX).contains(word) => *word += 1,
            _ => self.words.push(REPEAT + 1),
        }
        self.last = Some(input);
    }

    fn to_text(&self) -> String {
        BASE64_STANDARD.encode(self.words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    game: String,
    ruleset: String,
    seed: u64,
    result: Phase,
    score: u32,
    level: u32,
    lives: u32,
    ticks: u32,
    /// Of the last scene. It shows a difference between platforms that the score would hide.
    digest: String,
    /// Base64 of each seat's words, low byte first.
    seats: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("its ruleset {0:?} is not known to this version; a newer Pelihalli may open it")]
    Ruleset(String),
    #[error("it has {0} seats, and its ruleset has one")]
    Seats(usize),
    #[error("its input is damaged")]
    Input,
    #[error("its input goes on after the game has ended")]
    PastTheEnd,
    #[error("its claimed `{0}` does not follow from its input")]
    Claim(&'static str),
}

impl Replay {
    pub fn of(run: &Run) -> Self {
        Self {
            game: crate::ID.to_owned(),
            ruleset: run.rules().name.to_owned(),
            seed: run.seed(),
            result: if run.is_over() { run.phase() } else { Phase::Playing },
            score: run.score(),
            level: run.level(),
            lives: run.lives(),
            ticks: run.tick(),
            digest: run.digest().to_string(),
            seats: vec![run.tape().to_text()],
        }
    }

    /// Plays the input again, and returns the run if it comes out as claimed.
    pub fn play(&self) -> Result<Run, ReplayError> {
        let rules =
            Ruleset::named(&self.ruleset).ok_or_else(|| ReplayError::Ruleset(self.ruleset.clone()))?;
        let [seat] = self.seats.as_slice() else { return Err(ReplayError::Seats(self.seats.len())) };
        let bytes = BASE64_STANDARD.decode(seat).map_err(|_| ReplayError::Input)?;
        let (words, []) = bytes.as_chunks() else { return Err(ReplayError::Input) };

        let (mut run, mut events, mut last) = (Run::new(rules, self.seed), Vec::new(), None);
        for word in words.iter().copied().map(u16::from_le_bytes) {
            let repeats = word.checked_sub(REPEAT);
            last = if repeats.is_some() { last } else { Input::unpack(word) };
            let input = last.ok_or(ReplayError::Input)?;
            for _ in 0..repeats.unwrap_or(1) {
                run.apply(&input, &mut events).map_err(|_| ReplayError::PastTheEnd)?;
                events.clear();
            }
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
