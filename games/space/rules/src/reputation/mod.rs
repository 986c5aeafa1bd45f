//! The player's name: how the ship is seen, what is held against it, and the ways back and around.

pub mod chronicle;
pub mod disguise;
pub mod law;
pub mod sight;

pub use law::Testimony;
pub use sight::{Caller, Watcher};
