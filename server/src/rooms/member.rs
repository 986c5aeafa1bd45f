//! Somebody in a room, and their connection while they have one.

use std::ops::Range;

use axum::body::Bytes;
use protocol::{Key, Refusal, Stance, ToClient};
use reko_rules::Character;
use tokio::sync::mpsc::Sender;
use tokio::time::{Duration, Instant};

use crate::secrets;

/// A message, or the cause for closing the connection.
pub(crate) type Outgoing = Result<Bytes, Refusal>;

/// Names one connection. A member who comes back has a new one, and what the old one says is ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line(pub(super) u32);

pub(super) struct Member {
    pub id: u32,
    pub key: Key,
    pub name: String,
    pub stance: Stance,
    pub crew: Vec<Character>,
    /// Their seats in the round.
    pub seats: Range<usize>,
    pub delay: Option<Duration>,
    pub signalled: Option<Instant>,
    /// When they were last sent a round's whole state, and whether they have asked for it again.
    pub welcomed: Instant,
    pub wants_log: bool,
    connection: Option<(Line, Sender<Outgoing>)>,
    left: Instant,
}

impl Member {
    pub(super) fn new(id: u32) -> Self {
        Self {
            id,
            key: secrets::random(),
            name: String::new(),
            stance: Stance::NotReady,
            crew: vec![Character::Reko],
            seats: 0..0,
            delay: None,
            signalled: None,
            welcomed: Instant::now(),
            wants_log: false,
            connection: None,
            left: Instant::now(),
        }
    }

    pub(super) fn connect(&mut self, line: Line, outbox: Sender<Outgoing>) {
        if let Some((_, old)) = self.connection.replace((line, outbox)) {
            old.try_send(Err(Refusal::Replaced)).ok();
        }
    }

    pub(super) fn disconnect(&mut self) {
        self.connection = None;
        self.delay = None;
        self.left = Instant::now();
        if self.stance == Stance::Ready {
            self.stance = Stance::NotReady;
        }
    }

    pub(super) fn is_on(&self, line: Line) -> bool {
        self.connection.as_ref().is_some_and(|&(own, _)| own == line)
    }

    /// `None` while they are present.
    pub(super) fn absence(&self, now: Instant) -> Option<Duration> {
        self.connection.is_none().then(|| now - self.left)
    }

    pub(super) fn is_present(&self) -> bool {
        self.connection.is_some()
    }

    /// It never waits. One who has fallen too far behind is dropped, and is told everything anew when they come back.
    pub(super) fn tell(&mut self, message: &ToClient) {
        if let Some((_, outbox)) = &self.connection
            && outbox.try_send(Ok(protocol::encode(message).into())).is_err()
        {
            self.disconnect();
        }
    }
}
