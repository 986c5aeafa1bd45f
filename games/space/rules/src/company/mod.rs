//! What the player owns besides their own ship: buildings, and ships under captains.

mod buildings;
mod vessels;

pub use buildings::Office;
pub(crate) use buildings::{audit, build, call_in, fetch, store};
pub use vessels::price_of_commission;
pub(crate) use vessels::{commission, enrol, exchange_mail, order};
