//! The sector that the player is in, in full physics.

pub mod bays;
mod craft;
pub mod damage;
pub mod dormant;
pub mod loot;
mod orders;
pub(crate) mod pilot;
pub mod places;
mod rock;
pub(crate) mod shots;
pub(crate) mod weapons;

use sim::Invalid;
use sim::require;
use sim::{Bounds, Quadtree, Random, Vec2};
use space_content::{Conditions, Content, Tuning};
use space_content::{SectorKind, Stat};
use space_news::Extent;
use space_news::{PartyId, SECTOR_REACH, Square};
use space_objects::{Planet, ShipId};
use space_physics::{Body, Motion, Shape, Surface, reach};
use std::sync::Arc;

use crate::FlightEvent;
pub use craft::{Controls, Craft, Harm, turn_between};
pub(crate) use damage::Blow;
pub use dormant::Changes;
pub use dormant::MOST_KEPT_ROCKS;
pub use loot::Loot;
pub use pilot::{Order, Pilot, Temper};
pub use rock::{Form, Material, Rock, Size};
pub use shots::Shot;

/// Rocks turn back this far out: beyond the edge, where that is seldom seen.
const ROAMING_REACH: f32 = SECTOR_REACH + 700.0;

/// A body of the scene, by its index among the crafts or the rocks. The index is valid until the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Craft(usize),
    Rock(usize),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) square: Square,
    pub(crate) kind: SectorKind,
    /// For how long this sector has been flown, over all visits.
    pub(crate) ticks: u32,
    /// The player's craft comes first. Other crates do not depend on that, since they use [`Self::player`].
    pub(crate) crafts: Vec<Craft>,
    pub(crate) rocks: Vec<Rock>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) loot: Vec<Loot>,
    /// The crafts and then the rocks, as of the last [`Self::index`].
    pub(crate) tree: Quadtree,
    pub(crate) content: Arc<Content>,
    pub(crate) tuning: Arc<Tuning>,
}

/// What a tick draws on, and reports to.
pub struct Tick<'a> {
    pub random: Random,
    pub planet: &'a mut Planet,
    pub events: &'a mut Vec<FlightEvent>,
}

fn validate_motion(motion: &Motion) -> Result<(), Invalid> {
    require(
        <[f32; 6]>::from(*motion).iter().all(|value| value.abs() < 1e5),
        "a body is too far out or too fast",
    )
}

