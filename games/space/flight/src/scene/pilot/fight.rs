//! Choosing a target, attacking it, and running away.

use sim::Vec2;
use space_content::Gun;
use space_objects::ShipId;

use super::steer::top_speed;
use super::{Pilot, Temper};
use crate::scene::{Controls, Craft, Scene};

/// The enemy that a pilot attends to. Disabled ships are left alone, except the player's, which soon fights again.
pub(super) fn choose_target<'a>(scene: &'a Scene, craft: &'a Craft) -> Option<&'a Craft> {
    let tuning = scene.tuning.pilot;
    let worth_it = |other: &&Craft| {
        other.is_hostile_to(craft)
            && other.ship.hull().role != space_content::Role::Pod
            && (!other.ship.is_disabled() || other.id() == ShipId::PLAYER)
    };
    let kept = craft.target.and_then(|id| scene.craft(id)).filter(worth_it);
    let kept =
        kept.filter(|target| target.distance_to(craft) < scene.sight_of(craft) * tuning.target_leash_times);
    let nearest = scene.seen_by(craft).filter(worth_it).min_by_key(|other| other.distance_to(craft) as u32);
    // Only somebody much nearer draws a pilot off the target that it has.
    match (kept, nearest) {
        (Some(kept), Some(nearest)) if nearest.distance_to(craft) + 900.0 < kept.distance_to(craft) => {
            Some(nearest)
        }
        _ => kept.or(nearest),
    }
}

pub(super) fn with_triggers(mut controls: Controls, craft: &Craft, target: &Craft) -> Controls {
    for (_, weapon, mount) in craft.ship.loaded_weapons() {
        // Rockets are few, and slow enough to dodge from afar.
        let wasteful = weapon.gun == Gun::Rocket && craft.distance_to(target) > weapon.range * 0.65;
        let trigger = if weapon.gun.is_ordnance() { &mut controls.launch } else { &mut controls.fire };
        *trigger |= !wasteful && craft.solution(&weapon, mount, target).is_some();
    }
    controls
}

impl Pilot {
    pub(super) fn attack(&mut self, scene: &Scene, craft: &Craft, target: &Craft) -> Controls {
        let tuning = scene.tuning.pilot;
        let shortest = craft.ship.loaded_weapons().min_by_key(|(_, weapon, _)| weapon.range as u32);
        let Some((_, weapon, _)) = shortest else { return self.flee(scene, craft, target) };
        let line = target.position() - craft.position();
        let toward = line.normalize_or(Vec2::X);
        let gap = line.length() - craft.radius() - target.radius();
        let speed = top_speed(scene, craft);
        let closing = (craft.motion.velocity - target.motion.velocity).dot(toward);
        let aside = toward.perp() * toward.perp_dot(craft.motion.velocity).signum();
        let wanted_closing =
            ((gap - weapon.range * tuning.favoured_range_share) * 1.2).clamp(-0.3 * speed, 2.0 * speed);

        if gap < 70.0 + 0.7 * closing.max(0.0) {
            self.breaking_until = scene.ticks + tuning.break_ticks;
        }
        if scene.ticks < self.breaking_until {
            return self.steer(scene, craft, (aside - toward * 0.3) * speed);
        }
        let turrets_only = craft
            .ship
            .loaded_weapons()
            .all(|(_, weapon, mount)| mount.is_turret() || weapon.gun == Gun::Missile);
        if gap > weapon.range || turrets_only {
            let circling = if gap < weapon.range { aside * speed * 0.4 } else { Vec2::ZERO };
            let controls =
                self.steer(scene, craft, target.motion.velocity + toward * wanted_closing + circling);
            // A bold pilot warps after a target that is getting away.
            let is_escaping =
                target.motion.velocity.dot(toward) > 0.5 * speed && gap > scene.tuning.warp.jump_px + 150.0;
            let warp =
                self.temper == Temper::Bold && is_escaping && craft.motion.forward().dot(toward) > 0.95;
            return Controls { warp, ..controls };
        }
        // The guns are fixed, so the nose stays on the target while the course is clear.
        let course = craft.motion.velocity * 0.5;
        if self.look_ahead(scene, craft, course) {
            return self.follow_course(craft, course);
        }
        let aim = craft.lead(target, weapon.speed) - craft.position();
        Controls {
            heading: Some(aim.to_angle()),
            thrust: closing < wanted_closing.max(60.0) && craft.motion.forward().dot(toward) > 0.7,
            brake: closing > wanted_closing.max(60.0) + 90.0 && craft.motion.velocity.dot(toward) > 0.0,
            ..Controls::default()
        }
    }

    pub(super) fn flee(&mut self, scene: &Scene, craft: &Craft, threat: &Craft) -> Controls {
        let tuning = scene.tuning.pilot;
        let away = (craft.position() - threat.position()).normalize_or(Vec2::X);
        let controls = self.steer(scene, craft, away * top_speed(scene, craft));
        let running = craft.motion.velocity.dot(away) > 0.8 * top_speed(scene, craft)
            && craft.motion.forward().dot(away) > 0.8;
        Controls { warp: running && craft.distance_to(threat) < tuning.warp_away_px, ..controls }
    }
}
