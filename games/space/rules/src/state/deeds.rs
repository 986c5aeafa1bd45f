//! What the player has really done.

use space_content::Tuning;
use space_news::{Deed, Party, PartyId, Square};

/// After this long, every report of a deed has been forgotten.
pub(crate) const LONGEST_SECONDS: u32 = 8 * 3600;

/// What the player did to one victim.
#[derive(Clone, Debug)]
pub struct DeedRecord {
    pub deed: Deed,
    pub victim: Party,
    pub sector: Square,
    pub time: u32,
    pub was_plundered: bool,
    /// When word of the deed reached a port, as far as the player could tell.
    pub got_out: Option<u32>,
    /// The fleets in the scene that the player knows to have witnessed the deed or been told of it.
    pub(crate) holders: Vec<PartyId>,
    /// The most ports that at one time had heard of the deed. This, `proved_at` (the most that held it proved against
    /// the player) and `believed` are hidden from the player until a death or an ending.
    pub heard_by: u16,
    pub proved_at: u16,
    /// The gravest version of the deed that any port was told, with the most detail of the culprit in that version.
    pub believed: Option<(Deed, u8)>,
}

impl DeedRecord {
    /// How many sectors away the player supposes that word of the deed has spread.
    pub fn supposed_reach(&self, now: u32, tuning: &Tuning) -> Option<u32> {
        let tuning = tuning.word;
        let seconds = now.checked_sub(self.got_out?)?;
        (now.saturating_sub(self.time) < LONGEST_SECONDS)
            .then_some((seconds / tuning.per_sector_seconds).min(tuning.farthest_jumps))
    }

    /// A copy without the ports' beliefs, which the player must not see yet.
    pub(crate) fn as_known(&self) -> Self {
        Self { heard_by: 0, proved_at: 0, believed: None, ..self.clone() }
    }
}
