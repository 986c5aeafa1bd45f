//! The arcade itself: the hall, the settings and the way into each game. It is the same on every host.

#[cfg(not(target_arch = "wasm32"))]
pub mod bot;
mod crash;
mod frame;
mod hall;
mod inspect;
pub mod options;
mod replay;
mod settings;
mod together;
pub mod transfer;

use arcade_ui::Catalog;
use arcade_ui::Language;

pub use frame::{Arcade, SMALLEST_LAYOUT};
pub use inspect::inspect_save;
pub use replay::verify_replay;
pub use together::Invitation;

const CATALOG: Catalog = &[
    (Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (Language::FINNISH, include_str!("../text/fi.ftl")),
];

/// Every message in the program.
pub const CATALOGS: [Catalog; 5] =
    [arcade_ui::CATALOG, CATALOG, mines_ui::CATALOG, reko_ui::CATALOG, space_ui::CATALOG];

/// Every kind of job, for the browser's workers to choose from.
pub const WORK: &[arcade_ui::job::Work] = &mines_ui::WORK;

/// All that the arcade stores, apart from the history.
pub fn documents() -> Vec<store::Kind> {
    let own = [store::Kind::of::<arcade_ui::Settings>(arcade_ui::SETTINGS), replay::KIND, together::KIND];
    [&own[..], &mines_ui::DOCUMENTS, &reko_ui::DOCUMENTS, &space_ui::DOCUMENTS].concat()
}
