//! Passes fleets between the galaxy, which gives their orders, and the scene, which flies them.
//!
//! While a fleet is in the player's sector, its crafts hold the truth about its ships. They are copied to the
//! fleet before each of the galaxy's seconds, and what that second decides is copied back.

use sim::Vec2;
use space_content::Part;
use space_content::dice::stream;
use space_flight::scene::{bays, places};
use space_flight::{Controls, Craft, FlightEvent, Order, Pilot, Scene, Temper, Tick};
use space_news::{FleetRole, Memory, PartyId, Square};
use space_objects::{Goal, Ship, ShipId};
use space_physics::Motion;
use space_world::fleet::Fleet;
use space_world::simulation::{fleets, ports, voyage, yard};
use space_world::{Flow, Watch, WorldEvent};

use crate::reputation::{chronicle, law, sight};
use crate::{Event, Space, appearance, whereabouts};

const POLL_SECONDS: u32 = 30;

/// The formation position of a fleet's ship `number`, relative to its flagship.
fn post(number: usize, flagship: &Ship) -> Vec2 {
    Vec2::from_angle(2.2 * number as f32) * (130.0 + 2.0 * flagship.hull().shape.radius())
}

fn temper_of(ship: &Ship, fleet: &Fleet) -> Temper {
    let fights = ship.hull().role.is_warlike() && !fleet.is_outgunned();
    match fleet.role() {
        _ if !fights => Temper::Timid,
        // An escort does not leave its charge.
        FleetRole::Convoy => Temper::Stubborn,
        _ => Temper::Bold,
    }
}

/// Copies each flown fleet's ships, place and foes from the scene.
pub(crate) fn read_scene(space: &mut Space) {
    for at in 0..space.galaxy.fleets().len() {
        let id = space.galaxy.fleets()[at].id();
        let own = || space.scene.crafts().iter().filter(move |craft| craft.side() == id);
        if own().next().is_none() {
            continue;
        }
        let fleet = space.galaxy.fleet_mut(at);
        let mothers = own().filter(|craft| craft.mother().is_none());
        fleet.set_ships(mothers.map(|craft| bays::with_fighters(&space.scene, craft)).collect());
        if let Some(flagship) = fleet.flagship().and_then(|ship| space.scene.craft(ship.id())) {
            fleet.move_to(flagship.position());
        }
        for &foe in own().flat_map(Craft::foes) {
            fleet.add_foe(foe);
        }
    }
}

/// Brings the scene into line with the fleets: who is here, what they carry, and what their orders are.
pub(crate) fn write_scene(space: &mut Space, was_flown: &[PartyId], events: &mut Vec<Event>) {
    let square = space.scene.square();
    let is_here = |fleet: &Fleet| fleet.sector() == square && fleet.is_out();
    let has_left = |craft: &Craft| {
        was_flown.contains(&craft.side()) && !space.galaxy.fleet(craft.side()).is_some_and(is_here)
    };
    for craft in space.scene.remove(has_left) {
        events.push(Event::Flight(FlightEvent::Berthed { at: craft.position(), radius: craft.radius() }));
        let docked = Event::Docked(craft.side());
        if craft.distance_to(space.player()) < space.scene.sight_of(space.player())
            && !events.contains(&docked)
        {
            events.push(docked);
        }
    }
    for at in 0..space.galaxy.fleets().len() {
        let fleet = &space.galaxy.fleets()[at];
        if is_here(fleet) {
            if space.scene.crafts().iter().all(|craft| craft.side() != fleet.id()) {
                bring_in(space, at, events);
            }
            give_orders(space, at);
        }
    }
    raise_relay(space);
}

fn bring_in(space: &mut Space, at: usize, events: &mut Vec<Event>) {
    let fleet = &space.galaxy.fleets()[at];
    let Some(flagship) = fleet.flagship() else { return };
    let way = (fleet.course() - fleet.position()).normalize_or(Vec2::X);
    let casts_off = fleet.position().distance(space.sector().berth()) < 400.0;
    let is_adrift = casts_off || fleet.ships().iter().any(Ship::is_disabled);
    let velocity = if is_adrift { Vec2::ZERO } else { way * flagship.top_speed() * 0.8 };
    for (number, ship) in fleet.ships().iter().enumerate() {
        let offset = if ship.id() == flagship.id() { Vec2::ZERO } else { post(number, flagship) };
        let inside = Vec2::splat(space_news::SECTOR_REACH - 2.0);
        let position = (fleet.position() + offset).clamp(-inside, inside);
        let motion = Motion { position, velocity, angle: way.to_angle(), spin: 0.0 };
        let pilot = Pilot::new(Order::Hold, Temper::Bold);
        let mut craft = Craft::new(ship.clone(), motion, fleet.id(), Some(pilot));
        craft.raise_flag(fleet.party().faction);
        if casts_off {
            events.push(Event::Flight(FlightEvent::Berthed { at: position, radius: craft.radius() }));
        }
        places::admit(&mut space.scene, craft, way.perp());
    }
}

