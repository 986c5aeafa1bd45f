//! Reko's roster, builds, short modes and lessons on the screen.

use arcade_ui::input::PadButton;
use egui::Key;
use reko_rules::{Character, Kind, TierRule, Upgrade};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::devices::{Device, choose};
use crate::visit::Visit;

fn game(visit: &Visit) -> Value {
    visit.state()["game"].take()
}

fn stand_until_lost(visit: &mut Visit) {
    for _ in 0..600 {
        match game(visit)["phase"].as_str().unwrap() {
            "lost" | "won" => return visit.wait(1.0),
            "choosing" => visit.press(&[Key::Num1]),
            _ => visit.wait(1.0),
        }
    }
    panic!("the run never ended");
}

#[test]
fn everything_has_its_words() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    let kinds = json!([&Kind::LATECOMERS[..], &Kind::BOSSES].concat());
    let upgrades = json!([Upgrade::PLAIN, Upgrade::EVOLVED].concat());
    let costs: Vec<_> = Upgrade::PLAIN.iter().flat_map(|upgrade| upgrade.cost()).map(|cost| cost.0).collect();
    let mains = Upgrade::PLAIN.iter().map(|upgrade| upgrade.gain()[0].0);
    let counted: Vec<_> = mains
        .filter(|stat| matches!(stat.measure(), reko_rules::Measure::Times | reko_rules::Measure::Steady))
        .collect();
    let text = &visit.harness.state_mut().0.shell_mut().text;
    for (prefixes, names) in [
        (&["", "habit-", "hit-by-"][..], kinds),
        (&["", "gain-"], upgrades),
        (&["", "rule-", "feat-"], json!(Character::ALL[1..])),
        (&["rule-"], json!(TierRule::ALL)),
        (&["stat-"], json!(costs)),
        (&["did-"], json!(counted)),
    ] {
        for name in names.as_array().unwrap() {
            for prefix in prefixes {
                assert!(text.has(&format!("reko-{prefix}{}", name.as_str().unwrap())), "{prefix}{name}");
            }
        }
    }
}

#[test]
fn a_locked_character_shows_its_feat_and_is_played_only_by_a_link_and_unranked() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&character=crab&tier=2");
    assert!(game(&visit)["heroes"][0]["character"] == "crab" && game(&visit)["tier"] == 2);
    visit.wait(3.0);
    let mut visit = visit.reload();
    visit.press(&[Key::P]);
    stand_until_lost(&mut visit);
    assert!(visit.has("Locked: not ranked") && visit.has("Characters: 1 of 11"));
    assert!(visit.history().len() == 1 && !visit.history()[0].ranked);

    std::fs::write(data.path().join("reko-progress.json"), r#"{"version":1,"tutorial_seen":true}"#).unwrap();
    let mut visit = visit.follow("game=reko&mode=rush");
    visit.press(&[Key::Escape]);
    visit.click("Endless");
    visit.click("Crab");
    visit.click("Start");
    assert!(visit.state()["screen"] == "reko-roster" && visit.has("To unlock: Kill a shielder"));
    visit.click("Reko");
    visit.click("Start");
    assert_eq!(game(&visit)["ruleset"], "endless-2");
}

#[test]
fn each_device_rerolls_banishes_and_skips() {
    for device in [Device::Mouse, Device::Keys, Device::Pad] {
        let data = tempdir().unwrap();
        let mut visit = Visit::new(&data, "game=reko&mode=endless&level=4&seed=1");
        for words in ["Reroll", "Banish"] {
            choose(&mut visit, device, words);
        }
        visit.wait(0.5);
        assert!(visit.has("BANISH WHICH?"), "{device:?}");
        visit.press(&[Key::Num1]);
        choose(&mut visit, device, "Skip");
        let hero = game(&visit)["heroes"][0].take();
        assert_eq!(
            json!([hero["rerolls"], hero["banishments"], hero["skips"], hero["build"]]),
            json!([4, 2, 2, []]),
            "{device:?}"
        );
    }
}

#[test]
fn a_short_mode_restarts_with_one_press_and_plays_within_a_second() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&mode=rush");
    let presses: [fn(&mut Visit); 2] = [|visit| visit.press(&[Key::R]), |visit| visit.push(&[PadButton::Y])];
    for press in presses {
        visit.wait(4.0);
        press(&mut visit);
        visit.wait(0.85);
        assert!(
            game(&visit)["phase"] == "playing" && game(&visit)["tick"].as_u64() < Some(55),
            "{}",
            game(&visit)["tick"]
        );
    }
    assert_eq!(visit.history().len(), 2);
}

#[test]
fn a_death_shows_its_warning_and_a_way_out_and_is_tried_again_as_practice() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&mode=endless&level=3&seed=1");
    stand_until_lost(&mut visit);
    assert!(visit.has("Build · Reko"));
    let end = game(&visit)["tick"].as_u64().unwrap();
    visit.click("Show my last death");
    visit.wait(8.0);
    assert!(visit.has("It was announced") && visit.has("The green way out"));
    visit.click("Try it from here");
    assert!(visit.state()["screen"] == "reko-play" && game(&visit)["lives"] == 1);
    assert!((end - 400..end - 60).contains(&game(&visit)["tick"].as_u64().unwrap()));
    stand_until_lost(&mut visit);
    assert!(visit.has("Practice: not ranked") && visit.history().len() == 2);
}

#[test]
fn each_percentage_on_a_card_is_one_that_its_upgrade_gives() {
    for language in [arcade_ui::Language::ENGLISH, arcade_ui::Language::FINNISH] {
        let text = arcade_ui::Text::new(&arcade::CATALOGS, language);
        for upgrade in Upgrade::PLAIN.iter().chain(Upgrade::EVOLVED) {
            let card = text.get(&format!("reko-gain-{upgrade:?}").to_lowercase());
            for before in card.rsplit('%').skip(1) {
                let number =
                    before.trim_end().rsplit(|letter: char| !letter.is_ascii_digit()).next().unwrap();
                assert!(
                    upgrade.gain().iter().any(|(_, amount)| amount.abs().to_string() == number),
                    "{card}"
                );
            }
        }
    }
}
