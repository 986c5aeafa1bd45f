//! What becomes of galaxies that are left to themselves, of a crime in them, and of careers.

use space_lab::{Ambush, CareerKind, Census, Livelihood, fly_career, try_ambush};
use space_rules::{DEFAULT_SIZE, Galaxy, Race, Space, presence};

use rayon::prelude::*;

const SEEDS: u64 = 50;
const MINUTES: u32 = 600;

pub(crate) fn galaxies() {
    let all: Vec<Census> = (0..SEEDS)
        .into_par_iter()
        .map(|seed| {
            space_lab::simulate(
                &mut Galaxy::settled(&space_rules::Content::base(), seed, DEFAULT_SIZE),
                MINUTES,
            )
        })
        .collect();
    let sectors = f64::from(DEFAULT_SIZE).powi(2);
    let show = |name: &str, figure: &dyn Fn(&Census) -> f64| {
        let mut figures: Vec<f64> = all.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        println!(
            "{name}: least {:.2}, median {:.2}, most {:.2}",
            figures[0],
            figures[figures.len() / 2],
            figures[figures.len() - 1]
        );
    };
    show("share of sectors that changed hands", &|census| census.sectors_changed_hands as f64 / sectors);
    show("share taken from a faction", &|census| census.sectors_conquered as f64 / sectors);
    show("largest share that a faction ever held", &|census| census.largest_realm as f64 / sectors);
    show("population, of that at the start", &|census| {
        census.population_end as f64 / census.population_start as f64
    });
    show("share of prices at a limit", &|census| census.prices_at_limit);
    show("most minutes that a fleet neither docked nor crossed an edge", &|census| {
        f64::from(census.longest_idle_seconds) / 60.0
    });
    show("minutes to the Hammer's first raid", &|census| {
        census.first_raid_seconds.map_or(f64::INFINITY, f64::from) / 60.0
    });
    show("wars declared", &|census| census.wars_declared.into());
    show("ships lost", &|census| census.ships_lost.into());
    let lively = all.iter().filter(|census| census.sectors_changed_hands as f64 >= sectors / 10.0).count();
    println!("a tenth of the sectors changed hands in {lively} of {SEEDS}");
}

pub(crate) fn ambushes() {
    let all: Vec<Ambush> =
        (0..SEEDS).into_par_iter().map(|seed| try_ambush(&space_rules::Content::base(), seed, 10)).collect();
    let show = |name: &str, limit: u32, figure: fn(&Ambush) -> Option<u32>| {
        let mut seconds: Vec<u32> = all.iter().map(|ambush| figure(ambush).unwrap_or(u32::MAX)).collect();
        seconds.sort_unstable();
        let in_time = seconds.iter().filter(|&&seconds| seconds <= limit).count();
        println!(
            "{name}: within {limit} s in {in_time} of {SEEDS}; median {} s, most {} s",
            seconds[seconds.len() / 2],
            seconds[seconds.len() - 1]
        );
    };
    show("a jammer earned and bought", 900, |ambush| ambush.jammer_bought);
    show("a freighter with one escort and a cheap radio met", 900, |ambush| ambush.freighter_met);
    show("a freighter and its escort beaten", 900, |ambush| ambush.freighter_beaten);
    show("an open attack known to the victim's faction", 600, |ambush| ambush.word_home);
    let count = |outcome| all.iter().filter(|ambush| ambush.was_attributed == outcome).count();
    println!(
        "an unseen one after 10 hours: unattributed in {}, attributed in {}, never managed in {}",
        count(Some(false)),
        count(Some(true)),
        count(None)
    );
}

pub(crate) fn reports() {
    let mut space = Space::career(&space_rules::Content::base(), 1, DEFAULT_SIZE, Race::Humanoid);
    for hours in 1..=100 {
        presence::pass_unwatched(&mut space, 3600);
        if [1, 10, 30, 100].contains(&hours) {
            let (count, hops) = space_lab::reports_held(space.galaxy());
            let bytes = space_ui::write_save(&space.clone().into(), store::Moment::now()).len();
            println!(
                "after {hours} h: {count} reports, the longest chain {hops} hops, a save of {} kB",
                bytes / 1000
            );
        }
    }
}

pub(crate) fn careers() {
    for kind in CareerKind::ALL {
        let fly = |seed| {
            fly_career(
                Space::career(&space_rules::Content::base(), seed, DEFAULT_SIZE, Race::Humanoid),
                kind,
                90,
                None,
            )
        };
        let all: Vec<Livelihood> = (0..20).into_par_iter().map(fly).collect();
        let show = |name: &str, figure: fn(&Livelihood) -> Option<i64>| {
            let mut figures: Vec<i64> = all.iter().filter_map(figure).collect();
            figures.sort_unstable();
            let [least, median, most] = [0, figures.len() / 2, figures.len().saturating_sub(1)]
                .map(|at| figures.get(at).unwrap_or(&0));
            println!(
                "{}, {name}: in {} of 20; least {least}, median {median}, most {most}",
                kind.name(),
                figures.len()
            );
        };
        show("earnings in 90 minutes", |career| Some(career.earnings));
        show("seconds to the first upgrade", |career| career.milestones.first_upgrade.map(i64::from));
        show("minutes to the second hull", |career| Some(i64::from(career.milestones.second_hull? / 60)));
        show("most minutes without a gain", |career| Some(i64::from(career.longest_dry_seconds / 60)));
        show("deaths", |career| Some(career.deaths.into()));
    }
}

/// A hundred hours of one career, and the process's memory meanwhile.
pub(crate) fn soak() {
    let flight = std::thread::spawn(|| {
        fly_career(
            Space::career(&space_rules::Content::base(), 1, DEFAULT_SIZE, Race::Humanoid),
            CareerKind::ALL[2],
            6000,
            None,
        )
    });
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
