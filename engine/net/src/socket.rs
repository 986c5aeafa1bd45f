//! A WebSocket on two threads. One waits for the server and the other for the game, so that neither delays the other.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use crate::{Heard, LARGEST, Socket};

const PATIENCE: Duration = Duration::from_secs(10);
/// A window that is hidden takes nothing in. Past this many messages the server is left to drop it.
const MOST_WAITING: usize = 30_000;

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

struct Threads {
    outbox: Sender<Vec<u8>>,
    inbox: Receiver<Heard>,
}

impl Socket for Threads {
    fn send(&mut self, message: Vec<u8>) {
        self.outbox.send(message).ok();
    }

    fn receive(&mut self) -> Option<Heard> {
        self.inbox.try_recv().ok()
    }
}

/// `wake` is called whenever there is something to receive.
pub fn connect(url: String, wake: impl Fn() + Send + 'static) -> Box<dyn Socket> {
    let (outbox, unsent) = mpsc::channel();
    let (heard, inbox) = mpsc::sync_channel(MOST_WAITING);
    std::thread::spawn(move || {
        let code = converse(&url, unsent, &heard, &wake).unwrap_or(None);
        heard.send(Heard::Closed { code }).ok();
        wake();
    });
    Box::new(Threads { outbox, inbox })
}

fn open(url: &str) -> Result<(Stream, TcpStream), Box<dyn Error>> {
    let uri: Uri = url.parse()?;
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut addresses = (host, port).to_socket_addrs()?;
    let line = addresses
        .find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())
        .ok_or("no answer")?;
    line.set_nodelay(true)?;
    line.set_read_timeout(Some(PATIENCE))?;
    line.set_write_timeout(Some(PATIENCE))?;
    let limits = WebSocketConfig::default().max_message_size(Some(LARGEST)).max_frame_size(Some(LARGEST));
    let (stream, _) = tungstenite::client_tls_with_config(uri, line.try_clone()?, Some(limits), None)?;
    Ok((stream, line))
}

/// Returns the code with which the server closed.
fn converse(
    url: &str,
    unsent: Receiver<Vec<u8>>,
    heard: &SyncSender<Heard>,
    wake: &dyn Fn(),
) -> Result<Option<u16>, Box<dyn Error>> {
    let (stream, line) = open(url)?;
    let stream = Arc::new(Mutex::new(stream));
    let writer = stream.clone();
    let closer = line.try_clone()?;
    std::thread::spawn(move || write(&writer, unsent, &closer));
    loop {
        for message in read_all(&stream, &line)? {
            match message {
                Message::Binary(bytes) => heard.send(Heard::Message(bytes.into()))?,
                Message::Close(frame) => return Ok(frame.map(|frame| frame.code.into())),
                _ => continue,
            }
            wake();
        }
        // This waits without the lock. The server pings, so a long silence is a dead line.
        line.peek(&mut [0])?;
    }
}

/// Reads the messages that have arrived whole, and answers pings.
fn read_all(stream: &Mutex<Stream>, line: &TcpStream) -> Result<Vec<Message>, Box<dyn Error>> {
    let mut stream = stream.lock().unwrap_or_else(PoisonError::into_inner);
    let mut messages = Vec::new();
    line.set_nonblocking(true)?;
    while messages.len() < MOST_WAITING && !messages.last().is_some_and(Message::is_close) {
        match stream.read() {
            Ok(message) => messages.push(message),
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
            Err(error) => return Err(error.into()),
        }
    }
    line.set_nonblocking(false)?;
    Ok(messages)
}

fn write(stream: &Mutex<Stream>, unsent: Receiver<Vec<u8>>, line: &TcpStream) {
    let locked = || stream.lock().unwrap_or_else(PoisonError::into_inner);
    // After a failure the reader still has to get the server's last words, so the line is left open.
    for message in unsent {
        locked().send(Message::binary(message)).ok();
    }
    locked().close(None).ok();
    line.shutdown(Shutdown::Write).ok();
}
