//! `bot mines`, its options and its replays.

use serde_json::json;

use crate::Machine;

#[test]
fn a_bot_wins_and_its_mistakes_change_nothing() {
    let input = "{\"open\":[9,0]}\nnonsense\n{\"flag\":[0,0]}\r\n{\"open\":[0,0]}\n{\"open\":[1,0]}\n\
                 {\"chord\":[1,0]}\n{\"open\":[2,1]}";
    let answers = Machine::new().json("bot mines --board *../...", input);
    let errors: Vec<bool> = answers.iter().map(|answer| answer["error"].is_string()).collect();
    assert_eq!(errors, [false, true, true, false, true, false, false, true]);
    let won =
        json!({ "status": "won", "width": 3, "height": 2, "mines": 1, "turns": 2, "rows": ["F10", "110"] });
    assert_eq!(answers[6], won);
}

#[test]
fn a_seed_and_a_start_give_the_same_board() {
    let machine = Machine::new();
    let board = |seed| {
        machine.json(&format!("bot mines --width 7 --height 31 --mines 40 --start 6,30 --seed {seed}"), "")
    };
    assert_eq!(board(5), board(5));
    assert_ne!(board(5), board(6));
    assert!(board(5)[0]["rows"][30].as_str().unwrap().ends_with('0'));
}

#[test]
fn impossible_options_name_the_allowed_range() {
    let machine = Machine::new();
    for (options, because) in [
        ("--width 0 --height 9 --mines 1", "width must be a whole number from 1 to 4096"),
        ("--width 9 --height 4097 --mines 1", "height must be a whole number from 1 to 4096"),
        ("--width 9 --height 9 --mines 81", "from 0 to 80"),
        ("--width 9 --height 9 --mines -1", "from 0 to 80"),
        ("--width 9", "width, height and mines together"),
        ("--preset hard", "beginner, intermediate, expert"),
        ("--start 9,0", "X from 0 to 8"),
        ("--seed x", "seed must be a whole number"),
    ] {
        machine.refuses(&format!("bot mines {options}"), 2, because);
        machine.refuses(&format!("play mines {options}"), 2, because);
    }
}

#[test]
fn a_board_file_reads_alike_however_it_was_saved() {
    let machine = Machine::new();
    let utf16: Vec<u8> = "\u{FEFF}*..\r\n...\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"*..\n...".to_vec(), b"\xEF\xBB\xBF*.. \r\n...\r\n\r\n".to_vec(), utf16] {
        std::fs::write(machine.path("board.txt"), bytes).unwrap();
        assert_eq!(
            machine.json("bot mines --board board.txt --start 2,0", "")[0]["rows"],
            json!([".10", ".10"])
        );
    }
    std::fs::write(machine.path("board.txt"), "*..\n..\n").unwrap();
    machine.refuses("bot mines --board board.txt", 1, "line 2");
    machine.refuses("bot mines --board missing.txt", 1, "missing.txt");
}

#[test]
fn a_recording_verifies_until_it_is_altered() {
    let machine = Machine::new();
    machine.json("bot mines --board *../... --record game.json", "{\"open\":[1,1]}\n{\"open\":[0,0]}\n");
    let report = &machine.json("replay verify game.json --json", "")[0];
    assert_eq!((&report["game"], &report["result"]), (&json!("mines"), &json!("lost")));

    let honest = std::fs::read_to_string(machine.path("game.json")).unwrap();
    for (from, to, because) in
        [("lost", "won", "`result`"), ("\"version\":2", "\"version\":3", "newer"), ("}", "", "damaged")]
    {
        std::fs::write(machine.path("game.json"), honest.replace(from, to)).unwrap();
        machine.refuses("replay verify game.json", 1, because);
    }
}

#[test]
fn generated_boards_do_not_depend_on_the_threads_and_open_by_their_codes() {
    let machine = Machine::new();
    let generate = |threads| {
        machine.json(&format!("mines generate --preset expert --first-click no-guess --start 3,3 --seed 1 --count 5 --threads {threads} --json"), "")
    };
    let boards = generate(1);
    assert_eq!((boards.len(), &boards), (5, &generate(3)));
    let code = boards[4]["code"].as_str().unwrap();
    let info = &machine.json(&format!("mines info {code} --json"), "")[0];
    assert_eq!((&info["rows"], &info["start"]), (&boards[4]["rows"], &json!([3, 3])));
    assert_eq!(machine.json(&format!("bot mines --board {code}"), "")[0]["turns"], 1);
    assert_eq!(machine.json(&format!("mines autoplay --board {code} --games 2 --json"), "")[0]["wins"], 2);

    let wins = |threads| {
        machine.json(&format!("mines autoplay --seed 1 --games 300 --threads {threads} --json"), "")[0]["wins"].clone()
    };
    assert_eq!(wins(1), wins(2));
    machine.refuses(
        "mines generate --width 2 --height 2 --mines 2 --first-click no-guess",
        1,
        "no board that needs no guess",
    );
    machine.refuses("mines generate --daily 2026-02-30", 2, "by a date");
}

