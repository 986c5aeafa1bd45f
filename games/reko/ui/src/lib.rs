//! The screens of Reko.

mod actions;
mod attract;
mod bestiary;
mod cabinet;
mod daily;
mod files;
mod ghost;
mod launch;
mod lobby;
mod look;
mod menu;
mod music;
mod play;
mod records;
mod scene;
mod scores;
mod seats;
mod session;
mod sounds;
mod stage;
mod theatre;
mod words;

pub use cabinet::RekoCabinet;
pub use files::{ReplayFile, is_replay, read_replay};
pub use launch::{Assists, Launch};
pub use records::record_of;

/// What it stores, apart from replays.
pub const DOCUMENTS: [store::Kind; 2] = [session::KIND, cabinet::KIND];

pub const CATALOG: arcade_ui::Catalog =
    arcade_ui::Catalog { english: include_str!("../text/en.ftl"), finnish: include_str!("../text/fi.ftl") };
