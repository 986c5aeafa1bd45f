//! Kaiku's tales in the bar, in flight and in the journal.

use egui::Key;
use serde_json::Value;
use tempfile::tempdir;

use crate::devices::{Device, choose};
use crate::visit::Visit;

fn first_tale(visit: &Visit) -> Value {
    visit.state()["game"]["tales"][0].take()
}

#[test]
fn each_device_sets_a_chapter_aside_and_takes_it_up_again() {
    for device in [Device::Mouse, Device::Keys, Device::Pad] {
        let data = tempdir().unwrap();
        let mut visit = Visit::new(&data, "game=space&story=nobody-ring&seed=1");
        assert!(visit.has("seals your contract") && visit.has("Wait, all forgiven"), "{device:?}");
        choose(&mut visit, device, "Journal");
        assert!(visit.has("Vilpas ·") && visit.has("just now"), "{device:?}");
        choose(&mut visit, device, "Set it aside");
        assert_eq!(first_tale(&visit)["end"], "abandoned", "{device:?}");
        choose(&mut visit, device, "Back");
        choose(&mut visit, device, "Take it up again");
        assert!(first_tale(&visit)["end"].is_null() && first_tale(&visit)["scene"] == "out", "{device:?}");
    }
}

#[test]
fn a_tale_in_flight_leaves_the_helm_alone_and_time_stands_still_while_it_is_read() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=space&story=his-own-teeth&seed=1");
    visit.click("Launch");
    crate::space::hold(&mut visit, Key::W, 1.0);
    let ship = visit.state()["game"]["ship"].take();
    assert!(ship["vx"].as_f64().unwrap().hypot(ship["vy"].as_f64().unwrap()) > 100.0);

    // A ship that hails has the first call on the key.
    visit.wait(1.0);
    visit.press(&[Key::N]);
    visit.wait(0.2);
    assert!(visit.state()["game"]["hail"].is_null());
    visit.press(&[Key::Enter]);
    let tick = visit.state()["game"]["tick"].take();
    visit.wait(120.0);
    assert!(visit.has("I have my own teeth") && visit.state()["game"]["tick"] == tick);
    visit.click("Turn the radio down");
    assert_eq!(first_tale(&visit)["end"], "declined");
}

#[test]
fn one_who_launches_by_mistake_brakes_to_dock_again() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=space&story=obituary&seed=1");
    visit.click("Launch");
    visit.wait(4.0);
    assert_eq!(visit.state()["screen"], "space-play");
    crate::space::hold(&mut visit, Key::S, 3.0);
    assert_eq!(visit.state()["screen"], "space-port");
}
