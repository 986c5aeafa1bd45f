//! Tips in the player's hands: hearing them, dealing in them, and making them up.

mod desk;
pub(crate) mod hearing;
pub mod lies;

pub use desk::{Asking, Bid, Desk};
pub(crate) use desk::{buy, check, fee_from, sell, swap};
pub use hearing::is_own_lie;
