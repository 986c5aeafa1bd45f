//! The bosses of the first act. Each shows its phase in its face.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::Vec2;

use super::{BLACK, BONE, Face, WHITE};
use crate::look::{PINK, RED};

const GOLD: Color32 = rgb(0xE8B830);

impl Face<'_> {
    /// The colours of a boss's eye and lid. The eye reddens with each phase, and while the boss warns of an attack.
    pub(super) fn eye_colours(&self) -> [Color32; 2] {
        let angry = mix(WHITE, RED, 0.22 * self.expression.phase as f32);
        [mix(angry, PINK, self.expression.tell.unwrap_or(0.0)), BLACK]
    }

    /// One great eye, and a ring of small ones that open phase by phase.
    pub(super) fn argus(&self) {
        self.body();
        self.eye((0.0, -1.0), (5.6, 5.6), 2.6, self.eye_colours());
        for (index, turn) in [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].into_iter().enumerate() {
            let centre = Vec2::from_angle(turn * 0.72).rotate(Vec2::NEG_Y) * 10.8;
            if index < 3 + 2 * self.expression.phase {
                self.eye(centre.into(), (1.8, 1.8), 0.9, self.eye_colours());
            } else {
                self.pen.line(&[centre - Vec2::X * 2.0, centre + Vec2::X * 2.0], 0.8, BLACK);
            }
        }
        self.mouth(9.0, || self.lines(&[(0.0, 8.6), (2.6, 9.0), (4.6, 10.8)], 1.1, BLACK));
    }

    /// Curled horns, a nose ring, and a scar for each phase that it has lost.
    pub(super) fn ram(&self) {
        self.body();
        for side in [-1.0, 1.0] {
            let horn = self.pen.at((side * 11.0, -9.0));
            horn.disc(Vec2::ZERO, 5.6, BONE);
            horn.ring((side * 0.6, 0.6), 2.6, 0.8, rgb(0x806848));
            horn.disc((side * 1.0, 1.0), 1.0, rgb(0x806848));
            self.eye((side * 4.8, -2.4), (2.6, 2.0), 1.1, self.eye_colours());
        }
        self.lines(&[(1.0, -3.0), (7.4, -6.0)], 1.6, BLACK);
        for x in [-1.4, 1.4].into_iter().take(self.expression.phase) {
            self.pen.line(&[(x - 1.0, -12.6), (x + 1.0, -7.4)], 0.8, BONE);
        }
        self.mouth(7.5, || {
            self.snout();
            self.pen.ring((0.0, 10.8), 2.2, 0.9, GOLD);
        });
    }

    /// Lashes, fangs, and a crown that loses a point with each phase.
    pub(super) fn queen(&self) {
        self.body();
        for x in [0.0, -6.0, 6.0].into_iter().take(3 - self.expression.phase.min(2)) {
            self.pen.polygon(&[(x - 3.0, -11.0), (x * 1.3, -19.5), (x + 3.0, -11.0)], GOLD);
        }
        self.pen.polygon(&[(-9.2, -12.0), (9.2, -12.0), (8.6, -9.0), (-8.6, -9.0)], GOLD);
        for side in [-1.0, 1.0] {
            self.eye((side * 5.2, -2.4), (3.4, 2.4), 1.4, self.eye_colours());
        }
        self.lines(&[(1.6, -3.8), (6.0, -5.4), (9.0, -4.8), (11.4, -6.6)], 1.1, BLACK);
        self.mouth(7.0, || {
            self.pen.oval((0.0, 6.6), (5.4, 2.6), RED);
            self.pen.line(&[(-5.0, 6.6), (5.0, 6.6)], 0.7, BLACK);
            self.shapes(&[(1.6, 6.8), (3.6, 6.8), (2.6, 10.6)], WHITE);
        });
    }
}
