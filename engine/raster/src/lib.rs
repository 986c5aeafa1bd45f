//! Fills egui's triangles on the processor, for machines with no graphics card.
//!
//! It draws what egui's OpenGL painter draws: colours are premultiplied and blended in gamma space, and edges are
//! smooth only where egui has feathered them. It is faster than a driver's emulation of a card, because it has no
//! shaders to run, and most pixels need no texture.

mod picture;
mod span;
mod texture;
mod triangle;

use std::collections::HashMap;

use egui::epaint::{Mesh, Primitive};
use egui::{ClippedPrimitive, Color32, Rect, TextureId, TexturesDelta};

use picture::Picture;
use span::LANES;
use texture::Texture;
use triangle::Target;

/// A picture, and the textures that egui has given for drawing on it.
#[derive(Default)]
pub struct Raster {
    size: [usize; 2],
    /// Row by row, each pixel with red in its lowest byte. A few spare ones follow, which a span may run over.
    pixels: Vec<u32>,
    textures: HashMap<TextureId, Texture>,
}

/// One frame of egui's output, after tessellation.
pub struct Frame<'a> {
    /// In pixels.
    pub size: [usize; 2],
    pub pixels_per_point: f32,
    pub background: Color32,
    pub primitives: &'a [ClippedPrimitive],
}

impl Raster {
    /// Draws a whole frame, and empties `textures` of its changes.
    pub fn draw(&mut self, frame: &Frame<'_>, textures: &mut TexturesDelta) {
        for (id, changes) in textures.set.drain() {
            for change in changes {
                self.textures.entry(id).or_default().apply(&change);
            }
        }
        self.size = frame.size;
        self.pixels.clear();
        self.pixels
            .resize(frame.size[0] * frame.size[1] + LANES, u32::from_le_bytes(frame.background.to_array()));
        for ClippedPrimitive { clip_rect, primitive } in frame.primitives {
            if let Primitive::Mesh(mesh) = primitive {
                self.draw_mesh(mesh, *clip_rect, frame.pixels_per_point);
            }
        }
        for id in textures.free.drain() {
            self.textures.remove(&id);
        }
    }

    fn draw_mesh(&mut self, mesh: &Mesh, clip: Rect, pixels_per_point: f32) {
        let Some(texture) = self.textures.get(&mesh.texture_id) else { return };
        let [width, height] = self.size;
        let to_pixel = |points: f32, most: usize| (points * pixels_per_point).round().clamp(0.0, most as f32);
        let mut target = Target {
            pixels: &mut self.pixels,
            width,
            clip: Rect::from_x_y_ranges(
                to_pixel(clip.min.x, width)..=to_pixel(clip.max.x, width),
                to_pixel(clip.min.y, height)..=to_pixel(clip.max.y, height),
            ),
            pixels_per_point,
        };
        if let Some(picture) = Picture::of(mesh).filter(|_| texture.is_smooth) {
            return picture.draw(&mut target, texture);
        }
        let has_white_corner = mesh.texture_id == TextureId::default();
        for indices in mesh.indices.as_chunks::<3>().0 {
            let corners = indices.map(|index| &mesh.vertices[index as usize]);
            let is_plain =
                has_white_corner && corners.iter().all(|corner| corner.uv == egui::epaint::WHITE_UV);
            target.fill(corners, if is_plain { None } else { Some(texture) });
        }
    }

    /// The width and the height of the last frame.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The last frame, row by row, with four bytes to a pixel: red, green, blue and alpha.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels[..self.size[0] * self.size[1]])
    }
}
