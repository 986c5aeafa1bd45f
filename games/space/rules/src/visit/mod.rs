//! Coming alongside something, and what can be done there. Time stands still during a visit.

pub mod boarding;
mod counter;
pub mod deals;
pub mod exchange;
pub mod hiring;
mod site;

use serde::Serialize;
use sim::{Bounds, Vec2};
use space_content::Role;
use space_flight::scene::{bays, loot};
use space_flight::{Material, Thing};
use space_news::decide::Refusal;
use space_news::{Carrier, Hop, Memory};
use space_world::simulation::{plague, ports};

use crate::reputation::{law, sight};
use crate::state::Mooring;
use crate::{Berth, Event, Mode, Space, whereabouts, wing};
pub use boarding::Prize;
pub use counter::{Counter, Denial, Quote};

pub const STATION_RADIUS: f32 = 110.0;

/// Why the docking ring is not filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hitch {
    Speed,
    Fighting,
    /// The ship has to go away before it can come back.
    JustLeft,
    Refused(Refusal),
    /// The ship has too little survey gear for the site.
    TooDeep,
}

/// The berth that the ship is over.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub berth: Berth,
    pub centre: Vec2,
    pub radius: f32,
    pub hitch: Option<Hitch>,
    /// How full the ring is, from 0 to 1.
    pub progress: f32,
}

fn wreck_alongside(space: &Space) -> Option<usize> {
    let tuning = space.tuning().mooring;
    let player = space.player();
    let scene = &space.scene;
    let reach = player.radius() + tuning.salvage_gap_px;
    let rocks = scene.things_in(Bounds::around(player.position(), reach));
    rocks.into_iter().find_map(|thing| match thing {
        Thing::Rock(at) if scene.rocks()[at].material() == Material::Wreck => {
            (scene.rocks()[at].motion().position.distance(player.position())
                < reach + scene.rocks()[at].shape().radius())
            .then_some(at)
        }
        _ => None,
    })
}

/// Every berth that the ship is over, with its centre, radius and velocity: ships first, then station, site, wreck and
/// orbit.
fn berths(space: &Space) -> impl Iterator<Item = (Berth, Vec2, f32, Vec2)> {
    let tuning = space.tuning().mooring;
    let player = space.player();
    let sector = space.sector();
    // The newest craft is first, so that a pod comes before the ship that it has left.
    let helpless = space.scene.others().iter().rev().filter(|craft| {
        craft.side() != space_news::PartyId::PLAYER
            && (craft.ship().is_disabled() || craft.ship().hull().role == Role::Pod)
    });
    let ships = helpless.map(move |craft| {
        (
            Berth::Ship(craft.id()),
            craft.position(),
            craft.radius() + player.radius() + tuning.boarding_gap_px,
            craft.motion().velocity,
        )
    });
    let station =
        sector.has_station().then(|| (Berth::Station, sector.station(), STATION_RADIUS, Vec2::ZERO));
    let wreck = wreck_alongside(space).filter(|_| player.ship().free_hold() > 0).map(|at| {
        let rock = &space.scene.rocks()[at];
        (
            Berth::Wreck,
            rock.motion().position,
            rock.shape().radius() + player.radius() + tuning.salvage_gap_px,
            rock.motion().velocity,
        )
    });
    let orbit = (Berth::Orbit, sector.planet().position(), sector.planet().radius(), Vec2::ZERO);
    let site =
        site::in_sight(space).map(|(_, at)| (Berth::Site, at, space.tuning().secrets.berth_px, Vec2::ZERO));
    let all = ships.chain(station).chain(site).chain(wreck).chain([orbit]);
    all.filter(|&(_, centre, radius, _)| centre.distance(player.position()) < radius)
}

