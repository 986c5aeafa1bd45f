//! A flight in Kaiku, and scenarios that must end alike on the desktop and in wasm.

use crate::browser::{Browser, Kind};
use crate::everywhere;
use crate::player::Button::Left;
use crate::player::Step::{Down, MoveTo, Up};
use crate::player::{Player, command_line, eventually};

const CAREER: [(&str, &str); 2] = [("seed", "1"), ("size", "3")];

/// Quits to the menu, which saves, and comes back.
fn save_and_go_on(player: &dyn Player) {
    player.key("Escape");
    player.navigate(&["Down"; 6]);
    for key in ["Return", "Return"] {
        player.key(key);
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
}

everywhere!(a_ship_is_flown_by_keys_and_mouse_and_found_again_after_a_restart);
fn a_ship_is_flown_by_keys_and_mouse_and_found_again_after_a_restart(player: &mut dyn Player) {
    player.start("space", &CAREER);
    player.key("Return");
    eventually("the launch", || (player.game("space")["tick"].as_u64()? > 0).then_some(()));
    // Straight up from the ship, with the guns firing.
    player.mouse(&[MoveTo([player.size()[0] / 2, 120]), Down(Left)]);
    std::thread::sleep(std::time::Duration::from_secs(2));
    player.mouse(&[Up(Left)]);
    player.hold("w", true);
    std::thread::sleep(std::time::Duration::from_secs(1));
    player.hold("w", false);
    save_and_go_on(player);

    player.start("space", &CAREER);
    let ship = player.game("space")["ship"].take();
    assert!(
        ship["vy"].as_f64().unwrap() < -20.0 && ship["outfits"][1]["ammo"].as_u64().unwrap() < 900,
        "{ship}"
    );
}

#[test]
fn digests_agree_between_the_desktop_and_wasm() {
    let files = std::fs::read_dir("../games/space/scenarios").unwrap().map(|file| file.unwrap().path());
    let verdicts: Vec<_> = files
        .map(|file| (std::fs::read_to_string(&file).unwrap(), command_line("space scenario --json", &file)))
        .collect();
    for kind in [Kind::Chromium, Kind::Firefox] {
        let mut browser = Browser::new(kind);
        browser.start("", &[]);
        for (scenario, verdict) in &verdicts {
            assert_eq!(browser.call("check_scenario", scenario), *verdict);
        }
    }
}
