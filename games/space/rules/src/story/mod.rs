//! Stories in play: jobs, tales and the opening. The content says what each is.
//!
//! What is offered, and whether a condition holds, is worked out from a [`PlayerView`](crate::PlayerView). Only the
//! modules that change the game have access to the game itself.

pub(crate) mod casting;
mod conditions;
mod detours;
mod effects;
pub(crate) mod finding;
pub(crate) mod flow;
mod offers;
pub(crate) mod pay;
pub(crate) mod refugees;
mod spots;
mod staged;
mod tales;
mod triggers;
mod words;

pub use conditions::choices;
pub use offers::{can_take, odds_against, offers, raise};

pub use spots::goal_of;
pub use tales::on_offer;
