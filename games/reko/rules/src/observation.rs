//! The game as a bot, a built-in player or a page's script sees it.

use serde::Serialize;

use crate::{Kind, Phase, Run};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Observation {
    pub(crate) phase: Phase,
    pub(crate) tick: u32,
    level: u32,
    lives: u32,
    score: u32,
    pub(crate) player: Place,
    pub(crate) enemies: Vec<SeenEnemy>,
    pub(crate) bullets: Vec<SeenBullet>,
    /// See [`Arena::tell`](crate::Arena::tell).
    tell: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Place {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenEnemy {
    pub kind: Kind,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenBullet {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub hostile: bool,
}

impl Observation {
    pub(crate) fn of(run: &Run) -> Self {
        let arena = run.arena();
        let enemy =
            |enemy: &crate::Enemy| SeenEnemy { kind: enemy.kind, x: enemy.position.x, y: enemy.position.y };
        let bullet = |&crate::Bullet { position, velocity, hostile }| SeenBullet {
            x: position.x,
            y: position.y,
            vx: velocity.x,
            vy: velocity.y,
            hostile,
        };
        Self {
            phase: run.phase(),
            tick: run.tick(),
            level: run.level(),
            lives: run.lives(),
            score: run.score(),
            player: Place { x: arena.player.position.x, y: arena.player.position.y },
            enemies: arena.enemies.iter().map(enemy).collect(),
            bullets: arena.bullets.iter().map(bullet).collect(),
            tell: arena.tell(),
        }
    }
}
