//! The page with a graphics card and without, at any pixel ratio, and what it downloads first.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::Ordering;

use flate2::write::GzEncoder;
use serde_json::json;

use crate::browser::{Browser, Kind};
use crate::mines::{BOARD, click, shows};
use crate::player::Button::Left;
use crate::player::Step::{Down, MoveTo, Up};
use crate::player::{Player, becomes, setting, take_a_breath};

const MOST_BYTES_BEFORE_THE_FIRST_FRAME: usize = 3_300_000;
const HAS_WEBGL: &str =
    "HTMLCanvasElement.prototype.getContext.call(document.querySelector('canvas'), 'webgl2') !== null";

#[test]
fn with_webgl_switched_off_the_games_are_played() {
    let mut browser = Browser::new(Kind::ChromiumWithoutWebGl);
    browser.start("mines", &BOARD);
    assert_eq!(browser.run("document.createElement('canvas').getContext('webgl')"), json!(null));
    let before = browser.display().still_picture();
    browser.mouse(&click(&browser, Left, 0, 0));
    shows(&browser, "1...../....../......");
    assert_ne!(browser.display().still_picture(), before);
    for (game, options) in [("reko", [("mode", "classic")]), ("space", [("story", "bounty")])] {
        browser.start(game, &options);
        if game == "space" {
            browser.key("Escape");
        }
        becomes(|| browser.game(game)["tick"].as_u64() > Some(30), true);
        let before = browser.display().picture();
        becomes(|| browser.display().picture() != before, true);
    }
}

#[test]
fn the_processor_draws_what_a_graphics_card_does() {
    let [by_card, by_processor] = [true, false].map(|claims_a_card| {
        let mut browser = Browser::new(Kind::Chromium);
        browser.claims_a_card = claims_a_card;
        browser.start("mines", &BOARD);
        assert_eq!(browser.run(HAS_WEBGL), claims_a_card);
        browser.display().still_picture();
        // The browser's own bars, which show the site's port, are left out.
        browser.display().colours([1280, 900]).split_off(1280 * 3 * 200)
    });
    let unlike = by_card.iter().zip(&by_processor).filter(|&(one, other)| one.abs_diff(*other) > 6).count();
    assert!(unlike < by_card.len() / 200, "{unlike} of {}", by_card.len());
}

#[test]
fn the_picture_fits_the_page_at_any_pixel_ratio_and_when_that_changes() {
    for claims_a_card in [false, true] {
        let mut browser = Browser::new(Kind::Chromium);
        browser.claims_a_card = claims_a_card;
        browser.start("mines", &[("board", "*./..")]);
        for (ratio, width) in [(2.0, 640), (1.25, 800), (3.0, 400), (1.0, 900), (1.5, 900)] {
            let metrics =
                json!({ "width": width, "height": 400, "deviceScaleFactor": ratio, "mobile": false });
            browser.post(
                "goog/cdp/execute",
                json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": metrics }),
            );
            let size = "[document.querySelector('canvas').width, document.querySelector('canvas').height]";
            becomes(
                || browser.evaluate(size),
                json!([(f64::from(width) * ratio) as u32, (400.0 * ratio) as u32]),
            );
        }
        // On a page of 900×400 this is the lower right cell, if the pointer is scaled as the picture is.
        browser.mouse(&[MoveTo([306, 232]), Down(Left), Up(Left)]);
        shows(&browser, "../.1");
    }
}

#[test]
fn a_link_to_any_game_downloads_little_before_its_first_frame() {
    for (game, is_finnish) in [("mines", false), ("reko", false), ("space", false), ("space", true)] {
        let mut browser = Browser::new(Kind::Chromium);
        browser.start(game, &[]);
        if is_finnish {
            browser.store("settings.json", r#"{"version":1,"language":"fi"}"#);
            browser.start(game, &[]);
        }
        let fetched = browser.evaluate(
            "performance.getEntriesByType('resource')
                .filter(file => file.startTime < performance.getEntriesByName('first frame')[0].startTime)
                .map(file => file.name.split('/').pop())",
        );
        let mut names: Vec<String> = serde_json::from_value(fetched).unwrap();
        assert!(names.iter().any(|name| name.contains(".wasm")), "{names:?}");
        assert_eq!(names.iter().any(|name| name == "kaiku.json"), game == "space", "{names:?}");
        assert_eq!(names.iter().any(|name| name.ends_with(".ftl")), is_finnish, "{names:?}");
        names.push("index.html".to_owned());
        let mut bytes = 0;
        for name in names {
            let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::default());
            gzip.write_all(&std::fs::read(Path::new(&setting("PELIHALLI_SITE")).join(name)).unwrap())
                .unwrap();
            bytes += gzip.finish().unwrap().len();
        }
        println!("{game}, Finnish {is_finnish}: {bytes} bytes");
        assert!(bytes <= MOST_BYTES_BEFORE_THE_FIRST_FRAME, "{game}: {bytes} bytes");
    }
}

#[test]
fn the_other_games_play_while_kaiku_has_not_arrived_and_it_opens_when_it_does() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.site.switches.withholds_kaiku.store(true, Ordering::SeqCst);
    browser.start("mines", &BOARD);
    browser.mouse(&click(&browser, Left, 0, 0));
    shows(&browser, "1...../....../......");
    let press = |keys: &[&str]| {
        for key in keys {
            take_a_breath();
            browser.key(key);
        }
    };
    press(&["Escape", "Escape"]);
    becomes(|| browser.state()["screen"].take(), "hall");
    browser.drop_file("{}");
    becomes(|| browser.speech().contains("still loading"), true);
    press(&["Right", "Right", "Return"]);
    becomes(|| browser.state()["screen"].take(), "space-loading");
    browser.site.switches.withholds_kaiku.store(false, Ordering::SeqCst);
    becomes(|| browser.state()["screen"].take(), "space-menu");
}

#[test]
fn finnish_is_there_from_the_first_frame_and_offline_after_a_visit_in_english() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.start("mines", &[]);
    becomes(|| browser.run("Boolean(navigator.serviceWorker.controller)"), true);
    browser.store("settings.json", r#"{"version":1,"language":"fi"}"#);
    browser.site.switches.is_offline.store(true, Ordering::SeqCst);
    browser.start("space", &[("seed", "1")]);
    becomes(|| browser.state()["screen"].take(), "space-map");
    let early =
        "performance.getEntriesByType('resource').find(file => file.name.endsWith('fi.ftl')).responseEnd
        < performance.getEntriesByName('first frame')[0].startTime";
    assert_eq!(browser.evaluate(early), true);
    browser.key("t");
    becomes(|| browser.evaluate("document.documentElement.lang"), "fi");
}
