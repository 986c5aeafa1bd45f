//! The settings of gamepads and of the mouse.

use arcade_ui::Shell;
use arcade_ui::input::{Devices, MOUSE_BUTTONS};
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;

use super::pad_setup::PadSetup;

const LONGEST_MODEL: usize = 60;
/// The mouse has a job in play for so many of its buttons.
const MOUSE_JOBS: usize = 3;

/// Returns the set-up of a gamepad, if the player has asked for one.
pub(super) fn show(ui: &mut Ui, shell: &Shell, devices: &mut Devices) -> Option<PadSetup> {
    let text = &shell.text;
    let mut setup = None;
    widgets::panel(ui, |ui| {
        widgets::caption(ui, &text.get("pads"));
        widgets::switch(ui, text, "pads-rumble", &mut devices.rumble);
        widgets::switch(ui, text, "pads-swap-sticks", &mut devices.swap_sticks);
        for (key, is_inverted) in
            ["pads-invert-moving", "pads-invert-aiming"].into_iter().zip(&mut devices.invert_sticks)
        {
            widgets::switch(ui, text, key, is_inverted);
        }
        if shell.input.raw_pads().is_empty() {
            widgets::paragraph(ui, text.get("pads-none"), theme::reading(16.0), DIM);
        }
        for pad in shell.input.raw_pads() {
            widgets::paragraph(ui, store::contained(&pad.model, LONGEST_MODEL), theme::bold(16.0), INK);
            let mut buttons = vec![(true, Button::new(text.get("pads-set-up")))];
            if devices.layouts.contains_key(&pad.model) {
                buttons.push((false, Button::new(text.get("pads-forget"))));
            }
            match widgets::choice(ui, None, buttons) {
                Some(true) => setup = Some(PadSetup::new(pad, shell.now)),
                Some(false) => drop(devices.layouts.remove(&pad.model)),
                None => {}
            }
        }
    });
    widgets::panel(ui, |ui| {
        widgets::caption(ui, &text.get("mouse-jobs"));
        for (job, usual) in MOUSE_BUTTONS.into_iter().enumerate().take(MOUSE_JOBS) {
            let number =
                MOUSE_BUTTONS.iter().position(|&button| button == devices.button_for(usual)).unwrap_or(0);
            let button = Button::new(text.get(&format!("mouse-job-{job}")))
                .value(text.get(&format!("mouse-button-{number}")));
            if ui.add(button.font(theme::bold(16.0)).repeats(true).wide()).clicked() {
                devices.assign(usual, MOUSE_BUTTONS[(number + 1) % MOUSE_BUTTONS.len()]);
            }
        }
    });
    setup
}
