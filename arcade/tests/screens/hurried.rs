//! The second click, the second Enter and the second finger.

use arcade_ui::input::{Pad, PadButton};
use egui::TouchPhase::{End, Move, Start};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::Value;
use tempfile::tempdir;

use crate::visit::Visit;

/// Every cell that a first click leaves is hidden, and a second would almost surely change something.
const DENSE: &str = "game=mines&width=30&height=16&mines=400&first-click=safe&seed=1";
/// Five upgrades are chosen before it begins.
const GLASS: &str = "game=reko&daily=2027-01-03";

fn game(visit: &Visit) -> Value {
    visit.state()["game"].take()
}

/// The ways to use a control twice in a hurry. The keys work the one that has the focus.
const DOUBLES: [fn(&mut Visit, Pos2); 5] = [
    |visit, place| visit.click_at(place, 2),
    |visit, place| (0..2).for_each(|_| visit.tap(place + vec2(3.0, 3.0))),
    |visit, pos| {
        // A slow frame brings the second press with the first click.
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        visit.frame([Event::PointerMoved(pos)]);
        visit.frame([button(true), button(false), button(true)]);
        visit.frame([button(false)]);
    },
    |visit, _| {
        for _ in 0..2 {
            visit.harness.key_press(Key::Enter);
            visit.wait(0.12);
        }
    },
    |visit, _| {
        for buttons in [PadButton::A.bit(), 0, PadButton::A.bit(), 0] {
            visit.connect(&[Pad { buttons, ..Pad::default() }]);
        }
    },
];

#[test]
fn a_double_press_on_resume_or_continue_opens_no_cell() {
    for double in DOUBLES {
        for (leave, label) in [(Key::P, "Resume"), (Key::Escape, "Continue")] {
            let data = tempdir().unwrap();
            let mut visit = Visit::new(&data, DENSE);
            visit.press(&[Key::Space, Key::ArrowUp, Key::ArrowUp]);
            let before = game(&visit);
            visit.press(&[leave]);
            let place = visit.middle_of(label);
            double(&mut visit, place);
            visit.wait(0.5);
            assert!(game(&visit) == before && visit.state()["paused"] == false, "{label}");
        }
    }
}

#[test]
fn a_minefield_takes_every_click_at_once() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&board=*../...");
    visit.press(&[Key::ArrowUp, Key::ArrowLeft, Key::F]);
    let middle = visit.harness.get_by_label("Minefield").rect().center() + vec2(0.0, 20.0);
    // The first opens a 1, and the second chords on it.
    visit.click_at(middle, 2);
    assert_eq!(game(&visit)["status"], "won");
}

#[test]
fn a_double_press_takes_one_upgrade_and_enters_a_cabinet_only() {
    for double in DOUBLES {
        let data = tempdir().unwrap();
        let mut visit = Visit::new(&data, GLASS);
        visit.wait(0.5);
        let card = cards(&visit)[0];
        double(&mut visit, card);
        assert_eq!(game(&visit)["upgrades"].as_array().unwrap().len(), 1);

        let mut visit = visit.follow("");
        let cabinet = visit.middle_of("REKO");
        double(&mut visit, cabinet);
        assert!(visit.state()["screen"].as_str().unwrap().ends_with("-menu"));
    }
}

fn cards(visit: &Visit) -> Vec<Pos2> {
    let buttons = visit.harness.get_all_by_role(egui::Role::Button);
    buttons.filter(|card| card.rect().height() >= 80.0).map(|card| card.rect().center()).collect()
}

#[test]
fn a_resting_thumb_picks_nothing_and_the_finger_that_taps_picks_its_own_card() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, GLASS);
    visit.wait(0.5);
    let offer = game(&visit)["offer"].take();
    let [thumb, _, finger] = cards(&visit)[..] else { panic!() };
    visit.touch(1, Start, thumb);
    visit.wait(0.1);
    // A browser reports each finger's press as a mouse's at the oldest finger.
    for (phase, pressed) in [(Start, true), (End, false)] {
        let button = PointerButton::Primary;
        visit.harness.input_mut().events.push(Event::PointerButton {
            pos: thumb,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        visit.touch(2, phase, finger);
        visit.wait(0.06);
    }
    visit.touch(1, End, thumb);
    visit.wait(0.5);
    assert_eq!(game(&visit)["upgrades"], serde_json::json!([offer[2]]));
}

#[test]
fn a_finger_that_is_still_down_or_still_tapping_when_the_ship_docks_launches_nothing() {
    let data = tempdir().unwrap();
    let berthing = data.path().join("berthing.toml");
    let scenario = "title = ''\nseconds = 60\nplanet_at = [1500, 0]\nplayer.at = [840, 0]\nfaction = [{ name = 'A', sectors = [[1, 1]] }]";
    std::fs::write(&berthing, scenario).unwrap();
    let mut visit = Visit::in_scenario_file(&data, &berthing);
    visit.wait_until(|visit| visit.state()["screen"] == "space-port");
    visit.wait(0.1);
    let launch = visit.middle_of("Launch");
    for is_held in [true, false] {
        let mut visit = Visit::in_scenario_file(&data, &berthing);
        visit.touch(1, Start, launch);
        let mut frames = 0;
        while visit.state()["screen"] != "space-port" {
            visit.touch(1, if is_held { Move } else { [End, Start][frames % 2] }, launch);
            frames += 1;
            assert!(frames < 1000);
        }
        visit.touch(1, End, launch);
        visit.tap(launch);
        visit.wait(0.5);
        assert_eq!(visit.state()["screen"], "space-port", "{is_held}, after {frames} frames");
        visit.tap(launch);
        assert_eq!(visit.state()["screen"], "space-play");
    }
}

#[test]
fn a_pause_that_is_bound_to_space_pauses() {
    let data = tempdir().unwrap();
    std::fs::write(
        data.path().join("settings.json"),
        r#"{"version":1,"bindings":{"reko.pause":{"keys":["Space"]}}}"#,
    )
    .unwrap();
    let mut visit = Visit::new(&data, "game=reko&seed=1");
    for is_paused in [true, false, true] {
        visit.press(&[Key::Space]);
        assert_eq!(visit.state()["paused"], is_paused);
    }
}

#[test]
fn the_first_swipe_scrolls_and_a_screen_opens_at_its_top() {
    let data = tempdir().unwrap();
    let mut visit = Visit::sized(&data, "", vec2(360.0, 400.0));
    visit.click("REKO");
    let top = visit.middle_of("Endless");
    visit.touch(0, Start, pos2(180.0, 380.0));
    for step in 1..=10 {
        visit.touch(0, Move, pos2(180.0, 380.0 - 15.0 * step as f32));
    }
    visit.touch(0, End, pos2(180.0, 230.0));
    visit.wait(1.0);
    assert!(visit.middle_of("Endless").y < top.y - 100.0);
    visit.click("Quit");
    visit.click("REKO");
    assert_eq!(visit.middle_of("Endless"), top);
}

#[test]
fn esc_cancels_the_question_for_a_key() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    for label in ["Settings", "Controls", "Flag: F"] {
        visit.click(label);
    }
    visit.press(&[Key::Escape]);
    assert!(visit.has("Flag: F") && !visit.has("Press…") && visit.state()["screen"] == "settings");
}
