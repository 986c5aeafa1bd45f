//! The ten tiers that follow a first win. Each adds a rule to those of the tiers below it.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TierRule {
    /// Every second group arrives around a player.
    Ambush,
    /// A terminator stands in every wave but a boss's.
    Shadow,
    /// Every wave is shelled.
    Shelling,
    /// The larger dead leave mines.
    Relics,
    /// There is no rerolling or banishing.
    Fate,
    /// Enemies' bullets bounce once.
    Rebound,
    /// Two snipers come with each new phase of a boss.
    Escort,
    /// Groups do not wait for the floor to clear.
    Impatience,
    /// A bystander who is lost comes back as a creeper.
    Grudge,
    /// A beaten boss gives no life.
    Thrift,
}

impl TierRule {
    /// The rule that each tier adds, from tier 1.
    pub const ALL: [Self; 10] = [
        Self::Ambush,
        Self::Shadow,
        Self::Shelling,
        Self::Relics,
        Self::Fate,
        Self::Rebound,
        Self::Escort,
        Self::Impatience,
        Self::Grudge,
        Self::Thrift,
    ];

    pub fn holds_in(self, tier: u8) -> bool {
        (self as u8) < tier
    }
}

pub const HIGHEST_TIER: u8 = TierRule::ALL.len() as u8;
