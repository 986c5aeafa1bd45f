//! Colours, fonts and spacing, and how they are installed into egui.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Rect, Stroke, TextStyle, Ui, vec2};

pub const NIGHT: Color32 = rgb(0x070A18);
pub const INK: Color32 = rgb(0xF2F0E6);
pub const DIM: Color32 = rgb(0xAEB2BD);
pub const GOOD: Color32 = rgb(0x86DE7C);
pub const BAD: Color32 = rgb(0xFF8573);
pub const HALL: Palette = Palette { ground: NIGHT, panel: rgb(0x141A36), accent: rgb(0x5FD4FF) };

/// The height of a control, which is also large enough for a finger.
pub const CONTROL: f32 = 48.0;
pub const ROUNDING: f32 = 6.0;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}

/// The three colours from which a game's widgets take all of theirs.
#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: Color32,
    pub panel: Color32,
    pub accent: Color32,
}

impl Palette {
    /// Begins a screen: paints its ground and adopts this palette.
    pub fn apply(self, ui: &mut Ui) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, self.ground);
        self.adopt(ui);
    }

    /// Makes this the palette of everything drawn in `ui` from here on.
    pub(crate) fn adopt(self, ui: &mut Ui) {
        let visuals = ui.visuals_mut();
        visuals.extreme_bg_color = self.ground;
        visuals.panel_fill = self.panel;
        visuals.hyperlink_color = self.accent;
        visuals.selection.bg_fill = mix(self.panel, self.accent, 0.4);
        visuals.selection.stroke = Stroke::new(2.0, INK);
        visuals.widgets.inactive.bg_fill = self.edge();
        visuals.widgets.hovered.bg_fill = self.accent;
        visuals.widgets.active.bg_fill = self.accent;
    }

    pub fn of(ui: &Ui) -> Self {
        let visuals = ui.visuals();
        Self { ground: visuals.extreme_bg_color, panel: visuals.panel_fill, accent: visuals.hyperlink_color }
    }

    /// The colour of a control that stands on a panel.
    pub fn raised(self) -> Color32 {
        mix(self.panel, INK, 0.09)
    }

    pub fn edge(self) -> Color32 {
        mix(self.panel, INK, 0.22)
    }
}

/// Press Start 2P, for titles and scores. It is sharp at whole multiples of 8.
pub fn pixel(size: f32) -> FontId {
    FontId::new(size, FontFamily::Monospace)
}

/// The largest sharp size of [`pixel`], up to `largest`, at which `text` fits in `width`.
pub fn pixel_fitting(text: &str, width: f32, largest: f32) -> FontId {
    let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(1).max(1);
    pixel(((width / longest as f32).min(largest) / 8.0).floor().max(1.0) * 8.0)
}

pub fn reading(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Whether a screen is too narrow for two columns.
pub fn is_narrow(screen: Rect) -> bool {
    screen.width() < 760.0
}

/// Press Start 2P would squeeze "fi" into one cell, and egui has no switch for that. So the table of
/// substitutions is renamed in the font's directory, which comes first in the file.
fn without_ligatures(font: &[u8]) -> Vec<u8> {
    let mut font = font.to_vec();
    if let Some(entry) = font.windows(4).position(|tag| tag == b"GSUB") {
        font[entry + 3] = b'C';
    }
    font
}

/// Call before the first frame: egui takes up fonts only between frames.
pub fn install(ctx: &egui::Context) {
    crate::input::install_gate(ctx);
    let mut fonts = FontDefinitions::empty();
    let files: [(&str, &[u8]); 3] = [
        ("pixel", include_bytes!("../fonts/PressStart2P-Regular.ttf")),
        ("reading", include_bytes!("../fonts/AtkinsonHyperlegibleNext-Regular.ttf")),
        ("bold", include_bytes!("../fonts/AtkinsonHyperlegibleNext-Bold.ttf")),
    ];
    for (name, bytes) in files {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_owned(without_ligatures(bytes))));
    }
    // Pixel glyphs that fill gaps in the reading font are shrunk and lowered to match its letters.
    let tweak = egui::FontTweak { scale: 0.8, y_offset_factor: 0.15, ..Default::default() };
    let inline = FontData::clone(&fonts.font_data["pixel"]).tweak(tweak);
    fonts.font_data.insert("inline pixel".to_owned(), Arc::new(inline));
    // Each font supplies the glyphs that the other lacks, such as arrows.
    for (font, names) in [
        (pixel(8.0), ["pixel", "reading"]),
        (reading(8.0), ["reading", "inline pixel"]),
        (bold(8.0), ["bold", "inline pixel"]),
    ] {
        fonts.families.insert(font.family, names.map(String::from).to_vec());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    // A second pass over one frame would hand the games the same input twice.
    ctx.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
    // egui's zoom keys are off, because the zoom is set from the window's size and the scale setting.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        style.text_styles.insert(TextStyle::Body, reading(18.0));
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(INK);
        style.visuals.window_fill = NIGHT;
        // A blinking cursor would redraw a screen on which nothing else moves.
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, INK);
    });
}
