//! The faces of the enemies that appear only in waves, and of the shards, mines and grubs that they leave.

use arcade_ui::theme::{mix, rgb};
use reko_rules::{Attack, Kind, bullet_directions};
use sim::Vec2;

use super::{BLACK, BONE, Face, WHITE};
use crate::look::{self, PINK, RED};

impl Face<'_> {
    /// A body cracked into three parts, with an eye in each.
    pub(super) fn splitter(&self) {
        self.body();
        self.lines(&[(0.0, -0.5), (4.0, -2.0), (6.0, -7.0), (9.6, -10.0)], 1.3, BLACK);
        self.pen.line(&[(0.0, -0.5), (-1.2, 3.0), (1.0, 5.5)], 1.3, BLACK);
        self.eye((0.0, -7.6), (3.0, 3.0), 1.4, [WHITE; 2]);
        self.eyes((7.2, 1.6), (3.2, 3.2), 1.5, WHITE);
        self.mouth(9.0, || self.lines(&[(0.0, 10.6), (2.0, 8.4), (4.0, 10.6), (6.0, 8.4)], 1.2, WHITE));
    }

    pub(super) fn shard(&self) {
        self.body();
        self.eye((0.0, -3.0), (6.0, 6.0), 2.8, [WHITE; 2]);
        self.mouth(8.5, || self.lines(&[(0.0, 10.0), (3.0, 6.8), (6.0, 9.6)], 1.8, BLACK));
    }

    /// Horns and a snout.
    pub(super) fn charger(&self) {
        self.shapes(&[(6.0, -12.0), (16.0, -19.0), (13.0, -5.0)], BONE);
        self.body();
        self.eyes((5.6, -3.4), (3.2, 2.6), 1.5, BLACK);
        self.lines(&[(1.4, -4.6), (9.8, -8.0)], 2.2, BLACK);
        self.mouth(7.0, || self.snout());
    }

    pub(super) fn snout(&self) {
        self.pen.oval((0.0, 6.4), (7.4, 4.8), look::light_of(self.kind));
        let flare = 1.4 + self.expression.tell.unwrap_or(0.0);
        for side in [-1.0, 1.0] {
            self.pen.oval((side * 3.0, 6.0), (flare, flare + 0.4), BLACK);
        }
    }

    /// A bandit's mask and a smirk.
    pub(super) fn dodger(&self) {
        self.pen.polygon(&[(12.0, -5.0), (20.0, -10.0), (19.0, -1.0)], BONE);
        self.body();
        self.pen.polygon(
            &[(-11.6, -8.0), (11.6, -8.0), (13.8, -3.0), (13.8, 1.0), (-13.8, 1.0), (-13.8, -3.0)],
            BLACK,
        );
        self.eyes((5.6, -3.4), (3.8, 2.4), 1.6, WHITE);
        self.mouth(7.0, || self.pen.line(&[(-4.5, 7.6), (2.0, 8.0), (7.0, 4.6)], 1.6, BLACK));
    }

    /// A knight's helmet.
    pub(super) fn shielder(&self) {
        let steel = look::light_of(self.kind);
        self.body();
        self.pen.polygon(&[(-11.6, -8.0), (-6.0, -13.0), (6.0, -13.0), (11.6, -8.0)], steel);
        self.eyes((6.0, -2.6), (3.2, 3.0), 1.5, WHITE);
        self.pen.polygon(&[(-1.8, -9.0), (1.8, -9.0), (1.4, 3.0), (0.0, 4.6), (-1.4, 3.0)], steel);
        self.mouth(8.0, || self.pen.line(&[(-5.0, 8.6), (5.0, 8.6)], 1.8, BLACK));
    }

    /// A hard hat and a moustache.
    pub(super) fn minelayer(&self) {
        let hat = look::light_of(self.kind);
        self.body();
        self.eyes((5.0, -0.8), (3.0, 2.8), 1.4, BLACK);
        self.pen.polygon(
            &[(-13.0, -6.0), (-10.0, -13.0), (-4.0, -16.5), (4.0, -16.5), (10.0, -13.0), (13.0, -6.0)],
            hat,
        );
        self.pen.line(&[(-16.5, -5.6), (16.5, -5.6)], 2.4, hat);
        self.lines(&[(3.0, -15.0), (3.6, -7.5)], 1.2, look::colour_of(self.kind));
        self.mouth(8.0, || self.shapes(&[(0.0, 4.4), (6.0, 4.8), (9.4, 9.4), (0.6, 7.8)], BLACK));
    }

    pub(super) fn mine(&self) {
        for way in bullet_directions(Attack::Ring(8), Vec2::X) {
            self.pen.polygon(
                &[way * 13.0 + way.perp() * 4.0, way * 13.0 - way.perp() * 4.0, way * 21.0],
                look::light_of(self.kind),
            );
        }
        self.body();
        self.pen.disc(Vec2::ZERO, 5.5, mix(rgb(0x481010), RED, self.expression.awake));
    }

    /// Heavy lids, and a belly full of eggs that swell before they are laid.
    pub(super) fn breeder(&self) {
        self.body();
        self.eyes((5.0, -7.0), (3.0, 2.0), 1.3, BLACK);
        self.lines(&[(1.8, -8.6), (8.4, -8.0)], 1.5, BLACK);
        self.mouth(5.0, || {
            let swell = self.expression.tell.unwrap_or(0.0);
            self.pen.oval((0.0, 5.0), (10.0, 7.0), rgb(0x064A38));
            for egg in [(-5.4, 4.0), (0.0, 7.0), (5.4, 4.0)] {
                self.pen.oval(
                    egg,
                    Vec2::new(2.2, 2.9) + swell,
                    mix(look::colour_of(Kind::Grub), PINK, swell),
                );
            }
        });
    }

    /// Feelers and pincers.
    pub(super) fn grub(&self) {
        self.lines(&[(5.0, -13.0), (7.0, -20.0), (11.0, -21.0)], 1.8, WHITE);
        self.body();
        self.eyes((5.5, -3.0), (3.4, 3.4), 2.6, BLACK);
        self.mouth(7.5, || self.lines(&[(6.0, 5.0), (5.6, 9.0), (1.6, 10.4)], 2.2, BLACK));
    }
}
