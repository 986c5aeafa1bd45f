//! One tick: every bounce in the order in which it happens.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::{PI, TAU};

use sim::{Bounds, Quadtree};

use crate::bounce::bounce;
use crate::touch::{TOUCH, contact, next_touch};
use crate::{Body, Impact, Motion, Shape, Surface, TICK_SECONDS};

/// Room for what engines and shots add to a body's speed after its reach was taken.
const MARGIN: f32 = 3.0;
/// The most bounces of one body in one tick. Any further ones wait for the next tick.
const MOST_BOUNCES: u16 = 600;

/// Where a body can be during the next tick, unless it is struck.
pub fn reach(motion: &Motion, shape: &Shape) -> Bounds {
    Bounds::swept(motion.position, motion.after(TICK_SECONDS).position, shape.radius() + MARGIN)
}

/// A predicted touch. These sort by time, since the bits of positive floats sort as the floats do.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Touch {
    seconds_bits: u32,
    pair: [usize; 2],
    /// How often each body had bounced when the touch was predicted. Any further bounce cancels the touch.
    bounces: [u16; 2],
}

/// Moves `bodies` on by a tick. `tree` holds the [`reach`] of each, in the same order.
pub fn step(bodies: &mut [Body<'_>], tree: &Quadtree, surface: Surface) -> Vec<Impact> {
    let mut bounces = vec![0; bodies.len()];
    let foresee = |bodies: &[Body<'_>], bounces: &[u16], pair: [usize; 2], from: f32| {
        let seconds =
            next_touch(&bodies[pair[0]], &bodies[pair[1]], from, bounces[pair[0]].max(bounces[pair[1]]))?;
        Some(Reverse(Touch {
            seconds_bits: seconds.to_bits(),
            pair,
            bounces: pair.map(|body| bounces[body]),
        }))
    };
    let pairs = tree.pairs().into_iter().map(|pair| pair.map(|body| body as usize));
    let mut coming: BinaryHeap<_> = pairs.filter_map(|pair| foresee(bodies, &bounces, pair, 0.0)).collect();

    let mut impacts = Vec::new();
    let mut struck = Vec::new();
    while let Some(Reverse(Touch { seconds_bits, pair, bounces: seen })) = coming.pop() {
        if seen != pair.map(|body| bounces[body]) || seen.contains(&MOST_BOUNCES) {
            continue;
        }
        let seconds = f32::from_bits(seconds_bits);
        impacts.extend(collide(bodies, pair, seconds, surface));
        for body in pair {
            bounces[body] += 1;
            struck.retain(|&(earlier, _)| earlier != body);
            struck.push((body, reach(bodies[body].motion, bodies[body].shape)));
        }
        // The tree holds the old paths of every body struck in this tick, so those bodies are checked separately.
        for &(body, path) in &struck[struck.len() - 2..] {
            let mut near = tree.find(path);
            near.extend(struck.iter().filter(|(_, other)| other.overlaps(&path)).map(|&(other, _)| other));
            near.sort_unstable();
            near.dedup();
            let others = near.into_iter().filter(|&other| other != body && [other, body] != pair);
            coming.extend(
                others.filter_map(|other| {
                    foresee(bodies, &bounces, [body.min(other), body.max(other)], seconds)
                }),
            );
        }
    }

    for body in bodies {
        *body.motion = body.motion.after(TICK_SECONDS);
        if body.motion.angle.abs() > PI {
            body.motion.angle -= TAU.copysign(body.motion.angle);
        }
    }
    impacts
}

/// Bounces a pair `seconds` into the tick. Their motions are then wound back along their new paths, so that
/// every body's motion is still given as of the start of the tick.
fn collide(bodies: &mut [Body<'_>], pair: [usize; 2], seconds: f32, surface: Surface) -> Option<Impact> {
    let [one, other] = bodies.get_disjoint_mut(pair).ok()?;
    let motions = [one.motion.after(seconds), other.motion.after(seconds)];
    let contact = contact([one.shape, other.shape], motions.each_ref(), TOUCH)?;
    [*one.motion, *other.motion] = motions;
    let impact = bounce([one, other], pair, &contact, surface);
    [*one.motion, *other.motion] = [one.motion.after(-seconds), other.motion.after(-seconds)];
    impact
}
