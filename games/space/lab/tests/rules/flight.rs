//! Handling, warps, shots and collisions.

use sim::{Game, Vec2};
use space_rules::{Command, Content, Controls, Event, FlightEvent, Harm, Layer, Mode, Ship, ShipId, Space};

use crate::{COAST, THRUST, cases, fly, scene};
use proptest::prelude::*;

#[test]
fn thrust_is_the_same_at_every_angle_and_the_brake_stops() {
    for degrees in (0..360).step_by(23) {
        let mut space = scene(&format!("player.heading = {degrees}"));
        fly(&mut space, THRUST, 30);
        let wanted =
            Vec2::from_angle((degrees as f32).to_radians()) * space.player().ship().acceleration() / 2.0;
        assert!(space.player().motion().velocity.abs_diff_eq(wanted, 0.01));
        fly(&mut space, Controls { turn: 1.0, ..COAST }, 30);
        assert!(
            space.player().motion().velocity.abs_diff_eq(wanted, 0.01),
            "turning alone changed the velocity"
        );
        fly(&mut space, Controls { brake: true, ..COAST }, 31);
        assert_eq!(space.player().motion().velocity, Vec2::ZERO);
    }
}

#[test]
fn at_top_speed_it_still_steers() {
    let mut space = scene("");
    fly(&mut space, THRUST, 120);
    fly(&mut space, Controls { heading: Some(1.0), ..THRUST }, 200);
    let velocity = space.player().motion().velocity;
    assert!(
        (velocity.length() - 320.0).abs() < 0.01 && (velocity.to_angle() - 1.0).abs() < 0.06,
        "{velocity}"
    );
}

#[test]
fn a_crash_costs_by_its_energy_and_names_itself() {
    let crash = |speed: u32| {
        let mut space =
            scene(&format!("player.velocity = [{speed}, 0]\nrock = [{{ size = 'huge', at = [220, 0] }}]"));
        fly(&mut space, COAST, 90);
        assert!(space.player().motion().velocity.x < speed as f32 / 2.0);
        (space.player().ship().damage().iter().sum::<f32>(), space)
    };
    assert_eq!(crash(60).0, 0.0);
    assert!((1.0..30.0).contains(&crash(130).0) && (15.0..130.0).contains(&crash(320).0));
    assert!(matches!(crash(1500).1.death(), Some(Harm::Crashed { .. })));
}

#[test]
fn guns_overheat_and_run_dry() {
    let mut space = scene("player.outfits = ['beam-laser', 'rockets', 'standard-drive']");
    let events = fly(&mut space, Controls { fire: true, ..COAST }, 600);
    assert!(events.contains(&Event::Flight(FlightEvent::Overheated(ShipId::PLAYER))));
    assert!((300..550).contains(
        &events.iter().filter(|event| matches!(event, Event::Flight(FlightEvent::Beam { .. }))).count()
    ));
    let rockets =
        |space: &space_rules::Space| space.player().ship().outfits()[1].rounds_left().unwrap() as usize;
    let loaded = rockets(&space);
    let events = fly(&mut space, Controls { launch: true, ..COAST }, 1500);
    let fired =
        events.iter().filter(|event| matches!(event, Event::Flight(FlightEvent::Fired { .. }))).count();
    assert!(loaded > 0 && fired == loaded && rockets(&space) == 0, "{fired} of {loaded}");
}

#[test]
fn death_stops_the_game_until_the_assist_revives_and_marks_it() {
    let mut space = scene("player.at = [500, 500]");
    assert!(space.apply(&Command::Revive(true), &mut Vec::new()).is_err());
    space.apply(&Command::SelfDestruct(true), &mut Vec::new()).unwrap();
    let dead = space.digest();
    assert!(space.apply(&Command::Fly(COAST), &mut Vec::new()).is_err());
    assert_eq!(
        (space.death(), space.is_assisted(), space.digest()),
        (Some(&Harm::SelfDestruct), false, dead)
    );
    space.apply(&Command::Revive(true), &mut Vec::new()).unwrap();
    assert_eq!(
        (space.death(), space.is_assisted(), space.player().position()),
        (None, true, Vec2::splat(500.0))
    );
}

