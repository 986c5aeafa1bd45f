//! Kaiku's menus, map, flight and saves.

use std::path::{Path, PathBuf};

use egui::Key::{self, ArrowUp, Enter, Escape, M, W};
use egui::{Event, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use space_rules::Content;
use tempfile::tempdir;

use crate::visit::Visit;

pub(crate) const CAREER: &str = "game=space&seed=1&size=3";

pub(crate) fn hold(visit: &mut Visit, key: Key, seconds: f64) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    visit.frame([event(true)]);
    visit.wait(seconds);
    visit.frame([event(false)]);
}

fn tick(visit: &Visit) -> u64 {
    visit.state()["game"]["tick"].as_u64().unwrap()
}

/// The oldest first.
fn save_files(data: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        std::fs::read_dir(data.join("space-saves")).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn a_new_game_opens_on_the_map_and_the_keys_fly_it() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("KAIKU");
    visit.type_into("Sectors across", "33");
    assert!(visit.has("from 3 to 32"));
    visit.type_into("Sectors across", "32");
    visit.click("New game");
    assert!(
        visit.state()["screen"] == "space-map"
            && visit.state()["game"]["size"] == 32
            && visit.has("you are here")
    );
    visit.press(&[Enter]);
    hold(&mut visit, W, 0.5);
    assert!(visit.state()["screen"] == "space-play" && !visit.has("Speed: 0 m/s"));
    visit.frame([Event::WindowFocused(false)]);
    assert_eq!(visit.state()["screen"], "space-pause");
}

#[test]
fn the_autopilot_compresses_time_and_arrives() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, CAREER);
    let start = visit.state()["game"]["sector"]["y"].as_u64().unwrap();
    visit.press(&[if start > 0 { ArrowUp } else { Key::ArrowDown }]);
    visit.click("Fly there");
    visit.wait(2.0);
    let before = tick(&visit);
    visit.wait(0.5);
    assert!(visit.has("Autopilot ×8") && (235..245).contains(&(tick(&visit) - before)));
    visit.wait(6.0);
    assert!(visit.state()["game"]["autopilot"].is_null() && visit.state()["game"]["sector"]["y"] != start);
}

#[test]
fn a_skirmish_is_fitted_fought_and_recorded() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    for label in ["KAIKU", "Skirmish", "Previous: Weapon 1"].into_iter().chain(["Previous: Weapon 2"; 3]) {
        visit.click(label);
    }
    assert!(visit.has("Weapon 1: Beam laser") && visit.has("too heavy"));
    visit.click("Next: Weapon 2");
    visit.click("Next: Weapon 2");
    visit.click("Fight");
    assert_eq!(visit.state()["game"]["ship"]["outfits"][0]["name"], "beam-laser");
    visit.wait(2.0);
    assert!(visit.has("Hostile") && visit.state()["game"]["danger"] == true);
    while !visit.has("SIGNAL LOST") {
        assert!(tick(&visit) < 20_000);
        visit.wait(1.0);
    }
    assert!(visit.has("Shot down by"));
    visit.click("Afterdeath");
    assert!(visit.state()["game"]["assisted"] == true && visit.state()["screen"] == "space-play");
    visit.press(&[Escape]);
    visit.click("Quit");
    assert_eq!(visit.history().iter().map(|record| record.ranked).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn death_names_its_cause_and_offers_the_last_autosave() {
    let data = tempdir().unwrap();
    let mut visit = Visit::sized(&data, CAREER, vec2(390.0, 844.0));
    visit.press(&[M, Escape]);
    visit.click("More");
    visit.click("Self-destruct");
    visit.click("Turn the key");
    visit.wait(2.5);
    assert!(visit.has("turned the key yourself") && visit.has("Menu"));
    visit.click("Load the last autosave");
    assert!(visit.state()["game"]["status"] == "flying" && visit.history().len() == 1);
}

#[test]
fn saves_are_named_rotate_and_survive_damage() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, CAREER);
    visit.press(&[Enter, Escape]);
    let named_at = tick(&visit);
    visit.click("Save");
    visit.type_into("Name of the save", "../Tähti: 1");
    visit.harness.get_by_role_and_label(Role::Button, "Save").click_accesskit();
    visit.is_told("Saved as “../Tähti: 1”");
    let mut ticks = Vec::new();
    for _ in 0..5 {
        while visit.state()["screen"] != "space-play" {
            visit.click("Continue");
        }
        visit.press(&[Escape]);
        ticks.push(tick(&visit));
        visit.click("Quit");
    }
    visit
        .wait_until(|_| save_files(data.path()).iter().any(|file| file.to_string_lossy().contains("000007")));
    visit.wait_until(|_| save_files(data.path()).len() == 4);
    drop(visit);

    let newest = save_files(data.path()).pop().unwrap();
    std::fs::write(&newest, "{\"version\":1,\"game\":\"sp").unwrap();
    let mut visit = Visit::new(&data, CAREER);
    assert!(visit.has("This is the one before it"));
    visit.click("Load");
    assert!(visit.has("Damaged save") && visit.harness.get_all_by_label("Autosave").count() == 2);
    visit.click("Back");
    visit.click("Continue");
    assert_eq!(tick(&visit), ticks[3]);
    for label in ["Quit", "Load", "../Tähti: 1"] {
        visit.click(label);
    }
    assert!(tick(&visit) == named_at && newest.exists());
}

