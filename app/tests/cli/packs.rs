//! `space pack`, `--pack` and `--story`.

use std::fs;
use std::io::Write;

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Machine;

const FILES: [&str; 4] = ["pack.toml", "ships.toml", "letter.toml", "text/en.ftl"];

/// With the example in the folder `mine`.
fn machine() -> Machine {
    let machine = Machine::new();
    assert_eq!(machine.run("space pack new mine", "").code, Some(0));
    machine
}

fn read(machine: &Machine, file: &str) -> String {
    fs::read_to_string(machine.path("mine").join(file)).unwrap()
}

/// The example's files under `folder`, and then `more`.
fn write_zip(machine: &Machine, folder: &str, more: &[(String, Vec<u8>)]) {
    let mut zip = ZipWriter::new(fs::File::create(machine.path("mine.zip")).unwrap());
    let own = FILES.map(|file| (format!("{folder}{file}"), read(machine, file).into_bytes()));
    for (name, contents) in own.iter().chain(more) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn the_example_is_sound_and_is_never_written_over_anything() {
    let machine = machine();
    let report = machine.json("space pack check mine --json", "").remove(0);
    assert_eq!([&report["hulls"], &report["outfits"], &report["goods"], &report["stories"]], [1, 1, 0, 1]);
    fs::write(
        machine.path("mine/text/en.ftl"),
        read(&machine, "text/en.ftl").replace("A letter", "A long, late letter"),
    )
    .unwrap();
    assert_eq!(
        machine.json("space pack check mine --json", "")[0]["words"],
        report["words"].as_u64().unwrap() + 2
    );
    machine.refuses("space pack new mine", 1, "not empty");
    assert!(read(&machine, "text/en.ftl").contains("late letter"));
    let base = machine.json("space pack check --json", "").remove(0);
    assert!(base["stories"].as_u64() >= Some(13) && base["faults"] == json!([]));
}

#[test]
fn a_fault_has_its_file_its_line_and_its_cause() {
    let island = "[[story.scene]]\nname = \"island\"\nsilent = true\n[[story.scene.way]]\nend = \"done\"\n\n[[story.scene]]\nname = \"opened\"";
    // The file to spoil and how; then the file that is blamed, what is on the line that is blamed, and the cause.
    for (spoiled, old, new, blamed, at, cause) in [
        (
            "ships.toml",
            "\"pulse-laser\"",
            "\"pulse-lazer\"",
            "ships.toml",
            "pulse-lazer",
            "no outfit \"pulse-lazer\"",
        ),
        ("ships.toml", "crew = 1", "crue = 1", "ships.toml", "crue", "unknown field `crue`"),
        ("ships.toml", "speed = 350", "speed = nan", "ships.toml", "[[hull]]", "speed must be from"),
        ("ships.toml", "capacity = 14", "capacity = 2", "ships.toml", "[[hull]]", "stock outfits"),
        ("text/en.ftl", "hull-moth = Moth", "", "ships.toml", "[[hull]]", "hull-moth is missing"),
        (
            "text/en.ftl",
            "story-letter-choice-read",
            "story-letter-read",
            "letter.toml",
            "[[story.scene.way]]",
            "choice-read is missing",
        ),
        (
            "text/en.ftl",
            "{ $sender } nods",
            "{ $sister } nods",
            "text/en.ftl",
            "$sister",
            "no variable \"sister\"",
        ),
        (
            "letter.toml",
            "to = \"opened\"",
            "to = \"open\"",
            "letter.toml",
            "[[story.scene.way]]",
            "no scene \"open\"",
        ),
        (
            "letter.toml",
            "goal.berth = \"place\"",
            "goal.berth = \"plaice\"",
            "letter.toml",
            "[[story.scene]]",
            "no role \"plaice\"",
        ),
        (
            "letter.toml",
            "[[story.scene]]\nname = \"opened\"",
            island,
            "letter.toml",
            "[[story.scene]]",
            "\"island\" cannot be reached",
        ),
        (
            "letter.toml",
            "end = \"read\"",
            "on = \"docking\"",
            "letter.toml",
            "[[story.scene]]",
            "\"opened\" has no way on",
        ),
        (
            "pack.toml",
            "format = 1",
            "version = \"2.1\"\nformat = 2",
            "pack.toml",
            "format",
            "a newer Pelihalli",
        ),
    ] {
        let machine = machine();
        fs::write(machine.path("mine").join(spoiled), read(&machine, spoiled).replacen(old, new, 1)).unwrap();
        let ending = machine.run("space pack check mine --json", "");
        let fault = serde_json::from_str::<serde_json::Value>(&ending.output).unwrap()["faults"][0].take();
        assert!(
            ending.code == Some(1) && fault["cause"].as_str().is_some_and(|said| said.contains(cause)),
            "{new}: {fault}"
        );
        let line = fault["line"].as_u64().unwrap();
        assert_eq!(fault["file"], blamed);
        assert!(
            read(&machine, blamed).lines().nth(line as usize - 1).unwrap().contains(at),
            "{new}: {fault}"
        );
        machine.refuses("bot space --pack mine", 1, &format!("{blamed}, line {line}: "));
    }
}

#[test]
fn a_pack_reads_alike_however_it_was_saved_and_zipped() {
    let machine = machine();
    let clean = machine.json("space pack check mine --json", "");
    let litter = ["__MACOSX/mine/._pack.toml", "mine/.DS_Store", "mine/cover.png"]
        .map(|name| (name.to_owned(), vec![0xFF, 0]));
    for folder in ["", "mine/", "mine\\"] {
        write_zip(&machine, folder, &litter);
        assert_eq!(machine.json("space pack check mine.zip --json", ""), clean);
    }
    for file in FILES {
        let text = format!("\u{FEFF}{}", read(&machine, file).replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(machine.path("mine").join(file), bytes).unwrap();
    }
    assert_eq!(machine.json("space pack check mine --json", ""), clean);
}

#[test]
fn a_pack_past_a_limit_or_with_a_path_that_leaves_it_is_refused() {
    let machine = machine();
    let one = |name: &str, size: usize| vec![(name.to_owned(), vec![b'\n'; size])];

    for (more, because) in [
        (one("../outside.toml", 1), "leads out of the pack"),
        (one("text/../../outside.png", 1), "leads out of the pack"),
        (one("/outside.toml", 1), "leads out of the pack"),
        (one("C:\\outside.toml", 1), "leads out of the pack"),
        (one("a/b/c/d/e/deep.toml", 1), "more than 4 folders deep"),
        (one("large.toml", 5 << 20), "more than 4 MiB"),
        (one("other/pack.toml", 1), "one pack at a time"),
        ((0..500).flat_map(|number| one(&format!("{number}.toml"), 1)).collect(), "more than 500 files"),
        (vec![("deep.toml".to_owned(), format!("a = {}", "[".repeat(100_000)).into())], "deep.toml, line 1"),
        (
            vec![("text/fi.ftl".to_owned(), format!("a = {}", "{".repeat(100_000)).into())],
            "nested more than 12 deep",
        ),
    ] {
        write_zip(&machine, "", &more);
        machine.refuses("space pack check mine.zip", 1, because);
    }
    fs::write(machine.path("mine.zip"), vec![0; 9 << 20]).unwrap();
    machine.refuses("space pack check mine.zip", 1, "larger than 8 MiB");
    fs::write(machine.path("mine.zip"), "PK").unwrap();
    machine.refuses("space pack check mine.zip", 1, "not a zip");
    fs::create_dir(machine.path("empty")).unwrap();
    machine.refuses("space pack check empty", 1, "no pack.toml");
}

#[test]
#[cfg(unix)]
fn a_link_that_leaves_a_folder_is_not_followed() {
    let machine = machine();
    fs::write(machine.path("private.txt"), "secret").unwrap();
    std::os::unix::fs::symlink(machine.path("private.txt"), machine.path("mine/note.txt")).unwrap();
    machine.refuses("space pack check mine", 1, "leads out of the folder");
}

#[test]
fn a_bot_plays_the_example_story_to_its_pay() {
    let machine = machine();
    let command = "bot space --pack mine --story letter";
    let start = machine.json(command, "").remove(0);
    assert_eq!(start["choices"][1], json!({ "story": "letter", "choice": "refuse" }));
    let carry = json!({ "choose": { "story": "letter", "choice": "carry" } });
    let goal = machine.json(command, &format!("{carry}\n"))[1]["tales"][0]["goal"].take();
    let input = [
        carry,
        json!({ "leave": true }),
        json!({ "autopilot": goal }),
        json!({ "ticks": 3600 }),
        json!({ "ticks": 3600 }),
    ];
    let answers = machine.json(command, &input.map(|line| format!("{line}\n")).concat());
    let end = answers.iter().rfind(|answer| answer["error"].is_null()).unwrap();
    assert_eq!(end["tales"][0]["end"], "done");
    assert_eq!(
        end["credits"],
        start["credits"].as_u64().unwrap() + start["tales"][0]["pay"].as_u64().unwrap()
    );
    machine.refuses("bot space --story letter", 1, "no story \"letter\"");
}

#[test]
fn every_command_of_kaiku_takes_a_pack() {
    let machine = machine();
    fs::write(
        machine.path("moth.toml"),
        "title = ''\nseconds = 1\nplayer.hull = 'moth'\n[[expect]]\nthat = 'player.hull'\nis = 90",
    )
    .unwrap();
    machine.refuses("space scenario moth.toml", 1, "no hull \"moth\"");
    assert_eq!(machine.json("space scenario moth.toml --pack mine --json", "")[0]["passed"], true);
    fs::write(machine.path("mine/tuning.toml"), "tuning.calls.docked_seconds = 50").unwrap();
    for command in [
        "space simulate --seed 1 --size 3 --minutes 20 --json",
        "space autoplay --career trader --seed 1 --minutes 10 --json",
    ] {
        assert_ne!(machine.json(&format!("{command} --pack mine"), ""), machine.json(command, ""));
    }
}

#[test]
fn the_manuals_first_pack_is_flown_as_it_says() {
    let machine = machine();
    for block in include_str!("../../../docs/packs.md").split("```") {
        if let Some(file) = block.lines().nth(1).and_then(|line| line.strip_prefix("# mine/")) {
            let path = machine.path("mine").join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, block.split_once('\n').unwrap().1).unwrap();
        }
    }
    assert_eq!(machine.json("space pack check mine --json", "")[0]["stories"], 2);
    let take = json!({ "choose": { "story": "cat", "choice": "take" } });
    let taken = machine.json("bot space --pack mine --story cat", &format!("{take}\n")).remove(1);
    assert_eq!([&taken["ship"]["class"], &taken["tales"][0]["scene"]], ["moth", "aboard"]);
}
