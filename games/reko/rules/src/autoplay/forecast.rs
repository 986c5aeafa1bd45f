//! A built-in player's estimate of the present and the near future, from an observation that is some ticks old.

use std::collections::VecDeque;

use sim::Vec2;

use crate::arena::{CHARGE_SPEED, inside};
use crate::cast::Gait;
use crate::observation::SeenEnemy;
use crate::{
    ARENA, BULLET_RADIUS, Inputs, Kind, Kit, Observation, Phase, Player, Prize, RADIUS, Ruleset, Stance,
};

/// The moments, in ticks from now, at which a move is judged.
const MOMENTS: [f32; 6] = [2.0, 5.0, 8.0, 12.0, 16.0, 20.0];
/// A gap wider than this between the edges of the player and a threat counts as no danger.
const COMFORT_FROM_HUNTERS: f32 = 70.0;
const COMFORT: f32 = 25.0;
/// The cost of standing in a corner, on a scale where touching a threat costs 1.
const WALL_DREAD: f32 = 0.05;
/// The cost of each pixel of distance from the most tempting pickup.
const GREED: f32 = 0.0004;

pub(super) struct Forecast {
    /// The player's present position, worked out from the inputs since the observation.
    me: Vec2,
    speed: f32,
    bullet_speed: f32,
    threats: Vec<Threat>,
    temptation: Option<Vec2>,
    frozen: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Course {
    Straight,
    /// Straight, but toward the player, so that a shot needs no lead.
    Chasing,
    /// Moves opposite to the player.
    Mirroring,
    /// Charges in this direction, so the whole line ahead is dangerous.
    Charging(Vec2),
}

struct Threat {
    /// The kind of enemy to shoot at. `None` for a bullet, and for an enemy that cannot be hurt now.
    target: Option<Kind>,
    position: Vec2,
    velocity: Vec2,
    course: Course,
    radius: f32,
    comfort: f32,
}

impl Threat {
    /// `walked` is how far the player has moved since `sight` was observed.
    fn of(enemy: &SeenEnemy, sight: &Observation, seat: usize, me: Vec2, walked: Vec2) -> Self {
        let traits = enemy.kind.traits();
        let mut position = enemy.place.point();
        let speed = traits.speed * sight.pace;
        let is_mine = |position: Vec2| {
            let mine = position.distance(me - walked);
            sight.players.iter().all(|other| position.distance(other.point()) > mine - 1.0)
        };
        let (course, velocity) = match (enemy.stance, traits.gait) {
            (Stance::Charging, _) => (Course::Charging(enemy.facing), enemy.facing * CHARGE_SPEED),
            _ if enemy.will_charge => (Course::Charging(enemy.facing), Vec2::ZERO),
            _ if enemy.mirrors == Some(seat as u8) => {
                position = inside(ARENA, RADIUS, position + (me - walked) - me);
                (Course::Mirroring, Vec2::ZERO)
            }
            (Stance::Roaming, Gait::Chase) if is_mine(position) => {
                (Course::Chasing, (me - position).normalize_or_zero() * speed)
            }
            (Stance::Roaming, _) => (Course::Straight, enemy.facing * speed),
            _ => (Course::Straight, Vec2::ZERO),
        };
        Self {
            target: (enemy.stance != Stance::Waking && traits.health > 0).then_some(enemy.kind),
            position,
            velocity,
            course,
            radius: enemy.radius,
            comfort: if traits.must_die { COMFORT_FROM_HUNTERS } else { COMFORT },
        }
    }
}

impl Forecast {
    /// `deeds` is the team's input since `sight`.
    pub(super) fn new(rules: &Ruleset, sight: &Observation, seat: usize, deeds: &VecDeque<Inputs>) -> Self {
        let seen_at = sight.players[seat].point();
        let frozen = sight.phase != Phase::Playing;
        let ticks = if frozen { 0 } else { deeds.len() };
        let speed = Kit::of(&sight.upgrades).speed();
        let walk = |at, deed: &Inputs| inside(ARENA, RADIUS, at + deed[seat].movement() * speed);
        let me = deeds.iter().take(ticks).fold(seen_at, walk);

        let enemies = sight.enemies.iter().map(|enemy| Threat::of(enemy, sight, seat, me, me - seen_at));
        let bullets = sight.bullets.iter().filter(|bullet| bullet.hostile).map(|bullet| Threat {
            target: None,
            position: bullet.place.point(),
            velocity: Vec2::new(bullet.vx, bullet.vy),
            course: Course::Straight,
            radius: BULLET_RADIUS,
            comfort: COMFORT,
        });
        let catch_up =
            |threat: Threat| Threat { position: threat.position + threat.velocity * ticks as f32, ..threat };
        let lures = sight.pickups.iter().map(|pickup| {
            let distance = pickup.place.point().distance(me);
            (if pickup.kind == Prize::Gem { distance } else { distance / 3.0 }, pickup.place.point())
        });
        Self {
            me,
            speed,
            bullet_speed: rules.player_bullet_speed,
            threats: enemies.chain(bullets).map(catch_up).collect(),
            temptation: least(lures),
            frozen,
        }
    }

