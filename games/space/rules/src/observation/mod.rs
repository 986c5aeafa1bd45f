//! The game as a bot or a page's script sees it: the ship itself, and what is within its sensors' range.

pub mod affairs;
mod people;
mod ventures;

use crate::PlayerView;
use serde_json::{Value, json};
use sim::{Bounds, Vec2};
use space_content::Stat;
use space_flight::Craft;
use space_objects::{Layer, Lot, Ship};
use space_physics::Motion;

use crate::Mode;
use affairs::affairs;

/// Rounds to a thousandth, which is shorter to read and as precise as a player could tell.
pub fn number(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0 + 0.0
}

/// Joins two JSON objects: the fields of `first`, and then those of `second`.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Some(first), Value::Object(second)) = (first.as_object_mut(), second) {
        first.extend(second);
    }
    first
}

fn moving(position: Vec2, velocity: Vec2) -> Value {
    json!({ "x": number(position.x), "y": number(position.y), "vx": number(velocity.x), "vy": number(velocity.y) })
}

pub(crate) fn motion(motion: &Motion) -> Value {
    merged(
        moving(motion.position, motion.velocity),
        json!({ "heading": number(motion.angle), "spin": number(motion.spin) }),
    )
}

/// The facts about `craft` that anybody can tell by looking at it.
pub fn outside(craft: &Craft, viewer: &Craft) -> Value {
    let ship = craft.ship();
    let state = match craft.pilot() {
        _ if ship.is_destroyed() => "destroyed",
        _ if ship.is_derelict() => "derelict",
        _ if ship.is_disabled() => "disabled",
        Some(pilot) if pilot.fleeing() => "fleeing",
        _ => "flying",
    };
    let [shield, armour, hull] = Layer::ALL.map(|layer| number(ship.left(layer)));
    let facts = json!({
        "id": ship.id(), "name": ship.name(), "class": ship.hull(), "faction": craft.flag(), "state": state, "hostile": craft.is_hostile_to(viewer),
        "radius": number(craft.radius()), "shield": shield, "armour": armour, "hull": hull,
    });
    merged(facts, motion(&craft.motion()))
}

fn cargo(ship: &Ship) -> Vec<Value> {
    let lot = |lot: &Lot| json!({ "good": lot.good, "tonnes": lot.tonnes, "paid": lot.paid, "origin": lot.origin, "owner": lot.owner.id, "faction": lot.owner.flag });
    ship.cargo().iter().map(lot).collect()
}

fn own_ship(view: &PlayerView<'_>) -> Value {
    let craft = view.player;
    let ship = view.player.ship();
    let outfits: Vec<Value> = ship
        .outfits()
        .iter()
        .map(|fitted| json!({ "name": fitted.outfit, "ammo": fitted.rounds_left() }))
        .collect();
    let inside = json!({
        "heat": number(craft.heat()), "overheated": craft.overheated(), "warp_charge": number(craft.warp_charge()),
        "top_speed": number(ship.top_speed()), "sensors": number(view.sensors.range), "target": craft.target(),
        "outfits": outfits, "hold": ship.stat(Stat::Hold) as u32, "cargo": cargo(ship), "fighters": ship.hangar().len(),
    });
    merged(outside(craft, craft), inside)
}

pub(crate) fn of(view: &PlayerView<'_>) -> Value {
    let player = view.player;
    let sector = &view.sector;
    let sight = view.sensors.range;
    let in_sight = |point: Vec2| point.distance(player.position()) < sight;
    let rocks = view
        .sensors
        .rocks_in(Bounds::around(player.position(), sight))
        .filter(|rock| in_sight(rock.motion().position));
    let rocks = rocks.map(|rock| {
        merged(json!({ "material": rock.material(), "size": rock.size(), "radius": number(rock.shape().radius()) }), motion(&rock.motion()))
    });
    let shots = view.sensors.shots().iter().filter(|shot| in_sight(shot.position()));
    let shots = shots.map(|shot| {
        merged(
            json!({ "kind": shot.gun(), "own": shot.side() == player.side() }),
            moving(shot.position(), shot.velocity()),
        )
    });
    let loot = view.sensors.loot().iter().filter(|lump| in_sight(lump.position));
    let loot = loot.map(|lump| {
        merged(
            json!({ "good": lump.lot.good, "tonnes": lump.lot.tonnes }),
            moving(lump.position, lump.velocity),
        )
    });
    let planet = sector.planet;
    let flight = json!({
        "tick": view.tick,
        "status": if view.death.is_some() { "dead" } else { "flying" },
        "cause": view.death.map(|harm| serde_json::to_value(harm).ok()),
        "assisted": view.is_assisted,
        "waves_cleared": if let Mode::Skirmish(skirmish) = &view.mode { Some(skirmish.waves_cleared) } else { None },
        "size": view.chart.extent.size,
        "sector": { "x": view.here.0, "y": view.here.1, "name": sector.place.name, "kind": sector.place.kind },
        "planet": {
            "name": planet.name(), "kind": planet.kind(), "x": number(planet.position().x), "y": number(planet.position().y),
            "radius": number(planet.radius()), "mass": number(planet.mass()), "population": planet.population(),
            "radiation": number(planet.radiation() + planet.plight().fallout), "plague": number(planet.plight().plague),
        },
        "autopilot": view.goal.map(|goal| json!({ "sector": goal.sector, "at": [number(goal.at.x), number(goal.at.y)] })),
        "danger": view.is_in_danger,
        "ship": own_ship(view),
        "ships": view.sensors.ships().map(|craft| outside(craft, player)).collect::<Vec<_>>(),
        "rocks": rocks.collect::<Vec<_>>(),
        "shots": shots.collect::<Vec<_>>(),
        "loot": loot.collect::<Vec<_>>(),
    });
    merged(flight, ventures::with_hail(view, affairs(view)))
}
