//! Witnesses, blame and disguises, beyond what the scenarios show.

use serde_json::{Value, json};
use space_lab::try_ambush;
use space_rules::news::{Deed, Response};
use space_rules::reputation::sight;
use space_rules::{
    Berth, Command, Content, Controls, Event, Fate, FlightEvent, Goal, Hail, Harm, Space, Square,
    Transponder, WorldEvent, appearance, presence, save, whereabouts,
};

use crate::{COAST, THRUST, fly, order, saved_parts, scene};

const KORIS: &str = "faction = [{ name = 'Koris', sectors = [[1, 1]] }]";

fn murder_known(saw: &str) -> String {
    format!(
        "{{ held_at = [1, 1], deed = 'murder', victim = 'V', faction = 'Koris', witness = 'W', sector = [1, 1], saw = '{saw}' }}"
    )
}

#[test]
fn range_nebulae_scanners_and_the_transponder_decide_what_is_made_out() {
    let detail = |sector: &str, transponder: &str, scanner: &str, x: u32| {
        let space = scene(&format!(
            "sector = '{sector}'\nplayer = {{ transponder = '{transponder}', outfits = ['standard-drive', 'deep-scanner'] }}
             ship = [{{ name = 'a', hull = 'mule', faction = 'free', at = [{x}, 0], outfits = ['standard-drive', {scanner}] }}]"
        ));
        sight::watchers(&space).iter().find(|watcher| watcher.craft.is_some()).map(|watcher| watcher.detail)
    };
    assert_eq!([1000, 1800, 2100].map(|x| detail("lane", "on", "", x)), [Some(3), Some(2), None]);
    assert_eq!([200, 1000, 1800].map(|x| detail("lane", "dark", "", x)), [Some(2), Some(1), Some(0)]);
    assert_eq!([200, 1000].map(|x| detail("lane", "dark", "'survey-array'", x)), [Some(3), Some(2)]);
    assert_eq!([400, 1000].map(|x| detail("nebula", "dark", "", x)), [Some(1), None]);
}

#[test]
fn a_hull_class_a_log_and_a_serial_number_add_up() {
    let response = |is_logged: bool, has_cargo: bool| {
        let clue = |deed: &str, is_there: bool| {
            if is_there { murder_known("registry").replace("murder", deed) + "," } else { String::new() }
        };
        let clues = clue("logged", is_logged) + &clue("possession", has_cargo);
        let space = scene(&format!("{KORIS}\nreport = [{clues} {}]", murder_known("hull")));
        let opinion = whereabouts::opinion_here(&space);
        (opinion.response(), opinion.cases.iter().find(|case| case.is_proved()).map(|case| case.deed))
    };
    assert_eq!(response(false, false), (Response::Scan, None));
    assert_eq!(response(true, false), (Response::Question, None));
    assert_eq!(response(false, true), (Response::Fine, Some(Deed::Possession)));
    assert_eq!(response(true, true), (Response::Hunt, Some(Deed::Murder)));
}

#[test]
fn a_port_finds_in_its_log_who_was_there_at_the_time() {
    let mut space = scene(&format!("planet_at = [0, 1500]\n{KORIS}\nreport = [{}]", murder_known("hull")));
    fly(&mut space, COAST, 1500);
    assert_eq!(whereabouts::opinion_here(&space).response(), Response::Question);
}

