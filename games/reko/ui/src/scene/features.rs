//! What tells one character's face from another's. All of it is written for a face that looks to the right.

use arcade_ui::theme::{INK, mix, rgb};
use egui::Color32;
use reko_rules::Character;
use sim::Vec2;

use super::Pen;
use super::hero::LINES;
use crate::look::{RED, YELLOW};

const STONE: Color32 = rgb(0xB8B0A0);
const IRON: Color32 = rgb(0x6C7078);

pub(super) struct Features<'a> {
    pub pen: &'a Pen,
    /// 1 to the right, and -1 to the left.
    pub facing: f32,
    pub colour: Color32,
}

impl Features<'_> {
    fn turned(&self, points: &[(f32, f32)]) -> Vec<Vec2> {
        points.iter().map(|&(x, y)| Vec2::new(x * self.facing, y)).collect()
    }

    fn shape(&self, corners: &[(f32, f32)], colour: Color32) {
        self.pen.polygon(&self.turned(corners), colour);
    }

    fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        self.pen.line(&self.turned(points), width, colour);
    }

    fn disc(&self, (x, y): (f32, f32), radius: f32, colour: Color32) {
        self.pen.disc((x * self.facing, y), radius, colour);
    }

    pub(super) fn paint_behind(&self, character: Character) {
        match character {
            Character::Skater => {
                self.line(&[(-12.0, 18.0), (12.0, 18.0), (15.0, 14.0)], 2.0, INK);
                self.line(&[(-11.0, 8.0), (-19.0, 3.0), (-24.0, 6.0)], 4.0, RED);
            }
            Character::Crab => {
                for side in [-1.0, 1.0] {
                    self.shape(&[(side * 13.0, 2.0), (side * 23.0, -4.0), (side * 21.0, -15.0)], RED);
                    self.shape(&[(side * 13.0, 2.0), (side * 18.0, -5.0), (side * 14.0, -15.0)], RED);
                }
            }
            Character::Phantom => {
                self.shape(&[(-8.0, -12.0), (-25.0, 13.0), (0.0, 15.0)], self.colour.gamma_multiply(0.6))
            }
            Character::Squid => {
                self.shape(&[(-11.0, -10.0), (0.0, -24.0), (11.0, -10.0)], self.colour);
                for x in [-9.0, -3.0, 3.0, 9.0] {
                    self.line(&[(x, 10.0), (x - 1.0, 18.0), (x - 5.0, 21.0)], 2.8, self.colour);
                }
            }
            Character::Gemini => {
                self.disc((-13.0, -11.0), 8.0, mix(self.colour, LINES, 0.2));
                self.disc((-15.0, -12.0), 3.6, Color32::WHITE);
                self.disc((-16.0, -12.0), 1.6, Color32::BLACK);
            }
            Character::Juggler => {
                for (side, colour) in [(-1.0, RED), (1.0, rgb(0x4A8CFF))] {
                    self.shape(&[(0.0, -11.0), (side * 15.0, -22.0), (side * 12.0, -7.0)], colour);
                    self.disc((side * 15.5, -22.0), 2.4, YELLOW);
                }
            }
            _ => {}
        }
    }

    pub(super) fn paint_in_front(&self, character: Character) {
        match character {
            Character::Skater => {
                self.shape(&[(-12.0, -9.0), (-7.0, -16.0), (5.0, -17.0), (10.0, -11.5)], RED);
                self.disc((-3.0, -19.0), 3.2, INK);
            }
            Character::Cannon => {
                self.shape(&[(-13.0, -12.0), (15.0, -14.0), (15.0, -21.0), (-11.0, -23.0)], IRON);
                self.line(&[(15.0, -12.5), (15.0, -22.5)], 2.4, INK);
                self.disc((-4.0, -12.0), 3.6, LINES);
            }
            Character::Statue => {
                self.shape(&[(-14.0, 12.0), (14.0, 12.0), (16.0, 18.0), (-16.0, 18.0)], STONE);
                for leaf in [(-12.0, -7.0), (-8.0, -11.5), (-2.5, -14.0), (3.5, -14.0)] {
                    self.disc(leaf, 2.8, STONE);
                }
            }
            Character::Phantom => {
                self.shape(&[(-3.0, -13.5), (9.0, -11.5), (14.5, -2.0), (12.0, 5.0), (-2.0, 5.0)], INK)
            }
            Character::Lighthouse => {
                self.line(&[(-13.0, 6.0), (-2.0, 6.0)], 4.0, INK);
                self.shape(&[(-5.0, -14.0), (5.0, -14.0), (5.0, -21.0), (-5.0, -21.0)], YELLOW);
                self.shape(&[(-8.0, -21.0), (8.0, -21.0), (0.0, -26.0)], RED);
            }
            Character::Rook => {
                self.line(&[(-12.0, -13.0), (12.0, -13.0)], 5.0, STONE);
                for x in [-9.5, 0.0, 9.5] {
                    self.line(&[(x, -14.0), (x, -21.0)], 5.0, STONE);
                }
            }
            _ => {}
        }
    }
}
