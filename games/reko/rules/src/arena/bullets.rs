//! How bullets fly, and what they strike.

use sim::Vec2;

use super::{Arena, Bullet, Enemy, rebound, within};
use crate::cast::Gait;
use crate::{BULLET_RADIUS, Character, Event, Kind, RADIUS, Stat};

const SEEKER_REACH: f32 = 120.0;
const TICKS_PER_SEEKING: u32 = 3;
/// How far a seeking shot turns each time that it steers, in radians.
const SEEKER_TURN: f32 = 0.13;
/// A shield stops what comes from within about 70° of its facing.
const SHIELD_COSINE: f32 = 0.35;
/// How near a shot must come to an enemy bullet to parry it. It is generous, since both are fast.
const PARRY_REACH: f32 = 14.0;
/// A juggler's shot turns back after this many ticks.
const THROW_TICKS: u16 = 22;

impl Arena {
    pub(super) fn move_bullets(&mut self, events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        if self.ticks.is_multiple_of(TICKS_PER_SEEKING) {
            for bullet in bullets.iter_mut().filter(|bullet| !bullet.hostile) {
                self.seek(bullet);
            }
        }
        bullets.retain_mut(|bullet| self.fly(bullet, events));
        // Forks have been fired meanwhile.
        bullets.append(&mut self.bullets);
        self.bullets = bullets;
        for seat in 0..self.players.len() {
            self.parry(seat, events);
        }
    }

    /// A seat's shots wipe out the hostile ones that they meet, and fly on.
    fn parry(&mut self, seat: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        if !player.kit.has(Stat::Parry) {
            return;
        }
        let reach = PARRY_REACH + 3.0 * f32::from(player.kit[Stat::Parry] - 1);
        let own = self.bullets.iter().filter(|bullet| !bullet.hostile && usize::from(bullet.seat) == seat);
        let shots: Vec<Vec2> = own.map(|bullet| bullet.position).collect();
        let is_met = |bullet: &mut Bullet| {
            bullet.hostile && shots.iter().any(|&shot| within(shot, bullet.position, reach))
        };
        for bullet in self.bullets.extract_if(.., is_met) {
            player.deeds.note(Stat::Parry, 1);
            events.push(Event::Swallowed(bullet));
        }
    }

    fn is_juggled(&self, bullet: &Bullet) -> bool {
        let is_of_the_gun = matches!(bullet.source, Stat::Damage | Stat::Barrels | Stat::Fifth);
        !bullet.hostile
            && is_of_the_gun
            && self.players[usize::from(bullet.seat)].character == Character::Juggler
    }

    /// Turns a juggler's shot toward home once it is far enough. Returns whether it is still in the air.
    fn juggle(&self, bullet: &mut Bullet) -> bool {
        let home = self.players[usize::from(bullet.seat)].position;
        if bullet.age == THROW_TICKS {
            bullet.spared = None;
        }
        if bullet.age >= THROW_TICKS {
            bullet.velocity = (home - bullet.position).normalize_or(Vec2::X) * bullet.velocity.length();
        }
        bullet.age < THROW_TICKS || !within(home, bullet.position, RADIUS)
    }

    fn seek(&self, bullet: &mut Bullet) {
        let rank = self.players[usize::from(bullet.seat)].kit[Stat::Seek];
        if rank == 0 {
            return;
        }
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
            bullet.velocity = bullet.velocity.rotate_towards(offset, SEEKER_TURN * f32::from(rank));
        }
    }

    /// Moves a bullet by one tick, and returns whether it flies on.
    fn fly(&mut self, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        bullet.age = bullet.age.saturating_add(1);
        if self.is_juggled(bullet) && !self.juggle(bullet) {
            return false;
        }
        bullet.position += bullet.velocity;
        let seat = usize::from(bullet.seat);
        let radius = if bullet.hostile { BULLET_RADIUS } else { self.players[seat].kit.shot_radius() };
        if let Some(index) = self.struck(bullet.position, radius, bullet.hostile, bullet.spared) {
            return self.strike(index, bullet, events);
        } else if self.floor.pillar_at(bullet.position, 0.0).is_some() {
            events.push(Event::Missed(*bullet));
            return false;
        }
        let reached = bullet.position.clamp(Vec2::ZERO, self.size);
        if reached != bullet.position {
            let Some(bounces) = bullet.bounces.checked_sub(1) else {
                events.push(Event::Missed(*bullet));
                return false;
            };
            if !bullet.hostile {
                self.players[seat].deeds.note(Stat::Bounce, 1);
            }
            let velocity = rebound(bullet.velocity, bullet.position, reached);
            *bullet = Bullet { position: reached, velocity, bounces, ..*bullet };
        }
        bullet.ticks_left = bullet.ticks_left.map(|ticks| ticks - 1);
        bullet.ticks_left != Some(0)
    }

    /// Returns whether the bullet flies on.
    fn strike(&mut self, index: usize, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        let enemy = self.enemies[index];
        if enemy.kind == Kind::Terminator || enemy.is_shielded_from(bullet) {
            let hits = self.damage_of(bullet.seat, bullet.power.into()) / self.rules.grain;
            self.enemies[index].guard = enemy.guard.saturating_sub(hits.clamp(1, 255) as u8);
            events.push(Event::Swallowed(*bullet));
            return false;
        }
        let damage = self.shot_damage(index, bullet);
        let has_killed = self.hurt(index, Some((bullet.seat, bullet.source)), damage, events);
        if self.rules.has_builds {
            self.afflict(index, bullet, events);
        }
        if self.is_juggled(bullet) {
            bullet.spared = Some(enemy.number);
            return true;
        }
        let flies_on = has_killed && bullet.pierces > 0;
        bullet.pierces -= u8::from(flies_on);
        self.players[usize::from(bullet.seat)].deeds.note(Stat::Pierce, flies_on.into());
        flies_on
    }

    /// The nearest living enemy that a disc touches. Enemy bullets pass through all but terminators.
    pub(super) fn struck(
        &self,
        position: Vec2,
        radius: f32,
        is_hostile: bool,
        spared: Option<u32>,
    ) -> Option<usize> {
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
            if is_solid
                && Some(enemy.number) != spared
                && found.0 < reach * reach
                && nearest.is_none_or(|nearest| found < nearest)
            {
                nearest = Some(found);
            }
        });
        nearest.map(|(_, index)| index)
    }
}

impl Enemy {
    fn is_shielded_from(&self, bullet: &Bullet) -> bool {
        self.kind.traits().gait == Gait::Steer
            && self.guard > 0
            && bullet.velocity.normalize_or_zero().dot(self.facing) < -SHIELD_COSINE
    }
}
