//! What the player has heard of the places that they have not seen, and what they have found there.

use serde::{Deserialize, Serialize};
use sim::Vec2;
use space_content::dice::stream;
use space_news::{Bulletin, FactionId, Id, Name, Square};
use space_world::Galaxy;

/// Hearsay is up to this many days old for each sector that it has come.
const DAYS_PER_JUMP: u32 = 9;

/// What is said of a sector that the player has no chart of. It may be wrong.
#[derive(Clone, Debug)]
pub struct Hearsay {
    pub owner: FactionId,
    pub is_peopled: bool,
    pub days_old: u32,
    /// The sector as it was when the career began, which is what an old chart shows.
    pub(crate) old_chart: Bulletin,
}

impl Hearsay {
    pub(crate) fn of(galaxy: &Galaxy, old_chart: Bulletin, home: Square) -> Self {
        let square = old_chart.sector;
        let mut random = stream(galaxy.seed(), "hearsay", galaxy.extent().place_of(square) as u64);
        // A wrong tale is a true one about some other sector.
        let is_wrong = random.below(galaxy.tuning().secrets.wrong_one_in) == 0;
        let other = &galaxy.sectors()[random.below(galaxy.sectors().len() as u32) as usize];
        let told_of = if is_wrong { other } else { &galaxy[square] };
        Self {
            owner: told_of.owner(),
            is_peopled: told_of.planet().population() > 0,
            days_old: 2 + random.below(DAYS_PER_JUMP * square.jumps_to(home).max(1)),
            old_chart,
        }
    }

    pub fn sector(&self) -> Square {
        self.old_chart.sector
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeadState {
    Told,
    /// The player has been there, and seen nothing.
    False,
    Sighted,
}

/// Word of a hidden site. The player has at most one for each sector.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    pub kind: Id,
    pub sector: Square,
    /// It is only roughly right until the site has been sighted.
    pub at: Vec2,
    pub source: Name,
    pub state: LeadState,
    pub searched: Option<u32>,
}

/// Something that the player has charted, and has not sold the chart of.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub sector: Square,
    pub credits: u32,
}

/// The tips that a port had when the player was last there.
#[derive(Clone, Debug)]
pub struct Hearing {
    pub port: Square,
    pub time: u32,
    /// Each tip's sector and time.
    pub tips: Vec<(Square, u32)>,
    /// Those of them that it had on one ship's unchecked word, and so paid no more for.
    pub doubted: Vec<(Square, u32)>,
}
