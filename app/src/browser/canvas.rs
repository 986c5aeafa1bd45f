//! The page's canvas: its size in pixels, and its frames where there is no graphics card.

use eframe::web_sys::HtmlCanvasElement;
use egui::{Context, FullOutput, Pos2, RawInput, Rect, vec2};
use raster::Raster;
use wasm_bindgen::prelude::*;

use crate::graphics::{self, Graphics};

#[wasm_bindgen]
extern "C" {
    pub type Screen;

    #[wasm_bindgen(method)]
    fn show(this: &Screen, bytes: &[u8], width: usize);
}

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    /// `None` where a graphics card draws.
    screen: Option<Screen>,
    raster: Raster,
}

impl Canvas {
    pub(super) fn new(element: HtmlCanvasElement, screen: Option<Screen>) -> Self {
        Self { element, screen, raster: Raster::default() }
    }
}

impl Graphics for Canvas {
    /// eframe sizes the canvas by the browser's count of its device pixels. That is exact on a real screen, but leaves
    /// out a pixel ratio that is emulated.
    fn before_frame(&mut self, ctx: &Context, input: &mut RawInput) {
        let ratio = eframe::web::native_pixels_per_point();
        let wanted =
            (vec2(self.element.client_width() as f32, self.element.client_height() as f32) * ratio).round();
        let present = vec2(self.element.width() as f32, self.element.height() as f32);
        // The sizes of the page are rounded to whole points, so that they may be off by so much.
        if (wanted - present).abs().max_elem() > ratio + 1.0 {
            self.element.set_width(wanted.x as u32);
            self.element.set_height(wanted.y as u32);
            input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, wanted / ratio / ctx.zoom_factor()));
        }
    }

    fn after_frame(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(screen) = &self.screen {
            graphics::rasterise(&mut self.raster, ctx, output);
            screen.show(self.raster.bytes(), self.raster.size()[0]);
        }
    }
}
