//! The baseline. It passes each message on to the next member of its room, unread, and so sends as many as the server.

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// Each so many connections in a row are a room.
#[tokio::main]
pub(crate) async fn run(players: usize) -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("ws://{}/", listener.local_addr()?);
    loop {
        let (mut outboxes, inboxes): (Vec<_>, Vec<_>) = (0..players).map(|_| mpsc::channel(512)).unzip();
        outboxes.rotate_left(1);
        for (next, own) in outboxes.into_iter().zip(inboxes) {
            tokio::spawn(carry(listener.accept().await?.0, next, own));
        }
    }
}

async fn carry(stream: TcpStream, next: Sender<Message>, mut own: Receiver<Message>) -> Result<()> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(protocol::LARGEST_REPORT);
    let mut socket = tokio_tungstenite::accept_async_with_config(stream, Some(config)).await?;
    loop {
        tokio::select! {
            Some(message) = socket.next() => next.send(message?).await?,
            Some(message) = own.recv() => socket.send(message).await?,
            else => return Ok(()),
        }
    }
}
