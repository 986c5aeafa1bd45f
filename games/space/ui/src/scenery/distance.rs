//! Things between the stars and the ships, which give each kind of sector its own depth.
//!
//! They are dim and have no outline, so that none is taken for something that can be hit.

use arcade_ui::theme::mix;

use sim::{Random, Vec2};
use space_player::{PlayerView, SectorKind};

use super::Canvas;
use super::canvas::{SUNWARD, ring};
use crate::look::{self, AMBER, FLAME, PALETTE};

/// How many things of its kind a tile of the sky has.
pub(super) fn count(kind: SectorKind) -> u32 {
    match kind {
        SectorKind::Belt | SectorKind::Furnace => 5,
        SectorKind::Ice => 6,
        SectorKind::Wrecks | SectorKind::Lane | SectorKind::Storm | SectorKind::Nebula => 1,
    }
}

/// Draws one of them. `screen` is a canvas in points.
pub(super) fn paint(screen: &Canvas, view: &PlayerView<'_>, at: Vec2, random: &mut Random, now: f32) {
    let kind = view.sector.place.kind;
    let colour = look::of_sector(kind);
    let size = random.unit();
    let turn = Vec2::from_angle(random.between(-3.0, 3.0));
    let pulse = 0.5 + 0.5 * (now * (0.6 + size) + 20.0 * turn.x).sin();
    let mut random = Random::new(random.bits());
    if !screen.shows(at, 130.0) {
        return;
    }
    match kind {
        SectorKind::Belt => {
            let radius = 2.5 + 11.0 * size * size * size;
            let corners: Vec<Vec2> =
                ring(Vec2::ZERO, radius, 6, turn.x).map(|out| out * random.between(0.75, 1.0)).collect();
            screen.plate(corners.iter().map(|&out| at + out), mix(PALETTE.ground, colour, 0.3));
            screen.plate(
                corners.iter().map(|&out| at + out * 0.86 - SUNWARD * radius * 0.16),
                mix(PALETTE.ground, colour, 0.1),
            );
        }
        SectorKind::Ice => {
            let long = turn * (3.0 + 8.0 * size * size);
            let corners = [long, long.perp() * 0.35, -long, -long.perp() * 0.35];
            screen.plate(corners.map(|out| at + out), colour.gamma_multiply(0.14 + 0.4 * pulse.powi(8)));
        }
        SectorKind::Wrecks => {
            let hulls = view.content.hulls();
            let Some(hull) = hulls.get((size * hulls.len() as f32) as usize) else { return };
            let scale = (16.0 + 50.0 * size) / hull.shape.radius();
            let corners: Vec<Vec2> =
                hull.silhouette.iter().map(|&point| at + turn.rotate(point) * scale).collect();
            let dark = mix(PALETTE.ground, colour, 0.11);
            screen.fill(&corners, |corner| {
                mix(dark, colour, 0.07 + 0.07 * (corner - at).normalize_or_zero().dot(SUNWARD))
            });
            screen.edge(&corners, 1.0, dark);
        }
        SectorKind::Lane => {
            for buoy in 0..6u8 {
                let flash = (now * 1.6 - f32::from(buoy) * 0.5).sin().max(0.0).powi(6);
                let place = at + Vec2::new(0.94, -0.34) * (f32::from(buoy) - 2.5) * 34.0;
                screen.dot(place, 1.4, AMBER.gamma_multiply(0.16 + 0.4 * flash));
            }
        }
        SectorKind::Furnace => {
            screen.glow(at + turn * 8.0 * pulse, 3.0 + 5.0 * size, FLAME.gamma_multiply(0.2 + 0.35 * pulse))
        }
        SectorKind::Storm => {
            let path = (-5..=5)
                .map(|joint| at + turn.rotate(Vec2::new(joint as f32 * 20.0, random.between(-13.0, 13.0))));
            screen.line(path, 1.2, colour.gamma_multiply(0.3 * pulse.powi(6)));
        }
        SectorKind::Nebula => screen.glow(at, 50.0 + 60.0 * size, colour.gamma_multiply(0.16)),
    }
}
