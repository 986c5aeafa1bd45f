//! A member of a room, who speaks the protocol over the desktop's own socket.

use std::time::{Duration, Instant};

use net::{Heard, Socket};
use protocol::{Code, Key, Lane, Lobby, Refusal, Stance, ToClient, ToServer};

pub(crate) struct Guest {
    pub socket: Box<dyn Socket>,
    pub code: Code,
    pub key: Key,
    pub id: u32,
}

/// Opens a socket at `path`, and says hello.
pub(crate) fn knock(origin: &str, path: &str, name: &str, keys: &[Key], takes_over: bool) -> Box<dyn Socket> {
    let mut socket = net::connect(format!("{origin}{path}"), || {});
    socket.send(protocol::encode(&ToServer::Hello {
        name: name.to_owned(),
        keys: keys.to_vec(),
        takes_over,
    }));
    socket
}

/// Passes over what is heard until `pick` takes something.
#[track_caller]
pub(crate) fn listen<T>(socket: &mut dyn Socket, mut pick: impl FnMut(Heard) -> Option<T>) -> T {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(60) {
        match socket.receive().map(&mut pick) {
            Some(Some(found)) => return found,
            Some(None) => {}
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
    panic!("gave up listening");
}

#[track_caller]
pub(crate) fn refusal(socket: &mut dyn Socket) -> Option<Refusal> {
    listen(socket, |heard| {
        if let Heard::Closed { code } = heard { Some(code.and_then(Refusal::numbered)) } else { None }
    })
}

impl Guest {
    #[track_caller]
    pub(crate) fn welcomed(mut socket: Box<dyn Socket>) -> Self {
        let heard = listen(&mut *socket, Some);
        let Heard::Message(bytes) = &heard else { panic!("{heard:?}") };
        let Some(ToClient::Welcome { code, key, member }) = protocol::decode(bytes) else {
            panic!("{heard:?}")
        };
        Self { socket, code, key, id: member }
    }

    /// `origin` is such as `ws://127.0.0.1:8483`.
    #[track_caller]
    pub(crate) fn makes(origin: &str, lane: u64, name: &str) -> Self {
        Self::welcomed(knock(origin, &protocol::path(&Lane::of(lane)), name, &[], false))
    }

    #[track_caller]
    pub(crate) fn joins(origin: &str, code: Code, name: &str) -> Self {
        Self::welcomed(knock(origin, &protocol::path(&code), name, &[], false))
    }

    pub(crate) fn says(&mut self, message: ToServer) {
        self.socket.send(protocol::encode(&message));
    }

    pub(crate) fn stands(&mut self, stance: Stance) {
        self.says(ToServer::Stand { stance, crew: vec![reko_rules::Character::Reko] });
    }

    #[track_caller]
    pub(crate) fn hears<T>(&mut self, mut pick: impl FnMut(ToClient) -> Option<T>) -> T {
        listen(&mut *self.socket, |heard| match heard {
            Heard::Message(bytes) => pick(protocol::decode(&bytes).unwrap()),
            Heard::Closed { code } => panic!("closed with {code:?}"),
        })
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, holds: impl Fn(&Lobby) -> bool) -> Lobby {
        self.hears(
            |message| if let ToClient::Lobby(lobby) = message { Some(lobby).filter(&holds) } else { None },
        )
    }
}
