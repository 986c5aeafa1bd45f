//! From the hall through all three games, with a simulated standard gamepad alone.

use serde_json::json;

use crate::browser::Browser;
use crate::in_browsers;
use crate::player::{Player, becomes, eventually, take_a_breath};

const A: usize = 0;
const B: usize = 1;
const X: usize = 2;
const RIGHT_TRIGGER: usize = 7;
const SELECT: usize = 8;
const START: usize = 9;
const RIGHT: usize = 15;

const PLUG_IN: &str =
    "window.pad = { index: 0, id: 'Simulated', mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'))";

/// Returns once the arcade has had some frames of it.
fn hold(browser: &Browser, buttons: &[usize], axes: [f32; 4]) {
    let buttons: Vec<_> = (0..17).map(|button| json!({ "pressed": buttons.contains(&button) })).collect();
    browser.run(&format!(
        "Object.assign(pad, {});
        (async () => {{ for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame) }})()",
        json!({ "buttons": buttons, "axes": axes })
    ));
}

/// A repeat cannot follow, since the page lets go after one frame.
fn push(browser: &Browser, button: usize) {
    browser.run(&format!(
        "(async () => {{
            navigator.getGamepads = () => [{{ ...pad, buttons: Array.from({{ length: 17 }}, (_, at) => ({{ pressed: at == {button} }})) }}];
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
            navigator.getGamepads = () => [window.pad];
        }})()"
    ));
    hold(browser, &[], [0.0; 4]);
}

#[track_caller]
fn go(browser: &Browser, steps: &[(usize, &str)]) {
    for &(button, screen) in steps {
        push(browser, button);
        becomes(|| browser.state()["screen"].take(), screen);
        take_a_breath();
    }
}

in_browsers!(a_gamepad_plays_every_game);
fn a_gamepad_plays_every_game(browser: &mut Browser) {
    browser.visit("");
    browser.wait_for_arcade();
    browser.run(PLUG_IN);
    go(browser, &[(A, "mines-menu"), (A, "mines-play")]);
    for button in [X, RIGHT, A] {
        push(browser, button);
    }
    let row = browser.game("mines")["rows"][4].take();
    assert!(matches!(row.as_str().unwrap().as_bytes()[4..], [b'F', b'0', ..]), "{row}");

    go(browser, &[(B, "mines-menu"), (B, "hall"), (RIGHT, "hall"), (A, "reko-menu"), (A, "reko-tutorial")]);
    hold(browser, &[], [-1.0, 0.0, 0.0, 1.0]);
    eventually("a step left and a shot downward", || {
        let game = browser.game("reko");
        (game["player"]["x"].as_f64()? < 320.0 && game["bullets"][0]["vy"].as_f64()? > 7.9).then_some(())
    });
    go(browser, &[(A, "reko-tutorial"), (A, "reko-tutorial"), (A, "reko-play")]);
    browser.run("navigator.getGamepads = () => []");
    becomes(|| browser.state()["paused"].take(), true);
    browser.run(PLUG_IN);

    go(
        browser,
        &[
            (B, "reko-menu"),
            (B, "hall"),
            (RIGHT, "hall"),
            (A, "space-menu"),
            (A, "space-map"),
            (A, "space-play"),
        ],
    );
    assert_eq!(browser.game("space")["shots"], json!([]));
    hold(browser, &[RIGHT_TRIGGER, A], [0.0, -1.0, 0.0, 0.0]);
    eventually("flight upward, with the guns firing", || {
        let game = browser.game("space");
        (game["ship"]["vy"].as_f64()? < -40.0 && game["shots"][0].is_object()).then_some(())
    });
    hold(browser, &[], [0.0; 4]);
    go(browser, &[(SELECT, "space-map"), (B, "space-play"), (START, "space-pause"), (B, "space-play")]);
}
