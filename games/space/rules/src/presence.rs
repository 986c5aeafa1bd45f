//! Passes fleets between the galaxy, which gives their orders, and the scene, which flies them.
//!
//! While a fleet is in the player's sector, its crafts hold the truth about its ships. They are copied to the
//! fleet before each of the galaxy's seconds, and what that second decides is copied back.

use sim::{Random, Vec2};
use space_news::decide::Stranger;
use space_news::{Calling, Deed, FleetId, Memory};
use space_physics::{Motion, TICKS_PER_SECOND};

use crate::dice::{direction, stream};
use crate::fleet::{Alarm, Contact, Fleet, Incident, Watch, strength};
use crate::{
    Craft, Event, Flow, Goal, Hail, Harm, Order, Pilot, Role, Ship, ShipId, Space, Square, Stat, Temper,
};

/// A warship's crew takes to its pod this long after it is disabled. Any crew gets away from a ship that is
/// destroyed, if it has been disabled for the shorter time.
const ABANDON_TICKS: u32 = 5 * TICKS_PER_SECOND;
const ESCAPE_TICKS: u32 = TICKS_PER_SECOND;
/// Ships this near to their flagship cross an edge with it.
const COMPANY_DISTANCE: f32 = 1600.0;
/// A pod stops for a ship that is this near and has done it no harm.
const HAILING_DISTANCE: f32 = 600.0;

/// Where the ship of this number keeps, from its flagship.
fn post(number: usize, flagship: &Ship) -> Vec2 {
    Vec2::from_angle(2.2 * number as f32) * (130.0 + 2.0 * flagship.hull.shape.radius())
}

fn temper_of(ship: &Ship, fleet: &Fleet) -> Temper {
    let fights = ship.hull.role.is_warlike() && !fleet.is_outgunned;
    if fights { Temper::Bold } else { Temper::Timid }
}

impl Space {
    pub(crate) fn dice(&self, purpose: &str) -> Random {
        stream(self.galaxy.seed, purpose, self.galaxy.tick)
    }

