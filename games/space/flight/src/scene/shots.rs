//! Shots in flight. Each is traced along its whole path, so none passes through anything.

use sim::Invalid;
use sim::require;
use sim::{Bounds, Vec2};
use space_content::{Gun, Stat};
use space_physics::TICK_SECONDS;

use super::damage::Blow;
use super::{PartyId, Scene, Thing, Tick, turn_between};
use crate::FlightEvent;
use crate::scene::damage;

/// A missile is thrown clear, cruises, and drops its booster for a sprint. Each stage's share of the weapon's
/// speed, and its turn in radians a second.
const STAGES: [(f32, f32); 3] = [(0.25, 0.0), (1.0, 2.4), (1.5, 3.0)];
/// A rocket leaves at this share of its weapon's speed, and accelerates past that speed in flight.
const ROCKET_START: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Shot {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    /// Where its nose points.
    pub(crate) direction: Vec2,
    pub(crate) stage: u8,
    pub(crate) seconds: f32,
    pub(crate) blow: Blow,
}

impl Shot {
    pub(super) fn new(blow: Blow, position: Vec2, direction: Vec2, carried: Vec2) -> Self {
        let share = match blow.stats().gun {
            Gun::Missile => STAGES[0].0,
            Gun::Rocket => ROCKET_START,
            _ => 1.0,
        };
        Self {
            position,
            velocity: carried + direction * blow.stats().speed * share,
            direction,
            stage: 0,
            seconds: 0.0,
            blow,
        }
    }

    pub fn stage(&self) -> u8 {
        self.stage
    }

    pub fn direction(&self) -> Vec2 {
        self.direction
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn gun(&self) -> Gun {
        self.blow.stats().gun
    }

    pub fn side(&self) -> PartyId {
        self.blow.side
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        require(self.stage < 3, "a shot has split too often")?;
        require(self.blow.weapon.weapon.is_some(), "a shot is from an outfit that is no weapon")?;
        let vectors = [self.position, self.velocity, self.direction];
        require(vectors.into_iter().all(Vec2::is_finite), "the place of a shot is not a number")
    }
}

/// What a point at `from` meets first along `path`, and at what share of it. It passes through ships of `side`.
/// With `lasting`, the path takes a tick, during which the bodies move too.
pub(super) fn first_struck(
    scene: &Scene,
    from: Vec2,
    path: Vec2,
    side: PartyId,
    lasting: bool,
) -> Option<(Thing, f32)> {
    let others = scene.things_in(Bounds::swept(from, from + path, 0.0));
    let strike = |thing| {
        let (motion, shape) = scene.solid(thing);
        let drift = if lasting { motion.velocity * TICK_SECONDS } else { Vec2::ZERO };
        Some((thing, shape.strike(motion, from, path - drift)?))
    };
    let solid = |thing: &Thing| !matches!(*thing, Thing::Craft(at) if scene.crafts[at].side == side);
    others.filter(solid).filter_map(strike).min_by(|one, other| one.1.total_cmp(&other.1))
}

pub(super) fn move_shots(scene: &mut Scene, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.shots;
    let mut shots = std::mem::take(&mut scene.shots);
    shots.retain_mut(|shot| {
        let weapon = shot.blow.stats();
        shot.seconds += TICK_SECONDS;
        match weapon.gun {
            Gun::Rocket => shot.velocity += shot.direction * weapon.speed * TICK_SECONDS,
            Gun::Missile => guide(scene, shot, tick),
            _ => {}
        }
        let path = shot.velocity * TICK_SECONDS;
        let struck = first_struck(scene, shot.position, path, shot.side(), true);
        shot.position += path * struck.map_or(1.0, |(_, share)| share);
        if let Some((thing, _)) = struck {
            damage::wound(scene, thing, &shot.blow, 1.0, shot.position, shot.direction, tick);
        }
        let endurance = if weapon.gun == Gun::Missile { tuning.missile_endurance_times } else { 1.0 };
        let spent = struck.is_some() || shot.seconds * weapon.speed > weapon.range * endurance;
        if spent && weapon.splash > 0.0 {
            blast(scene, shot, struck.map(|(thing, _)| thing), tick);
        }
        !spent
    });
    scene.shots = shots;
}

fn guide(scene: &Scene, missile: &mut Shot, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.shots;
    let target = missile.blow.aimed_at.and_then(|id| scene.craft(id));
    let distance = target.map_or(f32::INFINITY, |target| target.position().distance(missile.position));
    if (missile.stage == 0 && missile.seconds > tuning.thrown_seconds)
        || (missile.stage == 1 && distance < tuning.sprint_px)
    {
        missile.stage += 1;
        tick.events.push(FlightEvent::Staged { at: missile.position, velocity: missile.velocity });
    }
    let (share, turn) = STAGES[usize::from(missile.stage)];
    let speed = missile.blow.stats().speed * share;
    if let Some(target) = target {
        let ahead = target.position() + target.motion.velocity * (distance / speed).min(1.0) * 0.8;
        // A jammer on the target makes the missile turn more slowly.
        let most = turn * TICK_SECONDS / (1.0 + target.ship.stat(Stat::Jamming) / 3000.0);
        let off = turn_between(missile.direction.to_angle(), (ahead - missile.position).to_angle());
        missile.direction = Vec2::from_angle(missile.direction.to_angle() + off.clamp(-most, most));
    }
    if missile.stage > 0 {
        missile.velocity = missile.velocity.lerp(missile.direction * speed, 7.0 * TICK_SECONDS);
    }
}

/// Harms everything near a warhead, apart from its own side and what it has already struck.
fn blast(scene: &mut Scene, shot: &Shot, struck: Option<Thing>, tick: &mut Tick<'_>) {
    let radius = shot.blow.stats().splash;
    tick.events.push(FlightEvent::Blast { at: shot.position, radius });
    for thing in scene.things_in(Bounds::around(shot.position, radius)).filter(|&thing| Some(thing) != struck)
    {
        let (motion, shape) = scene.solid(thing);
        let outward = motion.position - shot.position;
        let share = 0.6 * (1.0 - (outward.length() - shape.radius()).max(0.0) / radius);
        if share > 0.0 && !matches!(thing, Thing::Craft(at) if scene.crafts[at].side == shot.side()) {
            damage::wound(scene, thing, &shot.blow, share, shot.position, outward.normalize_or_zero(), tick);
        }
    }
}
