//! The player, seen from the side.

use arcade_ui::theme::rgb;
use egui::Color32;
use reko_rules::{Aim, Player, RADIUS};
use sim::Vec2;

use super::Pen;
use crate::look::ORANGE;

const LINES: Color32 = rgb(0x3A1400);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Normal,
    Hit,
    Glad,
}

/// Draws around the pen's origin.
pub(crate) fn paint(pen: &Pen, aim: Aim, mood: Mood) {
    let look = aim.direction();
    let facing = if look.x < 0.0 { -1.0 } else { 1.0 };
    // Points are written for a face that looks to the right.
    let turned = |origin: Vec2, points: &[(f32, f32)]| -> Vec<Vec2> {
        points.iter().map(|&(x, y)| origin + Vec2::new(x * facing, y)).collect()
    };
    pen.disc(Vec2::ZERO, RADIUS, rgb(0xD9620A));
    pen.disc((facing * 0.9, -0.9), RADIUS - 1.5, ORANGE);
    pen.oval((facing * -7.0, -6.0), (2.2, 3.0), rgb(0xFFD08A));

    let eye = Vec2::new(look.x * 5.5, -2.0 + look.y * 4.0);
    if mood != Mood::Glad {
        pen.disc(eye, 6.8, LINES);
        pen.disc(eye, 6.0, Color32::WHITE);
    }
    match mood {
        Mood::Normal => {
            pen.disc(Player::pupil(aim), 2.7, Color32::BLACK);
            pen.line(&turned(eye, &[(-5.5, -8.0), (5.0, -6.0)]), 2.4, LINES);
            pen.line(&turned(Vec2::ZERO, &[(0.5, 8.6), (3.0, 10.2), (7.0, 10.4), (10.5, 9.4)]), 1.7, LINES);
        }
        Mood::Hit => {
            pen.line(&turned(eye, &[(-3.0, -3.0), (3.0, 3.0)]), 1.8, Color32::BLACK);
            pen.line(&turned(eye, &[(-3.0, 3.0), (3.0, -3.0)]), 1.8, Color32::BLACK);
            pen.line(&turned(eye, &[(-7.0, -5.5), (2.0, -9.0)]), 2.2, LINES);
            pen.oval((facing * 6.0, 9.8), (3.6, 2.8), LINES);
        }
        Mood::Glad => {
            let eye = Vec2::new(facing * 5.0, -3.0);
            pen.line(
                &turned(eye, &[(-4.5, 1.5), (-2.5, -1.8), (0.0, -2.6), (2.5, -1.8), (4.5, 1.5)]),
                2.0,
                LINES,
            );
            pen.line(&turned(eye, &[(-5.0, -6.5), (-1.0, -8.0), (3.0, -7.2)]), 2.0, LINES);
            pen.polygon(
                &turned(Vec2::ZERO, &[(-2.0, 3.0), (14.0, 3.5), (12.0, 8.0), (7.0, 11.0), (1.0, 8.5)]),
                LINES,
            );
            pen.oval((facing * 6.0, 8.4), (3.4, 1.9), rgb(0xFF5A5A));
        }
    }
}
