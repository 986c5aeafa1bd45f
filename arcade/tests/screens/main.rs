//! The screens, driven by their labels with no window.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

mod builds;
mod careers;
mod coach;
mod corpus;
mod devices;
mod fields;
mod hall;
mod hardware;
mod hearing;
mod hurried;
mod mines;
mod notices;
mod old_jobs;
mod packs;
mod refresh_rates;
mod reko;
mod rooms;
mod serious;
mod server;
mod settings;
mod soak;
mod space;
mod spoiled;
mod tables;
mod tales;
mod tour;
mod ventures;
mod visit;
mod waiting;
mod waves;
