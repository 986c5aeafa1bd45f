//! What a story has set going. A word has no content but its name: the story says what follows from hearing it.

use sim::{Invalid, require};

use crate::{Extent, Id, Memory, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub name: Id,
    /// Where and when it was first told.
    pub sector: Square,
    pub time: u32,
    /// When this holder heard it.
    pub heard: u32,
    /// The player knows it, and has told nobody.
    pub is_secret: bool,
}

/// The words that one holder has heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Vec<Word>);

impl Words {
    pub fn get(&self, name: Id) -> Option<&Word> {
        self.0.iter().find(|word| word.name == name)
    }

    pub fn newest(&self) -> Option<&Word> {
        self.0.iter().max_by_key(|word| word.time)
    }

    pub fn forget(&mut self, name: Id) {
        self.0.retain(|word| word.name != name);
    }

    /// A full memory takes in only what is newer than its oldest word, which it then drops.
    pub fn hear(&mut self, word: &Word, now: u32, memory: Memory) {
        match self.get(word.name) {
            Some(own) if own.is_secret && !word.is_secret => self.forget(word.name),
            Some(_) => return,
            None => {}
        }
        self.0.push(Word { heard: now, ..*word });
        if self.0.len() > memory.words {
            let oldest = (0..self.0.len()).rev().min_by_key(|&at| self.0[at].time);
            self.0.remove(oldest.unwrap_or(0));
        }
    }

    /// Hears all that `teller` has known for `delay` seconds or more.
    pub fn hear_all(&mut self, teller: &Self, delay: u32, now: u32, memory: Memory) {
        for word in teller.0.iter().filter(|word| word.heard + delay <= now) {
            self.hear(word, now, memory);
        }
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        self.0.iter().try_for_each(|word| {
            require(word.heard.max(word.time) < 1 << 31, "a word is from too far in the future")?;
            extent.validate_sector(word.sector)
        })
    }
}
