//! Explaining the game: hints with their proofs, reviews, and exercises.

mod examiner;
mod exercise;
mod hint;
mod pace;
mod pattern;
mod proof;
mod review;

pub use exercise::{Answer, Exercise, LESSONS};
pub use hint::{Hint, Reason};
pub use pace::{Pace, Wait};
pub use pattern::{Pattern, Sighting};
pub use review::{Grade, Graded, Review};
