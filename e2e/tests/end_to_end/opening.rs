//! Kaiku's opening, flown with the mouse and the keys by one who does as each line says.

use std::time::{Duration, Instant};

use serde_json::Value;
use sim::Vec2;

use crate::browser::{Browser, Kind};
use crate::player::Button::Left;
use crate::player::Step::{Down, MoveTo, Up};
use crate::player::{Player, eventually};

const LONGEST: Duration = Duration::from_secs(600);

fn pair(thing: &Value, [x, y]: [&str; 2]) -> Vec2 {
    Vec2::new(thing[x].as_f64().unwrap() as f32, thing[y].as_f64().unwrap() as f32)
}

struct Newcomer {
    browser: Browser,
    size: [i32; 2],
    /// Thrust, brake and fire.
    held: [bool; 3],
}

impl Newcomer {
    fn hold(&mut self, wanted: [bool; 3]) {
        for ((key, held), wanted) in ["w", "s", "space"].into_iter().zip(self.held).zip(wanted) {
            if held != wanted {
                self.browser.hold(key, wanted);
            }
        }
        self.held = wanted;
    }

    /// `x` is from the middle of the page.
    fn click(&mut self, x: i32, y: i32) {
        self.hold([false; 3]);
        self.browser.mouse(&[MoveTo([self.size[0] / 2 + x, y]), Down(Left), Up(Left)]);
        std::thread::sleep(Duration::from_millis(700));
    }

    /// Points the nose at `mark` and stops `gap` short of it.
    fn steer(&mut self, game: &Value, mark: Vec2, gap: f32, fires: bool) {
        let ship = &game["ship"];
        let line = mark - pair(ship, ["x", "y"]);
        let velocity = pair(ship, ["vx", "vy"]);
        let way = line.normalize_or(Vec2::X);
        let wanted = ((line.length() - gap) * 0.5).min(200.0);
        let pointer = Vec2::from(self.size.map(|side| side as f32 / 2.0)) + way * 120.0;
        self.browser.mouse(&[MoveTo(pointer.to_array().map(|place| place as i32))]);
        let is_facing = Vec2::from_angle(ship["heading"].as_f64().unwrap() as f32).dot(way) > 0.95;
        let brakes = wanted < 0.0 || velocity.perp_dot(way).abs() > 60.0 || velocity.dot(way) > wanted + 70.0;
        self.hold([
            is_facing && !brakes && velocity.dot(way) < wanted,
            brakes,
            fires && is_facing && line.length() < 520.0,
        ]);
    }

    fn dock(&mut self, game: &Value) {
        self.steer(game, pair(&game["station"], ["x", "y"]), 70.0, false);
    }

    fn follow(&mut self, game: &Value) {
        let mark = serde_json::from_value(game["lesson_mark"].clone()).unwrap_or(Vec2::ZERO);
        let is_docked = game["visit"] == "station";
        match game["lesson"].as_str().unwrap() {
            "sell" => self.click(self.size[0] / 2 - 120, 340),
            "outfit" => {
                self.click(-240, 135);
                self.click(self.size[0] / 2 - 230, 256);
            }
            "choose" if is_docked => {
                self.click(240, 135);
                self.click(self.size[0] / 5, 300);
            }
            _ if !game["visit"].is_null() => {
                self.browser.key("Escape");
                std::thread::sleep(Duration::from_millis(700));
            }
            "fly" => self.hold([true, false, false]),
            "launch" => {
                let station = pair(&game["station"], ["x", "y"]);
                self.steer(game, station + (station - pair(&game["planet"], ["x", "y"])) * 2.0, 0.0, false);
            }
            "split-rock" | "scoop" => self.steer(game, mark, 130.0, true),
            "dock" | "choose" => self.dock(game),
            "fight" => self.steer(game, mark, 400.0, true),
            "signal" => self.steer(game, mark, 0.0, false),
            "watch" => self.steer(game, mark, 250.0, false),
            _ => self.hold([false, true, false]),
        }
    }
}

#[test]
fn a_newcomer_mines_sells_refits_fights_and_reports_a_raid() {
    let mut browser = Browser::new(Kind::Chromium);
    browser.start("space", &[("seed", "1")]);
    browser.key("Return");
    eventually("the launch", || (browser.game("space")["tick"].as_u64()? > 0).then_some(()));
    let mut newcomer = Newcomer { size: browser.size(), browser, held: [false; 3] };
    let mut lessons = Vec::new();
    // A click hands the steering to the mouse.
    newcomer.click(0, 300);
    let began = Instant::now();
    let game = loop {
        let game = newcomer.browser.game("space");
        let Some(lesson) = game["lesson"].as_str() else { break game };
        if lessons.iter().all(|known| known != lesson) {
            lessons.push(lesson.to_owned());
        }
        assert!(began.elapsed() < LONGEST && game["status"] == "flying", "{lessons:?}: {}", game["ship"]);
        newcomer.follow(&game);
    };
    for lesson in ["fly", "split-rock", "dock", "sell", "outfit", "fight", "signal", "choose"] {
        assert!(lessons.iter().any(|known| known == lesson), "{lessons:?}");
    }
    let is_murder =
        |report: &Value| report["deed"] == "murder" && report["route"].to_string().contains("player");
    assert!(game["port"]["board"].as_array().unwrap().iter().any(is_murder), "{}", game["port"]["board"]);
    assert!(game["ship"]["outfits"][2]["name"] == "ion-drive" && game["tick"].as_u64().unwrap() < 10 * 3600);
}
