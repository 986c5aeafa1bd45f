//! An unfinished game as it is stored.

use std::collections::BTreeMap;

use mines_rules::{ID, Replay};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use store::{Document, GameSave, History, Migration, Moment, Shelf, Stamp};

use crate::launch::Origin;
use crate::records::Played;

pub(crate) const SHELF: Shelf = Shelf { folder: "mines-saves/", single: "mines-save.json" };

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    pub id: String,
    pub started: Moment,
    pub last_played: Stamp,
    /// The save comes from version 1, which gave a game a new id at each resume, so its record may have another id.
    pub had_other_ids: bool,
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(default)]
    pub assisted: bool,
    pub elapsed_ms: u64,
    pub view: View,
    pub replay: Replay,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Replay>,
}

/// Where the player was looking.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct View {
    /// The point of the board in the middle of the view, in cells.
    pub centre: [f32; 2],
    /// The side of a cell, in points. With `None`, the size of the window decides.
    pub zoom: Option<f32>,
    pub cursor: [i32; 2],
    /// Whether a tap on a touch screen flags instead of digging.
    #[serde(default)]
    pub flag_switch: bool,
}

impl Document for Save {
    const VERSION: u32 = 2;
    const MIGRATIONS: &'static [Migration] = &[from_version_1];
    const LARGEST: usize = 64 << 20;
    const ABSORB: Option<fn(&mut Self, Self)> = Some(Self::keep_the_further);
}

fn from_version_1(text: &str) -> serde_json::Result<String> {
    let mut fields: BTreeMap<String, Box<RawValue>> = serde_json::from_str(text)?;
    fields.insert("last_played".to_owned(), to_raw_value(&0)?);
    fields.insert("had_other_ids".to_owned(), to_raw_value(&true)?);
    serde_json::to_string(&fields)
}

impl GameSave for Save {
    fn id(&self) -> &str {
        &self.id
    }

    fn progress(&self) -> u64 {
        self.elapsed_ms
    }

    fn last_played(&self) -> Stamp {
        self.last_played
    }

    fn is_recorded_in(&self, history: &History) -> bool {
        // A game that goes on after an undone loss has the same start time as the lost one, but is another game.
        let is_its_end =
            |game: Played| game.time_ms >= self.elapsed_ms && game.assisted >= self.assisted && !game.bot;
        let mut as_old =
            history.of_game(ID).filter(|record| self.had_other_ids && record.started == self.started);
        history.contains(&self.id) || as_old.any(|record| Played::of(record).is_some_and(is_its_end))
    }
}
