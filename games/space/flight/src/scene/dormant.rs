//! A sector while the player is away: its seed, and a bounded list of what has changed.
//!
//! Its rocks stand still meanwhile, so all is as it was left. A rock that nothing has disturbed needs no entry,
//! since its place follows from the seed and the time for which the sector has been flown.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use sim::{Invalid, Random, Vec2};
use space_content::dice::{direction, pick};
use space_content::{Content, Entry, Hull, Listed, Origin, SectorKind};
use space_news::Square;
use space_objects::Planet;
use space_physics::{Motion, TICK_SECONDS};

use super::{Form, Loot, ROAMING_REACH, Rock, Scene, validate_motion};
use crate::scene::damage;

pub const MOST_KEPT_ROCKS: usize = 96;
/// After a long absence, only this many rocks stay where ships have left them.
const MOST_LASTING_ROCKS: usize = 24;
pub const MOST_KEPT_LOOT: usize = 32;
/// After this long, rocks that only bumped each other are back on their first paths, and new ones begin to
/// drift in for those that were mined.
const MINUTES_TO_SETTLE: u32 = 45;
/// No rock starts this near the planet's surface.
const CLEAR_SKY: f32 = 700.0;

#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub(crate) flown_ticks: u32,
    pub(crate) minutes_away: u32,
    /// The numbers of the sector's original rocks that no longer exist.
    pub(crate) gone: Vec<u16>,
    pub(crate) rocks: Vec<Rock>,
    pub(crate) loot: Vec<Loot>,
}

