//! Flying an assault.

use space_flight::{Controls, turn_between};
use space_rules::Space;

/// The pilot keeps at least this many radians from an ion cannon's line of fire.
const WIDE_BERTH: f32 = 0.22;

/// Keeps over the target and off the ion lines, with the guns firing. It bombs while the target stands.
pub(crate) fn bombing_run(space: &Space) -> Controls {
    let planet = space.sector().planet();
    let Some(assault) = space.assault() else {
        return Controls::default();
    };
    let over_target = assault.place_of(planet, assault.target()).to_angle();
    let line = assault
        .bolts()
        .iter()
        .find(|bolt| turn_between(bolt.angle, assault.angle()).abs() < 2.0 * WIDE_BERTH);
    let heading = line.map_or(over_target, |bolt| {
        bolt.angle + (1.5 * WIDE_BERTH).copysign(turn_between(bolt.angle, assault.angle()))
    });
    let needs_more =
        planet.works().get(assault.target()).is_some_and(|built| built.stands() && !planet.is_beaten());
    Controls {
        heading: Some(heading),
        fire: true,
        brake: true,
        launch: needs_more && assault.falling().len() < 2,
        ..Controls::default()
    }
}
