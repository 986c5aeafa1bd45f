//! A member's WebSocket, from its greeting to its end.

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{Path, Query, WebSocketUpgrade};
use axum::response::Response;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use protocol::{Code, Lane, Refusal, ToServer};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{Duration, Instant, interval, timeout};

use super::{Server, Shared};
use crate::limits::{self, Lease, Network};
use crate::rooms::{Line, Outgoing, SharedRoom};

const BETWEEN_PINGS: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub(super) struct Version {
    #[serde(default)]
    version: String,
}

/// How a connection ends: with a cause for the client, or because the client is gone.
type End = Option<Refusal>;

pub(super) async fn enter(
    server: Shared,
    Extension(network): Extension<Network>,
    Extension(lease): Extension<Arc<Lease>>,
    Path(room): Path<String>,
    Query(Version { version }): Query<Version>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let largest = protocol::LARGEST_REPORT;
    let upgrade = upgrade.max_message_size(largest).max_frame_size(largest).read_buffer_size(largest);
    upgrade.on_upgrade(async move |mut socket| {
        server.metrics.members.inc();
        let end = if version == protocol::VERSION.to_string() {
            attend(&server, &mut socket, &room, network, &lease).await.unwrap_or_else(Some)
        } else {
            Some(Refusal::OtherVersion)
        };
        server.metrics.members.dec();
        tracing::info!(cause = end.map_or("gone", Refusal::name), "a connection to a room ended");
        if let Some(refusal) = end {
            timeout(BETWEEN_PINGS, refuse(socket, refusal)).await.ok();
        }
    })
}

async fn refuse(mut socket: WebSocket, refusal: Refusal) {
    let frame = CloseFrame { code: refusal as u16, reason: refusal.name().into() };
    socket.send(Message::Close(Some(frame))).await.ok();
    // A connection that is closed with input unread is reset, and the cause could be lost with it.
    while let Some(Ok(_)) = socket.recv().await {}
}

async fn attend(
    server: &Server,
    socket: &mut WebSocket,
    room: &str,
    network: Network,
    lease: &Lease,
) -> Result<End, Refusal> {
    server.rates.joins.check(&network).map_err(|_| Refusal::TooOften)?;
    let Ok(Some(greeting)) = timeout(limits::SILENCE, socket.recv()).await else { return Ok(None) };
    let greeting = greeting.ok().and_then(|message| protocol::decode(&message.into_data()));
    let Some(ToServer::Hello { name, keys, takes_over }) = greeting else { return Err(Refusal::Malformed) };
    let name = protocol::name(&name).ok_or(Refusal::Malformed)?;
    let room = match Lane::read(room) {
        Some(lane) => {
            server.rates.rooms.check(&network).map_err(|_| Refusal::TooOften)?;
            server.rooms.make(lane).ok_or(Refusal::ServerIsFull)?
        }
        None => Code::read(room).and_then(|code| server.rooms.find(code)).ok_or(Refusal::NoSuchRoom)?,
    };
    let (outbox, unsent) = mpsc::channel(limits::UNSENT_MESSAGES);
    let line = room.lock().join(name, &keys, takes_over, outbox)?;
    let end = converse(socket, &room, line, unsent, lease).await;
    room.lock().hang_up(line);
    Ok(end)
}

async fn converse(
    socket: &mut WebSocket,
    room: &SharedRoom,
    line: Line,
    mut unsent: mpsc::Receiver<Outgoing>,
    lease: &Lease,
) -> End {
    let rate: DefaultDirectRateLimiter = RateLimiter::direct(limits::messages());
    let mut stopping = lease.stopping.clone();
    let mut stop = std::pin::pin!(stopping.changed());
    let mut pings = interval(BETWEEN_PINGS);
    let mut unanswered: Option<Instant> = None;
    loop {
        let outgoing = tokio::select! {
            message = socket.recv() => {
                let message = match message? {
                    Ok(message) => message,
                    // It is too large or broken, or the client has vanished.
                    Err(error) => return is_unsound(error).then_some(Refusal::Malformed),
                };
                match message {
                    _ if rate.check().is_err() => return Some(Refusal::TooOften),
                    Message::Binary(bytes) => match protocol::decode(&bytes) {
                        Some(message) => room.lock().hear(line, message),
                        None => return Some(Refusal::Malformed),
                    },
                    Message::Text(_) => return Some(Refusal::Malformed),
                    Message::Pong(_) => {
                        if let Some(sent) = unanswered.take() {
                            room.lock().note_delay(line, sent.elapsed());
                        }
                    }
                    Message::Ping(_) => {}
                    Message::Close(_) => return None,
                }
                continue;
            }
            outgoing = unsent.recv() => match outgoing? {
                Ok(bytes) => Message::Binary(bytes),
                Err(refusal) => return Some(refusal),
            },
            // A browser answers pings even in a hidden tab, where the game itself stands still.
            _ = pings.tick() => match unanswered {
                Some(sent) if sent.elapsed() > limits::SILENCE => return None,
                Some(_) => continue,
                None => {
                    unanswered = Some(Instant::now());
                    Message::Ping(Default::default())
                }
            },
            _ = &mut stop => return Some(Refusal::ServerStops),
        };
        timeout(limits::SILENCE, socket.send(outgoing)).await.ok()?.ok()?;
    }
}

fn is_unsound(error: axum::Error) -> bool {
    use tungstenite::Error::{Io, Protocol};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    !matches!(error.into_inner().downcast_ref(), Some(Io(_) | Protocol(ResetWithoutClosingHandshake)))
}
