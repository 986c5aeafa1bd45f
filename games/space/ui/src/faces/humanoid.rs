//! A humanoid's head.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::Random;
use space_player::Look;

use super::{Easel, Looks, darker, one_of};

const SKINS: [u32; 7] = [0xF2CDB0, 0xE3B08A, 0xC98F66, 0xA86E4A, 0x80513A, 0xD9B99B, 0xB9C4B0];
const HAIRS: [u32; 6] = [0x2B2220, 0x4E3324, 0x8A5A2B, 0xC9A35B, 0xA8452A, 0x3A3F55];

fn paint_hair(easel: &Easel, width: f32, hair: Color32, random: &mut Random) {
    let parting = random.between(-0.3, 0.3);
    let fringe = random.between(-0.5, -0.36);
    easel.oval((0.0, -0.6), (width * 0.92, 0.17), hair);
    easel.plate(
        &[
            (-width - 0.03, -0.14),
            (-width, -0.55),
            (parting - 0.1, -0.72),
            (parting, -0.5),
            (-width * 0.7, fringe),
        ],
        hair,
    );
    easel.plate(
        &[
            (width + 0.03, -0.14),
            (width * 0.7, fringe),
            (parting, -0.5),
            (parting - 0.1, -0.72),
            (width, -0.55),
        ],
        hair,
    );
}

fn paint_features(easel: &Easel, looks: &Looks, skin: Color32, hair: Color32, random: &mut Random) {
    let apart = random.between(0.18, 0.22);
    let eye = if looks.has(Look::Young) { 0.075 } else { random.between(0.045, 0.065) };
    let iris = one_of(random, &[0x2A2018, 0x27486B, 0x35553A]);
    let cheer = looks.cheer();
    for side in [-1.0, 1.0] {
        easel.oval((apart * side, -0.1), (0.1, eye), rgb(0xF4F1EA));
        easel.oval((apart * side, -0.1), (0.05, eye.min(0.058)), iris);
        easel.line(
            &[(0.08 * side, -0.24 - 0.035 * cheer), ((apart + 0.12) * side, -0.25)],
            0.05,
            darker(hair, 0.15),
        );
        if looks.has(Look::Old) {
            easel.line(&[(0.13 * side, 0.12), (0.23 * side, 0.27)], 0.022, darker(skin, 0.28));
            easel.line(&[(0.13 * side, 0.0), (0.29 * side, 0.0)], 0.02, darker(skin, 0.22));
        }
    }
    let nose = random.between(0.08, 0.16);
    easel.line(&[(0.01, -0.06), (0.07, nose), (-0.04, nose + 0.02)], 0.03, darker(skin, 0.3));
    let mouth = random.between(0.11, 0.17);
    let corner = 0.3 - 0.05 * cheer;
    easel.line(
        &[(-mouth, corner), (-mouth / 3.0, 0.31), (mouth / 3.0, 0.31), (mouth, corner)],
        0.042,
        mix(darker(skin, 0.45), rgb(0x9A3030), 0.4),
    );
}

pub(super) fn paint(easel: &Easel, looks: &Looks, random: &mut Random) {
    let skin = one_of(random, &SKINS);
    let own_hair = one_of(random, &HAIRS);
    let hair = if looks.has(Look::Old) { mix(own_hair, rgb(0xE4E4E4), 0.8) } else { own_hair };
    let width = random.between(0.42, 0.5);
    let chin = if looks.has(Look::Young) { 0.53 } else { random.between(0.56, 0.63) };
    if looks.has(Look::LongHair) && !looks.has(Look::Hood) {
        easel.block(
            (-width - 0.12, -0.68),
            (width + 0.12, random.between(0.35, 0.7)),
            0.4,
            darker(hair, 0.15),
        );
    }
    easel.block((-0.19, 0.3), (0.19, 0.88), 0.1, darker(skin, 0.22));
    for side in [-1.0, 1.0] {
        easel.oval((width * side, -0.02), (0.07, 0.12), darker(skin, 0.12));
    }
    easel.oval((0.0, -0.08), (width, chin), darker(skin, 0.12));
    easel.oval((-0.04, -0.1), (width - 0.05, chin - 0.03), skin);
    if looks.has(Look::Beard) {
        easel.plate(
            &[
                (-width * 0.9, 0.14),
                (width * 0.9, 0.14),
                (width * 0.6, 0.52),
                (0.0, random.between(0.62, 0.82)),
                (-width * 0.6, 0.52),
            ],
            hair,
        );
    }
    if !looks.has(Look::Bald) {
        paint_hair(easel, width, hair, random);
    }
    paint_features(easel, looks, skin, hair, random);
}
