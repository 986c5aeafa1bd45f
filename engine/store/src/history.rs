//! The history as it was read: the good records, and an account of the lines that were not.

use std::collections::HashSet;

use crate::{Record, Unreadable};

#[derive(Debug, Default)]
pub struct History {
    /// Oldest first.
    pub records: Vec<Record>,
    /// The number, from 1, of each line that was skipped, and why. They stay in the file untouched.
    pub skipped: Vec<(usize, Unreadable)>,
}

impl History {
    pub fn of_file(bytes: &[u8]) -> Self {
        Self::parse(crate::decode_text(bytes).lines().flat_map(|line| line.split('\r')))
    }

    pub(crate) fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut history = Self::default();
        let mut seen = HashSet::new();
        for (index, line) in lines.enumerate() {
            // Joining two files leaves a byte order mark in the middle; a DOS editor leaves Ctrl-Z.
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}' || c == '\u{1A}');
            if line.is_empty() {
                continue;
            }
            match Record::from_line(line) {
                Ok(record) if seen.insert(record.id.clone()) => history.records.push(record),
                // An append that was tried again, after its first attempt had landed after all.
                Ok(_) => {}
                Err(why) => history.skipped.push((index + 1, why)),
            }
        }
        history
    }

    pub fn of_game<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Record> {
        self.records.iter().filter(move |record| record.game == game)
    }

    pub fn contains(&self, id: &str) -> bool {
        self.records.iter().rev().any(|record| record.id == id)
    }
}
