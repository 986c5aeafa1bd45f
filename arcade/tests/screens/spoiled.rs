//! A save of Kaiku in which any one thing makes no sense is refused, or plays on.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use arcade::bot::{SpaceTable, Table};
use serde_json::{Value, json};
use space_rules::{Content, Space, save};

/// A pointer to the first part of each shape. The items of a long list are all of one shape.
fn parts(value: &Value, pointer: String, shape: String, found: &mut BTreeMap<String, String>) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields.iter() {
                parts(field, format!("{pointer}/{name}"), format!("{shape}/{name}"), found);
            }
        }
        Value::Array(items) => {
            let is_tuple =
                items.iter().any(|item| std::mem::discriminant(item) != std::mem::discriminant(&items[0]));
            for (at, item) in items.iter().enumerate() {
                parts(
                    item,
                    format!("{pointer}/{at}"),
                    format!("{shape}/{}", if is_tuple { at } else { 0 }),
                    found,
                );
            }
        }
        _ => {}
    }
    found.entry(shape).or_insert(pointer);
}

fn save(scenario: &str, commands: &[&str]) -> Value {
    let scenario = arcade::options::read_scenario(
        &Content::base(),
        &std::fs::read(format!("../games/space/scenarios/{scenario}.toml")).unwrap(),
    );
    let mut table = SpaceTable::new(scenario.unwrap().start());
    for command in commands.iter() {
        table.command(command).unwrap();
    }
    as_json(&arcade::options::read_space_save(&Content::base(), &table.replay()).unwrap())
}

/// A list of its parts.
fn as_json(space: &Space) -> Value {
    save::parts(space).map(|part| serde_json::from_str::<Value>(&part).unwrap()).collect()
}

#[test]
fn a_save_whose_state_is_cut_or_altered_is_refused() {
    let sound: Value = serde_json::from_slice(
        &SpaceTable::new(Space::career(&Content::base(), 1, 3, Default::default())).replay(),
    )
    .unwrap();
    assert!(arcade::options::read_space_save(&Content::base(), sound.to_string().as_bytes()).is_ok());
    let state = sound["state"].as_str().unwrap();
    let altered = format!("{}AAAA{}", &state[..4000], &state[4004..]);
    for nonsense in [json!(state[..4000]), json!(altered), json!(""), json!("!"), json!({})] {
        let mut spoiled = sound.clone();
        spoiled["state"] = nonsense;
        assert!(arcade::options::read_space_save(&Content::base(), spoiled.to_string().as_bytes()).is_err());
    }
}

/// Whether the save was taken.
fn play(parts: &Value) -> bool {
    let Ok(space) =
        save::load(&Content::base(), parts.as_array().into_iter().flatten().map(Value::to_string))
    else {
        return false;
    };
    let mut table = SpaceTable::new(space);
    for line in [r#"{"ticks":130,"fire":true,"launch":true}"#, r#"{"news":true}"#] {
        let _ = table.command(line);
    }
    true
}

#[test]
fn the_largest_cargo_is_refused_and_the_longest_shadowing_plays_on() {
    let sound = save("news-call", &[r#"{"fire":true,"ticks":100}"#]);
    let mut found = BTreeMap::new();
    parts(&sound, String::new(), String::new(), &mut found);
    for (field, is_taken) in [("/fleet/shadow/seconds", true), ("/crafts/0/ship/cargo/0/tonnes", false)] {
        let (_, pointer) = found.iter().find(|(shape, _)| shape.ends_with(field)).unwrap();
        let mut spoiled = sound.clone();
        *spoiled.pointer_mut(pointer).unwrap() = u32::MAX.into();
        assert_eq!(play(&spoiled), is_taken, "{field}");
    }
}

#[test]
#[ignore = "takes minutes; `cargo xtask soak` runs it"]
fn whatever_one_part_is_spoiled_to_nothing_panics() {
    let saves = [
        save("news-call", &[r#"{"fire":true,"ticks":100}"#]),
        save(
            "news-name-cleared",
            &[r#"{"ticks":120}"#, r#"{"make_amends":true}"#, r#"{"accept":0}"#, r#"{"leave":true}"#],
        ),
        save("orbit-fighters", &[r#"{"ticks":120}"#, r#"{"assault":true}"#, r#"{"ticks":300}"#]),
        as_json(&Space::career(&Content::base(), 1, 3, Default::default())),
    ];
    let mut done = BTreeMap::new();
    let mut panics = Vec::new();
    for sound in saves {
        let mut found = BTreeMap::new();
        parts(&sound, String::new(), String::new(), &mut found);
        for (_, pointer) in found.into_iter().filter(|(shape, _)| done.insert(shape.clone(), ()).is_none()) {
            let harms = match sound.pointer(&pointer).unwrap() {
                Value::Array(_) => vec![json!([])],
                Value::Number(number) if number.is_f64() => {
                    vec![json!(1e39), json!(-3e38), json!(0.0), json!(-1.0)]
                }
                Value::Number(_) => {
                    [0, -1, 99, 255, 32_767, 65_535, i32::MAX.into(), u32::MAX.into(), i64::MAX]
                        .map(Value::from)
                        .into()
                }
                _ => Vec::new(),
            };
            for harm in harms {
                let mut spoiled = sound.clone();
                *spoiled.pointer_mut(&pointer).unwrap() = harm.clone();
                if catch_unwind(|| play(&spoiled)).is_err() {
                    panics.push(format!("{pointer} = {harm}"));
                }
            }
        }
    }
    assert!(done.len() > 200 && panics.is_empty(), "{panics:#?}");
}
