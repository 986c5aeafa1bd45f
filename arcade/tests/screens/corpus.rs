//! What each release stored opens, whole. The browser's tests read the same corpus.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use arcade_ui::Message;
use egui::Key;
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};
use space_rules::Content;
use tempfile::tempdir;

use crate::visit::Visit;

#[path = "../../../corpus/expected.rs"]
mod expected;

fn entries() -> Vec<PathBuf> {
    expected::entries(Path::new("../corpus"))
}

fn check(entry: &Path, data: &Path) {
    let expected = expected::read(entry);
    for (game, observation) in expected["resumed"].as_object().into_iter().flatten() {
        expected::holds(&Visit::new(data, &format!("game={game}")).state()["game"], observation, game);
    }
    for (name, report) in expected["replays"].as_object().unwrap() {
        expected::holds(&arcade::verify_replay(&fs::read(data.join(name)).unwrap()).unwrap(), report, name);
    }
    for (name, observation) in expected["careers"].as_object().into_iter().flatten() {
        let report = arcade::inspect_save(&fs::read(data.join(name)).unwrap()).unwrap();
        expected::holds(&report["loaded"], observation, name);
        assert!(report["flown"]["tick"].as_u64() > report["loaded"]["tick"].as_u64(), "{name}");
    }
    // An export writes each document anew from what was read of it, and so shows any field that was not.
    let mut export = Vec::new();
    let folder = store::FolderStore::new(data.into());
    pollster::block_on(store::pack(&folder, &arcade::documents(), &mut export)).unwrap();
    let export: Value = serde_json::from_slice(&export).unwrap();
    for (name, fields) in expected["documents"].as_object().into_iter().flatten() {
        let document = serde_json::from_str(export["documents"][name].as_str().unwrap()).unwrap();
        expected::holds(&document, fields, name);
    }
    let mut visit = Visit::new(data, "");
    let history: Vec<Value> = visit.history().iter().map(|record| record.to_json().into()).collect();
    expected::holds(&history.into(), &expected::history(&expected), "history");
    let say =
        |visit: &mut Visit, message: Message| visit.harness.state_mut().0.shell_mut().text.say(&message);
    if let Some(settings) = expected.get("settings") {
        expected::holds(&json!(visit.harness.state_mut().0.shell_mut().settings()), settings, "settings");
    }
    let [school, passed, load] =
        ["mines-school", "mines-passed", "space-load"].map(|key| say(&mut visit, Message::new(key)));
    if let Some(drills) = expected["drills"].as_u64() {
        let drills = say(&mut visit, Message::new("mines-drills-waiting").counting(drills));
        visit.click("MIINANTALLAAJA");
        visit.click(&school);
        assert!(
            visit.has(&drills)
                && expected["lessons_passed"] == visit.harness.query_all_by_label_contains(&passed).count()
        );
        visit.press(&[Key::Escape; 2]);
    }
    visit.click("KAIKU");
    visit.click(&load);
    assert!(expected["save_names"].as_array().unwrap().iter().all(|name| visit.has(name.as_str().unwrap())));
    drop(visit);
    assert_eq!(expected::files(data).iter().find(|name| name.contains(".damaged")), None);
}

#[test]
fn each_data_folder_opens() {
    for entry in entries() {
        let data = tempdir().unwrap();
        for name in expected::files(&entry.join("data")) {
            fs::create_dir_all(data.path().join(&name).parent().unwrap()).unwrap();
            fs::copy(entry.join("data").join(&name), data.path().join(name)).unwrap();
        }
        check(&entry, data.path());
    }
}

#[test]
fn each_export_imports_whole() {
    for entry in entries() {
        let data = tempdir().unwrap();
        let export = fs::read(entry.join("export.json")).unwrap();
        pollster::block_on(store::unpack(
            &store::FolderStore::new(data.path().into()),
            &arcade::documents(),
            &export,
        ))
        .unwrap();
        assert_eq!(expected::files(data.path()), expected::files(&entry.join("data")));
        check(&entry, data.path());
    }
}

#[test]
fn the_replays_cover_every_enemy_upgrade_twist_and_number_of_players() {
    let mut kinds = BTreeSet::new();
    let mut upgrades = BTreeSet::new();
    let mut twists = BTreeSet::new();
    let mut teams = BTreeSet::new();
    for file in fs::read_dir("../corpus/0.1.0-veteran/data/replays").unwrap() {
        let run = store::decode::<reko_ui::ReplayFile>(&fs::read(file.unwrap().path()).unwrap())
            .unwrap()
            .0
            .play()
            .unwrap();
        kinds.extend(run.kinds_met().iter().copied());
        upgrades.extend(run.upgrades().iter().map(|&upgrade| upgrade as u8));
        twists.extend(run.setup().twist().map(|twist| twist as u8));
        teams.insert(run.setup().players);
    }
    assert_eq!([kinds.len(), upgrades.len(), twists.len(), teams.len()], [17, 18, 7, 4]);
}

/// Each number and text in a value, with how often it is there. Those that version 2 leaves out as usual are not.
fn count_leaves(value: &Value, counts: &mut BTreeMap<String, i64>, sign: i64) {
    match value {
        Value::Object(fields) => {
            for field in fields.values() {
                count_leaves(field, counts, sign);
            }
        }
        Value::Array(items) => {
            for item in items.iter() {
                count_leaves(item, counts, sign);
            }
        }
        // The health of a planet was a number below 3, and is a word.
        Value::Number(number)
            if number
                .as_f64()
                .is_some_and(|number| (0.0..3.0).contains(&number) && number.fract() == 0.0) => {}
        Value::Null | Value::Bool(false) => {}
        leaf => *counts.entry(leaf.to_string()).or_default() += sign,
    }
}

#[test]
fn a_version_1_career_keeps_its_chart_and_gains_the_hidden_sites() {
    let bytes = fs::read("../corpus/0.1.0-veteran/data/space-saves/000001-3d74d266.json").unwrap();
    let space = arcade::options::read_space_save(&Content::base(), &bytes).unwrap();
    assert!(space.captain().hearsay().is_empty());
    assert_eq!(space.captain().knowledge().bulletins().len(), 49);
    assert!(space.galaxy().sectors().iter().filter(|sector| sector.secret().is_some()).count() >= 25);
}

#[test]
fn a_version_1_career_keeps_its_progress_toward_the_ambitions() {
    let bytes = fs::read("../corpus/0.1.0-veteran/data/space-saves/000001-3d74d266.json").unwrap();
    let space = arcade::options::read_space_save(&Content::base(), &bytes).unwrap();
    let progress = |ambition| space_rules::ambitions::progress(&space, ambition);
    assert_eq!(space_rules::Ambition::ALL.map(progress), [41_867, 8, 0]);
}

#[test]
fn every_value_of_a_version_1_save_is_in_the_game_that_it_loads_as() {
    let folder = Path::new("../corpus/0.1.0-veteran/data/space-saves");
    // The last had more fighters than bays.
    for name in &expected::files(folder)[..6] {
        let bytes = fs::read(folder.join(name)).unwrap();
        let mut counts = BTreeMap::new();
        count_leaves(&serde_json::from_slice::<Value>(&bytes).unwrap()["state"], &mut counts, 1);
        for part in
            space_rules::save::parts(&arcade::options::read_space_save(&Content::base(), &bytes).unwrap())
        {
            count_leaves(&serde_json::from_str(&part).unwrap(), &mut counts, -1);
        }
        counts.retain(|_, lacking| *lacking > 0);
        assert_eq!(counts, BTreeMap::new(), "{name}");
    }
}
