//! Players who steer at random fifty times a second, and start another run when theirs ends.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use protocol::{Lane, Stance, ToClient, ToServer};
use reko_rules::online::{Report, Update};
use reko_rules::{Aim, Character, Choice, Input};
use sim::Random;
use tokio::net::TcpStream;
use tokio::time::{Instant, MissedTickBehavior, interval};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const TICK: Duration = Duration::from_millis(20);

type Socket = WebSocketStream<TcpStream>;

/// How late each message was. For the relay that is the time since it was sent. For the server it is the time since its
/// tick was due, by the earliest that any tick of that run has come.
#[derive(Clone)]
pub(crate) struct Tally {
    delays: Arc<Mutex<Vec<Duration>>>,
    epoch: Instant,
}

impl Default for Tally {
    fn default() -> Self {
        Self { delays: Arc::default(), epoch: Instant::now() }
    }
}

impl Tally {
    pub(crate) fn take(&self) -> Vec<Duration> {
        std::mem::take(&mut self.delays.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn note(&self, delay: Duration) {
        self.delays.lock().unwrap_or_else(PoisonError::into_inner).push(delay);
    }
}

async fn send(socket: &mut Socket, message: &ToServer) -> Result<()> {
    Ok(socket.send(protocol::encode(message).into()).await?)
}

pub(crate) async fn fill_room(
    address: &str,
    room: usize,
    players: usize,
    is_relay: bool,
    tally: &Tally,
) -> Result<()> {
    let mut path = protocol::path(&Lane::of(0));
    for seat in 0..players {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://{address}{path}").into_client_request()?;
        request.headers_mut().insert("x-real-ip", format!("192.0.2.{room}").parse()?);
        let config = WebSocketConfig::default().read_buffer_size(protocol::LARGEST_REPORT);
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
        let mut id = 0;
        if !is_relay {
            send(
                &mut socket,
                &ToServer::Hello { name: "Load".to_owned(), keys: Vec::new(), takes_over: false },
            )
            .await?;
            let welcome = protocol::decode(&socket.next().await.context("no welcome")??.into_data());
            let Some(ToClient::Welcome { code, member, .. }) = welcome else {
                bail!("room {room} was refused")
            };
            path = protocol::path(&code);
            id = member;
        }
        let random = Random::new((room * players + seat) as u64);
        tokio::spawn(
            Player { id, players, is_relay, tally: tally.clone(), random, tick: 0, began: None, choices: 0 }
                .play(socket),
        );
    }
    Ok(())
}

struct Player {
    id: u32,
    /// In the room.
    players: usize,
    is_relay: bool,
    tally: Tally,
    random: Random,
    tick: u32,
    /// When the run's first tick was due.
    began: Option<Instant>,
    choices: u32,
}

impl Player {
    async fn play(mut self, mut socket: Socket) -> Result<()> {
        tokio::time::sleep(TICK.mul_f32(self.random.unit())).await;
        let mut frames = interval(TICK);
        frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            let message = tokio::select! {
                _ = frames.tick() => Some(self.steer()),
                message = socket.next() => {
                    let message = message.context("closed")??;
                    if message.is_binary() { self.hear(&message.into_data()) } else { None }
                }
            };
            if let Some(message) = message {
                send(&mut socket, &message).await?;
            }
        }
    }

    fn steer(&mut self) -> ToServer {
        let push = sim::Vec2::from_angle(self.tick as f32 / 20.0 + self.id as f32);
        let input = Input::of_stick(push, Aim::of_angle(self.random.between(0.0, std::f32::consts::TAU)));
        let stamp = self.tally.epoch.elapsed().as_micros() as u32;
        ToServer::Reko(Report::Steer { stamp, first_tick: self.tick + 2, inputs: vec![input] })
    }

    fn hear(&mut self, bytes: &[u8]) -> Option<ToServer> {
        if self.is_relay {
            let ToServer::Reko(Report::Steer { stamp, .. }) = protocol::decode(bytes)? else { return None };
            self.tally.note(self.tally.epoch.elapsed().saturating_sub(Duration::from_micros(stamp.into())));
            return None;
        }
        match protocol::decode(bytes)? {
            ToClient::Lobby(lobby) => {
                let me = lobby.members.iter().find(|member| member.id == self.id)?;
                let is_due =
                    lobby.members.len() == self.players && !me.is_playing && me.stance != Stance::Ready;
                is_due.then(|| ToServer::Stand { stance: Stance::Ready, crew: vec![Character::Reko] })
            }
            ToClient::Reko(Update::Log(_)) => {
                self.tick = 0;
                self.began = None;
                None
            }
            ToClient::Reko(Update::Tick(_)) => {
                let by_this_tick = Instant::now() - TICK * self.tick;
                let began =
                    *self.began.insert(self.began.map_or(by_this_tick, |began| began.min(by_this_tick)));
                self.tally.note(by_this_tick - began);
                self.tick += 1;
                // The run is not played here, so each offer's number is tried in turn.
                self.choices = (self.choices + 1) % 16;
                let choice = Report::Choose { made: self.choices, choice: Input::choosing(Choice::Take(0)) };
                self.tick.is_multiple_of(15).then_some(ToServer::Reko(choice))
            }
            _ => None,
        }
    }
}
