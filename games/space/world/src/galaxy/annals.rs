//! Counts of what has happened in a galaxy. No port or fleet bases a decision on them.

use std::collections::BTreeSet;

use space_news::Square;

#[derive(Clone, Debug, Default)]
pub struct Annals {
    pub wars: u32,
    pub ships_built: u32,
    pub ships_lost: u32,
    pub tonnes_hauled: u64,
    pub taken: BTreeSet<Square>,
    /// The sectors in `taken` that were taken from another faction, and not from the free worlds.
    pub conquered: BTreeSet<Square>,
    /// When the legendary pirate fleet (the Hammer of the gods in the base game) first attacked somebody.
    pub first_raid: Option<u32>,
}
