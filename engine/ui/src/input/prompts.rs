//! What controls are called on the screen.

use egui::Key;

use super::{Action, Control, Device, Input, PadButton};

impl Input {
    /// What to name in a prompt, on the device in use. It is empty if that has nothing for the action.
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

    /// What to name in a prompt for the button that has the focus.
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

    /// Once a key has been pressed, it has the name that the player's layout gives it.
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
