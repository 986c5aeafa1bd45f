//! A save as a file: a label that can be read as it is, and the game's parts, compressed.

use space_player::Content;
use space_player::Loader;
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lzma_rust2::{XzOptions, XzReader, XzWriter};
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use space_player::Game;
use store::{Damage, Document, Migration, Moment, Stamp, Unreadable};

use super::label::{Label, Line};

/// The limit on a save's decompressed parts, in bytes. The largest galaxy needs a fifth of it.
const LARGEST_STATE: u64 = 256 << 20;
/// Many ports and fleets hold the same news, far apart in the file. This preset looks back 2 MiB for repeats, where
/// gzip's 32 KiB gives a save twice the size. Higher presets gain little for their time.
const XZ_PRESET: u32 = 2;
const MOST_XZ_MEMORY_KIB: u32 = 128 << 10;

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    game: String,
    label: Label,
    /// The game's parts, compressed with xz and encoded in Base64.
    state: String,
}

impl Document for SaveFile {
    const VERSION: u32 = 2;
    const MIGRATIONS: &'static [Migration] = &[from_version_1];
    const LARGEST: usize = 64 << 20;
}

/// A save file of which only the label is read.
#[derive(Serialize, Deserialize)]
struct Cover {
    label: Label,
}

impl Document for Cover {
    const VERSION: u32 = SaveFile::VERSION;
    const MIGRATIONS: &'static [Migration] =
        &[|text| Ok(json!({ "label": Version1::read(text)?.label }).to_string())];
    const LARGEST: usize = SaveFile::LARGEST;
}

#[derive(Deserialize)]
struct Version1<'a> {
    game: String,
    label: Map<String, Value>,
    #[serde(borrow)]
    state: &'a RawValue,
}

impl<'a> Version1<'a> {
    /// Reads a version 1 file, and converts its label to version 2.
    fn read(text: &'a str) -> serde_json::Result<Self> {
        let mut file: Self = serde_json::from_str(text)?;
        let saved =
            Moment::deserialize(file.label.get("saved").ok_or_else(|| Error::missing_field("saved"))?)?;
        file.label.insert("stamp".to_owned(), json!(Stamp::from(saved)));
        // Version 1 does not record danger. Counting the save as safe keeps it as long as any other.
        file.label.insert("in_danger".to_owned(), false.into());
        Ok(file)
    }
}

fn from_version_1(text: &str) -> serde_json::Result<String> {
    let Version1 { game, label, state } = Version1::read(text)?;
    let mut packer = Packer::new();
    space_player::from_version_1(state.get(), |part| packer.add(&part))?;
    Ok(json!({ "game": game, "label": label, "state": packer.finish() }).to_string())
}

/// Compresses a game's parts as they come.
pub(super) struct Packer(XzWriter<Vec<u8>>);

impl Packer {
    pub(super) fn new() -> Self {
        Self(XzWriter::new(Vec::new(), XzOptions::with_preset(XZ_PRESET)).expect("the preset exists"))
    }

    fn add(&mut self, part: &str) {
        self.add_bytes(part.as_bytes());
        self.add_bytes(b"\n");
    }

    pub(super) fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).expect("memory takes every write");
    }

    fn finish(self) -> String {
        BASE64_STANDARD.encode(self.0.finish().expect("memory takes every write"))
    }

    pub(super) fn into_file(self, label: Label) -> Vec<u8> {
        store::encode(&SaveFile { game: space_player::ID.to_owned(), label, state: self.finish() })
    }
}

/// Encodes a game as a standalone save file.
pub fn write_save(game: &Game, started: Moment) -> Vec<u8> {
    let mut packer = Packer::new();
    for part in (0..).map_while(|number| game.save_part(number)) {
        packer.add(&part);
    }
    packer.into_file(Label::of(&game.view(), &Line { started, ..Line::new() }, None))
}

pub(super) fn read_label(bytes: &[u8]) -> Result<Label, Unreadable> {
    Ok(store::decode::<Cover>(bytes)?.label)
}

/// Hands each line of the game to `take`.
pub fn read_parts(
    bytes: &[u8],
    mut take: impl FnMut(&str) -> serde_json::Result<()>,
) -> Result<(), Unreadable> {
    let damaged = |error: &dyn std::fmt::Display| {
        Unreadable::Damaged(Damage::WrongField { said: format!("its `state`: {error}") })
    };
    let state = store::decode::<SaveFile>(bytes)?.state;
    let compressed = BASE64_STANDARD.decode(state).map_err(|error| damaged(&error))?;

    let parts = XzReader::new_mem_limit(&compressed[..], false, MOST_XZ_MEMORY_KIB);
    for part in BufReader::new(parts.take(LARGEST_STATE)).lines() {
        take(&part.map_err(|error| damaged(&error))?)?;
    }
    Ok(())
}

pub fn read_save(content: &Arc<Content>, bytes: &[u8]) -> Result<Game, Unreadable> {
    let mut loader = Loader::new(content);
    read_parts(bytes, |part| loader.take(part))?;
    loader.finish().map_err(|why| Unreadable::Damaged(Damage::Senseless { said: why.0 }))
}
