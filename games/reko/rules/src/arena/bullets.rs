//! How bullets fly, and what they strike.

use sim::Vec2;

use super::{Arena, Bullet, Enemy, rebound, within};
use crate::{BULLET_RADIUS, Event, Kind, Upgrade};

const SEEKER_REACH: f32 = 120.0;
const TICKS_PER_SEEKING: u32 = 3;
/// How far a seeking shot turns each time that it steers, in radians.
const SEEKER_TURN: f32 = 0.13;
/// A shield stops what comes from within about 70° of its facing.
const SHIELD_COSINE: f32 = 0.35;
/// How near a shot must come to an enemy bullet to parry it. It is generous, since both are fast.
const PARRY_REACH: f32 = 14.0;

impl Arena {
    pub(super) fn move_bullets(&mut self, events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        if self.kit.has(Upgrade::Seeker) && self.ticks.is_multiple_of(TICKS_PER_SEEKING) {
            for bullet in bullets.iter_mut().filter(|bullet| !bullet.hostile) {
                self.seek(bullet);
            }
        }
        bullets.retain_mut(|bullet| self.fly(bullet, events));
        if self.kit.has(Upgrade::Parry) {
            parry(&mut bullets, events);
        }
        self.bullets = bullets;
    }

    fn seek(&self, bullet: &mut Bullet) {
        let offsets = self
            .enemies
            .iter()
            .filter(|enemy| enemy.can_be_hurt())
            .map(|enemy| enemy.position - bullet.position);
        let ahead = offsets
            .filter(|offset| offset.dot(bullet.velocity) > 0.0 && within(*offset, Vec2::ZERO, SEEKER_REACH));
        if let Some(offset) =
            ahead.min_by(|one, other| one.length_squared().total_cmp(&other.length_squared()))
        {
            bullet.velocity = bullet.velocity.rotate_towards(offset, SEEKER_TURN);
        }
    }

    /// Moves a bullet by one tick, and returns whether it flies on.
    fn fly(&mut self, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        bullet.position += bullet.velocity;
        let radius = if bullet.hostile { BULLET_RADIUS } else { self.kit.shot_radius() };
        if let Some(index) = self.struck(bullet.position, radius, bullet.hostile) {
            return self.strike(index, bullet, events);
        }
        let reached = bullet.position.clamp(Vec2::ZERO, self.size);
        if reached != bullet.position {
            let Some(bounces) = bullet.bounces.checked_sub(1) else {
                events.push(Event::Missed(*bullet));
                return false;
            };
            let velocity = rebound(bullet.velocity, bullet.position, reached);
            *bullet = Bullet { position: reached, velocity, bounces, ..*bullet };
        }
        bullet.ticks_left = bullet.ticks_left.map(|ticks| ticks - 1);
        bullet.ticks_left != Some(0)
    }

    /// Returns whether the bullet flies on.
    fn strike(&mut self, index: usize, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        let enemy = &mut self.enemies[index];
        let damage = self.kit.damage();
        if enemy.kind == Kind::Terminator || enemy.is_shielded_from(bullet) {
            enemy.guard = enemy.guard.saturating_sub(damage);
            events.push(Event::Swallowed(*bullet));
            return false;
        }
        let flies_on = enemy.wound(damage, events) && bullet.pierces > 0;
        bullet.pierces -= u8::from(flies_on);
        flies_on
    }

    /// The nearest living enemy that a disc touches. Enemy bullets pass through all but terminators.
    pub(super) fn struck(&self, position: Vec2, radius: f32, is_hostile: bool) -> Option<usize> {
        let mut nearest: Option<(f32, usize)> = None;
        self.grid.visit_near(position, |entry| {
            if is_hostile && entry.kind != Kind::Terminator {
                return;
            }
            let index = entry.index as usize;
            let reach = entry.kind.radius() + radius;
            let enemy = &self.enemies[index];
            let found = (enemy.position.distance_squared(position), index);
            let is_solid = enemy.kind == Kind::Terminator || enemy.can_be_hurt();
            if is_solid && found.0 < reach * reach && nearest.is_none_or(|nearest| found < nearest) {
                nearest = Some(found);
            }
        });
        nearest.map(|(_, index)| index)
    }
}

impl Enemy {
    fn is_shielded_from(&self, bullet: &Bullet) -> bool {
        self.kind == Kind::Shielder
            && self.guard > 0
            && bullet.velocity.normalize_or_zero().dot(self.facing) < -SHIELD_COSINE
    }
}

/// The players' shots wipe out the hostile ones that they meet, and fly on.
fn parry(bullets: &mut Vec<Bullet>, events: &mut Vec<Event>) {
    let shots: Vec<Vec2> =
        bullets.iter().filter(|bullet| !bullet.hostile).map(|bullet| bullet.position).collect();
    let is_met = |bullet: &mut Bullet| {
        bullet.hostile && shots.iter().any(|&shot| within(shot, bullet.position, PARRY_REACH))
    };
    events.extend(bullets.extract_if(.., is_met).map(Event::Swallowed));
}
