//! The settings screen.

mod controls;
mod devices;
mod display;
mod general;
mod pad_setup;

use arcade_ui::theme::{self, DIM, HALL};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Cabinet, Shell};
use egui::Ui;

use controls::Controls;
use pad_setup::{Outcome, PadSetup};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    General,
    Display,
    Controls,
    Data,
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    tab: Tab,
    controls: Controls,
    pad_setup: Option<PadSetup>,
}

impl SettingsScreen {
    /// `game` is the index of the cabinet being played or last played, whose controls are shown first.
    pub(crate) fn new(game: usize) -> Self {
        Self { controls: Controls::of_game(game), ..Self::default() }
    }

    /// Returns whether the player is going back.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        cabinets: &[Box<dyn Cabinet>],
        is_in_hall: bool,
    ) -> bool {
        HALL.apply(ui);
        crate::hall::paint_room(ui);
        let mut settings = shell.settings().clone();
        if let Some(setup) = &mut self.pad_setup {
            let Some(outcome) = ui.push_id("pad", |ui| setup.show(ui, shell)).inner else { return false };
            if let Outcome::Learnt(model, layout) = outcome {
                settings.devices.layouts.insert(model, layout);
                shell.change_settings(settings);
            }
            self.pad_setup = None;
            return false;
        }
        let height = ui.max_rect().height();
        let back = widgets::page(ui, 720.0, |ui| {
            // Each tab fills the window, so that the tabs stay where they are.
            ui.set_min_height(height - 32.0);
            let back = widgets::header(ui, shell, &shell.text.get("settings"), |_| {});
            let tabs = [
                (Tab::General, "general"),
                (Tab::Display, "display"),
                (Tab::Controls, "controls"),
                (Tab::Data, "data"),
            ];
            let tabs = tabs.map(|(tab, key)| (tab, Button::new(shell.text.get(key)).font(theme::bold(16.0))));
            self.tab = widgets::choice(ui, Some(self.tab), tabs.into()).unwrap_or(self.tab);
            match self.tab {
                Tab::General => general::show(ui, shell, &mut settings),
                Tab::Display => display::show(ui, shell, &mut settings),
                Tab::Controls => match self.controls.show_tabs(ui, shell, cabinets) {
                    Some(game) => self.controls.show(ui, shell, game, &mut settings.bindings),
                    None => self.pad_setup = devices::show(ui, shell, &mut settings.devices),
                },
                Tab::Data => show_data(ui, shell, is_in_hall),
            }
            back
        });
        if settings != *shell.settings() {
            let old = shell.settings().volumes;
            shell.change_settings(settings);
            general::let_hear(ui, shell, old);
            ui.ctx().request_repaint();
        }
        back
    }
}

fn show_data(ui: &mut Ui, shell: &mut Shell, is_in_hall: bool) {
    let text = &shell.text;
    let exports = widgets::panel(ui, |ui| {
        widgets::paragraph(ui, text.get("data-note"), theme::reading(18.0), theme::INK);
        if shell.system.may_evict {
            widgets::paragraph(ui, text.get("storage-evictable"), theme::reading(16.0), theme::BAD);
        }
        let obstacle = (!is_in_hall).then(|| text.get("import-from-hall"));
        let doors = vec![
            (Button::new(text.get("export")).icon(Icon::Save), true),
            (Button::new(text.get("import")).icon(Icon::Plus).disabled_because(obstacle.clone()), false),
        ];
        let exports = widgets::doors(ui, doors);
        widgets::paragraph(
            ui,
            obstacle.unwrap_or_else(|| text.get("import-note")),
            theme::reading(16.0),
            DIM,
        );
        exports
    });
    match exports {
        Some(true) => shell.archive.export(),
        Some(false) => shell.host.ask_for_file(),
        None => {}
    }
}
