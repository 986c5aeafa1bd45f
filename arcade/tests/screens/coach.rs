//! Miinantallaaja's fair boards, aids, review, school and files.

use arcade_ui::OpenedFile;
use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F, H, N, O, Space, U, V};
use egui::{Event, Role};
use egui_kittest::kittest::Queryable;
use mines_rules::LESSONS;
use serde_json::json;
use store::Outcome;
use tempfile::tempdir;

use crate::visit::Visit;

/// It opens on a 1-2-1, with the cursor at `[2, 3]`.
const WALL: &str = "game=mines&board=*...*/.*.*./...../.....&start=2,3";
const NEEDLESS_LOSS: [Key; 6] = [ArrowUp, ArrowUp, ArrowUp, ArrowRight, ArrowRight, Space];

fn paste(visit: &mut Visit, text: &str) {
    visit.frame([Event::Paste(text.to_owned())]);
    visit.wait(0.1);
}

fn file(name: &str, bytes: &[u8]) -> Option<OpenedFile> {
    Some(OpenedFile::file(name.to_owned(), Ok(bytes.to_vec())))
}

#[test]
fn a_no_guess_board_is_found_or_the_player_chooses() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&preset=expert&first-click=no-guess&start=3,3");
    visit.wait_until(|visit| visit.state()["game"]["turns"] == 1);
    drop(visit);

    let mut visit = Visit::new(&data, "game=mines&width=2&height=2&mines=2&first-click=no-guess&start=0,0");
    visit.is_told("NO FAIR FIELD");
    assert_eq!(visit.state()["game"]["turns"], 0);
    visit.click("Play one that may need guesses");
    assert_eq!(visit.state()["game"]["rows"][0].as_str().unwrap().chars().next(), Some('2'));
}

