//! The messages themselves.

use reko_rules::Character;
use serde::{Deserialize, Serialize};

use crate::{Code, Plan};

/// The secret with which a member gets their place back.
pub type Key = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message. A key whose member is still connected is passed over, so that a second window is a second
    /// player, unless `takes_over` says that it is the same window again.
    Hello {
        name: String,
        keys: Vec<Key>,
        takes_over: bool,
    },
    /// One character for each player at this machine.
    Stand {
        stance: Stance,
        crew: Vec<Character>,
    },
    Plan(Plan),
    /// Starts a countdown, after which those who are ready play without the rest. [`Signal::Wait`] stops it.
    Hurry,
    Signal(Signal),
    /// Gives up the place for good.
    Leave,
    Reko(reko_rules::online::Report),
    Mines(mines_rules::online::Report),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    Welcome {
        code: Code,
        key: Key,
        member: u32,
    },
    /// It is sent at each change, and often enough to show that the connection lives.
    Lobby(Lobby),
    Signal {
        member: u32,
        signal: Signal,
    },
    /// The updates that follow are of this round, which has a name for each seat.
    Round {
        number: u32,
        names: Vec<String>,
    },
    Reko(reko_rules::online::Update),
    Mines(mines_rules::online::Update),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub plan: Plan,
    pub members: Vec<Member>,
    /// The seconds until those who are ready start.
    pub countdown: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: u32,
    pub name: String,
    pub stance: Stance,
    pub players: u8,
    pub is_present: bool,
    /// They have a seat in a round that is still going.
    pub is_playing: bool,
    /// The round trip to the server.
    pub delay_ms: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    NotReady,
    Ready,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Hello,
    Wait,
    Help,
    Thanks,
    WellPlayed,
    Again,
}

impl Signal {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::Wait, Self::Help, Self::Thanks, Self::WellPlayed, Self::Again];
}
