//! What a game leaves in the history: a career's death or ending, or a skirmish's end.

use serde::{Deserialize, Serialize};
use space_player::PlayerView;
use space_player::{Ambition, ID, Mode, TICKS_PER_SECOND};
use store::{History, Moment, Outcome, Record};

#[derive(Serialize, Deserialize)]
struct Details {
    mode: String,
    size: u8,
    sectors: usize,
    kills: u32,
    waves: Option<u32>,
    assisted: bool,
    /// `ambition` and `credits` are set only in the record of an ending.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ambition: Option<Ambition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    credits: Option<u32>,
}

/// An unranked record of the game so far, which counts as abandoned if the player is alive.
pub fn record_of(view: &PlayerView<'_>, started: Moment) -> Record {
    summary(view, started, None)
}

pub(crate) fn record_of_ending(view: &PlayerView<'_>, started: Moment, ambition: Ambition) -> Record {
    summary(view, started, Some(ambition))
}

fn summary(view: &PlayerView<'_>, started: Moment, ambition: Option<Ambition>) -> Record {
    let (mode, waves) = match view.mode {
        Mode::Career => ("career", None),
        Mode::Skirmish(skirmish) => ("skirmish", Some(skirmish.waves_cleared)),
        Mode::Scenario(_) => ("scenario", None),
    };
    let chart = view.chart;
    let assisted = view.is_assisted;
    let details = Details {
        mode: mode.to_owned(),
        size: chart.extent.size,
        sectors: view.visited.len(),
        kills: view.kills,
        waves,
        assisted,
        ambition,
        credits: ambition.map(|_| view.captain.credits()),
    };
    let outcome = if ambition.is_some() {
        Outcome::Won
    } else if view.death.is_some() {
        Outcome::Lost
    } else {
        Outcome::Abandoned
    };
    Record::new(ID, started, view.tick * 1000 / u64::from(TICKS_PER_SECOND), outcome, &details)
}

/// The most waves cleared in a ranked skirmish.
pub(crate) fn best_waves(history: &History) -> u32 {
    let ranked = history.of_game(ID).filter(|record| record.ranked);
    ranked.filter_map(|record| record.details::<Details>()?.waves).max().unwrap_or(0)
}
