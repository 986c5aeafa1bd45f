//! The open rooms, and the clock of each. Rooms are only in memory.

mod member;
mod room;
mod round;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use protocol::{Code, Lane};
use tokio::sync::Semaphore;
use tokio::time::{Duration, Instant, sleep_until};

use crate::metrics::Metrics;
use crate::{limits, secrets};
pub(crate) use member::{Line, Outgoing};
use room::Room;

/// A clock that has fallen further behind than this lets the time go, and does not rush through it.
const MOST_CATCHING_UP: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub(crate) struct SharedRoom(Arc<Mutex<Room>>);

impl SharedRoom {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub(crate) struct Rooms {
    open: Arc<Mutex<HashMap<Code, SharedRoom>>>,
    /// Mines are laid for one room at a time.
    layer: Arc<Semaphore>,
    metrics: Arc<Metrics>,
}

impl Rooms {
    pub(crate) fn new(metrics: Arc<Metrics>) -> Self {
        Self { open: Arc::default(), layer: Arc::new(Semaphore::new(1)), metrics }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, SharedRoom>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn find(&self, code: Code) -> Option<SharedRoom> {
        self.open().get(&code).cloned()
    }

    /// `None` if there are too many.
    pub(crate) fn make(&self, lane: Lane) -> Option<SharedRoom> {
        let mut open = self.open();
        if open.len() >= limits::ROOMS {
            return None;
        }
        let code = Code::new(lane, secrets::random());
        let room = SharedRoom(Arc::new(Mutex::new(Room::new(code))));
        open.insert(code, room.clone());
        self.metrics.rooms.inc();
        let clock = tokio::spawn(self.clone().keep_time(room.clone()));
        let rooms = self.clone();
        let closing = room.clone();
        // This is a task of its own so that a room is cleared away even if its clock panics.
        tokio::spawn(async move {
            clock.await.ok();
            rooms.open().remove(&code);
            closing.lock().close();
            rooms.metrics.rooms.dec();
        });
        Some(room)
    }

    async fn keep_time(self, room: SharedRoom) {
        let mut due = Instant::now();
        loop {
            let now = Instant::now();
            self.metrics.lateness.observe((now - due).as_secs_f64());
            let (pause, order) = {
                let mut room = room.lock();
                (room.advance(now), room.take_order())
            };
            if let Some(order) = order {
                let layer = self.layer.clone();
                let room = room.clone();
                tokio::spawn(async move {
                    let _turn = layer.acquire().await;
                    tokio::task::spawn_blocking(move || {
                        let field = order.lay();
                        room.lock().take_field(field);
                    })
                    .await
                });
            }
            let Some(pause) = pause else { return };
            due = if now - due > MOST_CATCHING_UP { now } else { due } + pause;
            sleep_until(due).await;
        }
    }
}
