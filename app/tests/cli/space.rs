//! `bot space`, its saves, and `space scenario`.

use serde_json::json;

use crate::Machine;

#[test]
fn a_bot_flies_and_its_mistakes_change_nothing() {
    let mistakes = [
        r#"{"turn":2}"#,
        r#"{"ticks":0}"#,
        r#"{"trust":true}"#,
        r#"{"target":99999}"#,
        r#"{"revive":true}"#,
        "7",
    ];
    let input = format!(
        "{{\"ticks\":30}}\n{}\n{{\"thrust\":true,\"ticks\":30}}\n{{\"self_destruct\":true}}\n{{}}\n",
        mistakes.join("\n")
    );
    let answers = Machine::new().json("bot space --seed 1 --size 3", &input);
    assert_eq!([&answers[0]["tick"], &answers[1]["tick"], &answers[8]["tick"]], [0, 30, 60]);
    assert_eq!(answers[0]["ship"]["x"], answers[1]["ship"]["x"]);
    assert!(answers[2..8].iter().all(|answer| answer["error"].is_string()));
    assert_ne!(answers[8]["ship"]["vx"], 0.0);
    assert_eq!(
        (&answers[9]["status"], &answers[10]),
        (&json!("dead"), &json!({ "error": "the ship is destroyed" }))
    );
}

#[test]
fn a_recorded_game_goes_on_as_an_unbroken_one() {
    let machine = Machine::new();
    let first = "{\"thrust\":true,\"fire\":true,\"ticks\":300}\n";
    let second = "{\"turn\":0.2,\"fire\":true,\"ticks\":300}\n";
    let unbroken = machine.json("bot space --seed 2", &[first, second].concat());
    machine.json("bot space --seed 2 --record game.json --keep", first);
    assert_eq!(machine.json("bot space --load game.json", second)[1], unbroken[2]);
    assert_eq!(machine.json("stats --game space --json", "")[0][0]["mode"], "career");

    let save = std::fs::read(machine.path("game.json")).unwrap();
    std::fs::write(machine.path("game.json"), &save[..save.len() / 2]).unwrap();
    machine.refuses("bot space --load game.json", 1, "damaged");
    machine.refuses("bot space --load game.json --seed 1", 2, "no seed or size");
    machine.refuses("bot space --size 33", 2, "from 3 to 32");
}

#[test]
fn a_scenario_passes_fails_or_is_refused_with_its_line() {
    let machine = Machine::new();
    let write = |expected: &str| {
        let text = format!(
            "\u{FEFF}title = 'Still'\r\nseconds = 1\r\n\r\n[[expect]]\r\nthat = 'player.x'\r\n{expected}\r\n"
        );
        std::fs::write(machine.path("still.toml"), text).unwrap();
    };
    write("is = 0");
    assert_eq!(machine.json("space scenario still.toml --json", "")[0]["passed"], true);
    assert_eq!(machine.json("bot space --scenario still.toml", "")[0]["rocks"], json!([]));
    write("above = 5");
    let failed = machine.run("space scenario still.toml", "");
    assert!(
        failed.code == Some(1) && failed.output.contains("FAILED line 4: player.x should be above 5"),
        "{}",
        failed.output
    );
    write("over = 5");
    machine.refuses("space scenario still.toml", 1, "line 6: unknown field `over`");
}

#[test]
fn a_galaxy_is_simulated_alike_each_time() {
    let machine = Machine::new();
    let [first, again, other] = [1, 1, 2].map(|seed| {
        machine.json(&format!("space simulate --seed {seed} --size 4 --minutes 20 --json"), "").remove(0)
    });
    assert!(first == again && first["digest"] != other["digest"]);
    assert!(
        first["factions"][0]["name"] == "Subspace Pirates"
            && first["factions"][1]["sectors"].as_u64() > Some(0)
    );
    assert!(
        first["population_start"].as_u64() > Some(0)
            && first["population_end"].is_u64()
            && first["sectors_changed_hands"].is_u64()
    );
    machine.refuses("space simulate --race cat", 2, "humanoid, insectoid or robotoid");
}

#[test]
fn a_bot_docks_and_trades() {
    let machine = Machine::new();
    let start = machine.json("bot space --seed 3", "{\"news\":true}\n").remove(1);
    assert_eq!(
        start["news"]["sectors"].as_array().unwrap().len() as u64,
        start["size"].as_u64().unwrap().pow(2)
    );
    let goal = json!({ "sector": [start["sector"]["x"], start["sector"]["y"]], "at": [start["station"]["x"], start["station"]["y"]] });
    let buy = |tonnes: u32| json!({ "buy": { "good": "ice", "tonnes": tonnes } });
    let input =
        [json!({ "autopilot": goal }), json!({ "ticks": 900 }), buy(99), buy(2), json!({ "leave": true })];
    let answers = machine.json("bot space --seed 3", &input.map(|line| format!("{line}\n")).concat());
    assert!(
        answers[2]["visit"] == "station"
            && answers[2]["port"]["market"][0]["good"] == "ice"
            && answers[3]["error"].is_string()
    );
    assert!(
        answers[5]["ship"]["cargo"][0]["tonnes"] == 2
            && answers[5]["credits"].as_u64() < Some(1000)
            && answers[5]["port"].is_null()
    );
}
