//! One scene of play: who stands where, and what a tick does to them.

mod bodies;
mod grid;
mod movement;
mod shooting;
#[cfg(test)]
mod tests;

use sim::{Random, Vec2};

use crate::ruleset::PLAYER_SPEED;
use crate::{Aim, BULLET_RADIUS, Event, Input, RADIUS, Ruleset};
pub use bodies::{Bullet, Culprit, Enemy, Kind, Player};
use grid::Grid;
pub use grid::Search;

/// Nobody starts touching anybody else.
const STARTING_DISTANCE: f32 = 2.0 * RADIUS + 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    pub search: Search,
    rules: &'static Ruleset,
    size: Vec2,
    /// Of play since the level started or restarted.
    ticks: u32,
    ticks_per_volley: u32,
    grid: Grid,
}

impl Arena {
    /// The player in the middle and `kinds` at random places. There must be room for them.
    pub fn new(rules: &'static Ruleset, size: Vec2, kinds: &[Kind], aim: Aim, random: &mut Random) -> Self {
        let (fewest, most) = rules.shots_per_volley;
        let mut arena = Self {
            player: Player::new(size / 2.0, aim),
            enemies: Vec::new(),
            bullets: Vec::new(),
            search: Search::default(),
            rules,
            size,
            ticks: 0,
            ticks_per_volley: (fewest + random.below(most - fewest + 1)) * rules.ticks_per_shot,
            grid: Grid::default(),
        };
        // Terminators have the least room to choose from, so they choose first.
        for &kind in kinds.iter().rev() {
            let position = arena.free_place(kind, random);
            arena.enemies.push(Enemy {
                kind,
                position,
                previous: position,
                number: arena.enemies.len() as u32,
            });
        }
        arena
    }

    fn free_place(&self, kind: Kind, random: &mut Random) -> Vec2 {
        let clearance =
            if kind == Kind::Terminator { self.rules.terminator_clearance } else { self.rules.clearance };
        loop {
            let x = random.between(RADIUS, self.size.x - RADIUS);
            let place = Vec2::new(x, random.between(RADIUS, self.size.y - RADIUS));
            let crowded =
                || self.enemies.iter().any(|enemy| within(enemy.position, place, STARTING_DISTANCE));
            if !within(self.player.position, place, clearance + 2.0 * RADIUS) && !crowded() {
                return place;
            }
        }
    }

    /// Moves everything, and carries out the shots. Whether the player was hit is [`Self::culprit`]'s to say.
    pub fn step(&mut self, input: Input, random: &mut Random, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.player.aim = input.aim;
        self.player.move_to(inside(self.size, self.player.position + input.movement() * PLAYER_SPEED));
        self.grid.fill(&self.enemies, self.size, self.search);
        self.enemies.iter_mut().for_each(|enemy| enemy.previous = enemy.position);
        self.move_hunters();
        self.move_terminators();
        self.move_bullets(events);
        self.fire(events);
        self.fire_volley(random, events);
    }

    /// What touches the player, if anything does.
    pub(crate) fn culprit(&self) -> Option<Culprit> {
        let touches = |position, radius| within(position, self.player.position, RADIUS + radius);
        let enemy = self.enemies.iter().find(|enemy| touches(enemy.position, RADIUS));
        let bullet =
            || self.bullets.iter().find(|bullet| bullet.hostile && touches(bullet.position, BULLET_RADIUS));
        enemy.copied().map(Culprit::Enemy).or_else(|| bullet().copied().map(Culprit::Bullet))
    }

    pub(crate) fn is_cleared(&self) -> bool {
        !self.enemies.iter().any(|enemy| enemy.kind.must_die())
    }
}

fn within(one: Vec2, other: Vec2, distance: f32) -> bool {
    one.distance_squared(other) < distance * distance
}

/// The nearest place to `position` at which a body is wholly in the arena.
pub(crate) fn inside(size: Vec2, position: Vec2) -> Vec2 {
    position.clamp(Vec2::splat(RADIUS), size - RADIUS)
}