/// Flies the few lengths from the start to the station, and stops over it.
fn approach_station(visit: &mut Visit) {
    visit.press(&[Enter]);
    // The station is a quarter turn to the right.
    let bearing = |visit: &Visit| {
        let game = visit.state()["game"].take();
        let gap = |axis: &str| game["station"][axis].as_f64().unwrap() - game["ship"][axis].as_f64().unwrap();
        (gap("y").atan2(gap("x")) - game["ship"]["heading"].as_f64().unwrap()).sin()
    };
    while bearing(visit) > 0.15 {
        hold(visit, Key::D, 0.04);
    }
    hold(visit, W, 0.4);
    while !visit.has("Slow down to dock") {
        assert!(tick(visit) < 600);
        visit.wait(0.04);
    }
    visit.wait(0.3);
    hold(visit, Key::S, 0.6);
    assert!(visit.has("Docking"));
    visit.wait(1.6);
}

fn dock(visit: &mut Visit) {
    approach_station(visit);
    assert_eq!(visit.state()["screen"], "space-port");
}

fn click_containing(visit: &mut Visit, words: &str) {
    visit.harness.get_by_label_contains(words).click_accesskit();
    visit.wait(0.1);
}

#[test]
fn a_cargo_is_bought_carried_and_sold_at_a_profit_on_any_screen() {
    for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0)] {
        let data = tempdir().unwrap();
        let mut visit = Visit::sized(&data, "game=space&seed=3", size);
        dock(&mut visit);
        click_containing(&mut visit, "Fill up");
        assert!(visit.has("You paid") && visit.has("Best known price") && visit.has("t bought in"));
        click_containing(&mut visit, "Launch for");
        while visit.state()["screen"] != "space-port" {
            assert!(tick(&visit) < 9000);
            visit.wait(0.5);
        }
        click_containing(&mut visit, "Sell all");
        let credits = visit.state()["game"]["credits"].as_u64().unwrap();
        assert!(credits > 1100, "{credits}");

        drop(visit);
        let visit = Visit::new(&data, "game=space");
        assert!(visit.state()["screen"] == "space-port" && visit.state()["game"]["credits"] == credits);
    }
}

#[test]
fn the_outfitter_compares_refuses_with_a_reason_and_fits() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=space&seed=3&race=robotoid");
    dock(&mut visit);
    for label in ["Outfitter", "Standard drive, Engine"] {
        visit.click(label);
    }
    assert!(visit.has("Speed: 320 m/s › 390 m/s"));
    click_containing(&mut visit, "Sell what is there");
    assert!(visit.has("cannot fly without an engine"));
    click_containing(&mut visit, "Ion drive");
    visit.click("Buy and fit");
    let game = visit.state()["game"].take();
    assert!(
        game["ship"]["outfits"][2]["name"] == "ion-drive"
            && game["credits"] == 60
            && game["race"] == "robotoid"
    );
    visit.click("Shipyard");
    click_containing(&mut visit, "Albatross");
    assert!(visit.has("cr short") && visit.has("Albatross"));
    visit.press(&[M, Key::T]);
    assert!(visit.has("Subspace Pirates") && visit.has("Enemies of all"));
}

