//! The rules of Reko: the arena, a run through its levels, replays and built-in players.

mod arena;
mod autoplay;
mod input;
mod observation;
mod replay;
mod ruleset;
mod run;

pub use arena::{Arena, Bullet, Culprit, Enemy, Kind, Player, Search};
pub use autoplay::{Pilot, Skill, autoplay};
pub use input::{Aim, Input};
pub use observation::Observation;
pub use replay::{Replay, ReplayError};
pub use ruleset::{ARENA, BULLET_RADIUS, CLASSIC, LONGEST_RUN_TICKS, RADIUS, Ruleset, TICKS_PER_SECOND};
pub use run::{Event, Phase, Run};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "reko";
