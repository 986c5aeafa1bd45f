//! The stored types that every part of a save shares, and the macros that tie a stored type to a working one.

mod mirror;
pub mod news;
mod objects;
mod plain;

pub use mirror::{SharedContent, Stores, Unsaved, is_usual};
pub use objects::*;
pub use plain::{ByGood, Coordinates, Point};
