//! The screens of Miinantallaaja.

mod actions;
mod attract;
mod board;
mod cabinet;
mod look;
mod menu;
mod play;
mod records;
mod session;
mod sounds;
mod statistics;
mod words;

pub use cabinet::{Launch, MinesCabinet};
pub use records::{ReplayFile, record_of};
pub use words::size_message;

/// The documents that must be read before the cabinet is made.
pub const DOCUMENTS: [&str; 2] = [session::SAVE, menu::FORM];

pub const CATALOG: arcade_ui::Catalog =
    arcade_ui::Catalog { english: include_str!("../text/en.ftl"), finnish: include_str!("../text/fi.ftl") };
