//! When the players fire, and what.

use sim::Vec2;

use super::hits::Credit;
use super::{Arena, Bullet, Player, SPOTLIGHT_RADIUS, within};
use crate::{ARENA, Character, Event, Mode, Stat, Twist};

const BARREL_SPACING: f32 = 14.0;
/// The angle between the shots of a fan, in radians, and how long they fly.
const FAN_STEP: f32 = 0.4;
const FAN_TICKS: u8 = 15;
/// With builds, a plain shot flies this far, and a fan's is this many percent of it.
const RANGE: f32 = 480.0;
const FAN_POWER: u16 = 60;
/// With builds, no shot is fired while there are this many, so that the screen stays readable.
const MOST_BULLETS: usize = 300;
const CORNERED_REACH: f32 = 60.0;
const KICK: f32 = 4.0;
/// The salvos that a statue can save.
const MOST_SAVED: i32 = 6;

impl Arena {
    /// What adds to a player's rate of fire in this tick, each in percent.
    fn hastes(&self, player: &Player) -> [(Stat, i32); 5] {
        let is_still = if self.rules.has_builds {
            player.push == Vec2::ZERO
        } else {
            player.position == player.previous()
        };
        let is_cornered = player.kit.has(Stat::Cornered)
            && self
                .enemies
                .iter()
                .any(|enemy| enemy.is_deadly() && enemy.is_within(player.position, CORNERED_REACH));
        [
            (Stat::Rate, true),
            (Stat::Still, is_still),
            (Stat::Moving, !is_still),
            (Stat::Cornered, is_cornered),
            (Stat::Sugar, player.sugar > 0),
        ]
        .map(|(stat, applies)| (stat, i32::from(player.kit[stat]) * i32::from(applies)))
    }

    pub fn may_fire(&self, player: &Player) -> bool {
        self.rules.mode != Mode::Truce
            && self.spotlight().is_none_or(|light| within(light, player.position, SPOTLIGHT_RADIUS))
            && (player.character != Character::Statue || player.push == Vec2::ZERO)
    }

    pub(super) fn fire(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() {
            let hastes = self.hastes(&self.players[seat]);
            let may_fire = self.may_fire(&self.players[seat]);
            let player = &mut self.players[seat];
            let interval = 100 * (self.rules.ticks_per_shot as i32 + i32::from(player.kit[Stat::Delay]));
            let is_loaded = player.reload <= 0;
            player.reload -= (100 + hastes.iter().map(|&(_, percent)| percent).sum::<i32>()).max(30);
            if !may_fire {
                let saved = if player.character == Character::Statue { MOST_SAVED } else { 0 };
                player.reload = player.reload.max(-saved * interval);
                continue;
            }
            for (stat, percent) in hastes {
                // It is noted in hundredths of a salvo.
                player.deeds.note(stat, (percent.max(0) * 100 / interval) as u32);
            }
            if is_loaded {
                player.reload += interval;
                self.fire_salvos(seat as u8);
                events.push(Event::Shot(seat));
            }
        }
    }

    fn fire_salvos(&mut self, seat: u8) {
        let player = &mut self.players[usize::from(seat)];
        let muzzle = player.position + Player::pupil(player.aim);
        let mut way = player.aim.direction();
        player.salvos += 1;
        if player.kit.has(Stat::Spread) {
            // Steps of five in thirteen cover the spread evenly, and draw no random number.
            let share = (player.salvos * 5 % 13) as f32 / 6.0 - 1.0;
            way = way.rotate(Vec2::from_angle(share * f32::from(player.kit[Stat::Spread]) / 100.0));
        }
        match player.character {
            Character::Cannon => player.momentum -= way * KICK,
            Character::Gemini => self.fire_salvo(seat, ARENA - muzzle, -way),
            _ => {}
        }
        self.fire_salvo(seat, muzzle, way);
    }

    fn fire_salvo(&mut self, seat: u8, muzzle: Vec2, way: Vec2) {
        let Player { kit, salvos, .. } = self.players[usize::from(seat)];
        let is_fifth = kit.has(Stat::Fifth) && salvos.is_multiple_of(5);
        let abreast = |count: u8| {
            (0..count).map(move |at| (at, (f32::from(at) - f32::from(count - 1) / 2.0) * BARREL_SPACING))
        };
        for (at, offset) in abreast(1 + kit.count(Stat::Barrels)) {
            let source = if is_fifth {
                Stat::Fifth
            } else if at > 0 {
                Stat::Barrels
            } else {
                Stat::Damage
            };
            let shot = self.shot((seat, source), muzzle + way.perp() * offset, way, None);
            self.loose(Bullet { power: if is_fifth { 100 + kit[Stat::Fifth] as u16 } else { 100 }, ..shot });
        }
        for pair in 1..=kit.count(Stat::Fan) {
            for side in [-1.0, 1.0] {
                let turned = way.rotate(Vec2::from_angle(side * FAN_STEP / f32::from(pair)));
                let shot = self.shot((seat, Stat::Fan), muzzle, turned, Some(FAN_TICKS));
                self.loose(Bullet { power: if self.rules.has_builds { FAN_POWER } else { 100 }, ..shot });
            }
        }
        for (stat, turn) in [(Stat::Tail, Vec2::NEG_X), (Stat::Sides, Vec2::Y), (Stat::Sides, Vec2::NEG_Y)] {
            let turned = way.rotate(turn);
            for (_, offset) in abreast(kit.count(stat)) {
                self.loose(self.shot((seat, stat), muzzle + turned.perp() * offset, turned, None));
            }
        }
    }

    /// A player's shot. Those of shrapnel, novas and drones are made here too, and so have the same upgrades.
    pub(super) fn shot(
        &self,
        (seat, source): Credit,
        position: Vec2,
        way: Vec2,
        ticks_left: Option<u8>,
    ) -> Bullet {
        let kit = &self.players[usize::from(seat)].kit;
        let speed = self.rules.player_bullet_speed * kit.factor(Stat::ShotSpeed);
        let range_ticks = self.rules.has_builds.then(|| (RANGE * kit.factor(Stat::Range) / speed) as u8);
        Bullet {
            pierces: kit.count(Stat::Pierce),
            bounces: kit.count(Stat::Bounce) + u8::from(self.twist == Some(Twist::Pinball)),
            ticks_left: ticks_left.or(range_ticks),
            seat,
            source,
            ..Bullet::new(position, way * speed, false)
        }
    }

    pub(super) fn loose(&mut self, shot: Bullet) {
        if !self.rules.has_builds || self.bullets.len() < MOST_BULLETS {
            self.bullets.push(shot);
        }
    }
}
