//! The kinds of game, with what each keeps track of.

use space_flight::Order;
use space_objects::ShipId;
use space_physics::TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub enum Mode {
    Career,
    Skirmish(Skirmish),
    Scenario(Script),
}

/// A scenario's title, and the orders still to be given to its ships.
#[derive(Clone, Debug)]
pub struct Script {
    pub title: String,
    /// Each order, with the tick at which it is due and the ship that gets it.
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

#[derive(Clone, Debug)]
pub struct Skirmish {
    pub waves_cleared: u32,
    /// While above zero, the next wave is on its way.
    pub(crate) ticks_to_wave: u32,
}

impl Skirmish {
    pub(crate) fn new() -> Self {
        Self { waves_cleared: 0, ticks_to_wave: TICKS_PER_SECOND }
    }
}
