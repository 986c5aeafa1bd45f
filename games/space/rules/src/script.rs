//! Orders that a scenario has laid down for its ships.

use space_flight::{Order, Pilot, Temper};
use space_objects::ShipId;

use crate::{Mode, Space};

/// What the other ships of a scenario are yet to be told.
#[derive(Clone, Debug)]
pub struct Script {
    pub title: String,
    /// Each with its tick.
    pub(crate) orders: Vec<(u64, ShipId, Order)>,
}

impl Script {
    pub fn new(title: String) -> Self {
        Self { title, orders: Vec::new() }
    }

    pub fn add_order(&mut self, tick: u64, ship: ShipId, order: Order) {
        self.orders.push((tick, ship, order));
    }
}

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
