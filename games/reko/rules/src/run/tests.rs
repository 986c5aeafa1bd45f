//! The ways from one phase to the next.

use sim::Vec2;

use super::*;
use crate::{Bullet, CLASSIC, Enemy, Input};

/// Level 1 in play, with enemies at offsets from the player, who aims to the right.
fn run_with(enemies: &[(Kind, f32, f32)]) -> Run {
    let mut run = Run { level: 1, ..Run::empty(&CLASSIC) };
    for &(kind, dx, dy) in enemies {
        let position = ARENA / 2.0 + Vec2::new(dx, dy);
        run.arena.enemies.push(Enemy::new(kind, position, 0));
    }
    run
}

fn wait(run: &mut Run, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        run.apply(&Input::default().alone(), &mut events).unwrap();
    }
    events
}

fn shoot(run: &mut Run, enemy: usize) {
    let position = run.arena.enemies[enemy].position;
    run.arena.bullets.push(Bullet::new(position, Vec2::ZERO, false));
}

#[test]
fn a_hit_costs_one_life_and_restarts_with_those_who_were_left() {
    let touching = [(Kind::Zombie, 0.0, 20.0), (Kind::Lurker, -20.0, 0.0)];
    let mut run = run_with(&[&[(Kind::Cyclops, 200.0, 0.0)][..], &touching].concat());
    shoot(&mut run, 0);
    wait(&mut run, 1);
    let frozen = run.arena.clone();
    wait(&mut run, 99);
    assert_eq!((run.phase, run.lives, run.score(), &run.arena), (Phase::Hit, 2, 200, &frozen));
    assert!(matches!(run.hit(), Some((0, Culprit::Enemy(Enemy { kind: Kind::Zombie, .. })))));

    assert_eq!(wait(&mut run, 1), [Event::Entered(Phase::Intro)]);
    let kinds: Vec<Kind> = run.arena.enemies.iter().map(|enemy| enemy.kind).collect();
    assert_eq!((run.level, kinds), (1, vec![Kind::Lurker, Kind::Zombie]));
}

#[test]
fn clearing_wins_a_tie_with_a_hit_and_the_tenth_wins_the_game() {
    for (level, next) in [(1, (Phase::Intro, 2)), (10, (Phase::Won, 10))] {
        let mut run =
            Run { level, ..run_with(&[(Kind::Zombie, 200.0, 0.0), (Kind::Terminator, -20.0, 0.0)]) };
        shoot(&mut run, 0);
        wait(&mut run, 1);
        assert_eq!((run.phase, run.lives), (Phase::Cleared, 3));
        wait(&mut run, 100);
        assert_eq!((run.phase, run.level), next);
    }
}

#[test]
fn points_earn_lives_and_the_last_life_ends_the_game() {
    let mut run = run_with(&[(Kind::Lurker, 200.0, 0.0), (Kind::Zombie, -40.0, 0.0)]);
    run.score.points = 4950;
    run.lives = 5;
    shoot(&mut run, 0);
    assert!(wait(&mut run, 1).contains(&Event::ExtraLife) && run.lives == 6);

    let mut run = Run { lives: 1, ..run_with(&[(Kind::Zombie, -20.0, 0.0)]) };
    assert_eq!(wait(&mut run, 101).last(), Some(&Event::Entered(Phase::Lost)));
    let ended = run.clone();
    assert!(run.apply(&Input::default().alone(), &mut Vec::new()).is_err() && run == ended);
}
