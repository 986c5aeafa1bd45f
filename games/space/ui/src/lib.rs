//! The screens of Kaiku.

mod actions;
mod attract;
mod awaited;
mod cabinet;
mod company;
mod dial;
mod faces;
mod hud;
mod journal;
mod leads;
mod lessons;
mod look;
mod map;
mod menus;
mod music;
mod orbit;
mod packs;
mod people;
mod port;
mod records;
mod saves;
mod scenery;
mod sounds;
mod tales;
mod tips;
mod voyage;
mod words;

pub use awaited::AwaitedCabinet;
pub use cabinet::{Launch, SpaceCabinet, Start};
pub use packs::{PackError, pack_of_files, pack_of_zip};
pub use records::record_of;
pub use saves::{read_parts, read_save, write_save};
pub use space_player::pack::has_base as is_at_hand;

/// The kinds of document that Kaiku stores.
pub const DOCUMENTS: [store::Kind; 3] = [saves::KIND, packs::KIND, cabinet::KIND];

pub const CATALOG: arcade_ui::Catalog = &[
    (arcade_ui::Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (arcade_ui::Language::FINNISH, include_str!("../text/fi.ftl")),
];
