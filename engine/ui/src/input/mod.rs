//! Named actions, bound to gamepad buttons and to physical keys, so that WASD is the same four keys on every layout.

mod menus;
mod pad;

use std::cell::Cell;

use egui::{Event, Key};

use menus::{MenuKeys, STAND_IN};
pub use pad::{Pad, PadButton};

/// Something that a player can do. Screens ask about actions, never about keys or buttons.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    /// Unique and never reused, such as `mines.flag`.
    pub name: &'static str,
    /// Keys by their place on a US keyboard. The first is the one that prompts show.
    keys: &'static [Key],
    button: Option<PadButton>,
}

impl Action {
    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        Self { name, keys, button: None }
    }

    pub const fn or(mut self, button: PadButton) -> Self {
        self.button = Some(button);
        self
    }
}

/// Leaves the screen in view. In a menu, so does a gamepad's B.
pub static BACK: Action = Action::new("back", &[Key::Escape]).or(PadButton::Select);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Control {
    Key(Key),
    Button(PadButton),
}

/// A key or a button going down, or a key repeating while it is held.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    control: Control,
    pub repeat: bool,
    pub shift: bool,
}

/// What the player last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Desk,
    Pad,
}

#[derive(Default)]
pub struct Input {
    /// Each key that is down: its place, and what the layout calls it.
    held: Vec<(Key, Key)>,
    presses: Vec<Press>,
    lost_focus: bool,
    /// A new window is told that it lacks the focus before it is given it, and that is no loss.
    had_focus: bool,
    device: Device,
    pads: Vec<Pad>,
    lost_pads: Vec<u32>,
    menu_keys: MenuKeys,
    /// Whether the previous frame left the gamepads to the menus.
    is_in_menus: bool,
    pads_are_claimed: Cell<bool>,
}

impl Input {
    pub(crate) fn read(&mut self, ctx: &egui::Context, pads: Vec<Pad>, now: f64) {
        self.presses.clear();
        self.lost_focus = false;
        self.is_in_menus = !self.pads_are_claimed.take();
        ctx.input_mut(|input| {
            input.events.iter().for_each(|event| self.take_in(event));
            // A held Enter would otherwise click its way through one screen after another.
            let is_repeated_click = |event: &Event| {
                matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
            };
            input.events.retain(|event| !is_repeated_click(event));
        });
        self.take_in_pads(ctx, pads, now);
    }

    fn take_in_pads(&mut self, ctx: &egui::Context, pads: Vec<Pad>, now: f64) {
        let before = std::mem::replace(&mut self.pads, pads);
        self.lost_pads = before.iter().map(|old| old.id).filter(|&id| self.pad(id).is_none()).collect();
        for pad in &self.pads {
            let was_held = |button| before.iter().any(|old| old.id == pad.id && old.holds(button));
            for button in PadButton::ALL.into_iter().filter(|&button| pad.holds(button) && !was_held(button))
            {
                self.presses.push(Press { control: Control::Button(button), repeat: false, shift: false });
                if self.is_in_menus {
                    MenuKeys::press(ctx, button);
                }
            }
            self.device = if pad.is_idle() { self.device } else { Device::Pad };
        }
        if self.is_in_menus {
            self.menu_keys.steer(ctx, &self.pads, now);
        } else {
            self.menu_keys.wait_for_release(&self.pads);
        }
    }

    fn take_in(&mut self, event: &Event) {
        if matches!(event, Event::Key { physical_key: Some(STAND_IN), .. }) {
            return;
        } else if matches!(event, Event::Key { .. } | Event::PointerButton { .. }) {
            self.device = Device::Desk;
        }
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
                self.presses.push(Press { control: Control::Key(place), repeat, shift: modifiers.shift });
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
        match press.control {
            Control::Key(key) => action.keys.contains(&key),
            Control::Button(button) => {
                self.button_of(action) == Some(button) || action.button == Some(button)
            }
        }
    }

    fn button_of(&self, action: &Action) -> Option<PadButton> {
        if self.is_in_menus && *action == BACK { Some(PadButton::B) } else { action.button }
    }

    /// Whether one of the action's keys, or its button, went down in this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.presses.iter().any(|&press| !press.repeat && self.means(press, action))
    }

    pub fn held(&self, action: &Action) -> bool {
        self.held.iter().any(|(place, _)| action.keys.contains(place))
            || action.button.is_some_and(|button| self.pads.iter().any(|pad| pad.holds(button)))
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Keeps the gamepads from working the menus. A screen that steers by them calls it in every frame.
    pub fn claim_pads(&self) {
        self.pads_are_claimed.set(true);
    }

    /// Those that are connected.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    pub fn pad(&self, id: u32) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.id == id)
    }

    /// The ids of those that were disconnected in this frame.
    pub fn lost_pads(&self) -> &[u32] {
        &self.lost_pads
    }

    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// What to name in a prompt, on the device in use.
    pub fn prompt(&self, action: &Action) -> &'static str {
        match self.button_of(action).filter(|_| self.device == Device::Pad) {
            Some(button) => button.name(),
            None => self.key_name(action),
        }
    }

    /// What to name in a prompt for the button that has the focus.
    pub fn confirm_prompt(&self) -> &'static str {
        if self.device == Device::Pad { PadButton::A.name() } else { "Enter" }
    }

    pub fn key_name(&self, action: &Action) -> &'static str {
        match action.keys.first() {
            Some(Key::Escape) => "Esc",
            Some(Key::Minus) => "-",
            Some(Key::Plus | Key::Equals) => "+",
            Some(Key::Comma) => ",",
            Some(Key::Period) => ".",
            Some(Key::ArrowUp) => "↑",
            Some(Key::ArrowDown) => "↓",
            Some(Key::ArrowLeft) => "←",
            Some(Key::ArrowRight) => "→",
            Some(key) => key.name(),
            None => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    static UP: Action = Action::new("up", &[Key::W]);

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
