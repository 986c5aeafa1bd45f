//! How enemies are hurt, and what their deaths leave behind.

use std::f32::consts::TAU;

use sim::Vec2;

use super::attacks::WINDED_TICKS;
use super::{Arena, Bullet, Enemy, Player, Stance, bullet_directions, within};
use crate::{Attack, Event, Kind, Stat, TierRule, Twist};

/// A player this near two walls is in a corner, which what is within the second distance could close.
const CORNER_DEPTH: f32 = 45.0;
const CORNER_MOUTH: f32 = 95.0;
const MOON_ORBIT: f32 = 46.0;
const MOON_RADIUS: f32 = 9.0;
const TICKS_PER_ORBIT: u32 = 60;
const MOON_REST_TICKS: u8 = 20;
const MOON_HITS: u16 = 3;
const SPLINTER_TICKS: u8 = 9;
/// With builds, a splinter is this many percent of a shot.
const SPLINTER_POWER: u16 = 60;
const BOSS_GEMS: u8 = 12;

impl Enemy {
    pub fn can_be_hurt(&self) -> bool {
        let is_curled = self.kind == Kind::Hedgehog && self.stance == Stance::Telling;
        self.is_deadly() && self.health > 0 && self.kind.traits().health > 0 && !self.is_warded && !is_curled
    }

    /// Returns whether it died. A boss that enters a new phase drops what it was doing.
    pub(super) fn wound(&mut self, damage: u16, events: &mut Vec<Event>) -> bool {
        let phase = self.phase();
        self.health = self.health.saturating_sub(damage);
        if self.health == 0 {
            events.push(Event::Killed(*self));
        } else if self.phase() == phase {
            if self.kind == Kind::Hedgehog && self.stance == Stance::Roaming {
                self.timer = 0;
            }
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
        let count = player.kit.count(Stat::Moons);
        let turn = (self.ticks % TICKS_PER_ORBIT) as f32 / TICKS_PER_ORBIT as f32;
        let place =
            move |moon: u8| Vec2::from_angle(TAU * (turn + f32::from(moon) / f32::from(count))) * MOON_ORBIT;
        (0..count).zip(player.moon_rests).map(move |(moon, rest)| (place(moon), rest == 0))
    }

    pub(super) fn swing_moons(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() {
            for (moon, (offset, is_ready)) in self.moons(&self.players[seat]).enumerate() {
                let struck = self.struck(self.players[seat].position + offset, MOON_RADIUS, false, None);
                let rest = &mut self.players[seat].moon_rests[moon];
                *rest = rest.saturating_sub(1);
                if let Some(index) = struck.filter(|&index| is_ready && self.enemies[index].can_be_hurt()) {
                    *rest = MOON_REST_TICKS;
                    let seat = seat as u8;
                    let damage = if self.rules.has_builds {
                        self.damage_of(seat, 100 * u32::from(MOON_HITS))
                    } else {
                        MOON_HITS
                    };
                    self.hurt(index, Some((seat, Stat::Moons)), damage, events);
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

    fn leave_remains(
        &mut self,
        &Enemy { kind, position, facing, hurt_by, loot, .. }: &Enemy,
        events: &mut Vec<Event>,
    ) {
        let around = |count: u8| bullet_directions(Attack::Ring(count), facing);
        for way in around(3 * self.players[usize::from(hurt_by)].kit.count(Stat::Shrapnel)) {
            let splinter = self.shot((hurt_by, Stat::Shrapnel), position, way, Some(SPLINTER_TICKS));
            self.loose(Bullet {
                power: if self.rules.has_builds { SPLINTER_POWER } else { 100 },
                ..splinter
            });
        }
        for way in around(loot) {
            self.drop_gem(position + way * kind.radius());
        }
        let leaves_mine = match self.twist {
            Some(Twist::Minefield) => kind.points() >= 100,
            _ => kind.points() >= 250 && TierRule::Relics.holds_in(self.tier),
        };
        if kind.is_boss() {
            for way in around(BOSS_GEMS) {
                self.drop_gem(position + way * kind.radius());
            }
            let brood = self.enemies.extract_if(.., |enemy| enemy.kind == Kind::Grub);
            events.extend(brood.map(Event::Killed));
        } else if kind.points() > 0 {
            self.drop_gem(position);
        }
        if self.would_shut_in(position) {
            return;
        }
        if kind == Kind::Splitter {
            for way in around(3) {
                self.announce(Kind::Shard, position + way * kind.radius());
            }
        } else if kind == Kind::Puffer {
            self.announce(Kind::Blast, position);
        } else if kind.must_die() && leaves_mine {
            self.announce(Kind::Mine, position - facing * 2.0 * kind.radius());
        }
    }

    /// Whether something new at `place` could close the last way out of a corner that a player stands in.
    pub(super) fn would_shut_in(&self, place: Vec2) -> bool {
        let is_shut_in = |player: &Player| {
            let from_walls = player.position.min(self.size - player.position);
            from_walls.max_element() < CORNER_DEPTH && within(player.position, place, CORNER_MOUTH)
        };
        self.rules.has_builds && self.players.iter().any(is_shut_in)
    }
}
