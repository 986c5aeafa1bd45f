//! What can be done to a fleet from outside the galaxy: by the scene that flies it, by a boarder, and by a stage.

use sim::Vec2;
use space_news::{Knowledge, PartyId, Race, Report, Square};
use space_objects::{Goal, Ship};

use super::{Alarm, Fleet};

/// A foe that left the sector at most this long after it was last seen was seen going.
const GLIMPSE_SECONDS: u32 = 2;

impl Fleet {
    /// While it is flown, the scene has the truth about its ships.
    pub fn set_ships(&mut self, ships: Vec<Ship>) {
        self.ships = ships;
    }

    pub fn add_ship(&mut self, ship: Ship) {
        self.ships.push(ship);
    }

    pub fn move_to(&mut self, position: Vec2) {
        self.position = position;
    }

    pub fn add_foe(&mut self, foe: PartyId) {
        if !self.guard.foes.contains(&foe) {
            self.guard.foes.push(foe);
        }
    }

    /// As if it had chosen to. Returns whether it had not already.
    pub fn set_upon(&mut self, prey: PartyId) -> bool {
        let is_new = !self.guard.quarry.contains(&prey);
        if is_new {
            self.guard.quarry.push(prey);
        }
        self.add_foe(prey);
        is_new
    }

    /// The foe that it is fighting has left the sector toward `goal`.
    pub fn see_foe_leave(&mut self, goal: Goal, now: u32) {
        if let Some(Alarm::Fight { foe_at, last_seen, .. }) = &mut self.guard.alarm
            && *last_seen + GLIMPSE_SECONDS >= now
        {
            *foe_at = goal;
            *last_seen = now;
        }
    }

    pub fn knowledge_mut(&mut self) -> &mut Knowledge {
        &mut self.knowledge
    }

    /// What a scan has shown, which it will take to a port.
    pub fn note_findings(&mut self, findings: Vec<Report>) {
        for finding in findings {
            self.radio.has_news = true;
            self.knowledge.witness(finding);
        }
    }

    /// Returns what it had of `credits`.
    pub fn pay(&mut self, credits: u32) -> u32 {
        let paid = credits.min(self.purse);
        self.purse -= paid;
        paid
    }

    pub fn pay_ransom(&mut self, credits: u32) {
        self.purse -= credits;
        self.mishaps.is_ransomed = true;
    }

    /// A bribe cannot be taken back as loot or ransom.
    pub fn take_bribe(&mut self, credits: u32) {
        self.purse = self.purse.saturating_add(credits);
        self.radio.is_bribed = true;
        self.mishaps.is_robbed = true;
        self.mishaps.is_ransomed = true;
    }

    /// A new fleet begins out of port, and waits there.
    pub fn waiting_at(mut self, sector: Square, position: Vec2) -> Self {
        self.sector = sector;
        self.position = position;
        self.orders.docked_until = None;
        self.orders.plan.sector = sector;
        self.orders.waypoint = position;
        self.orders.course = position;
        self
    }

    /// A new fleet has set upon these already.
    pub fn attacking(mut self, foes: &[PartyId]) -> Self {
        self.guard.foes = foes.to_vec();
        self.guard.quarry = foes.to_vec();
        self
    }

    /// A new fleet has no more to say to a visitor.
    pub fn introduced(mut self) -> Self {
        self.guard.has_hailed = true;
        self
    }

    pub fn with_purse(self, purse: u32) -> Self {
        Self { purse, ..self }
    }

    /// As a scenario describes it.
    pub fn registered_as(mut self, id: PartyId, race: Option<Race>, purse: u32) -> Self {
        self.identity.party.id = id;
        self.identity.race = race.unwrap_or(self.identity.race);
        self.purse = purse;
        self
    }
}
