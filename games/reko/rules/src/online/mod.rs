//! One run on several machines. A [`Referee`] orders everybody's input into one log, and each [`Follower`] plays ahead of
//! that log on a guess, which it corrects as the log arrives. Neither has a clock or a network of its own.

mod follower;
mod lead;
mod referee;
mod rehearsal;

use serde::{Deserialize, Serialize};

use crate::{Character, Input, TICKS_PER_SECOND};
pub use follower::{Follower, Mismatch};
pub use referee::Referee;
pub use rehearsal::rehearse;

/// A follower guesses no further than this, and a seat that has been silent for as long gets a stand-in.
const MOST_TICKS_AHEAD: u32 = TICKS_PER_SECOND / 2;

/// From a follower to the referee.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// The input of each of the sender's seats, for each tick from `first_tick`. `stamp` is the sender's clock in
    /// milliseconds, which comes back with the next tick.
    Steer {
        stamp: u32,
        first_tick: u32,
        inputs: Vec<Input>,
    },
    /// `made` tells which offer was meant, so that a second press cannot answer the next one.
    Choose {
        made: u32,
        choice: Input,
    },
    Pause(bool),
    /// The follower has diverged, and wants the whole log.
    Resend,
}

/// From the referee to a follower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Update {
    Log(Log),
    Tick(Tick),
    Pace(Pace),
}

/// All that has been played, and which seats are the receiver's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    ruleset: String,
    seed: u64,
    characters: Vec<Character>,
    /// As in a replay.
    tapes: Vec<String>,
    digest: u32,
    own_seats: [u8; 2],
    stand_in_ticks: u32,
    pace: Pace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    inputs: Vec<Input>,
    /// A bit for each seat that a stand-in steered.
    stand_ins: u8,
    /// Of the run after this tick, now and then.
    digest: Option<u32>,
    /// The receiver's latest stamp that came in time for this tick.
    stamp: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Running,
    /// By the player of that seat, or because nobody was there.
    Paused(Option<u8>),
    /// The next tick comes in a moment.
    Ready,
}

/// Covers the counters too, which [`crate::Run::digest`] leaves to a replay's other claims.
fn digest(run: &crate::Run) -> u32 {
    let mut digest = run.digest();
    for count in [run.tick(), run.score(), run.lives(), run.level(), run.choices_made()] {
        digest.add(&count.to_le_bytes());
    }
    digest.value() as u32
}
