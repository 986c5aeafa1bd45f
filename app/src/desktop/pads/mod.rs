//! Watches the gamepads on a thread, and asks for a frame when one of them changes.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use arcade_ui::input::Pad;

#[cfg(not(target_os = "linux"))]
use elsewhere::Source;
#[cfg(target_os = "linux")]
use linux::Source;

const POLL: Duration = Duration::from_millis(4);
const POLL_WITH_NONE: Duration = Duration::from_millis(250);

/// Each pad's current state, with the bits of the buttons that have been pressed since the last frame.
type Latest = Vec<(Pad, u16)>;

pub(super) struct Pads {
    latest: Arc<Mutex<Latest>>,
    ctx: egui::Context,
}

impl Pads {
    pub(super) fn watch(ctx: egui::Context) -> Self {
        let latest = Arc::new(Mutex::new(Latest::new()));
        let wanted = Arc::downgrade(&latest);
        let waker = ctx.clone();
        std::thread::spawn(move || {
            let mut source = Source::default();
            while let Some(latest) = wanted.upgrade() {
                let pads = source.read();
                if update(&mut latest.lock().unwrap_or_else(PoisonError::into_inner), &pads) {
                    waker.request_repaint();
                }
                std::thread::sleep(if pads.is_empty() { POLL_WITH_NONE } else { POLL });
            }
        });
        Self { latest, ctx }
    }

    pub(super) fn take(&self) -> Vec<Pad> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // A button that is already up again is reported as down in this frame, so its release needs another frame.
        if latest.iter().any(|(pad, taps)| taps & !pad.buttons != 0) {
            self.ctx.request_repaint();
        }
        latest
            .iter_mut()
            .map(|(pad, taps)| Pad { buttons: pad.buttons | std::mem::take(taps), ..*pad })
            .collect()
    }
}

/// Stores the pads' new state. Returns whether anything has changed that a screen could notice.
fn update(latest: &mut Latest, pads: &[Pad]) -> bool {
    let seen = |pad: &Pad| (pad.id, pad.buttons, pad.left_stick(), pad.right_stick());
    let has_changed = !latest.iter().map(|(pad, _)| seen(pad)).eq(pads.iter().map(seen));
    let taps = |pad: &Pad| match latest.iter().find(|(old, _)| old.id == pad.id) {
        Some((old, taps)) => taps | pad.buttons & !old.buttons,
        None => pad.buttons,
    };
    *latest = pads.iter().map(|pad| (*pad, taps(pad))).collect();
    has_changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_frames_is_seen_once_and_a_trembling_stick_wakes_nobody() {
        let pads = Pads { latest: Arc::default(), ctx: egui::Context::default() };
        let report =
            |buttons, x| update(&mut pads.latest.lock().unwrap(), &[Pad { id: 1, axes: [x; 4], buttons }]);
        assert_eq!(
            [report(0, 0.0), report(0, 0.05), report(4, 0.0), report(0, 0.0)],
            [true, false, true, true]
        );
        assert_eq!([pads.take()[0].buttons, pads.take()[0].buttons], [4, 0]);
    }
}
