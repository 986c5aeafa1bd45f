//! Tests that give random commands. Nothing may appear or vanish unaccounted for, and a game saved at any point must
//! load and continue identically.

use std::collections::BTreeMap;

use sim::{Game, Random, Vec2};
use space_content::dice::pick;
use space_flight::FlightEvent;
use space_news::Id;
use space_news::decide::Task;

use crate::visit::exchange;
use crate::{aftermath, travel};
use proptest::prelude::*;

use crate::*;

#[derive(Clone, Debug)]
struct Aboard {
    name: String,
    role: Role,
    crew: u32,
    is_own: bool,
    is_docked: bool,
}

struct Count {
    /// Every crewed ship, except the player's own and carried fighters.
    ships: BTreeMap<ShipId, Aboard>,
    fighters: Vec<ShipId>,
    own_fighters: usize,
    built: u32,
    lost: u32,
    /// Tonnes and credits that the ledger does not explain.
    unexplained: (i64, i64),
}

impl Count {
    fn of(space: &Space) -> Self {
        let flown = whereabouts::flown_fleets(space);
        let away = space.galaxy.fleets().iter().filter(|fleet| !flown.contains(&fleet.id()));
        // An incomplete fleet is disbanded in the second that it docks, so a fleet about to dock counts as docked.
        let is_docking = |side: PartyId| {
            space.galaxy.fleet(side).is_some_and(|fleet| {
                let is_at_berth = fleet.position().distance(space.galaxy[fleet.sector()].berth()) < 700.0;
                fleet.docked_until().is_some() || (fleet.plan().task == Task::Call && is_at_berth)
            })
        };
        let away =
            away.flat_map(|fleet| fleet.ships().iter().map(|ship| (ship, false, is_docking(fleet.id()))));
        let (launched, here): (Vec<&Craft>, Vec<&Craft>) =
            space.scene.others().iter().partition(|craft| craft.mother().is_some());
        let here = here
            .into_iter()
            .map(|craft| (craft.ship(), craft.side() == PartyId::PLAYER, is_docking(craft.side())));
        let mut ships = BTreeMap::new();
        let mut fighters: Vec<ShipId> = launched.iter().map(|craft| craft.id()).collect();
        for (ship, is_own, is_docked) in
            away.chain(here).filter(|(ship, ..)| ship.crew() > 0 && ship.hull().role != Role::Relay)
        {
            let aboard = Aboard {
                name: ship.name().to_owned(),
                role: ship.hull().role,
                crew: ship.crew(),
                is_own,
                is_docked,
            };
            assert!(ships.insert(ship.id(), aboard).is_none(), "{} is in two places", ship.name());
            fighters.extend(ship.hangar().iter().map(|fighter| fighter.id()));
        }
        let out = launched.iter().filter(|craft| craft.mother() == Some(ShipId::PLAYER)).count();
        let (tonnes, credits) = space.holdings();
        let ledger = space.galaxy.ledger();
        Self {
            ships,
            fighters,
            own_fighters: space.player().ship().hangar().len() + out,
            built: space.galaxy.annals().ships_built,
            lost: space.galaxy.annals().ships_lost,
            unexplained: (
                tonnes - ledger.tonnes().values().sum::<i64>(),
                credits - ledger.credits().values().sum::<i64>(),
            ),
        }
    }

    fn check(&self, after: &Self, command: &Command, events: &[Event]) {
        assert_eq!(self.unexplained, after.unexplained, "{command:?}");
        let destroyed = events
            .iter()
            .filter(|event| matches!(event, Event::Flight(FlightEvent::Destroyed { .. })))
            .count();
        let is_exchange = matches!(command, Command::BuyHull(_) | Command::Borrow(_));
        assert!(is_exchange || after.own_fighters + destroyed >= self.own_fighters, "{command:?}");

        let gone = self.ships.iter().filter(|(id, _)| !after.ships.contains_key(id)).map(|(_, ship)| ship);
        let (own, others): (Vec<&Aboard>, Vec<&Aboard>) = gone.partition(|ship| ship.is_own);
        let left = events.iter().filter(|event| matches!(event, Event::WingmanLeft { .. })).count();
        assert!(own.len() <= destroyed + left, "{own:?} after {command:?}");
        // A tow takes minutes, in which a ship can be built, dock and be disbanded.
        if matches!(command, Command::Tow(_)) {
            return;
        }
        let sunk = others.iter().filter(|ship| !ship.is_docked && ship.role != Role::Pod).count();
        assert!(sunk <= (after.lost - self.lost) as usize, "{others:?} after {command:?}: {events:?}");

        let is_new = |id: &ShipId| !self.ships.contains_key(id) && !self.fighters.contains(id);
        let new = after.ships.iter().filter(|(id, _)| is_new(id)).map(|(_, ship)| ship);
        let (pods, launched): (Vec<&Aboard>, Vec<&Aboard>) = new.partition(|ship| ship.role == Role::Pod);
        assert_eq!(launched.len(), (after.built - self.built) as usize, "{launched:?} after {command:?}");
        for pod in pods {
            let is_its_ship =
                |ship: &&Aboard| ship.role != Role::Pod && (&ship.name, ship.crew) == (&pod.name, pod.crew);
            assert!(others.iter().any(is_its_ship), "nobody got into {pod:?}");
        }
    }
}

