//! What lies on the floor, under everybody: an act's pillars or turntable, the spotlight, and traps.

use arcade_ui::theme::rgb;
use reko_rules::{ARENA, Arena, Attack, Floor, SPOTLIGHT_RADIUS, bullet_directions};
use sim::Vec2;

use super::Pen;
use crate::look::YELLOW;

pub(super) fn paint(pen: &Pen, arena: &Arena, share: f32) {
    for &pillar in arena.floor.pillars() {
        let pen = pen.at(pillar);
        let corners: Vec<Vec2> = bullet_directions(Attack::Ring(8), Vec2::from_angle(0.39)).collect();
        for (size, colour) in [(1.06, rgb(0x8A8070)), (0.92, rgb(0x3A342C)), (0.5, rgb(0x524A3E))] {
            pen.polygon(
                &corners.iter().map(|&way| way * size * Floor::PILLAR_RADIUS).collect::<Vec<_>>(),
                colour,
            );
        }
    }
    if arena.floor == Floor::Turntable {
        // It is only lines, since filling so large a disc is slow with no graphics card.
        let pen = pen.at(ARENA / 2.0);
        let colour = rgb(0x3A4450);
        pen.ring(Vec2::ZERO, Floor::TABLE_RADIUS, 2.0, colour);
        let turn = Vec2::from_angle((arena.ticks() as f32 + share) * Floor::TABLE_TURN);
        for way in bullet_directions(Attack::Ring(8), turn) {
            for reach in [80.0, 160.0] {
                let tip = way * reach;
                pen.line(
                    &[tip - way.perp() * 7.0 + way * 7.0, tip, tip - way.perp() * 7.0 - way * 7.0],
                    2.0,
                    colour,
                );
            }
        }
    }
    if let Some(light) = arena.spotlight() {
        pen.disc(light, SPOTLIGHT_RADIUS, YELLOW.gamma_multiply(0.1));
        pen.ring(light, SPOTLIGHT_RADIUS, 1.5, YELLOW.gamma_multiply(0.6));
    }
    for &(place, _) in &arena.traps {
        for arm in [Vec2::new(5.0, 5.0), Vec2::new(5.0, -5.0)] {
            pen.line(&[place - arm, place + arm], 1.6, YELLOW.gamma_multiply(0.8));
        }
    }
}
