//! What the list of saves knows of each, without loading it.

use serde::{Deserialize, Serialize};
use space_player::PlayerView;
use space_player::{Mode, Race};
use store::{Moment, Stamp};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    pub career: String,
    /// `None` for an autosave.
    pub name: Option<String>,
    pub started: Moment,
    pub saved: Moment,
    /// Orders the saves. It is later than every ancestor's stamp, whatever the machines' clocks say.
    pub stamp: Stamp,
    /// The files of the saves that led to this one, as far as they still existed. `None` in a version 1 save.
    pub ancestors: Option<Vec<String>>,
    pub in_danger: bool,
    /// The waves cleared, if the save is of a skirmish.
    pub waves: Option<u32>,
    pub seed: u64,
    pub size: u8,
    pub race: Race,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<space_player::Id>,
    pub seconds: u64,
    pub sector: String,
    pub sectors_visited: usize,
    pub hull: space_player::Id,
}

/// The line of saves that the game being played descends from.
#[derive(Clone)]
pub(crate) struct Line {
    pub career: String,
    pub started: Moment,
    /// The stamp of the last save that was loaded or made.
    pub stamp: Stamp,
    /// The files of that save and its ancestors.
    pub files: Vec<String>,
}

impl Line {
    pub(crate) fn new() -> Self {
        Self { career: store::fresh_id(), started: Moment::now(), stamp: Stamp::default(), files: Vec::new() }
    }
}

impl Label {
    pub(super) fn of(view: &PlayerView<'_>, line: &Line, name: Option<String>) -> Self {
        let chart = view.chart;
        Self {
            career: line.career.clone(),
            name,
            started: line.started,
            saved: Moment::now(),
            stamp: Stamp::after(line.stamp),
            ancestors: Some(line.files.clone()),
            in_danger: view.is_in_danger && view.port.is_none(),
            waves: if let Mode::Skirmish(skirmish) = view.mode { Some(skirmish.waves_cleared) } else { None },
            seed: chart.seed,
            size: chart.extent.size,
            race: view.captain.race(),
            past: view.career.past(),
            seconds: view.seconds(),
            sector: view.sector.place.name.clone(),
            sectors_visited: view.visited.len(),
            hull: view.player.ship().hull().stored_name(),
        }
    }
}
