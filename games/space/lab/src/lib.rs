//! Ways to run Kaiku with no player: built-in pilots, a census of a galaxy left alone, and scenarios.

mod autoplay;
mod census;
pub mod proofreading;
mod rehearsal;
mod scenario;

pub use autoplay::{
    Ambush, CareerKind, Livelihood, Milestones, Racket, Takings, Waits, fly_career, try_ambush, try_racket,
};
pub use census::{Census, reports_held, simulate};
pub use rehearsal::{RehearsalError, rehearse};
pub use scenario::{Finding, Outcome, Scenario, ScenarioError};
