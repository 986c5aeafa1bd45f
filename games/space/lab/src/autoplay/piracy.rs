//! Stalking a freighter, beating it, and leaving no witness.

use sim::Vec2;
use space_content::{Role, Stat};
use space_flight::{Controls, Craft};
use space_news::{FactionId, FleetRole, PartyId, Sighting, Square};
use space_objects::{Goal, ShipId};
use space_rules::reputation::sight;
use space_rules::{Command, Fate, Transponder};

use super::pilot::BotPilot;

const STALKING_DISTANCE: f32 = 500.0;
const MOST_LOADS_FOR_A_NAME: u32 = 2;
/// A pirate robs nobody without the money for a new name and new paint.
const GETAWAY_CREDITS: u32 = 5000;
const FRESH_SECONDS: u32 = 25;
const FIGHT_SECONDS: u32 = 90;
const LURKING_SECONDS: u32 = 25;
const STALKING_SECONDS: u32 = 70;

impl BotPilot {
    pub(super) fn is_prey(&self, craft: &Craft) -> bool {
        let escorts = self.seen().filter(|other| other.side() == craft.side() && other.id() != craft.id());
        let escorts: Vec<u32> = escorts.map(|escort| escort.ship().worth()).collect();
        craft.ship().hull().role == Role::Freighter
            && !craft.ship().is_disabled()
            && matches!(escorts[..], [worth] if worth <= self.space.player().ship().worth())
            && self
                .space
                .view()
                .crew_of(craft.side())
                .is_some_and(|crew| crew.radio < self.space.player().ship().stat(Stat::Jamming))
    }

    /// Spends a moment flying towards the port of `ground`, or waiting beside it.
    pub(super) fn lurk(&mut self, ground: Square) -> Option<()> {
        let at = self.space.view().berth_of(ground) + Vec2::splat(320.0);
        self.cruise(Goal { sector: ground, at })
    }

    /// Waits by the port of `ground` for a freighter, and follows it until it is near and, if `is_careful`, nobody
    /// else is watching. Returns its ships.
    pub(super) fn stalk(&mut self, ground: Square, is_careful: bool) -> Option<(PartyId, Vec<ShipId>)> {
        loop {
            let player = self.space.player();
            let here = self.space.scene().square();
            let prey = self
                .seen()
                .filter(|craft| self.is_prey(craft))
                .min_by_key(|craft| craft.distance_to(player) as u32);
            let Some(prey) = prey else {
                self.lurk(ground)?;
                continue;
            };
            let is_alone = self.seen().all(|other| other.side() == prey.side() || other.ship().crew() == 0)
                && sight::watchers(&self.space).iter().all(|watcher| watcher.craft.is_some());
            let from_port = prey.position() - self.space.view().berth_of(here);
            let is_leaving = from_port.dot(prey.motion().velocity) > 0.0 && from_port.length() > 1500.0;
            let is_time = if is_careful { is_leaving && is_alone } else { from_port.length() > 700.0 };
            if is_time && prey.distance_to(player) < STALKING_DISTANCE * if is_careful { 1.0 } else { 1.8 } {
                return Some((
                    prey.side(),
                    self.seen().filter(|craft| craft.side() == prey.side()).map(Craft::id).collect(),
                ));
            }
            let abeam = prey.motion().velocity.normalize_or(Vec2::X).perp() * STALKING_DISTANCE / 2.0;
            self.make_for(prey.position() + prey.motion().velocity * 1.5 + abeam)?;
        }
    }

    /// Shoots at each of `ships` that can still fly, the escort first, and at any pod if `kills` is true. A freighter
    /// that gets out of sight is looked for along its last course.
    pub(super) fn subdue(&mut self, ships: &[ShipId], kills: bool) -> Option<()> {
        let began = self.now();
        let mut trail = None;
        loop {
            let freighter = self
                .seen()
                .find(|craft| ships.contains(&craft.id()) && craft.ship().hull().role == Role::Freighter);
            if let Some(craft) = freighter {
                let place = self.space.scene().square();
                trail = (!craft.ship().is_disabled()).then_some((
                    place,
                    craft.position(),
                    craft.motion().velocity,
                    self.now(),
                ));
            }
            let able = self.seen().filter(|craft| {
                (ships.contains(&craft.id()) && !craft.ship().is_disabled())
                    || (kills && craft.ship().hull().role == Role::Pod)
            });
            match (able.min_by_key(|craft| craft.ship().hull().role == Role::Freighter).map(Craft::id), trail)
            {
                (Some(target), _) => self.attack(target)?,
                (None, Some((sector, at, velocity, time))) => self.make_for(
                    self.space.scene().square().offset_of(sector)
                        + at
                        + velocity * (self.now() - time + 3) as f32,
                )?,
                (None, None) => return Some(()),
            }
            (self.now() < began + FIGHT_SECONDS && self.space.player().ship().health() > 0.4).then_some(())?;
        }
    }