impl Scene {
    pub(crate) fn empty(content: &Arc<Content>, square: Square, kind: SectorKind) -> Self {
        let (crafts, rocks, shots, loot) = Default::default();
        Self {
            square,
            kind,
            ticks: 0,
            crafts,
            rocks,
            shots,
            loot,
            tree: Quadtree::default(),
            content: Arc::clone(content),
            tuning: Arc::clone(content.tuning()),
        }
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn kind(&self) -> SectorKind {
        self.kind
    }

    pub fn conditions(&self) -> Conditions {
        self.content.conditions(self.kind)
    }

    pub fn loot(&self) -> &[Loot] {
        &self.loot
    }

    pub fn crafts(&self) -> &[Craft] {
        &self.crafts
    }

    pub fn square(&self) -> Square {
        self.square
    }

    pub fn rocks(&self) -> &[Rock] {
        &self.rocks
    }

    pub fn player(&self) -> &Craft {
        &self.crafts[0]
    }

    pub fn player_mut(&mut self) -> &mut Craft {
        &mut self.crafts[0]
    }

    /// Every craft but the player's, the oldest first.
    pub fn others(&self) -> &[Craft] {
        &self.crafts[1..]
    }

    pub fn others_mut(&mut self) -> &mut [Craft] {
        &mut self.crafts[1..]
    }

    pub fn craft_mut(&mut self, id: ShipId) -> Option<&mut Craft> {
        self.crafts.iter_mut().find(|craft| craft.id() == id)
    }

    /// The player's craft, and one of the others.
    pub fn player_and(&mut self, id: ShipId) -> Option<(&mut Craft, &mut Craft)> {
        let (player, others) = self.crafts.split_first_mut()?;
        Some((player, others.iter_mut().find(|craft| craft.id() == id)?))
    }

    /// Removes and returns the crafts for which `leaves` is true, but never the player's.
    pub fn remove(&mut self, mut leaves: impl FnMut(&Craft) -> bool) -> Vec<Craft> {
        self.crafts.extract_if(1.., |craft| leaves(craft)).collect()
    }

    /// Takes out the player's side, the player first. The scene can then only be put to sleep.
    pub fn remove_own_side(&mut self) -> Vec<Craft> {
        let side = self.player().side;
        self.crafts.extract_if(.., |craft| craft.side == side).collect()
    }

    /// Puts a craft exactly where it is. The first to be added is the player's.
    pub fn place(&mut self, craft: Craft) {
        self.crafts.push(craft);
    }

    pub fn add_rock(&mut self, rock: Rock) {
        self.rocks.push(rock);
    }

    pub fn add_loot(&mut self, lump: Loot) {
        self.loot.push(lump);
    }

    pub fn keep_rocks(&mut self, is_kept: impl FnMut(&Rock) -> bool) {
        self.rocks.retain(is_kept);
    }

    pub fn craft(&self, id: ShipId) -> Option<&Craft> {
        self.crafts.iter().find(|craft| craft.id() == id)
    }

    pub fn sight_of(&self, craft: &Craft) -> f32 {
        craft.ship.stat(Stat::Sensors) * self.conditions().range
    }

    /// The other ships within the sensor range of `craft`.
    pub fn seen_by<'a>(&'a self, craft: &'a Craft) -> impl Iterator<Item = &'a Craft> {
        let sight = self.sight_of(craft);
        self.crafts.iter().filter(move |other| {
            other.id() != craft.id() && other.distance_to(craft) - other.radius() < sight
        })
    }

    /// The ships that `craft` can see and that can do it harm.
    pub fn threats_to<'a>(&'a self, craft: &'a Craft) -> impl Iterator<Item = &'a Craft> {
        self.seen_by(craft).filter(|other| {
            other.is_hostile_to(craft)
                && !other.ship.is_disabled()
                && other.ship.hull().role != space_content::Role::Pod
        })
    }

    /// Everything that may reach into `area` during the next tick.
    pub fn things_in(&self, area: Bounds) -> impl Iterator<Item = Thing> + use<> {
        let crafts = self.crafts.len();
        self.tree.find(area).into_iter().map(move |number| Self::thing(number, crafts))
    }

    pub fn rocks_in(&self, area: Bounds) -> impl Iterator<Item = &Rock> {
        self.things_in(area).filter_map(|thing| match thing {
            Thing::Rock(at) => Some(&self.rocks[at]),
            Thing::Craft(_) => None,
        })
    }

    fn thing(number: usize, crafts: usize) -> Thing {
        number.checked_sub(crafts).map_or(Thing::Craft(number), Thing::Rock)
    }

    fn solid(&self, thing: Thing) -> (&Motion, &Shape) {
        match thing {
            Thing::Craft(at) => (&self.crafts[at].motion, &self.crafts[at].ship.hull().shape),
            Thing::Rock(at) => (&self.rocks[at].motion, &self.rocks[at].shape),
        }
    }

    fn solids(&self) -> impl Iterator<Item = (&Motion, &Shape)> {
        let things = (0..self.crafts.len()).map(Thing::Craft).chain((0..self.rocks.len()).map(Thing::Rock));
        things.map(|thing| self.solid(thing))
    }

    /// Rebuilds the quadtree. Call this after every change to the lists of crafts and rocks, before any search.
    pub fn index(&mut self) {
        let boxes: Vec<Bounds> = self.solids().map(|(motion, shape)| reach(motion, shape)).collect();
        self.tree.fill(&boxes);
    }

    /// Plays a tick. Returns the ships that it destroyed, apart from the player's, which stays in its place.
    pub fn step(&mut self, tick: &mut Tick<'_>) -> Vec<Craft> {
        self.ticks = self.ticks.saturating_add(1);
        let conditions = self.conditions();
        for at in 0..self.crafts.len() {
            pilot::think(self, at);
        }
        for craft in &mut self.crafts {
            if craft.recover(&conditions) {
                tick.events.push(FlightEvent::Repaired(craft.id()));
            }
            craft.fly(&conditions);
        }
        for at in 0..self.crafts.len() {
            weapons::fire_weapons(self, at, tick);
        }
        shots::move_shots(self, tick);

        let velocities: Vec<Vec2> = self.crafts.iter().map(|craft| craft.motion.velocity).collect();
        let crafts = self.crafts.iter_mut().map(Craft::body);
        let mut bodies: Vec<Body<'_>> = crafts.chain(self.rocks.iter_mut().map(Rock::body)).collect();
        let impacts = space_physics::step(&mut bodies, &self.tree, Surface::USUAL);
        damage::take_impacts(self, &impacts, &velocities, tick);
        self.keep_rocks_in(tick);
        damage::break_rocks(self, tick);
        let lost = damage::remove_destroyed(self, tick);
        loot::move_loot(self, tick);
        for at in 0..self.crafts.len() {
            places::warp(self, at, tick);
        }
        bays::work_bays(self, tick);
        lost
    }

    /// Turns back the rocks that have roamed too far, and drops those that have reached the planet.
    fn keep_rocks_in(&mut self, tick: &mut Tick<'_>) {
        let tuning = self.tuning.collision;
        let centre = tick.planet.position();
        let radius = tick.planet.radius();
        self.rocks.retain_mut(|rock| {
            let Motion { position, velocity, .. } = &mut rock.motion;
            for axis in 0..2 {
                if position[axis].abs() > ROAMING_REACH && position[axis] * velocity[axis] > 0.0 {
                    velocity[axis] = -velocity[axis];
                }
            }
            let fallen = position.distance_squared(centre) < radius * radius;
            if fallen {
                let at = *position;
                let speed_squared = velocity.length_squared();
                let dead = tick.planet.strike(rock.mass() * speed_squared / 2.0);
                tick.events.push(FlightEvent::PlanetStruck {
                    at,
                    radius: rock.radius(),
                    dead,
                    by: rock.moved_by.filter(|_| speed_squared > tuning.thrown_px_s * tuning.thrown_px_s),
                });
            }
            !fallen
        });
    }

    pub fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        require(
            self.crafts.first().is_some_and(|craft| craft.id() == ShipId::PLAYER),
            "the player's ship is missing",
        )?;
        for craft in &self.crafts {
            craft.ship.validate(extent)?;
            extent.validate_faction(craft.flag)?;
            let numbers = [craft.heat, craft.harm_share, craft.warp_charge, craft.controls.turn].into_iter();
            require(
                numbers.chain(craft.controls.heading).all(f32::is_finite),
                "a ship's gauge is not a number",
            )?;
        }
        self.solids().try_for_each(|(motion, _)| validate_motion(motion))?;
        self.shots.iter().try_for_each(Shot::validate)?;
        self.loot.iter().try_for_each(Loot::validate)
    }
}

impl Rock {
    pub fn body(&mut self) -> Body<'_> {
        Body { mass: self.mass(), shape: &self.shape, motion: &mut self.motion }
    }
}

/// Where a point that has left a sector is in the coordinates of the next.
pub fn across_edge(from: Square, to: Square, point: Vec2) -> Vec2 {
    (point - from.offset_of(to)).clamp(Vec2::splat(1.0 - SECTOR_REACH), Vec2::splat(SECTOR_REACH - 1.0))
}
