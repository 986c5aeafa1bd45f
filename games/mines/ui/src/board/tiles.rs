//! The picture of every kind of cell, drawn at the exact size at which it is shown.

use std::f32::consts::TAU;

use arcade_ui::theme::{mix, rgb};
use egui::{Color32, ColorImage, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2};
use mines_rules::{Cell, Face};

use super::classic;
use super::raster::Canvas;
use crate::look::{SOOT, YELLOW};

/// Olive and sand each have two shades, which alternate like a chessboard to make rows easier to follow.
pub(super) const OLIVE: [Color32; 2] = [rgb(0x6B7D3A), rgb(0x637535)];
pub(super) const SAND: [Color32; 2] = [rgb(0xE6D7AB), rgb(0xDFCF9F)];
pub(super) const RED: Color32 = rgb(0xE8402A);
const WHITE: Color32 = rgb(0xFBF7EA);

pub(super) const NUMBER_COLOURS: [Color32; 8] = [
    rgb(0x1849D6),
    rgb(0x14691F),
    rgb(0xC21B12),
    rgb(0x5A1E9E),
    rgb(0x874100),
    rgb(0x006B75),
    rgb(0x1B1B1B),
    rgb(0xB5107E),
];

/// The numbers 1 to 8, side by side.
const NUMBERS: [&str; 7] = [
    "..##.. .####. #####. ...##. ###### .####. ###### .####.",
    ".###.. ##..## ....## ..###. ##.... ##.... ....## ##..##",
    "..##.. ....## ....## .#.##. #####. ##.... ...##. ##..##",
    "..##.. ..###. .####. #..##. ....## #####. ...##. .####.",
    "..##.. .##... ....## ###### ....## ##..## ..##.. ##..##",
    "..##.. ##.... ....## ...##. ##..## ##..## ..##.. ##..##",
    ".####. ###### #####. ...##. .####. .####. ..##.. .####.",
];

#[derive(Clone, Copy)]
pub(super) enum Tile {
    Hidden,
    Hovered,
    Pressed,
    Flag,
    WrongFlag,
    Mine,
    Fatal,
    Open(u8),
}

impl Tile {
    const PLAIN: [Self; 7] =
        [Self::Hidden, Self::Hovered, Self::Pressed, Self::Flag, Self::WrongFlag, Self::Mine, Self::Fatal];

    pub(super) fn of(face: Face) -> Self {
        match face {
            Face::Hidden => Self::Hidden,
            Face::Flag | Face::RightFlag => Self::Flag,
            Face::WrongFlag => Self::WrongFlag,
            Face::Mine => Self::Mine,
            Face::Fatal => Self::Fatal,
            Face::Open(number) => Self::Open(number),
        }
    }

    /// The tile's index among the sixteen tiles of one shade.
    fn slot(self) -> usize {
        match self {
            Self::Open(number) => usize::from(number),
            Self::Hidden => 9,
            Self::Hovered => 10,
            Self::Pressed => 11,
            Self::Flag => 12,
            Self::WrongFlag => 13,
            Self::Mine => 14,
            Self::Fatal => 15,
        }
    }

    fn draw(self, side: usize, shade: usize, is_classic: bool) -> Canvas {
        let mut canvas = match self {
            Self::Hidden | Self::Hovered | Self::Flag if is_classic => classic::raised(side),
            _ if is_classic => classic::flat(side, matches!(self, Self::Fatal)),
            Self::Hidden | Self::Flag => turf(side, OLIVE[shade]),
            Self::Hovered => turf(side, mix(OLIVE[shade], WHITE, 0.2)),
            Self::Pressed => hollow(side, mix(OLIVE[shade], SOOT, 0.25)),
            Self::WrongFlag | Self::Open(_) => ground(side, SAND[shade]),
            Self::Mine => ground(side, mix(SAND[shade], rgb(0x4A3620), 0.55)),
            Self::Fatal => ground(side, RED),
        };
        let [flag, mine]: [fn(&mut Canvas); 2] =
            if is_classic { [classic::flag, classic::mine] } else { [flag, mine] };
        match self {
            Self::Flag => flag(&mut canvas),
            Self::WrongFlag => {
                flag(&mut canvas);
                canvas.stroke(pos2(0.18, 0.18), pos2(0.82, 0.82), 0.055, SOOT);
                canvas.stroke(pos2(0.82, 0.18), pos2(0.18, 0.82), 0.055, SOOT);
            }
            Self::Mine | Self::Fatal => mine(&mut canvas),
            Self::Open(number @ 1..) => {
                let index = usize::from(number - 1);
                let (height, colours) =
                    if is_classic { (0.62, classic::NUMBER_COLOURS) } else { (0.56, NUMBER_COLOURS) };
                canvas.stamp(&NUMBERS.map(|row| &row[index * 7..][..6]), height, colours[index]);
            }
            _ => {}
        }
        canvas
    }
}

