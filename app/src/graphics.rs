//! What a host does to each frame, besides what eframe does.

use egui::{Context, FullOutput, RawInput};
use raster::{Frame, Raster};

pub(crate) trait Graphics {
    /// May correct the size of the screen in the input of the frame that is about to run.
    fn before_frame(&mut self, _ctx: &Context, _input: &mut RawInput) {}

    /// May draw the frame itself, and leave eframe less to draw.
    fn after_frame(&mut self, ctx: &Context, output: &mut FullOutput);
}

/// Takes the shapes and the textures out of a frame, and draws them on the processor.
pub(crate) fn rasterise(raster: &mut Raster, ctx: &Context, output: &mut FullOutput) {
    let pixels_per_point = output.pixels_per_point;
    let size = (ctx.viewport_rect().size() * pixels_per_point).round();
    let primitives = &ctx.tessellate(std::mem::take(&mut output.shapes), pixels_per_point);
    let size = [size.x, size.y].map(|side| (side as usize).max(1));
    raster.draw(
        &Frame { size, pixels_per_point, background: arcade_ui::theme::NIGHT, primitives },
        &mut output.textures_delta,
    );
}
