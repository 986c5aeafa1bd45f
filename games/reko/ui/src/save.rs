//! An unfinished run as it is stored.

use std::collections::BTreeMap;

use reko_rules::Replay;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use store::{Document, GameSave, Migration, Moment, Shelf, Stamp};

use crate::ghost;
use crate::launch::{Assists, Launch};
use crate::seats::Device;

pub(crate) const SHELF: Shelf = Shelf { folder: "reko-saves/", single: "reko-save.json" };

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    pub id: String,
    pub started: Moment,
    pub last_played: Stamp,
    pub chosen: bool,
    /// The run has a character or a tier that was locked when it began.
    #[serde(default)]
    pub locked: bool,
    pub replay: Replay,
    #[serde(default)]
    pub assists: Assists,
    /// The device that each player of a team last had.
    pub seats: Vec<Option<Device>>,
    pub ghost: Option<Replay>,
    pub ghost_place: Option<ghost::Place>,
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
    fields.insert("seats".to_owned(), to_raw_value(&[(); 0])?);
    serde_json::to_string(&fields)
}

impl GameSave for Save {
    fn id(&self) -> &str {
        &self.id
    }

    fn progress(&self) -> u64 {
        self.replay.ticks.into()
    }

    fn last_played(&self) -> Stamp {
        self.last_played
    }
}

impl Save {
    /// Whether `launch` asks for a run of this kind.
    pub(crate) fn answers(&self, launch: &Launch) -> bool {
        let Ok(setup) = self.replay.setup() else { return false };
        let seed = launch.seed.or(launch.seed_of_the_day());
        let wanted = launch.setup();
        (setup.rules, setup.players, setup.first_level, setup.characters, setup.tier, setup.is_retried)
            == (wanted.rules, wanted.players, wanted.first_level, wanted.characters, wanted.tier, false)
            && (self.assists == Assists::default()) == (launch.assists == Assists::default())
            && seed.map_or(!self.chosen, |seed| seed == setup.seed)
    }
}