fn give_orders(space: &mut Space, at: usize) {
    let tuning = space.tuning().crew;
    let fleet = &space.galaxy.fleets()[at];
    let player = space.scene.player().position();
    let Some(flagship) = fleet.flagship() else { return };
    let waits = fleet.role() == FleetRole::Pod
        && !fleet.foes().contains(&PartyId::PLAYER)
        && fleet.position().distance(player) < tuning.hailing_px;
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == fleet.id()) {
        craft.set_foes(fleet.foes());
        let number = fleet.ships().iter().position(|ship| ship.id() == craft.id());
        let Some(number) = number.filter(|_| craft.pilot().is_some()) else { continue };
        craft.ship_mut().copy_cargo(&fleet.ships()[number]);
        if fleet.plan().task == space_news::decide::Task::Besiege {
            craft.ship_mut().set_damage(fleet.ships()[number].damage());
        }
        let temper = temper_of(craft.ship(), fleet);
        let order = if waits {
            Order::Hold
        } else if craft.id() == flagship.id() {
            Order::Go(fleet.course())
        } else {
            Order::Follow(flagship.id(), post(number, flagship))
        };
        if let Some(pilot) = craft.pilot_mut() {
            pilot.set_temper(temper);
            pilot.give_order(order);
        }
    }
}

pub(crate) fn pass_second(space: &mut Space, events: &mut Vec<Event>) {
    let flown = whereabouts::flown_fleets(space);
    read_scene(space);
    let player = space.death().is_none().then(|| appearance::player_contact(space));
    let first = events.len();
    space.galaxy.watch_incidents();
    let mut news = Vec::new();
    space.galaxy.pass_second(Some(&mut Watch {
        square: space.scene.square(),
        visitor: player,
        events: &mut news,
    }));
    for event in news {
        if let WorldEvent::Bombed { impact, bomber } = event {
            events.push(Event::Flight(FlightEvent::Blast { at: impact, radius: 110.0 }));
            events.push(Event::Flight(FlightEvent::Lightning { from: impact, to: bomber }));
        } else {
            events.push(Event::World(event));
        }
    }
    if space.galaxy.now().is_multiple_of(60) {
        space.dormant.rest_for_a_minute();
    }
    write_scene(space, &flown, events);
    sight::take_in_incidents(space, events);
    sight::hear_calls(space, first, events);
    law::answer_hails(space, &mut events[first..]);
    chronicle::follow_witnesses(space, false);
    keep_log(space, events);
    if space.galaxy.now().is_multiple_of(POLL_SECONDS) {
        chronicle::poll_beliefs(space);
    }
}

/// Runs the galaxy for `seconds` without the player, and then brings in the fleets that are in the sector by then.
pub fn pass_unwatched(space: &mut Space, seconds: u32) {
    read_scene(space);
    let flown = whereabouts::flown_fleets(space);
    space.scene.remove(|craft| flown.contains(&craft.side()));
    chronicle::follow_witnesses(space, true);
    for passed in (0..seconds).step_by(POLL_SECONDS as usize) {
        let minute = space.galaxy.now() / 60;
        space.galaxy.run_unwatched(POLL_SECONDS.min(seconds - passed));
        if space.galaxy.now() / 60 > minute {
            space.dormant.rest_for_a_minute();
        }
        chronicle::poll_beliefs(space);
    }
    write_scene(space, &[], &mut Vec::new());
    space.scene.index();
}

/// Updates what the player and the port have seen. The player also listens to the port if it is in radio range.
fn keep_log(space: &mut Space, events: &mut Vec<Event>) {
    let square = space.scene.square();
    let now = space.galaxy.now();
    let own = appearance::player_contact(space);
    for at in whereabouts::flown_fleets(space).into_iter().filter_map(|id| space.galaxy.place_of_fleet(id)) {
        let contact = space.galaxy.contact_of(at);
        for seen in contact.sighting(square, now).filter(|_| own.sees(&contact)).iter() {
            space.captain.knowledge.note_sighting(seen);
        }
    }
    if let Some(eye) = space.galaxy.port_eye(square) {
        ports::log_caller(&mut space.galaxy, square, eye.makes_out(&own), now);
    }
    if whereabouts::is_in_radio_touch(space) {
        sight::listen_to_port(space, events);
    }
    space.captain.knowledge.forget(
        Memory::PLAYER,
        own.party.faction,
        square,
        now,
        &space.galaxy.tuning().news,
    );
}

/// Synchronises the fleets and the scene after ships are lost or gained between two of the galaxy's seconds.
pub(crate) fn refresh_fleets(space: &mut Space, events: &mut Vec<Event>) {
    bays::orphan_fighters(&mut space.scene);
    read_scene(space);
    yard::strike_empty_fleets(&mut space.galaxy);
    write_scene(space, &[], events);
}

