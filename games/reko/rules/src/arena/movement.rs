//! How enemies move.

use sim::Vec2;

use super::attacks::WINDED_TICKS;
use super::grid::Entry;
use super::{Arena, CHARGE_SPEED, Enemy, Stance, inside, rebound, within};
use crate::cast::Gait;
use crate::{Floor, Kind, Prize, RADIUS, Stat};

/// The limit on enemies' pushes in a tick: more than a zombie's step, so that a crowd spreads, and less than the
/// player's, so that a push never takes the player by surprise.
const STRONGEST_PUSH: f32 = 2.0;
/// Pushes are rounded to this share of a pixel. Their sum is then exact, and so the same in any order.
const PUSH_STEPS: f32 = 256.0;

/// The limit on walking speed. The grid's reach allows for this plus a push.
const FASTEST_WALK: f32 = 6.0;
const DODGE_SPEED: f32 = 4.5;
/// The least speed of an enemy in overtime, before the pace multiplies it.
const SLOWEST_IN_OVERTIME: f32 = 1.2;
/// How fast an enemy with the `Steer` gait turns, in radians a tick.
const STEERING: f32 = 0.013;
const FROST_SHARE: f32 = 0.6;
/// The distance that a skulker keeps, and that from which a wasp begins to circle.
const WARY_DISTANCE: f32 = 220.0;
/// A shy enemy stands still within this cosine of a player's aim.
const WATCHED_COSINE: f32 = 0.75;
/// A knock moves an enemy at most this far in a tick.
const FASTEST_SHOVE: f32 = 3.0;

impl Arena {
    pub(super) fn move_hunters(&mut self) {
        for hunter in self.grid.entries().iter().filter(|entry| entry.kind.must_die()) {
            let enemy = &self.enemies[hunter.index as usize];
            let (step, facing) = match enemy.stance {
                Stance::Waking | Stance::Telling | Stance::Beaming | Stance::Winded => continue,
                Stance::Charging => (enemy.facing * CHARGE_SPEED, enemy.facing),
                Stance::Dodging => (enemy.facing * DODGE_SPEED, enemy.facing),
                Stance::Roaming => {
                    let (way, speed) = self.walk(enemy);
                    (way * speed + self.push_on(hunter), if way == Vec2::ZERO { enemy.facing } else { way })
                }
            };
            let mut wanted = hunter.position + step;
            let mut shove = enemy.shove;
            if enemy.stance == Stance::Roaming && (shove != Vec2::ZERO || self.floor != Floor::Open) {
                let shoved = shove.clamp_length_max(FASTEST_SHOVE);
                wanted += shoved + self.floor.drift(wanted);
                shove -= shoved;
            }
            let reached = self.confine(hunter.kind, inside(self.size, hunter.kind.radius(), wanted));
            let enemy = &mut self.enemies[hunter.index as usize];
            enemy.shove = shove;
            enemy.position = reached;
            enemy.facing = facing;
            if enemy.position != wanted && enemy.stance == Stance::Charging {
                enemy.take(Stance::Winded, WINDED_TICKS / 2);
            } else if hunter.kind.traits().gait == Gait::Roam {
                enemy.facing = rebound(facing, wanted, enemy.position);
            }
        }
    }

    /// The direction and speed of a roaming enemy.
    fn walk(&self, enemy: &Enemy) -> (Vec2, f32) {
        let traits = enemy.kind.traits();
        let player = self.nearest_player(enemy.position);
        let target = player.position;
        let to_player = (target - enemy.position).normalize_or_zero();
        let (way, speed) = match traits.gait {
            _ if self.is_overtime => (to_player, traits.speed.max(SLOWEST_IN_OVERTIME)),
            // While a player is safe after a burst bubble, an enemy can stand on exactly the same spot.
            Gait::Steer if to_player == Vec2::ZERO => (enemy.facing, traits.speed),
            Gait::Steer => {
                (enemy.facing.rotate_towards(to_player, STEERING).normalize_or(Vec2::X), traits.speed)
            }
            Gait::Roam => (enemy.facing, traits.speed),
            Gait::Orbit if within(target, enemy.position, WARY_DISTANCE) => {
                (circling(enemy, to_player, 0.3), traits.speed)
            }
            Gait::Skulk => (skulking(enemy, target), traits.speed),
            Gait::Loot => {
                let gems = self
                    .pickups
                    .iter()
                    .filter(|pickup| pickup.prize == Prize::Gem)
                    .map(|gem| gem.position - enemy.position);
                let nearest = gems.min_by_key(|offset| offset.length_squared() as u32);
                (nearest.map_or_else(|| skulking(enemy, target), Vec2::normalize_or_zero), traits.speed)
            }
            Gait::Shy if player.aim.direction().dot(-to_player) > WATCHED_COSINE => (to_player, 0.0),
            Gait::Chase | Gait::Still | Gait::Mirror | Gait::Orbit | Gait::Shy => (to_player, traits.speed),
        };
        let is_chilled = enemy.chill > 0
            || player.kit.has(Stat::Frost) && within(target, enemy.position, player.kit.frost_reach());
        (way, (speed * self.pace).min(FASTEST_WALK) * if is_chilled { FROST_SHARE } else { 1.0 })
    }

