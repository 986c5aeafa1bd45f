//! The classic skin: grey bevelled tiles, with the numbers in the colours that ranked players know them by.

use arcade_ui::theme::rgb;
use egui::{Color32, Vec2, pos2};

use super::raster::Canvas;

const GREY: Color32 = rgb(0xC0C0C0);
const SHADOW: Color32 = rgb(0x808080);
const RED: Color32 = rgb(0xFF0000);
const BLACK: Color32 = Color32::BLACK;

pub(super) const NUMBER_COLOURS: [Color32; 8] =
    [rgb(0x0000FF), rgb(0x007B00), RED, rgb(0x000080), rgb(0x800000), rgb(0x007B7B), BLACK, rgb(0x6B6B6B)];

pub(super) fn raised(side: usize) -> Canvas {
    let mut canvas = Canvas::new(side, SHADOW);
    canvas.polygon(&[pos2(-1.0, -1.0), pos2(2.0, -1.0), pos2(-1.0, 2.0)], Color32::WHITE);
    canvas.slab([0.125, 0.125, 0.875, 0.875], 0.0, GREY);
    canvas
}

pub(super) fn flat(side: usize, is_fatal: bool) -> Canvas {
    let line = (1.0 / side as f32).max(0.04);
    let mut canvas = Canvas::new(side, SHADOW);
    canvas.slab([line, line, 1.0, 1.0], 0.0, if is_fatal { RED } else { GREY });
    canvas
}

pub(super) fn flag(canvas: &mut Canvas) {
    canvas.slab([0.31, 0.72, 0.81, 0.81], 0.0, BLACK);
    canvas.slab([0.55, 0.25, 0.63, 0.75], 0.0, BLACK);
    canvas.polygon(&[pos2(0.63, 0.13), pos2(0.63, 0.6), pos2(0.16, 0.36)], RED);
}

pub(super) fn mine(canvas: &mut Canvas) {
    let centre = pos2(0.53, 0.53);
    for prong in 0..8 {
        let length = if prong % 2 == 0 { 0.37 } else { 0.33 };
        let way = Vec2::angled(prong as f32 * std::f32::consts::FRAC_PI_4);
        canvas.stroke(centre, centre + way * length, 0.035, BLACK);
    }
    canvas.disc(centre, 0.27, BLACK);
    canvas.slab([0.38, 0.38, 0.5, 0.5], 0.0, Color32::WHITE);
}
