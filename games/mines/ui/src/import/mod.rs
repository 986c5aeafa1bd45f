//! Enters many replays in the history, as imported games.

mod bundle;
mod screen;

use std::collections::HashSet;

use arcade_ui::{Message, OpenedFile};
use mines_rules::{Date, ID, MOST_ZINI_CELLS, Opened, Performance, Replay, digest};
use store::{History, Moment, Record};

use crate::files::{ReplayFile, open_file};
use crate::records::{Circumstances, digest_of, record_with_figures};
use bundle::Bundle;
pub(crate) use bundle::{has_replays, is_bundle};
pub(crate) use screen::Importing;

/// Earlier dates are those of clocks that were never set. It is the start of 1990.
const EARLIEST_SECOND: i64 = 631_152_000;

/// What became of one file.
pub enum Entry {
    /// The caller stores these.
    New(Box<(Record, ReplayFile)>),
    Repeat,
    Refused {
        name: String,
        cause: Message,
    },
}

/// The files of an import, each read when it is asked for.
pub struct Import {
    bundle: Bundle,
    /// The digests of the games in the history.
    known: HashSet<String>,
}

fn moment_of(date: Date) -> Option<Moment> {
    let moment = match date {
        Date::Utc(second) => Moment::at_second(second),
        Date::Local(parts) => Moment::on_the_clock(parts),
    };
    moment.filter(|moment| (EARLIEST_SECOND..=Moment::now().second()).contains(&moment.second()))
}

impl Import {
    /// `opened` may be a folder, a zip, a set or a single replay.
    pub fn new(opened: &OpenedFile, history: &History) -> Result<Self, Message> {
        Ok(Self { bundle: Bundle::new(opened)?, known: history.of_game(ID).filter_map(digest_of).collect() })
    }

    /// How many files are known to be left.
    pub fn left(&self) -> usize {
        self.bundle.left()
    }

    fn enter(&mut self, bytes: &[u8], name: &str) -> Result<Entry, Message> {
        let recording = match open_file(bytes, name)? {
            Opened::Recording(recording) if recording.game.turns() > 0 => recording,
            _ => return Err(Message::new("mines-cause-no-game")),
        };
        let game = &recording.game;
        let digest = digest(game);
        if !self.known.insert(digest.clone()) {
            return Ok(Entry::Repeat);
        }
        let is_modest = game.size().cells() <= MOST_ZINI_CELLS;
        let performance = is_modest.then(|| Performance::of(game, recording.clicks())).flatten();
        let started = recording.started.and_then(moment_of).unwrap_or_else(Moment::now);
        let mut record =
            record_with_figures(game, performance, started, recording.time_ms, Circumstances::default());
        // So a game that is imported on two machines is one game when their histories meet.
        record.id = digest[..32].to_owned();
        record.guest = true;
        Ok(Entry::New(Box::new((record, ReplayFile(Replay::of_recording(&recording))))))
    }
}

impl Iterator for Import {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let (name, contents) = self.bundle.next()?;
        let entry = contents.and_then(|bytes| self.enter(&bytes, &name));
        Some(entry.unwrap_or_else(|cause| Entry::Refused { name, cause }))
    }
}
