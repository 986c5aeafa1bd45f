//! Packs: folders of TOML and Fluent files. `docs/packs.md` describes them.

mod file;
mod load;
mod messages;
mod story_check;
mod story_messages;
mod story_paths;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use space_news::Id;
use toml::Spanned;

use crate::fault::{self, Source, within};
pub use crate::fault::{Fault, Faults};
pub use file::{Rename, Renames};
pub(crate) use load::load;

pub use messages::Messages;

/// The file that makes a folder a pack.
pub const MANIFEST: &str = "pack.toml";
const FORMAT_VERSION: u32 = 1;

/// A pack's files as text. Only its manifest has been parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    name: Id,
    /// The text of each file, by its path within the pack.
    files: BTreeMap<String, String>,
}

/// How much one pack has in it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tally {
    pub name: Id,
    pub hulls: usize,
    pub outfits: usize,
    pub goods: usize,
    pub stories: usize,
    /// The stories that are neither jobs nor openings, and those of them that go by what a port has heard.
    pub tales: usize,
    pub news_tales: usize,
    pub people: usize,
    /// The number of English words in the pack's stories.
    pub words: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    name: Id,
    format: Option<Spanned<u32>>,
    /// The author's own, which means nothing to the game.
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
}

/// The wasm leaves out the base pack, so that a link to another game does not wait for it.
static FETCHED_BASE: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// Hands over the files of the base pack, which the page has fetched.
pub fn supply_base(files: BTreeMap<String, String>) {
    FETCHED_BASE.get_or_init(|| files);
}

pub fn has_base() -> bool {
    cfg!(not(target_arch = "wasm32")) || FETCHED_BASE.get().is_some()
}

fn files_of(folder: &Dir<'_>) -> BTreeMap<String, String> {
    let mut files: BTreeMap<String, String> = folder.dirs().flat_map(files_of).collect();
    for file in folder.files() {
        let text = file.contents_utf8().expect("the packs that are built in are text");
        files.insert(file.path().to_string_lossy().into_owned(), text.to_owned());
    }
    files
}

impl Pack {
    pub fn new(files: BTreeMap<String, String>) -> Result<Self, Faults> {
        let found = fault::Found::default();
        let text = files.get(MANIFEST).map(String::as_str);
        let source = Source::new(None, MANIFEST, text.unwrap_or_default(), &found);
        if text.is_none() {
            source.fault_at(0, "a pack needs this file, with the pack's name in it");
            return Err(found.into());
        }
        let Some(Manifest { name, format, .. }) = source.parse() else { return Err(found.into()) };
        if let Some(format) = format.filter(|format| *format.get_ref() != FORMAT_VERSION) {
            source.fault(&format, format!("it is in format {format}; a newer Pelihalli may open it"));
            return Err(found.into());
        }
        Ok(Self { name, files })
    }

    /// The game itself. It must be [at hand](has_base).
    pub fn base() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let files = files_of(&include_dir!("$CARGO_MANIFEST_DIR/data"));
        #[cfg(target_arch = "wasm32")]
        let files = FETCHED_BASE.get().expect("nothing of Kaiku runs before its pack has come").clone();
        Self::new(files).expect("a test reads the base pack")
    }

    /// A hull, an outfit and a story, for a newcomer to begin from.
    pub fn example(name: Id) -> Self {
        let mut files = files_of(&include_dir!("$CARGO_MANIFEST_DIR/example"));
        files.insert(MANIFEST.to_owned(), format!("name = {name:?}\nformat = {FORMAT_VERSION}\n"));
        Self { name, files }
    }

    pub fn name(&self) -> Id {
        self.name
    }

    pub fn files(&self) -> &BTreeMap<String, String> {
        &self.files
    }
}
