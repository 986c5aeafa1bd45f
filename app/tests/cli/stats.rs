//! `stats`, and what `--keep` puts in it.

use serde_json::json;

use crate::Machine;

const LOSE: &str = "bot mines --board *../... --start 0,0";

#[test]
fn only_kept_games_enter_the_history_and_none_is_ranked() {
    let machine = Machine::new();
    machine.json(LOSE, "");
    machine.refuses("stats", 1, "no such folder as data");
    machine.refuses("export all.json", 1, "no such folder as data");
    std::fs::create_dir(machine.path("data")).unwrap();
    assert_eq!(machine.json("stats --format json", ""), [json!([])]);

    machine.json(&format!("{LOSE} --keep"), "");
    machine.json("bot mines --board *../... --start 1,1 --keep", "");
    let records = &machine.json("stats --game mines --format json", "")[0];
    let expected = json!({
        "game": "mines", "result": "lost", "turns": 1, "width": 3, "height": 2, "mines": 1, "first_click": "any", "assisted": false,
        "ranked": false, "bot": true, "version": 1, "minutes": 0.0,
        "digest": "779901778b6da582103dd6ad18a9ef01b97a9a35", "id": records[0]["id"], "started": records[0]["started"],
    });
    assert_eq!(records[0], expected);
    assert_eq!(records[1]["result"], "abandoned");
    assert_ne!(records[0]["id"], records[1]["id"]);
    assert_eq!(machine.json("stats --game reko --format json", ""), [json!([])]);
    assert_eq!(machine.run("stats --format csv", "").output.lines().count(), 3);
    assert!(machine.run("stats", "").output.contains("abandoned"));
}

#[test]
fn a_torn_line_costs_only_itself() {
    let machine = Machine::new();
    machine.json(&format!("{LOSE} --keep"), "");
    let history = machine.path("data/history.jsonl");
    std::fs::write(&history, std::fs::read_to_string(&history).unwrap() + "{\"version\":1,\"ga").unwrap();
    machine.json(&format!("{LOSE} --keep"), "");
    assert_eq!(machine.json("stats --json", "")[0].as_array().unwrap().len(), 2);
    assert!(machine.run("stats", "").errors.contains("line 2"));
}

#[test]
fn a_history_that_cannot_be_written_is_an_error() {
    let machine = Machine::new();
    std::fs::write(machine.path("data"), "a file where the folder should be").unwrap();
    let ending = machine.run(&format!("{LOSE} --keep"), "");
    assert_eq!(ending.code, Some(1));
    assert!(ending.errors.contains("could not write the history"), "{}", ending.errors);
}
