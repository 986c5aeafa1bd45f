//! The enemies, seen from the front. Each can be told by its face alone.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use reko_rules::{Kind, RADIUS};
use sim::Vec2;

use super::Pen;
use crate::look::{self, PINK, RED};

const BLACK: Color32 = Color32::BLACK;
const WHITE: Color32 = Color32::WHITE;

#[derive(Clone, Copy)]
pub(crate) struct Expression {
    /// From 0 for shut eyes to 1 for open ones.
    pub awake: f32,
    /// The direction in which it looks.
    pub gaze: Vec2,
    /// How far a cyclops has got with its tell.
    pub tell: Option<f32>,
}

/// Draws around the pen's origin.
pub(crate) fn paint(pen: &Pen, kind: Kind, expression: Expression) {
    pen.disc(Vec2::ZERO, RADIUS, look::light_of(kind));
    pen.disc(Vec2::ZERO, RADIUS - if kind == Kind::Terminator { 2.0 } else { 1.2 }, look::colour_of(kind));
    match kind {
        Kind::Zombie => zombie(pen, expression),
        Kind::Lurker => lurker(pen, expression),
        Kind::Cyclops => cyclops(pen, expression),
        Kind::Terminator => terminator(pen, expression),
    }
}

/// `colours` are the white's and the lid's.
fn eye(
    pen: &Pen,
    centre: (f32, f32),
    radii: Vec2,
    pupil: f32,
    colours: [Color32; 2],
    expression: Expression,
) {
    let Expression { awake, gaze, .. } = expression;
    let centre = Vec2::from(centre);
    if awake < 0.2 {
        return pen.line(
            &[centre - radii.with_y(0.0), centre + (Vec2::Y * 1.2), centre + radii.with_y(0.0)],
            1.4,
            colours[1],
        );
    }
    let radii = radii.with_y(radii.y * awake);
    pen.oval(centre, radii + 0.9, BLACK);
    pen.oval(centre, radii, colours[0]);
    let pupil = radii.min(Vec2::splat(pupil));
    pen.oval(centre + gaze * (radii - pupil), pupil, BLACK);
}

/// Odd eyes and a stitched mouth.
fn zombie(pen: &Pen, expression: Expression) {
    eye(pen, (-5.2, -4.0), Vec2::splat(4.6), 1.5, [WHITE; 2], expression);
    eye(pen, (5.8, -3.0), Vec2::splat(2.9), 1.3, [WHITE; 2], expression);
    pen.line(&[(-8.0, 7.4), (0.0, 6.0), (8.0, 6.6)], 1.4, WHITE);
    for (x, y) in [(-5.0, 6.9), (-1.6, 6.3), (1.8, 6.1), (5.2, 6.4)] {
        pen.line(&[(x - 0.3, y - 2.4), (x + 0.3, y + 2.4)], 1.0, WHITE);
    }
}

/// Narrow eyes and a fanged grin.
fn lurker(pen: &Pen, expression: Expression) {
    for side in [-1.0, 1.0] {
        eye(pen, (side * 5.8, -3.6), Vec2::new(4.2, 2.1), 1.7, [WHITE, BLACK], expression);
        pen.line(&[(side * 1.2, -5.0), (side * 10.4, -7.6)], 1.9, BLACK);
    }
    pen.polygon(&[(-10.0, 3.0), (10.0, 3.0), (6.5, 8.4), (0.0, 10.4), (-6.5, 8.4)], BLACK);
    for x in [-5.0, 5.0] {
        pen.polygon(&[(x - 1.9, 3.4), (x + 1.9, 3.4), (x, 7.8)], WHITE);
    }
}

/// One great eye, which reddens inside a closing ring before it fires.
fn cyclops(pen: &Pen, expression: Expression) {
    let white = expression.tell.map_or(WHITE, |tell| mix(WHITE, PINK, 0.35 + 0.65 * tell));
    eye(pen, (0.0, -2.6), Vec2::splat(7.6), 3.4, [white, BLACK], expression);
    match expression.tell {
        Some(tell) => {
            pen.oval((0.0, 9.6), (2.0 + tell, 1.4 + tell), BLACK);
            pen.ring(
                Vec2::ZERO,
                RADIUS + 13.0 * (1.0 - tell),
                1.0 + 1.5 * tell,
                PINK.gamma_multiply(0.4 + 0.6 * tell),
            );
        }
        None => pen.line(&[(-4.0, 10.2), (0.0, 9.0), (4.0, 10.2)], 1.5, BLACK),
    }
}

/// A visor and a grille.
fn terminator(pen: &Pen, expression: Expression) {
    let steel = rgb(0xA8A8A8);
    pen.polygon(&[(-11.0, -6.5), (11.0, -6.5), (10.0, 0.0), (-10.0, 0.0)], BLACK);
    let glow = mix(rgb(0x481010), RED, expression.awake);
    for side in [-1.0, 1.0] {
        pen.polygon(&[(side * 2.0, -3.4), (side * 9.0, -5.4), (side * 8.4, -1.4), (side * 2.0, -1.4)], glow);
    }
    pen.polygon(&[(-6.5, 3.5), (6.5, 3.5), (5.5, 9.5), (-5.5, 9.5)], steel);
    for x in [-3.2, 0.0, 3.2] {
        pen.line(&[(x, 3.5), (x, 9.5)], 1.2, BLACK);
    }
}
