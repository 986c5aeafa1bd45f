//! The line to a room. When it breaks it is opened again, for as long as the player stays.

use arcade_ui::{Message, Shell};
use net::{Heard, Socket};
use protocol::{Code, Key, Lane, Refusal, ToClient, ToServer};

use super::address::Server;

/// The server sends the lobby every two seconds.
const SILENCE_SECONDS: f64 = 8.0;
const LONGEST_WAIT_SECONDS: f64 = 4.0;

pub(super) struct Connection {
    pub server: Server,
    /// `None` until a new room has been made.
    pub code: Option<Code>,
    name: String,
    keys: Vec<Key>,
    socket: Option<Box<dyn Socket>>,
    has_been_in: bool,
    is_in: bool,
    /// When the server was last heard or, with no socket, when it is to be tried again.
    time: f64,
    wait: f64,
}

impl Connection {
    pub(super) fn new(server: Server, code: Option<Code>, name: &str, keys: Vec<Key>) -> Self {
        let name = name.to_owned();
        Self {
            server,
            code,
            name,
            keys,
            socket: None,
            has_been_in: false,
            is_in: false,
            time: 0.0,
            wait: 0.0,
        }
    }

    pub(super) fn is_in(&self) -> bool {
        self.is_in
    }

    /// What is said while the line is broken is lost. The server tells all anew when it is back.
    pub(super) fn send(&mut self, message: &ToServer) {
        if let Some(socket) = self.socket.as_mut().filter(|_| self.is_in) {
            socket.send(protocol::encode(message));
        }
    }

    fn open(&mut self, shell: &mut Shell) {
        let path = self
            .code
            .map_or_else(|| protocol::path(&Lane::of(store::fresh_seed())), |code| protocol::path(&code));
        let mut socket = shell.host.connect(self.server.socket_url(&path));
        let hello = ToServer::Hello {
            name: self.name.clone(),
            keys: self.keys.clone(),
            takes_over: self.has_been_in,
        };
        socket.send(protocol::encode(&hello));
        self.socket = Some(socket);
        self.time = shell.now;
    }

    /// The next message. An error is the end, and says why.
    pub(super) fn receive(&mut self, shell: &mut Shell) -> Result<Option<ToClient>, Message> {
        if self.socket.is_none() && shell.now >= self.time {
            self.open(shell);
        }
        let Some(socket) = &mut self.socket else { return Ok(None) };
        let refusal = match socket.receive() {
            Some(Heard::Message(bytes)) => {
                self.time = shell.now;
                let message = protocol::decode(&bytes).ok_or_else(|| self.cause(Refusal::OtherVersion))?;
                if let ToClient::Welcome { code, key, .. } = message {
                    self.code = Some(code);
                    self.keys = vec![key];
                    self.has_been_in = true;
                    self.is_in = true;
                    self.wait = 0.0;
                }
                return Ok(Some(message));
            }
            Some(Heard::Closed { code }) => code.and_then(Refusal::numbered),
            None if shell.now - self.time > SILENCE_SECONDS => None,
            None => return Ok(None),
        };
        match refusal {
            None | Some(Refusal::TooOften) if self.has_been_in => {
                self.socket = None;
                self.is_in = false;
                self.wait = (2.0 * self.wait).clamp(0.25, LONGEST_WAIT_SECONDS);
                self.time = shell.now + self.wait;
                Ok(None)
            }
            None => Err(Message::new("server-unreachable").with("server", self.server.label())),
            Some(refusal) => Err(self.cause(refusal)),
        }
    }

    pub(super) fn cause(&self, refusal: Refusal) -> Message {
        Message::new(format!("room-{}", refusal.name())).with("server", self.server.label())
    }
}
