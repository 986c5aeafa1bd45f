//! The game as a bot, a built-in player or a page's script sees it.

use serde::Serialize;
use sim::Vec2;

use crate::arena::SWEEP_TURN;
use crate::{
    Attack, Bullet, Character, Enemy, Floor, Kind, Mode, Part, Phase, Pickup, Prize, Run, Stance, Stat,
    Twist, Upgrade, beam_directions,
};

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
    pub(crate) mode: Mode,
    twist: Option<Twist>,
    pub(crate) players: Vec<Place>,
    multiplier: u32,
    pub(crate) pace: f32,
    pub(crate) pickups: Vec<SeenPickup>,
    pub(crate) upgrades: Vec<Upgrade>,
    pub(crate) offer: Vec<Upgrade>,
    ruleset: &'static str,
    tier: u8,
    pub(crate) floor: Floor,
    /// What else there is to know of each of `players`.
    pub(crate) heroes: Vec<SeenHero>,
    chooser: usize,
    has_won: bool,
    pub(crate) beams: Vec<SeenBeam>,
    pub(crate) spotlight: Option<Place>,
    ticks_left: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SeenHero {
    pub character: Character,
    pub radius: f32,
    pub speed: f32,
    pub shot_speed: f32,
    pub aim: Vec2,
    pub momentum: Vec2,
    build: Vec<Part>,
    skips: u8,
    rerolls: u8,
    banishments: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct SeenBeam {
    #[serde(flatten)]
    pub place: Place,
    pub way: Vec2,
    pub firing: bool,
    /// In radians a tick, while it fires.
    pub turn: f32,
}

fn beams_of(enemy: &Enemy) -> impl Iterator<Item = SeenBeam> {
    enemy.beams().into_iter().flat_map(move |(attack, firing)| {
        let turn = if matches!(attack, Attack::Sweep(_)) { SWEEP_TURN } else { 0.0 };
        beam_directions(attack, enemy.facing).map(move |way| SeenBeam {
            place: Place::of(enemy.position),
            way,
            firing,
            turn,
        })
    })
}

fn hero(run: &Run, seat: usize) -> SeenHero {
    let player = &run.arena().players[seat];
    let build = run.build(seat);
    let if_any = |count: u8| if run.rules().has_builds { count } else { 0 };
    SeenHero {
        character: player.character,
        radius: player.radius(),
        speed: player.speed(run.rules()),
        shot_speed: run.rules().player_bullet_speed * player.kit.factor(Stat::ShotSpeed),
        aim: player.aim.direction(),
        momentum: player.momentum,
        build: run.parts(seat),
        skips: if_any(build.skips),
        rerolls: if_any(build.rerolls),
        banishments: if_any(build.banishments),
    }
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
    pub warded: bool,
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
            will_charge: matches!(enemy.tell(), Some((Attack::Charge, _))),
            warded: enemy.is_warded,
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
            ruleset: run.rules().name,
            tier: run.setup().tier,
            floor: arena.floor,
            heroes: (0..arena.players.len()).map(|seat| hero(run, seat)).collect(),
            chooser: run.chooser(),
            has_won: run.has_won(),
            beams: arena.enemies.iter().flat_map(beams_of).collect(),
            spotlight: arena.spotlight().map(Place::of),
            ticks_left: run.ticks_left(),
        }
    }
}
