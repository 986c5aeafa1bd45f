//! Rooms on a server, through the screens.

use egui::{Key, vec2};
use mines_rules::{Analysis, Cell, Position};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::server::{Server, copied, fits, reach, until};
use crate::visit::Visit;

fn game(visit: &Visit) -> Value {
    visit.state()["game"].take()
}

/// A maker, and a friend on the smallest phone who has followed their link.
pub(crate) fn pair(server: &Server, data: &[TempDir; 2]) -> [Visit; 2] {
    server.is_chosen_by(&data[0], "Maker");
    let mut maker = Visit::new(&data[0], "");
    maker.click("Play together");
    maker.click("Make a room");
    reach(&mut [&mut maker], "room-lobby");
    maker.click("Copy the link");
    let mut friend = Visit::sized(&data[1], copied(&maker).split_once('?').unwrap().1, vec2(360.0, 640.0));
    friend.wait(1.0);
    assert_eq!(
        (friend.state()["screen"].take(), &friend.outside.borrow().contacted[..]),
        (json!("together"), &[][..])
    );
    friend.type_into("Your name", "{ $name } <Ystävä>");
    friend.click("Join");
    until(&mut [&mut maker, &mut friend], |visit| {
        visit.has("{ $name } <Ystävä>: Not ready") && visit.has(" ms")
    });
    fits(&friend);
    [maker, friend]
}

pub(crate) fn start(visits: &mut [&mut Visit], screen: &str) {
    for visit in visits.iter_mut() {
        visit.click("I am ready");
    }
    reach(visits, screen);
}

/// Waits until the server has answered a change of plan.
pub(crate) fn choose(visits: &mut [&mut Visit], label: &str) {
    use egui_kittest::kittest::{NodeT, Queryable};
    visits[0].click(label);
    until(visits, |visit| {
        let node = visit.harness.get_by_label(label);
        let node = node.accesskit_node();
        node.toggled() == Some(egui::accesskit::Toggled::True) || node.is_selected() == Some(true)
    });
}

#[test]
fn a_run_goes_on_through_a_broken_line_and_a_reload_and_is_one_replay_in_both_histories() {
    let server = Server::start();
    let data = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut maker, mut friend] = pair(&server, &data);
    choose(&mut [&mut maker, &mut friend], "Classic");
    // The second press finds no device for a third.
    maker.click("Players here: more");
    maker.click("Players here: more");
    start(&mut [&mut maker, &mut friend], "room-reko");
    until(&mut [&mut maker, &mut friend], |visit| game(visit)["phase"] == "playing");
    assert_eq!(game(&friend)["players"].as_array().unwrap().len(), 3);

    let places = game(&maker)["players"].take();
    friend.harness.key_down(Key::W);
    until(&mut [&mut maker, &mut friend], |visit| game(visit)["players"][2]["y"] != places[2]["y"]);
    friend.harness.key_up(Key::W);
    friend.press(&[Key::Num6, Key::P]);
    until(&mut [&mut maker, &mut friend], |visit| visit.state()["paused"] == true);
    fits(&friend);
    assert!(maker.has("<Ystävä>: Help!"));

    maker.outside.borrow_mut().is_offline = true;
    maker.is_told("Your seat is kept");
    maker.outside.borrow_mut().is_offline = false;
    let mut friend = friend.reload();
    until(&mut [&mut maker, &mut friend], |visit| {
        visit.state()["room"]["connected"] == true && visit.has("Resume")
    });
    assert_eq!(maker.state()["room"]["members"].as_array().unwrap().len(), 2);
    until(&mut [&mut maker, &mut friend], |visit| {
        // A machine that is busy enough makes the server take both to be away.
        if visit.has("Resume") {
            egui_kittest::kittest::Queryable::get_by_label(&visit.harness, "Resume").click_accesskit();
        }
        visit.has("Save replay")
    });
    let [own, theirs] = [maker.history(), friend.history()]
        .map(|records| records.iter().map(|record| record.id.clone()).collect::<Vec<_>>());
    assert!(own.len() == 1 && own == theirs);
    let mut friend = friend.reload();
    reach(&mut [&mut friend], "room-lobby");
    friend.wait(1.0);
    assert_eq!(friend.history().len(), 1);
    let replay = std::fs::read(data[1].path().join(format!("replays/{}.json", own[0]))).unwrap();
    assert_eq!(arcade::verify_replay(&replay).unwrap()["players"], 3);
}

