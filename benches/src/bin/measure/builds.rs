//! The balance of Reko's rulesets with builds, on seeds that it was not tuned on.

use rayon::prelude::*;
use reko_rules::{
    Character, ENDLESS_2, Input, Lesson, Mode, Phase, Pilot, Reel, Replay, Run, Setup, Skill,
    TICKS_PER_SECOND, Upgrade, autoplay,
};
use sim::Game;

const FIRST_SEED: u64 = 2_000_000;
const TIERS: [u8; 5] = [0, 1, 4, 7, 10];
const SEEDS_FOR_A_TIER: u64 = 200;
const SEEDS_FOR_A_CHARACTER: u64 = 40;
const SEEDS_FOR_UPGRADES: u64 = 900;
const BLIND_PICKS: usize = 4;

fn runs(seeds: u64, skill: Skill, setup: impl Fn(u64) -> Setup + Sync) -> Vec<Run> {
    (FIRST_SEED..FIRST_SEED + seeds)
        .into_par_iter()
        .map(|seed| autoplay(setup(seed), skill, |_, _| {}))
        .collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn mean_wave<'a>(runs: impl IntoIterator<Item = &'a Run>) -> f64 {
    mean(runs.into_iter().map(|run| run.level().into()))
}

fn percent_won(runs: &[Run]) -> f64 {
    100.0 * mean(runs.iter().map(|run| f64::from(run.phase() == Phase::Won)))
}

/// The share of one run's picks that the other made too, a rank at a time.
fn shared_picks(one: &Run, other: &Run) -> f64 {
    let mut left = other.upgrades().to_vec();
    let mut is_shared =
        |pick: &Upgrade| left.iter().position(|same| same == pick).map(|at| left.swap_remove(at)).is_some();
    mean(one.upgrades().iter().map(|pick| f64::from(is_shared(pick))))
}

/// For each of a run's deaths, how long it was announced, and whether a way out was found.
fn lessons(run: &Run) -> Vec<(u32, bool)> {
    let mut reel = Reel::new(Replay::of(run)).expect("a run's own replay verifies");
    let lessons =
        run.deaths().iter().map(|&death| Lesson::of(&mut reel, death).expect("it is the run's death"));
    lessons.map(|lesson| (lesson.warning_ticks, lesson.way_out.is_some())).collect()
}

pub(crate) fn tiers() {
    for tier in TIERS {
        let runs =
            runs(SEEDS_FOR_A_TIER, Skill::EXPERT, |seed| Setup { tier, ..Setup::new(&ENDLESS_2, seed) });
        let wins: Vec<&Run> = runs.iter().filter(|run| run.has_won()).collect();
        let minutes = mean(wins.iter().map(|run| f64::from(run.tick()) / f64::from(60 * TICKS_PER_SECOND)));
        let pairs = (0..wins.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let shared = mean(pairs.map(|(one, other)| shared_picks(wins[one], wins[other])));
        println!(
            "tier {tier}: {:.0}% won, mean wave {:.1}; a win takes {minutes:.1} min, and shares {:.0}% of its picks",
            percent_won(&runs),
            mean_wave(&runs),
            100.0 * shared
        );
        let deaths: Vec<(u32, bool)> = runs.par_iter().flat_map(lessons).collect();
        let ways_out = deaths.iter().filter(|&&(_, has_way_out)| has_way_out).count();
        let shortest = deaths.iter().map(|&(ticks, _)| ticks).min();
        println!(
            "  {ways_out} of {} deaths had a way out; the shortest warning was {shortest:?} ticks",
            deaths.len()
        );
    }
    for skill in Skill::ALL {
        for mode in Mode::SHORT.into_iter().chain((skill != Skill::EXPERT).then_some(Mode::Endless)) {
            let runs = runs(SEEDS_FOR_A_CHARACTER, skill, |seed| Setup::new(mode.rules(seed), seed));
            let seconds = mean(runs.iter().map(|run| f64::from(run.tick() / TICKS_PER_SECOND)));
            println!(
                "{}, {}: {:.0}% won, mean wave {:.1}, {seconds:.0} s",
                mode.name(),
                skill.name,
                percent_won(&runs),
                mean_wave(&runs)
            );
        }
    }
}

pub(crate) fn characters() {
    let waves = Character::ALL.map(|character| {
        let setup = |seed| Setup { characters: [character; _], tier: 1, ..Setup::new(&ENDLESS_2, seed) };
        mean_wave(&runs(SEEDS_FOR_A_CHARACTER, Skill::EXPERT, setup))
    });
    let all = mean(waves.into_iter());
    for (character, wave) in Character::ALL.into_iter().zip(waves) {
        println!("{}: mean wave {wave:.1}, {:+.0}%", character.name(), 100.0 * (wave / all - 1.0));
    }
}

/// A run's first picks are made blind, so that having an upgrade says nothing else of the run. The plan makes the rest.
pub(crate) fn upgrades() {
    let play = |seed| {
        let mut run = Run::new(Setup::new(&ENDLESS_2, seed));
        let mut pilot = Pilot::new(Skill::EXPERT, seed);
        for _ in 0..BLIND_PICKS {
            pilot.play_until(&mut run, |run| run.phase() == Phase::Choosing);
            run.apply(&Input::picking(2).alone(), &mut Vec::new()).ok();
        }
        pilot.play_until(&mut run, Run::is_over);
        run
    };
    let runs: Vec<Run> = (FIRST_SEED..FIRST_SEED + SEEDS_FOR_UPGRADES).into_par_iter().map(play).collect();
    let runs: Vec<&Run> = runs.iter().filter(|run| run.upgrades().len() >= BLIND_PICKS).collect();
    let all = mean_wave(runs.iter().copied());
    println!("mean wave {all:.1}");
    for upgrade in Upgrade::PLAIN {
        let with: Vec<&Run> =
            runs.iter().copied().filter(|run| run.upgrades()[..BLIND_PICKS].contains(upgrade)).collect();
        println!(
            "{upgrade:?}: {:+.0}% in {} runs",
            100.0 * (mean_wave(with.iter().copied()) / all - 1.0),
            with.len()
        );
    }
}
