//! Tells a click that means "pause" from one that only starts the game or focuses its window.

use egui::{Event, PointerButton, Ui};

/// A click this soon after the game has started, resumed or got the focus is part of that action, and is ignored.
const DEAF_SECONDS: f64 = 0.4;

#[derive(Default)]
pub(super) struct Clicks {
    deaf_until: f64,
    /// Whether a click has already been ignored as one that focuses the window. Some desktops never give it focus.
    has_excused_one: bool,
}

impl Clicks {
    pub(super) fn ignore_for_a_moment(&mut self, now: f64) {
        self.deaf_until = now + DEAF_SECONDS;
    }

    /// Returns whether the player clicked anywhere but on a button.
    pub(super) fn read(&mut self, ui: &Ui, now: f64) -> bool {
        let is_press = |event: &Event| {
            matches!(event, Event::PointerButton { button: PointerButton::Primary, pressed: true, .. })
        };
        let (pressed, got_focus, focused) = ui.input(|input| {
            (
                input.events.iter().any(is_press),
                input.events.contains(&Event::WindowFocused(true)),
                input.focused,
            )
        });
        let focusing = pressed && !focused && !self.has_excused_one;
        self.has_excused_one = !focused && (self.has_excused_one || pressed);
        if got_focus || focusing {
            self.ignore_for_a_moment(now);
        }
        // A touchpad's tap is over within one frame, and so no longer holds its button.
        let is_on_button = ui.ctx().egui_is_using_pointer()
            || ui.ctx().interaction_snapshot(|snapshot| snapshot.clicked.is_some());
        pressed && now >= self.deaf_until && !is_on_button
    }
}
