//! Unfinished games. Each has a file of its own, so that no new game, other window or import overwrites it.

use std::cmp::Reverse;

use crate::{Archive, Document, History, Kind, Stamp};

/// The save of an unfinished game.
pub trait GameSave: Document {
    /// The id that the game's record will have. It never changes, so one game is one record wherever it ends.
    fn id(&self) -> &str;

    /// A number that only grows as the game is played.
    fn progress(&self) -> u64;

    fn last_played(&self) -> Stamp;

    fn is_recorded_in(&self, history: &History) -> bool {
        history.contains(self.id())
    }

    /// Keeps whichever save of the game has got further. Used as [`Document::ABSORB`], so that a window that has fallen
    /// behind does not undo another's play.
    fn keep_the_further(&mut self, other: Self) {
        if other.id() == self.id() && other.progress() > self.progress() {
            *self = other;
        }
    }
}

/// Where one game's saves are kept.
#[derive(Clone, Copy)]
pub struct Shelf {
    /// The folder of the saves, ending with a slash.
    pub folder: &'static str,
    /// The name of the only save in format version 1, which is still read.
    pub single: &'static str,
}

pub struct Waiting<T> {
    pub file: String,
    pub save: T,
}

impl Shelf {
    pub const fn kinds<T: GameSave>(self) -> [Kind; 2] {
        let mut single = Kind::of::<T>(self.single);
        single.overflow = Some(self.folder);
        [single, Kind::of::<T>(self.folder)]
    }

    /// The file for a new game.
    pub fn file_for(self, id: &str) -> String {
        format!("{}{id}.json", self.folder)
    }

    /// Takes the unfinished games from the archive, the last played first. The save of a game that has ended elsewhere
    /// is removed, and so is the less advanced of two saves of one game.
    pub fn take<T: GameSave>(self, archive: &mut Archive) -> Vec<Waiting<T>> {
        let mut files = archive.names_in(self.folder);
        files.push(self.single.to_owned());
        let mut found = Vec::new();
        for file in files {
            if let Some(save) = archive.take::<T, T>(&file, Some) {
                found.push(Waiting { file, save });
            }
        }
        found.sort_by_key(|game| Reverse(game.save.progress()));
        let mut waiting: Vec<Waiting<T>> = Vec::new();
        for game in found {
            let is_copy = waiting.iter().any(|other| other.save.id() == game.save.id());
            if is_copy || game.save.is_recorded_in(archive.history()) {
                archive.remove::<T>(&game.file);
            } else {
                waiting.push(game);
            }
        }
        waiting.sort_by_key(|game| Reverse(game.save.last_played()));
        waiting
    }
}