impl Changes {
    pub fn rest_for_a_minute(&mut self) {
        self.minutes_away = self.minutes_away.saturating_add(1);
        if self.minutes_away > MINUTES_TO_SETTLE {
            self.rocks.retain(|rock| rock.native.is_none() || rock.moved_by.is_some());
            self.gone.pop();
            self.rocks.truncate(self.rocks.len().saturating_sub(1).max(MOST_LASTING_ROCKS));
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.rocks.iter().try_for_each(|rock| validate_motion(&rock.motion))?;
        self.loot.iter().try_for_each(Loot::validate)
    }
}

/// A sector's original rocks and wrecks. Most are scattered evenly, and a third gather in clumps.
fn first_rocks(content: &Content, kind: SectorKind, planet: &Planet, random: &mut Random) -> Vec<Rock> {
    let conditions = content.conditions(kind);
    let anywhere =
        |random: &mut Random| Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * ROAMING_REACH;
    let clumps = [(); 9].map(|()| anywhere(random) * 0.72);
    // Only the base game's, so that switching a pack on or off does not move a sector's rocks.
    let is_wrecked = |hull: &&Entry<Hull>| hull.wrecks && hull.origin() == Origin::Base;
    let hulls: Vec<Entry<Hull>> = content.hulls().iter().filter(is_wrecked).cloned().collect();
    let mut rocks: Vec<Rock> = Vec::new();
    for number in 0..conditions.rocks + conditions.wrecks {
        let form = if number < conditions.wrecks {
            Form::Wreck(pick(random, &hulls))
        } else {
            Form::roll(conditions.ice_bonus, random)
        };
        let mut rock =
            Rock { native: Some(number as u16), strayed: false, ..Rock::adrift(form, Vec2::ZERO, random) };
        let is_free = |place: &Vec2| {
            let clear_of = |other: Vec2, radius: f32| {
                place.distance_squared(other)
                    > (radius + rock.shape.radius()) * (radius + rock.shape.radius())
            };
            clear_of(planet.position(), planet.radius() + CLEAR_SKY)
                && rocks.iter().all(|other| clear_of(other.motion.position, other.shape.radius() + 70.0))
        };
        let mut places = std::iter::repeat_with(|| match random.below(3) {
            1.. => anywhere(random),
            _ => pick(random, &clumps) + direction(random) * 1300.0 * random.unit().sqrt(),
        });
        rock.motion.position = places.find(is_free).unwrap_or_default();
        rocks.push(rock);
    }
    rocks
}

/// Drifts for `seconds`, turning back at the bounds of its roaming as it would in flight.
fn drifted(motion: Motion, seconds: f32) -> Motion {
    let mut motion = motion.after(seconds);
    for axis in 0..2 {
        let lap =
            (motion.position[axis] + ROAMING_REACH).rem_euclid(4.0 * ROAMING_REACH) - 2.0 * ROAMING_REACH;
        motion.position[axis] = ROAMING_REACH - lap.abs();
        motion.velocity[axis] *= if lap > 0.0 { -1.0 } else { 1.0 };
    }
    Motion { angle: (motion.angle + PI).rem_euclid(TAU) - PI, ..motion }
}

/// Rounds a motion to two decimals, which keeps saves small.
fn rounded(motion: Motion) -> Motion {
    <[f32; 6]>::from(motion).map(|value| (value * 100.0).round() / 100.0).into()
}

/// The sector as it was left, with no ships in it.
/// `random` is the sector's own, from which its first rocks come.
pub fn wake(
    content: &Arc<Content>,
    square: Square,
    kind: SectorKind,
    planet: &Planet,
    changes: Changes,
    mut random: Random,
) -> Scene {
    let mut scene = Scene::empty(content, square, kind);
    scene.ticks = changes.flown_ticks;
    scene.rocks = changes.rocks;
    scene.loot = changes.loot;
    let kept: Vec<u16> = scene.rocks.iter().filter_map(|rock| rock.native).chain(changes.gone).collect();
    for mut rock in first_rocks(content, kind, planet, &mut random) {
        rock.motion = drifted(rock.motion, scene.ticks as f32 * TICK_SECONDS);
        // A rock whose changes were not kept returns to its original path, where another rock may now be.
        let in_the_way = |other: &Rock| other.shape.overlap(&other.motion, &rock.shape, &rock.motion) > 8.0;
        let fallen = rock.motion.position.distance(planet.position()) < planet.radius();
        if !rock.native.is_some_and(|number| kept.contains(&number))
            && !fallen
            && !scene.rocks.iter().any(in_the_way)
        {
            scene.rocks.push(rock);
        }
    }
    scene
}

/// Reduces a scene to its changes. Rocks that ships have moved are kept first, and then what lies nearest to `exit`.
pub fn put_to_sleep(mut scene: Scene, exit: Vec2) -> Changes {
    let derelicts: Vec<_> = scene.crafts.extract_if(.., |craft| craft.ship.is_derelict()).collect();
    for craft in derelicts.iter() {
        damage::leave_wreck(&mut scene, craft, craft.motion.spin);
    }
    let conditions = scene.conditions();
    let mut gone: Vec<u16> = (0..(conditions.rocks + conditions.wrecks) as u16).collect();
    gone.retain(|&number| scene.rocks.iter().all(|rock| rock.native != Some(number)));

    scene.rocks.retain(|rock| rock.strayed);
    sim::sort_by_key(&mut scene.rocks, |rock| {
        (rock.moved_by.is_none(), rock.motion.position.distance(exit) as u32)
    });
    scene.rocks.truncate(MOST_KEPT_ROCKS);
    for rock in scene.rocks.iter_mut() {
        (rock.motion, rock.damage) = (rounded(rock.motion), rock.damage.floor());
    }
    sim::sort_by_key(&mut scene.loot, |lump| lump.position.distance(exit) as u32);
    super::loot::gather(&mut scene.loot, MOST_KEPT_LOOT);
    for lump in scene.loot.iter_mut() {
        (lump.position, lump.velocity) = (lump.position.round(), Vec2::ZERO);
    }
    Changes { flown_ticks: scene.ticks, minutes_away: 0, gone, rocks: scene.rocks, loot: scene.loot }
}
