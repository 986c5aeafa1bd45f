//! Odd gamepads, other keyboards, rebound mouse buttons, and desktops that differ.

use arcade_ui::input::{Pad, RawPad};
use egui::{Event, Key, Modifiers, PointerButton, pos2};

use serde_json::json;
use tempfile::tempdir;

use crate::visit::Visit;

fn at_the_devices(data: &tempfile::TempDir) -> Visit {
    let mut visit = Visit::new(data, "");
    for label in ["Settings", "Controls", "Devices"] {
        visit.click(label);
    }
    visit
}

/// An unknown pad of two buttons, a trigger that rests at -1, and a stick's upside-down axis. Its host makes nothing of it.
fn hold(visit: &mut Visit, values: [f32; 4], seconds: f64) {
    let raw = RawPad { id: 5, model: "Odd\u{202E} pad".to_owned(), is_known: false, values: values.into() };
    visit.outside.borrow_mut().raw_pads = vec![raw];
    visit.connect(&[Pad { id: 5, ..Pad::default() }]);
    visit.wait(seconds);
}

#[test]
fn an_unknown_pad_is_set_up_by_itself_and_then_plays() {
    const REST: [f32; 4] = [0.0, 0.0, -1.0, 0.02];
    let data = tempdir().unwrap();
    let mut visit = at_the_devices(&data);
    hold(&mut visit, REST, 0.0);
    assert!(visit.has("of an unknown kind") && visit.has("Odd? pad"));
    visit.click("Set it up");
    for (asked, values) in [
        ("bottom face button", [0.0, 1.0, -1.0, 0.02]),
        ("right trigger", [0.0, 0.0, 0.1, 0.02]),
        ("left stick up", [0.0, 0.0, -1.0, 0.7]),
    ] {
        // Controls that it lacks are passed over by waiting, for six seconds each.
        visit.wait(if asked == "left stick up" { 30.0 } else { 0.0 });
        visit.is_told(asked);
        hold(&mut visit, values, 0.1);
        hold(&mut visit, [values[0], values[1], values[2].signum(), values[3]], 0.5);
        hold(&mut visit, REST, 0.0);
    }
    visit.is_told("Forget my layout");

    let mut visit = visit.follow("game=reko&mode=classic&seed=1");
    hold(&mut visit, REST, 2.1);
    let place = |visit: &Visit| visit.state()["game"]["players"][0]["y"].as_f64().unwrap();
    let start = place(&visit);
    hold(&mut visit, [0.0, 0.0, -1.0, 1.0], 0.2);
    assert!(place(&visit) < start - 20.0 && !visit.has("of an unknown kind"));
}

#[test]
fn the_sticks_can_be_swapped_and_a_hit_is_felt_unless_rumble_is_off() {
    for rumbles in [true, false] {
        let data = tempdir().unwrap();
        let mut visit = at_the_devices(&data);
        visit.click("Swap the sticks Off");
        visit.click("Invert moving Off");
        if !rumbles {
            visit.click("Rumble On");
        }
        let mut visit = visit.follow("game=reko&mode=classic&seed=1");
        visit.wait(2.1);
        let start = visit.state()["game"]["players"][0].take();
        visit.connect(&[Pad { axes: [0.0, 0.0, 0.0, 1.0], ..Pad::default() }]);
        assert!(visit.state()["game"]["players"][0]["y"].as_f64() < start["y"].as_f64());
        visit.wait_until(|visit| visit.state()["game"]["phase"] == "hit");
        visit.wait(0.1);
        assert_eq!(visit.outside.borrow().rumbles.iter().any(|&strength| strength > 0.5), rumbles);
    }
}

#[test]
fn the_mouses_buttons_can_change_jobs_and_be_bound_to_actions() {
    let press = |visit: &mut Visit, button| {
        let pos = pos2(640.0, 344.0);
        visit.frame([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            visit.frame([Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
        visit.wait(0.6);
    };
    let data = tempdir().unwrap();
    let mut visit = at_the_devices(&data);
    visit.click("Flag, launch Right");
    visit.click("Mines");
    visit.click("Pause: P");
    press(&mut visit, PointerButton::Extra2);
    assert!(visit.has("Pause: Mouse 5"));

    let mut visit = visit.follow("game=mines&board=*.*");
    for (button, rows) in [(PointerButton::Secondary, "..."), (PointerButton::Extra1, ".F.")] {
        press(&mut visit, button);
        assert_eq!(visit.state()["game"]["rows"], json!([rows]));
    }
    press(&mut visit, PointerButton::Extra2);
    assert_eq!(visit.state()["paused"], true);
}

#[test]
fn keys_are_named_as_the_host_says_before_any_is_pressed() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.outside.borrow_mut().key_names = vec![(Key::W, 'z'), (Key::A, 'q')];
    for label in ["Settings", "Controls", "Reko"] {
        visit.click(label);
    }
    assert!(visit.has(": Z") && visit.has(": Q") && !visit.has(": W"));
}

#[test]
fn the_csv_is_finnish_where_the_system_is_and_no_drop_is_offered_where_none_is_taken() {
    for (locale, header) in [("en-US", "\u{FEFF}game,started,"), ("sv-FI", "\u{FEFF}game;started;")] {
        let data = tempdir().unwrap();
        let mut visit = Visit::new(&data, "game=mines&board=*./..&start=1,1");
        visit.outside.borrow_mut().system.locale = locale.to_owned();
        visit.outside.borrow_mut().system.refuses_drops = true;
        visit.wait(0.1);
        let shell = visit.harness.state_mut().0.shell_mut();
        assert!(String::from_utf8(shell.spreadsheet("mines")).unwrap().starts_with(header));
        for key in ["mines-open-note", "space-packs-hint"] {
            assert!(!shell.text.say(&shell.about_dropping(key)).to_lowercase().contains("drop"));
        }
        let named = arcade_ui::Message::new("not-opened").with("name", "a\u{202E}b").with("cause", "c");
        assert!(shell.text.say(&named).contains("ab"));
    }
}
