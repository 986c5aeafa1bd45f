//! Non-interference: a fact that no carrier has brought somewhere changes nothing there.
//!
//! Two copies of a game are played alike, but for one fact in one sector. A sector may come to differ only in a second
//! in which a fleet, a relay or a call has reached it from one that differs. Until the player's sector has been reached,
//! the player's view, offers, events and observation are the same in both.

use std::collections::BTreeSet;
use std::fmt::Write;

use sim::{Game, Random};
use space_content::dice::pick;
use space_news::decide::Task;
use space_news::{Duty, Id, Letter, Memory, PartyId, Text, Tip, Word};
use space_rules::{
    Command, Content, Event, Galaxy, Lot, Owner, Race, Space, Square, TICKS_PER_SECOND, staging, story,
};
use space_world::Fleet;
use space_world::simulation::{company, ports, shocks};

use crate::{COAST, cases};
use proptest::prelude::*;
use proptest::test_runner::Config;

const SIZE: u8 = 5;
const MOST_SECONDS: u32 = 150;

#[derive(Clone, Copy, Debug)]
enum Fact {
    Owner,
    Plague,
    Fallout,
    Relay,
    Defences,
    Cargo,
    Wrecks,
    Shock,
    Lie,
    Estate,
    Order,
    Site,
    Word,
}

const FACTS: [Fact; 13] = [
    Fact::Owner,
    Fact::Plague,
    Fact::Fallout,
    Fact::Relay,
    Fact::Defences,
    Fact::Cargo,
    Fact::Wrecks,
    Fact::Shock,
    Fact::Lie,
    Fact::Estate,
    Fact::Order,
    Fact::Site,
    Fact::Word,
];

/// Ways to know too much, which the test has to notice.
#[derive(Clone, Copy, PartialEq)]
enum Leak {
    None,
    /// The map paints each planet as it is now.
    Map,
    /// Each port reads the others' state without a relay.
    Ports,
}

fn change(galaxy: &mut Galaxy, square: Square, fact: Fact, random: &mut Random) {
    let now = galaxy.now();
    let fleets: Vec<usize> =
        (0..galaxy.fleets().len()).filter(|&at| galaxy.fleets()[at].sector() == square).collect();
    match fact {
        Fact::Owner => {
            let owner = galaxy[square].owner();
            let others: Vec<_> = galaxy.faction_ids().filter(|&id| id.is_state() && id != owner).collect();
            galaxy.colonise(square, pick(random, &others), random);
        }
        Fact::Plague => galaxy.planet_mut(square).infect(now),
        Fact::Fallout => galaxy.planet_mut(square).contaminate(400.0),
        Fact::Relay if galaxy[square].has_relay() => galaxy.cut_relay(square),
        Fact::Relay => galaxy.mend_relay(square),
        Fact::Defences => galaxy.planet_mut(square).lay_out_works(Vec::new()),
        Fact::Cargo => {
            let good = galaxy.content().goods().next().unwrap();
            for at in fleets {
                let mut ships = galaxy.fleets()[at].ships().to_vec();
                for ship in &mut ships {
                    let tonnes = ship.free_hold();
                    ship.stow(Lot { good, tonnes, paid: 0, origin: square, owner: Owner::PLAYER });
                }
                galaxy.fleet_mut(at).set_ships(ships);
            }
        }
        Fact::Wrecks => {
            for at in fleets {
                galaxy.fleet_mut(at).set_ships(Vec::new());
            }
        }
        Fact::Shock => {
            let shock = pick(random, galaxy.content().shocks());
            shocks::strike(galaxy, square, &shock);
        }
        Fact::Lie => {
            let about = pick(random, &galaxy.squares().collect::<Vec<_>>());
            let headline = pick(random, galaxy.content().shocks()).headline(about, now);
            let tip = Tip { is_dispatch: true, ..Tip::new(headline, galaxy.port_party(about)) };
            galaxy.port_mut(square).knowledge_mut().tips_mut().add(tip);
        }
        Fact::Word => {
            let word = Word {
                name: Id::of("tyyne-is-dead"),
                sector: square,
                time: now,
                heard: now,
                is_secret: false,
            };
            galaxy.port_mut(square).knowledge_mut().words_mut().hear(&word, now, Memory::PORT);
        }
        Fact::Estate => galaxy.estate_mut(square).raise_outpost(),
        Fact::Order => {
            let owned = galaxy.fleets().iter().find(|fleet| fleet.duty().is_some());
            let ship = owned.map_or(PartyId::PLAYER, Fleet::id);
            let letter = Letter { ship, time: now, text: Text::Order(Duty::Disband) };
            galaxy.port_mut(square).knowledge_mut().mail_mut().post(letter);
        }
        Fact::Site => {
            if let Some(site) = galaxy.secret_mut(square) {
                site.prize = None;
                site.searched = Some(now);
            }
        }
    }
}

