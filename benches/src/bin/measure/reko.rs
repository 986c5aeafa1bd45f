//! How far the built-in players get.

use rayon::prelude::*;
use reko_rules::{
    CLASSIC, DAILY, ENDLESS, Event, Input, Kind, LONGEST_RUN_TICKS, Phase, Pilot, Run, Setup, Skill, Theme,
    Upgrade, Wave, autoplay,
};
use sim::Game;

const GAMES: u32 = 500;
const SEEDS: u64 = 200;

pub(crate) fn balance() {
    for skill in Skill::ALL {
        let mut wins = 0;
        let mut visits = [0u32; 10];
        let mut deaths = [0u32; 10];
        for seed in 0..GAMES {
            let run = autoplay(Setup::new(&CLASSIC, seed.into()), skill, |run, event| {
                deaths[run.level() as usize - 1] += u32::from(event == Event::Entered(Phase::Hit));
            });
            wins += u32::from(run.phase() == Phase::Won);
            for count in visits[..run.level() as usize].iter_mut() {
                *count += 1;
            }
        }
        let percent = |count: u32| f64::from(count) * 100.0 / f64::from(GAMES);
        println!("{}: wins {}%, clears level 2 in {}%", skill.name, percent(wins), percent(visits[2]));
        let rates: Vec<f64> =
            deaths.into_iter().zip(visits).map(|(lost, seen)| f64::from(lost) / f64::from(seen)).collect();
        println!("  deaths on each level, for a run that reaches it: {rates:.2?}");
    }
}

pub(crate) fn modes() {
    for (rules, players) in [(&ENDLESS, 1), (&DAILY, 1), (&ENDLESS, 2), (&CLASSIC, 2)] {
        for skill in Skill::ALL {
            // As a daily run's seed, these are the first 28 days of each month.
            let setup =
                |seed: u64| Setup { players, ..Setup::new(rules, 20_270_101 + seed / 28 * 100 + seed % 28) };
            let runs: Vec<Run> =
                (0..SEEDS).into_par_iter().map(|seed| autoplay(setup(seed), skill, |_, _| {})).collect();
            let median = |of: fn(&Run) -> u32| {
                let mut values: Vec<u32> = runs.iter().map(of).collect();
                values.sort_unstable();
                values[values.len() / 2]
            };
            let longest = runs.iter().map(Run::tick).max().unwrap_or(0);
            assert!(longest < LONGEST_RUN_TICKS, "a run did not end by itself");
            println!(
                "{} for {players}, {}: {} wins, median level {} and score {}, the longest {longest} ticks",
                rules.mode.name(),
                skill.name,
                runs.iter().filter(|run| run.phase() == Phase::Won).count(),
                median(Run::level),
                median(Run::score),
            );
            if (rules, players) == (&ENDLESS, 1) {
                for &boss in &Kind::BOSSES[..3] {
                    print_fights(&runs, boss);
                }
            }
        }
    }
}

fn print_fights(runs: &[Run], boss: Kind) {
    let fights = runs.iter().flat_map(|run| {
        let levels =
            (1..=run.level()).filter(move |&level| Wave::new(run.setup(), level).theme == Theme::Boss(boss));
        levels.map(|level| run.deaths().iter().all(|death| death.level != level))
    });
    let unhurt: Vec<bool> = fights.collect();
    println!(
        "  {boss:?}: beaten without a hit in {} of {} fights",
        unhurt.iter().filter(|&&unhurt| unhurt).count(),
        unhurt.len()
    );
}

/// At one choice in each run, all three are taken in turn. The best is the one that scores most in five waves.
pub(crate) fn upgrades() {
    let choice = |seed: u64| {
        let mut run = Run::new(Setup::new(&ENDLESS, seed));
        let level = 2 + seed as u32 % 12;
        Pilot::new(Skill::AVERAGE, seed).play_until(&mut run, |run| run.level() == level);
        let score = |&place: &usize| {
            let mut run = run.clone();
            run.apply(&Input::picking(place as u8).alone(), &mut Vec::new()).expect("it is on offer");
            Pilot::new(Skill::AVERAGE, seed).play_until(&mut run, |run| run.level() == level + 5);
            run.score()
        };
        let best = (0..run.offer().len()).max_by_key(score)?;
        Some((run.offer().to_vec(), run.offer()[best]))
    };
    let choices: Vec<(Vec<Upgrade>, Upgrade)> = (0..3 * SEEDS).into_par_iter().filter_map(choice).collect();
    for upgrade in Upgrade::FIRST.iter().copied() {
        let offered = choices.iter().filter(|(offer, _)| offer.contains(&upgrade)).count();
        let best = choices.iter().filter(|&&(_, best)| best == upgrade).count();
        println!("{upgrade:?}: the best in {best} of {offered} offers, {}%", 100 * best / offered);
    }
}
