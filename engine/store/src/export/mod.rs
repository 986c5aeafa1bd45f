//! All of a player's data in one file, and the merging of such a file into a store.

mod pack;
mod unpack;

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use crate::{Document, Fault, Moment, Unreadable, decode_text};
pub use pack::pack;
pub use unpack::unpack;

const FORMAT: &str = "pelihalli-export";
/// Of records, and of documents.
const MOST_ENTRIES: usize = 250_000;
/// In all of the records together. One that the games write has under 20.
const MOST_FIELDS: usize = 24 * MOST_ENTRIES;

/// What is stored is carried as text, each piece with its own `version`.
#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    exported: Moment,
    history: Vec<String>,
    documents: BTreeMap<String, String>,
}

impl Document for Export {
    const VERSION: u32 = 1;
    const LARGEST: usize = 256 << 20;
}

/// A field takes a hundred bytes of memory for as few as two of file, and a list or an object begins with room for four.
fn has_too_many_fields<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let room = |byte| usize::from(byte == b',') + 4 * usize::from(matches!(byte, b'[' | b'{'));
    lines.flat_map(str::bytes).map(room).sum::<usize>() > MOST_FIELDS
}

pub struct Packed {
    pub records: usize,
    pub documents: usize,
    /// What is damaged or from a newer version.
    pub left_out: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Unpacked {
    pub records: usize,
    pub documents: usize,
    /// The names under which the store has something else already, which stays.
    pub kept: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("{}", limits())]
    TooLarge,
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Fault(error.into())
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is not an export of Pelihalli")]
    OtherFile,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("{part} in it cannot be read, because {why}")]
    Part { part: String, why: Unreadable },
    #[error("{0} in it cannot be read, because this version stores nothing by that name")]
    UnknownPart(String),
    #[error("{}", limits())]
    TooLarge,
    #[error("it could not all be stored ({0}); import it again when that is put right")]
    Unstored(#[from] Fault),
}

/// The most games or other files that an export can hold, and the most mebibytes.
pub const EXPORT_LIMITS: (usize, usize) = (MOST_ENTRIES, Export::LARGEST >> 20);

fn limits() -> String {
    let mebibytes = Export::LARGEST >> 20;
    format!("an export holds at most {MOST_ENTRIES} games or files, {MOST_FIELDS} fields and {mebibytes} MiB")
}

/// Whether the file says that it is one. It may still be damaged.
pub fn is_export(bytes: &[u8]) -> bool {
    decode_text(bytes).contains(&format!("\"{FORMAT}\""))
}

fn name_by_contents(folder: &str, text: &str) -> String {
    let sum = text.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{folder}0-{sum:x}.json")
}
