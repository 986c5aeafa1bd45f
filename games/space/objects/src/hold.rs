//! What a ship carries: its cargo, and its fighters.

use space_content::Stat;
use space_news::{Good, PartyId};

use crate::{Lot, Ship};

impl Ship {
    pub fn cargo_tonnes(&self) -> u32 {
        self.cargo.iter().fold(0, |sum, lot| sum.saturating_add(lot.tonnes))
    }

    pub fn tonnes_of(&self, good: Good) -> u32 {
        self.cargo.iter().filter(|lot| lot.good == good).map(|lot| lot.tonnes).sum()
    }

    /// The tonnes of the hold that cargo and passengers take up.
    pub fn hold_in_use(&self) -> u32 {
        self.cargo_tonnes().saturating_add(self.berths)
    }

    pub fn set_berths(&mut self, tonnes: u32) {
        self.berths = tonnes;
    }

    pub fn free_hold(&self) -> u32 {
        (self.stat(Stat::Hold) as u32).saturating_sub(self.hold_in_use())
    }

    pub fn stow(&mut self, lot: Lot) {
        match self.cargo.iter_mut().find(|held| held.is_like(&lot)) {
            Some(held) => held.join(lot),
            None => {
                if lot.tonnes > 0 {
                    self.cargo.push(lot);
                }
            }
        }
    }

    /// Takes off the player's own lots first, and of those the oldest. Returns what was taken.
    pub fn unload(&mut self, good: Good, mut tonnes: u32) -> Vec<Lot> {
        sim::sort_by_key(&mut self.cargo, |lot| lot.owner.id != PartyId::PLAYER);
        let mut taken = Vec::new();
        for lot in self.cargo.iter_mut().filter(|lot| lot.good == good) {
            let part = lot.split_off(tonnes);
            tonnes -= part.tonnes;
            if part.tonnes > 0 {
                taken.push(part);
            }
        }
        self.cargo.retain(|lot| lot.tonnes > 0);
        taken
    }

    /// Takes off the whole of each lot that is wanted.
    pub fn unload_lots(&mut self, mut is_wanted: impl FnMut(&Lot) -> bool) -> Vec<Lot> {
        self.cargo.extract_if(.., |lot| is_wanted(lot)).collect()
    }

    /// Lets `pick` take tonnes off the lots, and then drops any lot that is left empty.
    pub fn pick_over_cargo(&mut self, pick: impl FnOnce(&mut [Lot])) {
        pick(&mut self.cargo);
        self.cargo.retain(|lot| lot.tonnes > 0);
    }

    pub fn copy_cargo(&mut self, from: &Self) {
        self.cargo.clone_from(&from.cargo);
        self.berths = from.berths;
        self.skills.clone_from(&from.skills);
    }

    pub fn fighters_mut(&mut self) -> &mut [Self] {
        &mut self.hangar
    }

    pub fn take_in_fighter(&mut self, fighter: Self) {
        self.hangar.push(fighter);
    }

    pub fn release_fighter(&mut self) -> Option<Self> {
        self.hangar.pop()
    }

    pub fn keep_fighters(&mut self, is_kept: impl FnMut(&Self) -> bool) {
        self.hangar.retain(is_kept);
    }
}
