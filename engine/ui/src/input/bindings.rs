//! Actions, and the keys and buttons that they are bound to.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};

use super::PadButton;
use super::keyboard::{MOUSE_KEYS, MOUSE_NAMES};

/// Something that a player can do. Screens ask about actions, never about keys or buttons.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    /// Unique and never reused, such as `mines.flag`.
    pub name: &'static str,
    /// Keys by their place on a US keyboard. The first is the one that prompts show.
    keys: &'static [Key],
    button: Option<PadButton>,
    /// A gamepad's left stick and D-pad also trigger the action when pushed in the direction of this arrow key.
    pub(super) way: Option<Key>,
}

impl Action {
    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        Self { name, keys, button: None, way: None }
    }

    pub const fn or(mut self, button: PadButton) -> Self {
        self.button = Some(button);
        self
    }

    pub const fn toward(mut self, arrow: Key) -> Self {
        self.way = Some(arrow);
        self
    }

    /// The key of the message that names the action.
    pub fn message(&self) -> String {
        format!("action-{}", self.name.replace('.', "-"))
    }
}

/// Leaves the screen in view. In a menu, so does a gamepad's B.
pub static BACK: Action = Action::new("back", &[Key::Escape]).or(PadButton::Select);

/// A key or a gamepad button that an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
}

/// Keys are stored by the names that a browser's `KeyboardEvent.code` has for them, less `Key` and `Digit`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Binding {
    keys: Vec<String>,
    button: Option<PadButton>,
}

/// The bindings that the player has changed from the defaults, by the action's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, Binding>);

impl Bindings {
    pub fn keys(&self, action: &Action) -> Vec<Key> {
        let own = |binding: &Binding| binding.keys.iter().filter_map(|name| stored_key(name)).collect();
        self.0.get(action.name).map_or_else(|| action.keys.to_vec(), own)
    }

    pub fn button(&self, action: &Action) -> Option<PadButton> {
        self.0.get(action.name).map_or(action.button, |binding| binding.button)
    }

    /// Binds a button, or puts a key in `slot` of the action's two. If the control is already there, it is unbound.
    pub fn bind(&mut self, action: &Action, slot: usize, control: Control) {
        let mut keys = self.keys(action);
        let mut button = self.button(action);
        match control {
            Control::Button(new) => button = Some(new).filter(|&new| button != Some(new)),
            Control::Key(new) => {
                keys.truncate(2);
                let replaced = (slot < keys.len()).then(|| keys.remove(slot));
                keys.retain(|&key| key != new);
                if replaced != Some(new) {
                    keys.insert(slot.min(keys.len()), new);
                }
            }
        }
        let keys = keys.into_iter().map(|key| stored_name(key).to_owned()).collect();
        self.0.insert(action.name.to_owned(), Binding { keys, button });
    }

    pub fn reset(&mut self, action: &Action) {
        self.0.remove(action.name);
    }

    /// The controls that `action` shares with other actions on the same screen, each with the other action.
    pub fn conflicts(
        &self,
        action: &Action,
        screens: &[Vec<&'static Action>],
    ) -> Vec<(Control, &'static Action)> {
        let controls = |action: &Action| {
            let keys = self.keys(action).into_iter().map(Control::Key);
            keys.chain(self.button(action).map(Control::Button)).collect::<Vec<_>>()
        };
        let own = controls(action);
        let mut conflicts = Vec::new();
        let neighbours = screens.iter().filter(|screen| screen.contains(&action)).flatten();
        for &other in neighbours.filter(|&&other| other != action) {
            for shared in controls(other).into_iter().filter(|control| own.contains(control)) {
                if !conflicts.contains(&(shared, other)) {
                    conflicts.push((shared, other));
                }
            }
        }
        conflicts
    }
}

fn stored_key(name: &str) -> Option<Key> {
    MOUSE_NAMES
        .iter()
        .position(|&mouse| mouse == name)
        .map(|button| MOUSE_KEYS[button])
        .or_else(|| Key::from_name(name))
}

fn stored_name(key: Key) -> &'static str {
    if let Some(button) = MOUSE_KEYS.iter().position(|&mouse| mouse == key) {
        return MOUSE_NAMES[button];
    }
    match key {
        Key::ArrowUp => "ArrowUp",
        Key::ArrowDown => "ArrowDown",
        Key::ArrowLeft => "ArrowLeft",
        Key::ArrowRight => "ArrowRight",
        Key::Equals => "Equal",
        Key::Backtick => "Backquote",
        Key::OpenBracket => "BracketLeft",
        Key::CloseBracket => "BracketRight",
        other => other.name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static JUMP: Action = Action::new("jump", &[Key::W, Key::Space]).or(PadButton::A);

    #[test]
    fn a_control_replaces_its_slot_or_clears_it_and_conflicts_only_on_a_shared_screen() {
        let mut bindings = Bindings::default();
        bindings.bind(&JUMP, 0, Control::Key(Key::Escape));
        bindings.bind(&JUMP, 1, Control::Key(Key::Space));
        bindings.bind(&JUMP, 0, Control::Button(PadButton::A));
        assert_eq!((bindings.keys(&JUMP), bindings.button(&JUMP)), (vec![Key::Escape], None));
        assert_eq!(bindings.conflicts(&JUMP, &[vec![&JUMP, &BACK]]), [(Control::Key(Key::Escape), &BACK)]);
        assert_eq!(bindings.conflicts(&JUMP, &[vec![&JUMP], vec![&BACK]]), []);
    }

    #[test]
    fn every_key_is_read_back_from_its_stored_name() {
        let lost: Vec<_> =
            Key::ALL.iter().filter(|&&key| stored_key(stored_name(key)) != Some(key)).collect();
        assert_eq!(lost, Vec::<&Key>::new());
    }
}
