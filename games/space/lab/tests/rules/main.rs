//! Kaiku's rules, through commands and scenarios.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

mod battles;
mod careers;
mod catalogue;
mod duels;
mod fleets;
mod flight;
mod galaxy;
mod news;
mod packs;
mod ports;
mod saves;
mod scenarios;
mod tales;
mod telepathy;
mod travel;
mod ventures;

use sim::Game;
use space_lab::Scenario;
use space_rules::{Command, Content, Controls, Event, Space};

const COAST: Controls = Controls {
    turn: 0.0,
    heading: None,
    thrust: false,
    brake: false,
    fire: false,
    launch: false,
    warp: false,
};
const THRUST: Controls = Controls { thrust: true, ..COAST };

/// The start of a scenario, of which `body` is all but the first lines.
fn scene(body: &str) -> Space {
    Scenario::parse(&Content::base(), &format!("title = ''\nseconds = 0\n{body}")).unwrap().start()
}

/// Stops early if the player dies or moors.
fn fly(space: &mut Space, controls: Controls, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        if space.death().is_none() && space.visit().is_none() {
            space.apply(&Command::Fly(controls), &mut events).unwrap();
        }
    }
    events
}

/// Panics with the reason if it is refused.
#[track_caller]
fn order(space: &mut Space, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    space.apply(&command, &mut events).unwrap();
    events
}

fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// What a save holds, which is the only view of what the rules keep to themselves.
fn saved_parts(space: &Space) -> Vec<serde_json::Value> {
    space_rules::save::parts(space).map(|part| serde_json::from_str(&part).unwrap()).collect()
}
