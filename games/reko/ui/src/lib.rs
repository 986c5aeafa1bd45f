//! The screens of Reko.

mod actions;
mod attract;
mod bestiary;
mod cabinet;
mod crew;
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
mod roster;
mod runs;
mod save;
mod scene;
mod scores;
mod seats;
mod session;
mod sounds;
mod stage;
mod tables;
mod theatre;
mod turn;
mod words;

pub use cabinet::RekoCabinet;
pub use crew::Crew;
pub use files::{ReplayFile, is_replay, read_replay};
pub use launch::{Assists, Launch};
pub use play::RoomPlay;
pub use records::record_of;

/// The kinds of document that the game stores, apart from replays.
pub const DOCUMENTS: [store::Kind; 3] = [SAVES[0], SAVES[1], cabinet::KIND];
const SAVES: [store::Kind; 2] = save::SHELF.kinds::<save::Save>();

pub const CATALOG: arcade_ui::Catalog = &[
    (arcade_ui::Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (arcade_ui::Language::FINNISH, include_str!("../text/fi.ftl")),
];
