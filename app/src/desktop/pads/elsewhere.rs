//! Gamepads on Windows and macOS.

use arcade_ui::input::Pad;
use gilrs::{Axis, Button, Gilrs};

/// The buttons in the order of the web's standard gamepad.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub(super) struct Source(Option<Gilrs>);

impl Default for Source {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

impl Source {
    pub(super) fn read(&mut self) -> Vec<Pad> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        while gilrs.next_event().is_some() {}
        let pads = gilrs.gamepads().map(|(id, pad)| Pad {
            id: usize::from(id) as u32,
            axes: [
                pad.value(Axis::LeftStickX),
                -pad.value(Axis::LeftStickY),
                pad.value(Axis::RightStickX),
                -pad.value(Axis::RightStickY),
            ],
            buttons: (0..).zip(BUTTONS).map(|(bit, button)| u16::from(pad.is_pressed(button)) << bit).sum(),
        });
        pads.collect()
    }
}
