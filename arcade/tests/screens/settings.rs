//! Rebinding, comfort, and moving data through the settings.

use arcade_ui::input::{Pad, PadButton};
use arcade_ui::{OpenedFile, Settings};
use egui::Key::{ArrowDown, Enter, Escape, F, G, H, Space};
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::tempdir;

use crate::visit::Visit;

const BOARD: &str = "game=mines&board=*../.../..*";

fn open(visit: &mut Visit, tab: &str) {
    visit.click("Settings");
    visit.click(tab);
}

#[test]
fn a_rebound_action_takes_its_new_key_and_button_and_shows_a_conflict() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    open(&mut visit, "Controls");
    for game in ["Kaiku", "Reko", "Mines"] {
        visit.click(game);
        assert!(!visit.has("Conflict"), "{game}");
    }
    // Keys that work the menus can be bound too, and do nothing else meanwhile.
    let mut bound = "F";
    for (key, name) in [(ArrowDown, "↓"), (Enter, "Enter"), (H, "H")] {
        visit.click(&format!("Flag: {bound}"));
        visit.press(&[key]);
        bound = name;
        assert!(visit.has(&format!("Conflict: {name} is also")) && !visit.has("Press…"));
    }
    visit.click("Flag: H");
    visit.press(&[G]);
    visit.click("Flag: Pad X");
    visit.push(&[PadButton::RightTrigger]);
    assert!(!visit.has("Conflict"));
    drop(visit);

    let mut visit = Visit::new(&data, BOARD);
    let middle = |visit: &Visit| visit.state()["game"]["rows"][1].take();
    visit.press(&[F]);
    assert_eq!(middle(&visit), "...");
    visit.press(&[G]);
    assert!(middle(&visit) == ".F." && visit.has("G flags"));
    visit.push(&[PadButton::RightTrigger]);
    assert!(middle(&visit) == "..." && visit.has("RT flags"));
}

#[test]
fn a_gamepad_sets_a_size_and_the_board_says_what_is_under_the_cursor() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    visit.push(&[PadButton::A]);
    visit.push(&[PadButton::Down, PadButton::Down, PadButton::A]);
    let is_on_width = |visit: &Visit| {
        visit.harness.get_by_role_and_label(egui::Role::TextInput, "Width").accesskit_node().is_focused()
    };
    for _ in 0..20 {
        if !is_on_width(&visit) {
            visit.push(&[PadButton::RightTrigger]);
        }
    }
    visit.connect(&[Pad { axes: [0.0, 0.0, 0.0, -1.0], ..Pad::default() }]);
    visit.push(&[PadButton::A]);
    assert_eq!(visit.state()["game"]["width"], 10);
    visit.push(&[PadButton::X, PadButton::Left, PadButton::A]);
    assert!(visit.has("Clear, row 5, column 5"));
    visit.push(&[PadButton::Right]);
    assert!(visit.has("Flag, row 5, column 6"));
}

#[test]
fn motion_follows_the_system_until_it_is_set() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    let is_moving = |visit: &mut Visit| {
        visit.wait(1.0);
        visit.harness.ctx.has_requested_repaint()
    };
    assert!(is_moving(&mut visit));
    visit.outside.borrow_mut().system.reduces_motion = true;
    assert!(!is_moving(&mut visit));
    open(&mut visit, "Display");
    for label in ["Less motion System", "Less motion On", "Full screen Off", "Scale: more", "Back"] {
        visit.click(label);
    }
    assert!(is_moving(&mut visit) && visit.outside.borrow().is_full_screen);
    drop(visit);
    let stored: Settings = store::decode(&std::fs::read(data.path().join("settings.json")).unwrap()).unwrap();
    assert_eq!((stored.scale, stored.reduced_motion), (125, Some(false)));
}

#[test]
fn an_export_carries_a_game_in_progress_and_the_settings_to_another_arcade() {
    let here = tempdir().unwrap();
    let there = tempdir().unwrap();
    let mut visit = Visit::new(&here, BOARD);
    visit.press(&[Space, Escape, Escape]);
    open(&mut visit, "Suomi");
    visit.click("Tiedot");
    visit.click("Vie kaikki");
    visit.wait_until(|visit| !visit.outside.borrow().files.is_empty());
    let (name, file) = visit.outside.borrow_mut().files.remove(0);

    let mut visit = Visit::new(&there, "");
    open(&mut visit, "Data");
    visit.bring("{}");
    visit.is_told("not an export");
    visit.outside.borrow_mut().choice = Some(OpenedFile::file(name, Ok(file.into())));
    visit.click("Import");
    visit.is_told("Tuotu");
    visit.press(&[Escape, Enter, Enter]);
    assert_eq!(visit.state()["game"]["rows"][1], ".2.");
}
