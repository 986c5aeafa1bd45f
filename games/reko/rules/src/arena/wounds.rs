//! How enemies are hurt, and what their deaths leave behind.

use std::f32::consts::TAU;

use sim::Vec2;

use super::attacks::WINDED_TICKS;
use super::{Arena, Enemy, Player, Stance, bullet_directions};
use crate::{Attack, Event, Kind, Twist, Upgrade};

const MOON_ORBIT: f32 = 46.0;
const MOON_RADIUS: f32 = 9.0;
const TICKS_PER_ORBIT: u32 = 60;
const MOON_REST_TICKS: u8 = 20;
const MOON_DAMAGE: u8 = 3;
const SPLINTER_TICKS: u8 = 9;
const BOSS_GEMS: u8 = 12;

impl Enemy {
    pub fn can_be_hurt(&self) -> bool {
        self.is_deadly() && self.health > 0 && self.kind.traits().health > 0
    }

    /// Returns whether it died. A boss that enters a new phase drops what it was doing.
    pub(super) fn wound(&mut self, damage: u8, events: &mut Vec<Event>) -> bool {
        let phase = self.phase();
        self.health = self.health.saturating_sub(damage.into());
        if self.health == 0 {
            events.push(Event::Killed(*self));
        } else if self.phase() == phase {
            events.push(Event::Hurt(*self));
        } else {
            self.attacks_made = 0;
            self.take(Stance::Winded, WINDED_TICKS);
            events.push(Event::Enraged(*self));
        }
        self.health == 0
    }
}

impl Arena {
    /// Each of a player's moons, from the player's middle, and whether it is ready to strike.
    pub fn moons(&self, player: &Player) -> impl Iterator<Item = (Vec2, bool)> + use<> {
        let count = self.kit.rank(Upgrade::Moon);
        let turn = (self.ticks % TICKS_PER_ORBIT) as f32 / TICKS_PER_ORBIT as f32;
        let place =
            move |moon: u8| Vec2::from_angle(TAU * (turn + f32::from(moon) / f32::from(count))) * MOON_ORBIT;
        (0..count).zip(player.moon_rests).map(move |(moon, rest)| (place(moon), rest == 0))
    }

    pub(super) fn swing_moons(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() {
            for (moon, (offset, is_ready)) in self.moons(&self.players[seat]).enumerate() {
                let struck = self.struck(self.players[seat].position + offset, MOON_RADIUS, false);
                let rest = &mut self.players[seat].moon_rests[moon];
                *rest = rest.saturating_sub(1);
                if let Some(index) = struck.filter(|&index| is_ready && self.enemies[index].can_be_hurt()) {
                    *rest = MOON_REST_TICKS;
                    self.enemies[index].wound(MOON_DAMAGE, events);
                }
            }
        }
    }

    pub(super) fn bury(&mut self, events: &mut Vec<Event>) {
        let dead: Vec<Enemy> = self.enemies.extract_if(.., |enemy| enemy.health == 0).collect();
        for enemy in dead.iter().filter(|_| self.rules.has_waves()) {
            self.leave_remains(enemy, events);
        }
    }

    fn leave_remains(&mut self, &Enemy { kind, position, facing, .. }: &Enemy, events: &mut Vec<Event>) {
        let around = |count: u8| bullet_directions(Attack::Ring(count), facing);
        for way in around(3 * self.kit.rank(Upgrade::Shrapnel)) {
            self.fire_shot(position, way, Some(SPLINTER_TICKS));
        }
        if kind.is_boss() {
            for way in around(BOSS_GEMS) {
                self.drop_gem(position + way * kind.radius());
            }
            let brood = self.enemies.extract_if(.., |enemy| enemy.kind == Kind::Grub);
            events.extend(brood.map(Event::Killed));
        } else if kind.points() > 0 {
            self.drop_gem(position);
        }
        if kind == Kind::Splitter {
            for way in around(3) {
                self.announce(Kind::Shard, position + way * kind.radius());
            }
        } else if kind.must_die() && kind.points() >= 100 && self.twist == Some(Twist::Minefield) {
            self.announce(Kind::Mine, position - facing * 2.0 * kind.radius());
        }
    }
}
