//! When the mouse's buttons moved, by the X server's clock. winit drops that time, so it is read on a connection of our own.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use arcade_ui::input::Ages;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{ConnectionExt, Device, EventMask, XIEventMask};

/// X counts the wheel's steps as these buttons.
const WHEEL: std::ops::RangeInclusive<u32> = 4..=7;
/// No event is held up for longer than this. A larger difference is a clock that has jumped.
const LONGEST_DELAY: Duration = Duration::from_secs(5);
const MOST_WAITING: usize = 1024;

/// How long a frame waits for the stamps of its clicks, which the other thread may not have read yet.
const PATIENCE: Duration = Duration::from_millis(100);

pub(super) struct Stamps {
    stamps: Receiver<Instant>,
    /// The last clicks had stamps. Those of a pointer that has none are not waited for again.
    are_coming: bool,
    /// Stamps that came during a frame with no clicks. Their clicks may have been too late for that frame.
    early: Vec<Instant>,
}

impl Stamps {
    /// Under Wayland there are none.
    pub(super) fn watch() -> Self {
        let (sender, stamps) = mpsc::sync_channel(MOST_WAITING);
        if !super::system::is_wayland() {
            std::thread::spawn(move || listen(&sender).ok());
        }
        Self { stamps, are_coming: true, early: Vec::new() }
    }

    /// The ages of a frame's presses and releases. Earlier stamps are of clicks in other windows.
    pub(super) fn take(&mut self, events: &[egui::Event]) -> Ages {
        let began = Instant::now();
        let count = events.iter().filter(|event| matches!(event, egui::Event::PointerButton { .. })).count();
        if count == 0 {
            self.early = self.stamps.try_iter().collect();
            return Ages::default();
        }
        let mut stamps: Vec<Instant> = self.early.drain(..).chain(self.stamps.try_iter()).collect();
        while self.are_coming
            && stamps.len() < count
            && let Ok(stamp) = self.stamps.recv_timeout(PATIENCE)
        {
            stamps.push(stamp);
        }
        self.are_coming = stamps.len() >= count;
        // The shell's clock for this frame was read before the wait.
        let ages: Vec<f64> = stamps.iter().map(|&stamp| (began - stamp).as_secs_f64()).collect();
        let buttons = ages.len().checked_sub(count).map(|first| ages[first..].to_vec()).unwrap_or_default();
        Ages { buttons, latest: None }
    }
}

fn listen(stamps: &SyncSender<Instant>) -> Result<(), Box<dyn Error>> {
    let (connection, screen) = x11rb::connect(None)?;
    // From version 2.1, raw events come even while a window has grabbed the pointer, as a press makes it do.
    connection.xinput_xi_query_version(2, 2)?.reply()?;
    let mask = vec![XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_BUTTON_RELEASE];
    let root = connection.setup().roots[screen].root;
    connection
        .xinput_xi_select_events(root, &[EventMask { deviceid: Device::ALL_MASTER.into(), mask }])?
        .check()?;
    let mut last: Option<(u32, Instant)> = None;
    loop {
        if let Event::XinputRawButtonPress(event) | Event::XinputRawButtonRelease(event) =
            connection.wait_for_event()?
            && !WHEEL.contains(&event.detail)
        {
            // The two clocks are tied by whichever event so far has come the quickest.
            let now = Instant::now();
            let by_the_last =
                last.map(|(time, stamp)| stamp + Duration::from_millis(event.time.wrapping_sub(time).into()));
            let stamp =
                by_the_last.filter(|&stamp| now - stamp < LONGEST_DELAY).map_or(now, |stamp| stamp.min(now));
            last = Some((event.time, stamp));
            stamps.try_send(stamp).ok();
        }
    }
}

#[test]
fn a_stamp_that_is_a_frame_ahead_of_its_click_is_kept_and_an_older_one_is_not() {
    let press = [egui::Event::PointerButton {
        pos: egui::Pos2::ZERO,
        button: egui::PointerButton::Primary,
        pressed: true,
        modifiers: egui::Modifiers::NONE,
    }];
    for (frames_ahead, stamped) in [(0, 1), (1, 1), (2, 0)] {
        let (sender, stamps) = mpsc::sync_channel(1);
        let mut stamps = Stamps { stamps, are_coming: false, early: Vec::new() };
        sender.send(Instant::now()).unwrap();
        for _ in 0..frames_ahead {
            assert!(stamps.take(&[]).buttons.is_empty());
        }
        assert_eq!(stamps.take(&press).buttons.len(), stamped);
    }
}
