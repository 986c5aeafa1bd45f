//! The hall, the settings, the catalogues, and what the player is told about storage.

use std::collections::BTreeSet;

use egui::Key;
use egui_kittest::kittest::Queryable;
use tempfile::tempdir;

use crate::visit::Visit;

#[test]
fn enter_twice_is_playing_and_escape_leads_back() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    for (key, screen) in [
        (Key::Enter, "mines-menu"),
        (Key::Enter, "mines-play"),
        (Key::Escape, "mines-menu"),
        (Key::Escape, "hall"),
        (Key::ArrowDown, "hall"),
        (Key::Enter, "settings"),
        (Key::Enter, "hall"),
    ] {
        visit.press(&[key]);
        assert_eq!(visit.state()["screen"], screen);
    }
}

#[test]
fn language_and_volume_take_effect_and_are_kept() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("Settings");
    visit.harness.get_by_label("Overall").focus();
    visit.wait(0.1);
    assert!(!visit.outside.borrow().sounds.is_empty());
    visit.press(&[Key::ArrowLeft; 16]);
    visit.click("Suomi");
    drop(visit);

    let mut visit = Visit::new(&data, "");
    visit.click("Asetukset");
    assert_eq!(visit.state()["screen"], "settings");
    assert_eq!(visit.outside.borrow().sounds, []);
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let outline = |source: &'static str| {
        let mut parts = BTreeSet::new();
        let mut key = "";
        for line in source.lines() {
            key = line
                .split_once(" =")
                .filter(|_| line.starts_with(char::is_alphabetic))
                .map_or(key, |(key, _)| key);
            let arguments = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            parts.extend(arguments.chain([""]).map(|argument| (key, argument)));
        }
        parts.remove(&("", ""));
        parts
    };
    for catalog in arcade::CATALOGS {
        let english = outline(catalog[0].1);
        let finnish = outline(catalog[1].1);
        assert!(english.len() > 10);
        assert_eq!(english.symmetric_difference(&finnish).collect::<Vec<_>>(), Vec::<&(&str, &str)>::new());
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let data = tempdir().unwrap();
    let newer = r#"{"version":99,"language":"tlh"}"#;
    std::fs::write(data.path().join("settings.json"), newer).unwrap();
    std::fs::write(data.path().join("mines-save.json"), "{\"version\":1,\"id").unwrap();
    let mut visit = Visit::new(&data, "");
    visit.is_told("mines-save.json was damaged");
    visit.is_told("settings.json is from a newer Pelihalli");
    visit.click("Settings");
    visit.click("Suomi");
    drop(visit);
    let read = |name| std::fs::read_to_string(data.path().join(name)).unwrap();
    assert_eq!(read("settings.json"), newer);
    assert_eq!(read("mines-save.json.damaged-1"), "{\"version\":1,\"id");
}

#[test]
fn a_failed_write_is_shown_and_made_good_later() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&board=*../...");
    std::fs::create_dir(data.path().join("history.jsonl")).unwrap();
    visit.press(&[Key::ArrowLeft, Key::ArrowUp, Key::Space]);
    visit.is_told("Could not save history.jsonl");
    std::fs::remove_dir(data.path().join("history.jsonl")).unwrap();
    drop(visit);
    assert_eq!(Visit::new(&data, "").history().len(), 1);
}

#[test]
fn a_panic_is_told_and_leaves_the_last_save_as_it_was() {
    let data = tempdir().unwrap();
    drop(Visit::new(&data, "game=reko&seed=1"));
    let file = std::fs::read_dir(data.path().join("reko-saves")).unwrap().next().unwrap().unwrap().path();
    let saved = || std::fs::read(&file).unwrap();
    let before = saved();
    let mut visit = Visit::new(&data, "game=reko&seed=1");
    visit.press(&[Key::P]);
    visit.wait(1.5);
    visit.outside.borrow_mut().is_broken = true;
    visit.wait(0.1);
    assert!(visit.has("Out of order") && visit.has("broken on purpose") && visit.has("Quit"));
    drop(visit);
    assert_eq!(saved(), before);
}

#[test]
fn the_hall_shows_what_is_waiting() {
    let data = tempdir().unwrap();
    let stickers = |visit: &Visit| {
        [
            "MIINANTALLAAJA: New daily game",
            "MIINANTALLAAJA: 1 unfinished",
            "REKO: New daily game",
            "REKO: 1 unfinished",
        ]
        .map(|sticker| visit.has(sticker))
    };
    let visit = Visit::new(&data, "");
    assert_eq!(stickers(&visit), [true, false, true, false]);
    let mut visit = visit
        .follow("game=mines&preset=expert&first-click=opening&start=3,3")
        .follow("game=reko&daily=today");
    visit.wait(0.5);
    assert_eq!(stickers(&visit.follow("")), [true, true, false, true]);
}

#[test]
fn a_phone_shows_the_whole_hall_either_way_up() {
    for size in [egui::vec2(390.0, 844.0), egui::vec2(844.0, 390.0)] {
        let data = tempdir().unwrap();
        let visit = Visit::sized(&data, "", size);
        for door in ["MIINANTALLAAJA", "KAIKU", "Settings"] {
            assert!(visit.middle_of(door).y < size.y - 24.0, "{door} in {size}");
        }
    }
}
