//! What each release stored opens, whole. The browser's tests read the same corpus.

use std::fs;
use std::path::{Path, PathBuf};

use arcade_ui::Message;
use egui::Key;
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::visit::Visit;

#[path = "../../../corpus/expected.rs"]
mod expected;

fn entries() -> Vec<PathBuf> {
    expected::entries(Path::new("../corpus"))
}

fn check(entry: &Path, data: &Path) {
    let expected = expected::read(entry);
    for (game, observation) in expected["resumed"].as_object().unwrap() {
        expected::holds(&Visit::new(data, &format!("game={game}")).state()["game"], observation, game);
    }
    for (name, report) in expected["replays"].as_object().unwrap() {
        expected::holds(&arcade::verify_replay(&fs::read(data.join(name)).unwrap()).unwrap(), report, name);
    }
    let mut visit = Visit::new(data, "");
    let history: Vec<Value> = visit.history().iter().map(|record| record.to_json().into()).collect();
    expected::holds(&history.into(), &expected["history"], "history");
    expected::holds(
        &json!(visit.harness.state_mut().0.shell_mut().settings()),
        &expected["settings"],
        "settings",
    );
    let say =
        |visit: &mut Visit, message: Message| visit.harness.state_mut().0.shell_mut().text.say(&message);
    let [school, passed, load] =
        ["mines-school", "mines-passed", "space-load"].map(|key| say(&mut visit, Message::new(key)));
    let drills =
        say(&mut visit, Message::new("mines-drills-waiting").counting(expected["drills"].as_u64().unwrap()));
    visit.click("MIINANTALLAAJA");
    visit.click(&school);
    assert!(
        visit.has(&drills)
            && expected["lessons_passed"] == visit.harness.query_all_by_label_contains(&passed).count()
    );
    visit.press(&[Key::Escape; 2]);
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
        let (data, export) = (tempdir().unwrap(), fs::read(entry.join("export.json")).unwrap());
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
