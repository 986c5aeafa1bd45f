//! What controls are called on the screen.

use egui::Key;

use super::{Action, Control, Device, Input, PadButton};

impl Input {
    /// The name of the action's control on the device in use. It is empty if that device has none for the action.
    pub fn prompt(&self, action: &Action) -> &'static str {
        match self.device {
            Device::Desk => self.key_name(action),
            Device::Pad => {
                self.button_of(action).map(PadButton::name).or(action.way.map(name_of)).unwrap_or_default()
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

    /// A control's name. A letter key has its US name until it is pressed, and then its name in the player's layout.
    pub fn name(&self, control: Control) -> &'static str {
        match control {
            Control::Key(place) => name_of(self.layout.get(&place).copied().unwrap_or(place)),
            Control::Button(button) => button.name(),
        }
    }
}

fn name_of(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::Minus => "-",
        Key::Plus | Key::Equals => "+",
        Key::Comma => ",",
        Key::Period => ".",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        other => other.name(),
    }
}
