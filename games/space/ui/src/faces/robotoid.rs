//! A robotoid's head.

use arcade_ui::theme::{mix, rgb};
use sim::Random;
use space_player::Look;

use super::{Easel, Looks, darker, one_of};

const METALS: [u32; 5] = [0xA9B4C2, 0xC2A878, 0x8FA89E, 0xD6D2C8, 0x7F8BA8];
const LAMPS: [u32; 4] = [0x6FF0E0, 0xFFC14D, 0x8FD0FF, 0xFF8A6A];

pub(super) fn paint(easel: &Easel, looks: &Looks, random: &mut Random) {
    let metal = one_of(random, &METALS);
    let lamp = one_of(random, &LAMPS);
    let width = random.between(0.38, 0.52);
    let rounding = random.between(0.05, 0.36);
    let aerial = random.between(-0.3, 0.3);
    let dark = darker(metal, 0.8);
    easel.block((-0.13, 0.4), (0.13, 0.9), 0.0, darker(metal, 0.5));
    easel.line(&[(aerial, -0.55), (aerial, -0.85)], 0.04, metal);
    easel.oval((aerial, -0.87), (0.06, 0.06), lamp);
    easel.block((-width - 0.1, -0.24), (width + 0.1, 0.12), 0.05, darker(metal, 0.4));
    easel.block((-width, -0.62), (width, 0.5), rounding, darker(metal, 0.18));
    easel.block((-width, -0.62), (width - 0.08, 0.45), rounding, metal);
    if looks.has(Look::Old) {
        easel.oval((-width * 0.55, 0.24), (0.13, 0.1), mix(metal, rgb(0x9A4A22), 0.7));
        easel.oval((width * 0.45, -0.46), (0.1, 0.07), mix(metal, rgb(0x9A4A22), 0.6));
    }
    match random.below(3) {
        0 if !looks.has(Look::Glasses) => {
            easel.oval((0.0, -0.13), (0.24, 0.24), dark);
            easel.oval((0.0, -0.13), (0.11, 0.11), lamp);
        }
        1 => {
            easel.block((-width + 0.07, -0.24), (width - 0.1, 0.03), 0.1, dark);
            for side in [-1.0, 1.0] {
                easel.line(&[(0.09 * side, -0.1 - 0.035 * looks.cheer()), (0.27 * side, -0.1)], 0.08, lamp);
            }
        }
        _ => {
            for side in [-1.0, 1.0] {
                easel.oval((0.2 * side, -0.1), (0.14, 0.14), dark);
                easel.oval((0.2 * side, -0.1), (0.065, 0.065), lamp);
            }
        }
    }
    for bar in -2..=2i8 {
        let x = 0.085 * f32::from(bar);
        let y = 0.27 - 0.5 * x.abs() * looks.cheer();
        easel.line(&[(x, y - 0.06), (x, y + 0.06)], 0.045, dark);
    }
}
