//! The rulesets with builds: characters, slots, acts, tiers, short modes and lessons.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

use std::collections::BTreeSet;

use reko_rules::{
    Aim, CLASSIC, Character, Choice, DAILY, DAILY_2, DAILY_CUT_OVER, ENDLESS, ENDLESS_2, Event, Floor,
    HIGHEST_TIER, Input, Kind, Lesson, MOST_RANKS, Mode, Phase, Pilot, RUSH, Reel, Replay, Run, SLOTS,
    SPOTLIGHT, SPOTLIGHT_RADIUS, Setup, Skill, TRUCE, Theme, Upgrade, Wave, autoplay,
};
use sim::{Game, Vec2};

fn hold(run: &mut Run, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        run.apply(&input.alone(), &mut events).unwrap();
    }
    events
}

fn choose(run: &mut Run, choice: Choice) {
    hold(run, Input::choosing(choice), 1);
}

/// The first wave, just as play begins.
fn playing_as(character: Character) -> Run {
    let mut run = Run::new(Setup { characters: [character; _], ..Setup::new(&ENDLESS_2, 1) });
    hold(&mut run, Input::default(), ENDLESS_2.freeze_ticks);
    run
}

fn at_wave(first_level: u32, seed: u64) -> Run {
    Run::new(Setup { first_level, extra_lives: 9, ..Setup::new(&ENDLESS_2, seed) })
}

#[test]
fn a_stick_moves_at_any_angle_and_speed_but_not_in_the_released_rulesets() {
    let stick = Input::of_stick(Vec2::from_angle(0.3) * 0.5, Aim::default());
    let mut run = playing_as(Character::Reko);
    hold(&mut run, stick, 10);
    let walked = run.arena().players[0].position - reko_rules::ARENA / 2.0;
    assert!((walked.to_angle() - 0.3).abs() < 0.03 && (walked.length() - 18.5).abs() < 0.1, "{walked}");
    assert_eq!(Replay::of(&run).play(), Ok(run));
    for rules in [&CLASSIC, &ENDLESS, &DAILY] {
        assert!(Run::new(Setup::new(rules, 1)).apply(&stick.alone(), &mut Vec::new()).is_err());
    }
}

#[test]
fn each_character_moves_or_aims_in_its_own_way() {
    let traces = Character::ALL.map(|character| {
        let mut run = playing_as(character);
        hold(&mut run, Input::of_stick(Vec2::new(0.8, 0.6), Aim::of_angle(2.0)), 30);
        let player = &run.arena().players[0];
        let shots =
            run.arena().bullets.iter().map(|shot| (shot.position - player.position).round().to_string());
        format!("{} {:?}", player.position.round(), shots.collect::<Vec<_>>())
    });
    // A phantom is like Reko until it meets a wall.
    assert_eq!(traces.iter().collect::<BTreeSet<_>>().len(), Character::ALL.len() - 1);
    let mut phantom = playing_as(Character::Phantom);
    hold(&mut phantom, Input::new(0, -1, Aim::of_angle(-1.57)), 64);
    assert!(phantom.arena().players[0].position.y > 440.0);
}

#[test]
fn every_upgrade_has_a_cost_and_twelve_pairs_evolve() {
    assert!(Upgrade::PLAIN.len() >= 45 && Upgrade::PLAIN.iter().all(|upgrade| !upgrade.cost().is_empty()));
    let halves: BTreeSet<Upgrade> =
        Upgrade::EVOLVED.iter().flat_map(|evolved| evolved.pair().unwrap()).collect();
    assert_eq!((Upgrade::EVOLVED.len(), halves.len()), (12, 24));
}

#[test]
fn a_build_keeps_to_its_slots_and_an_evolution_frees_one() {
    let mut seen = BTreeSet::new();
    for seed in 0..300 {
        let mut run = at_wave(30, seed);
        let mut pilot = Pilot::new(Skill::EXPERT, seed);
        while run.phase() == Phase::Choosing {
            let before = run.parts(0).len();
            let mut events = Vec::new();
            run.apply(&pilot.inputs(&run), &mut events).unwrap();
            seen.extend(run.offer().iter().copied());
            if let Some(Event::Took(upgrade)) = events.first()
                && upgrade.pair().is_some()
            {
                assert_eq!(run.parts(0).len(), before - 1);
            }
            assert!(run.parts(0).len() <= SLOTS && run.parts(0).iter().all(|part| part.rank <= MOST_RANKS));
        }
    }
    assert_eq!(seen.len(), Upgrade::PLAIN.len() + Upgrade::EVOLVED.len());
}

#[test]
fn skips_rerolls_and_banishments_run_out() {
    let mut run = at_wave(30, 1);
    let banished = run.offer()[0];
    choose(&mut run, Choice::Banish(0));
    for (choice, times, picks_used) in
        [(Choice::Banish(1), 2, 0), (Choice::Reroll, 5, 0), (Choice::Skip, 3, 3)]
    {
        let owed = run.choices_owed();
        for _ in 0..times {
            let offer = run.offer().to_vec();
            choose(&mut run, choice);
            assert_ne!(run.offer(), offer);
        }
        assert!(run.check(choice).is_err() && run.choices_owed() == owed - picks_used, "{choice:?}");
    }
    assert!(run.check(Choice::Retire).is_err() && run.tally().multiplier() == 4);
    while run.phase() == Phase::Choosing {
        assert!(!run.offer().contains(&banished));
        choose(&mut run, Choice::Take(0));
    }
}