pub(crate) fn at_the_ending(data: &tempfile::TempDir) -> Visit {
    drop(Visit::new(data, "game=space&seed=3"));
    let file = save_files(data.path()).pop().unwrap();
    let parts = space_rules::save::parts(
        &arcade::options::read_space_save(&Content::base(), &std::fs::read(&file).unwrap()).unwrap(),
    )
    .collect::<Vec<_>>();
    let mut parts: Vec<serde_json::Value> =
        parts.iter().map(|part| serde_json::from_str(part).unwrap()).collect();
    parts[1]["captain"]["credits"] = 150_000.into();
    let rich = space_rules::save::load(&Content::base(), parts.iter().map(ToString::to_string)).unwrap();
    std::fs::write(&file, space_ui::write_save(&rich.into(), store::Moment::now())).unwrap();

    let mut visit = Visit::new(data, "game=space");
    approach_station(&mut visit);
    assert!(visit.has("of the Rich List") && visit.history().is_empty());
    let choose = |visit: &mut Visit, words: &str| {
        visit.harness.get_all_by_label_contains(words).last().unwrap().click_accesskit();
        visit.wait(1.0);
    };
    choose(&mut visit, "Launch for");
    for _ in 0..180 {
        if visit.state()["screen"] != "space-port" {
            visit.wait(1.0);
        }
    }
    let meal = if visit.has("Eat, and say") { "Eat, and say" } else { "Put it on the slate" };
    choose(&mut visit, meal);
    choose(&mut visit, "Leave me in");
    visit
}

#[test]
fn a_fortune_brought_to_port_begins_a_last_chapter_that_ends_once_and_play_goes_on() {
    let data = tempdir().unwrap();
    let mut visit = at_the_ending(&data);
    assert!(visit.state()["screen"] == "space-ending" && visit.has("you are said to own the middle of it"));
    visit.click("Fly on");
    assert_eq!(visit.state()["screen"], "space-port");
    drop(visit);
    let mut visit = Visit::new(&data, "game=space");
    visit.wait(0.5);
    assert!(visit.state()["screen"] == "space-port" && visit.history().len() == 1);
}

#[test]
fn on_a_phone_one_slot_of_the_outfitter_is_open_at_a_time() {
    let data = tempdir().unwrap();
    let mut visit = Visit::sized(&data, "game=space&seed=3&race=robotoid", vec2(360.0, 640.0));
    dock(&mut visit);
    visit.click("Outfitter");
    visit.harness.get_by_label("Standard drive, Engine").click_accesskit();
    for _ in 0..3 {
        visit.frame([]);
        assert_eq!(visit.harness.query_all_by_label_contains("Sell what is there").count(), 1);
    }
    assert!(visit.has("Ion drive"));
}

#[test]
fn a_crime_can_be_read_from_the_first_shot_to_the_timeline() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario(&data, "news-call");
    assert!(visit.has("Seen by one: your name"));
    visit.press(&[Key::R]);
    assert!(visit.has("Seen by one: your paint") && visit.has("Dark"));
    visit.press(&[Key::R, Key::T, Key::Q]);
    hold(&mut visit, Key::Space, 0.7);
    visit.wait(1.0);
    assert!(visit.has("Holding"));
    visit.press(&[M, Key::T, Key::T]);
    assert!(visit.has("Vesta was attacked"));
    visit.press(&[M, Key::Q]);
    visit.wait(6.0);
    assert!(visit.has("Mayday"));
    visit.wait(25.0);
    visit.press(&[Escape]);
    visit.click("More");
    visit.click("Self-destruct");
    visit.click("Turn the key");
    visit.wait(2.5);
    assert!(visit.has("What was believed") && visit.has("and it was you"));
}

#[test]
fn customs_say_how_they_knew_and_take_amends() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario(&data, "news-name-cleared");
    visit.wait(2.0);
    assert!(visit.has("Barred") && visit.has("Vesta was plundered"));
    visit.click("How did they know?");
    assert!(visit.has("seen by Vesta") && visit.has("a ship brought it to port"));
    visit.press(&[Escape]);
    visit.click("Make amends");
    visit.click("News");
    assert!(visit.has("Nothing against you") && visit.has("Amends were made for Vesta"));
}

