//! The screens of Miinantallaaja.

mod actions;
mod attract;
mod board;
mod cabinet;
mod causes;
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
mod save;
mod school;
mod session;
mod sounds;
mod statistics;
mod study;
mod surface;
mod tasks;
mod turn;
mod words;

pub use cabinet::MinesCabinet;
pub use files::{ReplayFile, open_file};
pub use import::{Entry, Import};
pub use launch::Launch;
pub use records::{Circumstances, record_of};
pub use tasks::WORK;
pub use words::size_message;

/// The kinds of document that the game stores, apart from replays.
pub const DOCUMENTS: [store::Kind; 6] =
    [SAVES[0], SAVES[1], menu::KIND, habits::KIND, school::KIND, school::PATTERNS_KIND];
const SAVES: [store::Kind; 2] = save::SHELF.kinds::<save::Save>();

pub const CATALOG: arcade_ui::Catalog = &[
    (arcade_ui::Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (arcade_ui::Language::FINNISH, include_str!("../text/fi.ftl")),
];
