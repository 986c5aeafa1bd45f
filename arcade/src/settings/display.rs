//! Scale, full screen and comfort.

use arcade_ui::widgets::{self, Button};
use arcade_ui::{SCALES, Settings, Shell, Text};
use egui::Ui;

const SCALE_STEP: i16 = 25;

pub(super) fn show(ui: &mut Ui, shell: &mut Shell, settings: &mut Settings) {
    let text = &shell.text;
    let was_full = shell.host.is_full_screen();
    let mut is_full = was_full;
    widgets::panel(ui, |ui| {
        let step =
            widgets::stepper(ui, text, &text.get("scale"), &text.percent(f64::from(settings.scale) / 100.0));
        settings.scale = settings
            .scale
            .saturating_add_signed(SCALE_STEP * step as i16)
            .clamp(*SCALES.start(), *SCALES.end());
        widgets::switch(ui, text, "full-screen", &mut is_full);
    });
    widgets::panel(ui, |ui| {
        show_override(ui, text, "reduced-motion", &mut settings.reduced_motion);
        show_override(ui, text, "high-contrast", &mut settings.high_contrast);
        widgets::switch(ui, text, "shake", &mut settings.shake);
        widgets::switch(ui, text, "flashes", &mut settings.flashes);
    });
    if is_full != was_full {
        settings.full_screen = is_full;
        shell.host.set_full_screen(is_full);
    }
}

/// A button that cycles a setting through following the system, on and off.
fn show_override(ui: &mut Ui, text: &Text, key: &str, setting: &mut Option<bool>) {
    let (state, next) = match setting {
        None => ("of-system", Some(true)),
        Some(true) => ("on", Some(false)),
        Some(false) => ("off", None),
    };
    if ui.add(Button::new(text.get(key)).value(text.get(state)).wide()).clicked() {
        *setting = next;
    }
}
