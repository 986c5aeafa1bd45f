//! The rules of Reko: the arena, a run through its levels or waves, replays and built-in players.

mod arena;
mod autoplay;
mod cast;
mod event;
mod input;
mod observation;
mod replay;
mod ruleset;
mod run;
mod setup;
mod upgrade;
mod waves;

pub use arena::{Arena, Bullet, Culprit, Enemy, Pickup, Player, Prize, Search, Stance, bullet_directions};
pub use autoplay::{Pilot, Skill, autoplay};
pub use cast::{Attack, Kind};
pub use event::Event;
pub use input::{Aim, Input, Inputs};
pub use observation::Observation;
pub use replay::{Reel, Replay, ReplayError};
pub use ruleset::{
    ARENA, BULLET_RADIUS, CLASSIC, DAILY, ENDLESS, LONGEST_RUN_TICKS, MOST_PLAYERS, Mode, RADIUS, Ruleset,
    TICKS_PER_SECOND,
};
pub use run::{Death, GEMS_PER_STEP, Phase, Run, Score};
pub use setup::{MOST_EXTRA_LIVES, Setup, Twist};
pub use upgrade::{Kit, Upgrade};
pub use waves::{Theme, Wave};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "reko";
