//! How many frames a second reach the display with no graphics card, against a plain game on a 2D canvas.

use serde_json::json;

use crate::browser::{Browser, Kind};
use crate::desktop::Desktop;
use crate::player::Player;
use crate::scenes;

/// Clears the page, and draws 250 turning polygons and a line of text, in each frame.
const PLAIN_GAME: &str = "document.body.innerHTML = '<canvas></canvas>';
    document.body.style = 'margin: 0; overflow: hidden';
    const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight });
    const pen = canvas.getContext('2d');
    requestAnimationFrame(function draw(time) {
        pen.fillStyle = '#070a18';
        pen.fillRect(0, 0, innerWidth, innerHeight);
        pen.fillStyle = pen.strokeStyle = '#f2f0e6';
        pen.fillText(time, 20, 20);
        for (let number = 0; number < 250; number++) {
            const [x, y] = [(number * 97 + time / 10) % innerWidth, (number * 53) % innerHeight];
            pen.beginPath();
            for (let corner = 0; corner < 8; corner++) {
                const angle = time / 900 + corner * Math.PI / 4;
                pen.lineTo(x + 20 * Math.cos(angle), y + 20 * Math.sin(angle));
            }
            pen.closePath();
            pen.stroke();
        }
        requestAnimationFrame(draw);
    })";

const LARGEST_FIELD: [(&str, &str); 5] =
    [("width", "4096"), ("height", "4096"), ("mines", "200000"), ("start", "2048,2048"), ("seed", "1")];

/// Pans the field by dragging it to and fro, since a minesweeper that is left alone draws no frames.
fn while_panning(player: &dyn Player) -> f64 {
    let display = player.display();
    std::thread::scope(|scope| {
        let counting = scope.spawn(|| display.frames_a_second());
        let mut drag = display.command("xdotool");
        drag.args(["mousemove", "640", "400", "mousedown", "2"]);
        for step in 0..600_i32 {
            drag.args([
                "mousemove",
                &(440 + 4 * (step % 200 - 100).abs()).to_string(),
                "400",
                "sleep",
                "0.008",
            ]);
        }
        assert!(drag.args(["mouseup", "2"]).status().unwrap().success());
        counting.join().unwrap()
    })
}

fn measure(host: &str, player: &mut dyn Player, baseline: f64) {
    let report =
        |scene: &str, rate: f64| println!("| {host} | {scene} | {rate:.0} | {:.2} |", rate / baseline);
    player.start("", &[]);
    report("The hall", player.display().frames_a_second());
    player.start("reko", &[("mode", "classic"), ("seed", "1")]);
    std::thread::sleep(std::time::Duration::from_secs(1));
    report("Reko", player.display().frames_a_second());
    player.start("space", &[("seed", "1")]);
    player.key("Return");
    player.hold("w", true);
    report("Kaiku", player.display().frames_a_second());
    player.hold("w", false);

    player.start("mines", &LARGEST_FIELD);
    report("Miinantallaaja, panning", while_panning(player));
    // The smallest cells that are still drawn one by one.
    for _ in 0..4 {
        player.key("q");
    }
    report("Miinantallaaja, the smallest tiles", while_panning(player));
    scenes::reko(player, 28);
    report("Reko, wave 28", player.display().frames_a_second());
    scenes::kaiku(player);
    report("Kaiku, a melee", player.display().frames_a_second());
}

#[test]
#[ignore = "`cargo xtask profile` runs it"]
fn with_no_graphics_card() {
    let mut browser = Browser::new(Kind::ChromiumWithoutGpu);
    browser.go_to("about:blank");
    browser.post("execute/sync", json!({ "script": PLAIN_GAME, "args": [] }));
    let baseline = browser.display().frames_a_second();
    println!("\nA plain game on a 2D canvas of {:?}: {baseline:.0} frames a second", browser.size());
    browser.visit("");
    browser.wait_for_arcade();
    let first_frame =
        browser.evaluate("Math.round(performance.getEntriesByName('first frame')[0].startTime)");
    println!("The first frame of the hall: {first_frame} ms");
    measure("Chromium", &mut browser, baseline);
    drop(browser);
    measure("Desktop", &mut Desktop::new(), baseline);
}

#[test]
#[ignore = "`cargo xtask profile` runs it"]
fn rollbacks() {
    const FRAME_MS: f64 = 1000.0 / 60.0;
    let mut browser = Browser::new(Kind::ChromiumWithoutGpu);
    browser.start("mines", &[]);
    for seed in ["1", "2", "3"] {
        let mut report = browser.call("time_rollbacks", seed);
        let mut times: Vec<f64> = serde_json::from_value(report["times"].take()).unwrap();
        assert!(times.len() > 10_000, "only {} rollbacks were that long", times.len());
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let slow = times[times.len() * 999 / 1000];
        println!(
            "{} rollbacks of 12 ticks, to wave {}: {mean:.2} ms on average, {slow:.1} ms at the 99.9th percentile \
             ({:.2} of a frame) and {:.1} ms at most",
            times.len(),
            report["wave"],
            slow / FRAME_MS,
            times[times.len() - 1],
        );
    }
}
