//! Turns keys, gamepads and fingers into actions. Keys count by physical position, so WASD works on every layout.

mod ages;
mod bindings;
mod devices;
mod gate;
mod keyboard;
mod menus;
mod pad;
mod pad_layout;
mod pointer;
mod prompts;
mod touch;

use std::cell::{Cell, RefCell};

use egui::{Event, Key, PointerButton, Rect, TouchPhase};

pub use ages::Ages;
pub use bindings::{Action, BACK, Bindings, Control};
pub use devices::{Devices, MOUSE_BUTTONS};
pub(crate) use gate::install_gate;
pub use gate::{is_spent, spend, spend_everywhere, spend_last_key};
use keyboard::{Keyboard, MOUSE_KEYS};
use menus::{MenuKeys, STAND_IN};
pub use pad::{Pad, PadButton};
pub use pad_layout::{PadLayout, PadLink, PadPart, RawPad};
use touch::Fingers;
pub use touch::{Finger, Stick};

#[derive(Clone, Copy, Debug)]
enum Source {
    Bound(Control),
    /// A gamepad's stick or D-pad, pushed in the direction of this arrow key.
    Way(Key),
    Thumb(&'static Action),
}

/// A press of a key, a gamepad control or a thumb button, or a repeat while it is held.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    source: Source,
    pub repeat: bool,
    pub shift: bool,
}

/// The kind of input device that the player last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Desk,
    Pad,
    Touch,
}

/// What a screen asks of the next frame's input.
#[derive(Default)]
struct InputRequests {
    claims_pads: Cell<bool>,
    listens: Cell<bool>,
    thumb_buttons: RefCell<Vec<(Rect, &'static Action)>>,
    /// The action of a thumb button that a screen reader has clicked.
    clicked: Cell<Option<&'static Action>>,
    rumble: Cell<f32>,
}

#[derive(Default)]
pub struct Input {
    pub(crate) bindings: Bindings,
    pub(crate) device: Device,
    pub(crate) devices: Devices,
    pub(crate) raw_pads: Vec<RawPad>,
    /// Each key that is down: its physical position, and its name in the player's layout.
    held: Vec<(Key, Key)>,
    keyboard: Keyboard,

    presses: Vec<Press>,
    heard: Option<Control>,
    lost_focus: bool,
    /// Whether the window has ever had the focus. A new window is first told that it lacks the focus, which must not
    /// count as losing it.
    had_focus: bool,
    pads: Vec<Pad>,
    lost_pads: Vec<u32>,
    /// The bits of the buttons that were pressed in a menu and are still down. They do nothing in play.
    spent_buttons: u16,
    menu_keys: MenuKeys,
    /// Whether the previous frame left the gamepads to the menus.
    is_in_menus: bool,
    fingers: Fingers,
    requests: InputRequests,
}

impl Input {
    pub(crate) fn read(&mut self, ctx: &egui::Context, pads: Vec<Pad>, now: f64) {
        let InputRequests { claims_pads, listens, thumb_buttons, clicked, rumble: _ } =
            std::mem::take(&mut self.requests);
        self.lost_focus = false;
        self.heard = None;
        self.is_in_menus = !claims_pads.get() && !listens.get();
        self.presses.clear();
        if let Some(action) = clicked.get() {
            self.press(Source::Thumb(action), false);
        }
        self.fingers.begin_frame();
        ctx.input_mut(|input| {
            for event in &input.events {
                self.take_in(event);
                self.take_in_touch(event, &thumb_buttons.borrow(), now);
            }
            // Some systems send no release for a key that comes up during a chord.
            if input.modifiers.ctrl || input.modifiers.command {
                self.held.clear();
            }
            input.events.retain(|event| match event {
                Event::Key { .. } | Event::Text(_) if listens.get() => false,
                // A held Enter would otherwise click its way through one screen after another.
                Event::Key { key: Key::Enter | Key::Space, repeat, .. } => !repeat,
                _ => true,
            });
        });
        // A finger also reaches egui as a mouse.
        self.device = if self.fingers.0.is_empty() { self.device } else { Device::Touch };
        self.take_in_pads(ctx, pads, now);
        if listens.get() {
            self.heard = self.presses.drain(..).find_map(|press| match press.source {
                Source::Bound(control) => (!press.repeat).then_some(control),
                _ => None,
            });
        }
    }

