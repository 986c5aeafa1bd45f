//! Computer pilots. A pilot can do nothing but set its ship's controls and target.

mod fight;
mod steer;

use serde::{Deserialize, Serialize};
use sim::Vec2;
use space_objects::{Ship, ShipId};

use super::{Controls, Craft, Scene};

/// What a pilot does when there is nobody to fight or to run from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Hold,
    /// Fly to a point, and stop there.
    Go(Vec2),
    /// Keep beside another ship, at an offset from it.
    Follow(ShipId, Vec2),
    /// Hold these controls, whatever happens.
    Script(Controls),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Temper {
    /// Fights until it is beaten.
    #[default]
    Bold,
    /// Never runs.
    Stubborn,
    /// Runs from any enemy.
    Timid,
    /// Keeps to its order, as the player's autopilot does.
    Heedless,
}

#[derive(Clone, Debug)]
pub struct Pilot {
    pub(crate) order: Order,
    pub(crate) temper: Temper,
    pub(crate) fleeing: bool,
    /// The velocity that it has chosen in place of the one it wanted, to get round something.
    pub(crate) detour: Option<Vec2>,
    /// Until this tick of the scene it is breaking off from an attack.
    pub(crate) breaking_until: u32,
}

impl Pilot {
    pub fn new(order: Order, temper: Temper) -> Self {
        Self { order, temper, fleeing: false, detour: None, breaking_until: 0 }
    }

    pub fn fleeing(&self) -> bool {
        self.fleeing
    }

    pub(super) fn is_scripted(&self) -> bool {
        matches!(self.order, Order::Script(_))
    }

    pub fn is_beaten(&self, ship: &Ship) -> bool {
        match self.temper {
            Temper::Bold => ship.is_beaten(),
            Temper::Timid => true,
            Temper::Stubborn | Temper::Heedless => false,
        }
    }

    fn decide(&mut self, scene: &Scene, craft: &Craft) -> (Controls, Option<ShipId>) {
        if let Order::Script(controls) = self.order {
            return (controls, craft.target);
        }
        if self.temper == Temper::Heedless {
            return (self.obey(scene, craft), craft.target);
        }
        let target = fight::choose_target(scene, craft);
        self.fleeing = target.is_some() && self.is_beaten(&craft.ship);
        let controls = match target {
            Some(threat) if self.fleeing => self.flee(scene, craft, threat),
            Some(target) => self.attack(scene, craft, target),
            None => self.obey(scene, craft),
        };
        (
            target.map_or(controls, |target| fight::with_triggers(controls, craft, target)),
            target.map(Craft::id),
        )
    }

    fn obey(&mut self, scene: &Scene, craft: &Craft) -> Controls {
        let wanted = match self.order {
            Order::Go(goal) => steer::arrival(scene, craft, goal),
            Order::Follow(leader, offset) => scene.craft(leader).map_or(Vec2::ZERO, |leader| {
                leader.motion.velocity + (leader.position() + offset - craft.position()) * 0.6
            }),
            Order::Hold | Order::Script(_) => Vec2::ZERO,
        };
        self.steer(scene, craft, wanted)
    }

    pub fn give_order(&mut self, order: Order) {
        self.order = order;
    }

    pub fn set_temper(&mut self, temper: Temper) {
        self.temper = temper;
    }
}

pub(super) fn think(scene: &mut Scene, at: usize) {
    if let Some(mut pilot) = scene.crafts[at].pilot.clone() {
        let craft = &scene.crafts[at];
        let (controls, target) =
            if craft.ship.is_disabled() { (Controls::default(), None) } else { pilot.decide(scene, craft) };
        let craft = &mut scene.crafts[at];
        craft.controls = controls;
        craft.target = target;
        craft.pilot = Some(pilot);
    }
}