    /// The total push on `hunter` from the enemies that overlap it. A boss is never pushed.
    fn push_on(&self, hunter: &Entry) -> Vec2 {
        let mut push = Vec2::ZERO;
        self.grid.visit_near(hunter.position, |other| {
            if other.kind.must_die() && other.index != hunter.index && !hunter.kind.is_boss() {
                push += push_apart(hunter, other);
            }
        });
        push.clamp_length_max(STRONGEST_PUSH)
    }

    /// The seat whose movement a terminator mirrors.
    pub(crate) fn mirrored_seat(&self, terminator: &Enemy) -> usize {
        terminator.number as usize % self.players.len()
    }

    pub(super) fn move_terminators(&mut self) {
        for seat in 0..self.players.len() {
            self.mirror(seat);
        }
    }

    /// Moves the terminators that mirror `seat`, one axis at a time, so that they slide along walls and each other.
    fn mirror(&mut self, seat: usize) {
        let mirrored = self.players[seat].previous() - self.players[seat].position;
        let follows = |entry: &&Entry| {
            entry.kind.traits().gait == Gait::Mirror
                && self.mirrored_seat(&self.enemies[entry.index as usize]) == seat
        };
        let mut order: Vec<usize> =
            self.grid.entries().iter().filter(follows).map(|entry| entry.index as usize).collect();
        order.sort_unstable();
        for step in
            [mirrored.with_y(0.0), mirrored.with_x(0.0)].into_iter().filter(|&step| step != Vec2::ZERO)
        {
            // The one in front goes first, and so makes room for those behind it.
            order.sort_by_cached_key(|&index| -(self.enemies[index].position.dot(step.normalize()) as i32));
            for &index in &order {
                let wanted = inside(self.size, RADIUS, self.enemies[index].position + step);
                let mut blocked = false;
                self.grid.visit_near(wanted, |other| {
                    let other_one = other.kind == Kind::Terminator && other.index as usize != index;
                    blocked |= other_one
                        && within(self.enemies[other.index as usize].position, wanted, 2.0 * RADIUS);
                });
                if !blocked {
                    self.enemies[index].position = wanted;
                }
            }
        }
    }
}

/// The way round a player, on a side that is the enemy's own, and `inward` as much toward them.
fn circling(enemy: &Enemy, to_player: Vec2, inward: f32) -> Vec2 {
    let side = if enemy.number.is_multiple_of(2) { 1.0 } else { -1.0 };
    (to_player.perp() * side + to_player * inward).normalize_or_zero()
}

fn skulking(enemy: &Enemy, target: Vec2) -> Vec2 {
    let offset = target - enemy.position;
    circling(enemy, offset.normalize_or_zero(), (offset.length() - WARY_DISTANCE) / 40.0)
}

/// The push on `one`: half of the distance that would end its overlap with `other`.
fn push_apart(one: &Entry, other: &Entry) -> Vec2 {
    let apart = one.position - other.position;
    let overlap = one.kind.radius() + other.kind.radius() - apart.length();
    if overlap <= 0.0 {
        return Vec2::ZERO;
    }
    let direction = apart.normalize_or(if one.index < other.index { Vec2::NEG_X } else { Vec2::X });
    (direction * overlap / 2.0 * PUSH_STEPS).round() / PUSH_STEPS
}
