//! The colours and lettering of a cabinet from 1982.

use arcade_ui::Text;
use arcade_ui::theme::{self, Palette, rgb};
use arcade_ui::widgets::{self, Button};
use egui::{Align2, Color32, Sense, Ui, vec2};
use reko_rules::Kind;

pub(crate) const RED: Color32 = rgb(0xFF2020);
pub(crate) const ORANGE: Color32 = rgb(0xFF9D1E);
pub(crate) const YELLOW: Color32 = rgb(0xFFEE55);
/// Only enemy bullets, and what warns of them, have this colour.
pub(crate) const PINK: Color32 = rgb(0xFF3FC8);
pub(crate) const MARQUEE: Color32 = rgb(0xFF5A46);
pub(crate) const PALETTE: Palette = Palette { ground: Color32::BLACK, panel: rgb(0x1C0F12), accent: ORANGE };

pub(crate) fn colour_of(kind: Kind) -> Color32 {
    rgb(match kind {
        Kind::Zombie => 0x0000FF,
        Kind::Lurker => 0x00FF00,
        Kind::Cyclops => 0x00FFFF,
        Kind::Terminator => 0x303030,
    })
}

/// Light enough to outline the enemy, or to write its name, on black.
pub(crate) fn light_of(kind: Kind) -> Color32 {
    rgb(match kind {
        Kind::Zombie => 0x8090FF,
        Kind::Lurker => 0x90FF90,
        Kind::Cyclops => 0xB0FFFF,
        Kind::Terminator => 0xD0D0D0,
    })
}

/// The part of message keys that names the kind.
pub(crate) fn key_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Zombie => "zombie",
        Kind::Lurker => "lurker",
        Kind::Cyclops => "cyclops",
        Kind::Terminator => "terminator",
    }
}

pub(crate) fn button(text: &Text, key: &str) -> Button {
    Button::new(text.get(key)).font(theme::pixel(16.0))
}

/// Centred, and wrapped if it must be.
pub(crate) fn line(ui: &mut Ui, words: impl Into<String>, size: f32, colour: Color32) {
    let words =
        egui::RichText::new(words).font(theme::pixel(size)).color(colour).line_height(Some(size + 8.0));
    ui.vertical_centered(|ui| ui.add(egui::Label::new(words).wrap()));
}

/// As large as fits, up to `size`, over a red shadow.
pub(crate) fn headline(ui: &mut Ui, words: &str, size: f32, colour: Color32) {
    let font = theme::pixel_fitting(words, ui.available_width(), size);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), font.size + 16.0), Sense::hover());
    widgets::name(&response, words);
    let (centre, depth) = (rect.center().round(), (font.size / 16.0).round());
    ui.painter().text(centre + vec2(depth, depth), Align2::CENTER_CENTER, words, font.clone(), rgb(0xA01010));
    ui.painter().text(centre, Align2::CENTER_CENTER, words, font, colour);
}
