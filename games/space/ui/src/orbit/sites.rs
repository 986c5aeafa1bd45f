//! The things on a planet that an assault can hit, standing or in ruins.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::Vec2;
use space_player::{Installation, Site};

use crate::look::{AMBER, FLAME, HOSTILE, NEUTRAL, STEEL};
use crate::scenery::Canvas;

pub(super) const ION: Color32 = rgb(0x87CEEB);
/// Sites are drawn this much larger than their outlines.
const SCALE: f32 = 1.35;

/// Each site's outline, with x pointing up from the ground.
fn outline(site: Site) -> &'static [(f32, f32)] {
    match site {
        Site::Silo => &[
            (0.0, -11.0),
            (10.0, -11.0),
            (10.0, -5.0),
            (20.0, -5.0),
            (30.0, 0.0),
            (20.0, 5.0),
            (10.0, 5.0),
            (10.0, 11.0),
            (0.0, 11.0),
        ],
        Site::IonCannon => {
            &[(0.0, -14.0), (12.0, -4.0), (28.0, -14.0), (20.0, 0.0), (28.0, 14.0), (12.0, 4.0), (0.0, 14.0)]
        }
        Site::Hangar => &[(0.0, -20.0), (12.0, -17.0), (19.0, -8.0), (19.0, 8.0), (12.0, 17.0), (0.0, 20.0)],
        Site::Satellite => &[
            (0.0, -5.0),
            (-5.0, -19.0),
            (7.0, -19.0),
            (4.0, -5.0),
            (13.0, 0.0),
            (4.0, 5.0),
            (7.0, 19.0),
            (-5.0, 19.0),
            (0.0, 5.0),
            (-7.0, 0.0),
        ],
        Site::Factory => &[
            (0.0, -18.0),
            (26.0, -18.0),
            (26.0, -12.0),
            (12.0, -12.0),
            (18.0, 2.0),
            (11.0, 2.0),
            (18.0, 18.0),
            (0.0, 18.0),
        ],
        Site::City => &[
            (0.0, -22.0),
            (13.0, -22.0),
            (13.0, -12.0),
            (30.0, -12.0),
            (30.0, -2.0),
            (17.0, -2.0),
            (17.0, 8.0),
            (24.0, 8.0),
            (24.0, 20.0),
            (0.0, 20.0),
        ],
    }
}

/// Where each site has a light, on the scale of its outline.
fn lights(site: Site) -> &'static [(f32, f32)] {
    match site {
        Site::Silo => &[(23.0, 0.0), (5.0, -7.0), (5.0, 7.0)],
        Site::IonCannon => &[(25.0, 0.0)],
        Site::Hangar => &[(4.0, -12.0), (4.0, -4.0), (4.0, 4.0), (4.0, 12.0)],
        Site::Satellite => &[(4.0, 0.0)],
        Site::Factory => &[(5.0, -12.0), (5.0, -4.0), (5.0, 4.0), (5.0, 12.0), (23.0, -15.0)],
        Site::City => {
            &[(7.0, -17.0), (8.0, -7.0), (16.0, -7.0), (24.0, -7.0), (10.0, 3.0), (9.0, 14.0), (18.0, 14.0)]
        }
    }
}

pub(super) fn colour_of(built: Installation) -> Color32 {
    match built.site {
        _ if !built.stands() => Color32::from_gray(110),
        Site::IonCannon => ION,
        Site::Factory | Site::City => NEUTRAL,
        _ => HOSTILE,
    }
}

/// The middle of a site that stands at `at`.
pub(super) fn middle_of(at: Vec2) -> Vec2 {
    at + at.normalize_or_zero() * 12.0 * SCALE
}

pub(super) fn paint(canvas: &Canvas, built: Installation, at: Vec2, now: f32) {
    if !built.stands() && built.site == Site::Satellite {
        return;
    }
    let up = at.normalize_or(Vec2::X);
    let colour = colour_of(built);
    let place = |(height, aside): (f32, f32)| at + up.rotate(Vec2::new(height - 2.0, aside)) * SCALE;
    // A ruin keeps a ragged stump of each wall.
    let stump = |(height, aside): (f32, f32)| (height * (0.3 + 0.15 * aside.sin()), aside);
    let corners: Vec<Vec2> = outline(built.site)
        .iter()
        .map(|&corner| place(if built.stands() { corner } else { stump(corner) }))
        .collect();
    canvas.fill(&corners, |corner| {
        canvas.ink.lit(mix(STEEL, colour, 0.3), 0.16 + (corner - at).dot(up) / 110.0)
    });
    canvas.outline(&corners, 1.4, colour);
    if built.stands() {
        let light = if colour == NEUTRAL { AMBER } else { colour };
        for &lamp in lights(built.site) {
            canvas.glow(place(lamp), 8.0, light.gamma_multiply(0.7));
            canvas.dot(place(lamp), 1.8 * canvas.zoom(), light);
        }
    }
    for fire in 0..(3.0 * (1.0 - built.share_left())).ceil() as u8 {
        let number = f32::from(fire);
        let flicker = 1.0 + 0.25 * (now * 9.0 + number * 2.0 + at.x).sin();
        let aside = [0.0, -11.0, 10.0][usize::from(fire) % 3];
        canvas.glow(place((8.0, aside)), 20.0 * flicker, FLAME.gamma_multiply(0.7));
        canvas.plate(
            [(3.0, aside - 3.0), (13.0 * flicker, aside), (3.0, aside + 3.0)].map(place),
            canvas.ink.line(AMBER),
        );
    }
    if built.stands() && built.damage > 0 {
        let [left, right] = [-14.0, 14.0].map(|aside| place((-7.0, aside)));
        canvas.line([left, right], 4.0, Color32::BLACK.gamma_multiply(0.7));
        canvas.line([left, left.lerp(right, built.share_left())], 3.0, colour);
    }
}
