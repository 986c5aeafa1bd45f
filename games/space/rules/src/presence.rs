//! Passes fleets between the galaxy, which gives their orders, and the scene, which flies them.
//!
//! While a fleet is in the player's sector, its crafts hold the truth about its ships. They are copied to the
//! fleet before each of the galaxy's seconds, and what that second decides is copied back.

use sim::{Random, Vec2};
use space_news::decide::Stranger;
use space_news::{Calling, FleetId, Memory};
use space_physics::Motion;

use crate::dice::stream;
use crate::fleet::{Alarm, Contact, Eye, Fleet, Watch, strength};
use crate::{Craft, Event, Flow, Goal, Order, Pilot, Ship, ShipId, Space, Square, Stat, Temper, Transponder};

/// Ships this near to their flagship cross an edge with it.
const COMPANY_DISTANCE: f32 = 1600.0;
/// A pod stops for a ship that is this near and has done it no harm.
const HAILING_DISTANCE: f32 = 600.0;

const POLL_SECONDS: u32 = 30;

/// Where the ship of this number keeps, from its flagship.
fn post(number: usize, flagship: &Ship) -> Vec2 {
    Vec2::from_angle(2.2 * number as f32) * (130.0 + 2.0 * flagship.hull.shape.radius())
}

fn temper_of(ship: &Ship, fleet: &Fleet) -> Temper {
    let fights = ship.hull.role.is_warlike() && !fleet.is_outgunned;
    match fleet.calling {
        _ if !fights => Temper::Timid,
        // An escort does not leave its charge.
        Calling::Convoy => Temper::Stubborn,
        _ => Temper::Bold,
    }
}

impl Space {
    pub(crate) fn dice(&self, purpose: &str) -> Random {
        stream(self.galaxy.seed, purpose, self.galaxy.tick)
    }

    pub(crate) fn player_contact(&self) -> Contact {
        let (craft, party) = (self.player(), self.party());
        let own = self.scene.crafts.iter().filter(|craft| craft.side == FleetId::PLAYER);
        // Pirates judge a prize by its hull, and want any ship that has a witness against them aboard.
        let calling = if craft.ship.hull.role.is_warlike() && !self.has_witness_aboard() {
            Calling::Lone
        } else {
            Calling::Convoy
        };
        let (flag, race, strength) =
            (party.faction, self.captain.race, strength(own.map(|craft| &craft.ship)));
        Contact {
            party,
            eye: Eye::of([&craft.ship], craft.position(), self.scene.kind.conditions().range),
            stranger: Stranger {
                flag,
                race,
                calling,
                strength,
                looks: self.looks(),
                is_dark: self.captain.guise.transponder == Transponder::Dark,
                lingered: 0,
            },
            jamming: self.jamming(),
            foes: craft.foes.clone(),
            is_helpless: false,
            is_laden: false,
        }
    }

    /// Copies each flown fleet's ships, place and foes from the scene.
    pub(crate) fn read_scene(&mut self) {
        let crafts = &self.scene.crafts;
        for fleet in
            self.galaxy.fleets.iter_mut().filter(|fleet| crafts.iter().any(|craft| craft.side == fleet.id()))
        {
            let id = fleet.id();
            let own = || crafts.iter().filter(move |craft| craft.side == id);
            let mothers = own().filter(|craft| craft.mother.is_none());
            fleet.ships = mothers.map(|craft| self.scene.with_fighters(craft)).collect();
            let flagship = fleet.flagship().and_then(|ship| self.scene.craft(ship.id));
            fleet.position = flagship.map_or(fleet.position, Craft::position);
            for &foe in own().flat_map(|craft| &craft.foes) {
                if !fleet.foes.contains(&foe) {
                    fleet.foes.push(foe);
                }
            }
        }
    }

    /// Brings the scene into line with the fleets: who is here, what they carry, and what their orders are.
    pub(crate) fn write_scene(&mut self, was_flown: &[FleetId], events: &mut Vec<Event>) {
        let square = self.scene.square;
        let is_here = |fleet: &Fleet| fleet.sector == square && fleet.is_out();
        let has_left = |craft: &mut Craft| {
            was_flown.contains(&craft.side) && !self.galaxy.fleet(craft.side).is_some_and(is_here)
        };
        let docked = self.scene.crafts.extract_if(1.., has_left);
        events.extend(docked.map(|craft| Event::Berthed { at: craft.position(), radius: craft.radius() }));
        for at in 0..self.galaxy.fleets.len() {
            let fleet = &self.galaxy.fleets[at];
            if is_here(fleet) {
                if self.scene.crafts.iter().all(|craft| craft.side != fleet.id()) {
                    self.bring_in(at, events);
                }
                self.give_orders(at);
            }
        }
        self.raise_relay();
    }