/// Walks the keyboard's cursor from `from` to a cell that is proved safe, and digs there.
fn dig_safely(visit: &mut Visit, from: &mut Cell) {
    let before = game(visit);
    let position: Position = serde_json::from_value(before.clone()).unwrap();
    let safe = Analysis::of(&position).unwrap().safe[0];
    let across = if safe.x < from.x { Key::ArrowLeft } else { Key::ArrowRight };
    let down = if safe.y < from.y { Key::ArrowUp } else { Key::ArrowDown };
    for key in [vec![across; safe.x.abs_diff(from.x) as usize], vec![down; safe.y.abs_diff(from.y) as usize]]
        .concat()
    {
        visit.harness.key_press(key);
        visit.harness.step();
    }
    *from = safe;
    visit.press(&[Key::Space]);
    until(&mut [visit], |visit| {
        game(visit)["rows"] != before["rows"] && game(visit)["standings"] != before["standings"]
    });
}

fn begin(visits: &mut [&mut Visit]) {
    start(visits, "room-mines");
    until(visits, |visit| game(visit)["rows"].to_string().contains(|letter: char| letter.is_ascii_digit()));
    for visit in visits {
        visit.wait(0.3);
    }
}

#[test]
fn a_race_is_won_by_keys_and_the_same_room_goes_on_to_a_shared_field() {
    let server = Server::start();
    let data = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut maker, mut friend] = pair(&server, &data);
    choose(&mut [&mut maker, &mut friend], "Mine race");
    begin(&mut [&mut maker, &mut friend]);
    let start = game(&friend)["rows"].take();
    assert_eq!(game(&maker)["rows"], start);
    let mut cursor = mines_rules::Preset::Beginner.size().middle();
    while game(&maker)["standings"][0]["left"] != 0 {
        dig_safely(&mut maker, &mut cursor);
    }
    until(&mut [&mut maker, &mut friend], |visit| visit.has("Maker: 1. "));
    assert!(maker.has("Your place: 1") && game(&friend)["rows"] == start);
    fits(&friend);

    maker.click("Back to the room");
    friend.press(&[Key::Escape]);
    choose(&mut [&mut friend, &mut maker], "Mine team");
    begin(&mut [&mut maker, &mut friend]);
    dig_safely(&mut friend, &mut protocol::Plan::CoOpSmall.mines().unwrap().1.middle());
    let shared = game(&friend);
    until(&mut [&mut maker], |visit| game(visit) == shared);
    fits(&friend);

    // Going to the hall is not leaving, and leaving is told to the others.
    friend.press(&[Key::Escape, Key::Escape]);
    assert!(friend.state()["screen"] == "hall" && friend.state()["room"]["connected"] == true);
    friend.click("Play together");
    friend.click("Leave the room");
    until(&mut [&mut maker], |visit| visit.state()["room"]["members"].as_array().unwrap().len() == 1);
    assert_eq!(friend.reload().state()["screen"], "hall");
}

#[test]
fn each_way_of_failing_to_join_is_told_and_leaves_the_form_as_it_was() {
    let server = Server::start();
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko");
    visit.wait(3.0);
    assert_eq!(visit.outside.borrow().contacted, [""; 0]);
    visit.bring("Come! https://nowhere.example/?room=0000-0000-0000-0000");
    visit.click("Join");
    visit.is_told("nowhere.example does not answer");
    visit.type_into("Server", &server.address);
    visit.wait(1.0);
    visit.click("Join");
    visit.is_told("There is no such room");
    for (field, typed, told) in [
        ("Code or link, if you were sent one", "0000-0000", "not a whole link or code"),
        ("Server", "two words", "not an address"),
        ("Your name", " ", "1 to 24 characters"),
    ] {
        visit.type_into(field, typed);
        visit.click("Join");
        assert!(visit.has(told), "{told}");
    }
}
