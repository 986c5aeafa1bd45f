//! Edges, the rim, what is left behind, and the autopilot.

use sim::{Game, Vec2};
use space_rules::{
    Command, Controls, Event, FlightEvent, Goal, MOST_KEPT_ROCKS, SectorKind, Space, Square, whereabouts,
};

use crate::{COAST, THRUST, cases, fly, saved_parts, scene};
use proptest::prelude::*;

/// Returns the ticks that it took, and the events.
fn autopilot(space: &mut Space, sector: Square, at: Vec2) -> (u32, Vec<Event>) {
    space.apply(&Command::Autopilot(Some(Goal { sector, at })), &mut Vec::new()).unwrap();
    let mut ticks = 0;
    let mut events = Vec::new();
    while space.goal().is_some() {
        events.extend(fly(space, COAST, 1));
        ticks += 1;
        assert!(ticks < 20_000 && space.death().is_none(), "it never arrived");
    }
    (ticks, events)
}

#[test]
fn the_first_ship_crosses_any_sector_in_twenty_to_forty_seconds_and_meets_something() {
    for (seed, kind) in (0..).zip(SectorKind::ALL) {
        let kind = serde_json::json!(kind);
        let mut space =
            scene(&format!("seed = {seed}\nsector = {kind}\nnatural_rocks = true\nplayer.at = [-3950, 0]"));
        let on_the_way =
            space.scene().rocks().iter().filter(|rock| rock.motion().position.y.abs() < 360.0).count();
        let (ticks, _) = autopilot(&mut space, Square(1, 1), Vec2::new(3950.0, 0.0));
        println!("{kind}: {} s", ticks / 60);
        assert!(
            (20..40).contains(&(ticks / 60)) && on_the_way >= 3,
            "{kind}: {} s, {on_the_way} rocks",
            ticks / 60
        );
    }
}

#[test]
fn the_rim_turns_a_ship_back() {
    let mut space = scene("player = { at = [3900, 0], velocity = [300, 0] }");
    autopilot(&mut space, Square(2, 1), Vec2::new(3900.0, 0.0));
    let events = fly(&mut space, Controls { heading: Some(0.0), warp: true, ..THRUST }, 300);
    assert!(
        events.contains(&Event::TurnedBack)
            && space.scene().square() == Square(2, 1)
            && space.player().position().x < 4020.0
    );
    assert!(
        space
            .apply(&Command::Autopilot(Some(Goal { sector: Square(3, 1), at: Vec2::ZERO })), &mut Vec::new())
            .is_err()
    );
}

#[test]
fn the_autopilot_threads_a_belt_and_gives_way_to_the_players_hand() {
    let mut blows = 0;
    let mut space = scene("");
    for seed in 0..12 {
        space = scene(&format!("seed = {seed}\nnatural_rocks = true\nplayer.at = [-3800, -3000]"));
        let (_, events) = autopilot(&mut space, Square(1, 1), Vec2::new(3800.0, 3000.0));
        blows += events
            .iter()
            .filter(|event| matches!(event, Event::Flight(FlightEvent::ShipStruck { .. })))
            .count();
        assert!(events.contains(&Event::Arrived) && space.player().ship().health() > 0.99);
    }
    assert!(blows <= 2, "{blows} blows in twelve crossings");
    space
        .apply(&Command::Autopilot(Some(Goal { sector: Square(0, 0), at: Vec2::ZERO })), &mut Vec::new())
        .unwrap();
    fly(&mut space, Controls { turn: 1.0, ..COAST }, 1);
    assert!(space.goal().is_none() && space.player().pilot().is_none());
}

