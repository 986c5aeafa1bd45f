//! The screens around flight.

pub(crate) mod death;
pub(crate) mod ending;
pub(crate) mod hangar;
pub(crate) mod load;
mod manual;
pub(crate) mod packs;
pub(crate) mod pause;
pub(crate) mod ship_card;
mod timeline;
pub(crate) mod title;

use arcade_ui::text::clock;
use arcade_ui::{Text, theme, widgets};
use egui::{Color32, Ui};

use crate::saves::Label;

fn headline(ui: &mut Ui, words: &str, size: f32, colour: Color32) {
    widgets::centred(ui, words, theme::pixel_fitting(words, ui.available_width(), size), colour);
    ui.add_space(8.0);
}

/// Where a save was made, and how far into the game.
fn whereabouts(text: &Text, label: &Label) -> String {
    let place = match label.waves {
        Some(waves) => format!("{} {}", text.get("space-skirmish"), waves.saturating_add(1)),
        None => label.sector.clone(),
    };
    format!(
        "{place} · {} · {}",
        crate::words::hull_named(text, &label.hull),
        clock(label.seconds.saturating_mul(1000))
    )
}

pub(crate) enum Leave {
    Menu,
    Settings,
    ToggleInk,
    /// Loads the save at this index in the list of saves.
    Load(usize),
    /// Plays the same skirmish or scenario again.
    Again,
}