#[test]
fn each_of_a_team_has_a_character_and_a_build() {
    let characters = [Character::Crab, Character::Rook, Character::Reko, Character::Reko];
    let mut run = Run::new(Setup { players: 2, first_level: 2, characters, ..Setup::new(&ENDLESS_2, 1) });
    let picks = [0, 1].map(|seat| {
        let pick = (run.chooser(), run.offer()[0]);
        choose(&mut run, Choice::Take(0));
        assert_eq!(pick, (seat, run.parts(seat)[0].upgrade));
        pick.1
    });
    let players = &run.arena().players;
    assert!(picks[0] != picks[1] && players[1].character == Character::Rook && run.phase() == Phase::Intro);
    assert_eq!(Replay::of(&run).play(), Ok(run));
}

#[test]
fn three_acts_have_three_floors_and_nine_bosses_and_bring_every_enemy() {
    let waves: Vec<Wave> = (0..6)
        .flat_map(|seed| (1..=30).map(move |level| Wave::new(&Setup::new(&ENDLESS_2, seed), level)))
        .collect();
    let kinds: BTreeSet<Kind> = waves.iter().flat_map(Wave::enemies).collect();
    assert!(
        Kind::LATECOMERS.iter().chain(&Kind::NEWCOMERS).chain(&Kind::BOSSES).all(|kind| kinds.contains(kind))
    );
    assert_eq!([0, 10, 20].map(|wave| waves[wave].floor), Floor::ALL);
    assert_eq!(waves[..30].iter().filter(|wave| matches!(wave.theme, Theme::Boss(_))).count(), 6);
}

#[test]
fn a_won_run_can_end_or_go_on_and_stays_won() {
    let mut run = at_wave(30, 2);
    Pilot::new(Skill::EXPERT, 2).play_until(&mut run, Run::has_won);
    assert!(run.is_at_crossroads() && run.phase() == Phase::Choosing);
    let mut ended = run.clone();
    choose(&mut ended, Choice::Retire);
    assert_eq!((ended.phase(), ended.level()), (Phase::Won, 30));
    while run.apply(&Input::default().alone(), &mut Vec::new()).is_ok() {}
    assert!(run.phase() == Phase::Won && run.level() > 30 && run.lives() == 0);
}

#[test]
fn every_tier_adds_a_rule_that_changes_a_run() {
    let play = |tier| {
        let mut run = Run::new(Setup { tier, first_level: 13, extra_lives: 9, ..Setup::new(&ENDLESS_2, 3) });
        Pilot::new(Skill::EXPERT, 3).play_until(&mut run, |run| run.level() == 17);
        (run.digest().to_string(), run.lives(), run.build(0).banishments)
    };
    let runs: Vec<_> = (0..=HIGHEST_TIER).map(play).collect();
    assert!(runs.windows(2).all(|pair| pair[0] != pair[1]), "{runs:?}");
}

#[test]
fn the_daily_run_changes_its_rules_on_the_stated_date() {
    assert_eq!([20_270_331, DAILY_CUT_OVER].map(|date| Mode::Daily.rules(date)), [&DAILY, &DAILY_2]);
}

#[test]
fn a_rush_lasts_three_minutes_whatever_happens() {
    let mut run = Run::new(Setup::new(&RUSH, 1));
    while run.apply(&Input::default().alone(), &mut Vec::new()).is_ok() {}
    assert!(run.tick() == 9000 && run.phase() == Phase::Won && run.deaths().len() > 3);
}

#[test]
fn in_a_truce_only_flares_kill_and_in_the_spotlight_only_light_fires() {
    let truce =
        autoplay(Setup::new(&TRUCE, 1), Skill::EXPERT, |_, event| assert!(!matches!(event, Event::Shot(_))));
    assert!(truce.score() > 5000);
    let mut shots = 0;
    autoplay(Setup::new(&SPOTLIGHT, 1), Skill::NOVICE, |run, event| {
        if matches!(event, Event::Shot(_)) && run.phase() == Phase::Playing {
            assert!(
                run.arena().spotlight().unwrap().distance(run.arena().players[0].position) < SPOTLIGHT_RADIUS
            );
            shots += 1;
        }
    });
    assert!(shots > 50);
}

#[test]
fn every_death_was_announced_and_its_way_out_works() {
    for (rules, first_level) in
        [(&CLASSIC, 6), (&ENDLESS, 12), (&ENDLESS_2, 8), (&ENDLESS_2, 18), (&ENDLESS_2, 25), (&TRUCE, 1)]
    {
        let run = autoplay(Setup { first_level, ..Setup::new(rules, 4) }, Skill::NOVICE, |_, _| {});
        let mut reel = Reel::new(Replay::of(&run)).unwrap();
        assert!(!run.deaths().is_empty());
        for &death in run.deaths() {
            let lesson = Lesson::of(&mut reel, death).unwrap();
            let way_out = lesson.way_out.unwrap();
            assert!(lesson.warning_ticks >= 30 && death.tick - way_out.from_tick <= lesson.warning_ticks);
            reel.seek(way_out.from_tick);
            let mut retry = reel.retry();
            for inputs in &way_out.inputs {
                retry.apply(inputs, &mut Vec::new()).unwrap();
            }
            assert!(retry.hit().is_none() && (retry.tick() > death.tick || retry.phase() != Phase::Playing));
            assert!(Replay::of(&retry).play().unwrap().setup().is_practice());
        }
    }
}

#[test]
fn feats_are_earned_by_doing_them() {
    let mut run = Run::new(Setup::new(&ENDLESS_2, 1));
    let mut pilot = Pilot::new(Skill::EXPERT, 1);
    pilot.play_until(&mut run, |run| run.level() == 5);
    assert!(run.feats().all(|character| character != Character::Cannon));
    pilot.play_until(&mut run, |run| run.level() == 6);
    assert!(run.feats().any(|character| character == Character::Cannon));
}