fn until_entered(space: &mut Space, controls: Controls) -> Space {
    loop {
        let before = space.clone();
        if fly(space, controls, 1).iter().any(|event| matches!(event, Event::Entered(_))) {
            return before;
        }
        assert!(space.galaxy().seconds() < 300 && space.death().is_none());
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn an_edge_leads_to_the_opposite_edge_with_the_same_velocity_and_never_into_anything(seed in 0..1000u32, side in 0..4usize, along in -3900.0..3900.0f32) {
        let out = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][side];
let at = out * 3990.0 + out.perp() * along;
let velocity = out * 250.0;
        let mut space = scene(&format!("seed = {seed}\nplayer = {{ at = {at}, velocity = {velocity} }}"));
        until_entered(&mut space, COAST);
        let player = space.player();
        prop_assert_eq!((space.scene().square(), player.motion().velocity), (Square(1 + out.x as i16, 1 + out.y as i16), velocity));
        prop_assert!(player.position().dot(out) < -3990.0);
        prop_assert!(space.scene().rocks().iter().all(|rock| rock.motion().position.distance(player.position()) > rock.shape().radius() + player.radius()));
    }

    #[test]
    fn what_is_left_behind_is_there_on_return(seed in 0..1000u32) {
        let mut space = scene(&format!("seed = {seed}\nsector = 'wrecks'\nnatural_rocks = true\nplayer = {{ hull = 'jackal', at = [3700, 0] }}"));
        fly(&mut space, Controls { turn: 0.15, fire: true, brake: true, ..COAST }, 600);
        let left = until_entered(&mut space, Controls { heading: Some(0.0), ..THRUST });
        until_entered(&mut space, Controls { heading: Some(3.1), ..THRUST });
let then = left.scene();
let now = space.scene();
        prop_assert_eq!((then.rocks().len(), then.loot().len()), (now.rocks().len(), now.loot().len()));
        for rock in then.rocks() {
            let is_it = |other: &space_rules::Rock| other.form() == rock.form() && other.motion().position.distance(rock.motion().position) < 5.0;
            prop_assert!(now.rocks().iter().any(is_it), "{:?}", rock.motion());
        }
    }
}

#[test]
fn a_sector_shot_to_pieces_sleeps_in_a_bounded_list() {
    let mut space = scene(
        "natural_rocks = true\nplayer = { hull = 'bear', at = [2500, 0], outfits = ['heavy-pulse', 'heavy-pulse', 'heavy-pulse', 'cryo-plant', 'heavy-shield', 'standard-drive'] }",
    );
    let events = fly(&mut space, Controls { turn: 0.2, fire: true, brake: true, ..COAST }, 9000);
    assert!(
        events.iter().filter(|event| matches!(event, Event::Flight(FlightEvent::Broke { .. }))).count() > 40
    );
    until_entered(&mut space, Controls { heading: Some(0.0), ..THRUST });
    let parts = saved_parts(&space);
    let asleep = parts
        .iter()
        .map(|part| &part["dormant"])
        .find(|part| part["sector"] == serde_json::json!([1, 1]))
        .unwrap();
    assert_eq!(asleep["changes"]["rocks"].as_array().unwrap().len(), MOST_KEPT_ROCKS);
    // With the names of its fields, a kept rock takes about 200 bytes before compression.
    assert!(asleep.to_string().len() < 240 * MOST_KEPT_ROCKS, "{}", asleep.to_string().len());
}

#[test]
fn the_autopilot_waits_for_a_rock_to_clear_the_berth() {
    let port = "[[faction]]\nname = 'Koris'\nsectors = [[1, 1]]\n";
    let empty = scene(port);
    let square = empty.scene().square();
    let berth = empty.view().berth_of(empty.scene().square());
    let at = berth.to_array();
    let start = (berth - Vec2::Y * 700.0).to_array();
    let mut space = scene(&format!(
        "{port}[player]\nat = {start:?}\n[[rock]]\nsize = 'huge'\nat = {at:?}\nvelocity = [10, 0]"
    ));
    space.apply(&Command::Autopilot(Some(Goal { sector: square, at: berth })), &mut Vec::new()).unwrap();
    fly(&mut space, COAST, 90 * 60);
    assert!(whereabouts::is_in_port(&space));
}
