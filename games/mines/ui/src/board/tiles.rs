//! The picture of every kind of cell, drawn at the exact size at which it is shown.

use std::f32::consts::TAU;

use arcade_ui::theme::{mix, rgb};
use egui::{Color32, Pos2, Vec2, pos2};
use mines_rules::{Cell, Face, Rule, Shape, Variant};

use super::classic;
use super::raster::Canvas;
use crate::look::{SOOT, YELLOW};

/// Olive and sand each have two shades, which alternate like a chessboard to make rows easier to follow.
pub(super) const OLIVE: [Color32; 2] = [rgb(0x6B7D3A), rgb(0x637535)];
pub(super) const SAND: [Color32; 2] = [rgb(0xE6D7AB), rgb(0xDFCF9F)];
pub(super) const RED: Color32 = rgb(0xE8402A);
const WHITE: Color32 = rgb(0xFBF7EA);

const NUMBER_COLOURS: [Color32; 8] = [
    rgb(0x1849D6),
    rgb(0x14691F),
    rgb(0xC21B12),
    rgb(0x5A1E9E),
    rgb(0x874100),
    rgb(0x006B75),
    rgb(0x1B1B1B),
    rgb(0xB5107E),
];

/// The digits, side by side.
const DIGITS: [&str; 7] = [
    ".####. ..##.. .####. #####. ...##. ###### .####. ###### .####. .####.",
    "##..## .###.. ##..## ....## ..###. ##.... ##.... ....## ##..## ##..##",
    "##..## ..##.. ....## ....## .#.##. #####. ##.... ...##. ##..## ##..##",
    "##..## ..##.. ..###. .####. #..##. ....## #####. ...##. .####. .#####",
    "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##",
    "##..## ..##.. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....##",
    ".####. .####. ###### #####. ...##. .####. .####. ..##.. .####. .####.",
];
pub(super) const MIST: Color32 = rgb(0xA9B4B8);

#[derive(Clone, Copy)]
pub(super) enum Tile {
    Hidden,
    Hovered,
    Pressed,
    Flag,
    WrongFlag,
    Mine,
    Fatal,
    Fogged,
    Open(u8),
}

impl Tile {
    const PLAIN: [Self; 8] = [
        Self::Hidden,
        Self::Hovered,
        Self::Pressed,
        Self::Flag,
        Self::WrongFlag,
        Self::Mine,
        Self::Fatal,
        Self::Fogged,
    ];
    pub(super) const COUNT: usize = Self::PLAIN.len() + 14;

    /// Those that a board may show.
    pub(super) fn all(variant: Variant) -> impl Iterator<Item = Self> {
        Self::PLAIN.into_iter().chain((0..=variant.highest_number()).map(Self::Open))
    }

    /// `None` for a hole.
    pub(super) fn of(face: Face) -> Option<Self> {
        Some(match face {
            Face::Hidden => Self::Hidden,
            Face::Flag | Face::RightFlag => Self::Flag,
            Face::WrongFlag => Self::WrongFlag,
            Face::Mine => Self::Mine,
            Face::Fatal => Self::Fatal,
            Face::Fogged => Self::Fogged,
            Face::Open(number) => Self::Open(number),
            Face::Hole => return None,
        })
    }

    /// The tile's index among those of one shade.
    pub(super) fn slot(self) -> usize {
        match self {
            Self::Hidden => 0,
            Self::Hovered => 1,
            Self::Pressed => 2,
            Self::Flag => 3,
            Self::WrongFlag => 4,
            Self::Mine => 5,
            Self::Fatal => 6,
            Self::Fogged => 7,
            Self::Open(number) => Self::PLAIN.len() + usize::from(number),
        }
    }

    fn is_raised(self) -> bool {
        matches!(self, Self::Hidden | Self::Hovered | Self::Flag)
    }

    fn colour(self, shade: usize) -> Color32 {
        match self {
            Self::Hidden | Self::Flag => OLIVE[shade],
            Self::Hovered => mix(OLIVE[shade], WHITE, 0.2),
            Self::Pressed => mix(OLIVE[shade], SOOT, 0.25),
            Self::WrongFlag | Self::Open(_) | Self::Fogged => SAND[shade],
            Self::Mine => mix(SAND[shade], rgb(0x4A3620), 0.55),
            Self::Fatal => RED,
        }
    }

