//! Kaiku's galaxy, a second at a time: its ports, fleets, sieges and the news that they carry.
//!
//! It knows nothing of a flown sector. A ship that is none of its fleets comes in as a *visitor*, which is a
//! [`Contact`] like any other.

mod event;
pub mod fleet;
pub mod galaxy;
mod ledger;
mod market;

#[cfg(test)]
mod rumours;
pub mod simulation;
pub mod stored;

pub use event::{Hail, WorldEvent};
pub use fleet::{BlackBox, Contact, Eye, Fleet, Incident};
pub use galaxy::{
    Annals, DEFAULT_SIZE, Estate, Faction, Galaxy, Port, SIZES, Secret, Sector, Shortfall, Siege,
};
pub use ledger::{Flow, Ledger};
pub use market::Market;
pub use simulation::Watch;