#[test]
fn ramming_splash_and_pushed_rocks_are_blamed_on_who_caused_them() {
    let is_blamed = |body: &str, controls: Controls, ticks: u32| {
        let mut space = scene(body);
        let events = fly(&mut space, controls, ticks);
        assert!(
            events.iter().any(
                |event| matches!(event, Event::Flight(FlightEvent::ShipStruck { ship, .. }) if ship.0 == 1)
            ),
            "nothing hit it: {body}"
        );
        space.scene().crafts()[1].is_hostile_to(space.player())
    };
    let ox = "ship = [{ name = 'a', hull = 'ox', at = [400, 0] }]";
    let launch = Controls { launch: true, ..COAST };
    let rammer = format!("player = {{ hull = 'mole', velocity = [200, 0] }}\n{ox}");
    assert!(
        !is_blamed(&rammer, COAST, 400) && is_blamed(&rammer, Controls { heading: Some(0.0), ..THRUST }, 600)
    );
    assert!(!is_blamed(
        "player.hull = 'ox'\nstep = [{ actor = 'a', controls = { thrust = true } }]\nship = [{ name = 'a', hull = 'mole', at = [-400, 0] }]",
        COAST,
        600
    ));
    let beside =
        "rock = [{ size = 'large', at = [420, 0] }]\nship = [{ name = 'a', hull = 'mule', at = [330, 130] }]";
    assert!(is_blamed(
        &format!("player = {{ hull = 'jackal', outfits = ['torpedoes', 'standard-drive'] }}\n{beside}"),
        launch,
        120
    ));
    let mut space = scene(
        "player = { hull = 'ox', velocity = [210, 0] }\nrock = [{ size = 'medium', at = [130, 0] }]
         ship = [{ name = 'a', hull = 'ox', at = [520, 0], heading = 90 }]",
    );
    let mut events = fly(&mut space, COAST, 10);
    events.extend(fly(&mut space, Controls { brake: true, ..COAST }, 300));
    let harm = space.scene().crafts()[1].harm();
    assert!(matches!(harm, Some(Harm::Crashed { pushed_by: Some(_), .. })), "{harm:?}");
    assert!(events.iter().any(|event| matches!(event, Event::Flight(FlightEvent::Grazed(_)))));
}

#[test]
fn a_navy_scans_a_dark_ship_and_leaves_an_honest_one_alone() {
    let hails = |transponder: &str| {
        let mut space = scene(&format!(
            "{KORIS}\nplayer.transponder = '{transponder}'\nship = [{{ name = 'a', hull = 'pike', faction = 'Koris', at = [1500, 0] }}]"
        ));
        let events = fly(&mut space, COAST, 1200).into_iter();
        events
            .filter_map(|event| {
                if let Event::World(WorldEvent::Hailed { words, .. }) = event { Some(words) } else { None }
            })
            .collect::<Vec<_>>()
    };
    assert_eq!((hails("dark"), hails("on")), (vec![Hail::StandBy, Hail::Scanned(Response::Calm)], vec![]));
}

fn dock(space: &mut Space, sector: Square) {
    order(space, Command::Leave(space.visit().is_some()));
    order(space, Command::Autopilot(Some(Goal { sector, at: space.view().berth_of(sector) })));
    while !whereabouts::is_at_port(space) {
        assert!(space.galaxy().seconds() < 900 && space.death().is_none());
        order(space, Command::Leave(space.visit().is_some()));
        fly(space, COAST, 60);
    }
}

/// How many of a hundred tries at a way around work. Each is made at another moment, and so with other dice.
fn successes(start: &Space, works: impl Fn(&mut Space) -> bool) -> usize {
    let tries = (0..100).map(|wait| {
        let mut space = start.clone();
        fly(&mut space, Controls { fire: true, ..COAST }, 3 * wait);
        works(&mut space)
    });
    tries.filter(|&has_worked| has_worked).count()
}

#[test]
fn new_paint_mostly_shakes_off_a_description() {
    let start = scene(&format!(
        "planet_at = [0, 700]\nplayer.credits = 500\n{KORIS}\nreport = [{}]",
        murder_known("markings").replace("sector = [1, 1]", "sector = [0, 0]")
    ));
    let worked = successes(&start, |space| {
        dock(space, Square(1, 1));
        assert_eq!(whereabouts::opinion_here(space).response(), Response::Question);
        order(space, Command::Repaint(true));
        whereabouts::opinion_here(space).response() == Response::Calm
    });
    assert!((68..92).contains(&worked), "{worked}");
}

