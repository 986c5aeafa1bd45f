//! Carriers launch their fighters when an enemy is near, and take them back when none is.

use sim::Vec2;
use space_objects::Ship;
use space_physics::Motion;

use super::{Craft, Order, Pilot, Scene, Temper, Tick};
use crate::FlightEvent;
use crate::scene::places;

/// A craft's ship, with the fighters that it has out back in its bays.
pub fn with_fighters(scene: &Scene, craft: &Craft) -> Ship {
    let mut ship = craft.ship.clone();
    let out =
        scene.crafts.iter().filter(|other| other.mother == Some(craft.id()) && !other.ship.is_disabled());
    for fighter in out {
        ship.take_in_fighter(fighter.ship.clone());
    }
    ship
}

/// The player's fighters are all taken aboard, the disabled ones too, when the ship docks or leaves the sector.
/// So nothing that is done to the ship in port can leave one without a bay.
pub fn recall_fighters(scene: &mut Scene) {
    let carrier = scene.player().id();
    let out: Vec<Craft> = scene.crafts.extract_if(1.., |craft| craft.mother == Some(carrier)).collect();
    for Craft { mut ship, .. } in out {
        ship.patch_up();
        scene.crafts[0].ship.take_in_fighter(ship);
    }
    scene.index();
}

/// Unlinks each fighter from its carrier if that has left the scene or is on another side.
pub fn orphan_fighters(scene: &mut Scene) {
    for at in 0..scene.crafts.len() {
        let side = scene.crafts[at].side;
        let mother = scene.crafts[at].mother;
        scene.crafts[at].mother =
            mother.filter(|&id| scene.craft(id).is_some_and(|mother| mother.side == side));
    }
}

pub(super) fn work_bays(scene: &mut Scene, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.bays;
    if !scene.ticks.is_multiple_of(tuning.between_launches_ticks) {
        return;
    }
    let carriers: Vec<_> = scene
        .crafts
        .iter()
        .filter(|craft| craft.ship.hull().bays > 0 && !craft.ship.is_disabled())
        .map(Craft::id)
        .collect();
    for id in carriers {
        let Some(at) = scene.crafts.iter().position(|craft| craft.id() == id) else { continue };
        let carrier = &scene.crafts[at];
        match scene.threats_to(carrier).map(|threat| threat.distance_to(carrier)).min_by(f32::total_cmp) {
            Some(distance) if distance < tuning.launch_range_px => launch_fighter(scene, at, tick),
            Some(_) => {}
            None => recover_fighter(scene, at, tick),
        }
    }
}

fn launch_fighter(scene: &mut Scene, at: usize, tick: &mut Tick<'_>) {
    let carrier = &mut scene.crafts[at];
    let Some(ship) = carrier.ship.release_fighter() else { return };
    let aside = carrier.motion.forward().perp()
        * if carrier.ship.hangar().len().is_multiple_of(2) { 1.0 } else { -1.0 };
    let position = carrier.position() + aside * (carrier.radius() + 50.0);
    let motion = Motion { position, velocity: carrier.motion.velocity + aside * 120.0, ..carrier.motion };
    let pilot = Pilot::new(Order::Follow(carrier.id(), Vec2::ZERO), Temper::Stubborn);
    let mut fighter = Craft::new(ship, motion, carrier.side, Some(pilot));
    fighter.mother = Some(carrier.id());
    fighter.flag = carrier.flag;
    fighter.foes = carrier.foes.clone();
    tick.events.push(FlightEvent::Berthed { at: position, radius: fighter.radius() });
    places::admit(scene, fighter, aside);
}

fn recover_fighter(scene: &mut Scene, at: usize, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.bays;
    let carrier = &scene.crafts[at];
    let is_back = |fighter: &Craft| {
        fighter.mother == Some(carrier.id())
            && !fighter.ship.is_disabled()
            && fighter.distance_to(carrier) < carrier.radius() + fighter.radius() + tuning.recovery_gap_px
    };
    let Some(back) = scene.crafts.iter().position(is_back) else { return };
    let ship = scene.crafts[back].ship.clone();
    scene.crafts[at].ship.take_in_fighter(ship);
    let fighter = scene.crafts.remove(back);
    tick.events.push(FlightEvent::Berthed { at: fighter.position(), radius: fighter.radius() });
}
