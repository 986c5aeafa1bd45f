//! The settings screen.

use arcade_ui::sound::{Sound, Tone, Wave};
use arcade_ui::theme::{self, DIM, HALL};
use arcade_ui::widgets::{self, Button, Cue};
use arcade_ui::{Language, Settings, Shell};
use egui::Ui;

/// Lets the player hear the games' volume while setting it.
static SAMPLE: Sound =
    Sound::new("settings.sample", &[Tone::new(Wave::Square, 880.0, 0.15, 0.25).sliding_to(330.0)]);

/// Returns whether the player is going back.
pub(crate) fn show(ui: &mut Ui, shell: &mut Shell) -> bool {
    HALL.apply(ui);
    crate::hall::paint_room(ui);
    let mut settings = shell.settings().clone();
    let back = widgets::page(ui, 720.0, |ui| {
        let back = widgets::header(ui, shell, &shell.text.get("settings"), |_| {});
        ui.add_space(8.0);
        widgets::panel(ui, |ui| show_language(ui, shell, &mut settings));
        widgets::panel(ui, |ui| show_volumes(ui, shell, &mut settings));
        widgets::panel(ui, |ui| {
            widgets::switch(ui, &shell.text, "shake", &mut settings.shake);
            widgets::switch(ui, &shell.text, "flashes", &mut settings.flashes);
        });
        back
    });
    if settings != *shell.settings() {
        let (old, new) = (shell.settings().volumes, settings.volumes);
        shell.change_settings(settings);
        if new.menus != old.menus {
            widgets::cue(ui.ctx(), Cue::Click);
        } else if new != old {
            shell.audio.play(&SAMPLE);
        }
        ui.ctx().request_repaint();
    }
    back
}

fn show_language(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    widgets::caption(ui, &shell.text.get("language"));
    // A language is named in itself, so that it can be found from any other.
    let options = [
        (None, shell.text.get("language-of-system")),
        (Some(Language::English), "English".to_owned()),
        (Some(Language::Finnish), "Suomi".to_owned()),
    ];
    let options = options.map(|(language, name)| (language, Button::new(name)));
    settings.language =
        widgets::choice(ui, Some(settings.language), options.into()).unwrap_or(settings.language);
}

fn show_volumes(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    let (text, volumes) = (&shell.text, &mut settings.volumes);
    widgets::caption(ui, &text.get("volume"));
    widgets::slider(ui, text, &text.get("volume-master"), &mut volumes.master);
    widgets::slider(ui, text, &text.get("volume-game"), &mut volumes.game);
    widgets::slider(ui, text, &text.get("volume-music"), &mut volumes.music);
    widgets::slider(ui, text, &text.get("volume-menus"), &mut volumes.menus);
    if !shell.audio.has_device() {
        widgets::paragraph(ui, text.get("no-sound-device"), theme::reading(16.0), DIM);
    }
}
