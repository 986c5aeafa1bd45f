//! The same hands give the same game on a slow display and on a fast one.

use egui::{Event, Key, Modifiers};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::visit::Visit;

const RATES: [f64; 3] = [20.0, 60.0, 144.0];

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// Holds the keys for half a second, which is a whole number of frames at every rate.
fn hold(visit: &mut Visit, keys: &[Key]) {
    visit.harness.input_mut().events.extend(keys.iter().map(|&held| key(held, true)));
    visit.wait(0.5);
    visit.harness.input_mut().events.extend(keys.iter().map(|&held| key(held, false)));
    visit.wait(0.5);
}

fn in_empty_space(hertz: f64) -> (Visit, TempDir) {
    let data = tempdir().unwrap();
    let scenario = data.path().join("empty.toml");
    std::fs::write(&scenario, "title = ''\nseconds = 0").unwrap();
    let visit = Visit::in_scenario_file(&data, &scenario);
    visit.outside.borrow_mut().hertz = Some(hertz);
    (visit, data)
}

fn in_reko(hertz: f64) -> (Visit, TempDir) {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&mode=classic&seed=1");
    while visit.state()["game"]["phase"] != "playing" {
        visit.wait(0.1);
    }
    visit.outside.borrow_mut().hertz = Some(hertz);
    (visit, data)
}

#[track_caller]
fn assert_alike(games: &[Value; 3], pointer: &str, within: f64) {
    let values = games.each_ref().map(|game| game.pointer(pointer).and_then(Value::as_f64).unwrap());
    assert!(values.iter().all(|value| (value - values[1]).abs() <= within), "{pointer}: {values:?}");
}

/// The margins are what one tick changes, since a key may be seen a tick sooner or later.
#[test]
fn kaiku_turns_and_thrusts_alike() {
    let games = RATES.map(|hertz| {
        let (mut visit, _data) = in_empty_space(hertz);
        hold(&mut visit, &[Key::D]);
        hold(&mut visit, &[Key::W]);
        visit.state()["game"].take()
    });
    assert!(games[1]["ship"]["vy"].as_f64() > Some(50.0));
    assert_alike(&games, "/tick", 1.0);
    assert_alike(&games, "/ship/heading", 0.07);
    assert_alike(&games, "/ship/vy", 8.0);
}

#[test]
fn reko_runs_alike() {
    let games = RATES.map(|hertz| {
        let (mut visit, _data) = in_reko(hertz);
        let start = visit.state()["game"]["player"]["x"].take();
        hold(&mut visit, &[Key::D]);
        let game = visit.state()["game"].take();
        assert_ne!(game["player"]["x"], start);
        game
    });
    assert_alike(&games, "/tick", 1.0);
    assert_alike(&games, "/player/x", 6.0);
}

#[test]
fn a_tap_within_one_frame_counts_for_one_tick_at_any_rate() {
    let speeds = RATES.map(|hertz| {
        let (mut visit, _data) = in_empty_space(hertz);
        visit.frame([key(Key::W, true), key(Key::W, false)]);
        visit.wait(0.25);
        visit.state()["game"].take()
    });
    assert!(speeds[1]["ship"]["vx"].as_f64() > Some(3.0));
    assert_alike(&speeds, "/ship/vx", 0.5);
    let places = RATES.map(|hertz| {
        let (mut visit, _data) = in_reko(hertz);
        let start = visit.state()["game"]["player"]["x"].take();
        visit.frame([key(Key::D, true), key(Key::D, false)]);
        visit.wait(0.25);
        assert_ne!(visit.state()["game"]["player"]["x"], start, "{hertz}");
        visit.state()["game"].take()
    });
    assert_alike(&places, "/player/x", 0.5);
}

#[test]
fn a_stall_is_not_made_up_for() {
    for (mut visit, _data) in [in_empty_space(0.2), in_reko(0.2)] {
        let before = visit.state()["game"]["tick"].as_u64().unwrap();
        visit.frame([]);
        assert!((1..=7).contains(&(visit.state()["game"]["tick"].as_u64().unwrap() - before)));
    }
}
