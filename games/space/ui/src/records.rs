//! What a game leaves in the history: a career's death, or a skirmish's end.

use serde::{Deserialize, Serialize};
use space_rules::{ID, Mode, Space, TICKS_PER_SECOND};
use store::{History, Moment, Outcome, Record};

#[derive(Serialize, Deserialize)]
struct Details {
    mode: String,
    size: u8,
    sectors: usize,
    kills: u32,
    waves: Option<u32>,
    assisted: bool,
}

/// An unranked record of the game so far, which counts as abandoned if the player is alive.
pub fn record_of(space: &Space, started: Moment) -> Record {
    let (mode, waves) = match space.mode() {
        Mode::Career => ("career", None),
        Mode::Skirmish(skirmish) => ("skirmish", Some(skirmish.waves_cleared)),
        Mode::Scenario(_) => ("scenario", None),
    };
    let (galaxy, assisted) = (space.galaxy(), space.is_assisted());
    let details = Details {
        mode: mode.to_owned(),
        size: galaxy.size,
        sectors: space.sectors_visited(),
        kills: space.kills(),
        waves,
        assisted,
    };
    let outcome = if space.death().is_some() { Outcome::Lost } else { Outcome::Abandoned };
    Record::new(ID, started, galaxy.tick * 1000 / u64::from(TICKS_PER_SECOND), outcome, &details)
}

/// The most waves cleared in a ranked skirmish.
pub(crate) fn best_waves(history: &History) -> u32 {
    let ranked = history.of_game(ID).filter(|record| record.ranked);
    ranked.filter_map(|record| record.details::<Details>()?.waves).max().unwrap_or(0)
}
