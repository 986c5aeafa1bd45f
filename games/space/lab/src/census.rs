//! Runs a galaxy with no player, and counts what comes of it.

use serde::Serialize;
use space_news::FactionId;
use space_world::Galaxy;

#[derive(Debug, Serialize)]
pub struct Realm {
    pub name: String,
    pub sectors: usize,
}

#[derive(Debug, Serialize)]
pub struct Census {
    pub seed: u64,
    pub digest: String,
    pub factions: Vec<Realm>,
    pub population_start: u64,
    pub population_end: u64,
    pub sectors_changed_hands: usize,
    /// How many of the sectors that changed hands were taken from a faction, and not from the free worlds.
    pub sectors_conquered: usize,
    pub wars_declared: u32,
    pub fleets: usize,
    pub ships_built: u32,
    pub ships_lost: u32,
    pub tonnes_hauled: u64,
    pub first_raid_seconds: Option<u32>,
    /// The most sectors that one faction has held. This and the next two fields are sampled once a minute.
    pub largest_realm: usize,
    /// The share of prices whose store was empty or full.
    pub prices_at_limit: f64,
    /// The longest that a fleet has gone without docking or crossing an edge.
    pub longest_idle_seconds: u32,
}

fn realms(galaxy: &Galaxy) -> Vec<Realm> {
    let mut realms: Vec<Realm> = galaxy
        .factions()
        .iter()
        .map(|faction| Realm { name: faction.name().to_owned(), sectors: 0 })
        .collect();
    for sector in galaxy.sectors().iter() {
        realms[usize::from(sector.owner().0)].sectors += 1;
    }
    realms.split_off(FactionId::PIRATES.0.into())
}

/// The number of reports held by all ports and fleets, and the most hops that any report has made.
pub fn reports_held(galaxy: &Galaxy) -> (usize, usize) {
    let holders = galaxy
        .sectors()
        .iter()
        .map(|sector| sector.port().knowledge())
        .chain(galaxy.fleets().iter().map(|fleet| fleet.knowledge()));
    holders
        .flat_map(|knowledge| knowledge.reports())
        .fold((0, 0), |(count, hops), report| (count + 1, hops.max(report.route.len())))
}

pub fn simulate(galaxy: &mut Galaxy, minutes: u32) -> Census {
    let population_start = galaxy.population();
    let built_before = galaxy.annals().ships_built;
    let mut largest_realm = 0;
    let mut longest_idle_seconds = 0;
    let mut prices = 0u64;
    let mut at_limit = 0u64;
    for _ in 0..minutes {
        galaxy.run_unwatched(60);
        largest_realm = realms(galaxy).iter().fold(largest_realm, |most, realm| most.max(realm.sectors));
        let idle = galaxy.fleets().iter().map(|fleet| galaxy.now() - fleet.last_moved());
        longest_idle_seconds = idle.fold(longest_idle_seconds, u32::max);
        for market in
            galaxy.sectors().iter().filter(|sector| sector.has_port()).map(|sector| sector.port().market())
        {
            prices += galaxy.content().wares().len() as u64;
            at_limit += galaxy
                .content()
                .goods()
                .filter(|&good| market.stock(good) == 0 || market.room(good) == 0)
                .count() as u64;
        }
    }
    Census {
        seed: galaxy.seed(),
        digest: space_rules::save::digest_of(galaxy).to_string(),
        factions: realms(galaxy),
        population_start,
        population_end: galaxy.population(),
        sectors_changed_hands: galaxy.annals().taken.len(),
        sectors_conquered: galaxy.annals().conquered.len(),
        wars_declared: galaxy.annals().wars,
        fleets: galaxy.fleets().len(),
        ships_built: galaxy.annals().ships_built - built_before,
        ships_lost: galaxy.annals().ships_lost,
        tonnes_hauled: galaxy.annals().tonnes_hauled,
        first_raid_seconds: galaxy.annals().first_raid,
        largest_realm,
        prices_at_limit: (at_limit * 10_000 / prices.max(1)) as f64 / 10_000.0,
        longest_idle_seconds,
    }
}
