//! What a room is to play next.

use mines_rules::online::Contest;
use mines_rules::{Preset, Size};
use reko_rules::Mode;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    #[default]
    RekoEndless,
    RekoClassic,
    RaceBeginner,
    RaceIntermediate,
    RaceExpert,
    CoOpSmall,
    CoOpMedium,
    CoOpLarge,
}

impl Plan {
    /// Each game's plans.
    pub const BY_GAME: [&[Self]; 3] = [
        &[Self::RekoEndless, Self::RekoClassic],
        &[Self::RaceBeginner, Self::RaceIntermediate, Self::RaceExpert],
        &[Self::CoOpSmall, Self::CoOpMedium, Self::CoOpLarge],
    ];

    pub fn reko(self) -> Option<Mode> {
        match self {
            Self::RekoEndless => Some(Mode::Endless),
            Self::RekoClassic => Some(Mode::Classic),
            _ => None,
        }
    }

    pub fn mines(self) -> Option<(Contest, Size)> {
        let shared = |width, height, mines| Some((Contest::CoOp, Size::new(width, height, mines).ok()?));
        match self {
            Self::RekoEndless | Self::RekoClassic => None,
            Self::RaceBeginner => Some((Contest::Race, Preset::Beginner.size())),
            Self::RaceIntermediate => Some((Contest::Race, Preset::Intermediate.size())),
            Self::RaceExpert => Some((Contest::Race, Preset::Expert.size())),
            Self::CoOpSmall => shared(32, 20, 110),
            Self::CoOpMedium => shared(50, 30, 280),
            Self::CoOpLarge => shared(80, 50, 760),
        }
    }

    pub fn most_seats(self) -> usize {
        if self.reko().is_some() { reko_rules::MOST_PLAYERS } else { 8 }
    }

    /// How many seats a member takes who has so many players at their machine. Only Reko seats more than one.
    pub fn seats_for(self, players: usize) -> usize {
        if self.reko().is_some() { players } else { players.min(1) }
    }
}
