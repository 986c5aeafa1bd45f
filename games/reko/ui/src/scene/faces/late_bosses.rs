//! The bosses of the second and third acts. Each shows its phase in its face.

use arcade_ui::theme::{mix, rgb};
use sim::Vec2;

use super::{BLACK, BONE, Face, WHITE};
use crate::look::{self, RED, YELLOW};

impl Face<'_> {
    /// It gains warts.
    pub(super) fn toad(&self) {
        self.body();
        self.pen.oval(
            (0.0, 8.4),
            (9.6, 5.0 + 1.5 * self.expression.tell.unwrap_or(0.0)),
            look::light_of(self.kind),
        );
        for wart in [(-9.0, -2.0), (10.0, -1.0), (-2.0, -6.0), (3.0, -3.0), (-5.0, -1.0), (6.0, -5.0)]
            .into_iter()
            .take(2 + 2 * self.expression.phase)
        {
            self.pen.disc(wart, 1.1, rgb(0x1E4008));
        }
        for side in [-1.0, 1.0] {
            self.eye((side * 7.5, -11.0), (3.8, 3.4), 1.6, self.eye_colours());
        }
        self.mouth(4.0, || self.lines(&[(0.0, 2.0), (8.0, 2.6), (12.4, 5.0)], 1.0, BLACK));
    }

    /// A great helm, which cracks.
    pub(super) fn warden(&self) {
        self.pen.polygon(&[(-2.0, -14.0), (0.0, -21.0), (7.0, -20.0), (2.0, -14.0)], RED);
        self.body();
        self.pen.polygon(&[(-11.0, -6.0), (11.0, -6.0), (11.0, -0.6), (-11.0, -0.6)], BLACK);
        for side in [-1.0, 1.0] {
            self.eye((side * 5.0, -3.3), (2.8, 1.5), 1.0, self.eye_colours());
        }
        for x in [1.5, 4.5, 7.5] {
            self.lines(&[(x, 3.4), (x, 11.0 - x * 0.4)], 1.0, BLACK);
        }
        for x in [-6.0, 5.0].into_iter().take(self.expression.phase) {
            self.pen.line(&[(x, -13.4), (x + 1.6, -10.0), (x - 0.6, -8.4), (x + 1.0, -6.0)], 0.7, WHITE);
        }
    }

    /// It grows two heads for each phase.
    pub(super) fn hydra(&self) {
        self.body();
        for turn in [0.0, 1.2, -1.2, 2.4, -2.4].into_iter().take(1 + 2 * self.expression.phase) {
            let head = Vec2::from_angle(turn).rotate(Vec2::NEG_Y)
                * if self.expression.phase == 0 { 2.0 } else { 8.4 };
            let size = if self.expression.phase == 0 { 2.0 } else { 1.0 };
            self.pen.disc(head, 5.0 * size, look::light_of(self.kind));
            for side in [-1.0, 1.0] {
                self.eye(
                    (head + Vec2::new(side * 2.0, -1.0) * size).into(),
                    Vec2::new(1.2, 1.5) * size,
                    0.7 * size,
                    self.eye_colours(),
                );
            }
            self.pen.line(&[head + Vec2::Y * 2.0 * size, head + Vec2::Y * 5.4 * size], 0.8 * size, RED);
        }
    }

    /// A lighthouse's bands and lamp.
    pub(super) fn pharos(&self) {
        self.pen.polygon(&[(-7.0, -13.0), (0.0, -20.0), (7.0, -13.0)], RED);
        self.body();
        for (y, half) in [(5.0, 13.4), (10.6, 9.0), (-11.0, 8.6)].into_iter().take(1 + self.expression.phase)
        {
            self.pen.line(&[(-half, y), (half, y)], 2.6, RED);
        }
        self.pen.disc((0.0, -3.0), 6.8, mix(YELLOW, WHITE, self.expression.tell.unwrap_or(0.0)));
        self.eye((0.0, -3.0), (4.4, 4.4), 2.0, self.eye_colours());
    }

    /// A whirl round a mouth that gains teeth.
    pub(super) fn maelstrom(&self) {
        self.body();
        self.whirl(0.9);
        self.pen.disc((0.0, 2.0), 5.6, BLACK);
        let teeth = 4 + 3 * self.expression.phase as u8;
        for way in reko_rules::bullet_directions(reko_rules::Attack::Ring(teeth), Vec2::Y) {
            let root = Vec2::Y * 2.0 + way * 5.6;
            self.pen.polygon(&[root + way.perp() * 1.3, root - way.perp() * 1.3, root - way * 3.0], WHITE);
        }
        for side in [-1.0, 1.0] {
            self.eye((side * 6.0, -7.0), (2.4, 2.0), 1.0, self.eye_colours());
        }
    }

    /// A skull in a hood. It loses teeth.
    pub(super) fn reaper(&self) {
        self.pen.line(&[(14.0, 13.0), (14.0, -19.0)], 1.2, rgb(0x806848));
        self.pen.polygon(&[(14.0, -19.5), (3.0, -20.5), (-7.0, -16.0), (14.0, -16.5)], WHITE);
        self.body();
        self.pen.oval((0.0, -1.0), (9.4, 8.6), BONE);
        for side in [-1.0, 1.0] {
            self.pen.oval((side * 4.2, -2.0), (3.2, 3.6), BLACK);
            self.eye((side * 4.2, -2.0), (1.3, 1.3), 0.5, self.eye_colours());
        }
        for x in [-4.4, 4.4, 0.0, -2.2, 2.2].into_iter().take(5 - self.expression.phase) {
            self.pen.line(&[(x, 6.0), (x, 11.0)], 1.6, BONE);
        }
    }
}
