//! Every limit that a client can meet. `docs/server.md` lists them.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::watch;

use crate::refusal::Refusal;

/// A process may usually have 1,024 files open.
const CONNECTIONS: usize = 900;
const CONNECTIONS_OF_A_NETWORK: usize = 256;
/// For a request's headers, which is also how long an idle connection is kept, and for the rest of it.
pub(crate) const HEADERS: Duration = Duration::from_secs(10);
pub(crate) const REQUEST: Duration = Duration::from_secs(30);
/// A client that never reads its answers would otherwise keep its connection for ever.
pub(crate) const CONNECTION: Duration = Duration::from_secs(300);
/// How long a request waits for its turn at the database.
pub(crate) const DATABASE: Duration = Duration::from_secs(10);
pub(crate) const SMALL_BODY: usize = 4 << 10;
pub(crate) const REPLAY: usize = 4 << 20;

pub(crate) const MINES_MOVES: usize = 10_000;
/// How many replays are played at once, and how many may be waiting or being played.
pub(crate) const VERIFIERS: usize = 2;
pub(crate) const PENDING_RUNS: usize = 32;
pub(crate) const ROWS: usize = 100;
pub(crate) const GROUPS_OF_A_PLAYER: i64 = 20;

pub(crate) const ROOMS: usize = 1000;
/// How long an empty room is kept, and the place of a member who is away.
pub(crate) const ABSENCE: Duration = Duration::from_secs(600);
/// A member's connection is dropped once it has answered nothing, or taken nothing, for this long.
pub(crate) const SILENCE: Duration = Duration::from_secs(6);
pub(crate) const UNSENT_MESSAGES: usize = 512;
pub(crate) const BETWEEN_SIGNALS: Duration = Duration::from_secs(1);
pub(crate) const BETWEEN_LOGS: Duration = Duration::from_secs(5);

/// So many at once, and one more after each period.
fn quota(burst: u32, period: Duration) -> Quota {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("neither is zero")
}

/// A stall lets a few seconds of input arrive at once.
pub(crate) fn messages() -> Quota {
    quota(600, Duration::from_millis(8))
}

/// A quota for each key.
pub(crate) struct Rate<Key: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<Key>,
    what: &'static str,
    checks: AtomicU32,
}

impl<Key: Clone + Eq + Hash> Rate<Key> {
    fn new(what: &'static str, burst: u32, period: Duration) -> Self {
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(quota(burst, period)),
            what,
            checks: AtomicU32::new(0),
        }
    }

    pub(crate) fn check(&self, key: &Key) -> Result<(), Refusal> {
        // Keys that have been quiet are forgotten now and then, or the memory would only grow.
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(4096) {
            self.limiter.retain_recent();
        }
        let refusal = |_| {
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, format!("too many {}; try again later", self.what))
        };
        self.limiter.check_key(key).map_err(refusal)
    }
}

/// A home has one IPv4 address, or a whole /64 of IPv6.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Rates {
    pub requests: Rate<Network>,
    pub players: Rate<Network>,
    pub runs: Rate<Network>,
    pub rooms: Rate<Network>,
    pub joins: Rate<Network>,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            requests: Rate::new("requests", 1000, Duration::from_millis(10)),
            players: Rate::new("new players", 60, Duration::from_secs(60)),
            runs: Rate::new("runs", 100, Duration::from_secs(5)),
            rooms: Rate::new("new rooms", 20, Duration::from_secs(30)),
            joins: Rate::new("joins", 120, Duration::from_secs(1)),
        }
    }
}

/// How many connections each network has.
#[derive(Clone, Default)]
pub(crate) struct Crowd(Arc<Mutex<HashMap<Network, usize>>>);

/// A connection's place among those that are allowed. A WebSocket keeps it, and the server waits for it when it stops.
pub(crate) struct Lease {
    crowd: Crowd,
    pub network: Network,
    pub stopping: watch::Receiver<()>,
}

impl Crowd {
    /// A proxy speaks for many, and counts each one's connections itself.
    pub(crate) fn admit(
        &self,
        network: Network,
        is_proxy: bool,
        stopping: watch::Receiver<()>,
    ) -> Option<Lease> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own = counts.get(&network).copied().unwrap_or(0);
        if counts.values().sum::<usize>() >= CONNECTIONS || own >= CONNECTIONS_OF_A_NETWORK && !is_proxy {
            return None;
        }
        counts.insert(network, own + 1);
        Some(Lease { crowd: self.clone(), network, stopping })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut counts = self.crowd.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.network) {
            counts.insert(self.network, count - 1);
        }
    }
}
