//! Shots in flight. Each weapon's can be told from the others by its shape as well as its colour.

use egui::Color32;
use sim::Vec2;
use space_player::{Gun, Shot};

use super::Canvas;
use crate::look::{self, FLAME, STEEL, WARP};

pub(super) fn paint_shot(canvas: &Canvas, shot: &Shot, at: Vec2) {
    let colour = look::of_gun(shot.gun());
    let ahead = shot.direction();
    let place = |point: (f32, f32)| at + ahead.rotate(point.into());
    let tail =
        |length: f32, width: f32, colour: Color32| {
            let corners = [(width, 0.0), (0.0, width), (-length, 0.0), (0.0, -width)].map(place);
            canvas.fan(at, &corners, |point| {
                if point == at { canvas.ink.line(colour) } else { Color32::TRANSPARENT }
            });
        };
    match shot.gun() {
        Gun::Bullet => {
            tail(44.0, 3.0, colour.gamma_multiply(0.6));
            canvas.line([at, place((-11.0, 0.0))], 1.8, colour);
        }
        Gun::Shell => {
            tail(70.0, 6.0, colour);
            canvas.glow(at, 18.0, colour.gamma_multiply(0.8));
            canvas.dot(at, 3.2 * canvas.zoom().sqrt(), Color32::WHITE);
        }
        Gun::Pulse => {
            tail(56.0, 9.0, colour.gamma_multiply(0.7));
            canvas.plate(
                [(5.0, 0.0), (0.0, 2.6), (-26.0, 0.0), (0.0, -2.6)].map(place),
                canvas.ink.line(colour),
            );
            canvas.line([place((2.0, 0.0)), place((-12.0, 0.0))], 1.4, Color32::WHITE);
        }
        Gun::Rocket => {
            tail(46.0, 6.0, FLAME);
            canvas.glow(place((-7.0, 0.0)), 20.0, FLAME.gamma_multiply(0.8));
            canvas.plate(
                [(8.0, 0.0), (4.0, 2.0), (-6.0, 2.0), (-6.0, -2.0), (4.0, -2.0)].map(place),
                canvas.ink.line(colour),
            );
        }
        Gun::Missile => {
            let burn = f32::from(shot.stage());
            tail(26.0 * burn, 5.0, WARP);
            canvas.glow(place((-9.0, 0.0)), 12.0 * burn, WARP.gamma_multiply(0.8));
            canvas.plate([(-1.0, 0.0), (-9.0, 5.0), (-9.0, -5.0)].map(place), canvas.ink.line(STEEL));
            canvas.plate(
                [(10.0, 0.0), (5.0, 2.0), (-8.0, 2.0), (-8.0, -2.0), (5.0, -2.0)].map(place),
                canvas.ink.line(colour),
            );
        }
        Gun::Beam | Gun::Lightning => {}
    }
}
