//! What lies behind everything: gas, stars and distant things at several depths, or the paper's grid.

use arcade_ui::comfort::Comfort;
use arcade_ui::theme::{mix, rgb};
use egui::{Color32, Mesh, Rect};
use sim::{Random, Vec2};
use space_player::PlayerView;
use space_player::{SECTOR_REACH, SectorKind, Square};

use super::canvas::{deep, flat};
use super::{Canvas, distance, nebula};
use crate::look::{self, Ink, PAPER_GRID};

/// For each layer of stars: how fast it slides by, the stars in a tile, their size and their brightness.
const STARS: [(f32, u32, f32, f32); 3] = [(0.04, 22, 1.2, 0.55), (0.12, 8, 1.6, 0.7), (0.26, 3, 2.0, 0.9)];
const TILE: f32 = 320.0;
/// The tiles of the things that lie nearer than any star, and how fast they slide by.
const NEAR_TILE: f32 = 430.0;
const NEAR_DEPTH: f32 = 0.42;

/// The tiles of a layer that are on the screen: each one's corner, and a generator of its own.
fn tiles(screen: Rect, slid: Vec2, size: f32, layer: u64) -> impl Iterator<Item = (Vec2, Random)> {
    let first = ((slid - deep(screen.size()) / 2.0) / size).floor() - 1.0;
    let [columns, rows] = (deep(screen.size()) / size).to_array().map(|count| count as u32 + 4);
    (0..columns * rows).map(move |at| {
        let tile = first + Vec2::new((at % columns) as f32, (at / columns) as f32);
        let seed = (u64::from(tile.x.to_bits()) << 32 | u64::from(tile.y.to_bits())) ^ layer;
        (tile * size - slid + deep(screen.center().to_vec2()), Random::new(seed))
    })
}

/// `rush` is the way that the view has moved lately, by which stars are drawn out into streaks.
pub(crate) fn paint(canvas: &Canvas, view: &PlayerView<'_>, centre: Vec2, rush: Vec2, now: f32) {
    let screen = canvas.painter.clip_rect();
    let is_bare = canvas.ink == Ink::Pen || Comfort::of(canvas.painter.ctx()).is_high_contrast;
    if is_bare {
        canvas.painter.rect_filled(screen, 0.0, canvas.ink.ground());
    }
    if canvas.ink == Ink::Pen {
        return paint_grid(canvas);
    }
    let plain = Canvas::new(&canvas.painter, canvas.ink, Vec2::ZERO, egui::Pos2::ZERO, 1.0);
    let kind = view.sector.place.kind;
    let in_galaxy = Square::default().offset_of(view.here) + centre;
    if !is_bare {
        nebula::paint(&plain, view, centre);
    }
    let mut points = Mesh::default();
    for (layer, (depth, count, size, brightness)) in (1..).zip(STARS) {
        for (corner, mut random) in tiles(screen, in_galaxy * depth, TILE, layer) {
            for _ in 0..count {
                let at = corner + Vec2::new(random.unit(), random.unit()) * TILE;
                let colour = mix(rgb(0xA8C4FF), rgb(0xFFE3C0), random.unit())
                    .gamma_multiply(brightness * random.between(0.4, 1.0));
                if !plain.shows(at, 20.0) {
                    continue;
                } else if rush.length() * depth > 2.0 * size {
                    plain.line([at, at + rush * depth], size * 0.7, colour);
                } else {
                    points.add_colored_rect(
                        Rect::from_center_size(flat(at).to_pos2(), egui::Vec2::splat(size)),
                        colour,
                    );
                }
            }
        }
    }
    canvas.painter.add(points);
    if !is_bare {
        for (corner, mut random) in tiles(screen, in_galaxy * NEAR_DEPTH, NEAR_TILE, 0) {
            for _ in 0..distance::count(kind) {
                let at = corner + Vec2::new(random.unit(), random.unit()) * NEAR_TILE;
                distance::paint(&plain, view, at, &mut random, now);
            }
        }
    }
}

fn paint_grid(canvas: &Canvas) {
    const SQUARE: f32 = 50.0;
    let seen = canvas.visible();
    let screen = canvas.painter.clip_rect();
    let stroke = |line: i32| (1.0, PAPER_GRID.gamma_multiply(if line % 5 == 0 { 1.0 } else { 0.5 }));
    for line in (seen.min.x / SQUARE) as i32..=(seen.max.x / SQUARE) as i32 {
        canvas.painter.vline(
            canvas.place(Vec2::splat(line as f32 * SQUARE)).x,
            screen.y_range(),
            stroke(line),
        );
    }
    for line in (seen.min.y / SQUARE) as i32..=(seen.max.y / SQUARE) as i32 {
        canvas.painter.hline(
            screen.x_range(),
            canvas.place(Vec2::splat(line as f32 * SQUARE)).y,
            stroke(line),
        );
    }
}

/// Draws the sector's edges: dashed towards a neighbouring sector, and solid red at the galaxy's rim.
pub(super) fn paint_edges(canvas: &Canvas, view: &PlayerView<'_>) {
    const DASH: f32 = 80.0;
    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let next = view.here.beyond(out * (SECTOR_REACH + 1.0));
        let open = next.is_some_and(|next| view.chart.extent.contains(next));
        let (colour, length) =
            if open { (look::ACCENT.gamma_multiply(0.55), DASH / 2.0) } else { (look::HOSTILE, DASH) };
        let starts = (0..(2.0 * SECTOR_REACH / DASH) as u32)
            .map(|dash| out * SECTOR_REACH + out.perp() * (dash as f32 * DASH - SECTOR_REACH));
        for start in starts.filter(|&start| canvas.shows(start, DASH)) {
            canvas.ray(&[start, start + out.perp() * length], 2.0, colour);
        }
    }
}

/// Hides what is beyond the sensors' range.
pub(super) fn paint_fog(canvas: &Canvas, kind: SectorKind, centre: Vec2, sight: f32) {
    let seen = canvas.visible();
    let farthest = seen.min.distance(seen.max);
    if farthest / 2.0 > sight * 0.6 {
        let fog =
            canvas.ink.fill(look::of_sector(kind), if kind == SectorKind::Nebula { 0.24 } else { 0.04 });
        canvas.band(centre, [sight * 0.6, sight], [Color32::TRANSPARENT, fog], 48, 0.0);
        canvas.band(centre, [sight, sight + farthest], [fog; 2], 48, 0.0);
    }
}
