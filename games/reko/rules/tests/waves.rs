//! Endless, Daily and co-op: the warning before every danger, the scoring, and replays that can be wound.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reko_rules::{
    Aim, Arena, Attack, DAILY, ENDLESS, Event, Input, Kind, Phase, Pilot, Prize, Reel, Replay, Ruleset, Run,
    Setup, Skill, Theme, Twist, Upgrade, Wave, autoplay,
};
use sim::{Game, Vec2};

/// The shortest warning allowed before a danger: 0.6 s.
const WARNING_TICKS: usize = 30;

/// Checks the newest scene against those before it, which are the ticks of play since the last freeze.
fn check_warnings(scenes: &VecDeque<Arena>) {
    let (Some(now), Some(before)) = (scenes.front(), scenes.get(1)) else { return };
    let warned = |shows: &dyn Fn(&Arena) -> bool| {
        scenes.len() > WARNING_TICKS && scenes.iter().skip(1).take(WARNING_TICKS).all(shows)
    };
    for enemy in now.enemies.iter().filter(|enemy| enemy.is_deadly()) {
        let same = |scene: &Arena| scene.enemies.iter().find(|old| old.number == enemy.number).copied();
        if !same(before).is_some_and(|old| old.is_deadly()) {
            assert!(
                warned(&|scene| same(scene).is_some_and(|old| old.position == enemy.position)),
                "{enemy:?}"
            );
        } else if enemy.position.distance(enemy.previous) > 7.9
            && enemy.stance == reko_rules::Stance::Charging
        {
            let has_just_set_off = same(before).is_some_and(|old| old.position == old.previous);
            let told = |scene: &Arena| {
                same(scene).is_some_and(|old| old.facing == enemy.facing && old.position == enemy.previous)
            };
            assert!(!has_just_set_off || warned(&told), "{enemy:?}");
        }
    }
    // A bullet is born in the middle of its shooter, and has moved on by the next tick.
    for bullet in now.bullets.iter().filter(|bullet| bullet.hostile) {
        let was_flying =
            |old: &reko_rules::Bullet| old.hostile && old.position.distance(bullet.position) < 6.0;
        if !before.bullets.iter().any(was_flying) {
            let shooter = now.enemies.iter().find(|enemy| enemy.position == bullet.position).unwrap();
            let tells = |scene: &Arena| {
                let old = scene.enemies.iter().find(|old| old.number == shooter.number).unwrap();
                scene.tell_of(old).is_some()
                    || matches!(old.tell(), Some((Attack::Fan(_) | Attack::Ring(_), _)))
            };
            assert!(warned(&tells), "{shooter:?}");
        }
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    (0..Ruleset::ALL.len(), any::<u64>(), 1..=4u8, 1..=29u32).prop_map(|(mode, seed, players, level)| {
        let setup = Setup::new(Ruleset::ALL[mode], seed);
        Setup {
            players: players.min(setup.most_players()),
            first_level: 1 + level % setup.rules.last_level(),
            ..setup
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The warning is checked at any distance from the players, which covers dangers within 100 px.
    #[test]
    fn nothing_becomes_deadly_without_warning(setup in any_setup(), skill in 0..3usize) {
let mut run = Run::new(setup);
let mut pilot = Pilot::new(Skill::ALL[skill], setup.seed);
        let mut scenes = VecDeque::new();
        while run.tick() < 6000 && run.apply(&pilot.inputs(&run), &mut Vec::new()).is_ok() {
            if run.phase() == Phase::Intro {
                scenes.clear();
            } else if run.phase() == Phase::Playing || run.phase() == Phase::Hit && run.phase_ticks() == 0 {
                scenes.push_front(run.arena().clone());
                scenes.truncate(WARNING_TICKS + 1);
                check_warnings(&scenes);
            }
        }
        prop_assert_eq!(Replay::of(&run).play(), Ok(run));
    }

    #[test]
    fn a_reel_shows_the_same_scene_however_it_is_wound(setup in any_setup(), ticks in [0..2500u32, 0..2500u32, 0..2500u32]) {
        let played = |until: u32| {
            let mut run = Run::new(setup);
            Pilot::new(Skill::AVERAGE, 1).play_until(&mut run, |run| run.tick() == until);
            run
        };
        let mut reel = Reel::new(Replay::of(&played(2000))).unwrap();
        for tick in ticks {
            reel.seek(tick);
            prop_assert_eq!(reel.now().observe(), played(tick.min(2000)).observe());
        }
    }
}

#[test]
fn waves_bring_every_enemy_change_their_pace_and_grow() {
    for seed in 0..10 {
        let waves: Vec<Wave> = (1..=20).map(|level| Wave::new(&Setup::new(&ENDLESS, seed), level)).collect();
        let bosses: Vec<(usize, Kind)> = (1..)
            .zip(&waves)
            .filter_map(
                |(level, wave)| if let Theme::Boss(boss) = wave.theme { Some((level, boss)) } else { None },
            )
            .collect();
        assert_eq!(bosses.iter().map(|&(level, _)| level).collect::<Vec<_>>(), [5, 10, 15, 20]);
        assert_eq!(
            bosses[..3].iter().map(|&(_, boss)| boss).collect::<BTreeSet<_>>(),
            Kind::BOSSES[..3].iter().copied().collect()
        );
        assert!(waves.windows(2).all(|pair| pair[0].theme != pair[1].theme));
        for kind in Kind::NEWCOMERS {
            let first = waves.iter().find(|wave| wave.enemies().any(|other| other == kind)).unwrap();
            assert_eq!(first.theme, Theme::Debut(kind));
        }
        let worth = |waves: &[Wave]| waves.iter().flat_map(Wave::enemies).map(Kind::points).sum::<u32>();
        let fives: Vec<u32> = waves.chunks(5).map(worth).collect();
        assert!(fives.is_sorted(), "{fives:?}");
    }
}

#[test]
fn a_wave_holds_a_fixed_worth_however_long_it_is_kept_going() {
    for seed in 0..6 {
        let setup = Setup { first_level: 9, extra_lives: 9, ..Setup::new(&ENDLESS, seed) };
        let mut earned = BTreeMap::<u32, u32>::new();
        let mut gems = 0;
        let mut worthy_kills = 0;
        autoplay(setup, Skill::NOVICE, |run, event| match event {
            Event::Killed(enemy) => {
                *earned.entry(run.level()).or_default() += enemy.kind.points();
                worthy_kills += if enemy.kind.is_boss() { 12 } else { u32::from(enemy.kind.points() > 0) };
            }
            Event::Fetched(pickup) => gems += u32::from(pickup.prize == Prize::Gem),
            _ => {}
        });
        let with_shards =
            |kind: Kind| kind.points() + if kind == Kind::Splitter { 3 * Kind::Shard.points() } else { 0 };
        assert!(
            earned
                .iter()
                .all(|(&level, &points)| points <= Wave::new(&setup, level).enemies().map(with_shards).sum())
        );
        assert!((1..=worthy_kills).contains(&gems));
    }
}

#[test]
fn overtime_catches_a_player_who_only_dodges() {
    let mut run = Run::new(Setup::new(&ENDLESS, 4));
    let mut pilot = Pilot::new(Skill::EXPERT, 4);
    let mut events = Vec::new();
    while !run.is_over() {
        let step = pilot.inputs(&run)[0].movement();
        let player = run.arena().players[0].position;
        let mean = run.arena().enemies.iter().map(|enemy| enemy.position - player).sum::<Vec2>();
        let away = Aim::of_angle((-mean).to_angle());
        run.apply(&Input::new(step.x as i8, step.y as i8, away).alone(), &mut events).unwrap();
    }
    assert!(events.contains(&Event::Overtime) && run.phase() == Phase::Lost && run.tick() < 30_000);
}

#[test]
fn gems_multiply_rescues_rise_and_a_hit_costs_both() {
    let mut bonuses = Vec::new();
    let mut last = None;
    let mut before_hit = 0;
    autoplay(Setup::new(&ENDLESS, 2), Skill::EXPERT, |run, event| match event {
        Event::Fetched(pickup) if pickup.prize == Prize::Bystander => last = Some(pickup.position),
        Event::Scored { position, points } if Some(position) == last => bonuses.push(points),
        Event::Entered(Phase::Hit) => {
            assert!(run.tally().rescues == 0 && run.tally().gems <= (before_hit + 6) / 2);
        }
        _ if run.phase() == Phase::Playing => before_hit = run.tally().gems,
        _ => {}
    });
    assert!(bonuses[0] < bonuses[1] && bonuses[1] < bonuses[2], "{bonuses:?}");
}

#[test]
fn every_upgrade_changes_what_happens() {
    let mut seen = Vec::new();
    for seed in 0..60 {
        let mut run = Run::new(Setup { first_level: 2, ..Setup::new(&ENDLESS, seed) });
        let offer = run.offer().to_vec();
        assert!(run.apply(&Input::picking(3).alone(), &mut Vec::new()).is_err());
        let ends = [0, 1, 2].map(|pick| {
            let mut run = run.clone();
            run.apply(&Input::picking(pick).alone(), &mut Vec::new()).unwrap();
            Pilot::new(Skill::AVERAGE, 1).play_until(&mut run, |run| run.level() > 4);
            (run.tick(), run.score(), run.digest())
        });
        let stands_out = |&place: &usize| ends.iter().filter(|&&end| end == ends[place]).count() == 1;
        seen.extend((0..3).filter(stands_out).map(|place| offer[place]));
    }
    assert_eq!(
        Upgrade::FIRST.iter().copied().filter(|upgrade| !seen.contains(upgrade)).collect::<Vec<_>>(),
        []
    );
}

/// Samples of `cargo xtask measure reko`.
#[test]
fn skill_orders_the_results_in_every_mode() {
    for (rules, players) in [(&ENDLESS, 1), (&DAILY, 1), (&ENDLESS, 2), (&reko_rules::CLASSIC, 3)] {
        let [novice, average, expert] = Skill::ALL.map(|skill| {
            let play =
                |day| autoplay(Setup { players, ..Setup::new(rules, 20260101 + day) }, skill, |_, _| {});
            let days = if rules == &DAILY { 28u64 } else { 7 };
            // Classic has a fixed worth, so there it is the lives left that tell one winner from another.
            let result = |run: Run| if rules.has_waves() { run.score() } else { run.level() + run.lives() };
            (0..days).map(play).map(result).map(u64::from).sum::<u64>()
        });
        assert!(novice < average && average < expert, "{:?}: {novice}, {average}, {expert}", rules.mode);
    }
}

#[test]
fn each_boss_shows_three_phases_and_can_be_beaten_without_a_hit() {
    let mut beaten = BTreeSet::new();
    for seed in 0..30 {
        let mut run = Run::new(Setup { first_level: 5, ..Setup::new(&ENDLESS, seed) });
        let mut pilot = Pilot::new(Skill::EXPERT, seed);
        let mut events = Vec::new();
        while run.level() == 5 && run.deaths().is_empty() {
            run.apply(&pilot.inputs(&run), &mut events).unwrap();
        }
        let phases = events
            .iter()
            .filter_map(|event| if let Event::Enraged(boss) = event { Some(boss.kind) } else { None });
        if let ([boss, _], []) = (&phases.collect::<Vec<_>>()[..], run.deaths()) {
            assert_eq!(run.lives(), 4);
            beaten.insert(*boss);
        }
    }
    assert_eq!(beaten, Kind::BOSSES[..3].iter().copied().collect());
}

#[test]
fn each_day_of_a_week_has_its_own_twist() {
    let week = (20261220..=20261226).map(|date| Setup::new(&DAILY, date));
    assert_eq!(week.clone().map(|setup| setup.twist().unwrap()).collect::<Vec<_>>(), Twist::WEEK);
    for setup in week {
        let mut bosses = 0;
        let mut mines = 0;
        let run = Run::new(setup);
        autoplay(setup, Skill::EXPERT, |run, event| {
            bosses +=
                u32::from(run.level() < 5 && matches!(event, Event::Killed(enemy) if enemy.kind.is_boss()));
            let is_mine = |enemy: &&reko_rules::Enemy| {
                enemy.kind == Kind::Mine && enemy.waking() < Some(0.05) && !enemy.is_deadly()
            };
            mines += usize::from(matches!(event, Event::Killed(_)))
                * run.arena().enemies.iter().filter(is_mine).count();
        });
        let terminators = run.wave().unwrap().enemies().filter(|&kind| kind == Kind::Terminator).count();
        let signs = [
            (Twist::Glass, run.lives() == 1 && run.choices_owed() == 5),
            (Twist::Swarms, run.wave().unwrap().theme == Theme::Swarm),
            (Twist::Minefield, mines > 30),
            (Twist::Mirrors, terminators == 3),
            (Twist::Haste, run.upgrades() == [Upgrade::Sprint]),
            (Twist::Giants, bosses > 0),
        ];
        assert!(signs.iter().all(|&(twist, shows)| shows == (setup.twist() == Some(twist))), "{signs:?}");
    }
}

#[test]
fn a_recording_of_each_ruleset_verifies() {
    for recording in [include_str!("endless-1.json"), include_str!("daily-1.json")] {
        serde_json::from_str::<Replay>(recording).unwrap().play().unwrap();
    }
}
