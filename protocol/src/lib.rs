//! What the games and the server say to each other in a room. Each message is one binary WebSocket message, in postcard.
//!
//! The protocol is private to one version of the program. Only the address, [`VERSION`] and the numbers of [`Refusal`]
//! last, so that any two versions can tell that they differ.

mod code;
mod messages;
mod names;
mod plan;
mod refusal;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use code::{Code, Lane};
pub use messages::{Key, Lobby, Member, Signal, Stance, ToClient, ToServer};
pub use names::{NAME_LETTERS, name};
pub use plan::Plan;
pub use refusal::Refusal;

/// It changes whenever a message or its meaning does.
pub const VERSION: u32 = 1;
/// The largest message that a client may send, in bytes.
pub const LARGEST_REPORT: usize = 1024;
pub const MOST_MEMBERS: usize = 16;

/// The path at which a room is joined by its code, or made in a lane.
pub fn path(room: &dyn std::fmt::Display) -> String {
    format!("/api/rooms/{room}?version={VERSION}")
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every list has a length")
}

/// `None` unless the bytes are exactly one message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Some(message),
        _ => None,
    }
}
