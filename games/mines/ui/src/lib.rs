//! The screens of Miinantallaaja.

mod actions;
mod attract;
mod board;
mod cabinet;
mod campaign;
mod causes;
mod editor;
mod figures;
mod files;
mod games;
mod habits;
mod import;
mod launch;
mod look;
mod menu;
mod play;
mod playback;
mod records;
mod room;
mod save;
mod school;
mod session;
mod sounds;
mod statistics;
mod study;
mod surface;
mod tables;
mod tasks;
mod turn;
mod variants;
mod words;

pub use cabinet::MinesCabinet;
pub use files::{ReplayFile, open_file, open_file_as};
pub use import::{Entry, Import};
pub use launch::{Errand, Launch};
pub use records::{Circumstances, record_of};
pub use room::RoomPlay;
pub use tasks::WORK;
pub use words::size_message;

/// The kinds of document that the game stores, apart from replays.
pub const DOCUMENTS: [store::Kind; 7] =
    [editor::KIND, SAVES[0], SAVES[1], menu::KIND, habits::KIND, school::KIND, school::PATTERNS_KIND];
const SAVES: [store::Kind; 2] = save::SHELF.kinds::<save::Save>();

pub const CATALOG: arcade_ui::Catalog = &[
    (arcade_ui::Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (arcade_ui::Language::FINNISH, include_str!("../text/fi.ftl")),
];