    fn press(&mut self, source: Source, repeat: bool) {
        self.presses.push(Press { source, repeat, shift: false });
    }

    fn take_in_pads(&mut self, ctx: &egui::Context, pads: Vec<Pad>, now: f64) {
        let pads =
            pads.into_iter().map(|pad| self.devices.adjust(pad, &self.raw_pads, self.is_in_menus)).collect();
        let before = std::mem::replace(&mut self.pads, pads);
        self.lost_pads = before.iter().map(|old| old.id).filter(|&id| self.pad(id).is_none()).collect();
        for pad in self.pads.clone() {
            let was_held = |button| before.iter().any(|old| old.id == pad.id && old.holds(button));
            for button in PadButton::ALL.into_iter().filter(|&button| pad.holds(button) && !was_held(button))
            {
                if button == PadButton::A && !gate::gate(ctx, |gate| gate.admits_key(Key::Enter)) {
                    continue;
                }
                self.press(Source::Bound(Control::Button(button)), false);
                if self.is_in_menus {
                    MenuKeys::press(ctx, button);
                }
            }
            self.device = if pad.is_idle() { self.device } else { Device::Pad };
        }
        let down = self.pads.iter().fold(0, |bits, pad| bits | pad.buttons);
        if self.is_in_menus {
            self.spent_buttons = down & (PadButton::A.bit() | PadButton::B.bit());
            if let Some((arrow, repeat)) = self.menu_keys.steer(ctx, &self.pads, now) {
                self.press(Source::Way(arrow), repeat);
            }
        } else {
            self.spent_buttons &= down;
            self.menu_keys.wait_for_release(&self.pads);
        }
    }

    fn take_in_touch(&mut self, event: &Event, buttons: &[(Rect, &'static Action)], now: f64) {
        if let Event::Touch { id, phase, pos, .. } = *event {
            let action = buttons.iter().find(|(rect, _)| rect.contains(pos)).map(|&(_, action)| action);
            self.fingers.take_in(id.0, phase, pos, now, action);
            if let (Some(action), TouchPhase::Start) = (action, phase) {
                self.press(Source::Thumb(action), false);
            }
        }
    }

    fn take_in(&mut self, event: &Event) {
        if matches!(event, Event::Key { physical_key: Some(STAND_IN), .. }) {
            return;
        } else if matches!(
            event,
            Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
        ) {
            self.device = Device::Desk;
        }

        match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                if modifiers.ctrl || modifiers.command || modifiers.alt {
                    return;
                }
                self.had_focus = true;
                let place = physical_key.unwrap_or(key);

                if !modifiers.shift && (Key::A..=Key::Z).contains(&key) {
                    self.keyboard.learn(place, key.name().parse().unwrap_or_default());
                } else if !modifiers.shift && place != key && matches!(key, Key::Plus | Key::Minus) {
                    self.keyboard.learn(place, if key == Key::Plus { '+' } else { '-' });
                }
                self.hold(place, key, modifiers.shift);
            }
            Event::PointerButton { button, pressed, .. } if button != PointerButton::Primary => {
                self.had_focus = true;
                let key = MOUSE_KEYS[devices::number_of(button) - 1];
                self.held.retain(|&(held, _)| held != key);
                if pressed {
                    self.hold(key, key, false);
                }
            }
            Event::Key { physical_key: Some(place), .. } => self.held.retain(|&(held, _)| held != place),
            // After a Ctrl or Meta chord a browser's releases name only what the layout calls the key.
            Event::Key { key, .. } => self.held.retain(|&(_, called)| called != key),
            Event::WindowFocused(false) => {
                self.let_go();
                self.lost_focus = self.had_focus;
            }
            Event::WindowFocused(true) | Event::PointerButton { .. } => self.had_focus = true,
            _ => {}
        }
    }

    fn hold(&mut self, place: Key, called: Key, shift: bool) {
        let repeat = self.held.iter().any(|&(held, _)| held == place);
        if !repeat {
            self.held.push((place, called));
        }
        self.presses.push(Press {
            source: Source::Bound(Control::Key(self.meant(place, called))),
            repeat,
            shift,
        });
    }

    /// The numeric pad's minus is a minus on any layout.
    fn meant(&self, place: Key, called: Key) -> Key {
        if place == Key::Minus && called == Key::Minus { place } else { self.keyboard.meant(place) }
    }

