//! Generated galaxies, left to themselves. `cargo xtask measure space` runs more of them for longer.

use sim::Game;
use space_rules::news::{Politics, Relation};
use space_rules::{
    Content, Event, FactionId, FlightEvent, Galaxy, Hail, Race, ShipId, Space, WorldEvent, visit, whereabouts,
};

use crate::{COAST, fly};

#[test]
fn a_galaxy_trades_and_fights_and_stays_whole() {
    for seed in 0..2 {
        let census = space_lab::simulate(&mut Galaxy::settled(&Content::base(), seed, 7), 300);
        assert!(census.sectors_changed_hands >= 3 && census.largest_realm <= 34, "{census:?}");
        assert!(
            census.population_end > census.population_start / 2 && census.prices_at_limit < 0.05,
            "{census:?}"
        );
        assert!(
            census.longest_idle_seconds < 1800 && census.tonnes_hauled > 50_000 && census.ships_lost > 10,
            "{census:?}"
        );
    }
}

#[test]
fn the_smallest_and_the_largest_galaxy_run_and_can_be_saved() {
    for seed in 0..2 {
        for (size, minutes) in [(3, 120), (32, 3)] {
            let space = Space::career(&Content::base(), seed, size, Race::Humanoid);
            let mut copy = space_rules::save::load(&Content::base(), space_rules::save::parts(&space))
                .unwrap()
                .into_galaxy();
            let mut galaxy = space.into_galaxy();
            let census = space_lab::simulate(&mut galaxy, minutes);
            assert!(census.fleets > 3 && census.tonnes_hauled > 0);
            assert_eq!(space_lab::simulate(&mut copy, minutes).digest, census.digest);
        }
    }
}

#[test]
fn every_galaxy_has_the_pirates_and_their_hammer_hails_the_player_and_raids_others() {
    for seed in 0..6 {
        let mut space = Space::career(&Content::base(), seed, 7, Race::Humanoid);
        let pirates = space.scene().crafts().iter().filter(|craft| craft.flag() == FactionId::PIRATES);
        assert_eq!(pirates.map(|craft| craft.ship().name()).collect::<Vec<_>>(), ["Thunder", "Wind", "Rain"]);
        assert_eq!(space.view().viewpoint().atlas.creed(FactionId::PIRATES).race, None);
        let is_boast = |event: &Event| matches!(event, Event::World(WorldEvent::Hailed { by, words: Hail::Boast }) if &*by.name == "Hammer of the gods");
        assert!(fly(&mut space, COAST, 120).iter().any(is_boast));
        assert!(
            space_lab::simulate(&mut space.into_galaxy(), 10).first_raid_seconds.is_some(),
            "seed {seed}"
        );
    }
}

#[test]
fn every_seed_and_race_starts_safely_among_open_ports() {
    for (seed, size) in (0..120).zip([3, 7, 7, 12].into_iter().cycle()) {
        let race = Race::ALL[seed as usize % 3];
        let mut space = Space::career(&Content::base(), seed, size, race);
        let viewpoint = space.view().viewpoint();
        let owner = space.sector().owner();
        assert!(
            viewpoint.atlas.creed(owner).politics == Politics::Neutral
                && whereabouts::refusal(&space).is_none()
        );
        assert!(space.galaxy().faction_ids().all(|other| !other.is_state()
            || viewpoint.knowledge.relation(viewpoint.atlas, owner, other) > Relation::Enemies));
        assert!(
            space.sector().station().distance(space.player().position()) < 340.0
                && visit::approach(&space).is_none(),
            "seed {seed}"
        );
        let near = viewpoint
            .knowledge
            .bulletins()
            .iter()
            .filter(|known| known.has_port() && known.sector.jumps_to(viewpoint.here) <= 2);
        assert!(
            near.filter(|known| !viewpoint.atlas.creed(known.owner).hates(race)).count() >= 3,
            "seed {seed}"
        );
        if seed < 9 {
            let is_threat = |event: &Event| {
                matches!(
                    event,
                    Event::World(WorldEvent::Hailed { words: Hail::Attack(_), .. })
                        | Event::Flight(FlightEvent::Disabled(ShipId::PLAYER))
                )
            };
            assert!(
                !fly(&mut space, COAST, 3 * 3600).iter().any(is_threat),
                "seed {seed}: {}",
                space.observe()["ships"]
            );
        }
    }
}
