//! How the player has set their gamepads and their mouse up.

use std::collections::BTreeMap;

use egui::PointerButton;
use serde::{Deserialize, Serialize};

use super::{Pad, PadLayout, RawPad};

/// The buttons of a mouse, in the order of the numbers that a browser gives them.
pub const MOUSE_BUTTONS: [PointerButton; 5] = [
    PointerButton::Primary,
    PointerButton::Middle,
    PointerButton::Secondary,
    PointerButton::Extra1,
    PointerButton::Extra2,
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Devices {
    pub rumble: bool,
    pub swap_sticks: bool,
    /// Whether up and down are exchanged on the stick that moves, and on the one that aims.
    pub invert_sticks: [bool; 2],
    /// The player's own, by model.
    pub layouts: BTreeMap<String, PadLayout>,
    /// For each of [`MOUSE_BUTTONS`], the number of the button that does its job in play.
    mouse: [u8; 5],
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            rumble: true,
            swap_sticks: false,
            invert_sticks: [false; 2],
            layouts: BTreeMap::new(),
            mouse: [0, 1, 2, 3, 4],
        }
    }
}

impl Devices {
    pub(crate) fn is_sound(&self) -> bool {
        (0..5).all(|number| self.mouse.contains(&number))
    }

    /// A pad as screens get it. A menu is always worked by the left stick, the right way up.
    pub(super) fn adjust(&self, pad: Pad, raw: &[RawPad], is_in_menus: bool) -> Pad {
        let own = raw
            .iter()
            .find(|raw| raw.id == pad.id)
            .and_then(|raw| Some(self.layouts.get(&raw.model)?.pad(raw.id, &raw.values)));
        let mut pad = own.unwrap_or(pad);
        if !is_in_menus {
            pad.axes.rotate_left(if self.swap_sticks { 2 } else { 0 });
            for (stick, is_inverted) in self.invert_sticks.into_iter().enumerate() {
                pad.axes[2 * stick + 1] *= if is_inverted { -1.0 } else { 1.0 };
            }
        }
        pad
    }

    /// The button that does in play what `usual` does by default.
    pub fn button_for(&self, usual: PointerButton) -> PointerButton {
        MOUSE_BUTTONS[usize::from(self.mouse[number_of(usual)])]
    }

    /// The reverse of [`Self::button_for`].
    pub fn job_of(&self, button: PointerButton) -> PointerButton {
        MOUSE_BUTTONS.into_iter().find(|&usual| self.button_for(usual) == button).unwrap_or(button)
    }

    /// Gives the job of `usual` to `button`, whose own job goes to the button that had this one.
    pub fn assign(&mut self, usual: PointerButton, button: PointerButton) {
        let other = self.job_of(button);
        self.mouse.swap(number_of(usual), number_of(other));
    }
}

pub(super) fn number_of(button: PointerButton) -> usize {
    MOUSE_BUTTONS.iter().position(|&known| known == button).unwrap_or(0)
}
