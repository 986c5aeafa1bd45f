//! Orders that a scenario has laid down for its ships.

use space_flight::{Pilot, Temper};

use crate::{Mode, Space};

pub(crate) fn run_script(space: &mut Space) {
    let Mode::Scenario(script) = &mut space.mode else { return };
    for (_, ship, order) in script.orders.extract_if(.., |(tick, ..)| *tick <= space.galaxy.tick()) {
        let Some(craft) = space.scene.craft_mut(ship) else { continue };
        match craft.pilot_mut() {
            Some(pilot) => pilot.give_order(order),
            None => craft.hand_to(Some(Pilot::new(order, Temper::Heedless))),
        }
    }
}
