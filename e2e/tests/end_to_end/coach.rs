//! Miinantallaaja's jobs and files, which each host handles in its own way.

use crate::browser::{Browser, Kind};
use crate::everywhere;
use crate::mines::{BOARD, click, shows};
use crate::player::Button::Left;
use crate::player::{Player, becomes, command_line, take_a_breath};

/// The frame of a hint's numbers.
const CLUE: u32 = 0x2A7BFF;
/// A recorded pointer.
const POINTER: u32 = 0xFF6BE1;

everywhere!(a_no_guess_board_is_the_same_everywhere_and_is_explained);
fn a_no_guess_board_is_the_same_everywhere_and_is_explained(player: &mut dyn Player) {
    player.start(
        "mines",
        &[("preset", "expert"), ("first-click", "no-guess"), ("seed", "7"), ("start", "3,3")],
    );
    let expected =
        command_line("bot mines --preset expert --first-click no-guess --seed 7 --start", "3,3".as_ref());
    becomes(|| player.game("mines")["rows"].take(), expected["rows"].clone());
    assert!(!player.display().shows(CLUE));
    player.key("h");
    becomes(|| player.display().shows(CLUE), true);
}

#[test]
fn a_game_is_recorded_with_its_pointer_and_watched_in_a_browser() {
    let player: &mut dyn Player = &mut Browser::new(Kind::Chromium);
    player.start("mines", &BOARD);
    for (x, y, rows) in [(0, 0, "1...../....../......"), (5, 2, "1...../....../.....1")] {
        player.mouse(&click(player, Left, x, y));
        shows(player, rows);
    }
    player.mouse(&click(player, Left, 1, 1));
    becomes(|| player.game("mines")["status"].take(), "lost");
    take_a_breath();
    player.key("v");
    // The review opens before the fatal move, and watching plays that move.
    shows(player, "1...../....../.....1");
    becomes(|| player.display().shows(POINTER), true);
    take_a_breath();
    player.key("space");
    becomes(|| player.game("mines")["status"].take(), "lost");
}

fn a_dropped_file_and_a_pasted_text_open(kind: Kind) {
    let mut browser = Browser::new(kind);
    browser.visit("");
    browser.wait_for_arcade();
    browser.evaluate(
        "(data => (data.items.add(new File([new Uint8Array([3, 2, 0, 1, 2, 0])], 'board')), document.querySelector('canvas') \
         .dispatchEvent(new DragEvent('drop', { dataTransfer: data, bubbles: true }))))(new DataTransfer())",
    );
    becomes(|| browser.state()["screen"].take(), "mines-dossier");
    browser.display().still_picture();
    browser.key("Return");
    becomes(|| browser.game("mines")["width"].take(), 3);

    browser.evaluate(
        "(event => (event.clipboardData.setData('text/plain', '5x4x3\\n.....\\n.....\\n11111\\n00000'), \
         document.dispatchEvent(event)))(new ClipboardEvent('paste', { clipboardData: new DataTransfer() }))",
    );
    becomes(|| browser.display().shows(CLUE), true);
    assert_eq!(browser.state()["screen"], "mines-analysis");
}

#[test]
fn files_in_chromium() {
    a_dropped_file_and_a_pasted_text_open(Kind::Chromium);
}

#[test]
fn files_in_firefox() {
    a_dropped_file_and_a_pasted_text_open(Kind::Firefox);
}

#[test]
fn clicks_that_a_busy_desktop_takes_in_together_keep_their_own_times() {
    let mut desktop = crate::desktop::Desktop::new();
    desktop.start("mines", &BOARD);
    desktop.mouse(&click(&desktop, Left, 0, 0));
    shows(&desktop, "1...../....../......");
    let began = std::time::Instant::now();
    desktop.signal("STOP");
    desktop.mouse(&click(&desktop, Left, 5, 2));
    std::thread::sleep(std::time::Duration::from_millis(300));
    desktop.mouse(&click(&desktop, Left, 1, 1));
    let longest = began.elapsed().as_millis() as u64;
    desktop.signal("CONT");
    let record = crate::player::eventually("the loss", || desktop.history().pop());
    let path = desktop.downloads().join(format!("replays/{}.json", record["id"].as_str().unwrap()));
    let replay: serde_json::Value =
        crate::player::eventually("its replay", || serde_json::from_slice(&std::fs::read(&path).ok()?).ok());
    let [second, third] = [1, 2].map(|turn| replay["moves"][turn][0].as_u64().unwrap());
    assert!((300..=longest).contains(&(third - second)), "{second} ms and {third} ms");
}
