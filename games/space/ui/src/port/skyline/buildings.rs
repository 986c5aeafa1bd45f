//! A port's buildings. Each has the roof of the race that built it, and a sign of what is done there.

use arcade_ui::theme::{mix, rgb};
use egui::{Color32, Pos2, Rect, vec2};
use space_player::Race;

use super::Scene;
use crate::look::{AMBER, Ink, PALETTE, STEEL};
use crate::scenery::signs;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::port) enum Purpose {
    Market,
    Outfitter,
    Shipyard,
    Bar,
    Jobs,
    News,
    Company,
}

pub(in crate::port) struct Building {
    pub purpose: Purpose,
    /// Where it stands, and the width of its plot.
    pub middle: f32,
    pub width: f32,
    /// One that the port lacks is a dark shell.
    pub is_open: bool,
    pub is_chosen: bool,
}

/// Draws in shares of a plot's width and of the sky's height, from the middle of a building's foot.
struct Plot<'a> {
    scene: &'a Scene<'a>,
    foot: Pos2,
    size: egui::Vec2,
    wall: Color32,
    light: Color32,
}

impl Plot<'_> {
    fn at(&self, x: f32, up: f32) -> Pos2 {
        self.foot + vec2(x, -up) * self.size
    }

    fn block(&self, [left, right]: [f32; 2], [low, high]: [f32; 2], colour: Color32) {
        self.scene.painter.rect_filled(
            Rect::from_two_pos(self.at(left, low), self.at(right, high)),
            0.0,
            colour,
        );
    }

    fn line(&self, points: &[(f32, f32)], colour: Color32) {
        self.scene.line(points.iter().map(|&(x, up)| self.at(x, up)).collect(), 1.8, colour);
    }

    /// Walls under a roof: pitched for humanoids, domed for insectoids and stepped for robotoids.
    fn house(&self, half: f32, high: f32) {
        let roof = mix(self.wall, self.scene.flag, 0.3);
        self.block([-half, half], [0.0, high], self.wall);
        self.block([half * 0.7, half], [0.0, high], mix(self.wall, Color32::BLACK, 0.25));
        match self.scene.race {
            Race::Humanoid => self.scene.plate(
                vec![self.at(-half - 0.04, high), self.at(0.0, high + 0.13), self.at(half + 0.04, high)],
                roof,
            ),
            Race::Insectoid => self.scene.dome(self.at(0.0, high), vec2(half, 0.17) * self.size, roof),
            Race::Robotoid => {
                self.block([-half * 0.8, half * 0.8], [high, high + 0.06], roof);
                self.block([-half * 0.45, half * 0.45], [high, high + 0.13], roof);
            }
        }
    }

    fn windows(&self, half: f32, rows: &[f32]) {
        for (row, &up) in rows.iter().enumerate() {
            for column in 0..3u8 {
                let x = half * (f32::from(column) - 1.0) * 0.6 - half * 0.1;
                let is_lit = (f32::from(column) * 0.41 + row as f32 * 0.29).fract()
                    < 0.35 + self.scene.wealth - self.scene.damage;
                self.block(
                    [x - 0.025, x + 0.025],
                    [up, up + 0.06],
                    if is_lit { self.light } else { PALETTE.ground },
                );
            }
        }
    }

    fn market(&self) {
        self.house(0.38, 0.3);
        for stripe in 0..8u8 {
            let left = -0.42 + 0.105 * f32::from(stripe);
            let cloth = if stripe % 2 == 0 { mix(self.scene.flag, self.wall, 0.25) } else { rgb(0xD8D2C0) };
            self.block([left + 0.015, left + 0.09], [0.0, 0.16], self.light.gamma_multiply(0.55));
            self.block([left, left + 0.105], [0.17, 0.25], cloth);
        }
    }

    fn outfitter(&self) {
        self.house(0.3, 0.34);
        self.block([0.16, 0.22], [0.34, 0.56], self.wall);
        self.block([-0.22, 0.02], [0.0, 0.18], self.light);
        let hub = self.at(0.14, 0.22);
        let radius = 0.055 * self.size.y;
        for tooth in 0..8u8 {
            let way = egui::Vec2::angled(f32::from(tooth) * std::f32::consts::FRAC_PI_4) * radius;
            self.scene.line(vec![hub + way * 0.5, hub + way * 1.4], 2.5, self.light);
        }
    }

    fn shipyard(&self) {
        self.scene.dome(self.foot, vec2(0.42, 0.42) * self.size, self.wall);
        self.scene.dome(self.foot, vec2(0.33, 0.32) * self.size, mix(PALETTE.ground, self.light, 0.3));
        self.scene.plate(
            vec![self.at(-0.2, 0.06), self.at(-0.16, 0.2), self.at(0.22, 0.1), self.at(0.1, 0.06)],
            STEEL,
        );
        self.line(&[(0.4, 0.0), (0.4, 0.62), (-0.05, 0.62), (-0.05, 0.5)], mix(AMBER, self.wall, 0.4));
        self.line(&[(0.4, 0.46), (0.22, 0.62)], mix(AMBER, self.wall, 0.4));
    }

    fn bar(&self) {
        let neon = mix(rgb(0xFF6FD8), self.light, 0.2);
        self.house(0.3, 0.28);
        self.block([-0.22, 0.04], [0.09, 0.21], self.light);
        self.block([0.1, 0.19], [0.0, 0.21], self.light.gamma_multiply(0.7));
        self.line(&[(0.24, 0.34), (0.24, 0.47), (0.15, 0.6), (0.33, 0.6), (0.24, 0.47)], neon);
    }

    fn office(&self) {
        let view = self.scene.view;
        self.house(0.2, 0.5);
        self.windows(0.2, &[0.06, 0.18]);
        signs::paint_emblem(
            &self.scene.painter,
            Ink::Light,
            self.at(-0.02, 0.38),
            0.075 * self.size.y,
            view.chart,
            view.sector.owner,
        );
        self.line(&[(0.3, 0.0), (0.3, 0.6)], STEEL);
        let is_shut = view.sector.planet.is_quarantined();
        self.block([0.3, 0.45], [0.5, 0.6], if is_shut { rgb(0xF2E23A) } else { self.scene.flag });
    }

    fn news(&self) {
        self.house(0.22, 0.24);
        self.windows(0.22, &[0.09]);
        self.line(&[(0.22, 0.0), (0.31, 0.66), (0.4, 0.0)], STEEL);
        self.line(&[(0.25, 0.2), (0.36, 0.3), (0.28, 0.42)], STEEL);
        if self.scene.view.sector.relay.is_some() {
            for side in [-1.0, 1.0] {
                self.line(
                    &[(0.31 + 0.06 * side, 0.6), (0.31 + 0.09 * side, 0.66), (0.31 + 0.06 * side, 0.72)],
                    self.light,
                );
            }
        }
    }

    fn company(&self) {
        let view = self.scene.view;
        if view.career.company().property(view.here).is_some() {
            self.house(0.34, 0.36);
            self.block([-0.34, 0.34], [0.26, 0.31], crate::look::ACCENT);
            self.windows(0.34, &[0.12]);
        }
        for (left, low) in [(-0.36, 0.0), (-0.16, 0.0), (-0.27, 0.1)] {
            self.block([left, left + 0.18], [low, low + 0.09], mix(self.wall, AMBER, 0.3 + left.abs() / 2.0));
        }
        self.line(&[(0.4, 0.0), (0.4, 0.26)], STEEL);
        self.block([0.32, 0.48], [0.18, 0.28], self.light.gamma_multiply(0.7));
    }
}

pub(super) fn paint(scene: &Scene<'_>, building: &Building, ground: f32) {
    let stone = mix(mix(PALETTE.panel, STEEL, 0.2 + 0.15 * scene.wealth), scene.flag, 0.08);
    let sky = (1.0 - ground) * scene.rect.height();
    let plot = Plot {
        scene,
        foot: scene.at(building.middle, ground),
        size: vec2(building.width, sky.min(building.width * 1.2)),
        wall: if building.is_chosen { mix(stone, Color32::WHITE, 0.14) } else { stone },
        light: mix(PALETTE.panel, AMBER, if building.is_chosen { 1.0 } else { 0.6 }),
    };
    match building.purpose {
        _ if !building.is_open => plot.line(&[(-0.3, 0.0), (-0.3, 0.1), (0.3, 0.1), (0.3, 0.0)], stone),
        Purpose::Market => plot.market(),
        Purpose::Outfitter => plot.outfitter(),
        Purpose::Shipyard => plot.shipyard(),
        Purpose::Bar => plot.bar(),
        Purpose::Jobs => plot.office(),
        Purpose::News => plot.news(),
        Purpose::Company => plot.company(),
    }
}