    /// Notes what the host says is printed on keys, by their places.
    pub(crate) fn learn_keys(&mut self, printed: Vec<(Key, char)>) {
        for (place, letter) in printed {
            self.keyboard.learn(place, letter);
        }
    }

    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// Shakes the gamepads for a moment, if one is in use. `strength` is from 0 to 1.
    pub fn rumble(&self, strength: f32) {
        if self.is_pad() && self.devices.rumble {
            self.requests.rumble.update(|asked| asked.max(strength));
        }
    }

    pub(crate) fn take_rumble(&self) -> f32 {
        self.requests.rumble.take()
    }

    pub fn raw_pads(&self) -> &[RawPad] {
        &self.raw_pads
    }

    /// Forgets every held key and finger. Call it when their releases may be missed.
    pub fn let_go(&mut self) {
        self.held.clear();
        self.fingers.0.clear();
    }

    /// This frame's presses, in order.
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    pub fn means(&self, press: Press, action: &Action) -> bool {
        match press.source {
            Source::Bound(Control::Key(key)) => self.bindings.keys(action).contains(&key),
            Source::Bound(Control::Button(button)) => self.button_of(action) == Some(button),
            Source::Way(arrow) => action.way == Some(arrow),
            Source::Thumb(meant) => meant == action,
        }
    }

    /// The gamepad button for an action at present. In a menu the D-pad only moves the focus, and B goes back.
    fn button_of(&self, action: &Action) -> Option<PadButton> {
        let button = self.bindings.button(action).filter(|button| !(self.is_in_menus && button.is_cross()));
        if self.is_in_menus && *action == BACK { Some(PadButton::B) } else { button }
    }

    /// Whether anything that means the action went down in this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.presses.iter().any(|&press| !press.repeat && self.means(press, action))
    }

    pub fn held(&self, action: &Action) -> bool {
        self.held_by_key(action)
            || self.pads.iter().any(|pad| self.held_on(pad, action))
            || self.fingers.0.iter().any(|finger| finger.action == Some(action))
    }

    pub fn held_by_key(&self, action: &Action) -> bool {
        self.held
            .iter()
            .any(|&(place, called)| self.bindings.keys(action).contains(&self.meant(place, called)))
    }

    /// Like [`Self::pressed`], for keys alone.
    pub fn tapped_by_key(&self, action: &Action) -> bool {
        let mut keys =
            self.presses.iter().filter(|press| matches!(press.source, Source::Bound(Control::Key(_))));
        keys.any(|&press| !press.repeat && self.means(press, action))
    }

    pub fn held_on(&self, pad: &Pad, action: &Action) -> bool {
        self.button_of(action)
            .is_some_and(|button| pad.holds(button) && button.bit() & self.spent_buttons == 0)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn is_pad(&self) -> bool {
        self.device == Device::Pad
    }

    pub fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// Keeps the gamepads from working the menus. A screen that steers by them calls it in every frame.
    pub fn claim_pads(&self) {
        self.requests.claims_pads.set(true);
    }

    /// Captures the next key or button, so that nothing else reacts to it. Call it in every frame until it returns one.
    pub fn listen(&self) -> Option<Control> {
        self.requests.listens.set(self.heard.is_none());
        self.heard
    }

    pub(crate) fn add_thumb_button(&self, button: &egui::Response, action: &'static Action) {
        // The touch area is widened, so that a touch in the gap between two buttons hits one of them.
        self.requests.thumb_buttons.borrow_mut().push((button.rect.expand(3.0), action));
        if button.clicked() && !button.clicked_by(egui::PointerButton::Primary) {
            self.requests.clicked.set(Some(action));
            button.ctx.request_repaint();
        }
    }

    pub fn fingers(&self) -> &[Finger] {
        &self.fingers.0
    }

    /// The connected gamepads.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    fn pad(&self, id: u32) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.id == id)
    }

    /// Whether a gamepad was disconnected in this frame, while one was in use.
    pub fn lost_pad(&self) -> bool {
        self.device == Device::Pad && !self.lost_pads.is_empty()
    }

    pub fn lost_focus(&self) -> bool {
        self.lost_focus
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
            assert_eq!(input.prompt(&UP), "Z");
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
