//! Small scenes, each showing one rule.

use super::*;
use crate::Kind::{Cyclops, Lurker, Terminator, Zombie};
use crate::{ARENA, CLASSIC, Input};

const CENTRE: Vec2 = Vec2::new(320.0, 240.0);

/// The player, in the centre, aims to the right.
fn scene(enemies: &[(Kind, f32, f32)]) -> Arena {
    let mut arena = Arena::new(&CLASSIC, ARENA, &[], &[Aim::default()], &mut Random::new(0));
    for (number, &(kind, x, y)) in (0..).zip(enemies) {
        arena.enemies.push(Enemy::new(kind, Vec2::new(x, y), number));
    }
    arena
}

fn play(arena: &mut Arena, ticks: u32, dx: i8, dy: i8) -> Vec<Event> {
    let mut events = Vec::new();
    let mut random = Random::new(arena.ticks.into());
    for _ in 0..ticks {
        arena.step(&Input::new(dx, dy, arena.players[0].aim).alone(), &mut random, &mut events);
    }
    events
}

fn places(arena: &Arena) -> Vec<[f32; 2]> {
    arena.enemies.iter().map(|enemy| enemy.position.into()).collect()
}

#[test]
fn the_player_moves_three_on_each_axis_and_stays_inside() {
    let mut arena = scene(&[]);
    play(&mut arena, 10, 1, -1);
    play(&mut arena, 5, 0, 0);
    assert_eq!(arena.players[0].position, Vec2::new(350.0, 210.0));
    play(&mut arena, 300, -1, 1);
    assert_eq!(arena.players[0].position, Vec2::new(15.0, 465.0));
}

#[test]
fn a_shot_leaves_the_pupil_and_passes_through_the_crosshair() {
    for target in [Vec2::new(100.0, 37.0), Vec2::new(323.0, 300.0), Vec2::new(900.0, -50.0)] {
        let mut arena = scene(&[]);
        arena.players[0].aim = arena.players[0].aim_at(target);
        assert_eq!(play(&mut arena, 1, 0, 0), [Event::Shot(0)]);
        let shot = arena.bullets[0];
        assert_eq!(shot.position, CENTRE + Player::pupil(arena.players[0].aim));
        assert!(shot.velocity.angle_to(target - shot.position).abs() < 0.004, "{target}");
        assert_eq!(arena.players[0].aim_at(CENTRE), arena.players[0].aim);
    }
}

#[test]
fn one_bullet_kills_one_enemy_and_a_terminator_swallows_it() {
    let mut arena = scene(&[(Lurker, 400.0, 233.0), (Lurker, 400.0, 240.0)]);
    play(&mut arena, 10, 0, 0);
    assert_eq!((places(&arena), arena.bullets.len()), (vec![[400.0, 233.0]], 0));

    let mut arena = scene(&[(Terminator, 400.0, 240.0), (Lurker, 440.0, 240.0)]);
    let events = play(&mut arena, 100, 0, 0);
    assert_eq!(arena.enemies.len(), 2);
    assert!(events.iter().all(|event| matches!(event, Event::Shot(0) | Event::Swallowed(_))));
}

#[test]
fn collisions_are_between_circles() {
    assert!(scene(&[(Lurker, 342.0, 262.0)]).hit().is_none());
    assert!(scene(&[(Lurker, 341.0, 261.0)]).hit().is_some());
}

#[test]
fn hunters_push_each_other_apart_and_pass_through_the_rest() {
    let mut arena = scene(&[(Zombie, 20.0, 240.0), (Zombie, 20.0, 240.0), (Cyclops, 25.0, 245.0)]);
    play(&mut arena, 60, 0, 0);
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(arena.enemies[one].position.distance(arena.enemies[other].position) > 27.0);
    }

    let mut arena = scene(&[(Zombie, 20.0, 240.0), (Lurker, 60.0, 240.0), (Terminator, 100.0, 240.0)]);
    play(&mut arena, 100, 0, 0);
    assert!(
        arena.enemies[0].position.abs_diff_eq(Vec2::new(20.0 + 100.0 * Zombie.traits().speed, 240.0), 0.01)
    );
    assert_eq!(places(&arena)[1..], [[60.0, 240.0], [100.0, 240.0]]);
}

#[test]
fn terminators_mirror_the_player_slide_along_walls_and_queue() {
    let mut arena = scene(&[(Terminator, 78.0, 60.0), (Terminator, 45.0, 60.0)]);
    play(&mut arena, 5, 1, -1);
    assert_eq!(places(&arena), [[63.0, 75.0], [30.0, 75.0]]);
    play(&mut arena, 20, 1, -1);
    assert_eq!(places(&arena), [[45.0, 135.0], [15.0, 135.0]]);
}

