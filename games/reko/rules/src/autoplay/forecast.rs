//! A built-in player's estimate of the present and the near future, from an observation that is some ticks old.

use std::collections::VecDeque;

use sim::Vec2;

use super::walker::Walker;
use crate::arena::CHARGE_SPEED;
use crate::cast::Gait;
use crate::floor::inside;
use crate::observation::SeenEnemy;
use crate::{
    ARENA, Aim, BEAM_RADIUS, BULLET_RADIUS, Character, FLARE_REACH, Input, Inputs, Kind, Mode, Observation,
    Phase, Player, Prize, RADIUS, Ruleset, SPOTLIGHT_RADIUS, Stance,
};

/// The moments, in ticks from now, at which a move is judged.
pub(super) const MOMENTS: [f32; 6] = [2.0, 5.0, 8.0, 12.0, 16.0, 20.0];
/// A gap wider than this between the edges of the player and a threat counts as no danger.
const COMFORT_FROM_HUNTERS: f32 = 70.0;
const COMFORT: f32 = 25.0;
/// The cost of standing in a corner, on a scale where touching a threat costs 1.
const WALL_DREAD: f32 = 0.05;
/// The cost of each pixel of distance from the most tempting pickup.
const GREED: f32 = 0.0004;
/// The same for a flare or the spotlight, without which nothing dies.
const NEED: f32 = 0.0012;
/// The cost of walking, to one who cannot fire meanwhile.
const RESTLESSNESS: f32 = 0.06;
/// The directions that are tried where any angle is allowed.
const WAYS: u8 = 16;

pub(super) struct Forecast {
    /// The player's present position, worked out from the inputs since the observation.
    me: Vec2,
    walker: Walker,
    bullet_speed: f32,
    threats: Vec<Threat>,
    /// A place, the distance within which it tempts no more, and how much it tempts.
    temptation: Option<(Vec2, f32, f32)>,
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
    /// A beam in this direction, which turns by so much in a tick.
    Beam(Vec2, f32),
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
            (Stance::Roaming, Gait::Chase | Gait::Shy) if is_mine(position) => {
                (Course::Chasing, (me - position).normalize_or_zero() * speed)
            }
            (Stance::Roaming, _) => (Course::Straight, enemy.facing * speed),
            _ => (Course::Straight, Vec2::ZERO),
        };
        Self {
            target: (enemy.stance != Stance::Waking && traits.health > 0 && !enemy.warded)
                .then_some(enemy.kind),
            position,
            velocity,
            course,
            radius: enemy.radius,
            // With no gun, the only way out of a crowd is through it.
            comfort: if traits.must_die && sight.mode != Mode::Truce {
                COMFORT_FROM_HUNTERS
            } else {
                COMFORT
            },
        }
    }
}

impl Forecast {
    /// `deeds` is the team's input since `sight`.
    pub(super) fn new(rules: &Ruleset, sight: &Observation, seat: usize, deeds: &VecDeque<Inputs>) -> Self {
        let seen_at = sight.players[seat].point();
        let frozen = sight.phase != Phase::Playing;
        let ticks = if frozen { 0 } else { deeds.len() };
        let mut walker = Walker::new(rules, sight, seat);
        for deed in deeds.iter().take(ticks) {
            walker.follow(deed[seat]);
        }
        let me = walker.position();

        let enemies = sight.enemies.iter().map(|enemy| Threat::of(enemy, sight, seat, me, me - seen_at));
        let bullets = sight.bullets.iter().filter(|bullet| bullet.hostile).map(|bullet| Threat {
            target: None,
            position: bullet.place.point(),
            velocity: Vec2::new(bullet.vx, bullet.vy),
            course: Course::Straight,
            radius: BULLET_RADIUS,
            comfort: COMFORT,
        });
        let beams = sight.beams.iter().map(|beam| Threat {
            target: None,
            position: beam.place.point(),
            velocity: Vec2::ZERO,
            course: Course::Beam(
                beam.way.rotate(Vec2::from_angle(beam.turn * if beam.firing { ticks as f32 } else { 0.0 })),
                beam.turn,
            ),
            radius: BEAM_RADIUS,
            comfort: 1.5 * COMFORT,
        });
        let catch_up =
            |threat: Threat| Threat { position: threat.position + threat.velocity * ticks as f32, ..threat };
        let lures = sight.pickups.iter().map(|pickup| {
            let distance = pickup.place.point().distance(me);
            match pickup.kind {
                Prize::Gem => (distance, (pickup.place.point(), 0.0, GREED)),
                Prize::Bystander => (distance / 3.0, (pickup.place.point(), 0.0, GREED)),
                Prize::Flare => (f32::MAX, (me, 0.0, 0.0)),
            }
        });
        let light = sight.spotlight.map(|light| (light.point(), 0.6 * SPOTLIGHT_RADIUS, NEED));
        Self {
            me,
            walker,
            bullet_speed: sight.heroes[seat].shot_speed,
            threats: enemies.chain(bullets).chain(beams).map(catch_up).collect(),
            temptation: light.or(herding(sight, me)).or(least(lures)),
            frozen,
        }
    }

