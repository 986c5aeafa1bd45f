//! A fleet: what it is, what it has been told to do, and what it shows of itself.

mod outside;
mod parts;
mod perception;
mod traces;

use sim::{Invalid, Vec2, require};
use space_content::{Stat, tuning};
use space_news::decide::{FleetState, Plan, RosterEntry};
use space_news::{Duty, Extent, FleetRole, Knowledge, Party, PartyId, Report, Square};
use space_objects::Ship;

pub(crate) use parts::{Alarm, Charter, Guard, Identity, Mishaps, Orders, Passengers, Radio};
pub(crate) use perception::Seen;
pub use perception::{Contact, Eye, apparent_strength};
pub use traces::{BlackBox, Incident};

#[derive(Clone, Debug)]
pub struct Fleet {
    pub(crate) identity: Identity,
    pub(crate) sector: Square,
    pub(crate) position: Vec2,
    /// While it is flown, these are copied from the scene each second.
    pub(crate) ships: Vec<Ship>,
    pub(crate) purse: u32,
    pub(crate) knowledge: Knowledge,
    pub(crate) orders: Orders,
    pub(crate) guard: Guard,
    pub(crate) radio: Radio,
    pub(crate) mishaps: Mishaps,
    pub(crate) passengers: Passengers,
    pub(crate) charter: Option<Charter>,
}

/// The strength of ships that fight together. It grows with both the damage that they deal and what they can take.
pub fn strength<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> f32 {
    let able = ships.into_iter().filter(|ship| !ship.is_disabled());
    let all = able.flat_map(|ship| std::iter::once(ship).chain(ship.hangar()));
    let (fire, bulk) =
        all.fold((0.0, 0.0), |(fire, bulk), ship| (fire + ship.firepower(), bulk + ship.points_left()));
    f32::sqrt(fire * bulk)
}

impl Fleet {
    pub fn last_moved(&self) -> u32 {
        self.orders.last_moved
    }

    pub fn has_news(&self) -> bool {
        self.radio.has_news
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn course(&self) -> Vec2 {
        self.orders.course
    }

    pub fn foes(&self) -> &[PartyId] {
        &self.guard.foes
    }

    pub fn role(&self) -> FleetRole {
        self.identity.role
    }

    pub fn is_outgunned(&self) -> bool {
        self.guard.is_outgunned
    }

    pub fn calling_since(&self) -> Option<u32> {
        self.radio.calling_since
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn is_bribed(&self) -> bool {
        self.radio.is_bribed
    }

    pub fn docked_until(&self) -> Option<u32> {
        self.orders.docked_until
    }

    pub fn plan(&self) -> Plan {
        self.orders.plan
    }

    pub fn sector(&self) -> Square {
        self.sector
    }

    pub fn party(&self) -> &Party {
        &self.identity.party
    }

    pub fn id(&self) -> PartyId {
        self.identity.party.id
    }

    /// The party that reports name as the victim or witness: the fleet that this one parted from, or else itself.
    pub fn speaks_as(&self) -> &Party {
        self.identity.parent.as_ref().unwrap_or(&self.identity.party)
    }

    pub fn race(&self) -> space_news::Race {
        self.identity.race
    }

    /// The standing order, if this is one of the player's ships.
    pub fn duty(&self) -> Option<Duty> {
        self.charter.map(|charter| charter.duty)
    }

    pub fn home(&self) -> Square {
        self.identity.home
    }

    pub fn purse(&self) -> u32 {
        self.purse
    }

    pub fn is_out(&self) -> bool {
        self.orders.docked_until.is_none() && !self.ships.is_empty()
    }

    /// The largest ship, which the others keep with.
    pub fn flagship(&self) -> Option<&Ship> {
        self.ships.iter().rev().max_by_key(|ship| ship.hull().tonnes)
    }

    pub fn able(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| !ship.is_disabled())
    }

    /// The highest value of `stat` among the fleet's ships.
    pub fn best(&self, stat: Stat) -> f32 {
        self.ships.iter().map(|ship| ship.stat(stat)).fold(0.0, f32::max)
    }

    pub(crate) fn cargo_tonnes(&self) -> u32 {
        self.ships.iter().map(Ship::cargo_tonnes).sum()
    }

    pub(crate) fn state(&self, now: u32, tuning: tuning::Fleet) -> FleetState {
        let is_worn = |ship: &Ship| {
            ship.health() < tuning.worn_below_share || ship.loaded_weapons().count() < ship.weapons().count()
        };
        let is_laden = self.identity.role.picks_fights()
            && self.ships.iter().map(Ship::free_hold).sum::<u32>() < self.cargo_tonnes();
        FleetState {
            role: self.identity.role,
            race: self.identity.race,
            strength: strength(&self.ships),
            hold: self.best(Stat::Hold) as u32,
            home: self.identity.home,
            seconds_away: now.saturating_sub(self.orders.left_home),
            needs_port: self.ships.iter().any(is_worn) || is_laden,
            has_news: self.radio.has_news,
            id: self.speaks_as().id,
            duty: self.duty(),
        }
    }

    pub(crate) fn calm_down(&mut self) {
        self.guard.alarm = None;
        self.guard.is_outgunned = false;
        self.guard.foes.clear();
        self.guard.quarry.clear();
    }

    pub(crate) fn validate(&self, extent: Extent, now: u32) -> Result<(), Invalid> {
        let (point, square) = match self.guard.alarm {
            Some(Alarm::Fight { foe_at: goal, .. } | Alarm::Inspect { ship_at: goal, .. }) => {
                (goal.at, goal.sector)
            }
            Some(Alarm::Flee { away, .. }) => (away, self.sector),
            None => (Vec2::ZERO, self.sector),
        };
        for sector in [self.identity.home, self.sector, self.orders.plan.sector, square] {
            extent.validate_sector(sector)?;
        }
        for point in [self.position, self.orders.waypoint, self.orders.course, point] {
            require(point.length() < 1e6, "a fleet is too far out")?;
        }
        extent.validate_faction(self.identity.party.faction)?;
        extent.validate_faction(self.speaks_as().faction)?;
        require(self.orders.last_moved <= now, "a fleet has moved in the future")?;
        require(
            self.radio.calling_since.is_none_or(|since| since < 1 << 31),
            "a call is from too far in the future",
        )?;
        self.ships.iter().try_for_each(|ship| ship.validate(extent))?;
        self.duty().map_or(Ok(()), |duty| duty.validate(extent))?;
        self.knowledge.validate(extent)
    }

    pub(crate) fn roster_entry(&self, now: u32, tuning: tuning::Fleet) -> RosterEntry {
        let warships = self.ships.iter().filter(|ship| ship.hull().role.is_warlike());
        let upkeep = warships.map(Ship::worth).sum::<u32>() / tuning.upkeep_one_in;
        RosterEntry {
            fleet: self.id(),
            name: self.identity.party.name.clone(),
            role: self.identity.role,
            upkeep,
            last_seen: now,
            seen_in: self.sector,
            is_posted: false,
        }
    }
}

impl Fleet {
    pub fn is_calling(&self) -> bool {
        self.radio.calling_since.is_some() && !self.radio.is_bribed && self.best(Stat::Radio) > 0.0
    }

    /// The fleet's own reports of what was done to it, which are what it sends in a distress call.
    pub fn own_reports(&self) -> impl Iterator<Item = &Report> {
        let own = self.speaks_as().id;
        self.knowledge
            .reports()
            .iter()
            .filter(move |report| report.victim.id == own && report.witness.id == own)
    }
}