#[test]
fn a_false_transponder_mostly_passes() {
    let mut start = scene(&format!(
        "planet_at = [0, 0]\nworld = [{{ sector = [1, 1], planet = 'ocean' }}, {{ sector = [2, 1], kind = 'lane', planet_at = [-2000, 0] }}]
         player.credits = 3000\n{}\nreport = [{}]",
        KORIS.replace("[1, 1]", "[2, 1]"),
        murder_known("registry").replace("held_at = [1, 1]", "held_at = [2, 1]").replace("murder", "plunder"),
    ));
    dock(&mut start, Square(1, 1));
    for command in [
        Command::BuyAlias(true),
        Command::Repaint(true),
        Command::Leave(true),
        Command::Transponder(Transponder::Forged),
    ] {
        order(&mut start, command);
    }
    let worked = successes(&start, |space| {
        dock(space, Square(2, 1));
        whereabouts::is_in_port(space)
    });
    assert!((77..97).contains(&worked), "{worked}");
}

#[test]
fn a_bribed_crew_mostly_keeps_quiet() {
    let start = scene(&format!(
        "{KORIS}\nplayer = {{ at = [1170, 1000], credits = 400, heading = 180 }}
         ship = [{{ name = 'a', hull = 'mule', faction = 'Koris', at = [1300, 1000], damage = [60, 70, 200], cargo = {{ ore = 5 }} }}]"
    ));
    let worked = successes(&start, |space| {
        fly(space, COAST, 100);
        assert!(matches!(space.visit(), Some(Berth::Ship(_))));
        order(space, Command::Loot(None));
        order(space, Command::Crew(Fate::Bribe));
        presence::pass_unwatched(space, 240);
        assert!(
            space.captain().credits() == 40
                && !whereabouts::port_viewpoint(space).knowledge.reports().is_empty()
        );
        whereabouts::opinion_here(space).response() == Response::Calm
    });
    assert!((62..88).contains(&worked), "{worked}");
}

#[test]
fn a_murder_fades_and_until_then_draws_hunters() {
    for seed in 0..4 {
        let mut space = Space::career(&Content::base(), seed, 5, space_rules::Race::Humanoid);
        let here = space.scene().square();
        let identification = appearance::identification(&space);
        let (flag, paint) = identification.markings.unwrap();
        let (id, name) = identification.registry.unwrap();
        let party = json!({ "id": 900_000, "faction": space.sector().owner(), "name": "V" });
        let report = json!({
            "deed": "murder",
            "victim": party,
            "culprit": { "hull": identification.hull, "markings": { "flag": flag, "paint": paint }, "registry": { "id": id, "name": name } },
            "witness": party,
            "confidence": 95,
            "sector": here,
            "time": 0,
            "route": [],
        });
        let mut parts = saved_parts(&space);
        let mut sectors = parts.iter_mut().filter_map(|part| part.get_mut("sector"));
        sectors.nth((here.1 * 5 + here.0) as usize).unwrap()["port"]["knowledge"]["reports"] =
            json!([report]);
        space = save::load(&Content::base(), parts.iter().map(Value::to_string)).unwrap();
        let hunters = |space: &Space| {
            saved_parts(space).iter().filter(|part| part["fleet"]["calling"] == "hunter").count()
        };
        presence::pass_unwatched(&mut space, 300);
        assert!(hunters(&space) > 0 && whereabouts::opinion_here(&space).response() == Response::Hunt);
        presence::pass_unwatched(&mut space, 6 * 3600);
        assert!(hunters(&space) == 0 && whereabouts::opinion_here(&space).response() <= Response::Scan);
    }
}

#[test]
fn it_works_unstaged() {
    for seed in 0..2 {
        let ambush = try_ambush(&Content::base(), seed, 1);
        assert!(ambush.freighter_beaten.is_some_and(|seconds| seconds < 900), "{ambush:?}");
        assert!(
            ambush.word_home.is_some_and(|seconds| seconds < 600) && ambush.was_attributed == Some(false),
            "{ambush:?}"
        );
    }
}