/// All that is in a sector, with every thought of its port and its fleets.
fn contents(galaxy: &Galaxy, square: Square) -> String {
    let fleets: Vec<&Fleet> = galaxy.fleets().iter().filter(|fleet| fleet.sector() == square).collect();
    format!("{:?} {fleets:?}", galaxy[square])
}

fn seen_by_player(space: &Space, events: &[Event], leak: Leak) -> String {
    let view = space.view();
    let mut seen = format!(
        "{view:?} {:?} {:?} {events:?} {}",
        story::offers(&view),
        story::on_offer(&view),
        space.observe()
    );
    if leak == Leak::Map {
        for sector in space.galaxy().sectors() {
            write!(seen, "{:?}", sector.planet().plight()).unwrap();
        }
    }
    seen
}

/// Whether anything could have gone from one sector to the other in the second from `before` to `after`.
fn has_carrier(before: &Galaxy, after: &Galaxy, from: Square, to: Square) -> bool {
    let was_in = |fleet: &Fleet, square| before.fleet(fleet.id()).is_some_and(|was| was.sector() == square);
    let is_next_door = from.neighbours().contains(&to);
    let is_relayed = is_next_door && ports::has_turn(after, to) && after[to].has_relay();
    let is_carried = after.fleets().iter().any(|fleet| was_in(fleet, from) && fleet.sector() == to);
    let is_called = is_next_door
        && [before, after]
            .iter()
            .flat_map(|galaxy| galaxy.fleets())
            .any(|fleet| fleet.sector() == from && fleet.is_calling());
    // An escort keeps its charge in sight over an edge.
    let is_watched = before.fleets().iter().filter(|fleet| fleet.sector() == to).any(|escort| {
        let Task::Escort(charge) = escort.plan().task else { return false };
        before.fleet(charge).is_some_and(|charge| charge.sector() == from)
    });
    is_relayed || is_carried || is_called || is_watched
}

/// A player who has a ship at work, and has docked and taken all the work that there is.
fn busy_game(seed: u64) -> Space {
    let mut space = Space::career(&Content::base(), seed, SIZE, Race::default());
    let home = space.scene().square();
    staging::make_rehearsal(&mut space);
    let hull = space.content().hull("heron").unwrap().clone();
    let at = company::commission(staging::galaxy_mut(&mut space), home, &hull, Race::default());
    staging::own_fleet(&mut space, at);
    space_rules::presence::pass_unwatched(&mut space, 900);
    staging::dock_at(&mut space, home);
    while space.apply(&Command::Accept(0), &mut Vec::new()).is_ok() {}
    space
}

/// A second of making for the goal of a job, or of drifting.
fn next_commands(space: &Space, is_travelling: bool) -> Vec<Command> {
    let view = space.view();
    let goal = view.career.jobs().iter().find_map(|job| story::goal_of(&view, job));
    let mut commands = vec![Command::Leave(view.visit.is_some())];
    if is_travelling {
        commands.push(Command::Autopilot(goal));
    }
    commands.extend(vec![Command::Fly(COAST); TICKS_PER_SECOND as usize]);
    commands
}

