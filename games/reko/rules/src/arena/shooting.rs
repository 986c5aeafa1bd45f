//! Bullets: who fires them and when, and what they strike.

use std::f32::consts::TAU;

use sim::{Random, Vec2};

use super::{Arena, Bullet, Kind, Player};
use crate::{BULLET_RADIUS, Event, RADIUS};

impl Arena {
    pub(super) fn fire(&mut self, events: &mut Vec<Event>) {
        if (self.ticks - 1).is_multiple_of(self.rules.ticks_per_shot) {
            let position = self.player.position + Player::pupil(self.player.aim);
            let velocity = self.player.aim.direction() * self.rules.player_bullet_speed;
            self.bullets.push(Bullet { position, velocity, hostile: false });
            events.push(Event::Shot);
        }
    }

    /// While the cyclopes are about to fire: from 0 at the start of their tell toward 1 at its end.
    pub fn tell(&self) -> Option<f32> {
        let left = self.ticks_per_volley - self.ticks % self.ticks_per_volley;
        let shown =
            left <= self.rules.tell_ticks && self.enemies.iter().any(|enemy| enemy.kind == Kind::Cyclops);
        shown.then(|| 1.0 - left as f32 / self.rules.tell_ticks as f32)
    }

    pub(super) fn fire_volley(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        if self.tell() == Some(0.0) {
            events.push(Event::Tell);
        }
        if !self.ticks.is_multiple_of(self.ticks_per_volley) {
            return;
        }
        let (speed, mut shooters) = (self.rules.enemy_bullet_speed, 0);
        for cyclops in self.enemies.iter().filter(|enemy| enemy.kind == Kind::Cyclops) {
            let to_player = self.player.position - cyclops.position;
            let lead = self.player.average_velocity() * to_player.length() / speed;
            // The root spreads the shots evenly over the disc.
            let scatter = Vec2::from_angle(TAU * random.unit()) * self.rules.scatter * random.unit().sqrt();
            let velocity = (to_player + lead + scatter).normalize_or(Vec2::X) * speed;
            self.bullets.push(Bullet { position: cyclops.position, velocity, hostile: true });
            shooters += 1;
        }
        events.extend((shooters > 0).then_some(Event::Volley { shooters }));
    }

    pub(super) fn move_bullets(&mut self, events: &mut Vec<Event>) {
        let mut dead = vec![false; self.enemies.len()];
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            bullet.position += bullet.velocity;
            match self.struck_by(bullet, &dead) {
                Some(index) if self.enemies[index].kind == Kind::Terminator => {
                    events.push(Event::Swallowed(*bullet))
                }
                Some(index) => {
                    dead[index] = true;
                    events.push(Event::Killed(self.enemies[index]));
                }
                None if bullet.position.clamp(Vec2::ZERO, self.size) == bullet.position => return true,
                None => events.push(Event::Missed(*bullet)),
            }
            false
        });
        self.bullets = bullets;
        let mut dead = dead.into_iter();
        self.enemies.retain(|_| dead.next() == Some(false));
    }

    /// The nearest living enemy that `bullet` touches. A hostile one passes through all but terminators.
    fn struck_by(&self, bullet: &Bullet, dead: &[bool]) -> Option<usize> {
        const REACH: f32 = RADIUS + BULLET_RADIUS;
        let mut nearest: Option<(f32, usize)> = None;
        self.grid.visit_near(bullet.position, |entry| {
            let index = entry.index as usize;
            if (bullet.hostile && entry.kind != Kind::Terminator) || dead[index] {
                return;
            }
            let found = (self.enemies[index].position.distance_squared(bullet.position), index);
            if found.0 < REACH * REACH && nearest.is_none_or(|nearest| found < nearest) {
                nearest = Some(found);
            }
        });
        nearest.map(|(_, index)| index)
    }
}
