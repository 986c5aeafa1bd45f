//! What a touch does to two bodies. It keeps their momentum, and never adds energy.

use sim::Vec2;

use crate::Body;
use crate::touch::{Contact, DEEPEST_REST};

#[derive(Clone, Copy)]
pub struct Surface {
    /// The share of the closing speed that comes back.
    pub restitution: f32,
    pub friction: f32,
}

impl Surface {
    /// The surface that every body in the game has.
    pub const USUAL: Self = Self { restitution: 0.6, friction: 0.2 };
}

/// A slower touch does not bounce, so a ship that leans on a rock stays still against it.
const SLOWEST_BOUNCE: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub bodies: [usize; 2],
    pub point: Vec2,
    /// The direction of the contact, from the first body to the second.
    pub normal: Vec2,
    /// The speed at which the bodies were closing, along the normal.
    pub speed: f32,
    /// The energy that it would take to stop the bodies closing, in t·px²/s².
    pub energy: f32,
    /// 1 if the bodies met head on, and 0 if they grazed.
    pub squareness: f32,
}

/// How much the closing speed at `here` falls for a unit of impulse along `direction` at `there`.
fn give(pair: &[&mut Body<'_>; 2], direction: Vec2, here: Vec2, there: Vec2) -> f32 {
    let of_body = |body: &&mut Body<'_>| {
        let arm = |point: Vec2| (point - body.motion.position).perp_dot(direction);
        1.0 / body.mass + arm(here) * arm(there) / body.inertia()
    };
    pair.iter().map(of_body).sum()
}

/// The impulse that just stops two bodies closing, and where it acts. Where two sides lie flat together, that
/// is somewhere between the ends of what they share.
fn stopping_impulse(pair: &[&mut Body<'_>; 2], contact: &Contact) -> Option<(f32, Vec2)> {
    let ends = [contact.touching().next()?, contact.touching().last()?];
    let speeds = ends.map(|end| contact.closing_speed([pair[0].motion, pair[1].motion], end));
    let [first, second, shared] =
        [(0, 0), (1, 1), (0, 1)].map(|(a, b)| give(pair, contact.normal, ends[a], ends[b]));
    let determinant = first * second - shared * shared;
    let both = [speeds[0] * second - speeds[1] * shared, speeds[1] * first - speeds[0] * shared];
    if determinant > 1e-3 * first * second && both[0] > 0.0 && both[1] > 0.0 {
        let sum = both[0] + both[1];
        return Some((sum / determinant, ends[0].lerp(ends[1], both[1] / sum)));
    }
    let harder = usize::from(speeds[1] / second.sqrt() > speeds[0] / first.sqrt());
    (speeds[harder] > 0.0).then(|| (speeds[harder] / [first, second][harder], ends[harder]))
}

fn push_apart(pair: &mut [&mut Body<'_>; 2], impulse: Vec2, point: Vec2) {
    pair[0].push(-impulse, point);
    pair[1].push(impulse, point);
}

/// Bounces two bodies apart. Returns the impact, with `numbers` as its bodies, or `None` if they were not closing.
pub(crate) fn bounce(
    mut pair: [&mut Body<'_>; 2],
    numbers: [usize; 2],
    contact: &Contact,
    surface: Surface,
) -> Option<Impact> {
    let impact = stopping_impulse(&pair, contact).map(|(stopping, point)| {
        let normal = contact.normal;
        let speed = contact.closing_speed([pair[0].motion, pair[1].motion], point);
        let squareness = (pair[0].motion.velocity - pair[1].motion.velocity).normalize_or_zero().dot(normal);
        let impulse = stopping * if speed < SLOWEST_BOUNCE { 1.0 } else { 1.0 + surface.restitution };
        push_apart(&mut pair, normal * impulse, point);

        let along = normal.perp();
        let slip = (pair[0].motion.velocity_at(point) - pair[1].motion.velocity_at(point)).dot(along);
        let grip = (slip / give(&pair, along, point, point))
            .clamp(-surface.friction * stopping, surface.friction * stopping);
        push_apart(&mut pair, along * grip, point);
        Impact { bodies: numbers, point, normal, speed, energy: stopping * speed / 2.0, squareness }
    });
    if contact.gap() < -DEEPEST_REST {
        let shift = contact.normal * -contact.gap() / (pair[0].mass + pair[1].mass);
        let masses = [pair[0].mass, pair[1].mass];
        pair[0].motion.position -= shift * masses[1];
        pair[1].motion.position += shift * masses[0];
    }
    impact
}
