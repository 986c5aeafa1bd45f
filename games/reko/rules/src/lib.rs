//! The rules of Reko: the arena, a run through its levels or waves, replays and built-in players.

mod arena;
mod autoplay;
mod build;
mod cast;
mod character;
mod event;
mod floor;
mod input;
mod lesson;
mod observation;
pub mod online;
mod replay;
mod ruleset;
mod run;
mod setup;
mod tier;
mod waves;

pub use arena::{
    Arena, BEAM_RADIUS, Bullet, Culprit, Enemy, FLARE_REACH, Pickup, Player, Prize, SPOTLIGHT_RADIUS, Search,
    Stance, WARD_REACH, beam_directions, bullet_directions,
};
pub use autoplay::{Pilot, Skill, autoplay};
pub use build::{
    Build, Choice, Deeds, Gives, Kit, MOST_RANKS, Measure, Part, RANK_TO_EVOLVE, SLOTS, Stat, Upgrade,
};
pub use cast::{Attack, Kind};
pub use character::Character;
pub use event::Event;
pub use floor::Floor;
pub use input::{Aim, Input, Inputs};
pub use lesson::{Lesson, WayOut};
pub use observation::Observation;
pub use replay::{Reel, Replay, ReplayError};
pub use ruleset::{
    ARENA, BULLET_RADIUS, CLASSIC, DAILY, DAILY_2, DAILY_CUT_OVER, ENDLESS, ENDLESS_2, LONGEST_RUN_TICKS,
    MOST_PLAYERS, Mode, RADIUS, RUSH, Ruleset, SPOTLIGHT, TICKS_PER_SECOND, TRUCE,
};
pub use run::{CHOOSING_TICKS, Death, GEMS_PER_STEP, Phase, Run, Score};
pub use setup::{MOST_EXTRA_LIVES, Setup, Twist};
pub use tier::{HIGHEST_TIER, TierRule};
pub use waves::{Theme, WAVES_PER_ACT, Wave};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "reko";
