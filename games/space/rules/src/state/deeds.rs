//! What the player has really done.

use space_content::Tuning;
use space_news::{Deed, Party, PartyId, Square};

/// After this long no report of anything is left.
pub(crate) const LONGEST_SECONDS: u32 = 8 * 3600;

/// What the player did to one victim.
#[derive(Clone, Debug)]
pub struct DeedRecord {
    pub deed: Deed,
    pub victim: Party,
    pub sector: Square,
    pub time: u32,
    pub was_plundered: bool,
    /// When it reached a port, as far as the player could tell.
    pub got_out: Option<u32>,
    /// The fleets in the scene that the player has seen to see it, or to be told of it.
    pub(crate) holders: Vec<PartyId>,
    /// The rest is not for the player until the career is over. The most ports that at one time had heard
    /// anything of the victim, and that held it proved against the player.
    pub heard_by: u16,
    pub proved_at: u16,
    /// The gravest that any port was told, and the finest detail of the culprit.
    pub believed: Option<(Deed, u8)>,
}

impl DeedRecord {
    /// How many sectors the player supposes that it has spread.
    pub fn supposed_reach(&self, now: u32, tuning: &Tuning) -> Option<u32> {
        let tuning = tuning.word;
        let seconds = now.checked_sub(self.got_out?)?;
        (now.saturating_sub(self.time) < LONGEST_SECONDS)
            .then_some((seconds / tuning.per_sector_seconds).min(tuning.farthest_jumps))
    }

    /// Without what the ports have come to believe.
    pub(crate) fn as_known(&self) -> Self {
        Self { heard_by: 0, proved_at: 0, believed: None, ..self.clone() }
    }
}
