//! Between sectors: edges, the rim and the autopilot.

use sim::{Bounds, Rejected, Vec2};
use space_flight::scene::{across_edge, bays, places};
use space_flight::{Controls, Craft, Harm, Order, Pilot, Temper};
use space_news::{SECTOR_REACH, Square};
use space_objects::{Goal, Layer};
use space_physics::Motion;

use crate::exploration::charts;
use crate::{Event, Space, presence};

/// How far inside a docking ring the autopilot goes, so that the ship does not drift out while the ring fills.
const RING_MARGIN: f32 = 30.0;

/// On the autopilot, time speeds up by this many doublings a second, to at most this many times.
pub const PACE_GROWTH: f32 = 2.5;
pub const FASTEST_PACE: f32 = 8.0;

/// Whether time may be compressed: the autopilot is flying, and nothing needs the player.
pub fn may_hurry(space: &Space) -> bool {
    space.goal.is_some()
        && space.career.hailing().is_none()
        && space.career.fresh_page(space.galaxy.now(), space.tuning().stories.reading_seconds).is_none()
        && !is_in_danger(space)
}

/// Sends a ship that is over the rim back the way it came.
fn turn_back(craft: &mut Craft) -> bool {
    let mut motion = craft.motion();
    let outward = |axis: &usize| {
        motion.position[*axis].abs() > SECTOR_REACH && motion.position[*axis] * motion.velocity[*axis] >= 0.0
    };
    let Some(axis) = (0..2).find(outward) else { return false };
    motion.velocity[axis] = -(motion.velocity[axis].abs() * 0.7).max(80.0).copysign(motion.position[axis]);
    craft.set_motion(motion);
    true
}

/// Whether an enemy is in sight, or the ship has just had more than a graze. Time is never compressed in danger.
pub fn is_in_danger(space: &Space) -> bool {
    let tuning = space.tuning().autopilot;
    let player = space.player();
    let is_graze =
        matches!(player.harm(), Some(Harm::Crashed { .. })) && player.ship().share_left(Layer::Shield) > 0.5;
    space.scene.threats_to(player).next().is_some()
        || (player.ticks_since_harm() < tuning.calm_ticks && !is_graze)
        || player.ship().is_disabled()
        || space.assault.is_some()
}

pub(crate) fn set_goal(space: &mut Space, goal: Option<Goal>) -> Result<(), Rejected> {
    let tuning = space.tuning().autopilot;
    let in_galaxy = |goal: Goal| {
        space.galaxy.contains(goal.sector) && goal.at.abs().cmple(Vec2::splat(SECTOR_REACH)).all()
    };
    if goal.is_some_and(|goal| !in_galaxy(goal)) {
        return Err(Rejected("that point is not in the galaxy"));
    }
    // A goal on the very edge would have the ship cross it back and forth.
    let inner = Vec2::splat(SECTOR_REACH - 2.0 * tuning.arrival_px);
    space.goal = goal.map(|goal| Goal { at: goal.at.clamp(-inner, inner), ..goal });
    // One who asks for the berth that they have just left wants to dock again.
    let middles = [space.sector().berth(), space.sector().planet().position()];
    if goal.is_some_and(|goal| goal.sector == space.scene.square() && middles.contains(&goal.at)) {
        space.mooring.left = None;
    }
    space.assault = space.assault.take().filter(|_| goal.is_none());
    space.scene.player_mut().hand_to(goal.map(|_| Pilot::new(Order::Hold, Temper::Heedless)));
    Ok(())
}

/// The centre and radius of the station's ring or the planet's orbit, if the goal is in one and in this sector.
fn ring_around(space: &Space, goal: Goal) -> Option<(Vec2, f32)> {
    let sector = space.sector();
    let station = sector.has_station().then(|| (sector.station(), crate::STATION_RADIUS));
    let mut rings = station.into_iter().chain([(sector.planet().position(), sector.planet().radius())]);
    rings.find(|&(centre, radius)| goal.sector == space.scene.square() && goal.at.distance(centre) < radius)
}

