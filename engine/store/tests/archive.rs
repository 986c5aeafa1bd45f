//! What an archive promises about a real folder.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use pollster::block_on;
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    count: u32,
}

impl Document for Note {
    const VERSION: u32 = 1;
}

const NOTE: &str = "note.json";

fn record(turns: u32) -> Record {
    let started = Moment::try_from("2026-03-01T18:30:00+02:00".to_owned()).unwrap();
    Record::new("mines", started, 90_000, Outcome::Won, &json!({ "turns": turns }))
}

/// One run of the program. Returns what the player was told.
fn run(folder: &Path, work: impl FnOnce(&mut Archive)) -> Vec<Problem> {
    let (mut archive, write_queue) =
        block_on(Archive::open(FolderStore::new(folder.to_owned()), &[Kind::of::<Note>(NOTE)]));
    work(&mut archive);
    archive.close();
    block_on(write_queue.run(|| {}));
    archive.poll()
}

fn history(folder: &Path) -> History {
    block_on(History::read(&FolderStore::new(folder.to_owned()))).unwrap()
}

fn turns(folder: &Path) -> Vec<u64> {
    history(folder).records.iter().map(|record| record.to_json()["turns"].as_u64().unwrap()).collect()
}

fn scratch() -> (tempfile::TempDir, PathBuf) {
    let guard = tempfile::tempdir().unwrap();
    let folder = guard.path().to_owned();
    (guard, folder)
}

#[test]
fn the_last_write_and_every_record_survive_a_restart() {
    let (_guard, parent) = scratch();
    let folder = parent.join("not/made/yet");
    let won = record(7);
    let told = run(&folder, |archive| {
        for count in 1..=3 {
            archive.write(NOTE, &Note { count });
        }
        archive.append(won.clone());
    });
    assert_eq!(told, []);
    run(&folder, |archive| {
        assert_eq!(archive.take(NOTE, Some), Some(Note { count: 3 }));
        assert_eq!(archive.history().records, [won]);
    });
    let line = fs::read_to_string(folder.join(HISTORY)).unwrap();
    let readable = r#"{"version":1,"game":"mines","started":"2026-03-01T18:30:00+02:00","minutes":1.5,"#;
    assert!(line.starts_with(readable), "{line}");
}

#[test]
fn damaged_files_are_set_aside_and_never_overwrite_each_other() {
    let (_guard, folder) = scratch();
    let damages = ["{\"version\":1,\"cou", "{\"version\":1,\"count\":\"x\"}", "{\"version\":1,\"count\":0}"];
    for (attempt, damaged) in (1..).zip(damages) {
        fs::write(folder.join(NOTE), damaged).unwrap();
        let told = run(&folder, |archive| {
            assert_eq!(archive.take(NOTE, |note: Note| (note.count > 0).then_some(())), None);
            archive.write(NOTE, &Note { count: 1 });
        });
        let kept_as = format!("note.json.damaged-{attempt}");
        assert_eq!(fs::read_to_string(folder.join(&kept_as)).unwrap(), damaged);
        assert_eq!(told, [Problem::SetAside { name: NOTE.into(), kept_as }]);
    }
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    let (_guard, folder) = scratch();
    let newer = r#"{"version":2,"count":"now text"}"#;
    fs::write(folder.join(NOTE), newer).unwrap();
    let told = run(&folder, |archive| {
        assert_eq!(archive.take(NOTE, Some::<Note>), None);
        archive.write(NOTE, &Note { count: 1 });
        archive.remove::<Note>(NOTE);
    });
    assert_eq!(told, vec![Problem::Newer { name: NOTE.into() }; 3]);
    assert_eq!(fs::read_to_string(folder.join(NOTE)).unwrap(), newer);
}

