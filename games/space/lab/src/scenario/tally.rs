//! The events that a scenario counts.

use space_flight::FlightEvent;
use space_rules::Event;
use space_world::WorldEvent;

/// The name under which a scenario counts the event, if it counts it.
pub(super) fn name_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Flight(FlightEvent::Fired { .. }) => "shots",
        Event::Flight(FlightEvent::ShipStruck { .. }) => "hits",
        Event::Flight(FlightEvent::Bumped { .. }) => "bumps",
        Event::Flight(FlightEvent::Broke { split: false, .. }) => "breaks",
        Event::Flight(FlightEvent::Broke { split: true, .. }) => "splits",
        Event::Flight(FlightEvent::PlanetStruck { .. }) => "planet_strikes",
        Event::Flight(FlightEvent::Warped { .. }) => "warps",
        Event::Flight(FlightEvent::Overheated(_)) => "overheats",
        Event::World(WorldEvent::Hailed { .. }) => "hails",
        Event::Ejected { .. } => "pods",
        Event::World(WorldEvent::Plundered { .. }) => "plunders",
        Event::World(WorldEvent::Called { is_jammed: false, .. }) => "calls",
        Event::World(WorldEvent::Called { is_jammed: true, .. }) => "jammed_calls",
        Event::Seized { .. } => "seizures",
        Event::ShotDown(_) => "shot_down",
        Event::Stunned => "stuns",
        Event::Hailing(_) => "proposals",
        Event::SiteSearched { .. } => "searches",
        Event::Cleared => "clearings",
        _ => return None,
    })
}

pub(super) const NAMES: [&str; 19] = [
    "shots",
    "hits",
    "bumps",
    "breaks",
    "splits",
    "planet_strikes",
    "warps",
    "overheats",
    "hails",
    "pods",
    "plunders",
    "calls",
    "jammed_calls",
    "seizures",
    "shot_down",
    "stuns",
    "proposals",
    "searches",
    "clearings",
];
