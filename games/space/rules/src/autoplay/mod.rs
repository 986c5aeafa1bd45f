//! Built-in pilots. They give a player's commands, and go by what a player can see.

mod ambush;
mod bombing;
mod hand;

pub use ambush::{Ambush, try_ambush};
pub(crate) use bombing::bombing_run;
