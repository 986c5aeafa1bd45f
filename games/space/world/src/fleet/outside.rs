//! What can be done to a fleet from outside the galaxy: by the scene that flies it, a boarder, a story or a scenario.

use sim::Vec2;
use space_news::{Duty, Knowledge, PartyId, Race, Report, Square};
use space_objects::{Goal, Ship};

use super::{Alarm, Charter, Fleet};

/// A fleet sees where a foe leaves the sector if it had seen that foe at most this many seconds before.
const GLIMPSE_SECONDS: u32 = 2;

impl Fleet {
    /// Replaces the fleet's ships. While the fleet is flown, the scene has their true state, which is copied here.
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

    /// Makes the fleet attack `prey` as if by its own choice. Returns whether it was not already doing so.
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

    /// Records what a scan has shown, as news that the fleet will take to a port.
    pub fn note_findings(&mut self, findings: Vec<Report>) {
        for finding in findings {
            self.radio.has_news = true;
            self.knowledge.witness(finding);
        }
    }

    /// Takes up to `credits` from the fleet's purse. Returns how many it paid.
    pub fn pay(&mut self, credits: u32) -> u32 {
        let paid = credits.min(self.purse);
        self.purse -= paid;
        paid
    }

    pub fn be_paid(&mut self, credits: u32) {
        self.purse = self.purse.saturating_add(credits);
    }

    /// Stops fighting, and starts no fight before `until`.
    pub fn keep_truce(&mut self, until: u32) {
        self.calm_down();
        self.guard.wary_until = until;
    }

    /// Makes a new fleet one of the player's ships, as a scenario describes it.
    pub fn chartered(mut self, duty: Duty, home: Square, is_crooked: bool) -> Self {
        self.identity.home = home;
        self.charter = Some(Charter { duty, ..Charter::new(home, is_crooked) });
        self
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

    /// Makes a new fleet begin out of port, waiting at `position`.
    pub fn waiting_at(mut self, sector: Square, position: Vec2) -> Self {
        self.sector = sector;
        self.position = position;
        self.orders.docked_until = None;
        self.orders.plan.sector = sector;
        self.orders.waypoint = position;
        self.orders.course = position;
        self
    }

    /// Makes a new fleet begin as the attacker of `foes`.
    pub fn attacking(mut self, foes: &[PartyId]) -> Self {
        self.guard.foes = foes.to_vec();
        self.guard.quarry = foes.to_vec();
        self
    }

    /// Makes a new fleet skip the hail with which it would introduce itself to a visitor.
    pub fn introduced(mut self) -> Self {
        self.guard.has_hailed = true;
        self
    }

    pub fn with_purse(self, purse: u32) -> Self {
        Self { purse, ..self }
    }

    /// Gives a new fleet the id, race and purse that a scenario describes.
    pub fn registered_as(mut self, id: PartyId, race: Option<Race>, purse: u32) -> Self {
        self.identity.party.id = id;
        self.identity.race = race.unwrap_or(self.identity.race);
        self.purse = purse;
        self
    }
}