    fn bring_in(&mut self, at: usize, events: &mut Vec<Event>) {
        let fleet = &self.galaxy.fleets[at];
        let Some(flagship) = fleet.flagship() else { return };
        let way = (fleet.course - fleet.position).normalize_or(Vec2::X);
        let casts_off = fleet.position.distance(self.sector().berth()) < 400.0;
        let is_adrift = casts_off || fleet.ships.iter().any(Ship::is_disabled);
        let velocity = if is_adrift { Vec2::ZERO } else { way * flagship.top_speed() * 0.8 };
        for (number, ship) in fleet.ships.iter().enumerate() {
            let offset = if ship.id == flagship.id { Vec2::ZERO } else { post(number, flagship) };
            let inside = Vec2::splat(crate::SECTOR_REACH - 2.0);
            let position = (fleet.position + offset).clamp(-inside, inside);
            let motion = Motion { position, velocity, angle: way.to_angle(), spin: 0.0 };
            let mut craft =
                Craft::new(ship.clone(), motion, fleet.id(), Some(Pilot::new(Order::Hold, Temper::Bold)));
            craft.flag = fleet.party.faction;
            events.extend(casts_off.then_some(Event::Berthed { at: position, radius: craft.radius() }));
            self.scene.admit(craft, way.perp());
        }
    }

    fn give_orders(&mut self, at: usize) {
        let (fleet, player) = (&self.galaxy.fleets[at], self.scene.player().position());
        let Some(flagship) = fleet.flagship() else { return };
        let waits = fleet.calling == Calling::Pod
            && !fleet.foes.contains(&FleetId::PLAYER)
            && fleet.position.distance(player) < HAILING_DISTANCE;
        for craft in self.scene.crafts.iter_mut().filter(|craft| craft.side == fleet.id()) {
            craft.foes.clone_from(&fleet.foes);
            let number = fleet.ships.iter().position(|ship| ship.id == craft.ship.id);
            let (Some(number), Some(pilot)) = (number, &mut craft.pilot) else { continue };
            craft.ship.cargo.clone_from(&fleet.ships[number].cargo);
            if fleet.plan.task == space_news::decide::Task::Besiege {
                craft.ship.damage = fleet.ships[number].damage;
            }
            pilot.temper = temper_of(&craft.ship, fleet);
            pilot.order = match () {
                () if waits => Order::Hold,
                () if craft.ship.id == flagship.id => Order::Go(fleet.course),
                () => Order::Follow(flagship.id, post(number, flagship)),
            };
        }
    }

    pub(crate) fn flown_fleets(&self) -> Vec<FleetId> {
        self.scene
            .crafts
            .iter()
            .map(|craft| craft.side)
            .filter(|&side| self.galaxy.fleet(side).is_some())
            .collect()
    }

    pub(crate) fn pass_second(&mut self, events: &mut Vec<Event>) {
        let flown = self.flown_fleets();
        self.read_scene();
        let player = self.death().is_none().then(|| self.player_contact());
        let first = events.len();
        self.galaxy.watched_incidents = Some(Vec::new());
        self.galaxy.pass_second(Some(&mut Watch { square: self.scene.square, player, events }));
        self.write_scene(&flown, events);
        self.take_in_incidents(events);
        self.hear_calls(first, events);
        self.answer_hails(&mut events[first..]);
        self.follow_witnesses(false);
        self.keep_log(events);
        if self.galaxy.now().is_multiple_of(POLL_SECONDS) {
            self.poll_beliefs();
        }
    }

    /// Lets time pass as if the player were nowhere, and then brings in the fleets that are here by then.
    pub fn pass_unwatched(&mut self, seconds: u32) {
        self.read_scene();
        let flown = self.flown_fleets();
        self.scene.crafts.retain(|craft| !flown.contains(&craft.side));
        self.follow_witnesses(true);
        for passed in (0..seconds).step_by(POLL_SECONDS as usize) {
            self.galaxy.run_unwatched(POLL_SECONDS.min(seconds - passed));
            self.poll_beliefs();
        }
        self.write_scene(&[], &mut Vec::new());
        self.scene.index();
    }

