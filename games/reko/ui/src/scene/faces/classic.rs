//! The faces of Classic's four enemies.

use arcade_ui::theme::{mix, rgb};
use reko_rules::RADIUS;
use sim::Vec2;

use super::{BLACK, Face, WHITE};
use crate::look::{PINK, RED};

impl Face<'_> {
    /// Odd eyes and a stitched mouth.
    pub(super) fn zombie(&self) {
        self.body();
        self.eye((-5.2, -4.0), Vec2::splat(4.6), 1.5, [WHITE; 2]);
        self.eye((5.8, -3.0), Vec2::splat(2.9), 1.3, [WHITE; 2]);
        self.mouth(7.0, || {
            self.pen.line(&[(-8.0, 7.4), (0.0, 6.0), (8.0, 6.6)], 1.4, WHITE);
            for (x, y) in [(-5.0, 6.9), (-1.6, 6.3), (1.8, 6.1), (5.2, 6.4)] {
                self.pen.line(&[(x - 0.3, y - 2.4), (x + 0.3, y + 2.4)], 1.0, WHITE);
            }
        });
    }

    /// Narrow eyes and a fanged grin.
    pub(super) fn lurker(&self) {
        self.body();
        self.eyes((5.8, -3.6), (4.2, 2.1), 1.7, BLACK);
        self.lines(&[(1.2, -5.0), (10.4, -7.6)], 1.9, BLACK);
        self.mouth(6.5, || {
            self.pen.polygon(&[(-10.0, 3.0), (10.0, 3.0), (6.5, 8.4), (0.0, 10.4), (-6.5, 8.4)], BLACK);
            self.shapes(&[(3.1, 3.4), (6.9, 3.4), (5.0, 7.8)], WHITE);
        });
    }

    /// One great eye, which reddens inside a closing ring before it fires.
    pub(super) fn cyclops(&self) {
        let pen = self.pen;
        let tell = self.expression.tell;
        self.body();
        let white = tell.map_or(WHITE, |tell| mix(WHITE, PINK, 0.35 + 0.65 * tell));
        self.eye((0.0, -2.6), Vec2::splat(7.6), 3.4, [white, BLACK]);
        match tell {
            Some(tell) => {
                pen.oval((0.0, 9.6), (2.0 + tell, 1.4 + tell), BLACK);
                let colour = PINK.gamma_multiply(0.4 + 0.6 * tell);
                pen.ring(Vec2::ZERO, RADIUS + 13.0 * (1.0 - tell), 1.0 + 1.5 * tell, colour);
            }
            None => self.mouth(9.0, || pen.line(&[(-4.0, 10.2), (0.0, 9.0), (4.0, 10.2)], 1.5, BLACK)),
        }
    }

    /// A visor and a grille.
    pub(super) fn terminator(&self) {
        let pen = self.pen;
        self.body();
        pen.polygon(&[(-11.0, -6.5), (11.0, -6.5), (10.0, 0.0), (-10.0, 0.0)], BLACK);
        let glow = mix(rgb(0x481010), RED, self.expression.awake);
        self.shapes(&[(2.0, -3.4), (9.0, -5.4), (8.4, -1.4), (2.0, -1.4)], glow);
        pen.polygon(&[(-6.5, 3.5), (6.5, 3.5), (5.5, 9.5), (-5.5, 9.5)], rgb(0xA8A8A8));
        for x in [-3.2, 0.0, 3.2] {
            pen.line(&[(x, 3.5), (x, 9.5)], 1.2, BLACK);
        }
    }
}