/// A raised square of turf, lit from above.
fn turf(side: usize, colour: Color32) -> Canvas {
    let gap = (1.0 / side as f32).max(0.03);
    let mut canvas = Canvas::new(side, rgb(0x2B3417));
    canvas.slab([0.0, 0.0, 1.0 - gap, 1.0 - gap], 0.1, mix(colour, SOOT, 0.35));
    canvas.slab([0.0, 0.0, 1.0 - gap, 0.87], 0.1, mix(colour, WHITE, 0.22));
    canvas.slab([gap, gap * 1.6, 1.0 - gap, 0.87], 0.08, colour);
    canvas
}

fn hollow(side: usize, colour: Color32) -> Canvas {
    let mut canvas = Canvas::new(side, rgb(0x2B3417));
    canvas.slab([0.06, 0.12, 0.97, 0.97], 0.08, colour);
    canvas
}

fn ground(side: usize, colour: Color32) -> Canvas {
    let line = 1.0 - (1.0 / side as f32).max(0.02);
    let mut canvas = Canvas::new(side, mix(colour, rgb(0x6B5530), 0.25));
    canvas.slab([0.0, 0.0, line, line], 0.0, colour);
    canvas
}

fn flag(canvas: &mut Canvas) {
    canvas.stroke(pos2(0.26, 0.75), pos2(0.52, 0.75), 0.05, SOOT.gamma_multiply(0.6));
    canvas.triangle([pos2(0.33, 0.09), pos2(0.88, 0.34), pos2(0.33, 0.59)], WHITE);
    canvas.triangle([pos2(0.36, 0.15), pos2(0.78, 0.34), pos2(0.36, 0.53)], RED);
    canvas.stroke(pos2(0.34, 0.14), pos2(0.34, 0.74), 0.035, WHITE);
}

fn mine(canvas: &mut Canvas) {
    let centre = pos2(0.49, 0.49);
    let around = |turn: f32, radius: f32| centre + Vec2::angled(turn * TAU) * radius;
    for prong in 0..8 {
        canvas.stroke(centre, around(prong as f32 / 8.0, 0.38), 0.045, SOOT);
    }
    canvas.disc(centre, 0.32, SOOT);
    canvas.disc(centre, 0.265, YELLOW);
    for wedge in 0..3 {
        let turn = wedge as f32 / 3.0;
        canvas.triangle([centre, around(turn + 0.17, 0.31), around(turn + 0.33, 0.31)], SOOT);
    }
    canvas.disc(centre, 0.085, SOOT);
    canvas.disc(centre, 0.045, YELLOW);
}

/// Every tile in both shades, in one texture, so that a whole view is one mesh.
pub(super) struct Atlas {
    texture: TextureHandle,
    side: usize,
    is_classic: bool,
}

impl Atlas {
    const ACROSS: usize = 6;
    /// Keeps the texture within what every graphics card takes. Larger cells stretch their tiles.
    const LARGEST_SIDE: usize = 256;

    pub(super) fn draw(ctx: &egui::Context, cell_pixels: usize, is_classic: bool) -> Self {
        let side = cell_pixels.min(Self::LARGEST_SIDE);
        let mut sheet = Canvas::new(side * Self::ACROSS, Color32::TRANSPARENT);
        for tile in Tile::PLAIN.into_iter().chain((0..=8).map(Tile::Open)) {
            for shade in 0..2 {
                let (column, row) = Self::place(tile, shade);
                for (y, line) in tile.draw(side, shade, is_classic).pixels.chunks(side).enumerate() {
                    let start = (row * side + y) * sheet.side + column * side;
                    sheet.pixels[start..start + side].copy_from_slice(line);
                }
            }
        }
        let image = ColorImage::new([sheet.side; 2], sheet.pixels);
        Self { texture: ctx.load_texture("mines tiles", image, TextureOptions::NEAREST), side, is_classic }
    }

    pub(super) fn is_for(&self, cell_pixels: usize, is_classic: bool) -> bool {
        self.is_classic == is_classic && self.side == cell_pixels.min(Self::LARGEST_SIDE)
    }

    fn place(tile: Tile, shade: usize) -> (usize, usize) {
        let slot = shade * 16 + tile.slot();
        (slot % Self::ACROSS, slot / Self::ACROSS)
    }

    /// An empty mesh with room for `tiles`.
    pub(super) fn mesh(&self, tiles: usize) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture.id());
        mesh.reserve_vertices(4 * tiles + 64);
        mesh.reserve_triangles(2 * tiles + 32);
        mesh
    }

    pub(super) fn add(&self, mesh: &mut Mesh, tile: Tile, cell: Cell, rect: Rect, tint: Color32) {
        let (column, row) = Self::place(tile, ((cell.x + cell.y) & 1) as usize);
        let step = 1.0 / Self::ACROSS as f32;
        let uv = Rect::from_min_size(pos2(column as f32, row as f32) * step, Vec2::splat(step));
        mesh.add_rect_with_uv(rect, uv, tint);
    }
}
