//! The real program killed, crowded, and given a disk that takes nothing.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::Machine;

const LOSE: &str = "{\"open\":[0,0]}\n";

/// A game that can be told from the others by its width.
fn game(width: usize) -> String {
    format!("bot mines --keep --record last.json --board *{}", ".".repeat(width - 1))
}

/// Of the games in the history. Each must have its replay, whole.
fn widths(machine: &Machine) -> Vec<u64> {
    let records = machine.json("stats --json", "").remove(0);
    let width = |record: &Value| {
        let replay =
            fs::read(machine.path(&format!("data/replays/{}.json", record["id"].as_str().unwrap()))).unwrap();
        arcade::verify_replay(&replay).unwrap();
        record["width"].as_u64().unwrap()
    };
    records.as_array().unwrap().iter().map(width).collect()
}

#[test]
fn two_hundred_kills_while_saving_lose_no_acknowledged_game() {
    let machine = Machine::new();
    let mut acknowledged = Vec::new();
    let mut killed = 0;
    // It grows after each kill that came first, and shrinks after each that came too late. So the kills
    // gather where the saving is, however fast the disk.
    let mut patience = Duration::from_micros(200);
    for width in 2..4096 {
        let mut child = machine.start(&[], &game(width));
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut answer = String::new();
        output.read_line(&mut String::new()).unwrap();
        child.stdin.as_mut().unwrap().write_all(LOSE.as_bytes()).unwrap();
        let deadline = Instant::now() + patience * (1 + width as u32 % 8) / 8;
        while Instant::now() < deadline {
            std::thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        output.read_to_string(&mut answer).unwrap();
        if answer.ends_with('\n') {
            acknowledged.push(width as u64);
            patience = patience * 3 / 4;
        } else {
            killed += 1;
            patience = patience * 21 / 20;
        }
        if let Ok(replay) = fs::read(machine.path("last.json")) {
            arcade::verify_replay(&replay).unwrap();
        }
        if killed >= 200 && !acknowledged.is_empty() {
            break;
        }
    }
    let kept = widths(&machine);
    assert!(
        killed >= 200 && !acknowledged.is_empty() && acknowledged.iter().all(|width| kept.contains(width))
    );
}

#[test]
fn eight_at_once_lose_none_of_each_others_games() {
    let machine = &Machine::new();
    std::thread::scope(|scope| {
        for first in 2..10 {
            scope.spawn(move || {
                for width in (first..82).step_by(8) {
                    machine.json(&game(width), LOSE);
                }
            });
        }
    });
    let mut kept = widths(machine);
    kept.sort_unstable();
    assert_eq!((kept, machine.run("stats", "").errors), ((2..82).collect(), String::new()));
}

#[test]
fn a_disk_that_fills_in_the_middle_of_a_line_is_told_and_spoils_nothing_else() {
    let machine = Machine::new();
    // No file may grow past 512 bytes.
    let on_a_full_disk = |width| {
        machine.run_in(&["sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"], &game(width), LOSE)
    };
    let (width, ending) = (2..9)
        .map(|width| (width, on_a_full_disk(width)))
        .find(|(_, ending)| ending.code != Some(0))
        .unwrap();
    assert!(
        ending.code == Some(1) && ending.errors.contains("could not write the history"),
        "{}",
        ending.errors
    );
    machine.json(&game(20), LOSE);
    assert_eq!(widths(&machine), (2..width as u64).chain([20]).collect::<Vec<_>>());
}

#[test]
fn a_read_only_folder_is_told_and_still_read() {
    let machine = Machine::new();
    machine.json(&game(2), LOSE);
    let set_modes = |modes: [u32; 3]| {
        for (path, mode) in ["data", "data/replays", "data/history.jsonl"].into_iter().zip(modes) {
            fs::set_permissions(machine.path(path), Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes([0o555, 0o555, 0o444]);
    // Root has to give up its right to write anywhere.
    let is_root = machine.path("data").metadata().unwrap().uid() == 0;
    let wrapper: &[&str] =
        if is_root { &["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] } else { &[] };
    let ending = machine.run_in(wrapper, &game(3), LOSE);
    let export = machine.run_in(wrapper, "export all.json", "");
    set_modes([0o755, 0o755, 0o644]);
    assert!(ending.code == Some(1) && ending.errors.contains("Permission denied"), "{}", ending.errors);
    assert!(export.output.contains("records: 1") && widths(&machine) == [2]);
}

#[test]
fn other_users_cannot_read_a_key_in_the_data_folder_or_in_an_export() {
    let machine = Machine::new();
    let profile = r#"{"version":1,"name":"Owner"}"#;
    fs::create_dir_all(machine.path("first")).unwrap();
    fs::write(machine.path("first/together.json"), profile).unwrap();
    machine.json("export all.json --data-dir first --json", "");
    machine.json("import all.json --json", "");
    for file in ["all.json", "data/together.json"] {
        assert_eq!(fs::metadata(machine.path(file)).unwrap().mode() & 0o077, 0, "{file}");
    }
}
