//! A server's tables, through the screens.

use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use mines_rules::{Command, Mines, Move, Replay, Setup};
use sim::Game;
use store::{Day, Moment};
use tempfile::{TempDir, tempdir};

use crate::server::{Server, copied, fits};
use crate::visit::Visit;

/// Enters a win of today's field in the history, as its screen would.
pub(crate) fn win_the_daily(visit: &mut Visit, pause: u64, assisted: bool) {
    let (layout, start) = mines_rules::daily(Day::today().number());
    let mut game = Mines::new(Setup::Fixed(layout.clone()));
    for cell in [start].into_iter().chain(layout.size().all_cells()).filter(|&cell| !layout.is_mine(cell)) {
        game.apply(&Command { at_ms: game.time_ms() + pause, action: Move::Open(cell) }, &mut Vec::new())
            .ok();
    }
    let circumstances = mines_ui::Circumstances { assisted, daily: Some(Day::today()), errand: None };
    let record = mines_ui::record_of(&game, Moment::now(), game.time_ms(), circumstances);
    visit
        .harness
        .state_mut()
        .0
        .shell_mut()
        .archive
        .conclude(record, &mines_ui::ReplayFile(Replay::of(&game)));
}

pub(crate) fn at_the_tables(server: &Server, data: &TempDir, name: &str) -> Visit {
    server.is_chosen_by(data, name);
    let mut visit = Visit::sized(data, "", vec2(360.0, 640.0));
    visit.click("Play together");
    visit.click("Tables");
    visit.wait_until(|visit| !visit.has("Asking the server"));
    visit
}

pub(crate) fn take_part(visit: &mut Visit, name: &str) {
    visit.click("Take part");
    fits(visit);
    visit.click(&format!("Take part as {name}"));
    visit.is_told(&format!("You are {name}"));
    visit.wait(0.2);
}

#[test]
fn a_run_that_was_finished_offline_is_sent_later_and_can_be_watched_and_raced_once_that_spoils_nothing() {
    let server = Server::start();
    let data = tempdir().unwrap();
    let mut visit = at_the_tables(&server, &data, "Early");
    take_part(&mut visit, "Early");
    visit.click("Back");
    visit.outside.borrow_mut().is_offline = true;
    win_the_daily(&mut visit, 300, false);
    win_the_daily(&mut visit, 100, false);
    visit.is_told("One run is waiting to be sent");
    let mut visit = visit.reload();
    visit.is_told("Your run is in the server's table");

    let other_data = tempdir().unwrap();
    let mut other = at_the_tables(&server, &other_data, "Late");
    other.is_told("1. Early: ");
    fits(&other);
    assert!(
        other.has("Try this field yourself first")
            && other.harness.get_by_label("Watch").accesskit_node().is_disabled()
    );
    win_the_daily(&mut other, 50, true);
    take_part(&mut other, "Late");
    other.click("Back");
    other.is_told("1. Early: ");
    for (button, screen) in [("Watch", "mines-review"), ("Race", "mines-play")] {
        other.click(button);
        other.wait_until(|visit| visit.state()["screen"] == screen);
        other.press(&[Key::Escape]);
        assert_eq!(other.state()["screen"], "together-tables");
    }
    let sent = |visit: &Visit| {
        visit.outside.borrow().contacted.iter().filter(|url| url.ends_with("/api/runs")).count()
    };
    let mut visit = visit.reload();
    visit.wait(1.0);
    assert_eq!([sent(&visit), sent(&other)], [0, 0]);
}

#[test]
fn an_identity_moves_with_its_groups_and_is_deleted_with_its_rows() {
    let server = Server::start();
    let data = [(); 3].map(|()| tempdir().unwrap());
    let mut own = at_the_tables(&server, &data[0], "Mover");

    win_the_daily(&mut own, 200, false);
    take_part(&mut own, "Mover");
    own.is_told("in the server's table");
    own.click("OK");
    own.click("Start a group");
    own.is_told("Group ");
    fits(&own);
    own.harness.get_by_label_contains("Group ").click_accesskit();
    own.wait(0.1);

    let mut friend = Visit::new(&data[1], copied(&own).split_once('?').unwrap().1);
    friend.type_into("Your name", "Friend");
    friend.click("Join");
    friend.click("Take part as Friend");
    friend.is_told("1. Mover: ");
    assert!(friend.has("Among Group "));

    own.click("Copy my key");
    let mut moved = at_the_tables(&server, &data[2], "Whoever");
    moved.click("Take part");
    moved.type_into("Or your key from another device", &"0".repeat(32));
    moved.click("Use the key");
    moved.is_told("knows no such key");
    moved.type_into("Or your key from another device", &format!(" {} ", copied(&own)));
    moved.click("Use the key");
    moved.is_told("You are Mover");
    moved.wait(0.2);
    assert!(moved.has("Group "));
    for device in [&mut moved, &mut own] {
        device.click("Delete my identity");
        device.click("Delete my identity");
        device.is_told("Take part as");
        device.click("Back");
        device.is_told("Nobody is in this table yet");
    }
    let token = copied(&own)[..32].to_owned();
    drop(own);
    assert!(!std::fs::read_to_string(data[0].path().join("together.json")).unwrap().contains(&token));
}
