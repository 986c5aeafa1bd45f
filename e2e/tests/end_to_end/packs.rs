//! A pack that is dropped on the page, and played.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::browser::{Browser, Kind};
use crate::in_browsers;
use crate::player::{Player, becomes, eventually, setting, take_a_breath};

/// The example, in whose hull a career begins.
fn write_pack(folder: &Path) {
    let mut program = std::process::Command::new(setting("PELIHALLI_PROGRAM"));
    assert!(program.args(["space", "pack", "new"]).arg(folder).output().unwrap().status.success());
    fs::write(folder.join("start.toml"), "parts.starter = 'moth'").unwrap();
}

/// With the keys, from the port where the letter is handed over and out into space.
fn play_the_story(browser: &mut Browser) {
    becomes(|| browser.state()["screen"].take(), "space-packs");
    eventually("the pack to be stored", || {
        browser.stored("documents").iter().any(|stored| stored["files"].is_object()).then_some(())
    });
    browser.start("space", &[("story", "letter")]);
    becomes(|| browser.game("space")["tales"][0]["scene"].take(), "asked");
    browser.key("Down");
    take_a_breath();
    browser.key("Return");
    becomes(|| browser.game("space")["tales"][0]["scene"].take(), "carrying");
    take_a_breath();
    browser.key("Escape");
    becomes(|| browser.state()["screen"].take(), "space-play");
    browser.hold("w", true);
    let ship = eventually("the ship to gather speed", || {
        let ship = browser.game("space")["ship"].take();
        (ship["vx"].as_f64()?.hypot(ship["vy"].as_f64()?) > 200.0).then_some(ship)
    });
    browser.hold("w", false);
    assert_eq!([&ship["class"], &ship["outfits"][1]["name"]], ["moth", "moth-drive"]);
}

in_browsers!(a_zip_is_dropped_on_the_page_and_played);
fn a_zip_is_dropped_on_the_page_and_played(browser: &mut Browser) {
    let folder = tempdir().unwrap();
    write_pack(folder.path());
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for file in ["pack.toml", "ships.toml", "letter.toml", "start.toml", "text/en.ftl"] {
        zip.start_file(format!("mine/{file}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&fs::read(folder.path().join(file)).unwrap()).unwrap();
    }
    browser.visit("");
    browser.drop_bytes("mine.zip", zip.finish().unwrap().get_ref());
    play_the_story(browser);
}

/// Only Chromium can be told to drag something in from the desktop.
#[test]
fn a_folder_is_dropped_on_the_page_and_played() {
    let folder = tempdir().unwrap();
    write_pack(&folder.path().join("mine"));
    let mut browser = Browser::new(Kind::Chromium);
    browser.visit("");
    let data = json!({ "items": [], "files": [folder.path().join("mine")], "dragOperationsMask": 1 });
    for step in ["dragEnter", "dragOver", "drop"] {
        let params = json!({ "type": step, "x": 300, "y": 300, "data": data });
        browser.post("goog/cdp/execute", json!({ "cmd": "Input.dispatchDragEvent", "params": params }));
    }
    play_the_story(&mut browser);
}
