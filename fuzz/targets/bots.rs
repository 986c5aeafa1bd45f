//! Lines of the bot protocol. The first byte chooses the game. A refused line must change nothing.
#![no_main]

use arcade::bot::{MinesTable, RekoTable, SpaceTable, Table};
use arcade::options::{MinesOptions, RekoOptions, read_scenario};
use serde_json::{Value, from_value, json};

fn space(scenario: &[u8]) -> Box<dyn Table> {
    Box::new(SpaceTable::new(read_scenario(&space_content::Content::base(), scenario).unwrap().start()))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&game, lines)) = input.split_first() else { return };
    let mut table: Box<dyn Table> = match game % 4 {
        0 => Box::new(
            MinesTable::new(
                from_value::<MinesOptions>(json!({ "seed": "1" }))
                    .unwrap()
                    .resolve(|_| Err(store::Fault::new(store::Trouble::Missing, "")))
                    .unwrap(),
            )
            .unwrap(),
        ),
        1 => {
            let options = from_value::<RekoOptions>(
                json!({ "mode": "endless", "level": "3", "players": "2", "seed": "1" }),
            )
            .unwrap();
            Box::new(RekoTable::new(options.resolve().unwrap().setup()))
        }
        2 => space(include_bytes!("../../games/space/scenarios/job-dispatch.toml")),
        _ => space(include_bytes!("../../games/space/scenarios/orbit-tribute.toml")),
    };
    // Hours of play are allowed, and would be mistaken for a hang.
    let is_long = |line: &str| {
        serde_json::from_str::<Value>(line)
            .is_ok_and(|line| line["ticks"].as_u64().is_some_and(|ticks| (200..=1_080_000).contains(&ticks)))
    };
    for line in String::from_utf8_lossy(lines).lines().take(12).filter(|line| !is_long(line)) {
        let before = table.observation();
        assert!(table.command(line).is_ok() || table.observation() == before);
    }
});
