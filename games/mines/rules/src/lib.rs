//! The rules of Miinantallaaja, its solver and coach, and the files that it reads. No window, clock or disk.

mod autoplay;
mod campaign;
mod coach;
mod design;
mod fairness;
mod field;
mod figures;
mod formats;
mod game;
mod generate;
mod geometry;
mod layout;
mod observation;
pub mod online;
mod performance;
mod pointer;
mod position;
mod recording;
mod replay;
mod setup;
mod shape;
mod size;
mod solver;
mod sweep;
mod text;
pub mod training;
mod variant;
mod zini;

pub use autoplay::autoplay;
pub use campaign::{CAMPAIGN_FIELDS, Mission, WEEKLY_GENERATOR, mission, weekly, weekly_variant};
pub use coach::{
    Answer, Exercise, Grade, Graded, Hint, LESSONS, Pace, Pattern, Reason, Review, Sighting, Wait,
};
pub use design::Plot;
pub use field::{Face, Run};
pub use figures::Figures;
pub use formats::{
    Flaw, FormatError, LayoutError, Limit, MOST_REPLAYS, Member, Opened, Place, board_code,
    is_named_as_replay, members_of_set, open, open_as, write_evf, write_mbf, write_rawvf, write_tatham,
};
pub use game::{Command, Event, Mines, Move, Status};
pub use generate::{DAILY_GENERATOR, daily};
pub use geometry::Point;
pub use layout::Layout;
pub use observation::Observation;
pub use performance::{Figure, Performance};
pub use pointer::{Act, Clicks, Mouse, Recorder, Stroke, Trail};
pub use position::Position;
pub use recording::{Date, Recording, digest};
pub use replay::{Replay, ReplayError};
pub use setup::{FirstClick, Setup};
pub use shape::Shape;
pub use size::{Cell, MAX_SIDE, MOST_RULED_CELLS, Preset, Size, SizeError};
pub use solver::{Analysis, Contradiction, Odds};
pub use sweep::{Logic, needs_no_guess};
pub use text::{Asked, Outline, TextError, parse_layout, write_text};
pub use variant::{Rule, Step, Variant};

pub use zini::{MOST_ZINI_CELLS, short_way};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "mines";
