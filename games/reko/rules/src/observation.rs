//! The game as a bot, a built-in player or a page's script sees it.

use serde::Serialize;
use sim::Vec2;

use crate::{Bullet, Enemy, Kind, Mode, Phase, Pickup, Prize, Run, Stance, Twist, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Observation {
    pub(crate) phase: Phase,
    pub(crate) tick: u32,
    level: u32,
    lives: u32,
    score: u32,
    /// The first of `players`.
    player: Place,
    pub(crate) enemies: Vec<SeenEnemy>,
    pub(crate) bullets: Vec<SeenBullet>,
    /// See [`Arena::tell`](crate::Arena::tell).
    tell: Option<f32>,
    mode: Mode,
    twist: Option<Twist>,
    pub(crate) players: Vec<Place>,
    multiplier: u32,
    pub(crate) pace: f32,
    pub(crate) pickups: Vec<SeenPickup>,
    pub(crate) upgrades: Vec<Upgrade>,
    pub(crate) offer: Vec<Upgrade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Place {
    x: f32,
    y: f32,
}

impl Place {
    fn of(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }

    pub(crate) fn point(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenEnemy {
    pub kind: Kind,
    #[serde(flatten)]
    pub place: Place,
    pub radius: f32,
    pub stance: Stance,
    pub facing: Vec2,
    health: u16,
    /// For a terminator, the seat that it mirrors.
    pub mirrors: Option<u8>,
    /// Whether the enemy is warning of a charge.
    pub will_charge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenBullet {
    #[serde(flatten)]
    pub place: Place,
    pub vx: f32,
    pub vy: f32,
    pub hostile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenPickup {
    pub kind: Prize,
    #[serde(flatten)]
    pub place: Place,
}

impl Observation {
    pub(crate) fn of(run: &Run) -> Self {
        let arena = run.arena();
        let enemy = |enemy: &Enemy| SeenEnemy {
            kind: enemy.kind,
            place: Place::of(enemy.position),
            radius: enemy.kind.radius(),
            stance: enemy.stance,
            facing: enemy.facing,
            health: enemy.health,
            mirrors: (enemy.kind == Kind::Terminator).then(|| arena.mirrored_seat(enemy) as u8),
            will_charge: matches!(enemy.tell(), Some((crate::Attack::Charge, _))),
        };
        let bullet = |&Bullet { position, velocity, hostile, .. }: &Bullet| SeenBullet {
            place: Place::of(position),
            vx: velocity.x,
            vy: velocity.y,
            hostile,
        };
        let pickup = |pickup: &Pickup| SeenPickup { kind: pickup.prize, place: Place::of(pickup.position) };
        Self {
            phase: run.phase(),
            tick: run.tick(),
            level: run.level(),
            lives: run.lives(),
            score: run.score(),
            player: Place::of(arena.players[0].position),
            enemies: arena.enemies.iter().map(enemy).collect(),
            bullets: arena.bullets.iter().map(bullet).collect(),
            tell: arena.tell(),
            mode: run.rules().mode,
            twist: run.setup().twist(),
            players: arena.players.iter().map(|player| Place::of(player.position)).collect(),
            multiplier: run.tally().multiplier(),
            pace: arena.pace,
            pickups: arena.pickups.iter().map(pickup).collect(),
            upgrades: run.upgrades().to_vec(),
            offer: run.offer().to_vec(),
        }
    }
}
