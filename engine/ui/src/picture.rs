//! Pictures that code paints texel by texel, such as skies and planets.
//!
//! A large one takes too long for a frame. So it is shown coarse at once, and made finer over the next frames.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    pos2,
};
use sim::Vec2;
use web_time::Instant;

/// What all pictures may take of a frame. It is a time, so that a slow machine waits longer and loses no frames.
const TIME_IN_A_FRAME: Duration = Duration::from_millis(3);
/// A picture's first version is at most this wide, and each next one is `GROWTH` times as wide.
const FIRST_SIDE: usize = 48;
const GROWTH: usize = 2;
/// Beyond this, the pictures that were shown longest ago are dropped.
const MOST_PICTURES: usize = 10;

/// Gives the colour at a point of a square, whose corners are at -1 and 1.
pub type Shader = Box<dyn Fn(Vec2) -> Color32 + Send>;

struct Picture {
    shader: Shader,
    texture: TextureHandle,
    /// The sides of the versions that are yet to be painted, the finest first.
    sides: Vec<usize>,
    /// What has been painted of the next version.
    texels: Vec<Color32>,
    shown_in: u64,
}

#[derive(Default)]
struct Gallery {
    pictures: HashMap<Id, Picture>,
    frame: u64,
    time_left: Duration,
}

fn shade(shader: &Shader, side: usize, number: usize) -> Color32 {
    let texel = Vec2::new((number % side) as f32, (number / side) as f32);
    shader((texel + 0.5) / side as f32 * 2.0 - 1.0)
}

impl Picture {
    fn new(ctx: &Context, mut side: usize, shader: Shader) -> Self {
        let mut sides = Vec::new();
        while side > FIRST_SIDE {
            sides.push(side);
            side /= GROWTH;
        }
        let texels = (0..side * side).map(|number| shade(&shader, side, number)).collect();
        let texture = ctx.load_texture("picture", ColorImage::new([side; 2], texels), TextureOptions::LINEAR);
        Self { shader, texture, sides, texels: Vec::new(), shown_in: 0 }
    }

    /// Paints rows until the time is up.
    fn refine(&mut self, until: Instant) {
        while let Some(&side) = self.sides.last()
            && Instant::now() < until
        {
            let numbers = self.texels.len()..self.texels.len() + side;
            self.texels.extend(numbers.map(|number| shade(&self.shader, side, number)));
            if self.texels.len() == side * side {
                let image = ColorImage::new([side; 2], std::mem::take(&mut self.texels));
                self.texture.set(image, TextureOptions::LINEAR);
                self.sides.pop();
            }
        }
    }
}

/// The picture called `name`, `side` texels wide. `shader` is called only if the picture is new, so the name must
/// hold all that the shader depends on.
pub fn prepare(ctx: &Context, name: Id, side: usize, shader: impl FnOnce() -> Shader) -> TextureId {
    let gallery =
        ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default::<Arc<Mutex<Gallery>>>(Id::NULL)));
    let gallery = &mut *gallery.lock().unwrap_or_else(PoisonError::into_inner);
    let frame = ctx.cumulative_frame_nr();
    if gallery.frame != frame {
        gallery.frame = frame;
        gallery.time_left = TIME_IN_A_FRAME;
    }
    if gallery.pictures.len() > MOST_PICTURES {
        let oldest = gallery.pictures.values().map(|picture| picture.shown_in).min().unwrap_or(0);
        gallery.pictures.retain(|_, picture| picture.shown_in > oldest || picture.shown_in + 1 >= frame);
    }
    let picture =
        gallery.pictures.entry(name.with(side)).or_insert_with(|| Picture::new(ctx, side, shader()));
    picture.shown_in = frame;
    // Some is left for the frame's later pictures, so that a small one does not wait for a large one.
    let began = Instant::now();
    picture.refine(began + gallery.time_left.min(TIME_IN_A_FRAME * 2 / 3));
    gallery.time_left = gallery.time_left.saturating_sub(began.elapsed());
    if !picture.sides.is_empty() {
        ctx.request_repaint();
    }
    picture.texture.id()
}

pub fn paint(painter: &Painter, picture: TextureId, place: Rect) {
    let mut mesh = Mesh::with_texture(picture);
    mesh.add_rect_with_uv(place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    painter.add(mesh);
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    fn run_frame(ctx: &Context, mut show: impl FnMut(&Context)) {
        ctx.run_ui(egui::RawInput::default(), |ui| show(ui.ctx())).textures_delta.clear();
    }

    #[test]
    fn a_picture_whose_every_row_is_slow_gets_a_row_in_a_frame_until_it_has_its_size() {
        const SIDE: usize = FIRST_SIDE + 2;
        static SHADED: AtomicUsize = AtomicUsize::new(0);
        let shader = || -> Shader {
            Box::new(|_| {
                if SHADED.fetch_add(1, Ordering::Relaxed).is_multiple_of(SIDE) {
                    std::thread::sleep(TIME_IN_A_FRAME);
                }
                Color32::RED
            })
        };
        let ctx = Context::default();
        let mut picture = TextureId::default();
        let mut work = Vec::new();
        run_frame(&ctx, |ctx| picture = prepare(ctx, Id::NULL, SIDE, shader));
        SHADED.store(0, Ordering::Relaxed);
        for _ in 0..4 * SIDE {
            run_frame(&ctx, |ctx| picture = prepare(ctx, Id::NULL, SIDE, shader));
            work.push(SHADED.swap(0, Ordering::Relaxed));
        }
        assert!(work.iter().all(|&texels| texels <= SIDE), "{work:?}");
        assert_eq!(work.last(), Some(&0));
        assert_eq!(ctx.tex_manager().read().meta(picture).map(|meta| meta.resolution), Some([SIDE; 2]));
    }

    #[test]
    fn pictures_that_are_no_longer_shown_are_dropped() {
        let ctx = Context::default();
        for number in 0..100 {
            run_frame(&ctx, |ctx| _ = prepare(ctx, Id::NULL.with(number), 8, || Box::new(|_| Color32::RED)));
        }
        assert!(ctx.tex_manager().read().num_allocated() <= MOST_PICTURES + 2);
    }
}