#[test]
fn a_hint_explains_and_does_not_trust_a_flag() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&board=..*../*..*./...../.....&start=2,3");
    visit.press(&[ArrowUp, ArrowUp, F, H]);
    visit.is_told("into the cells they share, so the ticked cells are safe. Your flag there is wrong.");
    visit.press(&[F, O]);
    visit.is_told("Each figure is the chance of a mine");
}

#[test]
fn an_assisted_game_is_marked_through_a_restart_and_counts_for_nothing() {
    let data = tempdir().unwrap();
    let query = "game=mines&preset=expert&start=3,3";
    let mut visit = Visit::new(&data, query);
    visit.press(&[O]);
    drop(visit);
    let mut visit = Visit::new(&data, query);
    assert!(visit.has("This game is assisted"));
    visit.press(&[Key::R, Escape]);
    let record = visit.history().remove(0);
    assert_eq!((record.ranked, &record.to_json()["assisted"]), (false, &json!(true)));
    visit.click("Statistics");
    assert!(visit.has("Games: 0") && visit.has("(assisted)"));
}

#[test]
fn a_loss_can_be_undone_but_stays_in_the_history() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&board=*./../..&start=0,2");
    visit.press(&[U, ArrowUp, ArrowUp, Space]);
    assert!(visit.has("MINE FOUND"));
    visit.press(&[U, ArrowRight, Space]);
    assert!(visit.has("FIELD CLEARED") && visit.has("With the instructor's help"));
    assert_eq!(
        visit.history().iter().map(|record| record.result).collect::<Vec<_>>(),
        [Outcome::Lost, Outcome::Won]
    );
}

#[test]
fn a_loss_is_reviewed_at_once_and_from_the_history_and_becomes_a_drill() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, WALL);
    visit.press(&NEEDLESS_LOSS);
    visit.press(&[V]);
    visit.is_told("so the ticked cells are safe");
    assert!(
        [
            "Move 2 of 2",
            "A 40% risk",
            "This loss was avoidable",
            "3BV: 1/7",
            "Efficiency: 50%",
            "Needless guess: 1"
        ]
        .iter()
        .all(|words| visit.has(words))
    );
    visit.press(&[ArrowLeft]);
    assert!(visit.has("First click") && visit.state()["game"]["turns"] == 0);
    visit.press(&[N, ArrowRight]);
    assert_eq!(visit.state()["game"]["status"], "lost");
    visit.wait_until(|_| data.path().join("mines-school.json").exists());
    drop(visit);

    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Statistics");
    visit.harness.get_by_role(Role::Table).focus();
    visit.wait(0.1);
    visit.press(&[Enter]);
    visit.is_told("This loss was avoidable");
    visit.press(&[Escape, Escape]);
    visit.click("Sapper school");
    visit.click("One drill is waiting");
    visit.press(&[ArrowUp, Space]);
    visit.click("Next");
    assert!(visit.has("No drills are waiting"));
}

#[test]
fn every_lesson_is_passed_with_the_keyboard_and_remembered() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Sapper school");
    visit.press(&[Enter, ArrowLeft, ArrowLeft, Space]);
    visit.is_told("has only just enough hidden neighbours");
    assert!(visit.has("That is a mine"));
    visit.press(&[ArrowRight, ArrowRight]);
    for (name, _, rows) in LESSONS {
        let rows: Vec<&str> = rows.split('/').collect();
        let mut at = [rows[0].len() / 2, rows.len() / 2];
        visit.press(&[H]);
        visit.wait_until(|visit| !visit.has("thinking"));
        let answers = rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.match_indices(['s', 'm', 'g']).map(move |(x, answer)| ([x, y], answer)));
        for (cell, answer) in answers.take(if rows.concat().contains('g') { 1 } else { 99 }) {
            assert!(!visit.has("Passed. Carry on!"), "{name}");
            for (axis, keys) in [[ArrowLeft, ArrowRight], [ArrowUp, ArrowDown]].into_iter().enumerate() {
                visit.press(&vec![keys[usize::from(cell[axis] > at[axis])]; cell[axis].abs_diff(at[axis])]);
            }
            visit.press(&[if answer == "m" { F } else { Space }]);
            at = cell;
        }
        assert!(visit.has("Passed. Carry on!"), "{name}");
        visit.press(&[Enter]);
    }
    drop(visit);
    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Sapper school");
    assert_eq!(visit.harness.query_all_by_label_contains("Passed").count(), LESSONS.len());
}

#[test]
fn the_daily_field_is_recorded_with_its_date_and_generator() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.click("MIINANTALLAAJA");
    visit.click("Daily field");
    let first = visit.state()["game"].take();
    // A look is no try, so a flag is put down.
    visit.press(&[Key::ArrowLeft; 20]);
    visit.press(&[Key::ArrowUp; 14]);
    while visit.state()["game"] == first {
        visit.press(&[Key::F, Key::ArrowRight]);
    }
    visit.press(&[Key::R]);
    assert_eq!((&visit.state()["game"], &first["turns"]), (&first, &json!(1)));
    let record = visit.history()[0].to_json();
    assert!(record["generator"] == "daily-1" && visit.has(record["daily"].as_str().unwrap()));
}

#[test]
fn a_shared_link_and_an_exported_replay_open_again() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, WALL);
    let start = visit.state()["game"].take();
    visit.press(&NEEDLESS_LOSS);
    visit.press(&[V]);
    visit.click("Share");
    visit.click("RAWVF");
    visit.click("Copy link");
    let link = visit.outside.borrow_mut().clipboard.remove(0);
    paste(&mut visit, &link);
    visit.is_told("3BV: 7");
    visit.click("Play this field");
    assert_eq!(visit.state()["game"], start);

    let replay = visit.outside.borrow().files[0].1.clone();
    visit.outside.borrow_mut().choice = file("anything.dat", replay.as_bytes());
    visit.press(&[Escape]);
    visit.click("More");
    visit.click("Open a board or replay");
    visit.wait_until(|visit| visit.state()["game"]["status"] == "lost");
    assert_eq!(visit.state()["screen"], "mines-review");
    visit.press(&[Escape]);
    visit.click("Continue");
    assert_eq!(visit.state()["game"], start);
}

#[test]
fn a_position_is_analysed_and_a_bad_file_is_explained() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    paste(&mut visit, ".....\n.....\n11111\n00000");
    assert!(visit.has("Type how many mines"));
    visit.type_into("Mines on the field, flagged or not", "1");
    visit.is_told("cannot be met with that many mines");
    visit.type_into("Mines on the field, flagged or not", "2");
    visit.is_told("so the ticked cells are safe");

    visit.outside.borrow_mut().opened = file("torn.txt", b"*..\n..");
    visit.is_told("Could not open torn.txt: line 2 has 2 cells");
    assert_eq!(visit.state()["screen"], "mines-analysis");
}

#[test]
fn the_cause_of_a_refusal_is_in_the_players_language() {
    let data = tempdir().unwrap();
    std::fs::write(data.path().join("settings.json"), r#"{"version":1,"language":"fi"}"#).unwrap();
    let mut visit = Visit::new(&data, "");
    let refused: [(&[u8], &str); 7] = [
        (b"*..\n..", "rivillä 2 on ruutuja 2"),
        (b"*x.\n...", "rivi 1, sarake 2: 'x' ei ole"),
        (b"**", "miinojen määrän on oltava"),
        (b"*rmv\0", "RMV-muodossa"),
        (br#"{"version":9,"game":"reko"}"#, "uudemmasta Pelihallista"),
        (br#"{"version":1,"game":"mines"}"#, "se on vioittunut"),
        (br#"{"version":8,"format":"pelihalli-export"}"#, "muodon versio 8"),
    ];
    for (bytes, cause) in refused {
        visit.outside.borrow_mut().opened = file("a", bytes);
        visit.is_told(cause);
    }
}
