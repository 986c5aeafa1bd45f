//! Kaiku's packs in the window: installing them, switching them, and playing what they bring.

use std::path::Path;

use arcade_ui::OpenedFile;
use egui::Key::{Enter, Escape, P};
use serde_json::json;
use space_player::pack::Pack;
use space_rules::Id;
use tempfile::tempdir;

use crate::space::CAREER;
use crate::visit::Visit;

/// Drops the example's folder, with these files added.
fn drop_pack(visit: &mut Visit, more: &[(&str, &str)]) {
    let mut files = Pack::example(Id::of("mine")).files().clone();
    files.extend(more.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())));
    let files = files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    visit.outside.borrow_mut().opened = Some(OpenedFile::folder("mine".to_owned(), files));
    visit.wait(0.1);
}

fn open_packs(data: &Path) -> Visit {
    let mut visit = Visit::new(data, "");
    visit.click("KAIKU");
    visit.click("Packs");
    visit
}

const STARTS_IN_A_MOTH: (&str, &str) = ("start.toml", "parts.starter = 'moth'");

#[test]
fn a_pack_that_is_dropped_in_the_hall_is_listed_and_its_story_is_played() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "");
    drop_pack(&mut visit, &[]);
    assert!(
        visit.state()["screen"] == "space-packs" && visit.has("Hulls: 1. Outfits: 1. Goods: 0. Stories: 1.")
    );
    let mut visit = visit.follow("game=space&story=letter");
    assert!(visit.has("after eleven years"));
    visit.press(&[egui::Key::Enter]);
    assert_eq!(visit.state()["game"]["tales"][0]["scene"], "asked");
    visit.press(&[egui::Key::ArrowDown, egui::Key::Enter]);
    assert_eq!(visit.state()["game"]["tales"][0]["scene"], "carrying");
}

#[test]
fn a_pack_with_a_fault_changes_nothing_and_says_where_the_fault_is() {
    let data = tempdir().unwrap();
    let mut visit = open_packs(data.path());
    drop_pack(&mut visit, &[]);
    drop_pack(&mut visit, &[("more.toml", "\nparts.starter = 'mouth'")]);
    assert!(visit.has("more.toml, line 2") && visit.has("Hulls: 1."));
    visit.bring("not a zip");
    assert!(visit.has("not a zip that can be read"));
}

#[test]
fn a_career_outlasts_the_switching_off_of_its_pack() {
    let data = tempdir().unwrap();
    let mut visit = open_packs(data.path());
    drop_pack(&mut visit, &[STARTS_IN_A_MOTH]);
    let mut visit = visit.follow(CAREER);
    visit.press(&[Enter, Escape]);
    assert_eq!(visit.state()["game"]["ship"]["class"], "moth");
    drop(visit);

    open_packs(data.path()).click("mine On");
    let mut visit = Visit::new(&data, CAREER);
    assert_eq!(visit.state()["game"]["set_aside"], json!(["moth-drive", "moth"]));
    visit.click("Continue");
    visit.wait(1.0);
    assert!(visit.has("Set aside until"));
    visit.press(&[P]);
    let tick = visit.state()["game"]["tick"].take();
    drop(visit);

    open_packs(data.path()).click("mine Off");
    let game = Visit::new(&data, CAREER).state()["game"].take();
    assert_eq!(
        [&game["ship"]["class"], &game["set_aside"], &game["tick"]],
        [&json!("moth"), &json!([]), &tick]
    );
}

#[test]
fn an_export_carries_packs() {
    let home = tempdir().unwrap();
    drop_pack(&mut open_packs(home.path()), &[STARTS_IN_A_MOTH]);
    let mut export = Vec::new();
    pollster::block_on(store::pack(
        &store::FolderStore::new(home.path().into()),
        &arcade::documents(),
        &mut export,
    ))
    .unwrap();
    let away = tempdir().unwrap();
    pollster::block_on(store::unpack(
        &store::FolderStore::new(away.path().into()),
        &arcade::documents(),
        &export,
    ))
    .unwrap();
    assert_eq!(Visit::new(&away, CAREER).state()["game"]["ship"]["class"], "moth");
}

#[test]
fn a_pack_is_removed_only_after_a_question() {
    let data = tempdir().unwrap();
    let mut visit = open_packs(data.path());
    drop_pack(&mut visit, &[]);
    visit.click("Remove");
    visit.press(&[Escape]);
    assert!(visit.has("mine On"));
    visit.click("Remove");
    visit.click("Remove");
    drop(visit);
    assert!(open_packs(data.path()).has("No packs are installed"));
}

#[test]
fn a_language_is_a_set_of_fluent_files() {
    let data = tempdir().unwrap();
    let mut visit = open_packs(data.path());
    let files =
        [("pack.toml", "name = 'svenska'"), ("text/sv.ftl", "language-name = Svenska\nspace-packs = Paket")];
    let files = files.map(|(path, text)| (path.to_owned(), text.into())).into();
    visit.outside.borrow_mut().opened = Some(OpenedFile::folder("svenska".to_owned(), files));
    visit.wait(0.1);
    visit.press(&[Escape]);
    visit.click("Settings");
    visit.click("Svenska");
    drop(visit);
    let mut visit = Visit::new(&data, "");
    visit.click("KAIKU");
    assert!(visit.has("Paket") && visit.has("Skirmish"));
}