#[test]
fn positions_are_analysed_from_lines_and_files() {
    let machine = Machine::new();
    let answer = json!({ "p": [[0.5, 0.5, 0.0], [null, null, 0.0]], "safe": [[2, 0], [2, 1]], "best": [2, 0], "exact": true });
    let ending = machine.run(
        "mines analyze --json",
        "{\"mines\":1,\"rows\":[\"8.\"]}\n\n{\"mines\":1,\"rows\":[\"..F\",\"11.\"]}\r\n",
    );
    let lines: Vec<serde_json::Value> =
        ending.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines[0]["error"].as_str().unwrap().contains("row 1, column 1"));
    assert_eq!((ending.code, &lines[1]), (Some(1), &answer));
    assert!(
        machine.run("mines analyze --json", &"[".repeat(33 << 20)).output.contains("a line may be at most")
    );

    std::fs::write(machine.path("stuck.csv"), "\u{FEFF}My position\r\n.;.;f\r\n1;1;.\r\n").unwrap();
    assert_eq!(machine.json("mines analyze stuck.csv --mines 1 --json", "")[0], answer);
    machine.refuses("mines analyze stuck.csv", 2, "--mines");
    machine.refuses("mines analyze stuck.csv --mines 4", 1, "cannot be met");
    machine.refuses("bot mines --board stuck.csv", 1, "is a position");
}

#[test]
fn a_replay_is_exported_described_and_reviewed() {
    let machine = Machine::new();
    machine.json("bot mines --board *./../.. --record game.json", "{\"open\":[0,2]}\n{\"open\":[0,0]}\n");
    for format in ["text", "mbf", "code", "rawvf"] {
        machine.json(&format!("mines export game.json --format {format} --output copy"), "");
        let info = &machine.json("mines info copy --json", "")[0];
        assert_eq!(
            [&info["rows"], &info["bv3"], &info["openings"], &info["islands"]],
            [&json!(["*.", "..", ".."]), &json!(2), &json!(1), &json!(1)]
        );
        assert_eq!(info["won"].as_bool(), (format == "rawvf").then_some(false));
    }
    let review = &machine.json("mines review copy --json", "")[0];
    assert_eq!((&review["avoidable"], &review["moves"][1]["grade"]), (&json!(false), &json!("forced-guess")));
    machine.refuses("mines export game.json --format tatham", 1, "at least 9 safe cells");
    machine.refuses("replay watch *./..", 1, "no moves to watch");
}

#[test]
fn a_replay_keeps_its_clicks_as_evf_and_is_imported_once() {
    let machine = Machine::new();
    std::fs::create_dir(machine.path("games")).unwrap();
    let events = "0 lc (24 24)\n0 lr (24 24)\n1 rc (8 8)\n1.5 lc (24 24)\n1.507 lr (24 24)";
    let replay = format!("Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n{events}\n");
    std::fs::write(machine.path("games/a.rawvf"), replay).unwrap();
    std::fs::write(machine.path("games/board.txt"), "*.").unwrap();
    for format in ["evf", "json"] {
        machine.run(&format!("mines export games/a.rawvf --format {format} --output games/b.{format}"), "");
        let review = machine.json(&format!("mines review games/b.{format} --json"), "").remove(0);
        let figures = ["left", "right", "double", "path", "zini"].map(|name| review[name].as_f64().unwrap());
        assert_eq!((figures, &review["ioe"]), ([1.0, 1.0, 1.0, 45.3, 2.0], &json!(2.0 / 3.0)));
    }
    let refused = json!([{ "name": "board.txt", "cause": "it holds no played game" }]);
    for (imported, repeats) in [(1, 2), (0, 3)] {
        let report = machine.json("mines import games --json", "").remove(0);
        assert_eq!(report, json!({ "imported": imported, "repeats": repeats, "refused": refused }));
    }
    machine.refuses("mines import games/board.txt", 1, "no replay to import");
    let records = machine.json("stats --json", "").remove(0);
    assert_eq!((records.as_array().unwrap().len(), &records[0]["guest"]), (1, &json!(true)));
}

#[test]
fn every_command_takes_a_shape_and_a_rule() {
    let machine = Machine::new();
    let generated = &machine.json("mines generate --shape hex --rule fog --grade two --seed 1 --json", "")[0];
    let info = &machine.json(&format!("mines info {} --json", generated["code"].as_str().unwrap()), "")[0];
    let fields = ["shape", "rule", "grade", "mines"].map(|field| info[field].clone());
    assert_eq!(
        (fields, &info["rows"]),
        ([json!("hex"), json!("fog"), json!("two"), json!(12)], &generated["rows"])
    );
    assert_eq!(
        machine.json("bot mines --shape knight --board *../... --start 2,1", "")[0]["rows"],
        json!(["...", "..1"])
    );
    assert_eq!(
        machine.json("mines autoplay --rule fair --preset expert --games 20 --json", "")[0]["wins"],
        20
    );
    let line = r#"{"mines":11,"rows":[".....","..b..","....."]"#;
    let answers = [
        machine.json("mines analyze --json", &format!(r#"{line},"shape":"triangle"}}"#)),
        machine.json("mines analyze --json --shape triangle", &format!("{line}}}")),
    ];
    assert!(answers.iter().all(|answer| answer[0]["safe"] == json!([[0, 2], [4, 2]])), "{answers:?}");
    for (command, code, because) in [
        ("bot mines --shape round", 2, "square, hex, triangle, wrap, knight"),
        ("bot mines --shape wrap --width 2 --height 9 --mines 1", 2, "at least 3 cells"),
        ("bot mines --rule liar --width 200 --height 51 --mines 1", 2, "at most"),
        ("bot mines --grade two --first-click safe", 2, "no-guess"),
        ("bot mines --field 61", 2, "from 1 to 60"),
        ("bot mines --weekly --shape hex", 2, "its own shape"),
        ("mines export *../... --shape hex --format mbf", 1, "only square fields"),
    ] {
        machine.refuses(command, code, because);
    }
}
