//! Keeps the screen on while a gamepad is in use, since a desktop counts only the keyboard and the mouse as activity.

use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

const AFTER_LAST_USE: Duration = Duration::from_secs(120);

pub(super) struct Awake(SyncSender<()>);

impl Awake {
    /// Asking the desktop can be slow, so it is done on a thread of its own.
    pub(super) fn new() -> Self {
        let (sender, uses) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while uses.recv().is_ok() {
                let mut request = keepawake::Builder::default();
                let _until_dropped = request
                    .display(true)
                    .app_name("Pelihalli")
                    .app_reverse_domain("pelihalli")
                    .reason("A gamepad is in use")
                    .create();
                while uses.recv_timeout(AFTER_LAST_USE).is_ok() {}
            }
        });
        Self(sender)
    }

    pub(super) fn note_use(&self) {
        self.0.try_send(()).ok();
    }
}
