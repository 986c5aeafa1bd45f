//! The colours and lettering of a cabinet from 1982.

use arcade_ui::Text;
use arcade_ui::theme::{self, Palette, rgb};
use arcade_ui::widgets::{self, Button};
use egui::{Align2, Color32, Sense, Ui, vec2};
use reko_rules::Kind;

pub(crate) const RED: Color32 = rgb(0xFF2020);
pub(crate) const ORANGE: Color32 = rgb(0xFF9D1E);
pub(crate) const YELLOW: Color32 = rgb(0xFFEE55);
/// Only enemy bullets, and warnings, have this colour.
pub(crate) const PINK: Color32 = rgb(0xFF3FC8);
/// The colour of things that are good to touch.
pub(crate) const MINT: Color32 = rgb(0x7DFFC4);
pub(crate) const GHOST: Color32 = rgb(0xA9C4E8);
pub(crate) const MARQUEE: Color32 = rgb(0xFF5A46);
pub(crate) const PALETTE: Palette = Palette { ground: Color32::BLACK, panel: rgb(0x1C0F12), accent: ORANGE };

/// A kind's body colour, and a tint that is light enough to outline it, or to write its name, on black.
fn colours(kind: Kind) -> [u32; 2] {
    match kind {
        Kind::Zombie => [0x0000FF, 0x8090FF],
        Kind::Lurker => [0x00FF00, 0x90FF90],
        Kind::Cyclops => [0x00FFFF, 0xB0FFFF],
        Kind::Terminator => [0x303030, 0xD0D0D0],
        Kind::Splitter => [0x7A1FE0, 0xC49BFF],
        Kind::Shard => [0x9B55F5, 0xDCC4FF],
        Kind::Charger => [0xD81818, 0xFF9088],
        Kind::Dodger => [0x9A6B45, 0xE8C9A0],
        Kind::Shielder => [0x3C6EA8, 0xA8D0FF],
        Kind::Minelayer => [0x6E7D14, 0xD2E060],
        Kind::Mine => [0x282828, 0xD2E060],
        Kind::Breeder => [0x0E9470, 0x70E0B8],
        Kind::Grub => [0xD8E8C0, 0xFFFFFF],
        Kind::Blast => [0xFF3FC8, 0xFFFFFF],
        Kind::Puffer => [0xB8A018, 0xF4E68C],
        Kind::Wasp => [0x504010, 0xFFD24A],
        Kind::Sniper => [0x24502C, 0x9CDCA4],
        Kind::Hopper => [0x2E9A1E, 0xB4F59A],
        Kind::Mender => [0xE8E8F0, 0xFFFFFF],
        Kind::Hedgehog => [0x5C3A22, 0xD8B494],
        Kind::Thief => [0x44485C, 0xC0C6E4],
        Kind::Creeper => [0x9CA8C8, 0xEEF2FF],
        Kind::Vortex => [0x141060, 0x9C94FF],
        Kind::Toad => [0x3C7A14, 0xC4EE8C],
        Kind::Warden => [0x28487C, 0xA8D0FF],
        Kind::Hydra => [0x0A6E62, 0x84F0DC],
        Kind::Pharos => [0x8C8C94, 0xFFFFFF],
        Kind::Maelstrom => [0x1C1490, 0x9C94FF],
        Kind::Reaper => [0x1A1A20, 0xC8C8D8],
        Kind::Argus => [0x00B8C8, 0xB0FFFF],
        Kind::Ram => [0x901010, 0xFF9088],
        Kind::Queen => [0x5A18B0, 0xD0B0FF],
    }
}

pub(crate) fn colour_of(kind: Kind) -> Color32 {
    rgb(colours(kind)[0])
}

pub(crate) fn light_of(kind: Kind) -> Color32 {
    rgb(colours(kind)[1])
}

pub(crate) fn button(text: &Text, key: &str) -> Button {
    Button::new(text.get(key)).font(theme::pixel(16.0))
}

/// Shows a centred line of text, wrapped if it is too long.
pub(crate) fn line(ui: &mut Ui, words: impl Into<String>, size: f32, colour: Color32) {
    let words =
        egui::RichText::new(words).font(theme::pixel(size)).color(colour).line_height(Some(size + 8.0));
    ui.vertical_centered(|ui| ui.add(egui::Label::new(words).wrap()));
}

/// Shows a title with a red shadow, as large as fits, up to `size`.
pub(crate) fn headline(ui: &mut Ui, words: &str, size: f32, colour: Color32) {
    let font = theme::pixel_fitting(words, ui.available_width(), size);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), font.size + 16.0), Sense::hover());
    widgets::name(&response, words);
    let centre = rect.center().round();
    let depth = (font.size / 16.0).round();
    ui.painter().text(centre + vec2(depth, depth), Align2::CENTER_CENTER, words, font.clone(), rgb(0xA01010));
    ui.painter().text(centre, Align2::CENTER_CENTER, words, font, colour);
}
