//! What controls are called on the screen.

use egui::Key;

use super::keyboard::usual_name;
use super::{Action, Control, Device, Input, PadButton};

impl Input {
    /// The name of the action's control on the device in use. It is empty if that device has none for the action.
    pub fn prompt(&self, action: &Action) -> &'static str {
        match self.device {
            Device::Desk => self.key_name(action),
            Device::Pad => {
                self.button_of(action).map(PadButton::name).or(action.way.map(usual_name)).unwrap_or_default()
            }
            Device::Touch => "",
        }
    }

    /// `words`, followed by the action's prompt in brackets.
    pub fn with_prompt(&self, words: &str, action: &Action) -> String {
        match self.prompt(action) {
            "" => words.to_owned(),
            prompt => format!("{words} ({prompt})"),
        }
    }

    /// The name of the control that presses the focused button, on the device in use.
    pub fn confirm_prompt(&self) -> &'static str {
        match self.device {
            Device::Desk => Key::Enter.name(),
            Device::Pad => PadButton::A.name(),
            Device::Touch => "",
        }
    }

    pub fn key_name(&self, action: &Action) -> &'static str {
        self.bindings.keys(action).first().map_or("", |&key| self.name(Control::Key(key)))
    }

    /// A key is named as it is printed, once the host or a press has told that.
    pub fn name(&self, control: Control) -> &'static str {
        match control {
            Control::Key(place) => self.keyboard.name(place),
            Control::Button(button) => button.name(),
        }
    }
}
