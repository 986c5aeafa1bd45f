//! How far the built-in players get.

use reko_rules::{CLASSIC, Event, Phase, Skill, autoplay};

const GAMES: u32 = 500;

pub(crate) fn balance() {
    for skill in Skill::ALL {
        let (mut wins, mut visits, mut deaths) = (0, [0u32; 10], [0u32; 10]);
        for seed in 0..GAMES {
            let run = autoplay(&CLASSIC, skill, seed.into(), |run, event| {
                deaths[run.level() as usize - 1] += u32::from(event == Event::Entered(Phase::Hit));
            });
            wins += u32::from(run.phase() == Phase::Won);
            visits[..run.level() as usize].iter_mut().for_each(|count| *count += 1);
        }
        let percent = |count: u32| f64::from(count) * 100.0 / f64::from(GAMES);
        println!("{}: wins {}%, clears level 2 in {}%", skill.name, percent(wins), percent(visits[2]));
        let rates: Vec<f64> =
            deaths.into_iter().zip(visits).map(|(lost, seen)| f64::from(lost) / f64::from(seen)).collect();
        println!("  deaths on each level, for a run that reaches it: {rates:.2?}");
    }
}
