//! The arcade itself: the hall, the settings and the way into each game. It is the same on every host.

mod arcade;
mod hall;
pub mod options;
mod replay;
mod settings;
mod window;

use arcade_ui::Catalog;

pub use arcade::Arcade;
pub use replay::verify_replay;
pub use window::Window;

const CATALOG: Catalog =
    Catalog { english: include_str!("../text/en.ftl"), finnish: include_str!("../text/fi.ftl") };

/// Every message in the program.
pub const CATALOGS: [Catalog; 5] =
    [arcade_ui::CATALOG, CATALOG, mines_ui::CATALOG, reko_ui::CATALOG, space_ui::CATALOG];

/// Every kind of job, for the browser's workers to choose from.
pub const WORK: &[arcade_ui::job::Work] = &mines_ui::WORK;

/// Reads all that the arcade needs from `store`.
pub async fn open_archive<S: store::Store>(store: S) -> (store::Archive, store::Clerk<S>) {
    store::Archive::open(
        store,
        &[&[arcade_ui::SETTINGS][..], &mines_ui::DOCUMENTS, &reko_ui::DOCUMENTS, &space_ui::DOCUMENTS]
            .concat(),
    )
    .await
}
