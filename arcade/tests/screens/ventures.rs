//! Kaiku's tips, lies, hails, sites and company, with each device.

use arcade_ui::input::PadButton;
use egui::Key;
use serde_json::Value;
use tempfile::tempdir;

use crate::devices::{DEVICES, Device, choose};
use crate::visit::Visit;

pub(crate) const BUSY_PORT: &str = "tests/screens/busy-port.toml";

fn game(visit: &Visit) -> Value {
    visit.state()["game"].take()
}

#[test]
fn each_device_deals_in_tips_lies_and_builds() {
    for device in [Device::Mouse, Device::Keys, Device::Pad] {
        let data = tempdir().unwrap();
        let mut visit = Visit::in_scenario_file(&data, BUSY_PORT.as_ref());
        visit.wait(2.0);
        for words in ["Deny everything", "News", "Sell it to the merchants"] {
            choose(&mut visit, device, words);
        }
        let earned = game(&visit)["credits"].as_u64().unwrap() - 120_000;
        assert!(earned > 200 && game(&visit)["customs"]["response"] == "scan", "{device:?}");
        for words in ["Word from", "Buy the tip", "Lies", "Start the rumour", "Swear to it"] {
            choose(&mut visit, device, words);
        }
        assert!(visit.has("will hear no other") && visit.has("no crime that lacks a name"), "{device:?}");
        for words in ["Charts", "Buy a lead", "Buy the chart", "Company", "Scout", "Build a warehouse"] {
            choose(&mut visit, device, words);
        }
        assert!(visit.has("Your order is on its way"), "{device:?}");
        for words in ["Market", "Store 5 t"] {
            choose(&mut visit, device, words);
        }
        let port = game(&visit)["port"].take();
        assert!(port["office"]["store"][0]["tonnes"] == 5 && port["charts"]["sectors"] == 0, "{device:?}");
        assert!(
            port["charts"]["lead"].is_null() && port["desk"]["sells"] == serde_json::json!([]),
            "{device:?}"
        );
    }
}

#[test]
fn each_device_answers_a_hail_in_flight() {
    for device in DEVICES {
        let data = tempdir().unwrap();
        let mut visit = Visit::in_scenario(&data, "news-gossip");
        visit.wait_until(|visit| visit.has("Have you heard about"));
        visit.wait(1.0);
        match device {
            Device::Mouse => choose(&mut visit, device, "Listen"),
            Device::Keys => visit.press(&[Key::Enter]),
            Device::Pad => visit.push(&[PadButton::RightStick]),
            Device::Finger => {
                visit.tap(egui::pos2(-9.0, -9.0));
                choose(&mut visit, device, "Listen");
            }
        }
        visit.wait(0.1);
        assert!(game(&visit)["hail"].is_null() && visit.has("Harvest fails"), "{device:?}");
        assert_eq!(game(&visit)["ship"]["outfits"][1]["ammo"], 900, "{device:?} fired the guns");
    }
}

#[test]
fn a_lead_is_followed_from_the_port_to_the_site() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario_file(&data, BUSY_PORT.as_ref());
    visit.wait(2.0);
    for words in ["Say nothing", "News", "Charts", "Buy a lead", "Lost freighter"] {
        choose(&mut visit, Device::Mouse, words);
    }
    visit.wait(40.0);
    assert_eq!(game(&visit)["locker"][0], "echo-ear");
}

#[test]
fn on_a_phone_no_words_lie_over_the_answers_to_a_hail() {
    use egui_kittest::kittest::Queryable;
    let data = tempdir().unwrap();
    let scenario = "../games/space/scenarios/news-gossip.toml".as_ref();
    let mut visit = Visit::in_sized_scenario(&data, scenario, egui::vec2(390.0, 844.0));
    visit.tap(egui::pos2(-9.0, -9.0));
    visit.wait_until(|visit| visit.has("Have you heard about"));
    visit.wait(0.5);
    let answers: Vec<_> =
        visit.harness.get_all_by_role(egui::Role::Button).map(|button| button.rect().shrink(1.0)).collect();
    // "Flight" names the whole scene for a screen reader, and is not drawn.
    let labels = visit.harness.get_all_by_role(egui::Role::Label);
    for words in labels.filter(|words| words.value().as_deref() != Some("Flight")) {
        assert!(!answers.iter().any(|answer| answer.intersects(words.rect())), "{words:?}");
    }
}