    /// A triangle's shade also says which way it points.
    pub(super) fn draw(self, look: Look, shade: usize) -> Canvas {
        let side = look.side;
        if !look.variant.shape.has_square_cells() {
            let mut canvas = self.draw_polygon(look, shade);
            let inner = if look.variant.shape == Shape::Triangle { side * 7 / 8 } else { side };
            let mut sign = Canvas::new(inner, Color32::TRANSPARENT);
            self.draw_sign(&mut sign, look);
            canvas.overlay(&sign);
            return canvas;
        }
        let mut canvas = match self {
            _ if look.is_classic && self.is_raised() => classic::raised(side),
            _ if look.is_classic => classic::flat(side, matches!(self, Self::Fatal)),
            _ if self.is_raised() => turf(side, self.colour(shade)),
            Self::Pressed => hollow(side, self.colour(shade)),
            _ => ground(side, self.colour(shade)),
        };
        self.draw_sign(&mut canvas, look);
        canvas
    }

    fn draw_polygon(self, look: Look, shade: usize) -> Canvas {
        let mut canvas = Canvas::new(look.canvas_side(), Color32::TRANSPARENT);
        let unit = look.side as f32 / canvas.side as f32;
        let corners = look.variant.shape.corners(Cell::new(shade as i32, 0));
        let mut layer = |scale: f32, lift: f32, colour: Color32| {
            let place = |&[x, y]: &[f32; 2]| pos2(0.5 + x * scale * unit, 0.5 + (y * scale - lift) * unit);
            canvas.polygon(&corners.iter().map(place).collect::<Vec<Pos2>>(), colour);
        };
        let colour = self.colour(shade);
        // The lowest layer overlaps the next cell's, so that rounding to whole pixels leaves no gaps.
        let seam = 1.0 + 1.0 / look.side as f32;
        if self.is_raised() || matches!(self, Self::Pressed) {
            layer(seam, 0.0, rgb(0x2B3417));
            layer(0.95, 0.0, mix(colour, SOOT, 0.35));
        } else {
            layer(seam, 0.0, mix(colour, rgb(0x6B5530), 0.35));
            layer(0.94, 0.0, colour);
        }
        if self.is_raised() {
            layer(0.88, 0.04, mix(colour, WHITE, 0.22));
            layer(0.83, 0.015, colour);
        }
        canvas
    }

    /// What stands on the tile.
    fn draw_sign(self, canvas: &mut Canvas, look: Look) {
        let [flag, mine]: [fn(&mut Canvas); 2] =
            if look.is_classic { [classic::flag, classic::mine] } else { [flag, mine] };
        match self {
            Self::Flag => flag(canvas),
            Self::WrongFlag => {
                flag(canvas);
                canvas.stroke(pos2(0.18, 0.18), pos2(0.82, 0.82), 0.055, SOOT);
                canvas.stroke(pos2(0.82, 0.18), pos2(0.18, 0.82), 0.055, SOOT);
            }
            Self::Mine | Self::Fatal => mine(canvas),
            Self::Fogged => {
                for (from, to, y) in [(0.34, 0.72, 0.31), (0.2, 0.8, 0.5), (0.28, 0.62, 0.69)] {
                    canvas.stroke(pos2(from, y), pos2(to, y), 0.06, mix(MIST, SOOT, 0.3));
                }
            }
            // A liar's 0 is a number like any other.
            Self::Open(number) if number > 0 || look.variant.rule == Rule::Liar => {
                let colour = if look.is_classic {
                    classic::NUMBER_COLOURS[colour_index(number)]
                } else {
                    number_colour(number)
                };
                let tens = if number > 9 { "## " } else { "" };
                let rows = DIGITS.map(|row| format!("{tens}{}", &row[usize::from(number % 10) * 7..][..6]));
                canvas.stamp(&rows, if look.is_classic { 0.62 } else { 0.56 }, colour);
            }
            _ => {}
        }
    }
}

fn colour_index(number: u8) -> usize {
    usize::from(number).checked_sub(1).map_or(6, |index| index % NUMBER_COLOURS.len())
}

pub(super) fn number_colour(number: u8) -> Color32 {
    NUMBER_COLOURS[colour_index(number)]
}

/// All that the pictures of tiles depend on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    /// Of a square cell, in pixels.
    pub side: usize,
    pub variant: Variant,
    pub is_classic: bool,
}

impl Look {
    /// The side of a square around the middle of a cell that holds all of it, in pixels.
    pub(super) fn canvas_side(self) -> usize {
        match self.variant.shape {
            Shape::Hex => self.side * 7 / 6 + 4,
            Shape::Triangle => self.side * 15 / 8 + 4,
            _ => self.side,
        }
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
    canvas.polygon(&[pos2(0.33, 0.09), pos2(0.88, 0.34), pos2(0.33, 0.59)], WHITE);
    canvas.polygon(&[pos2(0.36, 0.15), pos2(0.78, 0.34), pos2(0.36, 0.53)], RED);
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
        canvas.polygon(&[centre, around(turn + 0.17, 0.31), around(turn + 0.33, 0.31)], SOOT);
    }
    canvas.disc(centre, 0.085, SOOT);
    canvas.disc(centre, 0.045, YELLOW);
}
