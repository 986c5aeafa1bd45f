//! The screens of Reko.

mod actions;
mod attract;
mod cabinet;
mod look;
mod menu;
mod play;
mod records;
mod scene;
mod scores;
mod session;
mod sounds;

pub use cabinet::{Launch, RekoCabinet};
pub use records::{ReplayFile, record_of};

/// The documents that must be read before the cabinet is made.
pub const DOCUMENTS: [&str; 2] = [session::SAVE, cabinet::PROGRESS];

pub const CATALOG: arcade_ui::Catalog =
    arcade_ui::Catalog { english: include_str!("../text/en.ftl"), finnish: include_str!("../text/fi.ftl") };
