//! Built-in pilots. They give a player's commands, and go by what a player can see.

mod ambush;
mod bombing;
mod career;
mod exploring;
mod hunting;
mod mining;
mod pilot;
mod piracy;
mod purchases;
mod rackets;
mod reading;
#[cfg(test)]
mod tests;
mod trading;
mod waits;

pub use ambush::{Ambush, try_ambush};
pub(crate) use bombing::bombing_run;
pub use career::{Livelihood, Milestones, fly_career};
pub use purchases::CareerKind;
pub use rackets::{Racket, Takings, try_racket};
pub(crate) use reading::{Reading, Taste, read};
pub use waits::Waits;
