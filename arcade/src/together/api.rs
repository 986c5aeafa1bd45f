//! Requests to a server's HTTP interface, and what can go wrong with one.

use arcade_ui::{Message, Shell};
use serde_json::Value;

use super::address::Server;

const LONGEST_CAUSE: usize = 200;

pub(super) struct Call {
    pub server: Server,
    pending: Box<dyn net::Call>,
}

pub(super) struct Failure {
    /// `None` unless it was a Pelihalli server that refused.
    pub status: Option<u16>,
    pub message: Message,
}

impl Call {
    /// `line` is a method and a path.
    pub(super) fn new(
        shell: &mut Shell,
        server: &Server,
        line: (&'static str, &str),
        token: Option<&str>,
        body: Vec<u8>,
    ) -> Self {
        let (method, path) = line;
        let request = net::Request { method, url: server.url(path), token: token.map(str::to_owned), body };
        Self { server: server.clone(), pending: shell.host.request(request) }
    }

    pub(super) fn get(shell: &mut Shell, server: &Server, path: &str) -> Self {
        Self::new(shell, server, ("GET", path), None, Vec::new())
    }

    /// Gives the outcome of `call` once it is there, and then clears it.
    pub(super) fn finish(call: &mut Option<Self>) -> Option<Result<Vec<u8>, Failure>> {
        let outcome = call.as_mut()?.pending.outcome()?;
        let server = call.take()?.server;
        let failure =
            |key: &str| Failure { status: None, message: Message::new(key).with("server", server.label()) };
        let Ok(net::Response { status, body }) = outcome else {
            return Some(Err(failure("server-unreachable")));
        };
        // A network that wants a login answers every request with a page of its own.
        Some(match (status, body.first(), json(&body)["error"].as_str()) {
            (204, ..) | (200 | 201, Some(b'{'), _) => Ok(body),
            (_, _, Some(cause)) => Err(Failure {
                status: Some(status),
                message: Message::new("server-refuses").with("cause", store::contained(cause, LONGEST_CAUSE)),
            }),
            (500.., ..) => Err(failure("server-unreachable")),
            _ => Err(failure("server-is-other")),
        })
    }
}

pub(super) fn json(body: &[u8]) -> Value {
    serde_json::from_slice(body).unwrap_or_default()
}
