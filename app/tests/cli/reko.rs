//! `bot reko`, `reko autoplay` and their replays.

use serde_json::json;

use crate::Machine;

#[test]
fn a_bot_plays_and_its_mistakes_change_nothing() {
    let mistakes =
        [r#"{"move":[2,0]}"#, r#"{"ticks":0}"#, r#"{"aim":[1e40,0]}"#, r#"{"mvoe":[1,0]}"#, "[]", ""];
    let input = format!(
        "{{\"ticks\":100}}\n{}\n{{\"move\":[1,-1],\"aim\":[0,238],\"ticks\":2}}\n",
        mistakes.join("\n")
    );
    let answers = Machine::new().json("bot reko --seed 1", &input);
    assert_eq!([&answers[0]["phase"], &answers[1]["phase"]], ["intro", "playing"]);
    assert_eq!([&answers[0]["level"], &answers[0]["lives"], &answers[0]["score"]], [1, 3, 0]);
    assert_eq!(answers[0]["enemies"].as_array().unwrap().len(), 5);
    assert!(answers[2..8].iter().all(|answer| answer["error"].is_string()));
    assert_eq!(
        (&answers[8]["tick"], &answers[8]["player"]),
        (&json!(102), &json!({ "x": 326.0, "y": 234.0 }))
    );
    assert_eq!(
        (&answers[8]["bullets"][0]["vx"], &answers[8]["bullets"][0]["hostile"]),
        (&json!(-8.0), &json!(false))
    );
}

#[test]
fn a_bots_run_is_recorded_and_kept() {
    let machine = Machine::new();
    let answers = machine.json("bot reko --seed 2 --record run.json --keep", "{\"ticks\":100000}\n{}\n");
    assert_eq!(
        (&answers[1]["phase"], &answers[2]),
        (&json!("lost"), &json!({ "error": "the game is over" }))
    );
    let report = &machine.json("replay verify run.json --json", "")[0];
    let record = &machine.json("stats --game reko --json", "")[0][0];
    for told in [report, record] {
        assert_eq!((&told["result"], &told["score"]), (&json!("lost"), &answers[1]["score"]));
    }
    assert_eq!((&record["mode"], &record["ranked"]), (&json!("classic"), &json!(false)));
}

#[test]
fn autoplay_reports_its_games_and_records_the_last() {
    let machine = Machine::new();
    let report =
        &machine.json("reko autoplay --skill expert --games 3 --seed 5 --record last.json --json", "")[0];
    assert_eq!([&report["games"], &report["levels_reached"][3]], [3, 3]);
    let verified = &machine.json("replay verify last.json --json", "")[0];
    assert_eq!(verified["enemy_kinds"], json!(["zombie", "lurker", "cyclops", "terminator"]));

    let honest = std::fs::read_to_string(machine.path("last.json")).unwrap();
    assert!(honest.contains("\"seed\":7"));
    std::fs::write(machine.path("last.json"), honest.replace("\"score\":", "\"score\":1")).unwrap();
    machine.refuses("replay verify last.json", 1, "`score`");
    machine.refuses("reko autoplay --skill godlike", 2, "novice, average, expert");
    machine.refuses("bot reko --mode hard", 2, "classic");
}

#[test]
fn autoplay_plays_every_mode_and_a_team() {
    let machine = Machine::new();
    for (options, mode, players) in [
        ("--mode endless --seed 1", "endless", 1),
        ("--daily 2027-01-05", "daily", 1),
        ("--players 3", "classic", 3),
    ] {
        let report =
            &machine.json(&format!("reko autoplay {options} --skill novice --record run.json --json"), "")[0];
        let verified = &machine.json("replay verify run.json --json", "")[0];
        assert_eq!(
            [&verified["mode"], &verified["players"], &verified["score"]],
            [&json!(mode), &json!(players), &report["mean_score"]]
        );
    }
    machine.refuses("reko autoplay --mode daily --players 2", 2, "from 1 to 1");
    machine.refuses("bot reko --daily 2027-01-05 --seed 1", 2, "no seed");
}

#[test]
fn a_bot_picks_upgrades_and_moves_every_seat() {
    let input = "{\"pick\":3}\n{\"pick\":1}\n{\"ticks\":76,\"others\":[{\"move\":[0,1]}]}\n";
    let answers = Machine::new().json("bot reko --ruleset endless-1 --level 2 --players 2 --seed 1", input);
    assert!(answers[0]["phase"] == "choosing" && answers[1]["error"].is_string());
    assert_eq!(answers[2]["upgrades"], json!([answers[0]["offer"][1]]));
    assert!(answers[3]["players"][0]["y"] == 240.0 && answers[3]["players"][1]["y"].as_f64() > Some(240.0));
}

#[test]
fn every_listed_character_and_mode_can_be_played() {
    let machine = Machine::new();
    let list = machine.json("reko list --json", "").remove(0);
    let names = |key: &str| {
        list[key].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["characters", "upgrades", "enemies", "bosses", "modes"].map(|key| names(key).len()),
        [11, 46, 19, 9, 6]
    );
    for name in names("characters") {
        let start = machine.json(&format!("bot reko --character {name} --tier 10"), "").remove(0);
        assert!(start["heroes"][0]["character"] == name && start["tier"] == 10 && start["mode"] == "endless");
    }
    for name in names("modes") {
        assert_eq!(machine.json(&format!("bot reko --mode {name}"), "")[0]["mode"], name);
    }
    for name in names("rulesets") {
        assert_eq!(machine.json(&format!("bot reko --ruleset {name}"), "")[0]["ruleset"], name);
    }
    machine.refuses("bot reko --ruleset endless-1 --mode classic", 2, "belongs to the mode endless");
    machine.refuses("bot reko --mode classic --character crab", 2, "only with endless-2");
    machine.refuses("bot reko --tier 11", 2, "from 0 to 10");
    machine.refuses("bot reko --character crab,rook", 2, "one for each");
}

#[test]
fn a_bot_moves_at_any_angle_where_the_ruleset_allows_it() {
    let input = "{\"ticks\":70,\"move\":[0.3,-0.4]}\n{\"reroll\":true}\n";
    let new = Machine::new().json("bot reko --mode endless --seed 1", input);
    assert!((330.0..332.0).contains(&new[1]["player"]["x"].as_f64().unwrap()) && new[2]["error"].is_string());
    assert!(Machine::new().json("bot reko --ruleset endless-1 --seed 1", input)[1]["error"].is_string());
}
