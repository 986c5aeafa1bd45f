//! The replay theatre.

mod programme;
mod showing;
mod timeline;

pub(crate) use programme::Programme;
pub(crate) use showing::Showing;
