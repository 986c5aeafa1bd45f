//! How enemies move.

use sim::Vec2;

use super::grid::Entry;
use super::{Arena, Kind, inside, within};
use crate::RADIUS;

/// More than a zombie's step, so that a crowd spreads; less than the player's, so that it springs no surprise.
const STRONGEST_PUSH: f32 = 2.0;
/// Pushes are rounded to this share of a pixel. Their sum is then exact, and so the same in any order.
const PUSH_STEPS: f32 = 256.0;

impl Arena {
    pub(super) fn move_hunters(&mut self) {
        for hunter in self.grid.entries().iter().filter(|entry| entry.kind.must_die()) {
            let mut push = Vec2::ZERO;
            self.grid.visit_near(hunter.position, |other| {
                if other.kind.must_die() && other.index != hunter.index {
                    push += push_apart(hunter, other);
                }
            });
            let speed =
                if hunter.kind == Kind::Zombie { self.rules.zombie_speed } else { self.rules.cyclops_speed };
            let chase = (self.player.position - hunter.position).normalize_or_zero() * speed;
            let step = chase + push.clamp_length_max(STRONGEST_PUSH);
            self.enemies[hunter.index as usize].position = inside(self.size, hunter.position + step);
        }
    }

    /// One axis at a time, so that they slide along walls and along each other.
    pub(super) fn move_terminators(&mut self) {
        let mirrored = self.player.previous() - self.player.position;
        let is_terminator = |&index: &usize| self.enemies[index].kind == Kind::Terminator;
        let mut order: Vec<usize> = (0..self.enemies.len()).filter(is_terminator).collect();
        for step in
            [mirrored.with_y(0.0), mirrored.with_x(0.0)].into_iter().filter(|&step| step != Vec2::ZERO)
        {
            // The one in front goes first, and so makes room for those behind it.
            order.sort_by_cached_key(|&index| -(self.enemies[index].position.dot(step.normalize()) as i32));
            for &index in &order {
                let wanted = inside(self.size, self.enemies[index].position + step);
                let mut blocked = false;
                self.grid.visit_near(wanted, |other| {
                    let other_one = other.kind == Kind::Terminator && other.index as usize != index;
                    blocked |= other_one
                        && within(self.enemies[other.index as usize].position, wanted, 2.0 * RADIUS);
                });
                if !blocked {
                    self.enemies[index].position = wanted;
                }
            }
        }
    }
}

/// `one`'s half of what would end their overlap.
fn push_apart(one: &Entry, other: &Entry) -> Vec2 {
    let apart = one.position - other.position;
    let overlap = 2.0 * RADIUS - apart.length();
    if overlap <= 0.0 {
        return Vec2::ZERO;
    }
    let direction = apart.normalize_or(if one.index < other.index { Vec2::NEG_X } else { Vec2::X });
    (direction * overlap / 2.0 * PUSH_STEPS).round() / PUSH_STEPS
}
