//! Draws the galaxy: each sector as a picture of its kind, its planet, and the player's place.

use arcade_ui::theme::{self, DIM, INK};
use egui::{Align2, Color32, Rect, Stroke, StrokeKind};
use sim::{Random, Vec2};
use space_player::PlayerView;
use space_player::{Goal, SECTOR_REACH, SectorKind, Square};

use crate::look::{self, ACCENT, AMBER};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;

/// A sector's picture is drawn once its side on the screen is this many points, and its name from `NAMED_FROM`.
const PICTURED_FROM: f32 = 34.0;
const NAMED_FROM: f32 = 80.0;

/// A goal's position on the chart, whose origin is the middle of the north-west sector.
pub(super) fn point_of(goal: Goal) -> Vec2 {
    goal.seen_from(Square::default())
}

pub(super) fn rect_of(canvas: &Canvas, sector: Square) -> Rect {
    let corner = |side: f32| canvas.place(point_of(Goal { sector, at: Vec2::splat(side * SECTOR_REACH) }));
    Rect::from_min_max(corner(-1.0), corner(1.0))
}

pub(super) fn paint(canvas: &Canvas, view: &PlayerView<'_>, chosen: Option<Goal>) {
    let chart = view.chart;
    let mut shown = Vec::new();
    for square in chart
        .extent
        .squares()
        .filter(|&square| canvas.painter.clip_rect().intersects(rect_of(canvas, square)))
    {
        paint_sector(canvas, view, square);
        shown.push(square);
    }
    for square in shown {
        super::borders::paint(canvas, view, square);
    }
    let here = point_of(Goal { sector: view.here, at: view.player.position() });
    let point = 1.0 / canvas.zoom();
    if let Some(goal) = chosen.or(view.goal) {
        let stroke = Stroke::new(2.0, canvas.ink.line(AMBER));
        canvas.painter.rect_stroke(rect_of(canvas, goal.sector), 4.0, stroke, StrokeKind::Inside);
        canvas.painter.extend(egui::Shape::dashed_line(
            &[canvas.place(here), canvas.place(point_of(goal))],
            stroke,
            6.0,
            5.0,
        ));
        canvas.outline(&ring(point_of(goal), 8.0 * point, 4, 0.0).collect::<Vec<_>>(), 2.0, AMBER);
    }
    canvas.painter.circle_filled(canvas.place(here), 11.0, canvas.ink.ground().gamma_multiply(0.7));
    canvas.circle(here, 9.0 * point, 2.5, ACCENT);
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line([here - arm * 15.0 * point, here + arm * 15.0 * point], 2.0, ACCENT);
    }
}

fn paint_sector(canvas: &Canvas, view: &PlayerView<'_>, square: Square) {
    let sector = &view.chart[square];
    let rect = rect_of(canvas, square);
    let colour = look::of_sector(sector.kind);
    let middle = point_of(Goal { sector: square, at: Vec2::ZERO });
    let fill = canvas.ink.fill(colour, if view.has_visited(square) { 0.16 } else { 0.08 });
    canvas.painter.rect(
        rect.shrink(1.0),
        3.0,
        fill,
        Stroke::new(1.0, canvas.ink.fill(colour, 0.35)),
        StrokeKind::Inside,
    );
    if rect.width() >= PICTURED_FROM {
        let mut random = Random::new((square.0 * 64 + square.1) as u64);
        paint_picture(
            canvas,
            sector.kind,
            middle,
            arcade_ui::theme::mix(colour, Color32::WHITE, 0.2).gamma_multiply(0.38),
            &mut random,
        );
    }
    canvas.dot(
        middle + sector.planet.position(),
        (rect.width() * 0.045).clamp(1.5, 14.0),
        look::of_planet(sector.planet.kind()),
    );
    let berth = view.berth_of(square);
    if berth != sector.planet.position() && rect.width() >= 1.5 * NAMED_FROM {
        let mark =
            Rect::from_center_size(canvas.place(middle + berth), egui::Vec2::splat(rect.width() * 0.025));
        canvas.painter.rect_filled(mark, 0.0, canvas.ink.line(INK));
    }
    if rect.width() >= NAMED_FROM {
        let at = rect.center_bottom() - egui::vec2(0.0, 2.0);
        let ink = canvas.ink.line(if view.has_visited(square) { INK } else { DIM });
        canvas.painter.with_clip_rect(rect).text(
            at,
            Align2::CENTER_BOTTOM,
            &sector.name,
            theme::reading(16.0),
            ink,
        );
    }
}

/// Draws a pattern for the sector's kind, so that kinds are not told apart by colour alone.
fn paint_picture(canvas: &Canvas, kind: SectorKind, middle: Vec2, colour: Color32, random: &mut Random) {
    let count = match kind {
        SectorKind::Belt => 16,
        SectorKind::Ice | SectorKind::Wrecks => 7,
        _ => 3,
    };
    for number in 0..count {
        let at = middle + Vec2::new(random.between(-0.75, 0.75), random.between(-0.75, 0.35)) * SECTOR_REACH;
        let stroke = |points: &[(f32, f32)]| {
            canvas.line(points.iter().map(|&point| at + Vec2::from(point) * 100.0), 1.2, colour)
        };
        match kind {
            SectorKind::Belt => canvas.dot(at, random.between(70.0, 190.0) * canvas.zoom(), colour),
            SectorKind::Ice => stroke(&[(0.0, -3.5), (2.2, 0.0), (0.0, 3.5), (-2.2, 0.0), (0.0, -3.5)]),
            SectorKind::Nebula => {
                canvas.dot(at.midpoint(middle), 1900.0 * canvas.zoom(), colour.gamma_multiply(0.3))
            }
            SectorKind::Wrecks => stroke(&[(-3.0, -2.0), (3.0, 0.0), (-1.0, 0.5), (-3.0, 2.5)]),
            SectorKind::Lane => stroke(&[(-7.0, 0.0), (7.0, 0.0), (4.0, -2.5)]),
            SectorKind::Furnace => canvas.arc(
                middle - SECTOR_REACH * 0.95,
                1400.0 * (number + 1) as f32,
                [0.05, 1.52],
                1.2,
                colour,
            ),
            SectorKind::Storm => stroke(&[(2.0, -6.0), (-2.0, 0.0), (2.0, 0.0), (-2.0, 6.0)]),
        }
    }
}
