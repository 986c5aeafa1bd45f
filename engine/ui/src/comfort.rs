//! The motion, contrast, shake and flash settings in force, for any code that draws.

use egui::epaint::shape_transform::adjust_colors;
use egui::{Color32, Context, FullOutput, Id};

const SHORTEST_FLASH_GAP_SECONDS: f64 = 0.34;
/// High contrast darkens the colours that are dimmer than this, and brightens the rest.
const PIVOT: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Comfort {
    /// Whether purely decorative motion is turned off.
    pub is_still: bool,
    pub is_high_contrast: bool,
    pub shakes: bool,
    pub flashes: bool,
}

impl Comfort {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(crate) fn enforce(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        ctx.plugin_or_default::<Contrast>().lock().is_high = self.is_high_contrast;
    }
}

/// Whether a flash may begin now. The whole arcade shares a limit of three flashes a second.
pub fn may_flash(ctx: &Context) -> bool {
    let now = ctx.input(|input| input.time);
    let is_allowed = Comfort::of(ctx).flashes;
    ctx.data_mut(|data| {
        let last = data.get_temp_mut_or(Id::unique("last flash"), f64::NEG_INFINITY);
        let may = is_allowed && now - *last >= SHORTEST_FLASH_GAP_SECONDS;
        *last = if may { now } else { *last };
        may
    })
}

/// Applies high contrast by recolouring each finished frame, so that no screen can be left out.
#[derive(Default)]
struct Contrast {
    is_high: bool,
}

impl egui::Plugin for Contrast {
    fn debug_name(&self) -> &'static str {
        "high contrast"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for clipped in output.shapes.iter_mut().filter(|_| self.is_high) {
            adjust_colors(&mut clipped.shape, |colour| *colour = heightened(*colour));
        }
    }
}

/// Darkens a dim colour or brightens a light one, keeping its hue.
fn heightened(colour: Color32) -> Color32 {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let value = f32::from(red.max(green).max(blue)) / 255.0;
    if colour == Color32::PLACEHOLDER || value == 0.0 || alpha == 0 {
        return colour;
    }
    let wanted = if value < PIVOT {
        value * (value / PIVOT).powi(2)
    } else {
        1.0 - (1.0 - value) * ((1.0 - value) / (1.0 - PIVOT)).powi(2)
    };
    let [red, green, blue] = [red, green, blue].map(|part| (f32::from(part) * wanted / value) as u8);
    // A mostly opaque colour, such as that of dimmed text, becomes fully opaque.
    Color32::from_rgba_unmultiplied(red, green, blue, if alpha > 170 { 255 } else { alpha })
}

#[cfg(test)]
mod tests {
    use egui::RawInput;

    use super::*;
    use crate::theme::{DIM, HALL};

    #[test]
    fn however_often_they_are_asked_for_there_are_three_flashes_a_second_or_none() {
        for (flashes, expected) in [(true, 3), (false, 0)] {
            let ctx = Context::default();
            let mut count = 0;
            Comfort { flashes, ..Comfort::default() }.enforce(&ctx);
            for frame in 0..=100 {
                let input = RawInput { time: Some(f64::from(frame) / 100.0), ..RawInput::default() };
                let mut output =
                    ctx.run_ui(input, |ui| count += (0..2).filter(|_| may_flash(ui.ctx())).count());
                output.textures_delta.clear();
            }
            assert_eq!(count, expected);
        }
    }

    #[test]
    fn dim_text_on_a_panel_gains_contrast() {
        let ratio = |[text, ground]: [Color32; 2]| {
            (egui::Rgba::from(text).intensity() + 0.05) / (egui::Rgba::from(ground).intensity() + 0.05)
        };
        assert!(ratio([DIM, HALL.panel]) < 9.0 && ratio([DIM, HALL.panel].map(heightened)) > 14.0);
    }
}
