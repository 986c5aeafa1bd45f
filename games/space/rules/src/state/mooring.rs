//! The berth that the ship is moored at, and its progress in mooring.

use space_objects::ShipId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
    Station,
    Orbit,
    Ship(ShipId),
    Wreck,
    /// A hidden site.
    Site,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mooring {
    pub visit: Option<Berth>,
    pub(crate) left: Option<Berth>,
    pub(crate) ticks: u32,
}
