//! What only a page can get wrong.

use std::sync::atomic::Ordering;

use serde_json::json;

use crate::browser::{Browser, Kind};
use crate::in_browsers;
use crate::mines::{BOARD, click, place, shows};
use crate::player::Button::Left;
use crate::player::{Player, becomes, eventually};

/// The edge of a warning.
pub(crate) const WARNING: u32 = 0xFF8573;

in_browsers!(clicks_within_a_frame_count_and_a_reload_loses_nothing);
fn clicks_within_a_frame_count_and_a_reload_loses_nothing(browser: &mut Browser) {
    browser.start("mines", &BOARD);
    browser.mouse(&click(browser, Left, 0, 0));
    // No frame can come between events that one script sends.
    let places = json!([place(browser, 2, 0), place(browser, 5, 2)]);
    browser.evaluate(&format!(
        "{places}.forEach(([clientX, clientY]) => ['mousedown', 'mouseup'].forEach(type => \
         document.querySelector('canvas').dispatchEvent(new MouseEvent(type, {{ clientX, clientY, bubbles: true }}))))"
    ));
    shows(browser, "1.1.../....../.....1");

    browser.visit(&format!("game=mines&board={}", BOARD[0].1));
    browser.wait_for_arcade();
    shows(browser, "1.1.../....../.....1");
    assert_eq!(browser.state()["paused"], true);
    assert_eq!(browser.state()["screen"], "mines-play");

    assert!(!browser.display().shows(WARNING));
    browser.visit("game=mines&width=5000&height=9&mines=1");
    browser.wait_for_arcade();
    assert_eq!(browser.state(), json!({ "screen": "hall", "paused": false, "game": null }));
    becomes(|| browser.display().shows(WARNING), true);
}

in_browsers!(it_reloads_offline_and_takes_an_update_only_in_the_hall);
fn it_reloads_offline_and_takes_an_update_only_in_the_hall(browser: &mut Browser) {
    browser.start("mines", &BOARD);
    becomes(|| browser.run("Boolean(navigator.serviceWorker.controller)"), true);
    let elsewhere = format!(
        "performance.getEntriesByType('resource').filter(({{ name }}) => !name.startsWith('{}')).length",
        browser.site.address()
    );
    assert!(browser.evaluate(&elsewhere) == 0 && browser.site.switches.misses.lock().unwrap().is_empty());

    browser.site.switches.is_offline.store(true, Ordering::SeqCst);
    // A fair board is laid by a worker, which has to come from the cache too.
    browser.visit("game=mines&preset=expert&first-click=no-guess&start=3,3");
    eventually("the board", || (browser.state()["game"]["turns"] == 1).then_some(()));

    browser.site.switches.is_offline.store(false, Ordering::SeqCst);
    browser.site.switches.is_updated.store(true, Ordering::SeqCst);
    browser.run("navigator.serviceWorker.ready.then(it => it.update()).then(() => true)");
    becomes(|| browser.run("navigator.serviceWorker.ready.then(it => Boolean(it.waiting))"), true);
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert!(browser.evaluate("document.title") == "Pelihalli" && browser.state()["screen"] == "mines-play");
    browser.navigate(&["Escape"]);
    browser.key("Escape");
    // A script that meets the reload fails, so the page is left alone until it is over.
    std::thread::sleep(std::time::Duration::from_secs(6));
    becomes(|| browser.evaluate("document.title"), "New Pelihalli");
    browser.visit("game=mines");
    becomes(|| browser.state()["game"]["turns"].take(), 1);
}

in_browsers!(in_a_frame_it_plays_speaks_and_leaves_the_page_and_the_shortcuts_alone);
fn in_a_frame_it_plays_speaks_and_leaves_the_page_and_the_shortcuts_alone(browser: &mut Browser) {
    browser.go_to(&(browser.site.origin() + "/framing"));
    browser.post("frame", json!({ "id": 0 }));
    browser.wait_for_arcade();
    browser.mouse(&[crate::player::Step::MoveTo([20, 20])]);
    browser.run("document.querySelector('canvas').focus()");
    browser.hold("Down", true);
    eventually("a move", || {
        if browser.state()["paused"] == true {
            browser.key("p");
        }
        (browser.state()["game"]["player"]["y"].as_f64()? > 240.0).then_some(())
    });
    browser.hold("Down", false);
    for key in ["Next", "space", "Escape"] {
        browser.key(key);
    }
    becomes(|| browser.speech().contains("Continue"), true);
    assert_eq!(browser.evaluate("[parent.scrollY, scrollY]"), json!([0, 0]));

    let is_allowed =
        |event: &str| browser.run(&format!("document.querySelector('canvas').dispatchEvent(new {event})"));
    assert_eq!(is_allowed("MouseEvent('contextmenu', { bubbles: true, cancelable: true })"), false);
    for keys in [
        "key: 's', ctrlKey: true",
        "key: 'Tab', ctrlKey: true",
        "key: 'ArrowLeft', altKey: true",
        "key: 'F5'",
    ] {
        assert_eq!(
            is_allowed(&format!("KeyboardEvent('keydown', {{ {keys}, bubbles: true, cancelable: true }})")),
            true,
            "{keys}"
        );
    }
}

#[test]
fn chromium_would_install_it() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.start("mines", &[]);
    let ask = json!({ "cmd": "Page.getInstallabilityErrors", "params": {} });
    becomes(|| browser.post("goog/cdp/execute", ask.clone())["installabilityErrors"].take(), json!([]));
}

#[test]
fn the_desktops_prompts_follow_the_keyboards_layout_before_any_key_is_pressed() {
    let prompts = |layout: &str| {
        let mut desktop = crate::desktop::Desktop::new();
        assert!(desktop.display().command("setxkbmap").arg(layout).status().unwrap().success());
        desktop.start("mines", &crate::mines::BOARD);
        desktop.display().still_picture()
    };
    // Dvorak has other letters on the keys of the hint, the odds and undo. AZERTY has the same ones there.
    let [us, french, dvorak] = ["us", "fr", "us(dvorak)"].map(prompts);
    assert!(us == french && us != dvorak);
}