    /// The player notes the fleets in sight, and the port notes the player. The player listens to the port if the
    /// radio reaches it and the jammer is off.
    fn keep_log(&mut self, events: &mut Vec<Event>) {
        let (square, now, own) = (self.scene.square, self.galaxy.now(), self.player_contact());
        for at in self.flown_fleets().into_iter().filter_map(|id| self.galaxy.place_of_fleet(id)) {
            let contact = self.galaxy.contact_of(at);
            contact
                .sighting(square, now)
                .filter(|_| own.sees(&contact))
                .iter()
                .for_each(|seen| self.captain.knowledge.note_sighting(seen));
        }
        if let Some(eye) = self.galaxy.port_eye(square) {
            self.galaxy.log_caller(square, eye.makes_out(&own), now);
        }
        let range = self.player().ship.stat(Stat::Radio) * self.scene.kind.conditions().range;
        if own.eye.position.distance(self.sector().berth()) < range && own.jamming == 0.0 {
            self.listen_to_port(events);
        }
        self.captain.knowledge.forget(Memory::PLAYER, own.party.faction, square, now);
    }

    /// After the scene has lost or gained ships between two seconds.
    pub(crate) fn refresh_fleets(&mut self, events: &mut Vec<Event>) {
        self.scene.orphan_fighters();
        self.read_scene();
        self.galaxy.strike_empty_fleets();
        self.write_scene(&[], events);
    }

    /// Hands over to the galaxy a ship that has crossed an edge: with its fleet if it is the flagship, and alone
    /// if it is running away. One that belongs to no fleet is gone for good.
    pub(crate) fn let_out(&mut self, ship: ShipId) {
        let Some(craft) = self
            .scene
            .craft(ship)
            .cloned()
            .filter(|craft| craft.mother.is_none() && craft.side != FleetId::PLAYER)
        else {
            return;
        };
        let Some(at) = self.galaxy.place_of_fleet(craft.side) else {
            self.galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(craft.ship.cargo_tonnes()));
            return self.scene.crafts.retain(|other| other.id() != ship);
        };
        let leads = self.galaxy.fleets[at].flagship().is_some_and(|flagship| flagship.id == ship);
        if !leads && !craft.pilot.as_ref().is_some_and(|pilot| pilot.fleeing) {
            return;
        }
        self.read_scene();
        let goes = |own: &Ship| {
            let is_near =
                self.scene.craft(own.id).is_some_and(|other| other.distance_to(&craft) < COMPANY_DISTANCE);
            own.id == ship || (leads && is_near && !own.is_disabled())
        };
        let (going, staying): (Vec<Ship>, Vec<Ship>) =
            std::mem::take(&mut self.galaxy.fleets[at].ships).into_iter().partition(goes);
        self.scene
            .crafts
            .retain(|other| going.iter().all(|ship| ship.id != other.mother.unwrap_or(other.id())));
        let (kept, parted) = if leads { (going, staying) } else { (staying, going) };
        self.galaxy.fleets[at].ships = kept;
        let mut leaver = at;
        if !parted.is_empty() {
            let calling = if self.galaxy.fleets[at].calling.picks_fights()
                && parted.iter().any(|ship| ship.hull.role.is_capital())
            {
                self.galaxy.fleets[at].calling
            } else {
                Calling::Lone
            };
            let part = self.galaxy.detach(at, parted, calling, craft.position(), &mut self.dice("parting"));
            let (whole, part_id) = (craft.side, self.galaxy.fleets[part].id());
            let stayers = self.scene.crafts.iter_mut().filter(|other| leads && other.side == whole);
            stayers.for_each(|other| other.side = part_id);
            // Those who fought the whole go on fighting the part.
            let fleets = self.galaxy.fleets.iter_mut().filter(|fleet| fleet.foes.contains(&whole));
            fleets.for_each(|fleet| fleet.foes.push(part_id));
            leaver = if leads { at } else { part };
        }
        self.galaxy.cross_edge(leaver);
    }

    /// The player leaves for `next`. Those who were fighting them see where they went.
    pub(crate) fn leave_fleets(&mut self, next: Square, entry: Vec2) {
        self.read_scene();
        self.follow_witnesses(true);
        let player = self.player();
        let beyond = entry + player.motion.velocity.normalize_or_zero() * 900.0;
        let (here, now) = (self.scene.square, self.galaxy.now());
        for fleet in self
            .galaxy
            .fleets
            .iter_mut()
            .filter(|fleet| fleet.sector == here && fleet.foes.contains(&FleetId::PLAYER))
        {
            if let Some(Alarm::Fight { foe_at, last_seen, .. }) = &mut fleet.alarm
                && *last_seen + 2 >= now
            {
                (*foe_at, *last_seen) = (Goal { sector: next, at: beyond }, now);
            }
        }
        let strays = self.scene.crafts[1..].iter().filter(|craft| self.galaxy.fleet(craft.side).is_none());
        let tonnes: u32 = strays.map(|craft| craft.ship.cargo_tonnes()).sum();
        self.galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(tonnes));
    }
}
