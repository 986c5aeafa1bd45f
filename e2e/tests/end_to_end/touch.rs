//! A game of each on a phone, by fingers alone.

use serde_json::{Value, json};

use crate::browser::{Browser, Kind};
use crate::mines::{BOARD, FIVE, SHAPES, shows};
use crate::player::{Player, becomes, eventually, take_a_breath};

type Point = [i32; 2];

/// Puts down, or moves, the fingers that are named by their place in the list. With none, all are lifted.
fn touch(phone: &Browser, kind: &str, fingers: &[Point]) {
    let points: Vec<Value> =
        (0..).zip(fingers).map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
    let params = json!({ "type": kind, "touchPoints": points });
    phone.post("goog/cdp/execute", json!({ "cmd": "Input.dispatchTouchEvent", "params": params }));
}

fn tap(phone: &Browser, [x, y]: Point) {
    let actions = json!([{ "type": "pointerMove", "x": x, "y": y, "duration": 0 }, { "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 }]);
    let finger = json!({ "type": "pointer", "id": "finger", "parameters": { "pointerType": "touch" }, "actions": actions });
    phone.post("actions", json!({ "actions": [finger] }));
}

/// The fingers stay down.
fn drag(phone: &Browser, from: &[Point], to: &[Point]) {
    touch(phone, "touchStart", from);
    touch(phone, "touchMove", to);
}

fn lift(phone: &Browser) {
    touch(phone, "touchEnd", &[]);
}

#[test]
fn every_shape_of_mines_takes_a_tap() {
    let mut phone = Browser::new(Kind::Phone);
    for (shape, number) in SHAPES {
        phone.start("mines", &[FIVE, ("shape", shape)]);
        tap(&phone, [195, 278]);
        shows(&phone, &format!("...../...../..{number}../...../....."));
    }
}

#[test]
fn mines_is_won_by_taps_long_presses_and_the_switch_and_a_pan_or_a_pinch_opens_nothing() {
    let mut phone = Browser::new(Kind::Phone);
    phone.start("mines", &BOARD);
    // Cells are 62 px, centred between bars of 64 and 208 px.
    let cell = |x: i32, y: i32| [40 + 62 * x, 216 + 62 * y];
    tap(&phone, cell(0, 0));
    touch(&phone, "touchStart", &[cell(1, 1)]);
    shows(&phone, "1...../.F..../......");
    lift(&phone);
    drag(&phone, &[cell(4, 1)], &[cell(4, 2)]);
    lift(&phone);
    drag(&phone, &[cell(0, 2), cell(4, 1)], &[cell(1, 2), cell(4, 1)]);
    lift(&phone);
    let flag_switch = [320, 664];
    tap(&phone, flag_switch);
    phone.display().still_picture();
    tap(&phone, cell(4, 1));
    shows(&phone, "1...../.F..F./......");
    for (x, y) in [(0, 0), (1, 0), (0, 1), (2, 1), (3, 1), (4, 0), (5, 1)] {
        tap(&phone, cell(x, y));
    }
    becomes(|| phone.game("mines")["status"].take(), "won");
    assert_eq!(phone.evaluate("[scrollY, visualViewport.scale]"), json!([0, 1]));
}

#[test]
fn reko_moves_and_aims_by_two_sticks_at_once_and_pauses() {
    let mut phone = Browser::new(Kind::Phone);
    phone.start("reko", &[("seed", "1")]);
    drag(&phone, &[[90, 560], [300, 600]], &[[50, 560], [300, 550]]);
    eventually("a step left and a shot upward", || {
        let game = phone.game("reko");
        let is_upward = |bullet: &Value| bullet["vy"].as_f64() < Some(-7.9);
        (game["player"]["x"].as_f64()? < 320.0 && game["bullets"].as_array()?.iter().any(is_upward))
            .then_some(())
    });
    lift(&phone);
    assert_eq!(phone.state()["paused"], false);
    for is_paused in [true, false] {
        tap(&phone, [360, 30]);
        becomes(|| phone.state()["paused"].take(), is_paused);
        take_a_breath();
    }
    drag(&phone, &[[90, 560]], &[[90, 620]]);
    becomes(|| phone.game("reko")["phase"].take(), "lost");
}

#[test]
fn kaiku_launches_and_flies_by_a_stick_while_another_finger_fires() {
    let mut phone = Browser::new(Kind::Phone);
    phone.start("space", &[("seed", "1"), ("size", "3")]);
    tap(&phone, [195, 660]);
    becomes(|| phone.state()["screen"].take(), "space-play");
    let fire = [350, 665];
    let map = [150, 95];
    drag(&phone, &[[80, 560], fire], &[[80, 480], fire]);
    eventually("flight upward, with the guns firing", || {
        let ship = phone.game("space")["ship"].take();
        (ship["vy"].as_f64()? < -40.0 && ship["outfits"][1]["ammo"].as_u64()? < 900).then_some(())
    });
    lift(&phone);
    tap(&phone, map);
    becomes(|| phone.state()["screen"].take(), "space-map");
}
