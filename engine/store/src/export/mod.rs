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
/// The most records that an export can hold, and also the most documents.
const MOST_ENTRIES: usize = 250_000;
/// The most fields in all of an export's records together. A record that the games write has under 20.
const MOST_FIELDS: usize = 24 * MOST_ENTRIES;

/// The export file. Each record and document is carried as text, with its own `version`.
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

/// Whether the records would take too much memory to parse. A field can take a hundred bytes of memory for two bytes of
/// file, and a list or an object starts with room for four fields.
fn has_too_many_fields<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let room = |byte| usize::from(byte == b',') + 4 * usize::from(matches!(byte, b'[' | b'{'));
    lines.flat_map(str::bytes).map(room).sum::<usize>() > MOST_FIELDS
}

pub struct Packed {
    pub records: usize,
    pub documents: usize,
    /// The documents and history lines that were left out, because they are damaged or from a newer version.
    pub left_out: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Unpacked {
    pub records: usize,
    pub documents: usize,
    /// The names of documents that were not imported, because the store keeps a different one under that name.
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

/// Whether the file has an export's format marker. It may still be damaged.
pub fn is_export(bytes: &[u8]) -> bool {
    decode_text(bytes).contains(&format!("\"{FORMAT}\""))
}

fn name_by_contents(folder: &str, text: &str) -> String {
    let sum = text.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{folder}0-{sum:x}.json")
}
