//! Gamepads on Windows and macOS. gilrs has SDL's database in it.

use arcade_ui::input::{Pad, RawPad};
use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, Gamepad, Gilrs, MappingSource};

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

/// Room for the raw values of any pad.
const VALUES: usize = 256;

pub(super) struct Source {
    gilrs: Option<Gilrs>,
    /// It stops when it is dropped.
    rumble: Option<Effect>,
}

impl Default for Source {
    fn default() -> Self {
        Self { gilrs: Gilrs::new().ok(), rumble: None }
    }
}

/// gilrs lists only the controls that have been used, so each value's place comes from its code, which is a kind or
/// a page in its upper half and a small number in its lower.
fn values(pad: &Gamepad<'_>) -> Vec<f32> {
    let mut values = vec![0.0; VALUES];
    let place =
        |code: Code| ((code.into_u32() >> 16) as usize * 67 + (code.into_u32() & 0xFFFF) as usize) % VALUES;
    for (code, button) in pad.state().buttons() {
        values[place(code)] = button.value();
    }
    for (code, axis) in pad.state().axes() {
        values[place(code)] = axis.value();
    }
    values
}

impl Source {
    pub(super) fn read(&mut self) -> Vec<(Pad, RawPad)> {
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
        while gilrs.next_event().is_some() {}
        let read = |(id, pad): (gilrs::GamepadId, Gamepad<'_>)| {
            let id = usize::from(id) as u32;
            let axes = [
                pad.value(Axis::LeftStickX),
                -pad.value(Axis::LeftStickY),
                pad.value(Axis::RightStickX),
                -pad.value(Axis::RightStickY),
            ];
            let buttons =
                (0..).zip(BUTTONS).map(|(bit, button)| u16::from(pad.is_pressed(button)) << bit).sum();
            let is_known = pad.mapping_source() != MappingSource::None;
            (
                Pad { id, axes, buttons },
                RawPad { id, model: pad.os_name().to_owned(), is_known, values: values(&pad) },
            )
        };
        gilrs.gamepads().map(read).collect()
    }

    pub(super) fn rumble(&mut self, magnitude: u16, milliseconds: u16) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let pads: Vec<_> =
            gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
        let length = Ticks::from_ms(milliseconds.into());
        let scheduling = Replay { play_for: length, ..Replay::default() };
        let motor =
            BaseEffect { kind: BaseEffectType::Strong { magnitude }, scheduling, ..BaseEffect::default() };
        let effect =
            EffectBuilder::new().add_effect(motor).repeat(Repeat::For(length)).gamepads(&pads).finish(gilrs);
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}
