//! Everything that stands or flies in the arena. Each remembers where it was a tick ago, for drawing.

use serde::Serialize;
use sim::Vec2;

use crate::{Aim, Attack, Kind};

/// The ticks over which cyclopes average a player's velocity.
const WATCHED_TICKS: usize = 10;
/// The point from which a player looks, as an offset from the middle of the body.
const GAZE: Vec2 = Vec2::new(0.0, -2.0);
const GAZE_TO_PUPIL: f32 = 7.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    /// The enemy has just appeared: it stands still, and can neither hurt nor be hurt.
    Waking,
    Roaming,
    /// About to attack.
    Telling,
    Charging,
    Dodging,
    /// The enemy stands still to recover, after a charge, its last dodge or a boss's change of phase.
    Winded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: Kind,
    pub position: Vec2,
    pub previous: Vec2,
    /// An id that is unique within the scene.
    pub number: u32,
    pub facing: Vec2,
    pub stance: Stance,
    /// Ticks left of the stance.
    pub timer: u16,
    /// Ticks since it woke.
    pub age: u16,
    pub health: u16,
    pub full_health: u16,
    /// The shield hits or dodges that the enemy has left.
    pub guard: u8,
    pub(super) attacks_made: u8,
}

impl Enemy {
    pub fn new(kind: Kind, position: Vec2, number: u32) -> Self {
        let traits = kind.traits();
        let health = traits.health.max(1);
        Self {
            kind,
            position,
            previous: position,
            number,
            facing: Vec2::Y,
            stance: Stance::Roaming,
            timer: 0,
            age: 0,
            health,
            full_health: health,
            guard: traits.guard,
            attacks_made: 0,
        }
    }

    pub fn is_deadly(&self) -> bool {
        self.stance != Stance::Waking
    }

    /// The enemy's phase, counted from 0. Each phase lasts for an equal share of its health.
    pub fn phase(&self) -> usize {
        let lost = usize::from(self.full_health - self.health.max(1));
        lost * self.kind.traits().phases.len() / usize::from(self.full_health)
    }

    pub(super) fn next_attack(&self) -> Option<Attack> {
        let (_, attacks) = self.kind.traits().phases.get(self.phase())?;
        Some(attacks[usize::from(self.attacks_made) % attacks.len()])
    }

    /// The attack that the enemy is warning of, and the warning's progress from 0 toward 1.
    pub fn tell(&self) -> Option<(Attack, f32)> {
        let attack = self.next_attack().filter(|_| self.stance == Stance::Telling)?;
        Some((attack, 1.0 - f32::from(self.timer) / f32::from(attack.tell_ticks())))
    }

    /// A waking enemy's progress from 0 toward 1, or `None` once it is awake.
    pub fn waking(&self) -> Option<f32> {
        (!self.is_deadly()).then(|| 1.0 - f32::from(self.timer) / f32::from(self.kind.traits().waking_ticks))
    }

    /// The share of the enemy's guard that is left, from 1 down to 0.
    pub fn guard_left(&self) -> f32 {
        f32::from(self.guard) / f32::from(self.kind.traits().guard.max(1))
    }

    pub(super) fn take(&mut self, stance: Stance, ticks: u16) {
        self.stance = stance;
        self.timer = ticks;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub hostile: bool,
    /// How many more enemies the bullet can kill and still fly on.
    pub(super) pierces: u8,
    pub(super) bounces: u8,
    /// The ticks until the bullet vanishes. With `None`, its range is unlimited.
    pub(super) ticks_left: Option<u8>,
}

impl Bullet {
    pub fn new(position: Vec2, velocity: Vec2, hostile: bool) -> Self {
        Self { position, velocity, hostile, pierces: 0, bounces: 0, ticks_left: None }
    }
}

/// What hit a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Enemy(Enemy),
    Bullet(Bullet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub position: Vec2,
    pub aim: Aim,
    pub has_bubble: bool,
    /// Ticks of safety left after a bubble has burst.
    pub grace: u8,
    /// Ticks until each moon can strike again.
    pub(super) moon_rests: [u8; 3],
    /// Ticks until the next shot.
    pub(super) reload: i32,
    /// Earlier positions, the latest first.
    trail: [Vec2; WATCHED_TICKS],
}

impl Player {
    pub(super) fn new(position: Vec2, aim: Aim) -> Self {
        let trail = [position; WATCHED_TICKS];
        Self { position, aim, has_bubble: false, grace: 0, moon_rests: [0; 3], reload: 0, trail }
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.trail.rotate_right(1);
        self.trail[0] = std::mem::replace(&mut self.position, position);
    }

    pub fn previous(&self) -> Vec2 {
        self.trail[0]
    }

    pub(crate) fn average_velocity(&self) -> Vec2 {
        (self.position - self.trail[WATCHED_TICKS - 1]) / WATCHED_TICKS as f32
    }

    /// Where shots start, as an offset from the middle of the body.
    pub fn pupil(aim: Aim) -> Vec2 {
        GAZE + aim.direction() * GAZE_TO_PUPIL
    }

    pub(crate) fn line_of_sight(position: Vec2, target: Vec2) -> Vec2 {
        target - position - GAZE
    }

    /// The aim whose shots pass through `target`. A target too close to give a direction leaves the aim as it is.
    pub fn aim_at(&self, target: Vec2) -> Aim {
        let line = Self::line_of_sight(self.position, target);
        if line.length() < GAZE_TO_PUPIL { self.aim } else { Aim::of_angle(line.to_angle()) }
    }
}

/// The player nearest to `point`. `players` must not be empty, and the lower seat wins a tie.
pub(super) fn nearest(players: &[Player], point: Vec2) -> &Player {
    let is_nearer = |one: &Player, other: &Player| {
        one.position.distance_squared(point) < other.position.distance_squared(point)
    };
    players[1..].iter().fold(&players[0], |best, player| if is_nearer(player, best) { player } else { best })
}
