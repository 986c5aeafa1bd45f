//! Named saves and rotating autosaves.
//!
//! Every save is a new file, and those that it replaces are removed only once it has been read back and is safely
//! stored. An autosave replaces only its own ancestors, so nothing from another window or machine is lost to it.

mod file;
mod label;
mod writer;

use space_player::Content;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use arcade_ui::{Message, Shell};
use space_player::Game;
use store::{Archive, Receipt, Stamp, Unreadable};

use file::SaveFile;
pub use file::{read_parts, read_save, write_save};
pub(crate) use label::{Label, Line};
use writer::Writer;

pub(crate) const FOLDER: &str = "space-saves/";
pub(crate) const KIND: store::Kind =
    store::Kind::of::<SaveFile>(FOLDER).verified_by(|bytes| read_save(&Content::base(), bytes).is_ok());
/// How many safe autosaves a line of saves keeps. An autosave made in danger is kept as well, until the next autosave.
const SAFE_AUTOSAVES_KEPT: usize = 3;
/// How fast a save is written, in bytes before compression for each second that passes.
const PACE_IN_FLIGHT: f32 = 2e6;
const PACE_AT_REST: f32 = 12e6;

pub(crate) struct Slot {
    pub file: String,
    pub label: Result<Label, Unreadable>,
    bytes: Box<[u8]>,
    /// The receipt for the write, kept until the save is known to be stored.
    receipt: Option<Receipt>,
}