    /// Leaves no survivor and no black box. Keeps the cargo.
    pub(super) fn cover_tracks(&mut self, ships: &[ShipId]) -> Option<()> {
        for &ship in ships {
            if self.sight_of(ship).is_some_and(|craft| craft.ship().crew() > 1) {
                self.board(ship)?;
                self.order(Command::Loot(None));
                self.order(Command::Crew(Fate::Kill))?;
            }
        }
        // A disabled escort's pilot is given the time to take to the pod.
        while self.seen().any(|craft| ships.contains(&craft.id()) && craft.ship().crew() > 0) {
            self.hold(Controls { brake: true, ..Controls::default() }, 30)?;
        }
        self.subdue(&[], true)?;
        let began = self.now();
        while let Some(found) = { sight::boxes_in_sight(&self.space).next().map(|found| found.position) } {
            self.make_for(found)?;
            (self.now() < began + 60).then_some(())?;
        }
        Some(())
    }

    /// Whether the ship is fit for piracy, and a convoy has lately been seen at this port. A pirate trades until then.
    pub(super) fn has_chance_to_plunder(&self) -> bool {
        let ship = self.space.player().ship();
        let viewpoint = self.space.view().viewpoint();
        let is_near = |seen: &Sighting| {
            seen.role == FleetRole::Convoy
                && f32::from(seen.strength) < space_world::fleet::apparent_strength([ship]) * 1.5
                && seen.sector == viewpoint.here
                && seen.time + FRESH_SECONDS > viewpoint.now
        };
        let is_unknown = self.known_paint != Some(self.space.captain().disguise().paint);
        ship.stat(Stat::Jamming) > 0.0
            && ship.health() > 0.7
            && is_unknown
            && self.space.captain().credits() > GETAWAY_CREDITS
            && viewpoint.knowledge.sightings().iter().any(is_near)
    }

    /// Waits by the port for one freighter, robs it, and takes the cargo to a fence. If none comes, trades.
    pub(super) fn plunder(&mut self, kills: bool) -> Option<()> {
        let ground = self.space.scene().square();
        let patience = self.now() + LURKING_SECONDS;
        while !self.seen().any(|craft| self.is_prey(craft)) && self.now() < patience {
            self.lurk(ground)?;
        }
        let is_in_sight = self.seen().any(|craft| self.is_prey(craft));
        let stalked = is_in_sight
            .then(|| self.before(self.now() + STALKING_SECONDS, |pilot| pilot.stalk(ground, true)));
        let Some((_, ships)) = stalked.flatten() else {
            self.travel(ground)?;
            return self.trade();
        };
        self.known_paint = Some(self.space.captain().disguise().paint);
        self.order(Command::Jammer(true));
        self.order(Command::Transponder(Transponder::Dark));
        let is_robbed = self.before(self.now() + 2 * FIGHT_SECONDS, |pilot| pilot.rob(&ships, kills));
        self.order(Command::Jammer(false));
        let fence = self.nearest_port(|known| known.sector != ground && self.keeps_fence(known))?;
        self.get_clear(fence);
        self.show_name();
        self.travel(fence)?;
        is_robbed
    }

    fn rob(&mut self, ships: &[ShipId], kills: bool) -> Option<()> {
        self.subdue(ships, kills)?;
        if kills {
            return self.cover_tracks(ships);
        }
        let prize = self
            .seen()
            .find(|craft| ships.contains(&craft.id()) && craft.ship().hull().role == Role::Freighter)?;
        self.board(prize.id())?;
        self.order(Command::Loot(None));
        self.order(Command::Crew(Fate::Ransom)).or_else(|| self.order(Command::Crew(Fate::Spare)))
    }

    /// Changes the paint in which the last robbery was done, since the same paint at several would add up.
    pub(super) fn repaint(&mut self) {
        if self.known_paint == Some(self.space.captain().disguise().paint) {
            self.order(Command::Repaint(true));
        }
    }

    /// Turns the transponder on, with the false name if the ship has one.
    fn show_name(&mut self) -> Option<()> {
        self.order(Command::Transponder(Transponder::Forged))
            .or_else(|| self.order(Command::Transponder(Transponder::On)))
    }

    /// Buys a false name, or else new paint, from the pirates, mining to pay if need be. It is for when
    /// ports turn the pilot away.
    pub(super) fn change_name(&mut self) -> Option<()> {
        let viewpoint = self.space.view().viewpoint();
        let coves = viewpoint.knowledge.bulletins().iter().filter(|known| known.owner == FactionId::PIRATES);
        let coves = coves.map(|known| known.sector).chain(viewpoint.atlas.home(FactionId::PIRATES));
        let cove = coves.min_by_key(|sector| sector.jumps_to(viewpoint.here))?;
        for load in 0.. {
            self.travel(cove)?;
            self.sell_all();
            if self.order(Command::BuyAlias(true)).or(self.order(Command::Repaint(true))).is_some() {
                break;
            }
            (load < MOST_LOADS_FOR_A_NAME).then_some(())?;
            self.fill_hold()?;
        }
        self.order(Command::Leave(true));
        self.shunned.clear();
        self.show_name()
    }

    /// Flies toward a sector until nobody is watching.
    fn get_clear(&mut self, sector: Square) -> Option<()> {
        let began = self.now();
        while !sight::watchers(&self.space).is_empty()
            && self.space.scene().square() != sector
            && self.now() < began + 40
        {
            self.cruise(Goal { sector, at: self.space.view().berth_of(sector) })?;
        }
        Some(())
    }
}
