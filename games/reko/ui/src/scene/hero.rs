//! A player, seen from the side.

use arcade_ui::theme::{INK, mix, rgb};
use egui::Color32;
use reko_rules::{Aim, Character, Player, RADIUS};
use sim::Vec2;

use super::Pen;
use crate::look::{GHOST, ORANGE, YELLOW};

pub(super) const LINES: Color32 = rgb(0x3A1400);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Normal,
    Hit,
    Glad,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Costume {
    Alone,
    /// A team member's costume. Each seat has its own colour and crest.
    Seat(usize),
    Ghost,
}

impl Costume {
    pub(crate) fn of(seat: usize, players: usize) -> Self {
        if players > 1 { Self::Seat(seat) } else { Self::Alone }
    }

    pub(crate) fn colour(self) -> Color32 {
        match self {
            Self::Alone | Self::Seat(0) => ORANGE,
            Self::Seat(1) => rgb(0xFFF6E8),
            Self::Seat(2) => rgb(0xFFE030),
            Self::Seat(_) => rgb(0xFFA8A0),
            Self::Ghost => GHOST,
        }
    }

    /// Spikes, ears, a propeller or a top hat.
    fn paint_crest(self, pen: &Pen) {
        let colour = self.colour();
        match self {
            Self::Alone | Self::Ghost => {}
            Self::Seat(0) => {
                for x in [-7.0, 0.0, 7.0] {
                    pen.polygon(
                        &[(x - 4.0, -11.0), (x * 1.5, -25.0 + x * x * 0.07), (x + 4.0, -11.0)],
                        colour,
                    );
                }
            }
            Self::Seat(1) => {
                for x in [-6.0, 6.0] {
                    pen.oval((x, -19.0), (3.6, 9.0), colour);
                }
            }
            Self::Seat(2) => {
                pen.line(&[(0.0, -13.0), (0.0, -23.0)], 2.4, colour);
                for x in [-7.0, 7.0] {
                    pen.oval((x, -23.0), (7.0, 2.4), colour);
                }
            }
            Self::Seat(_) => {
                pen.polygon(&[(-7.0, -27.0), (7.0, -27.0), (7.0, -13.0), (-7.0, -13.0)], colour);
                pen.line(&[(-13.0, -14.5), (13.0, -14.5)], 2.6, colour);
            }
        }
    }
}

/// Draws a moon upgrade as a star, so that it is taken for neither a bullet nor a face.
pub(super) fn paint_moon(pen: &Pen, is_ready: bool) {
    let colour = if is_ready { INK } else { INK.gamma_multiply(0.35) };
    for arm in [Vec2::X, Vec2::Y] {
        pen.polygon(&[arm * 9.0, arm.perp() * 3.0, arm * -9.0, arm.perp() * -3.0], colour);
    }
    pen.disc(Vec2::ZERO, 2.0, YELLOW);
}

/// Draws around the pen's origin.
pub(crate) fn paint(pen: &Pen, costume: Costume, character: Character, aim: Aim, mood: Mood) {
    let look = aim.direction();
    let facing = if look.x < 0.0 { -1.0 } else { 1.0 };
    // Points are written for a face that looks to the right.
    let turned = |origin: Vec2, points: &[(f32, f32)]| -> Vec<Vec2> {
        points.iter().map(|&(x, y)| origin + Vec2::new(x * facing, y)).collect()
    };
    let colour = costume.colour();
    costume.paint_crest(pen);
    let features = super::features::Features { pen, facing, colour };
    features.paint_behind(character);
    pen.disc(Vec2::ZERO, RADIUS, mix(colour, rgb(0xA01800), 0.4));
    pen.disc((facing * 0.9, -0.9), RADIUS - 1.5, colour);
    pen.oval((facing * -7.0, -6.0), (2.2, 3.0), mix(colour, Color32::WHITE, 0.5));

    features.paint_in_front(character);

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