#[test]
fn a_bad_line_costs_only_itself() {
    let (_guard, folder) = scratch();
    let torn = &encode(&record(9))[..40];
    let lines = [&encode(&record(1)), &b"\xFF\xFFrubbish\n{\"version\":2}\n"[..], &encode(&record(2)), torn];
    fs::write(folder.join(HISTORY), lines.concat()).unwrap();
    run(&folder, |archive| archive.append(record(3)));
    assert_eq!(turns(&folder), [1, 2, 3]);
    let skipped = history(&folder).skipped;
    assert_eq!(skipped.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [2, 3, 5]);
    assert_eq!(skipped[1].1, Unreadable::Newer(2));
    assert!(fs::read(folder.join(HISTORY)).unwrap().starts_with(&lines.concat()));
}

#[test]
fn a_history_saved_as_utf16_is_rewritten_as_utf8_before_anything_is_added() {
    let (_guard, folder) = scratch();
    let text = format!("\u{FEFF}{}\r\n", decode_text(&encode(&record(1))).trim());
    fs::write(folder.join(HISTORY), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    assert_eq!(turns(&folder), [1]);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| run(&folder, |archive| archive.append(record(2))));
        }
    });
    assert_eq!(turns(&folder), [1, 2, 2, 2, 2]);
    assert!(fs::read_to_string(folder.join(HISTORY)).unwrap().starts_with(r#"{"version":1,"#));
}

#[test]
fn writers_at_once_lose_nothing() {
    let (_guard, folder) = scratch();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| run(&folder, |archive| (0..10).for_each(|turns| archive.append(record(turns)))));
        }
    });
    assert_eq!((turns(&folder).len(), history(&folder).skipped.len()), (40, 0));
}

#[test]
fn a_failed_append_is_told_keeps_the_save_and_is_tried_again() {
    let (_guard, folder) = scratch();
    run(&folder, |archive| archive.write(NOTE, &Note { count: 1 }));
    let (mut archive, write_queue) = block_on(Archive::open(FolderStore::new(folder.clone()), &[]));
    fs::create_dir(folder.join(HISTORY)).unwrap();
    let (wake, woken) = std::sync::mpsc::channel();
    let worker = std::thread::spawn(move || block_on(write_queue.run(move || wake.send(()).unwrap())));

    archive.append(record(5));
    archive.remove::<Note>(NOTE);
    woken.iter().take(2).for_each(drop);
    assert!(matches!(&archive.poll()[..], [Problem::NotWritten { name, .. }, _] if name == HISTORY));
    assert!(folder.join(NOTE).exists());

    fs::remove_dir(folder.join(HISTORY)).unwrap();
    archive.close();
    worker.join().unwrap();
    assert_eq!(turns(&folder), [5]);
}

#[test]
fn csv_has_every_column_and_no_formulas() {
    let mut other = Record::new("reko", record(0).started, 0, Outcome::Lost, &json!({ "mode": "=1+1,\"" }));
    other.id = "b".into();
    let mut first = record(4);
    first.id = "a".into();
    let mut csv = Vec::new();
    write_csv([first, other].iter(), &mut csv).unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "game,started,minutes,result,turns,mode,ranked,bot,id,version\n\
         mines,2026-03-01T18:30:00+02:00,1.5,won,4,,false,false,a,1\n\
         reko,2026-03-01T18:30:00+02:00,0.0,lost,,\"'=1+1,\"\"\",false,false,b,1\n"
    );
}

#[test]
fn writes_that_a_closing_page_could_not_finish_are_made_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, _never_run) =
        block_on(Archive::open(FolderStore::new(folder.path().to_owned()), &[Kind::of::<Note>(NOTE)]));
    for (name, count) in [(NOTE, 1), (NOTE, 2), ("removed.json", 3)] {
        archive.write(name, &Note { count });
    }
    archive.remove::<Note>("removed.json");
    let unfinished = archive.unfinished_writes();
    assert_eq!(unfinished.len(), 1);

    run(folder.path(), |archive| {
        archive.finish_writes(unfinished);
        assert_eq!(archive.take(NOTE, Some), Some(Note { count: 2 }));
    });
    run(folder.path(), |archive| assert_eq!(archive.take(NOTE, Some), Some(Note { count: 2 })));
}

fn ending(result: Outcome) -> Record {
    let mut record = record(1);
    record.id = "same".to_owned();
    record.result = result;
    record
}

