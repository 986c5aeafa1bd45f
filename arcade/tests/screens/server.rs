//! The real server, in this process, and visits that run beside each other at its pace.

use std::path::Path;
use std::time::{Duration, Instant};

use pelihalli_server::{Database, Settings};
use tempfile::{TempDir, tempdir};
use tokio::runtime::Runtime;

use crate::tour::{bad_targets, overflowing_words};
use crate::visit::Visit;

pub(crate) struct Server {
    _runtime: Runtime,
    pub address: String,
    _data: TempDir,
}

impl Server {
    pub(crate) fn start() -> Self {
        let runtime = Runtime::new().unwrap();
        let data = tempdir().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let database = runtime.block_on(Database::in_folder(data.path())).unwrap();
        runtime.spawn(pelihalli_server::serve(
            listener,
            database,
            Settings::default(),
            std::future::pending(),
        ));
        Self { _runtime: runtime, address, _data: data }
    }

    /// Gives a data folder a player who has chosen this server.
    pub(crate) fn is_chosen_by(&self, data: impl AsRef<Path>, name: &str) {
        let profile = serde_json::json!({ "version": 1, "name": name, "server": self.address });
        std::fs::write(data.as_ref().join("together.json"), profile.to_string()).unwrap();
    }
}

/// Runs the visits until `holds` of each.
#[track_caller]
pub(crate) fn until(visits: &mut [&mut Visit], holds: impl Fn(&Visit) -> bool) {
    let began = Instant::now();
    while !visits.iter().all(|visit| holds(visit)) {
        let screens: Vec<_> = visits.iter().map(|visit| visit.state()["screen"].take()).collect();
        assert!(began.elapsed() < Duration::from_secs(240), "gave up waiting at {screens:?}");
        let frame = Instant::now();
        for visit in visits.iter_mut() {
            visit.frame([]);
        }
        std::thread::sleep(Duration::from_millis(20).saturating_sub(frame.elapsed()));
    }
}

#[track_caller]
pub(crate) fn reach(visits: &mut [&mut Visit], screen: &str) {
    until(visits, |visit| visit.state()["screen"] == screen);
    for visit in visits {
        visit.wait(0.1);
    }
}

#[track_caller]
pub(crate) fn fits(visit: &Visit) {
    let size = visit.harness.ctx.content_rect().size();
    assert_eq!([bad_targets(visit, size), overflowing_words(visit, size)].concat(), [""; 0]);
}

/// The last text that was copied.
pub(crate) fn copied(visit: &Visit) -> String {
    visit.outside.borrow().clipboard.last().unwrap().clone()
}
