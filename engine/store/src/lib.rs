//! History, saves and settings: their formats, and the places where they are kept.
//!
//! A [`Store`] moves bytes. An [`Archive`] sits on top of one, and is what screens talk to.

mod archive;
#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
mod day;
mod derived;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod document;
mod export;
mod fault;
#[cfg(test)]
mod faults;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod foreign;
mod history;
mod kind;
mod memory;
mod moment;
mod record;
mod spreadsheet;
mod waiting;
mod write_queue;

pub use archive::{Archive, Unfinished};
#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStore;
pub use day::Day;
pub use derived::Derived;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::{fill_privately, write_atomically};
pub use document::{Damage, Document, Migration, Unreadable, decode, decode_text, encode, to_json};
pub use export::{EXPORT_LIMITS, ExportError, ImportError, Packed, Unpacked, is_export, pack, unpack};
pub use fault::{Fault, Trouble};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::FolderStore;
pub use foreign::{contained, reaches_outside, turns_direction};
pub use history::{History, Roll};
pub use kind::Kind;
pub use memory::MemoryStore;
pub use moment::{Moment, Stamp};
pub use record::{Outcome, Record, fresh_id, fresh_seed};
pub use spreadsheet::{Columns, write_csv};
pub use waiting::{GameSave, Shelf, Waiting};
pub use write_queue::{Fetch, Receipt, Transfer, WriteQueue};

/// The name of the history, as a file and in messages.
pub const HISTORY: &str = "history.jsonl";

/// Where the replay of a history record is stored. `None` for an id that would be no plain file name.
pub fn replay_name(id: &str) -> Option<String> {
    id.chars().all(|letter| letter.is_ascii_alphanumeric()).then(|| format!("replays/{id}.json"))
}

/// A place that keeps named documents and one history. Asynchronous, because IndexedDB is.
///
/// A call that returns `Ok` has committed. One that fails leaves the old data or the new, whole.
#[expect(async_fn_in_trait, reason = "a store's futures never leave the thread that made them")]
pub trait Store {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault>;
    /// The names of the JSON documents in `folder`. `folder` ends with a slash, and each name begins with `folder`.
    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault>;
    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault>;
    async fn remove(&self, name: &str) -> Result<(), Fault>;
    /// Moves a document to a name that nothing else uses, and returns that name.
    async fn set_aside(&self, name: &str) -> Result<String, Fault>;
    async fn append_history(&self, records: &[Record]) -> Result<(), Fault>;
    /// Hands over the lines of the history one at a time, in the order in which they were added.
    async fn scan_history(&self, take: impl FnMut(&str)) -> Result<(), Fault>;
}

/// Something about their stored data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NotRead { name: String, cause: Fault },
    NotWritten { name: String, cause: Fault },
    SetAside { name: String, kept_as: String },
    Newer { name: String },
}

/// The name to try for a damaged copy of `name`. Callers count `attempt` up from 1 until the name is free.
fn damaged_name(name: &str, attempt: u32) -> String {
    format!("{name}.damaged-{attempt}")
}
