//! The people of the galaxy: who is in a port's bar, whom the player has met, and the officers aboard.

pub(crate) mod acquaintances;
pub mod bar;
pub mod epilogue;
pub(crate) mod officers;
pub mod who;
