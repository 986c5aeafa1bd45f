//! Miinantallaaja's menu, play by keyboard, and statistics.

use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F, P, R, Space};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::json;
use store::Outcome;
use tempfile::tempdir;

use crate::visit::Visit;

/// The cursor starts at `[1, 1]`.
const SMALL: &str = "game=mines&board=*../...";
const WIN: [Key; 6] = [Space, ArrowUp, ArrowLeft, F, ArrowRight, ArrowDown];

#[test]
fn the_form_names_the_allowed_range_and_the_weakened_rule() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Custom field");
    visit.type_into("Width", "4097");
    assert!(
        visit.has("from 1 to 4096") && visit.harness.get_by_label("New game").accesskit_node().is_disabled()
    );
    visit.type_into("Height", "50");
    visit.type_into("Width", "1");
    visit.type_into("Mines", "50");
    assert!(visit.has("from 0 to 49"));
    visit.type_into("Mines", "48");
    assert!(visit.has("only safe"));
    visit.press(&[Enter]);
    let game = &visit.state()["game"];
    assert_eq!([&game["width"], &game["height"], &game["mines"]], [1, 50, 48]);
    assert!(visit.has("only safe"));
}

#[test]
fn the_keyboard_wins_and_the_end_panel_offers_another() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    visit.press(&WIN);
    assert!(visit.has("Mines left: 0"));
    visit.press(&[Space]);
    assert_eq!(visit.state()["game"]["rows"], json!(["F10", "110"]));
    assert!(
        ["FIELD CLEARED", "Turns: 2", "Time: 0:00.", "Personal best"].iter().all(|words| visit.has(words))
    );
    visit.click("Play again");
    assert_eq!(visit.state()["game"]["turns"], 0);
    assert_eq!(visit.history().len(), 1);
}

#[test]
fn the_clock_runs_from_the_first_open_and_survives_a_pause_and_a_restart() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    visit.wait(3.0);
    visit.press(&[Space]);
    visit.wait(2.0);
    visit.press(&[P]);
    visit.wait(3.0);
    assert!(visit.has("Clock: 0:02") && !visit.has("Minefield"));
    let before = visit.state();
    drop(visit);

    let mut visit = Visit::new(&data, "game=mines");
    assert_eq!(visit.state(), before);
    visit.click("Resume");
    visit.wait(1.0);
    assert!(visit.has("Clock: 0:03") && visit.has("Minefield"));
}

#[test]
fn a_restart_counts_as_abandoned_only_after_a_turn() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    visit.press(&WIN);
    visit.press(&[Space, R, F, R, Space, R, Escape]);
    let results: Vec<Outcome> = visit.history().iter().map(|record| record.result).collect();
    assert_eq!(results, [Outcome::Won, Outcome::Abandoned]);
    visit.click("Statistics");
    assert!(
        // The board was given, so neither counts.
        ["Games: 0", "Best streak: 0", "Won", "Abandoned"].iter().all(|words| visit.has(words))
    );
}

#[test]
fn a_first_click_win_is_not_ranked() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&width=50&height=1&mines=0");
    visit.press(&[Space]);
    assert!(visit.has("Luck is not ranked") && visit.has("Personal best: -"));
    assert!(!visit.history()[0].ranked);
}

#[test]
fn the_history_sorts_and_saves_as_csv_after_a_restart() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    visit.press(&WIN);
    visit.press(&[Space, R, ArrowLeft, ArrowUp, Space]);
    drop(visit);

    for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0)] {
        let mut visit = Visit::sized(&data, "", size);
        for label in ["MIINANTALLAAJA", "Statistics", "Result"] {
            visit.click(label);
        }
        let won = |visit: &Visit| -> Vec<bool> {
            let rows = visit.harness.get_all_by_role(Role::Row);
            rows.map(|row| row.accesskit_node().label().unwrap().contains("Won")).collect()
        };
        assert_eq!(won(&visit), [true, false]);
        visit.click("Result");
        assert_eq!(won(&visit), [false, true]);
        visit.click("Save as CSV");
        let (name, csv) = &visit.outside.borrow().files[0];
        assert_eq!((name.as_str(), csv.lines().count()), ("miinantallaaja.csv", 3));
    }
}

#[test]
fn a_screen_where_nothing_moves_asks_for_no_frame() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, SMALL);
    // The board, a pause, the end of a game, the menu and the statistics.
    for keys in [
        &[][..],
        &[Space, P],
        &[P, ArrowLeft, ArrowUp, Space],
        &[Escape],
        &[ArrowDown, ArrowDown, ArrowDown, ArrowLeft, Enter],
    ] {
        visit.press(keys);
        visit.wait(8.0);
        assert!(
            !visit.harness.ctx.has_requested_repaint(),
            "{keys:?}: {:?}",
            visit.harness.ctx.repaint_causes()
        );
    }
    assert_eq!(visit.state()["screen"], "mines-statistics");
}
