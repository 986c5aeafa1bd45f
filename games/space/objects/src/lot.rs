//! Cargo.

use space_news::{FactionId, Good, PartyId, Square};

/// Some tonnes of one good, all with the same origin and owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    pub good: Good,
    pub tonnes: u32,
    /// The credits that its present holder paid for the whole lot.
    pub paid: u32,
    /// Where it was bought or mined.
    pub origin: Square,
    pub owner: Owner,
}

/// Who bought or mined a lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    pub id: PartyId,
    pub flag: FactionId,
}

impl Owner {
    pub const PLAYER: Self = Self { id: PartyId::PLAYER, flag: FactionId::FREE };
}

impl Lot {
    pub fn mined(good: Good, origin: Square) -> Self {
        Self { good, tonnes: 1, paid: 0, origin, owner: Owner::PLAYER }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.good, self.origin, self.owner) == (other.good, other.origin, other.owner)
    }

    /// Adds `other` to this lot. The two must have the same good, origin and owner.
    pub fn join(&mut self, other: Self) {
        self.tonnes = self.tonnes.saturating_add(other.tonnes);
        self.paid = self.paid.saturating_add(other.paid);
    }

    /// Takes up to `tonnes` off it, with their share of what was paid.
    pub fn split_off(&mut self, tonnes: u32) -> Self {
        let tonnes = tonnes.min(self.tonnes);
        let paid = (u64::from(self.paid) * u64::from(tonnes) / u64::from(self.tonnes.max(1))) as u32;
        self.tonnes -= tonnes;
        self.paid -= paid;
        Self { tonnes, paid, ..*self }
    }
}