#[test]
fn a_pilot_leads_a_crossing_target() {
    let mut space = scene(
        "player = { at = [600, -700], velocity = [0, 300] }
         ship = [{ name = 'a', outfits = ['autocannon', 'standard-drive'], heading = -45, pilot = 'bold', foes = ['player'] }]",
    );
    let events = fly(&mut space, COAST, 240);
    let count = |test: fn(&Event) -> bool| events.iter().filter(|event| test(event)).count();
    let shots = count(|event| matches!(event, Event::Flight(FlightEvent::Fired { .. })));
    let hits = count(|event| matches!(event, Event::Flight(FlightEvent::ShipStruck { .. })));
    assert!(shots >= 4 && hits + 2 >= shots, "{hits} of {shots}");
}

#[test]
fn a_skirmish_sends_growing_waves_and_mends_the_ship_between_them() {
    let mut space = Space::skirmish(
        &Content::base(),
        1,
        Ship::stock(ShipId::PLAYER, "Me".into(), Content::base().hull("jackal").unwrap()),
    )
    .unwrap();
    let mut sent = Vec::new();
    while space.death().is_none() && sent.len() < 3 {
        assert!(space.galaxy().seconds() < 600, "a wave never ended");
        let aim = |target| (space.player().lead(target, 1200.0) - space.player().position()).to_angle();
        let heading = space.player().target().and_then(|id| space.scene().craft(id)).map(aim);
        for event in fly(&mut space, Controls { heading, fire: heading.is_some(), brake: true, ..COAST }, 1) {
            match event {
                Event::WaveBegan { .. } => {
                    sent.push(space.scene().others().iter().map(|craft| craft.ship().worth()).sum::<u32>())
                }
                Event::WaveCleared { .. } => assert_eq!(space.player().ship().share_left(Layer::Armour), 1.0),
                _ => {}
            }
        }
    }
    assert!(sent.len() >= 2 && sent.is_sorted(), "{sent:?}");
    assert!(matches!(space.mode(), Mode::Skirmish(skirmish) if skirmish.waves_cleared >= 1));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_warp_goes_about_a_screen_and_never_into_anything(seed in 0..1000u32, heading in -180..180i16) {
        let mut space = scene(&format!("seed = {seed}\nnatural_rocks = true\nplayer.heading = {heading}"));
        let before = space.player().position();
        let events = fly(&mut space, Controls { warp: true, ..COAST }, 30);
        prop_assert_eq!(events.iter().filter(|event| matches!(event, Event::Flight(FlightEvent::Warped { .. }))).count(), 1);
        let player = space.player();
        prop_assert!((800.0..1600.0).contains(&player.position().distance(before)));
        prop_assert!(space.scene().rocks().iter().all(|rock| rock.shape().overlap(&rock.motion(), &player.ship().hull().shape, &player.motion()) == 0.0));
    }

    #[test]
    fn no_shot_passes_through_a_pebble(distance in 250..420u32, speed in 0..900u32) {
        for weapon in Content::base().outfits().iter().filter(|outfit| outfit.weapon.as_ref().is_some_and(|weapon| weapon.spread < 2.0 && weapon.range > distance as f32)) {
            let mut space = scene(&format!(
                "player = {{ hull = 'pike', outfits = ['{}', 'standard-drive'] }}
                 rock = [{{ size = 'small', at = [{distance}, 0], velocity = [-{speed}, 0] }}]",
                weapon.name
            ));
            let mut events = fly(&mut space, Controls { fire: true, launch: true, ..COAST }, 1);
            events.extend(fly(&mut space, COAST, 70));
            prop_assert!(events.iter().any(|event| matches!(event, Event::Flight(FlightEvent::RockStruck { .. }))), "{}", weapon.name);
        }
    }
}
