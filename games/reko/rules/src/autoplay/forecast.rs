//! A built-in player's guess at the present and the near future, from a sight that is already old.

use std::collections::VecDeque;

use sim::Vec2;

use crate::arena::inside;
use crate::ruleset::PLAYER_SPEED;
use crate::{ARENA, BULLET_RADIUS, Input, Kind, Observation, Phase, Player, RADIUS, Ruleset};

/// The moments, in ticks from now, at which a move is judged.
const MOMENTS: [f32; 6] = [2.0, 5.0, 8.0, 12.0, 16.0, 20.0];
/// A gap wider than this, between edges, feels safe.
const COMFORT_FROM_HUNTERS: f32 = 70.0;
const COMFORT: f32 = 25.0;
/// The cost of a corner, where a touch costs 1.
const WALL_DREAD: f32 = 0.05;

pub(super) struct Forecast {
    /// Where the player must be by now.
    me: Vec2,
    threats: Vec<Threat>,
    frozen: bool,
}

struct Threat {
    /// `None` for a bullet.
    kind: Option<Kind>,
    position: Vec2,
    velocity: Vec2,
}

impl Forecast {
    /// `deeds` is the player's own input since `sight`.
    pub(super) fn new(rules: &Ruleset, sight: &Observation, deeds: &VecDeque<Input>) -> Self {
        let (seen_at, frozen) = (Vec2::new(sight.player.x, sight.player.y), sight.phase != Phase::Playing);
        let ticks = if frozen { 0 } else { deeds.len() };
        let walk = |at, deed: &Input| inside(ARENA, at + deed.movement() * PLAYER_SPEED);
        let me = deeds.iter().take(ticks).fold(seen_at, walk);

        let enemies = sight.enemies.iter().map(|enemy| {
            let position = Vec2::new(enemy.x, enemy.y);
            let (position, speed) = match enemy.kind {
                Kind::Zombie => (position, rules.zombie_speed),
                Kind::Cyclops => (position, rules.cyclops_speed),
                Kind::Lurker => (position, 0.0),
                Kind::Terminator => (inside(ARENA, position + seen_at - me), 0.0),
            };
            Threat { kind: Some(enemy.kind), position, velocity: (me - position).normalize_or_zero() * speed }
        });
        let bullets = sight.bullets.iter().filter(|bullet| bullet.hostile).map(|bullet| Threat {
            kind: None,
            position: Vec2::new(bullet.x, bullet.y),
            velocity: Vec2::new(bullet.vx, bullet.vy),
        });
        let catch_up =
            |threat: Threat| Threat { position: threat.position + threat.velocity * ticks as f32, ..threat };
        Self { me, threats: enemies.chain(bullets).map(catch_up).collect(), frozen }
    }

    /// Toward the nearest enemy that must die, or a lurker that is much nearer still.
    pub(super) fn target_angle(&self) -> Option<f32> {
        let remoteness = |threat: &Threat| match threat.kind? {
            Kind::Zombie | Kind::Cyclops => Some(threat.position.distance(self.me)),
            Kind::Lurker => Some(threat.position.distance(self.me) * 3.0 + 100.0),
            Kind::Terminator => None,
        };
        let targets = self.threats.iter().filter_map(|threat| Some((remoteness(threat)?, threat.position)));
        let (_, target) = targets.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Player::line_of_sight(self.me, target).to_angle())
    }

    pub(super) fn safest_move(&self) -> (i8, i8) {
        // Standing comes first, and so wins a tie.
        let moves = [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| (dx, dy)));
        let costs = moves.map(|(dx, dy)| (self.cost(Vec2::new(f32::from(dx), f32::from(dy))), (dx, dy)));
        costs
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .filter(|_| !self.frozen)
            .map_or((0, 0), |(_, best)| best)
    }

    fn cost(&self, movement: Vec2) -> f32 {
        let at_moment = |ticks: f32| {
            let me = inside(ARENA, self.me + movement * PLAYER_SPEED * ticks);
            let danger: f32 = self.threats.iter().map(|threat| self.danger(threat, me, ticks)).sum();
            let off_centre = (me / ARENA * 2.0 - 1.0).length_squared() / 2.0;
            // What is further off in time is less certain, and can still be avoided.
            (danger + WALL_DREAD * off_centre) / (ticks + 10.0)
        };
        MOMENTS.into_iter().map(at_moment).sum()
    }

    /// 1 at a touch, and 0 at a comfortable distance.
    fn danger(&self, threat: &Threat, me: Vec2, ticks: f32) -> f32 {
        let (position, radius, comfort) = match threat.kind {
            None => (threat.position + threat.velocity * ticks, BULLET_RADIUS, COMFORT),
            Some(Kind::Terminator) => (inside(ARENA, threat.position + self.me - me), RADIUS, COMFORT),
            Some(Kind::Lurker) => (threat.position, RADIUS, COMFORT),
            Some(_) => (threat.position + threat.velocity * ticks, RADIUS, COMFORT_FROM_HUNTERS),
        };
        let nearness = (1.0 - (position.distance(me) - RADIUS - radius) / comfort).max(0.0);
        nearness * nearness * nearness
    }
}