    /// The angle to aim at: toward the nearest enemy that must die, or an obstacle that is much nearer still.
    pub(super) fn target_angle(&self) -> Option<f32> {
        let targets = self.threats.iter().filter_map(|threat| {
            let distance = threat.position.distance(self.me);
            let lead = if threat.course == Course::Chasing { 0.0 } else { distance / self.bullet_speed };
            let remoteness = if threat.target?.must_die() { distance } else { distance * 3.0 + 100.0 };
            Some((remoteness, threat.position + threat.velocity * lead))
        });
        Some(Player::line_of_sight(self.me, least(targets)?).to_angle())
    }

    pub(super) fn safest_move(&self) -> (i8, i8) {
        // Standing comes first, and so wins a tie.
        let moves = [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| (dx, dy)));
        let costs = moves.map(|(dx, dy)| (self.cost(Vec2::new(f32::from(dx), f32::from(dy))), (dx, dy)));
        least(costs).filter(|_| !self.frozen).unwrap_or((0, 0))
    }

    fn cost(&self, movement: Vec2) -> f32 {
        let at_moment = |ticks: f32| {
            let me = inside(ARENA, RADIUS, self.me + movement * self.speed * ticks);
            let danger: f32 = self.threats.iter().map(|threat| self.danger(threat, me, ticks)).sum();
            let off_centre = (me / ARENA * 2.0 - 1.0).length_squared() / 2.0;
            let longing = self.temptation.map_or(0.0, |place| GREED * place.distance(me));
            // What is further off in time is less certain, and can still be avoided.
            (danger + WALL_DREAD * off_centre + longing) / (ticks + 10.0)
        };
        MOMENTS.into_iter().map(at_moment).sum()
    }

    /// The danger from `threat` after `ticks`: 1 at a touch, and 0 at a comfortable distance.
    fn danger(&self, threat: &Threat, me: Vec2, ticks: f32) -> f32 {
        let (position, comfort) = match threat.course {
            Course::Mirroring => (inside(ARENA, RADIUS, threat.position + self.me - me), threat.comfort),
            Course::Charging(way) => {
                (threat.position + way * (me - threat.position).dot(way).max(0.0), 1.5 * COMFORT)
            }
            Course::Straight | Course::Chasing => (threat.position + threat.velocity * ticks, threat.comfort),
        };
        let nearness = (1.0 - (position.distance(me) - RADIUS - threat.radius) / comfort).max(0.0);
        nearness * nearness * nearness
    }
}

/// The item with the lowest cost, or the first of several that tie.
fn least<T>(costed: impl Iterator<Item = (f32, T)>) -> Option<T> {
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, best)| best)
}