pub fn approach(space: &Space) -> Option<Approach> {
    let tuning = space.tuning().mooring;
    let player = space.player();
    if matches!(space.mode, Mode::Skirmish(_)) || space.assault.is_some() || player.ship().is_disabled() {
        return None;
    }
    let (berth, centre, radius, velocity) =
        berths(space).min_by_key(|&(berth, ..)| Some(berth) == space.mooring.left)?;
    let hitch = match (berth == Berth::Station).then(|| whereabouts::refusal(space)).flatten() {
        _ if Some(berth) == space.mooring.left => Some(Hitch::JustLeft),
        Some(why) => Some(Hitch::Refused(why)),
        None if berth == Berth::Site && site::is_too_deep(space) => Some(Hitch::TooDeep),
        None if player.controls().fire
            || player.controls().launch
            || player.ticks_since_harm() < tuning.calm_ticks =>
        {
            Some(Hitch::Fighting)
        }
        None => (player.motion().velocity.distance(velocity) > tuning.slow_px_s).then_some(Hitch::Speed),
    };
    Some(Approach {
        berth,
        centre,
        radius,
        hitch,
        progress: space.mooring.ticks as f32 / tuning.ring_ticks as f32,
    })
}

/// Fills the docking ring for one tick, and moors when it is full. The scene must be indexed.
pub(crate) fn moor(space: &mut Space, events: &mut Vec<Event>) {
    let tuning = space.tuning().mooring;
    space.mooring.left = space.mooring.left.filter(|&left| berths(space).any(|(berth, ..)| berth == left));
    let approach = approach(space);
    if approach.is_some_and(|near| near.hitch == Some(Hitch::Refused(Refusal::Crime))) {
        law::face_port(space);
    }
    let approach = approach.filter(|near| near.hitch.is_none());
    space.mooring.ticks = approach.map_or(0, |_| space.mooring.ticks + 1);
    let Some(Approach { berth, .. }) = approach.filter(|_| space.mooring.ticks >= tuning.ring_ticks) else {
        return;
    };
    space.mooring.ticks = 0;
    if berth == Berth::Site {
        return site::search(space, events);
    }
    if let (Berth::Wreck, Some(at)) = (berth, wreck_alongside(space)) {
        return events.extend([Event::Flight(loot::salvage(&mut space.scene, at)), Event::Salvaged]);
    }
    let velocity =
        berths(space).find(|&(other, ..)| other == berth).map_or(Vec2::ZERO, |(.., velocity)| velocity);
    come_alongside(space, berth, velocity, events);
}

/// Begins a visit to a berth that is moving at `velocity`.
pub(crate) fn come_alongside(space: &mut Space, berth: Berth, velocity: Vec2, events: &mut Vec<Event>) {
    space.scene.player_mut().moor(velocity);
    space.goal = None;
    space.mooring.visit = Some(berth);
    events.push(Event::Moored(berth));
    if whereabouts::is_at_port(space) {
        bays::recall_fighters(&mut space.scene);
        let mut random = space.galaxy.dice("plague");
        space.captain.carries_plague = plague::mingle(
            &mut space.galaxy,
            space.scene.square(),
            space.captain.carries_plague,
            &mut random,
        );
        law::show_receipts(space);
        law::show_log(space, events);
        wing::rest_wing(space, events);
        crate::people::officers::let_ashore(space, events);
        law::clear_customs(space, events);
        enter_port(space, events);
    }
}

pub(crate) fn enter_port(space: &mut Space, events: &mut Vec<Event>) {
    if !whereabouts::is_in_port(space) {
        return;
    }
    let square = space.scene.square();
    let time = space.galaxy.now();
    space.scene.player_mut().rest();
    ports::post_bulletin(&mut space.galaxy, square);
    sight::listen_to_port(space, events);
    let reports = space.galaxy[square].port().knowledge().reports();
    space.captain.knowledge.hear_reports(reports, Hop { by: Carrier::Port, to: square, time });
    let words = space.galaxy[square].port().knowledge().words();
    space.captain.knowledge.words_mut().hear_all(words, 0, time, Memory::PLAYER);
    boarding::land_guests(space, false, events);
    law::face_port(space);
}

pub(crate) fn leave(space: &mut Space, events: &mut Vec<Event>) {
    space.mooring = Mooring { visit: None, left: space.mooring.visit, ticks: 0 };
    events.push(Event::Unmoored);
}
