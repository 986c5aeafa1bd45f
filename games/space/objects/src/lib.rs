//! Ships, cargo and planets: what the galaxy and a flown sector both handle, and hand to each other.

mod goal;
mod hold;
mod lot;
mod plague;
mod planet;
mod ship;
pub mod stored;
mod works;

pub use goal::Goal;
pub use lot::{Lot, Owner};
pub use planet::Planet;
pub use ship::{Fitted, Layer, Ship, ShipId};
pub use works::{Installation, Plight};