pub(crate) fn direct_autopilot(space: &mut Space, controls: Controls, events: &mut Vec<Event>) {
    let tuning = space.tuning().autopilot;
    let Some(goal) = space.goal else { return };
    let point = goal.seen_from(space.scene.square());
    // If a rock covers the goal, stopping beside it counts as arriving. At a berth the ship waits for it to pass.
    let in_the_way = space
        .scene
        .rocks_in(Bounds::around(point, tuning.arrival_px))
        .filter(|rock| {
            rock.motion().position.distance(point) < rock.shape().radius() + tuning.arrival_px / 2.0
        })
        .map(|rock| 2.0 * rock.shape().radius());
    let near_enough = tuning.arrival_px + in_the_way.fold(0.0, f32::max);
    let waits = near_enough > tuning.arrival_px && goal.at == space.view().berth_of(goal.sector);
    // Only the ship's middle counts for docking, so a large ship that is near its goal may yet be outside the ring.
    let ring = ring_around(space, goal);
    let player = space.scene.player_mut();
    let is_inside = ring.is_none_or(|(centre, radius)| {
        player.position().distance(centre) < (radius - RING_MARGIN).max(point.distance(centre) + RING_MARGIN)
    });
    let near = player.position().distance(point) < near_enough + player.radius() && (is_inside || waits);
    let arrived = near && !waits && player.motion().velocity.length() < tuning.arrival_px_s;
    if arrived || controls != Controls::default() {
        space.goal = None;
        player.hand_to(None);
        if arrived {
            events.push(Event::Arrived);
        }
    } else if let Some(pilot) = player.pilot_mut() {
        pilot.give_order(if near { Order::Hold } else { Order::Go(point) });
    }
}

pub(crate) fn cross_edges(space: &mut Space, events: &mut Vec<Event>) {
    let here = space.scene.square();
    let galaxy = &space.galaxy;
    let next_of = |craft: &Craft| here.beyond(craft.position());
    let is_over_rim = |craft: &Craft| next_of(craft).is_some_and(|next| !galaxy.contains(next));
    if is_over_rim(space.scene.player()) && turn_back(space.scene.player_mut()) {
        events.push(Event::TurnedBack);
    }
    for craft in space.scene.others_mut().iter_mut().filter(|craft| is_over_rim(craft)) {
        turn_back(craft);
    }
    let leaves_for = |craft: &Craft| next_of(craft).filter(|&next| galaxy.contains(next));
    let over = space.scene.others().iter().filter(|craft| leaves_for(craft).is_some());
    let over: Vec<_> = over.map(Craft::id).collect();
    let next = leaves_for(space.player());
    for ship in over {
        presence::let_out(space, ship);
    }
    if let Some(next) = next {
        events.push(Event::Entered(next));
        enter(space, next, events);
    }
}

pub(crate) fn enter(space: &mut Space, next: Square, events: &mut Vec<Event>) {
    presence::leave_fleets(space, next, across_edge(space.scene.square(), next, space.player().position()));
    bays::recall_fighters(&mut space.scene);
    let woken = space.dormant.wake(&space.galaxy, next);
    let mut left = std::mem::replace(&mut space.scene, woken);
    let here = left.square();
    // A wingman who is disabled is taken in tow.
    let mut wing = left.remove_own_side();
    let mut player = wing.remove(0);
    space.dormant.put_to_sleep(left, player.position());
    player.carry_to(Motion { position: across_edge(here, next, player.position()), ..player.motion() });
    places::admit(&mut space.scene, player, here.offset_of(next).normalize().perp());
    for mut craft in wing {
        craft.carry_to(space.player().motion());
        places::admit(&mut space.scene, craft, here.offset_of(next).normalize().perp());
    }
    presence::write_scene(space, &[], events);
    charts::look_round(space, events);
}
