//! The board from afar, for the minimap and for zooming out: patches of flat colour, kept as textures.

use std::collections::HashMap;

use arcade_ui::theme::mix;
use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2, vec2};
use mines_rules::{Cell, Face, Mines, Run};

use super::tiles::{MIST, OLIVE, RED, SAND, number_colour};
use crate::look::YELLOW;

/// The side of a patch, in texels.
const PATCH: i32 = 128;

/// A square of the board that starts at `(x, y)` and shows every `step`th cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Patch {
    x: i32,
    y: i32,
    step: i32,
}

#[derive(Default)]
pub(super) struct Overview {
    /// Each patch's texture, and whether it has been drawn since the last [`Self::drop_unused`].
    patches: HashMap<Patch, (TextureHandle, bool)>,
}

impl Overview {
    /// Forgets the patches in which something has changed.
    pub(super) fn forget(&mut self, changed: &[Run]) {
        self.patches.retain(|patch, _| {
            let columns = patch.x..patch.x + PATCH * patch.step;
            let rows = patch.y..patch.y + PATCH * patch.step;
            !changed.iter().any(|run| {
                let x = i32::from(run.x);
                let y = i32::from(run.y);
                let length = i32::from(run.length);
                rows.contains(&y) && x < columns.end && x + length > columns.start
            })
        });
    }

    /// Call once a frame, before painting.
    pub(super) fn drop_unused(&mut self) {
        self.patches.retain(|_, (_, used)| std::mem::take(used));
    }

    /// Draws as much as can be seen of the board, stretched over `board`.
    pub(super) fn paint(&mut self, painter: &Painter, game: &Mines, board: Rect) {
        let size = game.size();
        let scale = board.size() / vec2(size.width() as f32, size.height() as f32);
        // No texel is smaller than a point, so the number of patches is bounded by the screen.
        let step = ((1.0 / scale.min_elem()).ceil().clamp(1.0, 4096.0) as u32).next_power_of_two() as i32;
        let span = (PATCH * step) as usize;
        for y in (0..size.height() as i32).step_by(span) {
            for x in (0..size.width() as i32).step_by(span) {
                let corner = board.min + vec2(x as f32, y as f32) * scale;
                let rect = Rect::from_min_size(corner, scale * span as f32).intersect(board);
                if painter.clip_rect().intersects(rect) {
                    let patch = Patch { x, y, step };
                    let load = || {
                        painter.ctx().load_texture("mines patch", draw(game, patch), TextureOptions::NEAREST)
                    };
                    let (texture, used) = self.patches.entry(patch).or_insert_with(|| (load(), true));
                    *used = true;
                    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                    painter.image(texture.id(), rect, whole, Color32::WHITE);
                }
            }
        }
    }
}

fn draw(game: &Mines, patch: Patch) -> ColorImage {
    let numbers: [Color32; 14] = std::array::from_fn(|number| mix(SAND[0], number_colour(number as u8), 0.4));
    let colour = |face| match face {
        Face::Hidden => OLIVE[0],
        Face::Open(0) => SAND[0],
        Face::Open(number) => numbers[usize::from(number)],
        Face::Fogged => MIST,
        Face::Hole => Color32::TRANSPARENT,
        Face::Mine => YELLOW,
        Face::Flag | Face::RightFlag | Face::WrongFlag | Face::Fatal => RED,
    };
    let samples =
        |from: i32, side: u32| (from..side as i32).step_by(patch.step as usize).take(PATCH as usize);
    let columns = samples(patch.x, game.size().width());
    let rows = samples(patch.y, game.size().height());
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for y in rows.clone() {
        pixels.extend(columns.clone().filter_map(|x| game.face(Cell::new(x, y))).map(colour));
    }
    ColorImage::new([columns.len(), rows.len()], pixels)
}
