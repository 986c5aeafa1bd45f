//! One scene of play: who stands where, and what a tick does to them.

mod arrivals;
mod attacks;
mod bodies;
mod bullets;
mod grid;
mod hazards;
mod hits;
mod movement;
mod pickups;
mod powers;
mod shooting;
#[cfg(test)]
mod tests;
mod volleys;
mod wounds;

use sim::{Random, Vec2};

use crate::character::Body;
use crate::floor::inside;
use crate::{Aim, BULLET_RADIUS, Event, Floor, Input, Inputs, Kind, RADIUS, Ruleset, Stat, Twist};
pub use attacks::bullet_directions;
pub(crate) use attacks::{CHARGE_SPEED, SWEEP_TURN};
pub use bodies::{Bullet, Culprit, Enemy, Player, Stance};
use grid::Grid;
pub use grid::Search;
pub(crate) use hazards::pull_on;
pub use hazards::{BEAM_RADIUS, SPOTLIGHT_RADIUS, WARD_REACH, beam_directions};
pub use pickups::FLARE_REACH;
pub use pickups::{Pickup, Prize};

/// The distance between the centres of neighbouring players at the start.
const SEAT_SPACING: f32 = 40.0;
const GRACE_TICKS: u8 = 75;

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    pub players: Vec<Player>,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Pickup>,
    pub search: Search,
    pub floor: Floor,
    /// The traps that players have left, each with its seat.
    pub traps: Vec<(Vec2, u8)>,
    /// The wave has gone on too long, so every enemy that must die chases the players, ever faster.
    pub is_overtime: bool,
    /// Multiplies the enemies' speeds.
    pub(crate) pace: f32,
    pub(crate) armour: u16,
    pub(crate) twist: Option<Twist>,
    pub(crate) tier: u8,
    /// The score's multiplier, which some builds draw on.
    pub(crate) multiplier: u32,
    rules: &'static Ruleset,
    size: Vec2,
    /// The ticks of play since the level started or restarted.
    ticks: u32,
    ticks_per_volley: u32,
    /// The number of enemies that there have been.
    born: u32,
    grid: Grid,
}

