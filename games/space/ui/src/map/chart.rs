//! Draws the galaxy as a star chart: each sector as a star with its name, and the player's place and course.

use arcade_ui::theme::{self, DIM, INK, mix};
use egui::{Align2, Color32, Mesh, Rect, Stroke, vec2};
use sim::{Random, Vec2};
use space_player::{Goal, PlayerView, SECTOR_REACH, SectorKind, Square};

use super::SIDE;
use crate::look::{self, ACCENT, AMBER, Ink, PAPER_GRID};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;

/// A sector's surroundings are drawn once its side on the screen is this many points, and its name from `NAMED_FROM`.
const PICTURED_FROM: f32 = 44.0;
const NAMED_FROM: f32 = 70.0;
/// News that is this old is as pale as it gets.
const PALEST_SECONDS: f32 = 900.0;

/// A goal's position on the chart, whose origin is the middle of the north-west sector.
pub(super) fn point_of(goal: Goal) -> Vec2 {
    goal.seen_from(Square::default())
}

pub(super) fn square_at(point: Vec2) -> Square {
    let place = (point / SIDE).round();
    Square(place.x as i16, place.y as i16)
}

/// A sector's star is where its planet is.
pub(super) fn star_of(view: &PlayerView<'_>, sector: Square) -> Vec2 {
    point_of(Goal { sector, at: view.chart[sector].planet.position() })
}

/// The radius of a star on the screen, in points.
pub(super) fn star_radius(canvas: &Canvas) -> f32 {
    (SIDE * canvas.zoom() * 0.05).clamp(1.8, 11.0)
}

pub(super) fn paled(colour: Color32, view: &PlayerView<'_>, time: u32) -> Color32 {
    colour.gamma_multiply(1.0 - 0.55 * (view.now.saturating_sub(time) as f32 / PALEST_SECONDS).min(1.0))
}

pub(super) fn squares_in_view(canvas: &Canvas, view: &PlayerView<'_>) -> Vec<Square> {
    view.chart.extent.squares().filter(|&square| canvas.shows(star_of(view, square), 1.3 * SIDE)).collect()
}

/// Faint stars, or the paper's lines, one to each sector's edge.
pub(super) fn paint_ground(canvas: &Canvas, view: &PlayerView<'_>) {
    let screen = canvas.painter.clip_rect();
    canvas.painter.rect_filled(screen, 0.0, canvas.ink.ground());
    if canvas.ink == Ink::Pen {
        for line in -40..=120 {
            let at = canvas.place(Vec2::splat(line as f32 * SIDE / 2.0));
            let stroke = Stroke::new(1.0, PAPER_GRID.gamma_multiply(if line % 2 == 0 { 0.4 } else { 0.9 }));
            canvas.painter.vline(at.x, screen.y_range(), stroke);
            canvas.painter.hline(screen.x_range(), at.y, stroke);
        }
        return;
    }
    let mut random = Random::new(view.chart.seed);
    let mut stars = Mesh::default();
    for _ in 0..(screen.area() / 1500.0) as u32 {
        let star = Rect::from_center_size(
            screen.lerp_inside(vec2(random.unit(), random.unit())),
            egui::Vec2::splat(1.0),
        );
        stars.add_colored_rect(star, INK.gamma_multiply(random.between(0.08, 0.4)));
    }
    canvas.painter.add(stars);
}

pub(super) fn paint_star(canvas: &Canvas, view: &PlayerView<'_>, square: Square) {
    let sector = &view.chart[square];
    let side = SIDE * canvas.zoom();
    let star = star_of(view, square);
    let radius = star_radius(canvas);
    if let Some(told) = view.captain.hearsay_of(square) {
        let colour = if told.owner == space_player::FactionId::FREE {
            DIM
        } else {
            look::of_faction(view.chart, told.owner)
        };
        canvas.circle(star, radius / canvas.zoom(), 1.5, colour.gamma_multiply(0.7));
        return;
    }
    let colour = look::of_planet(sector.planet.kind());
    if side >= PICTURED_FROM {
        let mut random = Random::new((square.0 * 64 + square.1) as u64);
        let faint = mix(look::of_sector(sector.kind), Color32::WHITE, 0.25).gamma_multiply(0.6);
        paint_surroundings(canvas, sector.kind, star, faint, &mut random);
    }
    canvas.glow(star, 5.0 * radius / canvas.zoom(), colour.gamma_multiply(0.75));
    canvas.dot(star, radius, colour);
    if view.has_visited(square) {
        canvas.painter.circle_filled(canvas.place(star), radius * 0.55, Color32::WHITE);
    }
    let berth = view.berth_of(square);
    if berth != sector.planet.position() && side >= 2.0 * NAMED_FROM {
        let corners: Vec<Vec2> =
            ring(point_of(Goal { sector: square, at: berth }), 4.0 / canvas.zoom(), 6, 0.0).collect();
        canvas.edge(&corners, 1.5, INK);
    }
}

