//! An insectoid's head.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::Random;
use space_player::Look;

use super::{Easel, Looks, darker, one_of};

const SHELLS: [u32; 5] = [0x7FB04A, 0xC08A3C, 0x4FA39A, 0xA8583F, 0x8C7CC4];
const EYES: [u32; 4] = [0x20242E, 0x5A1F2A, 0x16394A, 0x3B2A10];

pub(super) fn paint(easel: &Easel, looks: &Looks, random: &mut Random) {
    let own_shell = one_of(random, &SHELLS);
    let shell = if looks.has(Look::Old) { mix(own_shell, rgb(0xC8C4B4), 0.5) } else { own_shell };
    let eyes = one_of(random, &EYES);
    let width = random.between(0.44, 0.56);
    let spread = random.between(0.35, 0.75);
    let eye = random.between(0.17, 0.23);
    // Feelers rise with the mood.
    let tip = -0.82 - 0.12 * looks.cheer();
    for step in 0..3u8 {
        let y = 0.45 + 0.14 * f32::from(step);
        easel.oval((0.0, y), (0.17, 0.1), darker(shell, 0.45 - 0.08 * f32::from(step)));
    }
    easel.plate(&[(-width, -0.25), (width, -0.25), (0.17, 0.44), (-0.17, 0.44)], darker(shell, 0.12));
    easel.oval((0.0, -0.27), (width, 0.36), shell);
    easel.line(&[(0.0, -0.6), (0.0, 0.12)], 0.025, darker(shell, 0.35));
    for side in [-1.0, 1.0] {
        easel.line(&[(0.12 * side, -0.55), (spread * 0.5 * side, -0.88), (spread * side, tip)], 0.04, shell);
        easel.oval((spread * side, tip), (0.055, 0.055), mix(shell, Color32::WHITE, 0.4));
        let centre = (width - eye + 0.03) * side;
        easel.oval((centre, -0.14), (eye, eye * 1.3), eyes);
        easel.oval((centre - 0.06, -0.25), (0.05, 0.07), mix(eyes, Color32::WHITE, 0.7));
        easel.oval((centre + 0.05, -0.04), (0.025, 0.03), mix(eyes, Color32::WHITE, 0.35));
        easel.line(&[(0.17 * side, 0.3), (0.25 * side, 0.47), (0.05 * side, 0.6)], 0.07, darker(shell, 0.5));
    }
    for spot in 0..random.below(4) {
        easel.oval((0.0, -0.48 + 0.13 * spot as f32), (0.045, 0.045), mix(shell, rgb(0xFFE9A0), 0.7));
    }
    easel.line(&[(-0.09, 0.27), (0.09, 0.27)], 0.03, darker(shell, 0.6));
}