/// The serial number in a save's file name. It counts this machine's saves, and only breaks ties.
fn number_of(file: &str) -> u64 {
    file.trim_start_matches(FOLDER).split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

pub(crate) struct Saves {
    /// The saves, with the career last played first and each career's latest save first. A *place* is
    /// an index in this list.
    slots: Vec<Slot>,
    writers: VecDeque<Writer>,
}

impl Saves {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let slot = |(file, bytes): (String, Vec<u8>)| Slot {
            file,
            label: file::read_label(&bytes),
            bytes: bytes.into(),
            receipt: None,
        };
        let slots = archive.take_folder(FOLDER).into_iter().map(slot).collect();
        let mut saves = Self { slots, writers: VecDeque::new() };
        // Delete the saves of any skirmish that has ended in another window.
        let history = archive.history();
        saves.delete_where(archive, |_, label| label.waves.is_some() && history.contains(&label.career));
        saves.put_in_order();
        saves
    }

    fn labelled(&self) -> impl Iterator<Item = (usize, &Slot, &Label)> {
        self.slots.iter().enumerate().filter_map(|(at, slot)| Some((at, slot, slot.label.as_ref().ok()?)))
    }

    fn put_in_order(&mut self) {
        let own_key = |slot: &Slot, label: &Label| (label.stamp, number_of(&slot.file));
        let mut careers = std::collections::BTreeMap::<String, (Stamp, u64)>::new();
        for (_, slot, label) in self.labelled() {
            let latest = careers.entry(label.career.clone()).or_default();
            *latest = own_key(slot, label).max(*latest);
        }
        let highest = self.labelled().map(|(_, slot, _)| number_of(&slot.file)).max();
        sim::sort_by_key(&mut self.slots, |slot| {
            let order = slot
                .label
                .as_ref()
                .ok()
                .map(|label| (careers[&label.career], label.career.clone(), own_key(slot, label)));
            // A damaged save has only its file's number. If that is the highest, it goes first and the menu warns.
            let is_damaged_latest = order.is_none() && Some(number_of(&slot.file)) > highest;
            Reverse((is_damaged_latest, order, slot.file.clone()))
        });
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The place and the label of the latest sound save that `wanted` accepts.
    pub(crate) fn newest(&self, wanted: impl Fn(&Label) -> bool) -> Option<(usize, &Label)> {
        self.labelled().find(|(_, _, label)| wanted(label)).map(|(at, _, label)| (at, label))
    }

    /// The saves to offer after a death: the line's latest and, if that was made in danger, its latest safe one.
    pub(crate) fn ways_back(&self, line: &Line) -> Vec<(usize, &Label)> {
        let mut ways = Vec::new();
        for (at, _, label) in self.labelled().filter(|(_, slot, _)| line.files.contains(&slot.file)) {
            if ways.is_empty() || !label.in_danger {
                ways.push((at, label));
            }
            if !label.in_danger {
                break;
            }
        }
        ways
    }

    pub(crate) fn has_name(&self, career: &str, name: &str) -> bool {
        let mut labels =
            self.labelled().map(|(_, _, label)| label).chain(self.writers.iter().map(|writer| &writer.label));
        labels.any(|label| label.career == career && label.name.as_deref() == Some(name))
    }

    /// Loads the save at `at`. If it turns out to be damaged, its slot is marked as damaged.
    pub(crate) fn open(&mut self, content: &Arc<Content>, at: usize) -> Option<(Game, Line)> {
        let game =
            read_save(content, &self.slots[at].bytes).map_err(|why| self.slots[at].label = Err(why)).ok()?;
        let label = self.slots[at].label.as_ref().ok()?;
        // A version 1 save lists no ancestors, so saves that are earlier in both real and game time count as them.
        let earlier = self.labelled().filter(|&(place, _, other)| {
            place > at
                && other.career == label.career
                && other.ancestors.is_none()
                && other.seconds <= label.seconds
        });
        let mut files = label
            .ancestors
            .clone()
            .unwrap_or_else(|| earlier.map(|(_, slot, _)| slot.file.clone()).collect());
        files.push(self.slots[at].file.clone());
        Some((game, Line { career: label.career.clone(), started: label.started, stamp: label.stamp, files }))
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.writers.is_empty()
    }

    /// Begins a save, which joins `line`. A named one replaces any of that name in its career.
    pub(crate) fn write(&mut self, game: &Game, line: &mut Line, name: Option<String>) {
        let files =
            || self.slots.iter().map(|slot| &slot.file).chain(self.writers.iter().map(|writer| &writer.file));
        let number = files().map(|file| number_of(file)).max().unwrap_or(0).saturating_add(1);
        let file = format!("{FOLDER}{number:06}-{}.json", &store::fresh_id()[..8]);
        line.files.retain(|ancestor| files().any(|file| file == ancestor));
        // The new save must sort as the latest, even if another machine's clock has run ahead.
        line.stamp = self.labelled().map(|(_, _, label)| label.stamp).fold(line.stamp, Stamp::max);
        let label = Label::of(&game.view(), line, name);
        line.stamp = label.stamp;
        line.files.push(file.clone());
        self.writers.push_back(Writer::new(file, label, game.clone()));
    }

    /// Does this frame's share of the writing, and follows up what has been stored.
    pub(crate) fn work(&mut self, ctx: &egui::Context, shell: &mut Shell, is_in_flight: bool) {
        if self.is_busy() {
            let pace = if is_in_flight { PACE_IN_FLIGHT } else { PACE_AT_REST };
            self.advance((pace * shell.dt) as usize + 1, shell);
            ctx.request_repaint();
        }
        self.settle(shell);
    }

    /// Finishes all writing now, for when there may be no further frame or the list is about to be shown.
    pub(crate) fn finish(&mut self, shell: &mut Shell) {
        while self.is_busy() {
            self.advance(usize::MAX, shell);
        }
    }

    fn advance(&mut self, bytes: usize, shell: &mut Shell) {
        let Some(writer) = self.writers.pop_front_if(|writer| writer.advance(bytes)) else { return };
        let file = writer.file.clone();
        let label = Ok(writer.label.clone());
        let Some(bytes) = writer.finish() else {
            return shell.notices.warn(Message::new("space-would-not-load"));
        };
        let receipt = Some(shell.archive.write_encoded::<SaveFile>(&file, bytes.clone()));
        self.slots.push(Slot { file, label, bytes: bytes.into(), receipt });
        self.put_in_order();
    }

    pub(crate) fn delete(&mut self, archive: &Archive, at: usize) {
        archive.remove::<SaveFile>(&self.slots.remove(at).file);
    }

    /// Deletes the sound saves for which `is_doomed` is true. It is called in the order of the list.
    fn delete_where(&mut self, archive: &Archive, mut is_doomed: impl FnMut(&String, &Label) -> bool) {
        let doomed = |slot: &mut Slot| slot.label.as_ref().is_ok_and(|label| is_doomed(&slot.file, label));
        for slot in self.slots.extract_if(.., doomed) {
            archive.remove::<SaveFile>(&slot.file);
        }
    }

    /// Deletes all of a career's saves, as when a skirmish is over.
    pub(crate) fn delete_career(&mut self, archive: &Archive, career: &str) {
        self.writers.retain(|writer| writer.label.career != career);
        self.delete_where(archive, |_, label| label.career == career);
    }

    /// Handles the saves whose write has succeeded or failed. The archive has already reported the cause of a failure.
    fn settle(&mut self, shell: &mut Shell) {
        let answered = |(at, slot): (usize, &Slot)| Some((at, slot.receipt.as_ref()?.stored()?));
        while let Some((at, is_stored)) = self.slots.iter().enumerate().rev().find_map(answered) {
            self.slots[at].receipt = None;
            let file = self.slots[at].file.clone();
            let Ok(label) = self.slots[at].label.clone() else { continue };
            if let Some(name) = &label.name {
                if is_stored {
                    shell.notices.inform(Message::new("space-saved").with("name", name));
                } else {
                    shell.notices.warn(Message::new("space-not-saved").with("name", name));
                }
            }
            if is_stored {
                self.delete_replaced(&shell.archive, &file, &label);
            } else {
                self.slots.remove(at);
            }
        }
    }

    fn delete_replaced(&mut self, archive: &Archive, new_file: &String, new: &Label) {
        if new.name.is_some() {
            return self.delete_where(archive, |file, old| {
                file != new_file && old.career == new.career && old.name == new.name && old.stamp < new.stamp
            });
        }
        let mut safe = usize::from(!new.in_danger);
        self.delete_where(archive, |file, old| {
            if old.name.is_some() || !new.ancestors.iter().flatten().any(|ancestor| ancestor == file) {
                return false;
            }
            safe += usize::from(!old.in_danger);
            old.in_danger || safe > SAFE_AUTOSAVES_KEPT || new.waves.is_some()
        });
    }
}
