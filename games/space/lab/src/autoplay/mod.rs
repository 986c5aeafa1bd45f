//! Built-in pilots. They give a player's commands, and go by what a player can see.

mod ambush;
mod bombing;
mod career;
mod hunting;
mod pilot;
mod piracy;
#[cfg(test)]
mod tests;
mod trading;

pub use ambush::{Ambush, try_ambush};
pub(crate) use bombing::bombing_run;
pub use career::{CareerKind, Livelihood, Milestones, fly_career};
