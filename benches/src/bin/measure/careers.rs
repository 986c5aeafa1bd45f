//! What Kaiku's built-in pilots earn, by honest work and by tricks.

use rayon::prelude::*;
use space_lab::{CareerKind, Livelihood, Racket, Takings, fly_career, try_racket};
use space_rules::{Content, DEFAULT_SIZE, Race, Space};

const SEEDS: u64 = 20;
const HOURS: usize = 4;
const RACKET_SEEDS: u64 = 6;
const RACKET_MINUTES: u32 = 40;

fn career(seed: u64) -> Space {
    Space::career(&Content::base(), seed, DEFAULT_SIZE, Race::Humanoid)
}

fn summary(mut figures: Vec<f64>) -> String {
    figures.sort_by(f64::total_cmp);
    match figures[..] {
        [] => "never".to_owned(),
        [least, ..] => {
            let count = figures.len();
            let median = f64::midpoint(figures[(count - 1) / 2], figures[count / 2]);
            format!("in {count}; least {least:.2}, median {median:.2}, most {:.2}", figures[count - 1])
        }
    }
}

fn minutes(seconds: Option<u32>) -> Option<f64> {
    Some(f64::from(seconds?) / 60.0)
}

pub(crate) fn careers() {
    for kind in CareerKind::ALL {
        let fly = |seed| fly_career(career(seed), kind, HOURS as u32 * 60, None);
        let all: Vec<Livelihood> = (0..SEEDS).into_par_iter().map(fly).collect();
        let show = |name: &str, figure: &dyn Fn(&Livelihood) -> Option<f64>| {
            println!("{}, {name}: {}", kind.name(), summary(all.iter().filter_map(figure).collect()));
        };
        show("thousands earned", &|career| Some(career.earnings as f64 / 1000.0));
        for hour in 0..HOURS {
            show(&format!("thousands in hour {}", hour + 1), &|career| {
                Some(career.hourly[hour] as f64 / 1000.0)
            });
        }
        show("minutes to the first upgrade", &|career| minutes(career.milestones.first_upgrade));
        show("minutes to the second hull", &|career| minutes(career.milestones.second_hull));
        show("minutes to the third hull", &|career| minutes(career.milestones.third_hull));
        show("minutes to a fortune", &|career| minutes(career.milestones.fortune));
        show("most minutes without a gain", &|career| minutes(Some(career.longest_dry_seconds)));
        show("median wait at the screen", &|career| Some(career.waits.median.into()));
        show("longest wait at the screen", &|career| Some(career.waits.longest.into()));
        show("median wait in game time", &|career| Some(career.waits.median_game.into()));
        show("deaths", &|career| Some(career.deaths.into()));
    }
}

pub(crate) fn rackets() {
    for racket in Racket::ALL {
        let hulls = if racket == Racket::Warlord { ["badger", "pike"] } else { ["sparrow", "jackal"] };
        for hull in hulls {
            let fly = |seed| try_racket(career(seed), racket, hull, RACKET_MINUTES);
            let all: Vec<Takings> = (0..RACKET_SEEDS).into_par_iter().filter_map(fly).collect();
            let against_trade = |figure: fn(&Takings) -> i64| {
                summary(all.iter().map(|takings| figure(takings) as f64 / takings.honest as f64).collect())
            };
            println!("{racket:?} in a {hull}, against trade: {}", against_trade(|takings| takings.racket));
            println!(
                "{racket:?} in a {hull}, before amends: {}",
                against_trade(|takings| takings.before_amends)
            );
        }
    }
}

/// A hundred hours of one career, and the process's memory meanwhile.
pub(crate) fn soak() {
    let flight = std::thread::spawn(|| fly_career(career(1), CareerKind::Hunter, 6000, None));
    let mut samples = Vec::new();
    while !flight.is_finished() {
        std::thread::sleep(std::time::Duration::from_secs(1));
        samples.push(benches::memory("VmRSS"));
    }
    let career = flight.join().expect("the flight panicked");
    println!("{} hours as a {}, with {} deaths", career.seconds / 3600, career.career.name(), career.deaths);
    println!(
        "memory after each fifth: {:?}",
        [1, 2, 3, 4, 5].map(|fifth| &samples[(samples.len() * fifth / 5).saturating_sub(2)])
    );
}
