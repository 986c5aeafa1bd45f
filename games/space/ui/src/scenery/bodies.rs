//! Rocks, wrecks and what can be scooped up.

use arcade_ui::theme::mix;
use egui::Color32;
use sim::{Random, Vec2};
use space_player::{Content, Form, Loot, Motion, Rock};

use super::canvas::{SUNWARD, clockwise, ring};
use super::{Canvas, hull, signs};
use crate::look::{self, FLAME};

/// A rock that is smaller than this on the screen, in points of radius, has no craters or veins.
const DETAILED_FROM: f32 = 14.0;

pub(super) fn paint_rock(canvas: &Canvas, rock: &Rock, motion: &Motion) {
    let colour = look::of_material(rock.material());
    let seed = match rock.form() {
        Form::Wreck(wreck) => return hull::paint_wreck(canvas, wreck, motion, colour),
        Form::Rock(seed, _) | Form::Ice(seed, _) => *seed,
    };
    let is_ice = matches!(rock.form(), Form::Ice(..));
    let mut random = Random::new(seed.into());
    let centre = motion.position;
    let corners = clockwise(rock.shape().corners().iter().map(|&point| motion.place(point)).collect());
    let peak = motion.place(Vec2::new(random.between(-0.2, 0.2), random.between(-0.2, 0.2)) * rock.radius());
    let plateau = if is_ice { 0.2..0.5 } else { 0.55..0.8 };
    let inner: Vec<Vec2> =
        corners.iter().map(|&corner| peak.lerp(corner, random.between(plateau.start, plateau.end))).collect();
    canvas.bevel(&corners, &inner, |light| canvas.ink.lit(colour, 0.3 + 0.24 * light));
    canvas.fan(peak, &inner, |point| {
        canvas.ink.lit(colour, 0.32 + 0.12 * (point - peak).dot(SUNWARD) / rock.radius())
    });
    canvas.edge(&corners, 1.4, colour.gamma_multiply(0.85));

    let inward = |corner: usize, share: f32| centre.lerp(corners[corner % corners.len()], share);
    if rock.radius() * canvas.zoom() >= DETAILED_FROM {
        canvas.edge(&inner, 1.0, canvas.ink.lit(colour, 0.38));
        for number in [0, 3, 5] {
            if is_ice {
                let corner = number % corners.len();
                canvas.line([corners[corner], inner[corner], peak], 1.0, Color32::WHITE.gamma_multiply(0.3));
            } else {
                let at = inward(number, random.between(0.2, 0.42));
                let size = rock.radius() * random.between(0.07, 0.17);
                for (offset, light) in [(0.0, 0.46), (0.22, 0.17)] {
                    let place = canvas.place(at + SUNWARD * size * offset);
                    canvas.painter.circle_filled(place, size * canvas.zoom(), canvas.ink.lit(colour, light));
                }
            }
        }
    }
    // More cracks show as the rock nears breaking.
    for crack in 0..(5.0 * rock.damage() / rock.hit_points()).round() as usize {
        let path = [inward(crack * 3, 1.0), inward(crack * 3 + 1, 0.55), inward(crack * 3, 0.25)];
        canvas.ray(&path, 1.2, if is_ice { Color32::WHITE } else { FLAME }.gamma_multiply(0.8));
    }
}

pub(super) fn paint_loot(canvas: &Canvas, content: &Content, lump: &Loot, at: Vec2, now: f32) {
    let colour = look::of_good(content, lump.lot.good);
    let radius = if lump.lot.tonnes > 1 { 12.0 } else { 8.0 };
    canvas.glow(at, radius * 3.2, colour.gamma_multiply(0.45));
    let corners: Vec<Vec2> = ring(at, radius, 6, now * 0.8).collect();
    canvas.plate(corners.iter().copied(), canvas.ink.fill(colour, 0.2));
    canvas.edge(&corners, 1.5, mix(colour, Color32::WHITE, 0.3));
    if radius * canvas.zoom() > 10.0 {
        signs::paint_good(
            &canvas.painter,
            canvas.place(at),
            radius * 0.5 * canvas.zoom(),
            content,
            lump.lot.good,
        );
    }
}
