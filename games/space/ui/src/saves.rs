//! Named saves and rotating autosaves.
//!
//! Every save is a new file, numbered upward, and those that it replaces are removed only once it is safely
//! stored. So none is ever overwritten, and a damaged one still has its place in the order.

use arcade_ui::{Message, Shell};
use serde::{Deserialize, Serialize};
use space_rules::{Entry, Hull, Race, Space};
use store::{Archive, Document, Moment, Receipt, Unreadable};

pub(crate) const FOLDER: &str = "space-saves/";
pub(crate) const KIND: store::Kind = store::Kind::of::<SaveFile<Space>>(FOLDER);
/// For each career.
const AUTOSAVES_KEPT: usize = 3;

/// What the list shows of a save.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    pub career: String,
    /// `None` for an autosave.
    pub name: Option<String>,
    pub started: Moment,
    pub saved: Moment,
    pub seed: u64,
    pub size: u8,
    pub race: Race,
    pub seconds: u64,
    pub sector: String,
    pub sectors_visited: usize,
    pub hull: Entry<Hull>,
}

/// With `G` as [`Unread`], only the label is built.
#[derive(Serialize, Deserialize)]
struct SaveFile<G> {
    game: String,
    label: Label,
    state: G,
}

impl<G: Serialize + serde::de::DeserializeOwned> Document for SaveFile<G> {
    const VERSION: u32 = 1;
    const LARGEST: usize = 64 << 20;
}

/// Any object, passed over.
#[derive(Serialize, Deserialize)]
struct Unread {}

impl Label {
    pub(crate) fn of(space: &Space, career: String, started: Moment, name: Option<String>) -> Self {
        let galaxy = space.galaxy();
        Self {
            career,
            name,
            started,
            saved: Moment::now(),
            seed: galaxy.seed,
            size: galaxy.size,
            race: space.captain().race,
            seconds: galaxy.seconds(),
            sector: space.sector().name.clone(),
            sectors_visited: space.sectors_visited(),
            hull: space.player().ship.hull,
        }
    }
}

fn encode(space: &Space, label: Label) -> Vec<u8> {
    store::encode(&SaveFile { game: space_rules::ID.to_owned(), label, state: space.clone() })
}

/// A save as a file of its own.
pub fn write_save(space: &Space, started: Moment) -> Vec<u8> {
    encode(space, Label::of(space, store::fresh_id(), started, None))
}

pub fn read_save(bytes: &[u8]) -> Result<Space, Unreadable> {
    let state = store::decode::<SaveFile<Space>>(bytes)?.state;
    state.checked().ok_or_else(|| Unreadable::Damaged("the game in it makes no sense".to_owned()))
}

pub(crate) struct Slot {
    pub file: String,
    pub label: Result<Label, Unreadable>,
    bytes: Vec<u8>,
    /// Until it is known to be stored.
    receipt: Option<Receipt>,
}

impl Slot {
    fn number(&self) -> u64 {
        self.file
            .trim_start_matches(FOLDER)
            .split('-')
            .next()
            .and_then(|digits| digits.parse().ok())
            .unwrap_or(0)
    }
}

/// The newest first.
pub(crate) struct Saves(Vec<Slot>);

impl Saves {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let slot = |(file, bytes): (String, Vec<u8>)| {
            let label = store::decode::<SaveFile<Unread>>(&bytes).map(|save| save.label);
            Slot { file, label, bytes, receipt: None }
        };
        let mut slots: Vec<Slot> = archive.take_folder(FOLDER).into_iter().map(slot).collect();
        slots.sort_by_key(|slot| std::cmp::Reverse((slot.number(), slot.file.clone())));
        Self(slots)
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.0
    }

    /// The place and the label of the newest sound save that `wanted` accepts.
    pub(crate) fn newest(&self, wanted: impl Fn(&Label) -> bool) -> Option<(usize, &Label)> {
        self.0
            .iter()
            .enumerate()
            .find_map(|(at, slot)| Some((at, slot.label.as_ref().ok().filter(|label| wanted(label))?)))
    }

    /// One that turns out to be damaged is marked so.
    pub(crate) fn open(&mut self, at: usize) -> Option<(Space, Label)> {
        let slot = &mut self.0[at];
        match read_save(&slot.bytes) {
            Ok(space) => Some((space, slot.label.clone().ok()?)),
            Err(why) => {
                slot.label = Err(why);
                None
            }
        }
    }

    pub(crate) fn write(&mut self, archive: &Archive, space: &Space, label: Label) {
        let number = self.0.first().map_or(0, Slot::number).saturating_add(1);
        let file = format!("{FOLDER}{number:06}-{}.json", &store::fresh_id()[..8]);
        let bytes = encode(space, label.clone());
        let receipt = Some(archive.write_encoded::<SaveFile<Unread>>(&file, bytes.clone()));
        self.0.insert(0, Slot { file, label: Ok(label), bytes, receipt });
    }

    pub(crate) fn delete(&mut self, archive: &Archive, at: usize) {
        archive.remove::<SaveFile<Unread>>(&self.0.remove(at).file);
    }

    /// Follows up the saves whose fate has become known. A failure has been told by the archive.
    pub(crate) fn settle(&mut self, shell: &mut Shell) {
        let answered = |slot: &Slot| slot.receipt.as_ref()?.stored();
        while let Some((at, stored)) =
            self.0.iter().enumerate().find_map(|(at, slot)| Some((at, answered(slot)?)))
        {
            self.0[at].receipt = None;
            let (Ok(label), true) = (self.0[at].label.clone(), stored) else {
                self.0.remove(at);
                continue;
            };
            let is_same_kind = |slot: &Slot| {
                slot.label.as_ref().is_ok_and(|old| old.career == label.career && old.name == label.name)
            };
            let same_kind: Vec<usize> =
                (at..self.0.len()).filter(|&old| is_same_kind(&self.0[old])).collect();
            let kept = if label.name.is_some() { 1 } else { AUTOSAVES_KEPT };
            same_kind.into_iter().skip(kept).rev().for_each(|old| self.delete(&shell.archive, old));
            if let Some(name) = label.name {
                shell.notices.inform(Message::new("space-saved").with("name", name));
            }
        }
    }
}
