//! Finding room for a ship: after a warp, over an edge, and wherever else one appears.

use sim::Vec2;
use space_news::SECTOR_REACH;
use space_physics::Motion;

use super::{Craft, Scene, Tick};
use crate::FlightEvent;

/// A ship that appears has this much room around it, and nothing in its way for `CLEAR_SECONDS`.
const ELBOW_ROOM: f32 = 30.0;
const CLEAR_SECONDS: f32 = 0.6;
const SEARCH_STEP: f32 = 40.0;

/// The free place nearest to `wanted.position` on the line along `axis`, or off it if that is full.
fn room_for(scene: &Scene, wanted: &Motion, radius: f32, axis: Vec2, skip: Option<usize>) -> Vec2 {
    let is_free = |place: &Vec2| {
        let others = scene.solids().enumerate().filter(|&(at, _)| Some(at) != skip);
        others.into_iter().all(|(_, (motion, shape))| {
            let apart = motion.position - *place;
            let closing = wanted.velocity - motion.velocity;
            let nearest = (apart.dot(closing) / closing.length_squared().max(1.0)).clamp(0.0, CLEAR_SECONDS);
            (apart - closing * nearest).length() > radius + shape.radius() + ELBOW_ROOM
        })
    };
    let offsets = || {
        (0..)
            .map(|step: u32| (step.div_ceil(2)) as f32 * SEARCH_STEP * if step % 2 == 1 { 1.0 } else { -1.0 })
    };
    let on_line = |aside: f32| {
        offsets().take(41).map(move |along| wanted.position + axis * along + axis.perp() * aside)
    };
    let inside = |place: &Vec2| {
        place.abs().max_element() < SECTOR_REACH.max(wanted.position.abs().max_element() + 1.0)
    };
    offsets().take(400).flat_map(on_line).filter(inside).find(is_free).unwrap_or(wanted.position)
}

/// Adds a ship where it is or, if something is in its way, a little to one side along `axis`.
pub fn admit(scene: &mut Scene, mut craft: Craft, axis: Vec2) {
    craft.motion.position = room_for(scene, &craft.motion, craft.radius(), axis, None);
    scene.crafts.push(craft);
}

/// Moves the player clear of other bodies after a change of hull, since the new hull may be larger.
pub fn make_room_for_player(scene: &mut Scene) {
    let player = scene.player();
    scene.crafts[0].motion.position = room_for(scene, &player.motion, player.radius(), Vec2::X, Some(0));
}

pub(super) fn warp(scene: &mut Scene, at: usize, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.warp;
    let craft = &scene.crafts[at];
    if !craft.controls.warp || craft.warp_charge < 1.0 || craft.ship.is_disabled() {
        return;
    }
    let from = craft.position();
    let forward = craft.motion.forward();
    // A warp that would end in the next sector ends just inside it.
    let beyond = Vec2::splat(SECTOR_REACH + 5.0);
    let wanted =
        Motion { position: (from + forward * tuning.jump_px).clamp(-beyond, beyond), ..craft.motion };
    let to = room_for(scene, &wanted, craft.radius(), forward, Some(at));
    let craft = &mut scene.crafts[at];
    craft.motion.position = to;
    craft.warp_charge = 0.0;
    tick.events.push(FlightEvent::Warped { ship: craft.id(), from, to });
}
