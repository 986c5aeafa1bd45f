//! What a run leaves behind, and the high scores that the history adds up to.

use std::cmp::Reverse;

use reko_rules::{ID, Phase, Replay, Run, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use store::{Document, History, Moment, Outcome, Record};

const CLASSIC_MODE: &str = "classic";
pub(crate) const PLACES: usize = 10;

/// A replay as a file of its own.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayFile(pub Replay);

impl Document for ReplayFile {
    const VERSION: u32 = 1;
}

/// The fields that Reko adds to a history record.
#[derive(Serialize, Deserialize)]
struct Details {
    mode: String,
    score: u32,
    level: u32,
}

/// An unranked record of `run`, which counts as abandoned if it is still going. `None` if play never began.
pub fn record_of(run: &Run, started: Moment) -> Option<Record> {
    let outcome = match run.phase() {
        Phase::Won => Outcome::Won,
        Phase::Lost => Outcome::Lost,
        _ => Outcome::Abandoned,
    };
    let details = Details { mode: CLASSIC_MODE.to_owned(), score: run.score(), level: run.level() };
    let time_ms = u64::from(run.tick()) * 1000 / u64::from(TICKS_PER_SECOND);
    run.has_begun().then(|| Record::new(ID, started, time_ms, outcome, &details))
}

pub(crate) struct HighScore {
    pub id: String,
    pub score: u32,
    pub level: u32,
    pub won: bool,
    pub started: Moment,
}

/// Bots' runs count toward nothing.
#[derive(Default)]
pub(crate) struct Records {
    pub runs: u64,
    pub wins: u64,
    /// The best first. Of equal scores, the earlier stands higher.
    pub table: Vec<HighScore>,
}

impl Records {
    pub(crate) fn of(history: &History) -> Self {
        let mut records = Self::default();
        for record in history.of_game(ID).filter(|record| !record.bot) {
            let Some(Details { mode, score, level }) = record.details() else { continue };
            let won = record.result == Outcome::Won;
            records.runs += 1;
            records.wins += u64::from(won);
            if record.ranked && mode == CLASSIC_MODE && score > 0 {
                records.table.push(HighScore {
                    id: record.id.clone(),
                    score,
                    level,
                    won,
                    started: record.started,
                });
            }
        }
        records.table.sort_by_key(|entry| Reverse(entry.score));
        records.table.truncate(PLACES);
        records
    }

    pub(crate) fn best(&self) -> Option<u32> {
        self.table.first().map(|entry| entry.score)
    }

    /// From 1.
    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        self.table.iter().position(|entry| entry.id == id).map(|index| index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_the_ten_best_ranked_runs() {
        let record = |score: u32| {
            let details = Details { mode: CLASSIC_MODE.to_owned(), score, level: 1 };
            let mut record = Record::new(ID, Moment::now(), 1000, Outcome::Lost, &details);
            (record.ranked, record.bot) = (score < 13, score == 14);
            record
        };
        let records = Records::of(&History { records: (0..15).map(record).collect(), skipped: Vec::new() });
        let scores: Vec<u32> = records.table.iter().map(|entry| entry.score).collect();
        assert_eq!((records.runs, scores), (14, (3..=12).rev().collect()));
    }
}