/// Draws a pattern round a star for its sector's kind, so that kinds are not told apart by colour alone.
fn paint_surroundings(canvas: &Canvas, kind: SectorKind, star: Vec2, colour: Color32, random: &mut Random) {
    let reach = SECTOR_REACH * 0.42;
    let turn = random.between(0.0, 6.0);
    let stroke = |at: Vec2, points: &[(f32, f32)]| {
        canvas.line(points.iter().map(|&point| at + Vec2::from(point) * 70.0), 1.0, colour)
    };
    match kind {
        SectorKind::Belt => {
            for at in ring(Vec2::ZERO, reach, 16, turn) {
                let tilted = Vec2::from_angle(-0.4).rotate(at * Vec2::new(1.1, 0.55));
                canvas.dot(
                    star + tilted * random.between(0.88, 1.12),
                    random.between(60.0, 120.0) * canvas.zoom(),
                    colour,
                );
            }
        }
        SectorKind::Ice => {
            for at in ring(star, reach * 0.85, 5, turn) {
                stroke(at, &[(0.0, -3.5), (2.2, 0.0), (0.0, 3.5), (-2.2, 0.0), (0.0, -3.5)]);
            }
        }
        SectorKind::Wrecks => {
            for at in ring(star, reach * 0.85, 4, turn) {
                stroke(at, &[(-3.0, -2.0), (3.0, 0.0), (-1.0, 0.5), (-3.0, 2.5)]);
            }
        }
        SectorKind::Storm => {
            for at in ring(star, reach * 0.85, 3, turn) {
                stroke(at, &[(2.0, -6.0), (-2.0, 0.0), (2.0, 0.0), (-2.0, 6.0)]);
            }
        }
        SectorKind::Nebula => {
            for arm in [0.0, 2.1, 4.2] {
                let spiral = (0..8u8).map(f32::from).map(|step| {
                    star + Vec2::from_angle(turn + arm + step * 0.3) * reach * (0.5 + step * 0.08)
                });
                canvas.line(spiral, 1.0, colour);
            }
        }
        SectorKind::Furnace => {
            for out in ring(Vec2::ZERO, reach, 10, turn) {
                canvas.line([star + out * 0.55, star + out * 0.9], 1.0, colour);
            }
        }
        SectorKind::Lane => {
            for side in [-0.8, 0.8] {
                stroke(star + Vec2::X * reach * side, &[(-2.0, -3.5), (2.0, 0.0), (-2.0, 3.5)]);
            }
        }
    }
}

/// Writes each star's name under it or, where that is taken, over it. `first` have their pick of the room.
pub(super) fn paint_names(canvas: &Canvas, view: &PlayerView<'_>, first: &[Square], rest: &[Square]) {
    let side = SIDE * canvas.zoom();
    let rest = rest.iter().filter(|square| side >= NAMED_FROM && !first.contains(square));
    let mut taken: Vec<Rect> = Vec::new();
    for &square in first.iter().chain(rest) {
        let is_charted = view.captain.hearsay_of(square).is_none();
        let colour = canvas
            .ink
            .line(if view.has_visited(square) { INK } else { DIM })
            .gamma_multiply(if is_charted { 1.0 } else { 0.6 });
        let galley = canvas.painter.layout_no_wrap(
            format!("{}{}", view.chart[square].name, if is_charted { "" } else { "?" }),
            theme::reading(16.0),
            colour,
        );
        let gap = vec2(0.0, star_radius(canvas) + (side * 0.1).clamp(7.0, 16.0));
        let star = canvas.place(star_of(view, square));
        let places = [
            Align2::CENTER_TOP.anchor_size(star + gap, galley.size()),
            Align2::CENTER_BOTTOM.anchor_size(star - gap, galley.size()),
        ];
        if let Some(place) =
            places.into_iter().find(|place| taken.iter().all(|taken| !taken.intersects(*place)))
        {
            taken.push(place.expand2(vec2(3.0, 0.0)));
            canvas.painter.rect_filled(
                place.shrink2(vec2(-2.0, 2.0)),
                4.0,
                canvas.ink.ground().gamma_multiply(0.45),
            );
            canvas.painter.galley(place.min, galley, colour);
        }
    }
}

/// The ship, and its course to `goal` with the corners of the goal's sector.
pub(super) fn paint_course(canvas: &Canvas, view: &PlayerView<'_>, goal: Option<Goal>) {
    let here = point_of(Goal { sector: view.here, at: view.player.position() });
    let point = 1.0 / canvas.zoom();
    if let Some(goal) = goal {
        let middle = point_of(Goal { at: Vec2::ZERO, ..goal });
        for corner in ring(Vec2::ZERO, 1.0, 4, std::f32::consts::FRAC_PI_4).map(Vec2::signum) {
            let tip = middle + corner * SECTOR_REACH;
            let arm = corner * SECTOR_REACH * 0.25;
            canvas.line([tip - arm.with_y(0.0), tip, tip - arm.with_x(0.0)], 1.5, AMBER);
        }
        let course = [canvas.place(here), canvas.place(point_of(goal))];
        canvas.painter.extend(egui::Shape::dashed_line(
            &course,
            Stroke::new(2.0, canvas.ink.line(AMBER)),
            6.0,
            5.0,
        ));
        canvas.outline(&ring(point_of(goal), 10.0 * point, 4, 0.0).collect::<Vec<_>>(), 2.0, AMBER);
    }
    canvas.painter.circle_filled(canvas.place(here), 11.0, canvas.ink.ground().gamma_multiply(0.7));
    canvas.glow(here, 30.0 * point, ACCENT.gamma_multiply(0.5));
    canvas.circle(here, 11.0 * point, 2.0, ACCENT);
    let arrow = [(8.0, 0.0), (-5.0, 5.0), (-5.0, -5.0)]
        .map(|corner| here + view.player.motion().forward().rotate(corner.into()) * point);
    canvas.plate(arrow, canvas.ink.line(ACCENT));
}