    pub(crate) fn player_contact(&self) -> Contact {
        let (craft, party) = (self.player(), self.party());
        let own = self.scene.crafts.iter().filter(|craft| craft.side == FleetId::PLAYER);
        // Pirates judge a prize by its hull.
        let calling = if craft.ship.hull.role.is_warlike() { Calling::Lone } else { Calling::Convoy };
        let (flag, race, strength) =
            (party.faction, self.captain.race, strength(own.map(|craft| &craft.ship)));
        Contact {
            party,
            position: craft.position(),
            stranger: Stranger { flag, race, calling, strength, looks: self.looks(), lingered: 0 },
            sight: self.scene.sight_of(craft),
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
        let waits = fleet.calling == Calling::Pod && fleet.position.distance(player) < HAILING_DISTANCE;
        for craft in self.scene.crafts.iter_mut().filter(|craft| craft.side == fleet.id()) {
            craft.foes.clone_from(&fleet.foes);
            let number = fleet.ships.iter().position(|ship| ship.id == craft.ship.id);
            let (Some(number), Some(pilot)) = (number, &mut craft.pilot) else { continue };
            craft.ship.cargo.clone_from(&fleet.ships[number].cargo);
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
        self.galaxy.pass_second(Some(&mut Watch { square: self.scene.square, player, events }));
        self.write_scene(&flown, events);
        self.keep_log(events);
    }

    /// Lets time pass as if the player were nowhere, and then brings in the fleets that are here by then.
    pub fn pass_unwatched(&mut self, seconds: u32) {
        self.read_scene();
        let flown = self.flown_fleets();
        self.scene.crafts.retain(|craft| !flown.contains(&craft.side));
        self.galaxy.run_unwatched(seconds);
        self.write_scene(&[], &mut Vec::new());
        self.scene.index();
    }

    /// The player notes the fleets in sight, and listens to the port if the radio reaches it.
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
        let range = self.player().ship.stat(Stat::Radio) * self.scene.kind.conditions().range;
        if own.position.distance(self.sector().berth()) < range {
            self.listen_to_port(events);
        }
        self.captain.knowledge.forget(Memory::PLAYER, own.party.faction, square, now);
    }

    /// Lets those near by witness what one of the scene's fleets, or the player, has done to another.
    pub(crate) fn blame(&mut self, culprit: FleetId, victim: FleetId, deed: Deed, at: Vec2) {
        let culprit = match self.galaxy.place_of_fleet(culprit) {
            Some(place) => Some(self.galaxy.contact_of(place)),
            None => (culprit == FleetId::PLAYER).then(|| self.player_contact()),
        };
        if let (Some(culprit), Some(victim)) = (culprit, self.galaxy.place_of_fleet(victim)) {
            self.galaxy.witness(&Incident { deed, victim, at, culprit });
        }
    }

    /// Who last harmed a ship.
    fn assailant_of(&self, craft: &Craft) -> Option<FleetId> {
        match craft.harm {
            Some(Harm::Shot { by, .. } | Harm::Rammed { by, .. }) => {
                self.scene.craft(by).map(|craft| craft.side)
            }
            _ => None,
        }
    }

    /// Follows up a tick of the scene: the ships that it destroyed, and its events, which begin at `first`.
    pub(crate) fn settle_tick(&mut self, lost: &[Craft], first: usize, events: &mut Vec<Event>) {
        for at in first..events.len() {
            match events[at] {
                Event::Provoked { by, victim, at } => self.blame(by, victim, Deed::Attack, at),
                Event::Scooped(lot) => self.galaxy.ledger.note_tonnes(Flow::Scooped, lot.tonnes.into()),
                Event::Disabled(ship) => events.extend(self.surrender_of(ship)),
                _ => {}
            }
        }
        for craft in lost {
            self.galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(craft.ship.cargo_tonnes()));
            self.lose_craft(craft, craft.repair_ticks >= ESCAPE_TICKS, events);
        }
        while let Some(at) = self.scene.crafts.iter().position(|craft| {
            craft.repair_ticks == ABANDON_TICKS
                && craft.ship.hull.role.is_warlike()
                && self.galaxy.fleet(craft.side).is_some()
        }) {
            let craft = self.scene.crafts[at].clone();
            self.make_derelict(at);
            self.lose_craft(&craft, true, events);
        }
    }

    /// A civilian crew stays aboard its disabled ship, and gives up.
    fn surrender_of(&self, ship: ShipId) -> Option<Event> {
        let craft = self
            .scene
            .seen_by(self.player())
            .find(|craft| craft.id() == ship && !craft.ship.hull.role.is_warlike())?;
        Some(Event::Hailed { by: self.galaxy.fleet(craft.side)?.party.clone(), words: Hail::Surrender })
    }

    /// It stays in the scene with no crew, and belongs to no fleet.
    pub(crate) fn make_derelict(&mut self, at: usize) {
        let (side, craft) = (FleetId(self.galaxy.fresh_id().0), &mut self.scene.crafts[at]);
        (craft.side, craft.pilot, craft.mother, craft.ship.crew) = (side, None, None, 0);
        craft.foes.clear();
        craft.ship.hangar.clear();
    }

    /// Tells a fleet that one of its ships is destroyed or abandoned.
    fn lose_craft(&mut self, craft: &Craft, escapes: bool, events: &mut Vec<Event>) {
        let Some(at) = self.galaxy.place_of_fleet(craft.side) else { return };
        let escapes = escapes && craft.ship.hull.role != Role::Pod;
        if let Some(by) = self.assailant_of(craft) {
            self.blame(by, craft.side, if escapes { Deed::Wrecking } else { Deed::Murder }, craft.position());
        }
        let mut random = self.dice("pod");
        let beside = craft.position() + direction(&mut random) * (craft.radius() + 50.0);
        // A carried fighter's pilot is picked up by its carrier.
        let to_pod = escapes && craft.mother.is_none();
        events.extend(to_pod.then(|| Event::Ejected { name: craft.ship.name.clone(), at: beside }));
        self.galaxy.lose_ship(at, &craft.ship, beside, to_pod, &mut random);
        self.refresh_fleets(events);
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
        let Some(craft) = self.scene.craft(ship).cloned().filter(|craft| craft.mother.is_none()) else {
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
