//! Colours, and the two ways of drawing with them: as light on black, or as pen on graph paper.

use arcade_ui::theme::{Palette, mix, rgb};
use egui::Color32;
use space_player::Content;
use space_player::PlayerView;
use space_player::{Chart, Craft, FactionId, Good, Gun, Layer, Material, PartyId, PlanetKind, SectorKind};

pub(crate) const ACCENT: Color32 = rgb(0x5CE8D0);
pub(crate) const PALETTE: Palette = Palette { ground: rgb(0x03050C), panel: rgb(0x0D1622), accent: ACCENT };
pub(crate) const HOSTILE: Color32 = rgb(0xFF5F56);
pub(crate) const NEUTRAL: Color32 = rgb(0xD8DEE9);
pub(crate) const AMBER: Color32 = rgb(0xFFC14D);
pub(crate) const FLAME: Color32 = rgb(0xFF9A3C);
pub(crate) const WARP: Color32 = rgb(0xC79BFF);
pub(crate) const STEEL: Color32 = rgb(0x9FB0C8);
pub(crate) const PAPER: Color32 = rgb(0xF4F7FA);
pub(crate) const PAPER_GRID: Color32 = rgb(0xB9D5EC);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Light,
    Pen,
}

impl Ink {
    pub(crate) fn ground(self) -> Color32 {
        if self == Self::Pen { PAPER } else { PALETTE.ground }
    }

    pub(crate) fn line(self, colour: Color32) -> Color32 {
        if self == Self::Pen {
            // The white in a colour becomes blue-black ink, and its hue is kept, so that friend and foe still differ.
            let [red, green, blue, _] = colour.to_opaque().to_array();
            let white = red.min(green).min(blue);
            let hue = Color32::from_rgb(red - white, green - white, blue - white);
            let vividness = f32::from(hue.r().max(hue.g()).max(hue.b())) / 255.0;
            mix(rgb(0x38406A), hue, (1.5 * vividness).min(0.85)).gamma_multiply_u8(colour.a())
        } else {
            colour
        }
    }

    /// A surface of `colour` that gets so much light, from 0 to 1. The pen shades it lightly.
    pub(crate) fn lit(self, colour: Color32, light: f32) -> Color32 {
        match self {
            Self::Light => mix(PALETTE.ground, colour, light.clamp(0.0, 1.0)),
            Self::Pen => mix(PAPER, self.line(colour), (0.26 - 0.36 * light).clamp(0.0, 1.0)),
        }
    }

    /// The inside of something outlined in `colour`.
    pub(crate) fn fill(self, colour: Color32, share: f32) -> Color32 {
        mix(self.ground(), colour, share)
    }
}

pub(crate) fn of_faction(chart: &Chart, faction: FactionId) -> Color32 {
    const STATES: [u32; 8] = [0xFFD83D, 0x5B9BFF, 0x62DC5A, 0xFF6FD8, 0xA98BFF, 0x7FE3FF, 0xC4F23F, 0xE0B48A];
    match faction {
        FactionId::FREE => NEUTRAL,
        FactionId::PIRATES => rgb(0xFF8A3D),
        _ => rgb(STATES[usize::from(chart.faction(faction).style()) % STATES.len()]),
    }
}

pub(crate) fn of_craft(view: &PlayerView<'_>, craft: &Craft) -> Color32 {
    match () {
        () if craft.side() == PartyId::PLAYER => ACCENT,
        () if craft.is_hostile_to(view.player) => HOSTILE,
        () => of_faction(view.chart, craft.flag()),
    }
}

pub(crate) fn of_material(material: Material) -> Color32 {
    rgb(match material {
        Material::Rock => 0xC79A6B,
        Material::Ice => 0x9ADCFF,
        Material::Wreck => 0x8791A0,
    })
}

pub(crate) fn of_good(content: &Content, good: Good) -> Color32 {
    content.ware(good).ok().and_then(|ware| ware.colour).map_or(NEUTRAL, rgb)
}

pub(crate) fn of_gun(gun: Gun) -> Color32 {
    rgb(match gun {
        Gun::Bullet => 0xFFE9A0,
        Gun::Shell => 0xFFB347,
        Gun::Rocket => 0xFF7A45,
        Gun::Missile => 0xF2F2FF,
        Gun::Beam => 0xFF4F7B,
        Gun::Pulse => 0x6DFF8A,
        Gun::Lightning => 0x87CEEB,
    })
}

pub(crate) fn of_layer(layer: Layer) -> Color32 {
    rgb([0x62B6FF, 0xC9CED8, 0x7FE08A][layer as usize])
}

pub(crate) fn of_sector(kind: SectorKind) -> Color32 {
    rgb(match kind {
        SectorKind::Belt => 0xB07A45,
        SectorKind::Ice => 0x4FA8E0,
        SectorKind::Nebula => 0xB050D8,
        SectorKind::Wrecks => 0x6E8F86,
        SectorKind::Lane => 0x3C56B0,
        SectorKind::Furnace => 0xE0552A,
        SectorKind::Storm => 0x35C878,
    })
}

pub(crate) fn of_planet(kind: PlanetKind) -> Color32 {
    rgb(match kind {
        PlanetKind::Industrial => 0xF0A05A,
        PlanetKind::Farming => 0x8FDC6A,
        PlanetKind::Mining => 0xCDB07A,
        PlanetKind::Ocean => 0x52A8FF,
        PlanetKind::Research => 0xB9A2FF,
        PlanetKind::Resort => 0xFF9FD0,
        PlanetKind::Barren => 0xA3A39B,
    })
}

pub(crate) fn of_response(response: space_player::news::Response) -> Color32 {
    use space_player::news::Response::*;
    match response {
        Welcome => arcade_ui::theme::GOOD,
        Calm => NEUTRAL,
        Scan | Question => AMBER,
        Fine => FLAME,
        Refuse | Bounty | Hunt => HOSTILE,
    }
}
