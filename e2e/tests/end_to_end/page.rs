//! What only a page can get wrong.

use serde_json::json;

use crate::browser::{Browser, Kind};
use crate::mines::{BOARD, click, place, shows};
use crate::player::Button::Left;
use crate::player::{Player, becomes};

/// The edge of a warning.
const WARNING: u32 = 0xFF8573;

fn clicks_within_a_frame_count_and_a_reload_loses_nothing(kind: Kind) {
    let mut browser = Browser::new(kind);
    browser.start("mines", &BOARD);
    browser.mouse(&click(&browser, Left, 0, 0));
    // No frame can come between events that one script sends.
    let places = json!([place(&browser, 2, 0), place(&browser, 5, 2)]);
    browser.evaluate(&format!(
        "{places}.forEach(([clientX, clientY]) => ['mousedown', 'mouseup'].forEach(type => \
         document.querySelector('canvas').dispatchEvent(new MouseEvent(type, {{ clientX, clientY, bubbles: true }}))))"
    ));
    shows(&browser, "1.1.../....../.....1");

    browser.visit(&format!("game=mines&board={}", BOARD[0].1));
    browser.wait_for_arcade();
    shows(&browser, "1.1.../....../.....1");
    assert_eq!(browser.state()["paused"], true);
    assert_eq!(browser.state()["screen"], "mines-play");

    assert!(!browser.display().shows(WARNING));
    browser.visit("game=mines&width=5000&height=9&mines=1");
    browser.wait_for_arcade();
    assert_eq!(browser.state(), json!({ "screen": "hall", "paused": false, "game": null }));
    becomes(|| browser.display().shows(WARNING), true);
}

#[test]
fn chromium() {
    clicks_within_a_frame_count_and_a_reload_loses_nothing(Kind::Chromium);
}

#[test]
fn firefox() {
    clicks_within_a_frame_count_and_a_reload_loses_nothing(Kind::Firefox);
}

#[test]
fn without_webgl_the_page_says_what_to_do() {
    let mut browser = Browser::new(Kind::ChromiumWithoutWebGl);
    browser.visit("");
    let text = browser.evaluate("document.body.innerText");
    assert!(text.as_str().unwrap().contains("needs WebGL2"), "{text}");
}
