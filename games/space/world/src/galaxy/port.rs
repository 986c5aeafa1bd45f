//! A sector's port, which its planet and its station share.

use space_content::Content;
use space_news::decide::{Council, Roster};
use space_news::{FactionId, Knowledge, PartyId};
use space_objects::Planet;

use crate::Market;

#[derive(Clone, Copy, Debug)]
pub struct Siege {
    pub by: FactionId,
    /// How far the siege has got, from 0 to 1, at which the sector falls.
    pub progress: f32,
    /// When a fleet last kept up the siege.
    pub(crate) pressed: u32,
}

#[derive(Clone, Debug)]
pub struct Port {
    pub(crate) market: Market,
    pub(crate) credits: u32,
    pub(crate) siege: Option<Siege>,
    pub(crate) knowledge: Knowledge,
    pub(crate) roster: Roster,
    /// Its faction's government, if the port believes that it is the seat.
    pub(crate) council: Option<Council>,
    /// The ousted council of an occupied home world. It keeps its moods, and governs again if the world is freed.
    pub(crate) council_in_hiding: Option<Council>,
}

impl Port {
    pub(crate) fn of(planet: &Planet, content: &Content) -> Self {
        Self {
            market: Market::of(planet, content),
            credits: 70_000 + planet.population() / 300,
            siege: None,
            knowledge: Knowledge::default(),
            roster: Roster::default(),
            council: None,
            council_in_hiding: None,
        }
    }

    pub fn siege(&self) -> Option<Siege> {
        self.siege
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn market(&self) -> &Market {
        &self.market
    }

    pub fn credits(&self) -> u32 {
        self.credits
    }

    pub fn knowledge_mut(&mut self) -> &mut Knowledge {
        &mut self.knowledge
    }

    pub fn market_mut(&mut self) -> &mut Market {
        &mut self.market
    }

    /// Moves credits from a purse to the till, or back if below zero, as far as the payer has them. Returns what moved.
    pub fn take_payment(&mut self, purse: &mut u32, credits: i64) -> i64 {
        let room = |held: u32| i64::from(u32::MAX - held);
        let most_out = i64::from(self.credits).min(room(*purse));
        let most_in = i64::from(*purse).min(room(self.credits));
        let paid = credits.clamp(-most_out, most_in);
        *purse = (i64::from(*purse) - paid) as u32;
        self.credits = (i64::from(self.credits) + paid) as u32;
        paid
    }

    /// Removes a fleet from the port's roster, so that the port no longer expects it back.
    pub fn write_off(&mut self, fleet: PartyId) {
        self.roster.strike(fleet);
    }
}
