//! What enemies do besides walking: waking, dodging, and attacking after a warning, which is called a tell.

use std::f32::consts::TAU;

use sim::{Random, Vec2};

use super::{Arena, Bullet, Enemy, Stance, bodies};
use crate::waves::MOST_ENEMIES;
use crate::{Attack, Event, Kind, TierRule, Twist};

pub(crate) const CHARGE_SPEED: f32 = 8.0;
const PATTERN_SPEED: f32 = 3.2;
/// The angle between neighbouring bullets of a fan, in radians.
const FAN_STEP: f32 = 0.42;
const MORTAR_SPREAD: f32 = 130.0;
/// The least and the greatest distance at which a dodger reacts to a coming shot.
const DODGE_RANGE: (f32, f32) = (55.0, 100.0);
/// How far a sweep turns in a tick, in radians, and how long it and a plain beam last.
pub(crate) const SWEEP_TURN: f32 = 0.007;
const BEAM_TICKS: [u16; 2] = [12, 100];
const DODGE_TICKS: u16 = 8;
pub(super) const WINDED_TICKS: u16 = 60;

/// The ways in which the bullets of `attack` will fly.
pub fn bullet_directions(attack: Attack, facing: Vec2) -> impl Iterator<Item = Vec2> {
    let (count, step) = match attack {
        Attack::Fan(count) => (count, FAN_STEP),
        Attack::Ring(count) => (count, TAU / f32::from(count)),
        _ => (0, 0.0),
    };
    (0..count)
        .map(move |index| facing.rotate(Vec2::from_angle(step * (f32::from(index) - f32::from(count / 2)))))
}

impl Enemy {
    /// Roams until the next attack. The wait varies with the enemy's number, so that enemies do not attack together.
    pub(super) fn rest(&mut self) {
        let ticks = self.kind.traits().phases.get(self.phase()).map_or(0, |&(ticks, _)| ticks);
        self.take(Stance::Roaming, ticks + (self.number % 4) as u16 * ticks / 4);
    }

    fn dodge(&mut self, bullets: &[Bullet]) {
        let sidestep = |bullet: &Bullet| {
            let course = bullet.velocity.normalize_or_zero();
            let offset = self.position - bullet.position;
            let ahead = offset.dot(course);
            let aside = offset.dot(course.perp());
            let is_coming = (DODGE_RANGE.0..DODGE_RANGE.1).contains(&ahead) && aside.abs() < 24.0;
            is_coming.then(|| course.perp() * aside.signum())
        };
        if let Some(way) = bullets.iter().filter(|bullet| !bullet.hostile).find_map(sidestep) {
            self.facing = way;
            self.guard -= 1;
            self.take(Stance::Dodging, DODGE_TICKS);
        }
    }
}

impl Arena {
    pub(super) fn act(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            enemy.timer = enemy.timer.saturating_sub(1);
            enemy.age = enemy.age.saturating_add(enemy.is_deadly().into());
            match (enemy.stance, enemy.next_attack()) {
                (Stance::Roaming, _) if enemy.kind == Kind::Dodger => enemy.dodge(&self.bullets),
                (Stance::Beaming, _) if enemy.timer > 0 => {
                    if matches!(enemy.beams, Some(Attack::Sweep(_))) {
                        enemy.facing = enemy.facing.rotate(Vec2::from_angle(SWEEP_TURN)).normalize();
                    }
                }
                _ if enemy.timer > 0 => {}
                (Stance::Waking, _) => {
                    enemy.rest();
                    if enemy.kind == Kind::Blast {
                        events.push(Event::Exploded(enemy.position));
                    }
                }
                (Stance::Roaming, Some(attack)) => {
                    if !matches!(attack, Attack::Lay(..) | Attack::Mortar(_)) {
                        let target = bodies::nearest(&self.players, enemy.position).position;
                        enemy.facing = (target - enemy.position).normalize_or(enemy.facing);
                    }
                    enemy.take(Stance::Telling, attack.tell_ticks());
                    enemy.told = self.ticks;
                    events.push(Event::WindUp(attack));
                }
                (Stance::Telling, Some(attack)) => {
                    self.attack(index, attack, random);
                    events.push(Event::Attacked(attack));
                }
                (Stance::Dodging, _) if enemy.guard == 0 => enemy.take(Stance::Winded, WINDED_TICKS),
                (Stance::Dodging | Stance::Beaming, _) => enemy.rest(),
                (Stance::Winded, _) => {
                    enemy.guard = enemy.kind.traits().guard;
                    enemy.rest();
                }
                _ => {}
            }
        }
        self.enemies.retain(|enemy| enemy.kind.traits().lifetime_ticks.is_none_or(|life| enemy.age < life));
    }

    fn attack(&mut self, index: usize, attack: Attack, random: &mut Random) {
        let enemy = &mut self.enemies[index];
        enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
        enemy.rest();
        let Enemy { position, facing, kind, .. } = *enemy;
        if matches!(attack, Attack::Mortar(_)) && self.would_shut_in(position) {
            return;
        }
        let enemy = &mut self.enemies[index];
        match attack {
            Attack::Charge => enemy.take(Stance::Charging, 0),
            Attack::Beam(_) | Attack::Sweep(_) => {
                enemy.beams = Some(attack);
                enemy.take(Stance::Beaming, BEAM_TICKS[usize::from(matches!(attack, Attack::Sweep(_)))]);
            }
            Attack::Leap => {
                enemy.position = super::inside(
                    self.size,
                    kind.radius(),
                    bodies::nearest(&self.players, position).position,
                );
                enemy.previous = enemy.position;
                enemy.arrived = self.ticks;
                enemy.shove = Vec2::ZERO;
                enemy.take(Stance::Waking, kind.traits().waking_ticks);
            }
            Attack::Fan(_) | Attack::Ring(_) => {
                for way in bullet_directions(attack, facing) {
                    self.fire_hostile(position, way * PATTERN_SPEED, attack.tell_ticks());
                }
            }
            Attack::Lay(young, count) => {
                let room = MOST_ENEMIES.saturating_sub(self.enemies.len());
                for way in bullet_directions(Attack::Ring(count), -facing).take(room) {
                    self.announce(young, position + way * (kind.radius() + young.radius()));
                }
            }
            Attack::Mortar(count) => {
                let target = self.players[random.below(self.players.len() as u32) as usize].position;
                self.announce(Kind::Blast, target);
                for way in bullet_directions(Attack::Ring(count - 1), Vec2::from_angle(TAU * random.unit())) {
                    self.announce(Kind::Blast, target + way * MORTAR_SPREAD);
                }
            }
        }
    }

    /// `age` is how long it was announced for.
    pub(super) fn fire_hostile(&mut self, position: Vec2, velocity: Vec2, age: u16) {
        let bounces = u8::from(self.twist == Some(Twist::Pinball) || TierRule::Rebound.holds_in(self.tier));
        self.bullets.push(Bullet { bounces, age, ..Bullet::new(position, velocity, true) });
    }
}
