//! The rules of Miinantallaaja: boards, moves and replays. No window, clock or file.

mod field;
mod game;
mod layout;
mod observation;
mod replay;
mod size;
mod text;

pub use field::{Face, Run};
pub use game::{Command, Event, FirstClick, Mines, Move, Setup, Status};
pub use layout::Layout;
pub use observation::Observation;
pub use replay::{Replay, ReplayError};
pub use size::{Cell, MAX_SIDE, Preset, Size, SizeError};
pub use text::{TextError, parse_layout};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "mines";
