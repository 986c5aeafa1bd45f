//! The replay theatre.

mod programme;
mod showing;
mod teaching;
mod timeline;

pub(crate) use programme::Programme;
pub(crate) use showing::Showing;
