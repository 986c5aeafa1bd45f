//! The screens, driven by their labels with no window.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

mod arcade;
mod coach;
mod mines;
mod reko;
mod settings;
mod space;
mod tour;
mod visit;
mod waves;
