//! Getting a ship to a velocity without hitting anything.

use sim::{Bounds, Vec2};

use super::{Order, Pilot};
use crate::scene::{Controls, Craft, Scene};

const LOOK_AHEAD_SECONDS: f32 = 2.2;
/// Pilots take turns to look for a way round, each this often.
const TICKS_BETWEEN_LOOKS: u32 = 6;
const SLOWEST_DETOUR: f32 = 110.0;
const CLEARANCE: f32 = 22.0;
/// The ways round that are tried, in radians to each side of the wanted course.
const SWERVES: [f32; 13] = [0.0, 0.1, 0.2, 0.3, 0.42, 0.55, 0.7, 0.9, 1.1, 1.35, 1.6, 2.0, 2.5];

/// Something in the way, as seen from the ship.
struct Obstacle {
    offset: Vec2,
    velocity: Vec2,
    /// The sum of the obstacle's radius, the ship's radius and the clearance.
    radius: f32,
}

pub(super) fn top_speed(scene: &Scene, craft: &Craft) -> f32 {
    craft.ship.top_speed() * scene.conditions().speed
}

/// The fastest velocity toward `goal` from which the ship can still stop there.
pub(super) fn arrival(scene: &Scene, craft: &Craft, goal: Vec2) -> Vec2 {
    let way = goal - craft.position();
    let stoppable = (1.1 * craft.ship.acceleration() * (way.length() - 25.0).max(0.0)).sqrt();
    way.normalize_or_zero() * stoppable.min(top_speed(scene, craft))
}

fn obstacles(scene: &Scene, craft: &Craft) -> Vec<Obstacle> {
    let range = craft.radius() + top_speed(scene, craft) * LOOK_AHEAD_SECONDS;
    let solids = scene.things_in(Bounds::around(craft.position(), range)).map(|thing| scene.solid(thing));
    let others = solids.filter(|(motion, _)| motion.position != craft.position());
    let obstacles = others.map(|(motion, shape)| {
        let offset = motion.position - craft.position();
        let touching = shape.radius() + craft.radius();
        // A ship that is already nearer than it likes may still slide past.
        let radius = (touching + CLEARANCE).min(offset.length().midpoint(touching));
        Obstacle { offset, velocity: motion.velocity, radius }
    });
    obstacles.collect()
}

/// Seconds until the ship would come too near something at `velocity`, if that is within the look ahead.
fn time_to_hit(obstacles: &[Obstacle], velocity: Vec2) -> Option<f32> {
    let times = obstacles.iter().filter_map(|obstacle| {
        let closing = velocity - obstacle.velocity;
        let toward = obstacle.offset.dot(closing);
        let speed_squared = closing.length_squared();
        let root = toward * toward
            - speed_squared * (obstacle.offset.length_squared() - obstacle.radius * obstacle.radius);
        (toward > 0.0 && root > 0.0).then(|| ((toward - root.sqrt()) / speed_squared).max(0.0))
    });
    times.filter(|&seconds| seconds < LOOK_AHEAD_SECONDS).min_by(f32::total_cmp)
}

/// The velocity near `wanted` that best trades a clear way against a change of course. It keeps near to
/// `course` too, so that a ship goes on round a cluster of rocks on the side that it first chose.
fn way_round(obstacles: &[Obstacle], wanted: Vec2, course: Vec2, top_speed: f32) -> Vec2 {
    // A ship that wants to stand still may yet have to get out of a rock's way.
    let ahead = wanted.normalize_or(course.normalize_or(Vec2::X));
    let speed = wanted.length().max(SLOWEST_DETOUR);
    let choices = SWERVES.into_iter().flat_map(|angle| [angle, -angle]).map(|angle| {
        let way = ahead.rotate(Vec2::from_angle(angle));
        let clear = time_to_hit(obstacles, way * speed).map_or(1.0, |seconds| seconds / LOOK_AHEAD_SECONDS);
        let change = way.distance(course.normalize_or(way));
        let cost = angle.abs() + 0.75 * change + 5.0 * (1.0 - clear) * (1.0 - clear);
        (cost, way * speed.min(top_speed * (0.3 + 1.2 * clear)))
    });
    choices.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(wanted, |best| best.1)
}

impl Pilot {
    /// Looks, when that is due, whether `wanted` or the present course leads into something. Returns whether the
    /// ship is on a detour.
    pub(super) fn look_ahead(&mut self, scene: &Scene, craft: &Craft, wanted: Vec2) -> bool {
        if scene.ticks.wrapping_add(craft.id().0).is_multiple_of(TICKS_BETWEEN_LOOKS) {
            let mut obstacles = obstacles(scene, craft);
            let now = craft.motion.velocity;
            let stopping_seconds = now.length() / craft.ship.acceleration() / 2.0;
            let imminent =
                time_to_hit(&obstacles, now).is_some_and(|seconds| seconds < stopping_seconds + 0.25);
            if let (Order::Go(goal), false) = (self.order, imminent) {
                // What lies beyond the goal is not in the way.
                obstacles.retain(|obstacle| {
                    obstacle.offset.length() - obstacle.radius < goal.distance(craft.position())
                });
            }
            self.detour = (imminent || time_to_hit(&obstacles, wanted).is_some()).then(|| {
                let way = way_round(&obstacles, wanted, self.detour.unwrap_or(now), top_speed(scene, craft));
                if imminent { way.clamp_length_max((now.length() * 0.6).max(SLOWEST_DETOUR)) } else { way }
            });
        }
        self.detour.is_some()
    }

    /// Controls that bring the ship toward the velocity `wanted`, or round what is in the way.
    pub(super) fn steer(&mut self, scene: &Scene, craft: &Craft, wanted: Vec2) -> Controls {
        let wanted = wanted.clamp_length_max(top_speed(scene, craft));
        self.look_ahead(scene, craft, wanted);
        self.follow_course(craft, wanted)
    }

    pub(super) fn follow_course(&self, craft: &Craft, wanted: Vec2) -> Controls {
        let wanted = self.detour.unwrap_or(wanted);
        let now = craft.motion.velocity;
        if wanted.length() < 5.0 {
            return Controls { brake: true, ..Controls::default() };
        }
        // The brake takes off what is too much, so the nose need not swing round for that.
        let needed = wanted - now;
        let brake = needed.dot(now.normalize_or_zero()) < -20.0;
        let push = if brake { needed.reject_from(now) } else { needed };
        let heading = (push + wanted * 0.15).normalize_or(wanted);
        let forward = craft.motion.forward();
        let thrust = forward.dot(heading) > 0.6 && forward.dot(push) > 3.0;
        Controls { heading: Some(heading.to_angle()), thrust, brake, ..Controls::default() }
    }
}
