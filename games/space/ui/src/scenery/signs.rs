//! Emblems of factions and pictures of goods and outfits, as strokes on a square from -10 to 10.

use egui::{Color32, Painter, Pos2, Stroke, vec2};
use space_player::Content;
use space_player::{Chart, FactionId, Good, Outfit};

use crate::look::{self, Ink};

type Strokes = &'static [&'static [(i8, i8)]];

const FREE: Strokes = &[&[(-6, 9), (-6, -9), (8, -4), (-6, 1)]];
const PIRATES: Strokes = &[
    &[(-4, 2), (-6, -4), (-3, -9), (3, -9), (6, -4), (4, 2), (-4, 2)],
    &[(-9, 3), (9, 10)],
    &[(9, 3), (-9, 10)],
    &[(-3, -4), (-1, -4)],
    &[(1, -4), (3, -4)],
];
const STATES: [Strokes; 7] = [
    &[&[(0, -10), (6, 8), (-9, -3), (9, -3), (-6, 8), (0, -10)]],
    &[&[(-9, 7), (-9, -7), (-4, 0), (0, -9), (4, 0), (9, -7), (9, 7), (-9, 7)]],
    &[&[(-10, 0), (0, -7), (10, 0), (0, 7), (-10, 0)], &[(0, -3), (0, 3)]],
    &[&[(-9, 0), (0, -9), (9, 0)], &[(-9, 9), (0, 0), (9, 9)]],
    &[&[(-8, -9), (8, -9), (-8, 9), (8, 9), (-8, -9)]],
    &[&[(-8, -8), (-8, 0), (8, 0), (8, -8)], &[(0, -10), (0, 10)]],
    &[&[(-8, -9), (8, -9), (8, 2), (0, 10), (-8, 2), (-8, -9)], &[(-8, 2), (8, -9)]],
];

/// The icon for a good that has none of its own.
const CRATE: Strokes = &[&[(-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8), (8, 8)]];

/// By [`OutfitKind`].
const OUTFITS: [Strokes; 10] = [
    &[&[(-9, 7), (-9, -1), (-1, -1), (-1, 7), (-9, 7)], &[(-3, -1), (9, -8)], &[(-1, 3), (10, -4)]],
    &[
        &[(9, -4), (1, -4), (-3, -8), (-3, 8), (1, 4), (9, 4), (9, -4)],
        &[(-10, -4), (-6, -4)],
        &[(-10, 4), (-6, 4)],
    ],
    &[&[(-9, 4), (-7, -4), (0, -8), (7, -4), (9, 4)], &[(-3, 8), (0, 0), (3, 8), (-3, 8)]],
    &[&[(-8, -8), (8, -8), (8, 2), (0, 10), (-8, 2), (-8, -8)], &[(-8, -2), (8, -2)]],
    &[&[(-9, 8), (9, 8)], &[(-7, 8), (-7, -8)], &[(-2, 8), (-2, -8)], &[(2, 8), (2, -8)], &[(7, 8), (7, -8)]],
    CRATE,
    &[&[(-9, 9), (5, -5)], &[(-6, -4), (1, -1), (4, 6)], &[(-3, -9), (6, -6), (9, 3)]],
    &[&[(0, 9), (0, -3)], &[(-5, -8), (-8, -3), (-5, 2)], &[(5, -8), (8, -3), (5, 2)]],
    &[&[(-10, 0), (-6, -7), (-2, 7), (2, -7), (6, 7), (10, 0)]],
    &[&[(-10, -4), (10, -4), (8, 5), (3, 5), (0, 1), (-3, 5), (-8, 5), (-10, -4)]],
];

fn paint(painter: &Painter, centre: Pos2, radius: f32, strokes: &[impl AsRef<[(i8, i8)]>], colour: Color32) {
    for stroke in strokes {
        let points = stroke.as_ref().iter().map(|&(x, y)| centre + vec2(x.into(), y.into()) * radius / 10.0);
        painter.line(points.collect(), Stroke::new((radius / 7.0).clamp(1.2, 2.5), colour));
    }
}

pub(crate) fn paint_good(painter: &Painter, centre: Pos2, radius: f32, content: &Content, good: Good) {
    let colour = look::of_good(content, good);
    paint_icon(painter, centre, radius, content.ware(good).map_or(&[], |ware| &ware.icon), colour);
}

pub(crate) fn paint_outfit(painter: &Painter, centre: Pos2, radius: f32, outfit: &Outfit) {
    let colour = outfit
        .weapon
        .as_ref()
        .map_or(if outfit.rare { look::WARP } else { look::STEEL }, |weapon| look::of_gun(weapon.gun));
    paint(painter, centre, radius, OUTFITS[outfit.kind as usize], colour);
}

/// An icon from a pack, or a crate if it has none.
pub(crate) fn paint_icon(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    icon: &[Vec<(i8, i8)>],
    colour: Color32,
) {
    if icon.is_empty() {
        paint(painter, centre, radius, CRATE, colour);
    } else {
        paint(painter, centre, radius, icon, colour);
    }
}

pub(crate) fn paint_emblem(
    painter: &Painter,
    ink: Ink,
    centre: Pos2,
    radius: f32,
    chart: &Chart,
    faction: FactionId,
) {
    let strokes = match faction {
        FactionId::FREE => FREE,
        FactionId::PIRATES => PIRATES,
        _ => STATES[usize::from(chart.faction(faction).style()) % STATES.len()],
    };
    paint(painter, centre, radius, strokes, ink.line(look::of_faction(chart, faction)));
}
