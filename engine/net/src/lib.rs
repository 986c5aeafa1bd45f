//! Requests and WebSockets that a screen can poll. A page has the browser's; this crate has the desktop's.

#[cfg(not(target_arch = "wasm32"))]
mod http;
#[cfg(not(target_arch = "wasm32"))]
mod socket;

#[cfg(not(target_arch = "wasm32"))]
pub use {http::request, socket::connect};

/// The most that is taken from a server in one answer or message, in bytes.
pub const LARGEST: usize = 32 << 20;

pub struct Request {
    pub method: &'static str,
    pub url: String,
    pub token: Option<String>,
    pub body: Vec<u8>,
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

/// A request on its way.
pub trait Call {
    /// Gives the response, or the system's words for why there is none, once.
    fn outcome(&mut self) -> Option<Result<Response, String>>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Message(Vec<u8>),
    /// Nothing follows this. `code` is the server's, if it gave one.
    Closed {
        code: Option<u16>,
    },
}

/// A WebSocket, which is closed when it is dropped. What is sent before it has opened waits.
pub trait Socket {
    fn send(&mut self, message: Vec<u8>);
    fn receive(&mut self) -> Option<Heard>;
}

/// What a host with no network gives.
pub struct Unreachable;

impl Call for Unreachable {
    fn outcome(&mut self) -> Option<Result<Response, String>> {
        Some(Err("there is no network".to_owned()))
    }
}

impl Socket for Unreachable {
    fn send(&mut self, _message: Vec<u8>) {}

    fn receive(&mut self) -> Option<Heard> {
        Some(Heard::Closed { code: None })
    }
}