#[test]
fn cyclopes_fire_together_after_a_tell_once_in_three_to_five_shots() {
    let mut intervals = Vec::new();
    for seed in 0..30 {
        let mut arena = Arena::new(&CLASSIC, ARENA, &[], &[Aim::default()], &mut Random::new(seed));
        arena.enemies = scene(&[(Cyclops, 20.0, 20.0), (Cyclops, 20.0, 460.0)]).enemies;
        let ticks: Vec<Vec<Event>> = (0..200).map(|_| play(&mut arena, 1, 0, 0)).collect();
        let when = |event| (0..200).filter(|&tick| ticks[tick].contains(&event)).collect::<Vec<usize>>();
        let tells = when(Event::Tell);
        let volleys = when(Event::Volley { shooters: 2 });
        let shots = when(Event::Shot(0));
        assert_eq!([volleys[0] - tells[0], volleys[1] - tells[1]], [30, 30]);
        intervals.push(shots.iter().filter(|shot| (volleys[0]..volleys[1]).contains(shot)).count());
    }
    intervals.sort_unstable();
    intervals.dedup();
    assert_eq!(intervals, [3, 4, 5]);
}

/// How far to the side of the player each of many shots passes, when fired from 200 px to the left.
fn misses(mut dy: impl FnMut(u32) -> i8) -> Vec<f32> {
    let mut arena = scene(&[]);
    for tick in 0..12 {
        _ = play(&mut arena, 1, 0, dy(tick));
    }
    let from = arena.players[0].position - Vec2::new(200.0, 0.0);
    arena.enemies = scene(&[(Cyclops, from.x, from.y); 500]).enemies;
    arena.bullets = Vec::new();
    arena.ticks = arena.ticks_per_volley;
    arena.fire_volley(&mut Random::new(1), &mut Vec::new());
    arena.bullets.iter().map(|bullet| 200.0 * bullet.velocity.y / bullet.velocity.x).collect()
}

#[test]
fn cyclopes_lead_a_runner_but_not_a_jiggler_and_some_shots_miss() {
    let mean = |misses: Vec<f32>| misses.iter().sum::<f32>() / 500.0;
    assert!((mean(misses(|_| 1)) - 200.0 * 3.0 / CLASSIC.enemy_bullet_speed).abs() < 3.0);
    assert!(mean(misses(|tick| if tick % 2 == 0 { 1 } else { -1 })).abs() < 3.0);
    let at_rest = misses(|_| 0);
    assert!(at_rest.iter().all(|miss| miss.abs() < 30.4));
    assert!((50..200).contains(&at_rest.iter().filter(|miss| miss.abs() > RADIUS + BULLET_RADIUS).count()));
}

#[test]
fn the_grid_agrees_with_all_pairs_in_a_crowd() {
    let kinds: Vec<Kind> = Kind::CLASSIC.iter().flat_map(|&kind| [kind; 50]).collect();
    let mut quick = Arena::new(&CLASSIC, ARENA * 1.5, &kinds, &[Aim::default()], &mut Random::new(3));
    let mut plain = Arena { search: Search::AllPairs, ..quick.clone() };
    for (dx, dy) in [(1, 0), (1, 1), (-1, 1), (-1, -1), (0, -1), (0, 0)] {
        assert_eq!(play(&mut quick, 90, dx, dy), play(&mut plain, 90, dx, dy));
        assert_eq!((&quick.enemies, &quick.bullets), (&plain.enemies, &plain.bullets));
    }
    assert!(quick.enemies.len() < 190);
}

/// Like [`scene`], under the rules of Endless, with everybody facing the player.
fn wave_scene(enemies: &[(Kind, f32, f32)]) -> Arena {
    let mut arena = Arena { rules: &crate::ENDLESS, born: 50, ..scene(enemies) };
    for enemy in arena.enemies.iter_mut() {
        enemy.facing = (CENTRE - enemy.position).normalize();
    }
    arena
}

fn kinds(arena: &Arena) -> Vec<Kind> {
    arena.enemies.iter().map(|enemy| enemy.kind).collect()
}

#[test]
fn a_splitter_leaves_three_shards_that_are_harmless_at_first() {
    let mut arena = wave_scene(&[(Kind::Splitter, 362.0, 238.0)]);
    play(&mut arena, 30, 0, 0);
    assert!(kinds(&arena) == [Kind::Shard; 3] && arena.hit().is_none());
    assert!(arena.enemies.iter().all(|shard| !shard.is_deadly()));
}

