//! The history as it was read: one record for each game, and a list of the lines that could not be read.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::{Fault, Outcome, Record, Store, Unreadable};

#[derive(Debug, Default)]
pub struct History {
    /// In the order in which the games began, which an import makes different from the order of storage.
    pub records: Vec<Record>,
    /// The number, from 1, of each line that was skipped, and why. They stay in the file untouched.
    pub skipped: Vec<(usize, Unreadable)>,
}

impl History {
    pub async fn read(store: &impl Store) -> Result<Self, Fault> {
        let Reading { games, skipped, .. } = Reading::of(store, |record, _| record).await?;
        Ok(Self { records: games.into_iter().map(|game| game.kept).collect(), skipped })
    }

    pub fn of_game<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Record> + Clone {
        self.records.iter().filter(move |record| record.game == game)
    }

    pub fn to_spreadsheet(&self, game: &str, has_decimal_comma: bool) -> Vec<u8> {
        crate::spreadsheet::for_excel(self.of_game(game), has_decimal_comma)
    }

    pub fn contains(&self, id: &str) -> bool {
        self.records.iter().rev().any(|record| record.id == id)
    }

    /// Inserts a record in order of starting time, unless its game already has a record that it does not supersede.
    pub(crate) fn enter(&mut self, record: Record) {
        if let Some(place) = self.records.iter().rposition(|known| known.id == record.id) {
            if !record.result.supersedes(self.records[place].result) {
                return;
            }
            self.records.remove(place);
        }
        let place = self.records.partition_point(|known| known.started.second() <= record.started.second());
        self.records.insert(place, record);
    }
}

/// The history kept as lines of text, for work that goes through it once or twice. A record is parsed only while it is
/// needed, since it takes ten times the memory of its line.
pub struct Roll(Reading<Box<str>>);

impl Roll {
    pub async fn read(store: &impl Store) -> Result<Self, Fault> {
        Ok(Self(Reading::of(store, |_, line| line.into()).await?))
    }

    pub fn records(&self) -> impl Iterator<Item = Record> + Clone {
        self.lines().filter_map(|line| Record::from_line(line).ok())
    }

    pub fn skipped(&self) -> &[(usize, Unreadable)] {
        &self.0.skipped
    }

    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.games.iter().map(|game| &*game.kept)
    }
}

/// How each game in the history ended, by its id.
pub(crate) async fn outcomes(store: &impl Store) -> Result<HashMap<String, Outcome>, Fault> {
    let reading = Reading::of(store, |record, _| record.id).await?;
    Ok(reading.games.into_iter().map(|game| (game.kept, game.result)).collect())
}

struct Game<T> {
    second: i64,
    result: Outcome,
    kept: T,
}

struct Reading<T> {
    games: Vec<Game<T>>,
    skipped: Vec<(usize, Unreadable)>,
}

impl<T> Reading<T> {
    /// Reads the history, storing for each game what `keep` makes of its record and its line.
    async fn of(store: &impl Store, keep: impl Fn(Record, &str) -> T) -> Result<Self, Fault> {
        let mut games: Vec<Game<T>> = Vec::new();
        let mut skipped = Vec::new();
        let mut places: HashMap<String, usize> = HashMap::new();
        let mut number = 0;
        let take = |line: &str| {
            number += 1;
            // Joining two files leaves a byte order mark in the middle; a DOS editor leaves Ctrl-Z.
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}' || c == '\u{1A}');
            if line.is_empty() {
                return;
            }
            let record = match Record::from_line(line) {
                Ok(record) => record,
                Err(why) => return skipped.push((number, why)),
            };
            let place = places.entry(record.id.clone());
            let game =
                Game { second: record.started.second(), result: record.result, kept: keep(record, line) };
            match place {
                Entry::Vacant(place) => {
                    place.insert(games.len());
                    games.push(game);
                }
                Entry::Occupied(place) if game.result.supersedes(games[*place.get()].result) => {
                    games[*place.get()] = game;
                }
                Entry::Occupied(_) => {}
            }
        };
        store.scan_history(take).await?;
        games.sort_by_key(|game| game.second);
        Ok(Self { games, skipped })
    }
}
