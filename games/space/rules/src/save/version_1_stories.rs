//! Converts version 1's jobs and opening to the base pack's stories. This file names their scenes, roles and numbers,
//! so those names must stay in the pack.

use serde::Deserialize;
use serde_json::{Map, Result, Value, json};

#[derive(Deserialize)]
struct Job {
    offer: Offer,
    giver: Value,
    flags: Flags,
    progress: u32,
    is_homeward: bool,
    end: Value,
    reports: Value,
}

#[derive(Deserialize)]
struct Offer {
    errand: Errand,
    place: Value,
    pay: u32,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Errand {
    Plain(String),
    About(Map<String, Value>),
}

#[derive(Deserialize)]
struct Flags {
    giver: u8,
    place: u8,
}

#[derive(Deserialize)]
struct Opening {
    lesson: String,
    since: u32,
    /// The id of the pirate to fight, and later of the raider. `foe` and `victim` are 0 until their ships appear.
    foe: u32,
    victim: u32,
    names: Value,
    #[serde(default)]
    was_reported: bool,
}

fn port(role: &str, sector: &Value, flag: impl serde::Serialize) -> Value {
    json!({ "role": role, "member": { "port": { "sector": sector, "flag": flag } } })
}

fn fleet(role: &str, party: &Value, sector: &Value) -> Value {
    json!({ "role": role, "member": { "fleet": { "party": party, "sector": sector } } })
}

fn run_of_job(job: Job, now: u64) -> Value {
    let (kind, about) = match job.offer.errand {
        Errand::Plain(kind) => (kind, Value::Null),
        Errand::About(variant) => variant.into_iter().next().unwrap_or_default(),
    };
    let place = &job.offer.place;
    let mut cast = vec![port("giver", &job.giver, job.flags.giver)];
    let mut numbers = Vec::new();
    if about["fleet"].is_null() || kind == "witness" {
        cast.push(port("place", place, job.flags.place));
    }
    if !about["fleet"].is_null() {
        cast.push(fleet("ship", &about["fleet"], place));
    }
    if kind == "shortage" {
        cast.push(json!({ "role": "good", "member": { "good": { "good": about["good"] } } }));
        numbers.push(json!({ "name": "tonnes", "value": about["tonnes"] }));
    }
    // A job that has ended has already put its refugees ashore.
    let refugees = if kind == "relief" && job.end.is_null() { job.progress } else { 0 };
    numbers.push(json!({ "name": "progress", "value": job.progress - refugees }));
    json!({
        "story": kind, "scene": if job.is_homeward { "homeward" } else { "outward" }, "cast": cast, "numbers": numbers,
        "pay": job.offer.pay, "began": now, "since": now, "end": job.end, "refugees": refugees, "mail": job.reports,
    })
}

/// Converts the opening. Version 1 gives it no giver, so the port of the player's sector takes that role.
fn run_of_opening(opening: &Opening, here: &Value, owner: &Value) -> Value {
    let party =
        |id: u32, flag: &Value, name: &str| json!({ "id": id, "faction": flag, "name": opening.names[name] });
    let mut cast = vec![port("giver", here, owner)];
    if opening.victim != 0 {
        cast.push(fleet("victim", &party(opening.victim, owner, "victim"), here));
        cast.push(fleet("raider", &party(opening.foe, &json!(0), "raider"), here));
    } else if opening.foe != 0 {
        cast.push(fleet("pirate", &party(opening.foe, &json!(1), "raider"), here));
    }
    json!({
        "story": "opening", "scene": opening.lesson, "cast": cast,
        "numbers": [{ "name": "reported", "value": u8::from(opening.was_reported) }],
        "pay": 0, "began": 0, "since": opening.since, "end": null, "refugees": 0, "mail": [],
    })
}

/// Converts the jobs and the opening in `career`, whose lists must already have become objects. `owner` owns the
/// player's sector, and `now` is in seconds. Returns the number of refugees aboard.
pub(super) fn change(career: &mut Value, here: &Value, owner: &Value, now: u64) -> Result<u64> {
    let jobs = Vec::<Job>::deserialize(&career["jobs"])?;
    let runs: Vec<Value> = jobs.into_iter().map(|job| run_of_job(job, now)).collect();
    let refugees = runs.iter().filter_map(|run| run["refugees"].as_u64()).sum();
    let opening = Option::<Opening>::deserialize(&career["opening"])?;
    career["jobs"] = runs.into();
    career["opening"] = opening.map(|opening| run_of_opening(&opening, here, owner)).into();
    Ok(refugees)
}