#[test]
fn with_builds_nothing_that_dies_shuts_a_player_into_a_corner() {
    for (rules, x, shards) in
        [(&crate::ENDLESS_2, 15.0, 0), (&crate::ENDLESS_2, 200.0, 3), (&crate::ENDLESS, 15.0, 3)]
    {
        let mut arena = Arena::new(rules, ARENA, &[], &[Aim::default()], &mut Random::new(0));
        arena.players[0].position = Vec2::new(x, 15.0);
        arena.enemies.push(Enemy::new(Kind::Splitter, Vec2::new(x + 60.0, 17.0), 0));
        play(&mut arena, 30, 0, 0);
        assert_eq!(kinds(&arena), vec![Kind::Shard; shards], "{} at {x}", rules.name);
    }
}

#[test]
fn a_charger_keeps_to_the_line_that_it_told_of() {
    let mut arena = wave_scene(&[(Kind::Charger, 100.0, 240.0)]);
    play(&mut arena, 20, 0, 0);
    play(&mut arena, 20, 0, 1);
    assert!(arena.enemies[0].position.x < 102.0);
    play(&mut arena, 80, 0, 0);
    assert_eq!((places(&arena), arena.enemies[0].stance), (vec![[625.0, 240.0]], Stance::Winded));
}

#[test]
fn a_shielder_on_the_very_spot_of_a_player_walks_on() {
    let mut arena = wave_scene(&[(Kind::Shielder, 320.0, 100.0)]);
    arena.enemies[0].position = arena.players[0].position;
    play(&mut arena, 1, 0, 0);
    assert_eq!(places(&arena), [[320.0, 241.0]]);
}

#[test]
fn a_dodger_slips_three_shots_and_is_then_winded() {
    let mut arena = wave_scene(&[(Kind::Dodger, 620.0, 238.0)]);
    let mut stances = vec![Stance::Roaming];
    while let Some(&dodger) = arena.enemies.first() {
        stances.push(dodger.stance);
        arena.players[0].aim = arena.players[0].aim_at(dodger.position);
        play(&mut arena, 1, -1, 0);
    }
    stances.dedup();
    let dodges = [Stance::Roaming, Stance::Dodging].repeat(3);
    assert!(stances.chunks(7).all(|round| round[..6] == dodges && round[6] == Stance::Winded), "{stances:?}");
    assert_eq!(stances.last(), Some(&Stance::Winded));
}

#[test]
fn a_shield_stops_shots_from_the_front_only() {
    let mut arena = wave_scene(&[(Kind::Shielder, 500.0, 238.0)]);
    let mut turned = arena.clone();
    turned.enemies[0].facing = Vec2::X;
    for arena in [&mut arena, &mut turned] {
        play(arena, 60, 0, 0);
    }
    assert_eq!((kinds(&arena), kinds(&turned)), (vec![Kind::Shielder], vec![]));
}

#[test]
fn minelayers_and_breeders_fill_the_floor_with_what_is_worth_nothing() {
    for (parent, young) in [(Kind::Minelayer, Kind::Mine), (Kind::Breeder, Kind::Grub)] {
        let mut arena = wave_scene(&[(parent, 60.0, 60.0)]);
        arena.enemies[0].facing = Vec2::Y;
        play(&mut arena, 110, 0, 0);
        assert_eq!((kinds(&arena), young.points()), (vec![parent, young, young], 0));
    }
}

#[test]
fn in_a_team_hunters_chase_the_nearest_and_each_terminator_mirrors_its_own() {
    let mut arena = Arena::new(&CLASSIC, ARENA, &[], &[Aim::default(); 2], &mut Random::new(0));
    arena.enemies =
        scene(&[(Terminator, 60.0, 60.0), (Terminator, 160.0, 60.0), (Zombie, 340.0, 440.0)]).enemies;
    let mut inputs = Inputs::default();
    inputs[1] = Input::new(0, 1, Aim::default());
    for _ in 0..10 {
        arena.step(&inputs, &mut Random::new(0), &mut Vec::new());
    }
    assert_eq!(places(&arena), [[60.0, 60.0], [160.0, 30.0], [340.0, 422.5]]);
}

#[test]
fn in_pinball_a_bullet_bounces_once() {
    let mut arena = Arena { twist: Some(Twist::Pinball), ..wave_scene(&[]) };
    arena.fire_hostile(Vec2::new(630.0, 20.0), Vec2::X * 8.0, 0);
    play(&mut arena, 10, 0, 0);
    assert_eq!(arena.bullets[0].velocity, Vec2::X * -8.0);
    play(&mut arena, 80, 0, 0);
    assert!(arena.bullets.iter().all(|bullet| !bullet.hostile));
}
