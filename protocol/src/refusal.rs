//! Why the server has closed a connection. It is sent as the closing code, since a browser hides a refused handshake's cause.

/// These numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OtherVersion = 4000,
    NoSuchRoom = 4001,
    RoomIsFull = 4002,
    ServerIsFull = 4003,
    TooOften = 4004,
    Malformed = 4005,
    /// The seat has been taken by a newer connection of the same player.
    Replaced = 4006,
    ServerStops = 4007,
}

impl Refusal {
    pub const ALL: [Self; 8] = [
        Self::OtherVersion,
        Self::NoSuchRoom,
        Self::RoomIsFull,
        Self::ServerIsFull,
        Self::TooOften,
        Self::Malformed,
        Self::Replaced,
        Self::ServerStops,
    ];

    pub fn numbered(number: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|&refusal| refusal as u16 == number)
    }

    /// Its name in logs, in the closing frame and in the keys of messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::OtherVersion => "other-version",
            Self::NoSuchRoom => "no-such-room",
            Self::RoomIsFull => "room-is-full",
            Self::ServerIsFull => "server-is-full",
            Self::TooOften => "too-often",
            Self::Malformed => "malformed",
            Self::Replaced => "replaced",
            Self::ServerStops => "server-stops",
        }
    }
}
