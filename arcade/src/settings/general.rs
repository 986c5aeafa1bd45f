//! The language and the volumes.

use arcade_ui::sound::{Playing, Sound, Tone, Volumes, Wave};
use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Button, Cue};
use arcade_ui::{Settings, Shell};
use egui::Ui;

static SAMPLE: Sound =
    Sound::new("settings.sample", &[Tone::new(Wave::Square, 880.0, 0.15, 0.25).sliding_to(330.0)]);

const LANGUAGES_IN_A_ROW: usize = 3;

pub(super) fn show(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    let text = &shell.text;
    let volumes = &mut settings.volumes;
    widgets::panel(ui, |ui| {
        widgets::caption(ui, &text.get("language"));
        // Each language is listed by its own name, so that a player can find it whatever language is in use.
        let languages = text.languages().into_iter().map(|(language, name)| (Some(language), name));
        let options: Vec<_> = [(None, text.get("of-system"))].into_iter().chain(languages).collect();
        for row in options.chunks(LANGUAGES_IN_A_ROW) {
            let buttons = row
                .iter()
                .map(|(language, name)| (*language, Button::new(name.clone()).font(theme::bold(16.0))));
            settings.language =
                widgets::choice(ui, Some(settings.language), buttons.collect()).unwrap_or(settings.language);
        }
    });
    widgets::panel(ui, |ui| {
        widgets::caption(ui, &text.get("volume"));
        widgets::slider(ui, text, &text.get("volume-master"), &mut volumes.master);
        widgets::slider(ui, text, &text.get("volume-game"), &mut volumes.game);
        widgets::slider(ui, text, &text.get("volume-music"), &mut volumes.music);
        widgets::slider(ui, text, &text.get("volume-menus"), &mut volumes.menus);
        if !shell.audio.has_device() {
            widgets::paragraph(ui, text.get("no-sound-device"), theme::reading(16.0), DIM);
        }
    });
}

/// Plays a sample sound at whichever volume differs from `old`.
pub(super) fn let_hear(ui: &Ui, shell: &mut Shell, old: Volumes) {
    let new = shell.settings().volumes;
    if new.menus != old.menus {
        widgets::cue(ui.ctx(), Cue::Click);
    } else if new.music != old.music {
        shell.audio.play_music(&SAMPLE, Playing { rate: 0.5, ..Playing::default() });
    } else if new != old {
        shell.audio.play(&SAMPLE);
    }
}