/// Hands over to the galaxy a ship that has crossed an edge: with its fleet if it is the flagship, and alone
/// if it is running away. One that belongs to no fleet is gone for good.
pub(crate) fn let_out(space: &mut Space, ship: ShipId) {
    let tuning = space.tuning().crew;
    let Some(craft) = space
        .scene
        .craft(ship)
        .cloned()
        .filter(|craft| craft.mother().is_none() && craft.side() != PartyId::PLAYER)
    else {
        return;
    };
    let Some(at) = space.galaxy.place_of_fleet(craft.side()) else {
        space.galaxy.ledger_mut().note_tonnes(Flow::Lost, -i64::from(craft.ship().cargo_tonnes()));
        space.scene.remove(|other| other.id() == ship);
        return;
    };
    let leads = space.galaxy.fleets()[at].flagship().is_some_and(|flagship| flagship.id() == ship);
    if !leads && !craft.pilot().is_some_and(|pilot| pilot.fleeing()) {
        return;
    }
    read_scene(space);
    let goes = |own: &Ship| {
        let is_near =
            space.scene.craft(own.id()).is_some_and(|other| other.distance_to(&craft) < tuning.company_px);
        own.id() == ship || (leads && is_near && !own.is_disabled())
    };
    let (going, staying): (Vec<Ship>, Vec<Ship>) =
        space.galaxy.fleets()[at].ships().iter().cloned().partition(goes);
    space.scene.remove(|other| going.iter().any(|ship| ship.id() == other.mother().unwrap_or(other.id())));
    let (kept, parted) = if leads { (going, staying) } else { (staying, going) };
    space.galaxy.fleet_mut(at).set_ships(kept);
    let mut leaver = at;
    if !parted.is_empty() {
        let role = if space.galaxy.fleets()[at].role().picks_fights()
            && parted.iter().any(|ship| ship.hull().role.is_capital())
        {
            space.galaxy.fleets()[at].role()
        } else {
            FleetRole::Lone
        };
        let mut random = space.galaxy.dice("parting");
        let part = fleets::detach(&mut space.galaxy, at, parted, role, craft.position(), &mut random);
        let whole = craft.side();
        let part_id = space.galaxy.fleets()[part].id();
        let stayers = space.scene.others_mut().iter_mut().filter(|other| leads && other.side() == whole);
        for other in stayers {
            other.join(part_id);
        }
        // Enemies of the original fleet are also enemies of the part that splits off.
        for enemy in 0..space.galaxy.fleets().len() {
            if space.galaxy.fleets()[enemy].foes().contains(&whole) {
                space.galaxy.fleet_mut(enemy).add_foe(part_id);
            }
        }
        leaver = if leads { at } else { part };
    }
    voyage::cross_edge(&mut space.galaxy, leaver);
}

/// Updates the fleets as the player leaves for `next`. Those fighting the player see which way the ship went.
pub(crate) fn leave_fleets(space: &mut Space, next: Square, entry: Vec2) {
    read_scene(space);
    chronicle::follow_witnesses(space, true);
    let player = space.player();
    let beyond = entry + player.motion().velocity.normalize_or_zero() * 900.0;
    let here = space.scene.square();
    let now = space.galaxy.now();
    for at in 0..space.galaxy.fleets().len() {
        let fleet = space.galaxy.fleet_mut(at);
        if fleet.sector() == here && fleet.foes().contains(&PartyId::PLAYER) {
            fleet.see_foe_leave(Goal { sector: next, at: beyond }, now);
        }
    }
    let strays = space.scene.others().iter().filter(|craft| space.galaxy.fleet(craft.side()).is_none());
    let tonnes: u32 = strays.map(|craft| craft.ship().cargo_tonnes()).sum();
    space.galaxy.ledger_mut().note_tonnes(Flow::Lost, -i64::from(tonnes));
}

pub(crate) fn with_tick<T>(
    space: &mut Space,
    events: &mut Vec<Event>,
    work: impl FnOnce(&mut Scene, &mut Tick<'_>) -> T,
) -> T {
    let random = stream(space.galaxy.seed(), "tick", space.galaxy.tick());
    let planet = space.galaxy.planet_mut(space.scene.square());
    let mut happened = Vec::new();
    let result = work(&mut space.scene, &mut Tick { random, planet, events: &mut happened });
    events.extend(happened.into_iter().map(Event::Flight));
    result
}

/// Puts the sector's relay in the scene, if it has one that is not there yet.
pub(crate) fn raise_relay(space: &mut Space) {
    let sector = space.sector();
    let side = whereabouts::port_id(space);
    if sector.has_relay() && space.scene.crafts().iter().all(|craft| craft.side() != side) {
        let name = sector.name().to_owned();
        let motion = Motion::at(sector.relay());
        let flag = sector.owner();
        let ship =
            Ship::stock(space.galaxy.fresh_id(space.scene.square()), name, space.content().part(Part::Relay));
        let mut relay = Craft::new(ship, motion, side, None);
        relay.raise_flag(flag);
        relay.hold_controls(Controls { brake: true, ..Controls::default() });
        places::admit(&mut space.scene, relay, Vec2::X);
    }
}
