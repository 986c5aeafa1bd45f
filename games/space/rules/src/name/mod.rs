//! The player's name: how the ship is seen, what is held against it, and the ways back and around.

mod chronicle;
mod guise;
mod law;
mod sight;
#[cfg(test)]
mod tests;

pub use chronicle::Story;
pub use guise::{Guise, Transponder};
pub use law::{Reckoning, Standing, Testimony};
pub use sight::{Caller, Watcher};