impl Arena {
    /// An arena with a player for each of `aims` in the middle, and the enemies `kinds` at random places.
    pub fn new(
        rules: &'static Ruleset,
        size: Vec2,
        kinds: &[Kind],
        aims: &[Aim],
        random: &mut Random,
    ) -> Self {
        let (fewest, most) = rules.shots_per_volley;
        let first = size / 2.0 - Vec2::X * SEAT_SPACING * (aims.len() - 1) as f32 / 2.0;
        let seated =
            |(seat, &aim): (u8, &Aim)| Player::new(first + Vec2::X * SEAT_SPACING * f32::from(seat), aim);
        let mut arena = Self {
            players: (0..).zip(aims).map(seated).collect(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            pickups: Vec::new(),
            search: Search::default(),
            floor: Floor::Open,
            traps: Vec::new(),
            is_overtime: false,
            pace: 1.0,
            armour: 0,
            twist: None,
            tier: 0,
            multiplier: 1,
            rules,
            size,
            ticks: 0,
            ticks_per_volley: (fewest + random.below(most - fewest + 1)) * rules.ticks_per_shot,
            born: 0,
            grid: Grid::default(),
        };
        arena.scatter(kinds, random);
        arena
    }

    /// Moves everything by one tick, and fires the shots. [`Self::hit`] then tells whether a player was hit.
    pub fn step(&mut self, inputs: &Inputs, random: &mut Random, events: &mut Vec<Event>) {
        self.ticks += 1;
        let first = events.len();
        for (seat, &input) in inputs.iter().enumerate().take(self.players.len()) {
            self.move_player(seat, input);
        }
        self.grid.fill(&self.enemies, self.size, self.search);
        for enemy in self.enemies.iter_mut() {
            enemy.previous = enemy.position;
        }
        self.move_hunters();
        self.move_terminators();
        self.move_bullets(events);
        self.swing_moons(events);
        if self.rules.has_builds {
            self.use_powers(events);
        }
        self.bury(events);
        self.fire(events);
        self.fire_volley(random, events);
        if self.rules.has_waves() {
            self.act(random, events);
            self.move_pickups(events);
            if self.rules.has_builds {
                self.stir_hazards(first, random, events);
            }
            self.burst_bubbles(events);
        }
    }

    fn move_player(&mut self, seat: usize, input: Input) {
        let player = &mut self.players[seat];
        let speed = player.speed(self.rules);
        player.grace = player.grace.saturating_sub(1);
        if !self.rules.has_builds {
            player.aim = input.aim;
            return player.move_to(inside(self.size, RADIUS, player.position + input.movement() * speed));
        }
        player.push = input.movement().clamp_length_max(1.0);
        player.aim = player.character.aim(player.aim, input.aim, player.push);
        let awake = self.enemies.iter().filter(|enemy| enemy.is_deadly());
        let pull = pull_on(player.position, awake.map(|enemy| (enemy.kind, enemy.position)));
        let drift = pull + self.floor.drift(player.position);
        let body = Body { position: player.position, momentum: player.momentum };
        let body =
            player.character.walk(body, player.push * speed, player.aim.direction(), drift, self.floor);
        player.momentum = body.momentum;
        player.move_to(body.position);
    }

    /// The ticks of play since the scene began.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How many ticks ago a culprit was first shown to be a danger. What began the scene was shown while it stood frozen.
    pub fn ticks_since_warning(&self, culprit: &Culprit) -> u32 {
        match *culprit {
            Culprit::Bullet(bullet) => bullet.age.into(),
            Culprit::Beam(enemy) => self.ticks - enemy.told,
            Culprit::Enemy(enemy) if enemy.stance == Stance::Charging => self.ticks - enemy.told,
            Culprit::Enemy(enemy) if enemy.arrived == 0 => self.ticks + self.rules.freeze_ticks,
            Culprit::Enemy(enemy) => self.ticks - enemy.arrived,
        }
    }

    pub fn nearest_player(&self, point: Vec2) -> &Player {
        bodies::nearest(&self.players, point)
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss())
    }

    fn touching(&self, player: &Player) -> Option<Culprit> {
        let touches = |position, radius| {
            player.grace == 0 && within(position, player.position, player.radius() + radius)
        };
        let enemy = self
            .enemies
            .iter()
            .find(|enemy| enemy.is_deadly() && touches(enemy.position, enemy.kind.radius()));
        let bullet =
            || self.bullets.iter().find(|bullet| bullet.hostile && touches(bullet.position, BULLET_RADIUS));
        enemy
            .copied()
            .map(Culprit::Enemy)
            .or_else(|| bullet().copied().map(Culprit::Bullet))
            .or_else(|| self.beam_on(player).map(Culprit::Beam))
    }

    /// The first seat whose player is touched by an enemy or a bullet, and what touches them.
    pub(crate) fn hit(&self) -> Option<(usize, Culprit)> {
        self.players.iter().enumerate().find_map(|(seat, player)| Some((seat, self.touching(player)?)))
    }

    fn burst_bubbles(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() {
            if self.players[seat].has_bubble && self.touching(&self.players[seat]).is_some() {
                let player = &mut self.players[seat];
                player.has_bubble = false;
                player.grace = GRACE_TICKS;
                player.deeds.note(Stat::Bubble, 1);
                events.push(Event::Burst(player.position));
            }
        }
    }

    pub(crate) fn is_cleared(&self) -> bool {
        !self.enemies.iter().any(|enemy| enemy.kind.must_die())
    }
}

fn within(one: Vec2, other: Vec2, distance: f32) -> bool {
    one.distance_squared(other) < distance * distance
}

/// Bounces `course` off the walls that stopped a body at `reached` on its way to `wanted`.
fn rebound(course: Vec2, wanted: Vec2, reached: Vec2) -> Vec2 {
    let inward = reached - wanted;
    Vec2::select(inward.cmpeq(Vec2::ZERO), course, course.copysign(inward))
}
