//! The server: rooms to play in, tables of runs that it has played again itself, and the site.

mod api;
mod connections;
mod database;
mod limits;
mod metrics;
mod refusal;
mod rooms;
mod secrets;
mod verify;

pub use connections::{Settings, serve};
pub use database::Database;
