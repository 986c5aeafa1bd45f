//! Miinantallaaja for ranked players: the pointer, the figures, ghosts, habits, drills against the clock and imports.

use std::io::{Cursor, Write};

use arcade_ui::OpenedFile;
use egui::Key::{Escape, I, R, V};
use egui::PointerButton::{Primary, Secondary};
use egui::{Event, Modifiers, PointerButton, Pos2, vec2};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::visit::Visit;

/// Three by two, in cells of 64 points.
const SMALL: &str = "game=mines&board=*../...";

fn cell(visit: &Visit, x: f32, y: f32) -> Pos2 {
    visit.middle_of("Minefield") + vec2(x - 1.0, y - 0.5) * 64.0
}

fn button(visit: &mut Visit, button: PointerButton, pos: Pos2, pressed: bool) {
    visit.frame([
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
    ]);
    visit.wait(0.2);
}

fn click(visit: &mut Visit, which: PointerButton, x: f32, y: f32) {
    for pressed in [true, false] {
        button(visit, which, cell(visit, x, y), pressed);
    }
}

/// Opens a number, flags the mine, and chords by a left click.
fn win(visit: &mut Visit) {
    visit.wait(0.6);
    click(visit, Primary, 1.0, 1.0);
    click(visit, Secondary, 0.0, 0.0);
    click(visit, Primary, 1.0, 1.0);
}

fn write_document(data: &TempDir, name: &str, mut fields: Value) {
    fields["version"] = json!(1);
    std::fs::write(data.path().join(name), fields.to_string()).unwrap();
}

fn with_document(name: &str, fields: Value) -> TempDir {
    let data = tempdir().unwrap();
    write_document(&data, name, fields);
    data
}

fn rawvf(seconds: u32) -> Vec<u8> {
    let events = format!(
        "0 lc (24 24)\n0 lr (24 24)\n{seconds} lc (8 24)\n{seconds} lr (8 24)\n{seconds} lc (40 8)\n{seconds} lr (40 8)"
    );
    format!("Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n{events}\n").into_bytes()
}

#[test]
fn a_game_keeps_its_pointer_through_a_restart_and_shows_its_figures() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    visit.wait(0.6);
    click(&mut visit, Primary, 1.0, 1.0);
    click(&mut visit, Primary, 1.0, 1.0);
    drop(visit);
    let mut visit = Visit::new(&data, SMALL);
    visit.click("Resume");
    visit.wait(0.6);
    click(&mut visit, Secondary, 0.0, 0.0);
    click(&mut visit, Primary, 1.0, 1.0);
    visit.press(&[I]);
    for words in
        ["Left clicks: 1", "Right clicks: 1", "Chords: 2", "Path: 45", "Correctness: 75%", "Style: Flagging"]
    {
        assert!(visit.has(words), "{words}");
    }
    let record = visit.history()[0].to_json();
    assert_eq!([&record["left"], &record["double"], &record["bv3"], &record["zini"]], [1, 2, 2, 2]);
}

#[test]
fn a_review_runs_its_figures_and_its_ghost_can_be_raced_after_a_restart() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.bring(rawvf(2));
    visit.wait_until(|visit| visit.has("Left clicks: 1") && visit.has("3BV: 0/2"));
    visit.wait_until(|visit| visit.has("The end"));
    visit.click("Race its ghost");
    assert!(visit.has("Level with the ghost"));
    drop(visit);
    let mut visit = Visit::new(&data, "game=mines");
    visit.click("Resume");
    visit.wait(2.5);
    assert!(visit.has("Behind the ghost by 2 3BV"));
    click(&mut visit, Secondary, 0.0, 0.0);
    click(&mut visit, Primary, 1.0, 1.0);
    assert!(visit.has("The ghost was done 0:01."));
    visit.press(&[R]);
    click(&mut visit, Secondary, 0.0, 0.0);
    click(&mut visit, Primary, 1.0, 1.0);
    assert!(visit.has("You beat the ghost"));
}

#[test]
fn the_pace_leads_to_a_pause_and_to_a_shorter_way() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    win(&mut visit);
    visit.press(&[V]);
    visit.wait_until(|visit| visit.has("The field was cleared"));
    visit.click("Pace");
    assert!(visit.has("You made 3 clicks. Knowing the mines, 2 clear"));
    visit.click("Watch that way");
    visit.wait_until(|visit| visit.state()["game"]["status"] == "won");
    assert_eq!(visit.state()["game"]["rows"], json!([".10", "110"]));
}