/// The error says what was known too soon.
fn play_apart(seed: u64, fact: Fact, leak: Leak) -> Result<(), String> {
    let mut random = Random::new(seed);
    let start = busy_game(seed);
    let home = start.scene().square();
    let is_far = |square: &Square| *square != home && start.galaxy()[*square].has_port();
    // Half of the time it is the place of a job, where a leak would matter most.
    let of_jobs: Vec<Square> = start.record().jobs().iter().map(|job| job.place()).filter(is_far).collect();
    let any: Vec<Square> = start.galaxy().squares().filter(is_far).collect();
    let places = if of_jobs.is_empty() || random.below(2) == 0 { any } else { of_jobs };
    let square = pick(&mut random, &places);
    let is_travelling = random.below(2) == 0;

    let mut games = [start.clone(), start];
    change(staging::galaxy_mut(&mut games[1]), square, fact, &mut random);
    let mut reached = BTreeSet::from([square]);
    let mut is_player_reached = false;

    for second in 0..MOST_SECONDS {
        let before = games.each_ref().map(|game| game.galaxy().clone());
        let commands = next_commands(&games[0], is_travelling && !is_player_reached);
        let events = games.each_mut().map(|game| {
            if leak == Leak::Ports {
                let galaxy = staging::galaxy_mut(game);
                let truth = galaxy.bulletin_of(square);
                for listener in galaxy.squares() {
                    galaxy.port_mut(listener).knowledge_mut().note_bulletin(&truth);
                }
            }
            let mut events = Vec::new();
            for command in &commands {
                // A refusal is the same in both games, or their events and views are not.
                game.apply(command, &mut events).ok();
            }
            events
        });
        // The player is a carrier too, so the test ends when the clocks or the ships could part.
        let after = games.each_ref().map(Space::galaxy);
        let flown = games.each_ref().map(|game| game.scene().square());
        if after[0].tick() != after[1].tick() && is_player_reached
            || flown.iter().any(|here| reached.contains(here) && is_travelling)
        {
            break;
        }
        let mut differing: Vec<Square> = after[0]
            .squares()
            .filter(|&sector| !reached.contains(&sector))
            .filter(|&sector| contents(after[0], sector) != contents(after[1], sector))
            .collect();
        while let Some(at) = differing.iter().position(|&to| {
            reached.iter().any(|&from| (0..2).any(|game| has_carrier(&before[game], after[game], from, to)))
        }) {
            reached.insert(differing.swap_remove(at));
        }
        if let Some(sector) = differing.first() {
            return Err(format!("{fact:?} at {square:?} changed {sector:?} in second {second}"));
        }
        is_player_reached |= flown.iter().any(|here| reached.contains(here));
        if !is_player_reached
            && seen_by_player(&games[0], &events[0], leak) != seen_by_player(&games[1], &events[1], leak)
        {
            return Err(format!("{fact:?} at {square:?} showed to the player in second {second}"));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..cases(2) })]

    #[test]
    fn nothing_is_known_before_it_has_been_carried(seeds in any::<[u64; FACTS.len()]>()) {
        for (seed, fact) in seeds.into_iter().zip(FACTS) {
            play_apart(seed, fact, Leak::None).map_err(TestCaseError::fail)?;
        }
    }
}

proptest! {
    #![proptest_config(cases(3))]

    #[test]
    fn a_map_that_paints_the_truth_is_caught(seed in any::<u64>()) {
        let fault = play_apart(seed, Fact::Fallout, Leak::Map).unwrap_err();
        prop_assert!(fault.ends_with("showed to the player in second 0"), "{fault}");
    }

    #[test]
    fn ports_that_read_the_truth_are_caught(seed in any::<u64>()) {
        let fault = play_apart(seed, Fact::Owner, Leak::Ports).unwrap_err();
        prop_assert!(fault.contains("changed"), "{fault}");
    }
}
