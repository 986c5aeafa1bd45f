//! The screens, driven by their labels with no window.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

mod coach;
mod corpus;
mod hall;
mod mines;
mod reko;
mod settings;
mod soak;
mod space;
mod spoiled;
mod tour;
mod visit;
mod waves;
