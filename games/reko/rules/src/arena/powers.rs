//! The parts of a build that act by themselves: drones, traps, thorns, pulses and fire.

use std::f32::consts::TAU;

use sim::Vec2;

use super::{Arena, Bullet, Enemy, Player, within};
use crate::{Event, Stat};

const DRONE_ORBIT: f32 = 30.0;
const TICKS_PER_DRONE_SHOT: u32 = 30;
const DRONE_SIGHT: f32 = 300.0;
const TICKS_PER_TRAP: u32 = 120;
const MOST_TRAPS: usize = 10;
const TRAP_RADII: [f32; 2] = [10.0, 45.0];
const TRAP_PERCENT: u32 = 400;
/// Thorns and fire hurt this often, by so many percent of a shot for each rank.
const TICKS_PER_STING: u32 = 20;
const STING_PERCENTS: [u32; 2] = [70, 35];
const TICKS_PER_PULSE: u32 = 400;
const PULSE_REACH: f32 = 120.0;
const PULSE_SHOVE: f32 = 50.0;

impl Arena {
    /// Where each of a player's drones is, from the player's middle.
    pub fn drones(&self, player: &Player) -> impl Iterator<Item = Vec2> + use<> {
        let count = player.kit.count(Stat::Drones);
        let turn = self.ticks as f32 * -0.02;
        (0..count).map(move |drone| {
            Vec2::from_angle(turn + TAU * f32::from(drone) / f32::from(count)) * DRONE_ORBIT
        })
    }

    /// The nearest enemy that can be hurt, within `reach` of a place.
    pub(crate) fn nearest_prey(&self, place: Vec2, reach: f32) -> Option<&Enemy> {
        let near =
            self.enemies.iter().filter(|enemy| within(enemy.position, place, reach) && enemy.can_be_hurt());
        near.min_by_key(|enemy| enemy.position.distance_squared(place) as u32)
    }

    fn fire_drones(&mut self, seat: u8) {
        let player = &self.players[usize::from(seat)];
        let middle = player.position;
        for (drone, offset) in (0..).zip(self.drones(player)) {
            if (self.ticks + 7 * drone).is_multiple_of(TICKS_PER_DRONE_SHOT)
                && let Some(prey) = self.nearest_prey(middle + offset, DRONE_SIGHT)
            {
                let way = (prey.position - middle - offset).normalize_or(Vec2::X);
                self.loose(self.shot((seat, Stat::Drones), middle + offset, way, None));
            }
        }
    }

    fn pulse(&mut self, seat: u8, events: &mut Vec<Event>) {
        let player = &mut self.players[usize::from(seat)];
        let position = player.position;
        let wiped = self.bullets.extract_if(.., |bullet: &mut Bullet| {
            bullet.hostile && within(bullet.position, position, PULSE_REACH)
        });
        events.extend(wiped.map(Event::Swallowed));
        for enemy in self
            .enemies
            .iter_mut()
            .filter(|enemy| !enemy.kind.is_boss() && enemy.is_within(position, PULSE_REACH))
        {
            enemy.shove += (enemy.position - position).normalize_or_zero() * PULSE_SHOVE;
            player.deeds.note(Stat::Pulse, 1);
        }
        events.push(Event::Flashed { position, radius: PULSE_REACH });
    }

    fn spring_traps(&mut self, events: &mut Vec<Event>) {
        let enemies = &self.enemies;
        let is_sprung = |&mut (place, _): &mut (Vec2, u8)| {
            enemies.iter().any(|enemy| enemy.is_within(place, TRAP_RADII[0]) && enemy.can_be_hurt())
        };
        for (place, seat) in self.traps.extract_if(.., is_sprung).collect::<Vec<_>>() {
            self.explode(
                place,
                TRAP_RADII[1],
                (seat, Stat::Traps),
                self.damage_of(seat, TRAP_PERCENT),
                events,
            );
        }
    }

    fn burn(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            enemy.chill = enemy.chill.saturating_sub(1);
            enemy.burn = enemy.burn.saturating_sub(1);
            if enemy.burn > 0 && self.ticks.is_multiple_of(TICKS_PER_STING) && enemy.can_be_hurt() {
                let seat = enemy.hurt_by;
                let rank = self.players[usize::from(seat)].kit.count(Stat::Burn).max(1);
                let damage = self.damage_of(seat, STING_PERCENTS[1] * u32::from(rank));
                self.hurt(index, Some((seat, Stat::Burn)), damage, events);
            }
        }
    }

    pub(super) fn use_powers(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() as u8 {
            let player = &mut self.players[usize::from(seat)];
            player.sugar = player.sugar.saturating_sub(1);
            let kit = player.kit;
            let position = player.position;
            let ticks = self.ticks;
            let is_due =
                |stat, every: u32| kit.has(stat) && ticks.is_multiple_of(every / u32::from(kit.count(stat)));
            self.fire_drones(seat);
            if is_due(Stat::Traps, TICKS_PER_TRAP) {
                self.traps.drain(..self.traps.len().saturating_sub(MOST_TRAPS - 1));
                self.traps.push((position, seat));
            }
            if is_due(Stat::Pulse, TICKS_PER_PULSE) {
                self.pulse(seat, events);
            }
            if kit.has(Stat::Aura) && ticks.is_multiple_of(TICKS_PER_STING) {
                let damage = self.damage_of(seat, STING_PERCENTS[0] * u32::from(kit.count(Stat::Aura)));
                self.hurt_all(
                    |enemy| enemy.is_within(position, kit.aura_reach()),
                    Some((seat, Stat::Aura)),
                    damage,
                    events,
                );
            }
        }
        self.spring_traps(events);
        self.burn(events);
    }
}