/// A random command, and how many times to give it.
fn whim(space: &Space, random: &mut Random) -> (Command, u32) {
    let hulls: Vec<Id> = space.content().hulls().iter().map(|hull| hull.name).collect();
    let outfits: Vec<Id> = space.content().outfits().iter().map(|outfit| outfit.name).collect();
    let good = pick(random, &space.content().goods().collect::<Vec<_>>());
    let number = random.below(6);
    let near = pick(random, &space.galaxy.squares().collect::<Vec<_>>());
    if space.visit().is_some() {
        let fates = [Fate::Spare, Fate::Rescue, Fate::Bribe, Fate::Ransom, Fate::Capture, Fate::Kill];
        let commands = [
            Command::Buy {
                good,
                tonnes: space.view().counter().map_or(0, |counter| counter.most_to_buy(good)),
            },
            Command::Sell { good, tonnes: number },
            Command::Fence(good),
            Command::Refit { remove: Some(number as usize), fit: None },
            Command::Refit { remove: None, fit: Some(pick(random, &outfits)) },
            Command::BuyHull(pick(random, &hulls)),
            Command::BuyBombs {
                kind: pick(random, &Bomb::ALL),
                count: space.captain.bomb_room(space.player().ship()),
            },
            Command::Rearm(true),
            Command::Repair(true),
            Command::Borrow(true),
            Command::Hire(Id::of("wasp")),
            Command::Dismiss(space.career.wing.first().map_or(ShipId::PLAYER, |wingman| wingman.ship)),
            Command::Accept(0),
            Command::MakeAmends(true),
            Command::Loot(None),
            Command::Crew(pick(random, &fates)),
            Command::Assault(true),
            Command::BuyTip(near),
            Command::SellTip(near),
            Command::CheckTip(near),
            Command::Rumour { shock: Id::of("solar-flare"), sector: near },
            Command::Forge { shock: Id::of("solar-flare"), sector: near },
            Command::BuyChart(true),
            Command::SellChart(true),
            Command::BuyLead(true),
            Command::Build(pick(random, &Building::ALL)),
            Command::Store { good, tonnes: number },
            Command::Fetch { good, tonnes: number },
            Command::Commission(pick(random, &hulls)),
            Command::Audit(true),
            Command::Order {
                ship: space.career.company.vessels.first().map_or(PartyId::PLAYER, |vessel| vessel.ship),
                duty: pick(random, &[news::Duty::Shuttle(near), news::Duty::Home, news::Duty::Disband]),
            },
            Command::Leave(true),
            Command::Leave(true),
            Command::Leave(true),
        ];
        return (commands[random.below(commands.len() as u32) as usize].clone(), 1);
    }
    let squares: Vec<Square> = space.galaxy.squares().collect();
    let sector = if random.below(2) == 0 { space.scene.square() } else { pick(random, &squares) };
    let other = space.scene.crafts().get(1 + number as usize);
    let heading = other.map(|craft| (craft.position() - space.player().position()).to_angle());
    match random.below(12) {
        _ if space.death().is_some() => (Command::Revive(true), 1),
        _ if space.career.hailing().is_some() && number < 4 => {
            (Command::Answer(pick(random, &[Answer::Yes, Answer::Yes, Answer::Lie])), 1)
        }
        _ if number == 5
            && let Some(lead) =
                space.captain.leads.iter().find(|lead| lead.is_open(space.galaxy.now(), space.content())) =>
        {
            (Command::Autopilot(Some(Goal { sector: lead.sector, at: lead.at })), 1)
        }
        _ if space.goal().is_some() && random.below(4) > 0 => (Command::Fly(Controls::default()), 600),
        0..4 => (Command::Autopilot(Some(Goal { sector, at: space.view().berth_of(sector) })), 1),
        4 => (
            Command::Autopilot(
                other.map(|craft| Goal { sector: space.scene.square(), at: craft.position() }),
            ),
            1,
        ),
        5..8 => (
            Command::Fly(Controls {
                heading,
                thrust: number < 3,
                fire: true,
                launch: true,
                ..Controls::default()
            }),
            240,
        ),
        8 => (Command::Tow(true), 1),
        9 => (Command::Jettison { good, tonnes: 1 }, 1),
        10 => (Command::Wing(WingOrder::Attack), 1),
        _ => (Command::Target(other.map(Craft::id)), 1),
    }
}

