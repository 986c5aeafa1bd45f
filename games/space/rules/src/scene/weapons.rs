//! Aiming and firing.

use sim::{Bounds, Vec2};
use space_physics::TICK_SECONDS;

use super::damage::Blow;
use super::{Craft, OVERHEATED, Scene, Shot, Thing, Tick, turn_between};
use crate::{Event, Gun, Mount, Weapon};

/// Lightning finds anything within this many radians of where it points.
const LIGHTNING_CONE: f32 = 0.45;
/// From there it leaps on to other enemies, weaker each time.
const LEAP_RANGE: f32 = 240.0;
const LEAP_SHARES: [f32; 3] = [1.0, 0.6, 0.35];

impl Craft {
    /// The angle at which a weapon would hit `target`, if that is in range and the mount turns so far.
    pub fn solution(&self, weapon: &Weapon, mount: Mount, target: &Self) -> Option<f32> {
        let line = self.lead(target, weapon.speed) - self.motion.place(mount.place);
        let arc = match weapon.gun {
            Gun::Missile => mount.arc.max(1.2),
            Gun::Lightning => mount.arc.max(LIGHTNING_CONE),
            _ => mount.arc,
        };
        let off = turn_between(self.motion.angle, line.to_angle());
        let in_reach = line.length() - target.radius() < weapon.range;
        (in_reach && off.abs() < arc + target.radius() / line.length().max(1.0))
            .then(|| self.motion.angle + off.clamp(-arc, arc))
    }
}

impl Scene {
    pub(super) fn fire_weapons(&mut self, at: usize, tick: &mut Tick<'_>) {
        let craft = &mut self.crafts[at];
        craft.reloads.resize(craft.ship.hull.mounts.len(), 0.0);
        // What a reload runs over is carried to the next, so that a rate need not divide the ticks.
        craft.reloads.iter_mut().for_each(|reload| *reload = reload.max(0.0) - TICK_SECONDS);
        if !(craft.controls.fire || craft.controls.launch) || craft.overheated || craft.ship.is_disabled() {
            return;
        }
        let weapons: Vec<_> = craft.ship.weapons().collect();
        for (mounting, (slot, weapon, mount)) in weapons.into_iter().enumerate() {
            let craft = &self.crafts[at];
            let triggered =
                if weapon.gun.is_ordnance() { craft.controls.launch } else { craft.controls.fire };
            if !triggered
                || craft.reloads[mounting] > 1e-4
                || craft.ship.outfits[slot].rounds_left() == Some(0)
            {
                continue;
            }
            let solution = craft.target.and_then(|id| craft.solution(weapon, mount, self.craft(id)?));
            // A computer pilot's guns each hold their fire until they bear.
            if solution.is_some() || craft.pilot.as_ref().is_none_or(|pilot| pilot.is_scripted()) {
                let angle = solution.unwrap_or(craft.motion.angle)
                    + weapon.spread.to_radians() * tick.random.between(-1.0, 1.0);
                self.crafts[at].reloads[mounting] += 1.0 / weapon.rate;
                self.discharge(at, slot, weapon, mount, Vec2::from_angle(angle), tick);
            }
        }
        let craft = &mut self.crafts[at];
        if craft.heat >= OVERHEATED {
            craft.overheated = true;
            tick.events.push(Event::Overheated(craft.id()));
        }
    }

    fn discharge(
        &mut self,
        at: usize,
        slot: usize,
        weapon: &Weapon,
        mount: Mount,
        direction: Vec2,
        tick: &mut Tick<'_>,
    ) {
        let craft = &mut self.crafts[at];
        craft.heat += weapon.heat;
        craft.ship.outfits[slot].1 += u32::from(weapon.ammo > 0);
        let muzzle = craft.motion.place(mount.place);
        let blow = Blow {
            by: craft.id(),
            side: craft.side,
            weapon: craft.ship.outfits[slot].0,
            aimed_at: craft.target,
        };
        tick.events.push(Event::Fired { ship: blow.by, gun: weapon.gun, at: muzzle, direction });
        match weapon.gun {
            Gun::Beam => {
                let path = direction * weapon.range;
                let struck = self.first_struck(muzzle, path, blow.side, false);
                let to = muzzle + path * struck.map_or(1.0, |(_, share)| share);
                tick.events.push(Event::Beam { ship: blow.by, mount: mount.place, to });
                struck.into_iter().for_each(|(thing, _)| self.wound(thing, &blow, 1.0, to, direction, tick));
            }
            Gun::Lightning => self.throw_lightning(at, muzzle, direction, &blow, tick),
            _ => self.shots.push(Shot::new(blow, muzzle, direction, craft.motion.velocity)),
        }
    }

    fn throw_lightning(
        &mut self,
        at: usize,
        muzzle: Vec2,
        direction: Vec2,
        blow: &Blow,
        tick: &mut Tick<'_>,
    ) {
        let (mut from, mut range, mut struck) = (muzzle, blow.stats().range, Vec::new());
        for share in LEAP_SHARES {
            let first = struck.is_empty();
            let gap = |thing| self.solid(thing).0.position.distance(from) - self.solid(thing).1.radius();
            let draws_it = |&thing: &Thing| {
                let foe = match thing {
                    Thing::Craft(other) => {
                        self.crafts[other].is_hostile_to(&self.crafts[at])
                            || Some(self.crafts[other].id()) == blow.aimed_at
                    }
                    Thing::Rock(_) => first,
                };
                let ahead = direction.angle_to(self.solid(thing).0.position - from).abs() < LIGHTNING_CONE;
                foe && gap(thing) < range && (ahead || !first) && !struck.contains(&thing)
            };
            let nearest = self.things_in(Bounds::around(from, range)).filter(draws_it);
            let wanted = nearest.min_by_key(|&thing| (matches!(thing, Thing::Rock(_)), gap(thing) as i32));
            let path = wanted.map_or(direction * range, |thing| self.solid(thing).0.position - from);
            // Only the first arc can be stopped by what is in between.
            let hit = if first {
                self.first_struck(from, path, blow.side, false)
            } else {
                wanted.map(|thing| (thing, 1.0))
            };
            let to = from + path * hit.map_or(0.7, |(_, share)| share);
            tick.events.extend((first || hit.is_some()).then_some(Event::Lightning { from, to }));
            let Some((thing, _)) = hit else { return };
            self.wound(thing, blow, share, to, path.normalize_or_zero(), tick);
            struck.push(thing);
            (from, range) = (to, LEAP_RANGE);
        }
    }
}
