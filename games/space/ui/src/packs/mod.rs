//! Players' packs: reading one from a zip or a folder, and those that are installed.

mod library;
mod unpack;

pub(crate) use library::{KIND, Library};
pub use unpack::{PackError, pack_of_files, pack_of_zip};