#[test]
fn a_weak_colony_is_bombed_from_orbit_and_pays() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario(&data, "orbit-tribute");
    visit.wait(2.0);
    visit.click("Attack the planet");
    assert!(visit.state()["screen"] == "space-orbit" && visit.has("Missile silo: 100%"));
    while visit.state()["game"]["assault"]["over_target"] == false {
        hold(&mut visit, Key::D, 0.1);
    }
    hold(&mut visit, Key::F, 1.0);
    hold(&mut visit, Key::Space, 3.0);
    assert!(visit.has("They ask for terms") && visit.has("Dead: 1,800"));
    visit.press(&[Enter, Key::E]);
    assert!(
        visit.state()["screen"] == "space-play" && visit.state()["game"]["credits"].as_u64() > Some(1500)
    );
}

#[test]
fn a_site_is_targeted_by_clicking_it_on_the_planet() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario(&data, "orbit-home-world-cruiser");
    visit.wait(2.0);
    visit.click("Attack the planet");
    visit.wait(0.5);
    let target = |visit: &Visit| visit.state()["game"]["assault"]["target"].as_u64().unwrap();
    let mut picked = std::collections::BTreeSet::new();
    for step in 0..8u8 {
        visit.click_at(egui::pos2(640.0, 360.0) + egui::Vec2::angled(f32::from(step) * 0.785) * 166.0, 1);
        picked.insert(target(&visit));
    }
    assert!(picked.len() >= 6, "{picked:?}");
    let last = target(&visit);
    visit.click_at(egui::pos2(640.0, 360.0), 1);
    assert_eq!(target(&visit), last);
}

/// A planet may be behind any of them, and be as bright as they are.
#[test]
fn all_words_in_flight_have_a_ground_of_their_own() {
    let data = tempdir().unwrap();
    let save = "space-saves/000001-3d74d266.json";
    std::fs::create_dir(data.path().join("space-saves")).unwrap();
    std::fs::copy(Path::new("../corpus/0.1.0-veteran/data").join(save), data.path().join(save)).unwrap();
    let mut visit = Visit::new(&data, "game=space");
    visit.wait(1.0);
    visit.press(&[Escape]);
    visit.wait(1.0);
    assert!(visit.has("Dispatch") && visit.has("Wing"));
    fn gather<'a>(shape: &'a egui::Shape, shapes: &mut Vec<&'a egui::Shape>) {
        match shape {
            egui::Shape::Vec(inner) => inner.iter().for_each(|shape| gather(shape, shapes)),
            _ => shapes.push(shape),
        }
    }
    let mut shapes = Vec::new();
    for clipped in &visit.harness.output().shapes {
        gather(&clipped.shape, &mut shapes);
    }
    let mut grounds = Vec::new();
    for shape in shapes {
        match shape {
            egui::Shape::Rect(patch) if patch.fill.a() > 190 && patch.rect.height() < 300.0 => {
                grounds.push(patch.rect)
            }
            egui::Shape::Text(text) if !text.galley.is_empty() => {
                let middle = text.visual_bounding_rect().center();
                assert!(grounds.iter().any(|ground| ground.contains(middle)), "{}", text.galley.text());
            }
            _ => {}
        }
    }
}

pub(crate) fn aboard_a_ship(data: &tempfile::TempDir) -> Visit {
    let mut visit = Visit::in_scenario_file(data, Path::new("tests/screens/alongside.toml"));
    visit.wait(1.0);
    visit.press(&[Key::T]);
    visit.wait(3.0);
    assert_eq!(visit.state()["screen"], "space-boarding");
    visit
}

#[test]
fn a_disabled_ship_is_boarded_robbed_and_left() {
    let data = tempdir().unwrap();
    let mut visit = aboard_a_ship(&data);
    visit.click("Take: Medicine, 4 t");
    visit.click("Leave them be");
    let cargo = &visit.state()["game"]["ship"]["cargo"][0];
    assert!(cargo["good"] == "medicine" && cargo["tonnes"] == 4, "{cargo}");
    assert_ne!(visit.state()["screen"], "space-boarding");
}
