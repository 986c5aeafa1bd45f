//! Where enemies appear. An enemy that appears during play is harmless at first, as a warning.

use std::f32::consts::TAU;

use sim::{Random, Vec2};

use super::{Arena, Enemy, Stance, inside, within};
use crate::waves::{Formation, Group};
use crate::{Kind, RADIUS};

/// The least distance between enemies' centres when they are placed, so that they do not start touching.
const STARTING_DISTANCE: f32 = 2.0 * RADIUS + 4.0;
/// Four players who have spread out can leave no free place, so after this many tries the last place is used.
const PLACES_TRIED: u32 = 400;
const RING_RADIUS: f32 = 200.0;

impl Arena {
    /// Puts `kinds` at random places, awake, before play begins.
    pub(crate) fn scatter(&mut self, kinds: &[Kind], random: &mut Random) {
        // Terminators have the least room to choose from, so they choose first.
        for &kind in kinds.iter().rev() {
            let place = self.free_place(kind, random);
            self.add(kind, place).rest();
        }
    }

    pub(crate) fn bring(&mut self, group: &Group, random: &mut Random) {
        let side = random.below(4);
        let centre = self.players[random.below(self.players.len() as u32) as usize].position;
        let corner = |index: u32| self.size * [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y][index as usize % 4];
        let in_formation = |index: u32| {
            let along = (index as f32 + 0.5) / group.kinds.len() as f32;
            match group.formation {
                Formation::Scatter => None,
                Formation::Corners => {
                    Some(corner(index).move_towards(self.size / 2.0, 24.0 + 36.0 * (index / 4) as f32))
                }
                Formation::Wall => Some(corner(side).lerp(corner(side + 1), along)),
                Formation::Ring => Some(centre + Vec2::from_angle(TAU * along) * RING_RADIUS),
            }
        };
        let places: Vec<Option<Vec2>> = (0..group.kinds.len() as u32).map(in_formation).collect();
        for (&kind, place) in group.kinds.iter().zip(places) {
            let place = place.map(|place| inside(self.size, kind.radius(), place));
            let place = place.filter(|&place| self.is_clear_of_players(kind, place));
            let place = place.unwrap_or_else(|| self.free_place(kind, random));
            self.announce(kind, place);
        }
        self.bring_bystanders(group.bystanders, random);
    }

    /// Adds an enemy that is harmless until it has woken. Every enemy that appears during play must come this way.
    pub(super) fn announce(&mut self, kind: Kind, place: Vec2) {
        self.add(kind, place).take(Stance::Waking, kind.traits().waking_ticks);
    }

    fn add(&mut self, kind: Kind, place: Vec2) -> &mut Enemy {
        let place_inside = self.confine(kind, inside(self.size, kind.radius(), place));
        let mut enemy = Enemy::new(kind, place_inside, self.born);
        enemy.arrived = self.ticks;
        enemy.facing = (self.nearest_player(place).position - place).normalize_or(Vec2::Y);
        if kind.must_die() && kind.radius() >= RADIUS {
            enemy.health += (self.armour + (self.born % 4) as u16) / 4;
        }
        enemy.health = enemy.health.saturating_mul(self.rules.grain);
        enemy.full_health = enemy.health;
        self.born += 1;
        self.enemies.push_mut(enemy)
    }

    /// Pillars stop all but bosses and blasts.
    pub(super) fn confine(&self, kind: Kind, place: Vec2) -> Vec2 {
        if kind.is_boss() || kind == Kind::Blast { place } else { self.floor.confine(place, kind.radius()) }
    }

    fn is_clear_of_players(&self, kind: Kind, place: Vec2) -> bool {
        let clearance =
            if kind == Kind::Terminator { self.rules.terminator_clearance } else { self.rules.clearance };
        self.players.iter().all(|player| !within(player.position, place, clearance + RADIUS + kind.radius()))
    }

    pub(super) fn free_place(&self, kind: Kind, random: &mut Random) -> Vec2 {
        let radius = kind.radius();
        let mut place = Vec2::ZERO;
        for _ in 0..PLACES_TRIED {
            let x = random.between(radius, self.size.x - radius);
            place = Vec2::new(x, random.between(radius, self.size.y - radius));
            let crowded =
                || self.enemies.iter().any(|enemy| within(enemy.position, place, STARTING_DISTANCE));
            if self.is_clear_of_players(kind, place) && !crowded() {
                break;
            }
        }
        place
    }
}