    /// The angle to aim at: toward the nearest enemy that must die, or an obstacle that is much nearer still.
    pub(super) fn target_angle(&self) -> Option<f32> {
        let targets = self.threats.iter().filter_map(|threat| {
            let distance = threat.position.distance(self.me);
            let lead = if threat.course == Course::Chasing { 0.0 } else { distance / self.bullet_speed };
            let remoteness = match threat.target? {
                Kind::Mender | Kind::Sniper | Kind::Vortex => distance.min(90.0 + distance / 4.0),
                kind if kind.must_die() => distance,
                _ => distance * 3.0 + 100.0,
            };
            let remoteness =
                remoteness + if self.walker.is_screened_from(threat.position) { 300.0 } else { 0.0 };
            Some((remoteness, threat.position + threat.velocity * lead))
        });
        Some(Player::line_of_sight(self.me, least(targets)?).to_angle())
    }

    pub(super) fn safest_move(&self, aim: Aim) -> Input {
        // Standing comes first, and so wins a tie.
        let moves: Vec<Input> = if self.walker.has_stick {
            let way = |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / f32::from(WAYS));
            std::iter::once(Vec2::ZERO)
                .chain((0..WAYS).map(way))
                .map(|push| Input::of_stick(push, aim))
                .collect()
        } else {
            [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| Input::new(dx, dy, aim))).collect()
        };
        let costs = moves.into_iter().map(|input| (self.cost(input), input));
        least(costs).filter(|_| !self.frozen).unwrap_or(Input::new(0, 0, aim))
    }

    fn cost(&self, input: Input) -> f32 {
        let is_idle = self.walker.character == Character::Statue && input.movement() != Vec2::ZERO;
        let at_moment = |(ticks, me): (f32, Vec2)| {
            let danger: f32 = self.threats.iter().map(|threat| self.danger(threat, me, ticks)).sum();
            let off_centre = (me / ARENA * 2.0 - 1.0).length_squared() / 2.0;
            let longing = self
                .temptation
                .map_or(0.0, |(place, reach, pull)| pull * (place.distance(me) - reach).max(0.0))
                + if is_idle { RESTLESSNESS } else { 0.0 };
            // What is further off in time is less certain, and can still be avoided.
            (danger + WALL_DREAD * off_centre + longing) / (ticks + 10.0)
        };
        MOMENTS.into_iter().zip(self.walker.path(input)).map(at_moment).sum()
    }

    /// The danger from `threat` after `ticks`: 1 at a touch, and 0 at a comfortable distance.
    fn danger(&self, threat: &Threat, me: Vec2, ticks: f32) -> f32 {
        let (position, comfort) = match threat.course {
            Course::Mirroring => (inside(ARENA, RADIUS, threat.position + self.me - me), threat.comfort),
            Course::Charging(way) => {
                (threat.position + way * (me - threat.position).dot(way).max(0.0), 1.5 * COMFORT)
            }
            Course::Beam(way, turn) => {
                let way = way + way.perp() * turn * ticks;
                (
                    threat.position + way * (me - threat.position).dot(way).max(0.0) / way.length_squared(),
                    threat.comfort,
                )
            }
            Course::Straight | Course::Chasing => (threat.position + threat.velocity * ticks, threat.comfort),
        };
        let nearness =
            (1.0 - (position.distance(me) - self.walker.radius - threat.radius) / comfort).max(0.0);
        nearness * nearness * nearness
    }
}

/// Where to make for with no gun: on round the arena, so that the enemies gather behind, or to a flare that is on the way.
fn herding(sight: &Observation, me: Vec2) -> Option<(Vec2, f32, f32)> {
    let flares =
        || sight.pickups.iter().filter(|pickup| pickup.kind == Prize::Flare).map(|flare| flare.place.point());
    flares().next()?;
    let bearing = (me / ARENA - 0.5).normalize_or(Vec2::X).rotate(Vec2::from_angle(0.7));
    let ahead = ARENA * (0.5 + 0.37 * bearing);
    let gaps = |place: Vec2| sight.enemies.iter().map(move |enemy| enemy.place.point().distance(place));
    let is_worth_it = |&flare: &Vec2| {
        let distance = flare.distance(me);
        distance < FLARE_REACH
            && gaps(flare).all(|gap| gap > distance)
            && gaps(flare).any(|gap| gap < distance + FLARE_REACH)
    };
    let flare = least(flares().filter(is_worth_it).map(|flare| (flare.distance(me), flare)));
    Some((flare.unwrap_or(ahead), 0.0, NEED))
}

/// The item with the lowest cost, or the first of several that tie.
fn least<T>(costed: impl Iterator<Item = (f32, T)>) -> Option<T> {
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, best)| best)
}