/// A career in which the player is rich, flies `hull` and is about to dock.
fn start(seed: u64, hull: &str) -> Space {
    let mut space = Space::career(&space_content::Content::base(), seed, 3, Race::Humanoid);
    space.career.opening = None;
    space.captain.credits = 900_000;
    let ship = space_objects::Ship::stock(ShipId::PLAYER, "Echo".into(), space.content().hull(hull).unwrap());
    exchange::change_hull(&mut space, crate::Quote { ship, cost: 0 });
    let berth = Motion::at(space.sector().station() + Vec2::X);
    space.scene.player_mut().set_motion(berth);
    space.scene.index();
    space
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn all_is_accounted_for_and_every_save_goes_on_the_same(seed: u64, hull in prop::sample::select(&["albatross", "bear", "jackal", "mule"][..])) {
        let mut random = Random::new(seed);
        let mut space = start(seed, hull);
        for _ in 0..120 {
            let mut loaded = save::load(space.content(), save::parts(&space)).expect("the save loads");
            let mut count = Count::of(&space);
            count.check(&Count::of(&loaded), &Command::Target(None), &[]);
            let (command, times) = whim(&space, &mut random);
            for _ in 0..times {
                let mut events = Vec::new();
                let mut echo = Vec::new();
                prop_assert_eq!(space.apply(&command, &mut events), loaded.apply(&command, &mut echo));
                prop_assert!(events == echo);
                let after = Count::of(&space);
                count.check(&after, &command, &events);
                count = after;
            }
            let ship = space.player().ship();
            prop_assert!(count.own_fighters <= ship.hull().bays as usize);
            prop_assert!(space.captain.bombs.iter().sum::<u32>() <= ship.hull().bomb_racks());
            prop_assert_eq!(loaded.digest(), space.digest());
        }
    }
}

#[test]
fn no_more_ships_are_lost_than_there_have_been() {
    for seed in 0..3 {
        let mut galaxy = Galaxy::settled(&space_content::Content::base(), seed, 7);
        galaxy.run_unwatched(600 * 60);
        assert!(
            (100..galaxy.annals().ships_built).contains(&galaxy.annals().ships_lost),
            "{:?}",
            galaxy.annals()
        );
    }
}

#[test]
fn loot_and_a_disabled_wingman_outlast_a_change_of_sector() {
    let mut space = start(1, "jackal");
    for _ in 0..200 {
        space.apply(&Command::Fly(Controls::default()), &mut Vec::new()).ok();
    }
    space.apply(&Command::Hire(Id::of("wasp")), &mut Vec::new()).unwrap();
    space.apply(&Command::Leave(true), &mut Vec::new()).unwrap();
    let wingman = space.scene.others_mut().last_mut().unwrap();
    let points = wingman.ship().points_left() - 1.0;
    wingman.ship_mut().take(points, [1.0; 3]);
    let id = wingman.id();
    let here = space.scene.square();
    for number in 0..400u16 {
        let lot = Lot::mined([Good::ICE, Good::ORE, Good::SCRAP][usize::from(number % 3)], here);
        space.scene.add_loot(Loot {
            lot,
            position: Vec2::new(f32::from(number) * 9.0, 3900.0),
            velocity: Vec2::ZERO,
        });
    }
    space.apply(&Command::Fly(Controls::default()), &mut Vec::new()).unwrap();
    let next = here.neighbours().into_iter().find(|&next| space.galaxy.contains(next)).unwrap();
    travel::enter(&mut space, next, &mut Vec::new());
    travel::enter(&mut space, here, &mut Vec::new());
    assert_eq!(
        (space.scene.loot().iter().map(|lump| lump.lot.tonnes).sum::<u32>(), space.scene.loot().len()),
        (400, space_flight::scene::dormant::MOST_KEPT_LOOT)
    );
    assert!(space.scene.craft(id).is_some_and(|craft| craft.ship().is_disabled()));
}

#[test]
fn the_timeline_at_a_death_has_what_the_ports_believe_by_then() {
    let mut space = start(1, "jackal");
    let port = space.galaxy.port_party(space.scene.square()).id;
    let at = space.player().position();
    aftermath::blame(&mut space, PartyId::PLAYER, port, news::Deed::Bombardment, at, &mut Vec::new());
    assert_eq!(space.deeds[0].believed, None);
    space.apply(&Command::SelfDestruct(true), &mut Vec::new()).unwrap();
    assert_eq!((space.deeds[0].heard_by, space.deeds[0].proved_at), (1, 1));
}
