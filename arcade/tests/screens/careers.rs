//! Which of Kaiku's saves are kept, and which are offered.

use std::fs;
use std::path::Path;

use egui::Key::{Enter, Escape, P};
use egui::Role;
use egui_kittest::kittest::Queryable;
use serde_json::Value;
use space_rules::Content;
use tempfile::tempdir;

use crate::space::CAREER;
use crate::visit::Visit;

fn tick(visit: &Visit) -> u64 {
    visit.state()["game"]["tick"].as_u64().unwrap()
}

fn labels(data: &Path) -> Vec<Value> {
    let files = fs::read_dir(data.join("space-saves")).into_iter().flatten().map(|file| file.unwrap().path());
    let saves = files.filter_map(|file| serde_json::from_slice::<Value>(&fs::read(file).ok()?).ok());
    saves.map(|mut save| save["label"].take()).collect()
}

/// From the pause menu: flies on, and comes back to it by way of the title and an autosave.
fn fly_and_quit(visit: &mut Visit, seconds: f64) {
    visit.click("Continue");
    visit.wait(seconds);
    visit.press(&[Escape]);
    visit.click("Quit");
    std::thread::sleep(std::time::Duration::from_millis(100));
    visit.click("Continue");
}

fn save_as(visit: &mut Visit, name: Option<&str>) {
    visit.click("Save");
    if let Some(name) = name {
        visit.type_into("Name of the save", name);
    }
    visit.harness.get_by_role_and_label(Role::Button, "Save").click_accesskit();
    visit.wait(0.1);
}

#[test]
fn a_loaded_game_waits_and_a_death_offers_its_own_past() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, CAREER);
    visit.press(&[Enter, Escape]);
    let early = tick(&visit);
    save_as(&mut visit, Some("Early"));
    fly_and_quit(&mut visit, 5.0);
    for label in ["Quit", "Load", "Early"] {
        visit.click(label);
    }
    visit.wait(1.0);
    assert_eq!((tick(&visit), visit.state()["screen"].take()), (early, "space-pause".into()));
    visit.click("More");
    visit.click("Self-destruct");
    visit.click("Turn the key");
    visit.wait(2.5);
    visit.click("Load the last save");
    assert_eq!(tick(&visit), early);
}

#[test]
fn a_name_is_never_taken_over_without_a_word() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, CAREER);
    visit.press(&[Enter, Escape]);
    let named = |data: &Path| labels(data).iter().filter(|label| label["name"].is_string()).count();
    save_as(&mut visit, None);
    save_as(&mut visit, None);
    visit.wait_until(|_| named(data.path()) == 2);
    let first = visit.state()["game"]["sector"]["name"].as_str().unwrap().to_owned();
    save_as(&mut visit, Some(&first));
    assert!(visit.has("already"));
    let stamps = |data: &Path| labels(data).iter().map(|label| label["stamp"].as_i64().unwrap()).sum::<i64>();
    let before = stamps(data.path());
    visit.click("Replace it");
    visit.wait_until(|_| named(data.path()) == 2 && stamps(data.path()) > before);
}

#[test]
fn saves_from_another_machine_are_ordered_by_ancestry_and_not_rotated_away() {
    let [home, away] = [0; 2].map(|_| tempdir().unwrap());
    let carry = |from: &Path, to: &Path| {
        let mut export = Vec::new();
        pollster::block_on(store::pack(
            &store::FolderStore::new(from.into()),
            &arcade::documents(),
            &mut export,
        ))
        .unwrap();
        pollster::block_on(store::unpack(&store::FolderStore::new(to.into()), &arcade::documents(), &export))
            .unwrap();
    };
    let mut visit = Visit::new(&home, CAREER);
    visit.press(&[Enter, Escape]);
    drop(visit);
    carry(home.path(), away.path());
    // The count at home runs ahead, in another career.
    let mut visit = Visit::new(&home, "game=space&seed=2&size=3");
    visit.press(&[Enter, Escape]);
    for _ in 0..5 {
        fly_and_quit(&mut visit, 0.1);
    }
    drop(visit);
    let mut visit = Visit::new(&away, CAREER);
    fly_and_quit(&mut visit, 3.0);
    let farthest = tick(&visit);
    drop(visit);
    carry(away.path(), home.path());
    assert_eq!(tick(&Visit::new(&home, "game=space")), farthest);
}

#[test]
fn quitting_in_danger_never_pushes_out_a_safe_save() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("space-saves")).unwrap();
    let veteran = Path::new("../corpus/0.1.0-veteran/data/space-saves/000003-89bd29a8.json");
    fs::copy(veteran, data.path().join("space-saves/000001-hunted.json")).unwrap();
    let mut visit = Visit::new(&data, "game=space");
    for _ in 0..5 {
        fly_and_quit(&mut visit, 0.0);
    }
    visit.wait_until(|_| labels(data.path()).len() == 2);
    assert_eq!(labels(data.path()).iter().filter(|label| label["in_danger"] == true).count(), 1);
    visit.click("More");
    visit.click("Self-destruct");
    visit.click("Turn the key");
    visit.wait(2.5);
    assert!(visit.has("Load the last autosave") && visit.has("Load the last safe save"));
}

#[test]
fn a_double_click_on_delete_deletes_nothing() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, CAREER).follow("");
    visit.click("KAIKU");
    visit.click("Load");
    visit.click_at(visit.middle_of("Delete"), 2);
    visit.press(&[Enter]);
    assert!(visit.has("Autosave"));
    visit.click("Delete");
    visit.click("Delete");
    visit.wait_until(|_| labels(data.path()).is_empty());
}

#[test]
fn a_skirmish_outlasts_a_reload_and_is_recorded_once() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    for label in ["KAIKU", "Skirmish", "Fight"] {
        visit.click(label);
    }
    visit.wait(3.0);
    let before = visit.state()["game"].take();
    let mut visit = visit.reload();
    assert!(visit.state()["game"] == before && visit.state()["paused"] == true);
    visit.click("Quit");
    let mut visit = visit.reload();
    assert_eq!((visit.history().len(), labels(data.path()).len()), (1, 0));
}

#[test]
fn a_port_has_a_pause_menu() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("space-saves")).unwrap();
    let veteran = Path::new("../corpus/0.1.0-veteran/data/space-saves/000001-3d74d266.json");
    fs::copy(veteran, data.path().join("space-saves/000001-docked.json")).unwrap();
    let mut visit = Visit::new(&data, "game=space");
    assert_eq!(visit.state()["screen"], "space-port");
    visit.press(&[P]);
    save_as(&mut visit, Some("In port"));
    visit.is_told("Saved as “In port”");
    visit.click("Continue");
    assert_eq!(visit.state()["screen"], "space-port");
}

#[test]
fn a_save_is_small_and_its_label_can_be_read_as_it_is() {
    let old = fs::read("../corpus/0.1.0-veteran/data/space-saves/000001-3d74d266.json").unwrap();
    let new =
        space_ui::write_save(&space_ui::read_save(&Content::base(), &old).unwrap(), store::Moment::now());
    let file: Value = serde_json::from_slice(&new).unwrap();
    assert_eq!([&file["version"], &file["label"]["size"]], [2, 7]);
    assert!(new.len() < 300_000, "{}", new.len());
}
