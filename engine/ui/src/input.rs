//! Named actions, bound to physical keys, so that WASD is the same four keys on every layout.

use egui::{Event, Key};

/// Something that a player can do with a key. Screens ask about actions, never about keys.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    /// Unique and never reused, such as `mines.flag`.
    pub name: &'static str,
    /// Keys by their place on a US keyboard. The first is the one that prompts show.
    pub keys: &'static [Key],
}

/// Leaves the screen in view.
pub static BACK: Action = Action { name: "back", keys: &[Key::Escape] };

/// A key going down, or repeating while it is held.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    key: Key,
    pub repeat: bool,
    pub shift: bool,
}

#[derive(Default)]
pub struct Input {
    /// Each key that is down: its place, and what the layout calls it.
    held: Vec<(Key, Key)>,
    presses: Vec<Press>,
    lost_focus: bool,
    /// A new window is told that it lacks the focus before it is given it, and that is no loss.
    had_focus: bool,
}

impl Input {
    pub(crate) fn read(&mut self, ctx: &egui::Context) {
        self.presses.clear();
        self.lost_focus = false;
        ctx.input_mut(|input| {
            input.events.iter().for_each(|event| self.take_in(event));
            // A held Enter would otherwise click its way through one screen after another.
            let is_repeated_click = |event: &Event| {
                matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
            };
            input.events.retain(|event| !is_repeated_click(event));
        });
    }

    fn take_in(&mut self, event: &Event) {
        match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                if modifiers.ctrl || modifiers.command || modifiers.alt {
                    return;
                }
                self.had_focus = true;
                let place = physical_key.unwrap_or(key);
                let repeat = self.held.iter().any(|&(held, _)| held == place);
                if !repeat {
                    self.held.push((place, key));
                }
                self.presses.push(Press { key: place, repeat, shift: modifiers.shift });
            }
            Event::Key { physical_key: Some(place), .. } => self.held.retain(|&(held, _)| held != place),
            // After a Ctrl or Meta chord a browser's releases name only what the layout calls the key.
            Event::Key { key, .. } => self.held.retain(|&(_, called)| called != key),
            Event::WindowFocused(false) => {
                self.held.clear();
                self.lost_focus = self.had_focus;
            }
            Event::WindowFocused(true) | Event::PointerButton { .. } => self.had_focus = true,
            _ => {}
        }
    }

    /// This frame's presses, in order.
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    pub fn means(&self, press: Press, action: &Action) -> bool {
        action.keys.contains(&press.key)
    }

    /// Whether one of the action's keys went down in this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.presses.iter().any(|&press| !press.repeat && self.means(press, action))
    }

    pub fn held(&self, action: &Action) -> bool {
        self.held.iter().any(|(place, _)| action.keys.contains(place))
    }

    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// The key to name in a prompt.
    pub fn prompt(&self, action: &Action) -> &'static str {
        match action.keys.first() {
            Some(Key::Escape) => "Esc",
            Some(Key::Minus) => "-",
            Some(Key::Plus | Key::Equals) => "+",
            Some(key) => key.name(),
            None => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    static UP: Action = Action { name: "up", keys: &[Key::W] };

    fn azerty_w(physical_key: Option<Key>, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key: Key::Z, physical_key, pressed, repeat: false, modifiers }
    }

    #[test]
    fn keys_count_by_place_and_never_stick() {
        for release in [
            azerty_w(Some(Key::W), false, Modifiers::NONE),
            azerty_w(None, false, Modifiers::CTRL),
            Event::WindowFocused(false),
        ] {
            let mut input = Input::default();
            input.take_in(&azerty_w(Some(Key::W), true, Modifiers::NONE));
            assert!(input.pressed(&UP) && input.held(&UP));
            input.take_in(&release);
            assert!(!input.held(&UP), "{release:?}");
        }
    }

    #[test]
    fn a_shortcut_is_not_an_action() {
        let mut input = Input::default();
        input.take_in(&azerty_w(Some(Key::W), true, Modifiers::CTRL));
        assert!(!input.pressed(&UP) && !input.held(&UP));
    }
}
