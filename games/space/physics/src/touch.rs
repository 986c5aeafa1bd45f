//! Where two bodies touch, and when they next will.

use parry2d::math::Pose;
use parry2d::query::ContactManifold;
use parry2d::query::details::contact_manifold_pfm_pfm;
use sim::Vec2;

use crate::{Body, Motion, Shape, TICK_SECONDS};

/// A gap narrower than this is a touch.
pub(crate) const TOUCH: f32 = 0.2;
/// An overlap deeper than this is undone.
pub(crate) const DEEPEST_REST: f32 = 0.1;
/// Slower than this, two bodies are resting on each other.
const SLOWEST_APPROACH: f32 = 0.05;
/// The most times in a tick that a body is moved out of an overlap. Without a limit, a body with no room on either side
/// would be moved back and forth without end.
const MOST_PARTINGS: u16 = 8;
const MOST_ADVANCES: u32 = 32;

pub(crate) struct Contact {
    /// The direction of the contact, from the first body to the second.
    pub normal: Vec2,
    /// The two nearest points, each with its gap. Where only a corner is near, they are the same.
    pub points: [(Vec2, f32); 2],
}

impl Contact {
    /// The narrowest gap between the bodies, which is negative if they overlap.
    pub(crate) fn gap(&self) -> f32 {
        self.points[0].1.min(self.points[1].1)
    }

    /// The points that touch: none, one or two.
    pub(crate) fn touching(&self) -> impl Iterator<Item = Vec2> {
        self.points.into_iter().filter(|&(_, gap)| gap <= TOUCH).map(|(point, _)| point)
    }

    pub(crate) fn closing_speed(&self, [one, other]: [&Motion; 2], point: Vec2) -> f32 {
        (one.velocity_at(point) - other.velocity_at(point)).dot(self.normal)
    }
}

/// Where two shapes are nearest to each other, or `None` if the gap is wider than `within`.
pub(crate) fn contact(shapes: [&Shape; 2], [one, other]: [&Motion; 2], within: f32) -> Option<Contact> {
    // Far from the origin, an `f32` has few digits left for the gap.
    let pose = Pose::rotation(one.angle);
    let relative = pose.inv_mul(&Pose::new(other.position - one.position, other.angle));
    let mut manifold = ContactManifold::<(), ()>::new();
    let [first, second] = shapes.map(|shape| &shape.polygon);
    contact_manifold_pfm_pfm(&relative, first, 0.0, None, second, 0.0, None, within, &mut manifold);
    let points = [manifold.points.first()?, manifold.points.last()?];
    Some(Contact {
        normal: pose.transform_vector(manifold.local_n1),
        points: points.map(|point| (one.position + pose.transform_vector(point.local_p1), point.dist)),
    })
}

/// How many seconds into the tick two bodies next need to be parted, looking from `seconds` on. The search takes
/// steps that cannot carry one body into the other.
///
/// A light body squeezed between heavy ones bounces ever more often and more slowly. So the more `bounces` one
/// of them has had in this tick, the faster a touch must be to count.
pub(crate) fn next_touch(one: &Body<'_>, other: &Body<'_>, mut seconds: f32, bounces: u16) -> Option<f32> {
    let relative = one.motion.velocity - other.motion.velocity;
    let apart = other.motion.position - one.motion.position;
    let nearest = (apart.dot(relative) / relative.length_squared().max(1e-6)).clamp(seconds, TICK_SECONDS);
    let radii = one.shape.radius() + other.shape.radius() + TOUCH;
    if (apart - relative * nearest).length_squared() > radii * radii {
        return None;
    }

    let whirl = one.motion.spin.abs() * one.shape.radius() + other.motion.spin.abs() * other.shape.radius();
    for _ in 0..MOST_ADVANCES {
        let motions = [&one.motion.after(seconds), &other.motion.after(seconds)];
        let within = (relative.length() + whirl) * (TICK_SECONDS - seconds) + TOUCH;
        let contact = contact([one.shape, other.shape], motions, within)?;
        let closing =
            |point| contact.closing_speed(motions, point) > SLOWEST_APPROACH * f32::from(bounces + 1);
        if (bounces < MOST_PARTINGS && contact.gap() < -DEEPEST_REST) || contact.touching().any(closing) {
            break;
        }
        seconds +=
            (contact.gap() - TOUCH / 2.0).max(TOUCH) / (relative.dot(contact.normal) + whirl).max(1e-6);
        if seconds >= TICK_SECONDS {
            return None;
        }
    }
    Some(seconds)
}
