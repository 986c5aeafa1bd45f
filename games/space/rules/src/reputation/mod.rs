//! The player's reputation: how the ship is seen, what it is charged with, and how to make amends or disguise it.

pub mod chronicle;
pub mod disguise;
pub mod law;
pub mod sight;

pub use law::Testimony;
pub use sight::{Caller, Watcher};
