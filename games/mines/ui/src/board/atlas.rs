//! Every tile in both shades, in one texture, so that a whole view is one mesh.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2};
use mines_rules::{Cell, Shape};

use super::raster::Canvas;
use super::tiles::{Look, Tile};

const ACROSS: usize = 7;
/// Keeps the texture within what every graphics card takes. Larger cells stretch their tiles.
const LARGEST_SIDE: usize = 256;
const LARGEST_TRIANGLE_SIDE: usize = 144;

pub(super) struct Atlas {
    texture: TextureHandle,
    look: Look,
    pixels_per_point: f32,
}

fn bounded(look: Look) -> Look {
    let largest = match look.variant.shape {
        Shape::Triangle => LARGEST_TRIANGLE_SIDE,
        Shape::Hex => LARGEST_SIDE * 7 / 8,
        _ => LARGEST_SIDE,
    };
    Look { side: look.side.min(largest), ..look }
}

fn place(tile: Tile, shade: usize) -> (usize, usize) {
    let slot = shade * Tile::COUNT + tile.slot();
    (slot % ACROSS, slot / ACROSS)
}

impl Atlas {
    pub(super) fn draw(ctx: &egui::Context, look: Look) -> Self {
        let look = bounded(look);
        let side = look.canvas_side();
        let mut sheet = Canvas::new(side * ACROSS, Color32::TRANSPARENT);
        for tile in Tile::all(look.variant) {
            for shade in 0..2 {
                let (column, row) = place(tile, shade);
                for (y, line) in tile.draw(look, shade).pixels.chunks(side).enumerate() {
                    let start = (row * side + y) * sheet.side + column * side;
                    sheet.pixels[start..start + side].copy_from_slice(line);
                }
            }
        }
        let image = ColorImage::new([sheet.side; 2], sheet.pixels);
        let texture = ctx.load_texture("mines tiles", image, TextureOptions::NEAREST);
        Self { texture, look, pixels_per_point: ctx.pixels_per_point() }
    }

    pub(super) fn is_for(&self, ctx: &egui::Context, look: Look) -> bool {
        self.look == bounded(look) && self.pixels_per_point == ctx.pixels_per_point()
    }

    pub(super) fn mesh(&self) -> Mesh {
        Mesh::with_texture(self.texture.id())
    }

    /// `rect` is the square in the middle of the cell.
    pub(super) fn add(&self, mesh: &mut Mesh, tile: Tile, cell: Cell, mut rect: Rect, tint: Color32) {
        let shape = self.look.variant.shape;
        let shade = if shape == Shape::Hex { cell.y } else { cell.x + cell.y };
        let (column, row) = place(tile, (shade & 1) as usize);
        let step = 1.0 / ACROSS as f32;
        let uv = Rect::from_min_size(pos2(column as f32, row as f32) * step, Vec2::splat(step));
        if !shape.has_square_cells() {
            rect = rect.scale_from_center(self.look.canvas_side() as f32 / self.look.side as f32);
            rect = Rect::from_min_size(rect.min.round_to_pixels(self.pixels_per_point), rect.size());
        }
        mesh.add_rect_with_uv(rect, uv, tint);
    }
}
