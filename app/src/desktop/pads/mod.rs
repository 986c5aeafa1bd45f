//! Watches the gamepads on a thread, and asks for a frame when one of them changes.

mod awake;
#[cfg(target_os = "linux")]
mod database;
#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use arcade_ui::input::{Pad, RawPad};

use awake::Awake;
#[cfg(not(target_os = "linux"))]
use elsewhere::Source;
#[cfg(target_os = "linux")]
use linux::Source;

const POLL: Duration = Duration::from_millis(4);
const POLL_WITH_NONE: Duration = Duration::from_millis(250);
/// A resting stick trembles by less than this.
const TREMBLE: f32 = 0.1;

#[derive(Default)]
struct Shared {
    /// Each pad's current state, with the bits of the buttons that have been pressed since the last frame.
    pads: Vec<(Pad, u16)>,
    raw: Vec<RawPad>,
    /// The raw values as they were when a frame was last asked for.
    told: Vec<f32>,
    /// A magnitude and a length in milliseconds.
    rumble: Option<(u16, u16)>,
}

pub(super) struct Pads {
    shared: Arc<Mutex<Shared>>,
    ctx: egui::Context,
}

fn locked(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A system gives every program the gamepads, whichever window is in front.
fn has_focus(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.focused)
}

impl Pads {
    pub(super) fn watch(ctx: egui::Context) -> Self {
        let shared = Arc::<Mutex<Shared>>::default();
        let wanted = Arc::downgrade(&shared);
        let waker = ctx.clone();
        std::thread::spawn(move || {
            let mut source = Source::default();
            let awake = Awake::new();
            while let Some(shared) = wanted.upgrade() {
                let pads = source.read();
                let pause = if pads.is_empty() { POLL_WITH_NONE } else { POLL };
                let has_focus = has_focus(&waker);
                let has_changed = locked(&shared).update(pads, has_focus);
                if has_changed {
                    awake.note_use();
                    waker.request_repaint();
                }
                let rumble = locked(&shared).rumble.take();
                if let Some((magnitude, milliseconds)) = rumble {
                    source.rumble(magnitude, milliseconds);
                }
                std::thread::sleep(pause);
            }
        });
        Self { shared, ctx }
    }

    pub(super) fn take(&self) -> Vec<Pad> {
        let mut shared = locked(&self.shared);
        // A button that is already up again is reported as down in this frame, so its release needs another frame.
        if shared.pads.iter().any(|(pad, taps)| taps & !pad.buttons != 0) {
            self.ctx.request_repaint();
        }
        shared
            .pads
            .iter_mut()
            .map(|(pad, taps)| Pad { buttons: pad.buttons | std::mem::take(taps), ..*pad })
            .collect()
    }

    pub(super) fn raw(&self) -> Vec<RawPad> {
        locked(&self.shared).raw.clone()
    }

    pub(super) fn rumble(&self, strength: f32, milliseconds: u16) {
        locked(&self.shared).rumble = Some(((strength * f32::from(u16::MAX)) as u16, milliseconds));
    }
}

impl Shared {
    /// Stores the pads' new state. Without the focus they stay connected, and are idle. Returns whether anything has
    /// changed that a screen could notice.
    fn update(&mut self, mut pads: Vec<(Pad, RawPad)>, has_focus: bool) -> bool {
        for (pad, raw) in pads.iter_mut().filter(|_| !has_focus) {
            *pad = Pad { id: pad.id, ..Pad::default() };
            raw.values.clear();
        }
        let (pads, raw): (Vec<Pad>, Vec<RawPad>) = pads.into_iter().unzip();
        let values: Vec<f32> = raw.iter().flat_map(|raw| raw.values.iter().copied()).collect();
        let seen = |pad: &Pad| (pad.id, pad.buttons, pad.left_stick(), pad.right_stick());
        let has_changed = !self.pads.iter().map(|(pad, _)| seen(pad)).eq(pads.iter().map(seen))
            || values.len() != self.told.len()
            || values.iter().zip(&self.told).any(|(value, told)| (value - told).abs() > TREMBLE);
        let taps = |pad: &Pad| match self.pads.iter().find(|(old, _)| old.id == pad.id) {
            Some((old, taps)) => taps | pad.buttons & !old.buttons,
            None => pad.buttons,
        };
        self.pads = pads.iter().map(|pad| (*pad, taps(pad))).collect();
        self.raw = raw;
        if has_changed {
            self.told = values;
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(pads: &Pads, buttons: u16, x: f32, has_focus: bool) -> bool {
        let raw = RawPad { id: 1, values: vec![x], ..RawPad::default() };
        locked(&pads.shared).update(vec![(Pad { id: 1, axes: [x; 4], buttons }, raw)], has_focus)
    }

    #[test]
    fn a_tap_between_two_frames_is_seen_once_and_a_trembling_stick_wakes_nobody() {
        let pads = Pads { shared: Arc::default(), ctx: egui::Context::default() };
        let changes =
            [(0, 0.0), (0, 0.05), (4, 0.0), (0, 0.0)].map(|(buttons, x)| report(&pads, buttons, x, true));
        assert_eq!(changes, [true, false, true, true]);
        assert_eq!([pads.take()[0].buttons, pads.take()[0].buttons], [4, 0]);
    }

    #[test]
    fn a_pad_that_plays_in_another_window_stays_connected_and_does_nothing() {
        let pads = Pads { shared: Arc::default(), ctx: egui::Context::default() };
        report(&pads, 0, 0.0, false);
        assert!(!report(&pads, 4, 1.0, false));
        assert_eq!((pads.take(), pads.raw()[0].values.len()), (vec![Pad { id: 1, ..Pad::default() }], 0));
    }
}
