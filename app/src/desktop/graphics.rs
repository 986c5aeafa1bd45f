//! Draws the window's frames on the processor, where OpenGL has no graphics card behind it.

use std::time::{Duration, Instant};

use eframe::glow::{self, HasContext};
use egui::epaint::{ClippedShape, ImageDelta};
use egui::{Color32, ColorImage, Context, FullOutput, Pos2, Rect, Shape, TextureId, TextureOptions, pos2};
use raster::Raster;

use crate::graphics::{self, Graphics};

/// What a driver calls itself when it has no card.
const EMULATORS: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];
/// Such a driver seldom waits for the display, so without this a core would be spent on frames that nobody sees.
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// egui hands out only managed ids.
const PICTURE: TextureId = TextureId::User(0);

pub(super) struct Processor {
    raster: Raster,
    next_frame: Instant,
}

impl Processor {
    /// `None` if there is a graphics card.
    pub(super) fn if_needed(gl: &glow::Context) -> Option<Self> {
        #[expect(unsafe_code, reason = "every call to OpenGL is unsafe")]
        // SAFETY: eframe has made the context current, and every version of OpenGL has this parameter.
        let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
        let is_emulated = EMULATORS.iter().any(|name| renderer.contains(name));
        is_emulated.then(|| Self { raster: Raster::default(), next_frame: Instant::now() })
    }
}

impl Graphics for Processor {
    fn before_frame(&mut self, _ctx: &Context, _input: &mut egui::RawInput) {
        let now = Instant::now();
        std::thread::sleep(self.next_frame.saturating_duration_since(now));
        self.next_frame = (self.next_frame + FRAME).max(now);
    }

    /// Leaves OpenGL one picture to copy to the window.
    fn after_frame(&mut self, ctx: &Context, output: &mut FullOutput) {
        graphics::rasterise(&mut self.raster, ctx, output);
        let picture = ColorImage::from_rgba_premultiplied(self.raster.size(), self.raster.bytes());
        output.textures_delta.push(PICTURE, ImageDelta::full(picture, TextureOptions::NEAREST));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let shape = Shape::image(PICTURE, ctx.viewport_rect(), whole, Color32::WHITE);
        output.shapes.push(ClippedShape::new(Rect::EVERYTHING, shape));
    }
}
