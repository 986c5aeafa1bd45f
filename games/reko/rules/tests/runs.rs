//! Whole runs: what always holds, what cheap tricks achieve, the balance, and replays.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reko_rules::{
    ARENA, Aim, CLASSIC, Event, Input, Kind, Phase, RADIUS, Replay, ReplayError, Run, Setup, Skill, autoplay,
};
use serde_json::json;
use sim::{Game, Vec2};

fn check_scene(run: &Run) {
    let arena = run.arena();
    let bodies = arena.enemies.iter().map(|enemy| enemy.position).chain([arena.players[0].position]);
    assert!(bodies.into_iter().all(|at| at == at.clamp(Vec2::splat(RADIUS), ARENA - RADIUS)));
    let terminators: Vec<_> = arena.enemies.iter().filter(|enemy| enemy.kind == Kind::Terminator).collect();
    for (index, one) in terminators.iter().enumerate() {
        assert!(
            terminators[..index].iter().all(|other| one.position.distance(other.position) >= 2.0 * RADIUS)
        );
    }
    if run.phase() == Phase::Intro {
        assert_eq!((arena.players[0].position, arena.bullets.len()), (ARENA / 2.0, 0));
        for enemy in &arena.enemies {
            let gap = enemy.position.distance(ARENA / 2.0) - 2.0 * RADIUS;
            assert!(gap >= if enemy.kind == Kind::Terminator { 200.0 } else { 100.0 });
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_scene_is_fair_and_only_kills_score(seed: u64) {
        let mut earned = 0;
        let run = autoplay(Setup::new(&CLASSIC, seed), Skill::EXPERT, |run, event| {
            check_scene(run);
            if let Event::Killed(enemy) = event {
                earned += enemy.kind.points();
            }
        });
        prop_assert_eq!(run.score(), earned);
        prop_assert_eq!(Replay::of(&run).play(), Ok(run));
    }

    #[test]
    fn a_run_resumes_from_its_replay_at_any_tick(
        seed: u64,
        holds in prop::collection::vec((-1..=1i8, -1..=1i8, -7.0..7.0f32, 1..60u32), 0..40),
    ) {
        let mut run = Run::new(Setup::new(&CLASSIC, seed));
        for (dx, dy, angle, ticks) in holds {
            for _ in 0..ticks {
                let _ = run.apply(&Input::new(dx, dy, Aim::of_angle(angle)).alone(), &mut Vec::new());
                check_scene(&run);
            }
        }
        prop_assert_eq!(Replay::of(&run).play(), Ok(run));
    }
}

/// Where the nearest enemy that must die will be when a shot reaches it.
fn perfect_aim(run: &Run) -> Aim {
    let player = &run.arena().players[0];
    let distance = |at: Vec2| at.distance(player.position);
    let hunters = run.arena().enemies.iter().filter(|enemy| enemy.kind.must_die());
    let nearest = hunters.min_by(|one, other| distance(one.position).total_cmp(&distance(other.position)));
    nearest.map_or(player.aim, |enemy| {
        player.aim_at(enemy.position + (enemy.position - enemy.previous) * distance(enemy.position) / 10.0)
    })
}

const RING: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

fn along_the_wall(run: &Run) -> (i8, i8) {
    let at = run.arena().players[0].position;
    let far = ARENA - RADIUS;
    match (at.y == RADIUS, at.x == far.x, at.y == far.y, at.x == RADIUS) {
        (true, false, ..) => (1, 0),
        (_, true, false, _) => (0, 1),
        (.., true, false) => (-1, 0),
        _ => (0, -1),
    }
}

#[test]
fn no_cheap_trick_wins_two_games_in_a_hundred_even_with_perfect_aim() {
    type Trick = fn(&Run) -> (i8, i8);
    let tricks: [(&str, Trick); 7] = [
        ("standing", |_| (0, 0)),
        ("a corner", |_| (-1, -1)),
        ("the wall", along_the_wall),
        ("jiggling", |run| RING[run.tick() as usize / 3 % 2 * 4]),
        ("wide jiggling", |run| RING[run.tick() as usize / 12 % 2 * 4]),
        ("small circles", |run| RING[run.tick() as usize / 4 % 8]),
        ("wider circles", |run| RING[run.tick() as usize / 10 % 8]),
    ];
    for (name, trick) in tricks {
        let wins = (0..200).filter(|&seed| {
            let mut run = Run::new(Setup::new(&CLASSIC, seed));
            while !run.is_over() {
                let (dx, dy) = trick(&run);
                run.apply(&Input::new(dx, dy, perfect_aim(&run)).alone(), &mut Vec::new()).unwrap();
            }
            assert!(run.tick() < 50_000, "{name} got stuck with seed {seed}");
            run.phase() == Phase::Won
        });
        let wins = wins.count();
        assert!(wins < 4, "{name} won {wins} of 200");
    }
}

#[test]
fn waiting_earns_no_points() {
    let mut run = Run::empty(&CLASSIC);
    for _ in 0..40_000 {
        run.apply(&Input::default().alone(), &mut Vec::new()).unwrap();
    }
    assert_eq!((run.score(), run.lives()), (0, 3));

    // Nobody comes back to be killed again, however long a run takes and however often it restarts.
    for seed in 0..20 {
        let run = autoplay(Setup::new(&CLASSIC, seed), Skill::NOVICE, |_, _| {});
        assert!(
            run.score() <= (1..=run.level()).flat_map(|level| CLASSIC.enemies(level)).map(Kind::points).sum()
        );
    }
}

/// A sample of `cargo xtask measure reko`, with bounds wide enough for its size.
#[test]
fn skill_decides() {
    let [novice, average, expert] = Skill::ALL.map(|skill| {
        let runs: Vec<Run> =
            (0..40).map(|seed| autoplay(Setup::new(&CLASSIC, seed), skill, |_, _| {})).collect();
        let share = |test: fn(&Run) -> bool| runs.iter().filter(|run| test(run)).count() as f32 / 40.0;
        (share(|run| run.level() > 2), share(|run| run.phase() == Phase::Won))
    });
    assert!(novice.0 > 0.5 && novice.1 <= 0.05, "{novice:?}");
    assert!((0.05..=0.45).contains(&average.1), "{average:?}");
    assert!(expert.1 >= 0.65, "{expert:?}");
}

#[test]
fn a_replay_that_lies_is_rejected() {
    let honest = json!(Replay::of(&autoplay(Setup::new(&CLASSIC, 1), Skill::NOVICE, |_, _| {})));
    let tape = honest["seats"][0].as_str().unwrap();
    let lies = [
        ("result", json!("won"), ReplayError::Claim("result")),
        ("score", json!(99_950), ReplayError::Claim("score")),
        ("level", json!(11), ReplayError::Claim("level")),
        ("lives", json!(1), ReplayError::Claim("lives")),
        ("digest", json!("0"), ReplayError::Claim("digest")),
        ("seats", json!([tape[..80]]), ReplayError::Claim("ticks")),
        ("seats", json!([tape, tape]), ReplayError::Seats(2)),
        ("seats", json!(["//8="]), ReplayError::Input),
        ("seats", json!(["ABD/////"]), ReplayError::PastTheEnd),
        ("seats", json!([format!("ABD/{}", "////".repeat(100) + "/w==")]), ReplayError::TooLong),
        ("seats", json!(["ABAA".repeat(1_000_000)]), ReplayError::TooLong),
        ("players", json!(5), ReplayError::Setup("players")),
        ("first_level", json!(11), ReplayError::Setup("first_level")),
        ("extra_lives", json!(u32::MAX), ReplayError::Setup("extra_lives")),
        ("helped", json!(true), ReplayError::Claim("digest")),
        ("ruleset", json!("classic-99"), ReplayError::Ruleset("classic-99".to_owned())),
    ];
    for (field, value, error) in lies {
        let mut altered = honest.clone();
        altered[field] = value;
        assert_eq!(serde_json::from_value::<Replay>(altered).unwrap().play().err(), Some(error));
    }
}

#[test]
fn a_replay_with_only_the_first_fields_verifies() {
    let replay: Replay = serde_json::from_str(include_str!("classic-1.json")).unwrap();
    assert_eq!(replay.play().map(|run| (run.score(), run.level())), Ok((4800, 5)));
}
