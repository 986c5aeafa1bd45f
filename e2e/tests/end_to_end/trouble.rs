//! What a browser can do to a page: open it twice, take its graphics away, and refuse it storage.

use serde_json::json;

use crate::browser::{Browser, Kind};
use crate::in_browsers;
use crate::mines::{BOARD, click, shows};
use crate::player::Button::Left;
use crate::player::{Player, becomes, command_line, eventually, take_a_breath};

/// Of a hidden cell, which is drawn from a texture.
const TURF: u32 = 0x6B7D3A;

pub(crate) fn open_board(browser: &mut Browser) {
    browser.visit(&format!("game=mines&board={}", BOARD[0].1));
    browser.wait_for_arcade();
    browser.display().still_picture();
}

pub(crate) fn lose(browser: &Browser) {
    if browser.state()["paused"] == true {
        browser.navigate(&["p"]);
    }
    browser.mouse(&click(browser, Left, 1, 1));
    becomes(|| browser.game("mines")["status"].take(), "lost");
}

/// From the top left cell. A notice has moved the field from where [`click`] looks for it.
fn lose_by_keys(browser: &Browser) {
    for key in ["Right", "Down", "space"] {
        browser.key(key);
    }
    becomes(|| browser.game("mines")["status"].take(), "lost");
}

in_browsers!(a_hidden_tab_pauses_and_a_game_in_two_is_recorded_once);
fn a_hidden_tab_pauses_and_a_game_in_two_is_recorded_once(browser: &mut Browser) {
    browser.start("mines", &[]);
    let first = browser.open_tab();
    open_board(browser);
    browser.mouse(&click(browser, Left, 0, 0));
    shows(browser, "1...../....../......");
    browser.run(
        "document.addEventListener('visibilitychange', () => window.wasPaused ??= pelihalli.state().paused)",
    );

    // The second resumes the very game that the first has in hand.
    browser.open_tab();
    open_board(browser);
    shows(browser, "1...../....../......");
    lose(browser);
    browser.turn_to(&first);
    assert_eq!(browser.run("window.wasPaused"), true);
    lose(browser);
    browser.display().still_picture();
    // Another game, which neither tab may lose.
    open_board(browser);
    browser.mouse(&click(browser, Left, 0, 0));
    lose(browser);
    browser.display().still_picture();

    browser.visit("");
    browser.wait_for_arcade();
    for (key, heard) in [("Down", "Settings"), ("Return", "Back")]
        .into_iter()
        .chain(["General ✓", "Display", "Controls", "Data"].map(|tab| ("Tab", tab)))
    {
        browser.key(key);
        becomes(|| browser.speech().ends_with(heard), true);
    }
    for (key, heard) in [("Return", "Data ✓"), ("Tab", "Export everything")] {
        take_a_breath();
        browser.key(key);
        becomes(|| browser.speech().ends_with(heard), true);
    }
    take_a_breath();
    browser.key("Return");
    let is_whole = |path: &std::path::PathBuf| {
        std::fs::read(path).is_ok_and(|bytes| bytes.ends_with(b"\n")) && path.extension().unwrap() == "json"
    };
    let export = eventually("the export", || {
        std::fs::read_dir(browser.downloads()).ok()?.map(|file| file.unwrap().path()).find(is_whole)
    });
    let desktop = tempfile::tempdir().unwrap();
    assert_eq!(
        command_line(&format!("--data-dir {} import --json", desktop.path().display()), &export)["records"],
        2
    );
}

in_browsers!(a_lost_context_is_replaced_with_the_game_intact);
fn a_lost_context_is_replaced_with_the_game_intact(browser: &mut Browser) {
    browser.claims_a_card = true;
    browser.start("mines", &BOARD);
    browser.mouse(&click(browser, Left, 0, 0));
    shows(browser, "1...../....../......");
    browser.run("window.lost = document.querySelector('canvas'); lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    becomes(|| browser.run("lost !== document.activeElement && document.activeElement.id"), "arcade");
    becomes(|| browser.speech().contains("Resume"), true);
    browser.key("p");
    becomes(|| browser.display().shows(TURF), true);
    browser.mouse(&click(browser, Left, 2, 0));
    shows(browser, "1.1.../....../......");
}

in_browsers!(blocked_storage_is_said_so_and_play_goes_on);
fn blocked_storage_is_said_so_and_play_goes_on(browser: &mut Browser) {
    browser.blocks_storage = true;
    browser.start("mines", &BOARD);
    becomes(|| browser.speech().contains("may forget your games"), true);
    for key in ["Left", "Left", "Left", "Up", "space"] {
        browser.key(key);
    }
    shows(browser, "1...../....../......");
    lose_by_keys(browser);
}

#[test]
fn full_storage_is_said_so_and_play_goes_on() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.go_to(&(browser.site.address() + "main.js"));
    let quota = json!({ "origin": browser.site.origin(), "quotaSize": 1 });
    browser.post("goog/cdp/execute", json!({ "cmd": "Storage.overrideQuotaForOrigin", "params": quota }));
    open_board(&mut browser);
    browser.mouse(&click(&browser, Left, 0, 0));
    becomes(|| browser.speech().contains("Could not save"), true);
    lose_by_keys(&browser);
}

in_browsers!(a_fault_in_a_frame_is_told_and_the_last_save_survives);
fn a_fault_in_a_frame_is_told_and_the_last_save_survives(browser: &mut Browser) {
    browser.start("mines", &BOARD);
    browser.mouse(&click(browser, Left, 0, 0));
    browser.display().still_picture();
    // The page calls this in every frame, from inside the wasm.
    browser.run("Object.fromEntries = () => { throw new Error('broken') }; true");
    browser.mouse(&click(browser, Left, 2, 0));
    becomes(
        || {
            browser
                .evaluate("document.getElementById('notice').innerText")
                .as_str()
                .unwrap()
                .contains("has stopped")
        },
        true,
    );
    open_board(browser);
    shows(browser, "1...../....../......");
}
