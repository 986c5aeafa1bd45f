//! Fleets, a second at a time. Those in a watched sector follow the same orders, but their ships are flown.

pub mod battle;
pub(crate) mod black_box;
pub mod calls;
pub mod distress;
pub(crate) mod greetings;
pub(crate) mod meeting;
mod outside;
mod parts;
mod perception;
pub mod siege;
pub mod voyage;
pub mod witness;
pub mod yard;

use sim::Invalid;
use sim::require;
use sim::{Random, Vec2};
use space_content::Stat;
use space_content::tuning;
use space_news::Extent;
use space_news::decide::{FleetState, Plan, RosterEntry, Task};
use space_news::{FleetRole, Knowledge, Party, PartyId, Square};
use space_objects::Ship;

use crate::{Galaxy, WorldEvent};
pub use black_box::BlackBox;
pub(crate) use parts::{Alarm, Guard, Identity, Mishaps, Orders, Passengers, Radio};
pub use perception::{Contact, Eye, apparent_strength};
pub use witness::Incident;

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
}

/// A flown sector's part in a second.
pub struct Watch<'a> {
    /// The sector that is flown.
    pub square: Square,
    /// `None` once the ship is destroyed.
    pub visitor: Option<Contact>,
    pub events: &'a mut Vec<WorldEvent>,
}

/// Of ships that fight together. It grows with both what they deal and what they can take.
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

    /// As a victim or a witness.
    pub fn speaks_as(&self) -> &Party {
        self.identity.parent.as_ref().unwrap_or(&self.identity.party)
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

    /// The best that any of its ships has.
    pub fn best(&self, stat: Stat) -> f32 {
        self.ships.iter().map(|ship| ship.stat(stat)).fold(0.0, f32::max)
    }

    pub(crate) fn cargo_tonnes(&self) -> u32 {
        self.ships.iter().map(Ship::cargo_tonnes).sum()
    }

    fn company(&self, now: u32, tuning: tuning::Fleet) -> FleetState {
        let is_worn = |ship: &Ship| {
            ship.health() < tuning.worn_below_share || ship.loaded_weapons().count() < ship.weapons().count()
        };
        let is_laden = self.identity.role.picks_fights()
            && self.ships.iter().map(Ship::free_hold).sum::<u32>() < self.cargo_tonnes();
        FleetState {
            role: self.identity.role,
            race: self.identity.race,
            strength: strength(&self.ships),
            home: self.identity.home,
            seconds_away: now.saturating_sub(self.orders.left_home),
            needs_port: self.ships.iter().any(is_worn) || is_laden,
            has_news: self.radio.has_news,
            id: self.speaks_as().id,
        }
    }

    fn calm_down(&mut self) {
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
        self.knowledge.validate(extent)
    }

    fn commission(&self, now: u32, tuning: tuning::Fleet) -> RosterEntry {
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

/// Some of a fleet's ships go their own way from `position`, knowing what it knows.
pub fn detach(
    galaxy: &mut Galaxy,
    at: usize,
    ships: Vec<Ship>,
    role: FleetRole,
    position: Vec2,
    random: &mut Random,
) -> usize {
    let id = PartyId(galaxy.fresh_id(galaxy.fleets[at].sector).0);
    let now = galaxy.now();
    let whole = &galaxy.fleets[at];
    let name = ships.first().map_or("", |ship| ship.name()).into();
    let mut part = Fleet { position, ships, purse: 0, ..whole.clone() };
    part.identity.party = Party { id, name, faction: whole.identity.party.faction };
    part.identity.parent = Some(whole.speaks_as().clone());
    part.identity.role = role;
    part.identity.is_fabled &= role != FleetRole::Pod;
    part.passengers.refugees = 0;
    part.orders.last_moved = now;
    part.orders.plan = Plan { task: Task::Wait, sector: whole.sector };
    let place = galaxy.add_fleet(part);
    voyage::replan(galaxy, place, random);
    place
}

pub(crate) fn run_fleets(galaxy: &mut Galaxy, mut watch: Option<&mut Watch<'_>>) {
    let mut places = Vec::with_capacity(galaxy.fleets.len());
    let mut due = Vec::new();
    let now = galaxy.now();
    for (at, fleet) in galaxy.fleets.iter().enumerate().filter(|(_, fleet)| !fleet.ships.is_empty()) {
        match fleet.orders.docked_until {
            None => places.push((fleet.sector, at)),
            Some(until) => {
                if until <= now {
                    due.push(at);
                }
            }
        }
    }
    places.sort_unstable();
    let flown = watch.as_ref().map(|watch| watch.square);
    let mut together = Vec::new();
    for group in places.chunk_by(|one, other| one.0 == other.0) {
        let square = group[0].0;
        let random = &mut galaxy.dice_in("fleets", square);
        together.clear();
        together.extend(group.iter().map(|&(_, at)| at));
        meeting::meet(
            galaxy,
            square,
            &together,
            watch.as_deref_mut().filter(|watch| watch.square == square),
            random,
        );
        if flown != Some(square) {
            battle::exchange_fire(galaxy, &together, random);
        }
        battle::plunder(galaxy, &together, watch.as_deref_mut());
        // Each is moved while it is still in the cache, which in a large galaxy is what the time goes on.
        for &at in &together {
            if !galaxy.fleets[at].ships.is_empty() {
                voyage::sail(galaxy, at, flown, random);
                black_box::look_for_boxes(galaxy, at);
                siege::press_siege(galaxy, at, watch.as_deref_mut(), random);
            }
        }
    }
    for at in due {
        let mut random = galaxy.dice_of("casting off", galaxy.fleets[at].id().0);
        calls::cast_off(galaxy, at, &mut random);
    }
    yard::strike_empty_fleets(galaxy);
}