#[test]
fn habits_change_what_the_mouse_does() {
    let rows = |visit: &Visit| visit.state()["game"]["rows"].take();
    let data = with_document("mines-habits.json", json!({ "chording": "right", "slides": true }));
    let mut visit = Visit::new(&data, SMALL);
    visit.wait(0.6);
    let [pressed, released] = [cell(&visit, 0.0, 0.0), cell(&visit, 1.0, 1.0)];
    button(&mut visit, Primary, pressed, true);
    button(&mut visit, Primary, released, false);
    click(&mut visit, Secondary, 0.0, 0.0);
    click(&mut visit, Primary, 1.0, 1.0);
    assert_eq!(rows(&visit), json!(["F..", ".1."]));
    click(&mut visit, Secondary, 1.0, 1.0);
    assert_eq!(rows(&visit), json!(["F10", "110"]));

    let data = with_document("mines-habits.json", json!({ "no_flags": true, "restarts_on_loss": true }));
    let mut visit = Visit::new(&data, SMALL);
    win(&mut visit);
    assert_eq!(rows(&visit), json!(["...", ".1."]));
    click(&mut visit, Primary, 0.0, 0.0);
    assert_eq!((rows(&visit), visit.history().len()), (json!(["...", "..."]), 1));
}

#[test]
fn a_range_of_3bv_is_kept_and_its_games_are_not_ranked() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("More");
    visit.click("Habits");
    visit.type_into("At least", "30");
    visit.type_into("At most", "29");
    assert!(visit.has("the smaller first"));
    visit.type_into("At most", "32");
    drop(visit);
    let mut visit = Visit::new(&data, "game=mines");
    assert!(visit.has("3BV from 30 to 32"));
    visit.press(&[egui::Key::Space]);
    visit.wait_until(|visit| visit.state()["game"]["turns"] == 1);
    visit.press(&[R]);
    let record = visit.history().remove(0);
    assert!(!record.ranked && (30..=32).contains(&record.to_json()["bv3"].as_u64().unwrap()));
    assert!(visit.has("3BV from 30 to 32"));
}

pub(crate) fn in_a_sprint(data: &TempDir) -> Visit {
    let sighting = json!({
        "position": { "mines": 1, "rows": ["...", "110"] }, "numbers": [[0, 1], [1, 1]], "safe": [[2, 0]], "mines": [],
    });
    let patterns = json!({ "patterns": {
        "one-one": { "waits_ms": [9000, 100, 8000], "sightings": [sighting, sighting] },
        "chain": { "waits_ms": [50_000], "sightings": [sighting] },
    }});
    write_document(data, "mines-patterns.json", patterns);
    let mut visit = Visit::new(data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Sapper school");
    assert!(!visit.has("A chain of numbers"));
    visit.click("1-1 8.00 s");
    visit.wait(0.6);
    visit
}

#[test]
fn the_slowest_pattern_is_drilled_against_the_clock() {
    let data = tempdir().unwrap();
    let mut visit = in_a_sprint(&data);
    assert!(visit.has("it takes you 8.00 s"));
    click(&mut visit, Primary, 0.0, 0.0);
    assert!(visit.has("Position 1 of 2") && visit.has("0:03."));
    click(&mut visit, Primary, 2.0, 0.0);
    click(&mut visit, Primary, 2.0, 0.0);
    assert!(visit.has("faster than in your games"));
}

#[test]
fn a_zip_enters_each_game_once_and_names_what_it_refuses() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let files = [
        ("a/one.rawvf", rawvf(2)),
        ("same.rawvf", rawvf(2)),
        ("two.rawvf", rawvf(3)),
        ("cut.avf", vec![52, 0]),
        ("__MACOSX/._one", vec![0]),
    ];
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    for counts in [["Entered: 2", "Repeats: 1"], ["Entered: 0", "Repeats: 3"]] {
        visit.bring(zip.clone());
        visit.wait_until(|visit| visit.has("All files are read: 4"));
        assert!(
            counts.iter().all(|count| visit.has(count))
                && visit.has("cut.avf: as AVF, at byte 0: the file is cut short")
        );
    }
    assert!(visit.history().iter().all(|record| record.guest && !record.ranked));
    visit.click("Statistics");
    assert!(visit.has("Games: 0") && visit.has("3×2/1 · imported"));
    visit.click("Figures and bests by 3BV");
    assert!(visit.has("Means of the latest wins (2)") && visit.has("Left clicks: 3"));
}

pub(crate) fn in_an_import(data: &TempDir) -> Visit {
    let mut visit = Visit::new(data, "");
    let files = (1..3000).map(|seconds| (format!("{seconds}.rawvf"), rawvf(seconds))).collect();
    visit.outside.borrow_mut().opened = Some(OpenedFile::folder("replays", files));
    visit.wait_until(|visit| visit.has("Reading"));
    visit
}

pub(crate) fn at_the_figures(data: &TempDir) -> Visit {
    let mut visit = Visit::new(data, "");
    let files = (1..4).map(|seconds| (format!("{seconds}.rawvf"), rawvf(seconds))).collect();
    visit.outside.borrow_mut().opened = Some(OpenedFile::folder("replays", files));
    visit.wait_until(|visit| visit.has("All files are read"));
    visit.click("Statistics");
    visit.click("Figures and bests by 3BV");
    visit
}

#[test]
fn a_cancelled_import_keeps_what_it_has_entered() {
    let data = tempdir().unwrap();
    let mut visit = in_an_import(&data);
    visit.press(&[Escape]);
    visit.wait(1.0);
    let entered = visit.history().len();
    assert!((1..2999).contains(&entered) && visit.has(&format!("Stopped after {entered} of 2,999")));
}