#[test]
fn a_game_that_ends_in_two_places_has_one_record_and_the_replay_that_goes_with_it() {
    use Outcome::{Abandoned, Lost, Won};
    let kinds = [Kind::of::<Note>("replays/")];
    let cases = [(Won, Abandoned, 1), (Abandoned, Won, 2), (Lost, Won, 1), (Abandoned, Abandoned, 1)];
    for (first, second, standing) in cases {
        for is_imported in [false, true] {
            let (_guard, folder) = scratch();
            run(&folder, |archive| archive.conclude(ending(first), &Note { count: 1 }));
            let other = if is_imported { folder.join("other") } else { folder.clone() };
            run(&other, |archive| archive.conclude(ending(second), &Note { count: 2 }));
            if is_imported {
                let mut export = Vec::new();
                block_on(pack(&FolderStore::new(other), &kinds, &mut export)).unwrap();
                block_on(unpack(&FolderStore::new(folder.clone()), &kinds, &export)).unwrap();
            }
            assert_eq!(history(&folder).records, [ending([first, second][standing as usize - 1])]);
            assert_eq!(
                decode(&fs::read(folder.join("replays/same.json")).unwrap()),
                Ok(Note { count: standing })
            );
        }
    }
}

#[test]
fn the_history_is_in_the_order_of_play_whatever_the_order_of_storage_and_the_offsets() {
    let (_guard, folder) = scratch();
    let played = [
        (3, "2026-03-01T17:00:00+00:00"),
        (1, "2026-03-01T18:00:00+09:00"),
        (2, "2026-03-01T08:00:00-05:00"),
    ];
    run(&folder, |archive| {
        for (turns, started) in played {
            let mut record = record(turns);
            record.started = started.to_owned().try_into().unwrap();
            archive.append(record);
        }
        assert!(archive.history().records.is_sorted_by_key(|record| record.started));
    });
    assert_eq!(turns(&folder), [1, 2, 3]);
}

#[test]
fn an_import_restores_a_damaged_file_and_keeps_the_damaged_one_aside() {
    let kinds = [Kind::of::<Note>(NOTE).verified_by(|bytes| decode(bytes) != Ok(Note { count: 0 }))];
    let cases = [
        ("", true),
        (r#"{"version":1,"count":"x"}"#, true),
        (r#"{"version":1,"count":0}"#, true),
        (r#"{"version":2}"#, false),
    ];
    for (own, is_restored) in cases {
        let (_guard, folder) = scratch();
        let store = FolderStore::new(folder.clone());
        run(&folder, |archive| archive.write(NOTE, &Note { count: 7 }));
        let mut export = Vec::new();
        block_on(pack(&store, &kinds, &mut export)).unwrap();
        fs::write(folder.join(NOTE), own).unwrap();
        assert_eq!(block_on(unpack(&store, &kinds, &export)).unwrap().kept.is_empty(), is_restored);
        assert_eq!(decode(&fs::read(folder.join(NOTE)).unwrap()) == Ok(Note { count: 7 }), is_restored);
        let old = if is_restored { "note.json.damaged-1" } else { NOTE };
        assert_eq!(fs::read_to_string(folder.join(old)).unwrap(), own);
    }
}

#[test]
fn a_spreadsheet_has_the_signs_of_its_region_and_no_mark_that_turns_its_text() {
    let mut record =
        Record::new("reko", record(0).started, 90_000, Outcome::Lost, &json!({ "mode": "Ä;1.5\u{202E}" }));
    record.id = "a".into();
    let history = store::History { records: vec![record], skipped: Vec::new() };
    let [finnish, english] =
        [true, false].map(|comma| String::from_utf8(history.to_spreadsheet("reko", comma)).unwrap());
    assert_eq!(
        finnish,
        "\u{FEFF}game;started;minutes;result;mode;ranked;bot;id;version\n\
         reko;2026-03-01T18:30:00+02:00;1,5;lost;\"Ä;1.5?\";false;false;a;1\n"
    );
    assert!(english.starts_with("\u{FEFF}game,") && english.contains(",1.5,lost,Ä;1.5?,"));
}
