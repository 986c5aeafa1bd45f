//! What the page's first frame, and each game's heaviest frames, cost in Chromium.

use serde_json::Value;

use crate::browser::{Browser, Kind};
use crate::player::Player;
use crate::scenes;

/// Times the arcade's callbacks for four seconds. The triangles are sent but not filled: under Xvfb the processor
/// would fill them, a few frames a second, and each frame would hold many ticks.
const MEASURE: &str = "new Promise(done => {
    WebGL2RenderingContext.prototype.drawElements = () => {};
    WebGL2RenderingContext.prototype.clear = () => {};
    const [ask, times] = [requestAnimationFrame, []];
    window.requestAnimationFrame = work => ask(time => {
        const began = performance.now();
        work(time);
        times.push(performance.now() - began);
    });
    // The frames that were already queued are filled first.
    setTimeout(() => times.splice(0), 1000);
    setTimeout(() => {
        window.requestAnimationFrame = ask;
        done(times.filter(time => time > 0.15).sort((one, other) => one - other));
    }, 5000);
})";

fn report(name: &str, times: &Value) {
    let times: Vec<f64> = serde_json::from_value(times.clone()).unwrap();
    assert!(times.len() > 20, "{name}: the scene stood still");
    println!(
        "{name}: median {:.1} ms, 99th percentile {:.1} ms, of {} frames",
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        times.len()
    );
}

#[test]
#[ignore = "`cargo xtask profile` runs it"]
fn in_chromium() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.visit("");
    browser.wait_for_arcade();
    println!(
        "the first frame of the hall: {} ms",
        browser.evaluate("Math.round(performance.getEntriesByName('first frame')[0].startTime)")
    );

    browser.start(
        "mines",
        &[("width", "4096"), ("height", "4096"), ("mines", "200000"), ("start", "2048,2048"), ("seed", "1")],
    );
    // The smallest cells that are still drawn one by one, while the view pans.
    for _ in 0..4 {
        browser.key("q");
    }
    browser.run(
        "setInterval(() => ['keydown', 'keyup'].forEach(type => document.querySelector('canvas')
        .dispatchEvent(new KeyboardEvent(type, { key: 'ArrowRight', code: 'ArrowRight' }))), 10)",
    );
    report("Miinantallaaja", &browser.run(MEASURE));
    scenes::reko(&mut browser, 24);
    report("Reko", &browser.run(MEASURE));
    scenes::kaiku(&mut browser);
    report("Kaiku", &browser.run(MEASURE));
}
