//! One sector of Kaiku, a tick at a time: its crafts, rocks, shots and pilots, and the fight over its planet.
//!
//! It knows nothing of the galaxy. Ships are handed in and out, and what happens is told as events.

mod assault;
mod event;
pub mod scene;
pub mod stored;

pub use assault::{Assault, Bolt, Dart, Fighter, Mark, Outcome, PLANET_RADIUS};
pub use event::FlightEvent;
pub use scene::{
    Changes, Controls, Craft, Form, Harm, Loot, MOST_KEPT_ROCKS, Material, Order, Pilot, Rock, Scene, Shot,
    Size, Temper, Thing, Tick, turn_between,
};
