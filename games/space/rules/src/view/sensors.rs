//! The flown sector, as it shows from one ship.

use std::fmt;

use sim::{Bounds, Vec2};
use space_flight::{Craft, Loot, Rock, Scene, Shot};
use space_news::FactionId;
use space_objects::{Planet, ShipId};

use crate::Place;

/// What is large or bright enough to be seen from anywhere in a sector.
#[derive(Debug)]
pub struct Landmarks<'a> {
    pub place: &'a Place,
    pub planet: &'a Planet,
    pub owner: FactionId,
    pub station: Option<Vec2>,
    pub relay: Option<Vec2>,
    /// Where to dock.
    pub berth: Vec2,
}

/// Access to the scene that hides the ships beyond sensor range.
pub struct Sensors<'a> {
    scene: &'a Scene,
    own: &'a Craft,
    pub range: f32,
}

impl<'a> Sensors<'a> {
    pub(super) fn of(scene: &'a Scene, own: &'a Craft) -> Self {
        Self { scene, own, range: scene.sight_of(own) }
    }

    pub fn reach(&self, point: Vec2) -> bool {
        point.distance(self.own.position()) < self.range
    }

    /// The ships in range, except the viewer's own.
    pub fn ships(&self) -> impl Iterator<Item = &'a Craft> + use<'a> {
        self.scene.seen_by(self.own)
    }

    /// The ships in range, including the viewer's own.
    pub fn crafts(&self) -> impl Iterator<Item = &'a Craft> + use<'a> {
        self.ships().chain([self.own])
    }

    pub fn craft(&self, id: ShipId) -> Option<&'a Craft> {
        self.crafts().find(|craft| craft.id() == id)
    }

    pub fn threats(&self) -> impl Iterator<Item = &'a Craft> + use<'a> {
        self.scene.threats_to(self.own)
    }

    pub fn rocks(&self) -> &'a [Rock] {
        self.scene.rocks()
    }

    pub fn rocks_in(&self, area: Bounds) -> impl Iterator<Item = &'a Rock> + use<'a> {
        self.scene.rocks_in(area)
    }

    pub fn shots(&self) -> &'a [Shot] {
        self.scene.shots()
    }

    pub fn loot(&self) -> &'a [Loot] {
        self.scene.loot()
    }
}

/// Prints only what the sensors' methods can return, and not the whole scene.
impl fmt::Debug for Sensors<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<&Craft> = self.ships().collect();
        let rocks: Vec<_> =
            self.rocks().iter().map(|rock| (rock.form(), rock.motion(), rock.damage())).collect();
        (self.range, ships, rocks, self.shots(), self.loot()).fmt(formatter)
    }
}
