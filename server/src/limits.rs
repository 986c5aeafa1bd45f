//! Every limit that a client can meet. `docs/server.md` lists them.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::refusal::Refusal;

pub(crate) const CONNECTIONS: usize = 900;
/// For a request's headers, which is also how long an idle connection is kept, and for the rest of it.
pub(crate) const HEADERS: Duration = Duration::from_secs(10);
pub(crate) const REQUEST: Duration = Duration::from_secs(30);
/// A client that never reads its answers would otherwise keep its connection for ever.
pub(crate) const CONNECTION: Duration = Duration::from_secs(300);
pub(crate) const SMALL_BODY: usize = 4 << 10;
pub(crate) const REPLAY: usize = 4 << 20;
pub(crate) const NAME_LETTERS: usize = 24;

pub(crate) const MINES_MOVES: usize = 10_000;
/// How many replays are played at once, and how many may be waiting or being played.
pub(crate) const VERIFIERS: usize = 2;
pub(crate) const PENDING_RUNS: usize = 32;
pub(crate) const ROWS: usize = 100;
pub(crate) const GROUPS_OF_A_PLAYER: i64 = 20;

/// So many of something at once for each key, and one more after each period.
pub(crate) struct Rate<Key: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<Key>,
    what: &'static str,
    checks: AtomicU32,
}

impl<Key: Clone + Eq + Hash> Rate<Key> {
    fn new(what: &'static str, burst: u32, period: Duration) -> Self {
        let quota = Quota::with_period(period)
            .zip(NonZeroU32::new(burst))
            .map(|(quota, burst)| quota.allow_burst(burst));
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(quota.expect("neither is zero")),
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
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            requests: Rate::new("requests", 1000, Duration::from_millis(10)),
            players: Rate::new("new players", 60, Duration::from_secs(60)),
            runs: Rate::new("runs", 100, Duration::from_secs(5)),
        }
    }
}
