//! What becomes of galaxies that are left to themselves, and of a crime in them.

use space_lab::{Ambush, Census, try_ambush};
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
