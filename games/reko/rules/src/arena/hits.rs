//! How much a player's shot hurts, and what else it does to whom it strikes.

use sim::Vec2;

use super::{Arena, Bullet, Enemy, within};
use crate::{Event, Kind, Stat};

/// A shot is close for this many ticks of its flight, and far after them.
const CLOSE_TICKS: u16 = 14;
/// The multiplier adds to damage up to this step.
const LONGEST_STREAK: u32 = 15;
const ARC_REACH: f32 = 90.0;
const ARC_PERCENT: u32 = 45;
const SPLASH_PERCENT: u32 = 50;
const BURN_TICKS: u8 = 100;
const FORK_TURN: f32 = 0.5;
const FORK_TICKS: u8 = 14;

/// Who is credited with damage: a seat, and one of its stats.
pub(super) type Credit = (u8, Stat);

impl Enemy {
    pub(super) fn is_within(&self, place: Vec2, reach: f32) -> bool {
        within(self.position, place, reach + self.kind.radius())
    }
}

impl Arena {
    /// The damage of so many percent of a seat's plain shot.
    pub(super) fn damage_of(&self, seat: u8, percent: u32) -> u16 {
        let own = 100 + self.players[usize::from(seat)].kit[Stat::Damage].max(-60) as i32;
        (u32::from(self.rules.shot_damage) * own as u32 * percent / 10_000).clamp(1, u16::MAX.into()) as u16
    }

    /// Returns whether the enemy died.
    pub(super) fn hurt(
        &mut self,
        index: usize,
        credit: Option<Credit>,
        damage: u16,
        events: &mut Vec<Event>,
    ) -> bool {
        let enemy = &mut self.enemies[index];
        if let Some((seat, stat)) = credit {
            enemy.hurt_by = seat;
            self.players[usize::from(seat)].deeds.note(stat, damage.min(enemy.health).into());
        }
        enemy.wound(damage, events)
    }

    pub(super) fn hurt_all(
        &mut self,
        is_caught: impl Fn(&Enemy) -> bool,
        credit: Option<Credit>,
        damage: u16,
        events: &mut Vec<Event>,
    ) {
        for index in 0..self.enemies.len() {
            if is_caught(&self.enemies[index]) && self.enemies[index].can_be_hurt() {
                self.hurt(index, credit, damage, events);
            }
        }
    }

    pub(super) fn explode(
        &mut self,
        position: Vec2,
        radius: f32,
        credit: Credit,
        damage: u16,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Flashed { position, radius });
        self.hurt_all(|enemy| enemy.is_within(position, radius), Some(credit), damage, events);
    }

    /// The damage of a shot on an enemy, with each bonus that applies credited to its stat.
    pub(super) fn shot_damage(&mut self, index: usize, shot: &Bullet) -> u16 {
        let enemy = &self.enemies[index];
        let plain = u32::from(self.damage_of(shot.seat, shot.power.into()));
        let player = &mut self.players[usize::from(shot.seat)];
        let bonuses = [
            (Stat::Close, u32::from(shot.age <= CLOSE_TICKS)),
            (Stat::Far, u32::from(shot.age > CLOSE_TICKS)),
            (Stat::Slayer, u32::from(enemy.kind.is_boss())),
            (Stat::Opener, u32::from(enemy.health == enemy.full_health)),
            (Stat::Streak, self.multiplier.min(LONGEST_STREAK)),
        ];
        let mut damage = plain;
        for (stat, times) in bonuses {
            let bonus = plain * times * player.kit[stat].max(0) as u32 / 100;
            player.deeds.note(stat, bonus.min(u32::from(enemy.health).saturating_sub(damage)));
            damage += bonus;
        }
        damage.min(u16::MAX.into()) as u16
    }

    /// Lightning goes on from an enemy to the nearest that it has not struck, once for each rank.
    fn arc(&mut self, first: usize, shot: &Bullet, events: &mut Vec<Event>) {
        let damage = self.damage_of(shot.seat, u32::from(shot.power) * ARC_PERCENT / 100);
        let mut struck = vec![first];
        for _ in 0..self.players[usize::from(shot.seat)].kit[Stat::Arc] {
            let from = self.enemies[struck[struck.len() - 1]].position;
            let near = (0..self.enemies.len()).filter(|index| {
                let enemy = &self.enemies[*index];
                within(enemy.position, from, ARC_REACH) && enemy.can_be_hurt() && !struck.contains(index)
            });
            let Some(next) =
                near.min_by_key(|&index| self.enemies[index].position.distance_squared(from) as u32)
            else {
                return;
            };
            events.push(Event::Arced([from, self.enemies[next].position]));
            self.hurt(next, Some((shot.seat, Stat::Arc)), damage, events);
            struck.push(next);
        }
    }

    /// What a build does to an enemy that a shot has struck, besides the damage.
    pub(super) fn afflict(&mut self, index: usize, shot: &Bullet, events: &mut Vec<Event>) {
        let player = &mut self.players[usize::from(shot.seat)];
        let kit = player.kit;
        let enemy = &mut self.enemies[index];
        let way = shot.velocity.normalize_or_zero();
        if enemy.health > 0 && kit.has(Stat::Burn) {
            enemy.burn = BURN_TICKS;
        }
        if enemy.health > 0 && !enemy.kind.is_boss() && enemy.kind != Kind::Mine {
            enemy.chill = enemy.chill.max(30 * kit.count(Stat::Chill).min(8));
            enemy.shove += way * 8.0 * f32::from(kit[Stat::Knock]);
            for stat in [Stat::Chill, Stat::Knock] {
                player.deeds.note(stat, kit.has(stat).into());
            }
        }
        let Enemy { position, number, health, full_health, kind, .. } = *enemy;
        let is_spent = u32::from(health) * 100 < u32::from(full_health) * u32::from(kit.count(Stat::Mercy));
        if health > 0 && is_spent && !kind.is_boss() {
            self.hurt(index, Some((shot.seat, Stat::Mercy)), health, events);
        }
        // Shots that come of hits and deaths set off nothing more, or one shot could fill the arena.
        if matches!(shot.source, Stat::Fork | Stat::Shrapnel) {
            return;
        }
        if kit.has(Stat::Arc) {
            self.arc(index, shot, events);
        }
        if kit.has(Stat::Splash) {
            let damage = self.damage_of(shot.seat, u32::from(shot.power) * SPLASH_PERCENT / 100);
            let radius = 14.0 + 10.0 * f32::from(kit[Stat::Splash]);
            self.explode(shot.position, radius, (shot.seat, Stat::Splash), damage, events);
        }
        for turn in [-FORK_TURN, FORK_TURN].into_iter().filter(|_| kit.has(Stat::Fork)) {
            let fork = self.shot(
                (shot.seat, Stat::Fork),
                position,
                way.rotate(Vec2::from_angle(turn)),
                Some(FORK_TICKS),
            );
            let power = 25 + 25 * kit.count(Stat::Fork) as u16;
            self.loose(Bullet { power, spared: Some(number), ..fork });
        }
    }
}
