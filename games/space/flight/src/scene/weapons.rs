//! Aiming and firing.

use sim::{Bounds, Vec2};
use space_content::{Gun, Mount, OVERHEATED, Weapon};
use space_physics::TICK_SECONDS;

use super::damage::Blow;
use super::{Craft, Scene, Shot, Thing, Tick, turn_between};
use crate::FlightEvent;
use crate::scene::{damage, shots};

const LEAP_SHARES: [f32; 3] = [1.0, 0.6, 0.35];

impl Craft {
    /// The angle at which a weapon would hit `target`, if that is in range and the mount turns so far.
    pub fn solution(&self, weapon: &Weapon, mount: Mount, target: &Self) -> Option<f32> {
        let tuning = self.ship.tuning().shots;
        let line = self.lead(target, weapon.speed) - self.motion.place(mount.place);
        let arc = match weapon.gun {
            Gun::Missile => mount.arc.max(1.2),
            Gun::Lightning => mount.arc.max(tuning.lightning_cone_radians),
            _ => mount.arc,
        };
        let off = turn_between(self.motion.angle, line.to_angle());
        let in_reach = line.length() - target.radius() < weapon.range;
        (in_reach && off.abs() < arc + target.radius() / line.length().max(1.0))
            .then(|| self.motion.angle + off.clamp(-arc, arc))
    }
}

pub(super) fn fire_weapons(scene: &mut Scene, at: usize, tick: &mut Tick<'_>) {
    let craft = &mut scene.crafts[at];
    craft.reloads.resize(craft.ship.hull().mounts.len(), 0.0);
    // Time left over from a reload counts toward the next, so that a reload need not last a whole number of ticks.
    for reload in craft.reloads.iter_mut() {
        *reload = reload.max(0.0) - TICK_SECONDS;
    }
    if !(craft.controls.fire || craft.controls.launch) || craft.overheated || craft.ship.is_disabled() {
        return;
    }
    let weapons: Vec<_> = craft.ship.weapons().collect();
    for (mounting, (slot, weapon, mount)) in weapons.into_iter().enumerate() {
        let craft = &scene.crafts[at];
        let triggered = if weapon.gun.is_ordnance() { craft.controls.launch } else { craft.controls.fire };
        if !triggered || craft.reloads[mounting] > 1e-4 || craft.ship.outfits()[slot].rounds_left() == Some(0)
        {
            continue;
        }
        let solution = craft.target.and_then(|id| craft.solution(&weapon, mount, scene.craft(id)?));
        // A computer pilot's guns each hold their fire until they bear.
        if solution.is_some() || craft.pilot.as_ref().is_none_or(|pilot| pilot.is_scripted()) {
            let angle = solution.unwrap_or(craft.motion.angle)
                + weapon.spread.to_radians() * tick.random.between(-1.0, 1.0);
            scene.crafts[at].reloads[mounting] += 1.0 / weapon.rate;
            discharge(scene, at, slot, &weapon, mount, Vec2::from_angle(angle), tick);
        }
    }
    let craft = &mut scene.crafts[at];
    if craft.heat >= OVERHEATED {
        craft.overheated = true;
        tick.events.push(FlightEvent::Overheated(craft.id()));
    }
}

fn discharge(
    scene: &mut Scene,
    at: usize,
    slot: usize,
    weapon: &Weapon,
    mount: Mount,
    direction: Vec2,
    tick: &mut Tick<'_>,
) {
    let craft = &mut scene.crafts[at];
    craft.heat += weapon.heat;
    craft.ship.fire_rounds(slot, u32::from(weapon.ammo > 0));
    let muzzle = craft.motion.place(mount.place);
    let blow = Blow {
        by: craft.id(),
        side: craft.side,
        weapon: craft.ship.outfits()[slot].outfit.clone(),
        aimed_at: craft.target,
    };
    tick.events.push(FlightEvent::Fired { ship: blow.by, gun: weapon.gun, at: muzzle, direction });
    match weapon.gun {
        Gun::Beam => {
            let path = direction * weapon.range;
            let struck = shots::first_struck(scene, muzzle, path, blow.side, false);
            let to = muzzle + path * struck.map_or(1.0, |(_, share)| share);
            tick.events.push(FlightEvent::Beam { ship: blow.by, mount: mount.place, to });
            if let Some((thing, _)) = struck {
                damage::wound(scene, thing, &blow, 1.0, to, direction, tick);
            }
        }
        Gun::Lightning => throw_lightning(scene, at, muzzle, direction, &blow, tick),
        _ => scene.shots.push(Shot::new(blow, muzzle, direction, craft.motion.velocity)),
    }
}

fn throw_lightning(
    scene: &mut Scene,
    at: usize,
    muzzle: Vec2,
    direction: Vec2,
    blow: &Blow,
    tick: &mut Tick<'_>,
) {
    let tuning = scene.tuning.shots;
    let mut from = muzzle;
    let mut range = blow.stats().range;
    let mut struck = Vec::new();
    for share in LEAP_SHARES {
        let first = struck.is_empty();
        let gap = |thing| scene.solid(thing).0.position.distance(from) - scene.solid(thing).1.radius();
        let draws_it = |&thing: &Thing| {
            let foe = match thing {
                Thing::Craft(other) => {
                    scene.crafts[other].is_hostile_to(&scene.crafts[at])
                        || Some(scene.crafts[other].id()) == blow.aimed_at
                }
                Thing::Rock(_) => first,
            };
            let ahead = direction.angle_to(scene.solid(thing).0.position - from).abs()
                < tuning.lightning_cone_radians;
            foe && gap(thing) < range && (ahead || !first) && !struck.contains(&thing)
        };
        let nearest = scene.things_in(Bounds::around(from, range)).filter(draws_it);
        let wanted = nearest.min_by_key(|&thing| (matches!(thing, Thing::Rock(_)), gap(thing) as i32));
        let path = wanted.map_or(direction * range, |thing| scene.solid(thing).0.position - from);
        // Only the first arc can be stopped by what is in between.
        let hit = if first {
            shots::first_struck(scene, from, path, blow.side, false)
        } else {
            wanted.map(|thing| (thing, 1.0))
        };
        let to = from + path * hit.map_or(0.7, |(_, share)| share);
        if first || hit.is_some() {
            tick.events.push(FlightEvent::Lightning { from, to });
        }
        let Some((thing, _)) = hit else { return };
        damage::wound(scene, thing, blow, share, to, path.normalize_or_zero(), tick);
        struck.push(thing);
        from = to;
        range = tuning.leap_px;
    }
}
