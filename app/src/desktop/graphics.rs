//! Draws the window's frames on the processor, where OpenGL has no graphics card behind it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui_glow::CallbackFn;
use eframe::glow::{self, HasContext};
use egui::epaint::ClippedShape;
use egui::mutex::Mutex;
use egui::{Context, FullOutput, PaintCallback, Rect};
use raster::Raster;

use crate::graphics::{self, Graphics};

/// What a driver calls itself when it has no card.
const EMULATORS: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];
/// Such a driver seldom waits for the display, so without this a core would be spent on frames that nobody sees.
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The raster's picture on its way to the window. Copying between framebuffers runs no shader, which such a driver
/// would have to emulate for every pixel.
struct Canvas {
    raster: Raster,
    texture: glow::Texture,
    framebuffer: glow::Framebuffer,
    texture_size: [i32; 2],
}

#[expect(unsafe_code, reason = "every call to OpenGL is unsafe")]
impl Canvas {
    /// `None` if there is a graphics card, or if the driver is too old to copy between framebuffers.
    fn if_needed(gl: &glow::Context) -> Option<Self> {
        // SAFETY: eframe has made the context current, and every version of OpenGL has this parameter.
        let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
        if !EMULATORS.iter().any(|name| renderer.contains(name)) || gl.version().major < 3 {
            return None;
        }
        // SAFETY: The context is current, and its version has both calls.
        let (texture, framebuffer) = unsafe { (gl.create_texture().ok()?, gl.create_framebuffer().ok()?) };
        Some(Self { raster: Raster::default(), texture, framebuffer, texture_size: [0; 2] })
    }

    fn copy_to_window(&mut self, gl: &glow::Context, window_height: i32) {
        use glow::{COLOR_ATTACHMENT0, PixelUnpackData, READ_FRAMEBUFFER, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

        let [width, height] = self.raster.size().map(|side| side as i32);
        let pixels = PixelUnpackData::Slice(Some(self.raster.bytes()));
        // SAFETY: egui calls this with the context current, and the raster has four bytes for each pixel of its size.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.texture));
            gl.bind_framebuffer(READ_FRAMEBUFFER, Some(self.framebuffer));
            if self.texture_size != [width, height] {
                self.texture_size = [width, height];
                let nothing = PixelUnpackData::Slice(None);
                // In the window's own order of channels, Mesa copies whole rows.
                gl.tex_image_2d(
                    TEXTURE_2D,
                    0,
                    RGBA as i32,
                    width,
                    height,
                    0,
                    glow::BGRA,
                    UNSIGNED_BYTE,
                    nothing,
                );
                gl.framebuffer_texture_2d(
                    READ_FRAMEBUFFER,
                    COLOR_ATTACHMENT0,
                    TEXTURE_2D,
                    Some(self.texture),
                    0,
                );
            }
            gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
            gl.disable(glow::SCISSOR_TEST);
            // A window's rows are counted from its bottom.
            let bottom = window_height - height;
            gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                window_height,
                width,
                bottom,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(READ_FRAMEBUFFER, None);
        }
    }
}

pub(super) struct Processor {
    canvas: Arc<Mutex<Canvas>>,
    next_frame: Instant,
}

impl Processor {
    /// `None` if OpenGL is to draw.
    pub(super) fn if_needed(gl: &glow::Context) -> Option<Self> {
        Some(Self { canvas: Arc::new(Mutex::new(Canvas::if_needed(gl)?)), next_frame: Instant::now() })
    }
}

impl Graphics for Processor {
    fn before_frame(&mut self, _ctx: &Context, _input: &mut egui::RawInput) {
        let now = Instant::now();
        std::thread::sleep(self.next_frame.saturating_duration_since(now));
        self.next_frame = (self.next_frame + FRAME).max(now);
    }

    fn after_frame(&mut self, ctx: &Context, output: &mut FullOutput) {
        graphics::rasterise(&mut self.canvas.lock().raster, ctx, output);
        let canvas = Arc::clone(&self.canvas);
        let copy = CallbackFn::new(move |window, painter| {
            canvas.lock().copy_to_window(painter.gl(), window.screen_size_px[1] as i32);
        });
        let callback = PaintCallback { rect: ctx.viewport_rect(), callback: Arc::new(copy) };
        output.shapes.push(ClippedShape::new(Rect::EVERYTHING, callback));
    }
}
