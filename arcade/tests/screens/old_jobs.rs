//! Saves that release 0.1.0 made in the middle of each kind of job. `observed.json` has what its bot was told then.

use std::fs;

use serde_json::{Map, Value};
use sim::Game;
use space_rules::{Command, Content, Controls, Good, Id, Space, story};

const FOLDER: &str = "tests/screens/jobs-of-0.1.0";

fn load(kind: &str) -> Space {
    arcade::options::read_space_save(&Content::base(), &fs::read(format!("{FOLDER}/{kind}.json")).unwrap())
        .unwrap()
}

#[test]
fn every_job_is_as_it_was_left() {
    let observed: Map<String, Value> =
        serde_json::from_slice(&fs::read(format!("{FOLDER}/observed.json")).unwrap()).unwrap();
    assert_eq!(observed.len(), 12);
    for (kind, then) in observed {
        let now = load(&kind).observe()["jobs"][0].take();
        // The mark of an escort was on the convoy, and is on its port.
        let fields =
            then.as_object().unwrap().iter().filter(|(field, _)| kind != "escort" || *field != "goal");
        for (field, value) in fields {
            assert_eq!(now[field], *value, "{kind}: {field}");
        }
    }
}

#[test]
fn those_that_need_no_fight_can_be_finished_for_their_pay() {
    for kind in ["shortage", "overdue", "dispatch", "witness", "mend-relay", "relief", "smuggle"] {
        let mut space = load(kind);
        let events = &mut Vec::new();
        let credits = space.captain().credits();
        for _ in 0..300 {
            let job = &space.record().jobs()[0];
            if job.end.is_some() {
                break;
            }
            let goal = story::goal_of(&space.view(), job);
            if kind == "shortage" && space.visit().is_some() {
                space.apply(&Command::Sell { good: Good(Id::of("textiles")), tonnes: 10 }, events).unwrap();
            }
            space.apply(&Command::Leave(space.visit().is_some()), events).unwrap();
            space.apply(&Command::Autopilot(goal), events).unwrap();
            for _ in 0..60 {
                if space.visit().is_none() {
                    space.apply(&Command::Fly(Controls::default()), events).unwrap();
                }
            }
        }
        let job = &space.record().jobs()[0];
        let owed: u32 = space.record().claims().iter().map(|claim| claim.credits).sum();
        assert!(job.is_done() && space.captain().credits() + owed >= credits + job.pay, "{kind}: {job:?}");
    }
}
