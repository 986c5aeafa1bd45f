//! What the player owns in one sector. The player learns how it stands only by going there.

use sim::Invalid;
use space_news::{Extent, Good, PartyId};
use space_objects::Lot;

/// What a home port's books show of one of the player's captains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortfall {
    pub ship: PartyId,
    /// Credits that the captain has kept back.
    pub credits: u32,
    /// An audit has found it, and the captain is replaced on next coming home.
    pub is_found: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Estate {
    /// Credits that wait to be collected.
    pub(crate) deposit: u32,
    pub(crate) has_warehouse: bool,
    pub(crate) store: Vec<Lot>,
    pub(crate) has_relay: bool,
    /// The outpost's level, which is 0 if there is none.
    pub(crate) outpost: u8,
    pub(crate) shortfalls: Vec<Shortfall>,
    /// The tonnes that raiders have taken since the player last called.
    pub(crate) looted: u32,
}

impl Estate {
    pub fn deposit(&self) -> u32 {
        self.deposit
    }

    pub fn has_warehouse(&self) -> bool {
        self.has_warehouse
    }

    pub fn has_relay(&self) -> bool {
        self.has_relay
    }

    pub fn outpost(&self) -> u8 {
        self.outpost
    }

    pub fn store(&self) -> &[Lot] {
        &self.store
    }

    pub fn tonnes(&self) -> u32 {
        self.store.iter().fold(0, |sum, lot| sum.saturating_add(lot.tonnes))
    }

    pub fn tonnes_of(&self, good: Good) -> u32 {
        self.store.iter().filter(|lot| lot.good == good).fold(0, |sum, lot| sum.saturating_add(lot.tonnes))
    }

    pub fn build_warehouse(&mut self) {
        self.has_warehouse = true;
    }

    pub fn build_relay(&mut self) {
        self.has_relay = true;
    }

    /// An outpost comes with a warehouse for what it makes.
    pub fn raise_outpost(&mut self) {
        self.has_warehouse = true;
        self.outpost += 1;
    }

    pub fn stow(&mut self, lot: Lot) {
        match self.store.iter_mut().find(|held| held.is_like(&lot)) {
            Some(held) => held.join(lot),
            None if lot.tonnes > 0 => self.store.push(lot),
            None => {}
        }
    }

    /// Takes out up to `tonnes` from the lots that are wanted.
    pub fn fetch(&mut self, mut tonnes: u32, is_wanted: impl Fn(&Lot) -> bool) -> Vec<Lot> {
        let mut taken = Vec::new();
        for lot in self.store.iter_mut().filter(|lot| is_wanted(lot)) {
            let part = lot.split_off(tonnes);
            tonnes -= part.tonnes;
            taken.push(part);
        }
        self.store.retain(|lot| lot.tonnes > 0);
        taken
    }

    /// Moves the deposit to a purse. Returns the credits that moved.
    pub fn collect(&mut self, purse: &mut u32) -> u32 {
        let credits = self.deposit.min(u32::MAX - *purse);
        self.deposit -= credits;
        *purse += credits;
        credits
    }

    pub fn take_word_of_looting(&mut self) -> u32 {
        std::mem::take(&mut self.looted)
    }

    /// Goes through the books. Returns the shortfalls that had not been found before.
    pub fn audit(&mut self) -> Vec<Shortfall> {
        let found = self.shortfalls.iter().filter(|shortfall| !shortfall.is_found).copied().collect();
        for shortfall in &mut self.shortfalls {
            shortfall.is_found = true;
        }
        found
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        sim::require(self.outpost < 100, "an outpost is too large")?;
        self.store.iter().try_for_each(|lot| {
            extent.validate_sector(lot.origin)?;
            extent.validate_faction(lot.owner.flag)
        })
    }
}
