//! Everything that stands or flies in the arena. Each remembers where it was a tick ago, for drawing.

use serde::Serialize;
use sim::Vec2;

use crate::{Aim, Attack, Character, Deeds, Kind, Kit, RADIUS, Ruleset, Stat};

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
    /// Its beams are firing.
    Beaming,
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
    /// The beams that it is firing.
    pub(super) beams: Option<Attack>,
    /// The scene's ticks at which it appeared, and at which its last tell began.
    pub(super) arrived: u32,
    pub(super) told: u32,
    /// A mender is near, so it cannot be hurt.
    pub is_warded: bool,
    /// The ticks for which it is still chilled, and for which it still burns.
    pub chill: u8,
    pub burn: u8,
    /// The seat that hurt it last.
    pub(super) hurt_by: u8,
    /// What is left of the knocks that it has taken.
    pub(super) shove: Vec2,
    /// The gems that a thief has taken.
    pub loot: u8,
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
            beams: None,
            arrived: 0,
            told: 0,
            is_warded: false,
            chill: 0,
            burn: 0,
            hurt_by: 0,
            shove: Vec2::ZERO,
            loot: 0,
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

    /// The attack whose beams the enemy is firing or warning of, and whether they are firing.
    pub fn beams(&self) -> Option<(Attack, bool)> {
        match self.tell() {
            Some((attack @ (Attack::Beam(_) | Attack::Sweep(_)), _)) => Some((attack, false)),
            _ => self.beams.filter(|_| self.stance == Stance::Beaming).map(|attack| (attack, true)),
        }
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
    /// The ticks since it was fired or, for an enemy's, since its tell began.
    pub(super) age: u16,
    /// Whose shot it is.
    pub seat: u8,
    /// The stat that fired it. The plain gun's is `Damage`.
    pub source: Stat,
    /// In percent of a plain shot.
    pub power: u16,
    /// The number of the enemy that it has just gone through.
    pub(super) spared: Option<u32>,
}

impl Bullet {
    pub fn new(position: Vec2, velocity: Vec2, hostile: bool) -> Self {
        Self {
            position,
            velocity,
            hostile,
            pierces: 0,
            bounces: 0,
            ticks_left: None,
            age: 0,
            seat: 0,
            source: Stat::Damage,
            power: 100,
            spared: None,
        }
    }
}

/// What hit a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Enemy(Enemy),
    Bullet(Bullet),
    /// A beam of this enemy's.
    Beam(Enemy),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub position: Vec2,
    pub aim: Aim,
    pub character: Character,
    pub kit: Kit,
    pub deeds: Deeds,
    /// The last tick's push on the stick or the keys.
    pub(crate) push: Vec2,
    pub(crate) momentum: Vec2,
    pub(super) salvos: u32,
    /// Ticks left of the rush that a gem gives.
    pub sugar: u8,
    pub has_bubble: bool,
    /// Ticks of safety left after a bubble has burst.
    pub grace: u8,
    /// Ticks until each moon can strike again.
    pub(super) moon_rests: [u8; 5],
    /// Hundredths of a tick until the next shot.
    pub(super) reload: i32,
    /// Earlier positions, the latest first.
    trail: [Vec2; WATCHED_TICKS],
}

impl Player {
    pub(super) fn new(position: Vec2, aim: Aim) -> Self {
        let trail = [position; WATCHED_TICKS];
        Self {
            position,
            aim,
            character: Character::Reko,
            kit: Kit::default(),
            deeds: Deeds::default(),
            push: Vec2::ZERO,
            momentum: Vec2::ZERO,
            salvos: 0,
            sugar: 0,
            has_bubble: false,
            grace: 0,
            moon_rests: [0; 5],
            reload: 0,
            trail,
        }
    }

    pub fn radius(&self) -> f32 {
        RADIUS * self.kit.factor(Stat::Girth)
    }

    pub(crate) fn speed(&self, rules: &Ruleset) -> f32 {
        rules.player_speed * self.kit.factor(Stat::Speed)
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.trail.rotate_right(1);
        self.trail[0] = std::mem::replace(&mut self.position, position);
        // One who has gone through a wall has not crossed the arena.
        if self.trail[0].distance_squared(position) > 100.0 * 100.0 {
            self.trail = [position; WATCHED_TICKS];
        }
    }

    /// Moves the player with their trail, as if they had been there all along.
    pub(crate) fn shift(&mut self, by: Vec2) {
        self.position += by;
        self.trail = self.trail.map(|place| place + by);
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

/// The seat nearest to `point`. `players` must not be empty, and the lower seat wins a tie.
pub(super) fn nearest_seat(players: &[Player], point: Vec2) -> usize {
    let distance = |seat: usize| players[seat].position.distance_squared(point);
    (1..players.len()).fold(0, |best, seat| if distance(seat) < distance(best) { seat } else { best })
}

pub(super) fn nearest(players: &[Player], point: Vec2) -> &Player {
    &players[nearest_seat(players, point)]
}
