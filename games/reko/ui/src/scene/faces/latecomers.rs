//! The faces of the enemies that only the rulesets with builds have.

use arcade_ui::theme::{mix, rgb};
use reko_rules::{Attack, bullet_directions};
use sim::Vec2;

use super::{BLACK, BONE, Face, WHITE};
use crate::look::{self, PINK, RED};

impl Face<'_> {
    fn spines(&self, count: u8, length: f32) {
        for way in bullet_directions(Attack::Ring(count), Vec2::Y) {
            let foot = way * 13.0;
            self.pen.polygon(
                &[foot + way.perp() * 3.0, foot - way.perp() * 3.0, way * length],
                look::light_of(self.kind),
            );
        }
    }

    /// Two arms that wind in toward the middle.
    pub(super) fn whirl(&self, width: f32) {
        for side in [-1.0, 1.0] {
            let arm: Vec<Vec2> = (0..12u8)
                .map(|step| Vec2::from_angle(f32::from(step) * 0.4) * side * (13.5 - 0.7 * f32::from(step)))
                .collect();
            self.pen.line(&arm, width, look::light_of(self.kind));
        }
    }

    /// Puffed cheeks and a fuse.
    pub(super) fn puffer(&self) {
        self.pen.line(&[(0.0, -14.0), (2.0, -19.0), (6.0, -20.0)], 1.8, BONE);
        self.pen.disc((6.5, -20.0), 2.2, RED);
        self.body();
        self.eyes((4.6, -5.0), (3.0, 3.4), 1.2, BLACK);
        for side in [-1.0, 1.0] {
            self.pen.disc((side * 8.0, 4.0), 5.2, look::light_of(self.kind));
        }
        self.mouth(6.0, || self.pen.disc((0.0, 5.5), 1.8, BLACK));
    }

    /// Stripes and wings.
    pub(super) fn wasp(&self) {
        self.shapes(&[(6.0, -11.0), (15.0, -23.0), (23.0, -17.0), (13.0, -5.0)], rgb(0x8CA4B8));
        self.body();
        for (y, half) in [(4.0, 13.0), (10.0, 9.0)] {
            self.pen.line(&[(-half, y), (half, y)], 3.0, look::light_of(self.kind));
        }
        self.eyes((6.0, -5.0), (4.2, 3.4), 2.2, WHITE);
    }

    /// One eye shut, and the other behind a sight.
    pub(super) fn sniper(&self) {
        self.body();
        self.pen.line(&[(-10.0, -3.0), (-3.0, -1.6)], 1.6, WHITE);
        self.eye(
            (5.0, -2.4),
            (4.4, 4.4),
            1.8,
            [mix(WHITE, PINK, self.expression.tell.unwrap_or(0.0)), WHITE],
        );
        self.pen.line(&[(-2.0, -2.4), (12.0, -2.4)], 0.8, RED);
        self.pen.line(&[(5.0, -9.4), (5.0, 4.6)], 0.8, RED);
        self.pen.polygon(&[(-14.0, -8.0), (-7.0, -17.0), (9.0, -15.5), (11.0, -10.0)], RED);
        self.mouth(8.5, || self.pen.line(&[(-5.0, 8.0), (3.0, 9.0)], 1.4, WHITE));
    }

    /// A frog's eyes, on top.
    pub(super) fn hopper(&self) {
        self.shapes(&[(9.0, 8.0), (20.0, 3.0), (19.0, 15.0), (8.0, 14.0)], look::colour_of(self.kind));
        self.body();
        self.eyes((7.0, -12.0), (4.4, 4.4), 2.0, BLACK);
        self.mouth(4.0, || self.lines(&[(0.0, 5.0), (7.0, 3.6), (11.0, 0.0)], 1.6, BLACK));
    }

    /// A surgeon's mask and mirror.
    pub(super) fn mender(&self) {
        self.body();
        self.eyes((5.4, -2.4), (2.8, 2.4), 1.4, BLACK);
        self.pen.line(&[(-11.0, -9.0), (11.0, -9.0)], 1.6, BLACK);
        self.pen.disc((0.0, -10.5), 4.0, rgb(0x6E8CB4));
        self.pen.polygon(&[(-9.0, 2.4), (9.0, 2.4), (6.4, 11.6), (-6.4, 11.6)], rgb(0x3C9CC8));
    }

    /// Its spines rise before they fly.
    pub(super) fn hedgehog(&self) {
        self.spines(12, 19.0 + 6.0 * self.expression.tell.unwrap_or(0.0));
        self.body();
        if self.expression.tell.is_none() {
            self.pen.oval((0.0, 3.0), (9.6, 8.6), look::light_of(self.kind));
            self.eyes((4.2, 0.0), (2.2, 2.4), 1.4, BLACK);
            self.mouth(7.0, || self.pen.disc((0.0, 6.4), 2.4, BLACK));
        }
    }

    /// A striped cap and a sack.
    pub(super) fn thief(&self) {
        self.pen.disc((14.0, -9.0), 7.0, BONE);
        self.body();
        for y in [-11.0, -7.0] {
            self.pen.line(&[(-20.0 - y, y), (20.0 + y, y)], 2.0, WHITE);
        }
        self.eyes((5.0, -0.6), (3.6, 1.8), 1.3, WHITE);
        self.mouth(8.0, || self.pen.line(&[(-6.0, 6.0), (0.0, 8.6), (6.0, 7.6)], 1.6, WHITE));
    }

    /// A sheet with holes in it.
    pub(super) fn creeper(&self) {
        for x in [-10.0, 0.0, 10.0] {
            self.pen.polygon(&[(x - 5.0, 6.0), (x + 5.0, 6.0), (x * 1.25, 20.0)], look::light_of(self.kind));
        }
        self.body();
        for side in [-1.0, 1.0] {
            self.eye((side * 5.4, -3.0), (3.2, 4.8), 3.0, [BLACK; 2]);
        }
        self.mouth(7.0, || self.pen.oval((0.0, 7.0), (2.4, 3.2), BLACK));
    }

    pub(super) fn vortex(&self) {
        self.body();
        self.whirl(1.5);
        self.eye((0.0, 0.0), (3.6, 3.6), 1.8, [WHITE; 2]);
    }
}
