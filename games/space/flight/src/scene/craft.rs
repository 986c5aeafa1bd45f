//! A ship in flight, and how it answers its controls. The player and the computer have the same ones.

use std::f32::consts::{PI, TAU};

use serde::{Deserialize, Serialize};
use sim::{Rejected, Vec2};
use space_content::{Conditions, Stat};
use space_news::{FactionId, PartyId};
use space_objects::{Ship, ShipId};
use space_physics::{Body, Motion, TICK_SECONDS};

use super::Pilot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Controls {
    /// From -1, for a full turn to the left, to 1.
    pub turn: f32,
    /// An angle to turn toward, in place of `turn`.
    pub heading: Option<f32>,
    pub thrust: bool,
    pub brake: bool,
    /// Whether to fire the guns.
    pub fire: bool,
    /// Whether to launch rockets and missiles.
    pub launch: bool,
    pub warp: bool,
}

impl Controls {
    pub fn validate(self) -> Result<(), Rejected> {
        if (-1.0..=1.0).contains(&self.turn) && self.heading.is_none_or(|angle| angle.abs() < 1e3) {
            Ok(())
        } else {
            Err(Rejected("turn must be from -1 to 1, and heading an angle in radians"))
        }
    }
}

/// What last harmed a ship.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    Shot { by: ShipId, name: String, weapon: space_content::Entry<space_content::Outfit> },
    Rammed { by: ShipId, is_its_doing: bool, name: String },
    Crashed { into: crate::Material, speed: f32, pushed_by: Option<ShipId> },
    Defence { site: space_content::Site, planet: String },
    SelfDestruct,
}

#[derive(Clone, Debug)]
pub struct Craft {
    pub(crate) ship: Ship,
    pub(crate) motion: Motion,
    pub(crate) side: PartyId,
    pub(crate) flag: FactionId,
    /// The carrier that launched it.
    pub(crate) mother: Option<ShipId>,
    pub(crate) foes: Vec<PartyId>,
    /// `None` while the player flies it by hand.
    pub(crate) pilot: Option<Pilot>,
    /// Whether the player is still in the opening's lessons, when nobody minds their bumps and stray shots.
    pub(crate) is_learner: bool,
    pub(crate) controls: Controls,
    pub(crate) target: Option<ShipId>,
    pub(crate) heat: f32,
    pub(crate) overheated: bool,
    /// From 0 after a warp to 1 when it is ready.
    pub(crate) warp_charge: f32,
    pub(crate) harm: Option<Harm>,
    pub(crate) ticks_since_harm: u32,
    /// The share of each blow that it takes.
    pub(crate) harm_share: f32,
    /// The points of the player's blows that it is still overlooking.
    pub(crate) grievance: f32,
    /// The ticks that its crew has spent on repairs since it was disabled.
    pub(crate) repair_ticks: u32,
    /// For this many more ticks, nothing harms the ship.
    pub(crate) immune_ticks: u32,
    /// Seconds until each mount can fire.
    pub(crate) reloads: Vec<f32>,
}

/// The turn from one angle to another, the short way round.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Craft {
    pub fn new(ship: Ship, motion: Motion, side: PartyId, pilot: Option<Pilot>) -> Self {
        Self {
            ship,
            motion,
            side,
            flag: FactionId::FREE,
            mother: None,
            foes: Vec::new(),
            pilot,
            controls: Controls::default(),
            target: None,
            heat: 0.0,
            overheated: false,
            warp_charge: 1.0,
            harm: None,
            ticks_since_harm: u32::MAX,
            harm_share: 1.0,
            is_learner: false,
            grievance: 0.0,
            repair_ticks: 0,
            immune_ticks: 0,
            reloads: Vec::new(),
        }
    }

    pub fn immune_ticks(&self) -> u32 {
        self.immune_ticks
    }

    pub fn warp_charge(&self) -> f32 {
        self.warp_charge
    }

    pub fn heat(&self) -> f32 {
        self.heat
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }

    pub fn ticks_since_harm(&self) -> u32 {
        self.ticks_since_harm
    }

    pub fn overheated(&self) -> bool {
        self.overheated
    }

    pub fn foes(&self) -> &[PartyId] {
        &self.foes
    }

    pub fn flag(&self) -> FactionId {
        self.flag
    }

    pub fn pilot(&self) -> Option<&Pilot> {
        self.pilot.as_ref()
    }

    pub fn target(&self) -> Option<ShipId> {
        self.target
    }

    pub fn mother(&self) -> Option<ShipId> {
        self.mother
    }

    pub fn repair_ticks(&self) -> u32 {
        self.repair_ticks
    }

    pub fn harm(&self) -> Option<&Harm> {
        self.harm.as_ref()
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    pub fn side(&self) -> PartyId {
        self.side
    }

    pub fn id(&self) -> ShipId {
        self.ship.id()
    }

    pub fn position(&self) -> Vec2 {
        self.motion.position
    }

    pub fn radius(&self) -> f32 {
        self.ship.hull().shape.radius()
    }

    pub fn distance_to(&self, other: &Self) -> f32 {
        self.position().distance(other.position())
    }

    pub fn is_hostile_to(&self, other: &Self) -> bool {
        self.foes.contains(&other.side) || other.foes.contains(&self.side)
    }

    /// How far its crew has got with making a disabled ship fly, from 0 to 1.
    pub fn repair_progress(&self) -> f32 {
        let tuning = self.ship.tuning().craft;
        self.repair_ticks as f32
            / if self.id() == ShipId::PLAYER { tuning.player_repair_ticks } else { tuning.repair_ticks }
                as f32
    }

    /// Where to aim a shot of `speed` at `target`, from where this ship is. A shot keeps its ship's velocity.
    pub fn lead(&self, target: &Self, speed: f32) -> Vec2 {
        let apart = target.position() - self.position();
        let relative = target.motion.velocity - self.motion.velocity;
        let margin = speed * speed - relative.length_squared();
        let away = apart.dot(relative);
        if margin <= 1.0 {
            return target.position();
        }
        target.position()
            + relative * (away + (away * away + margin * apart.length_squared()).sqrt()) / margin
    }

    pub(super) fn fly(&mut self, conditions: &Conditions) {
        let tuning = self.ship.tuning().craft;
        let Controls { turn, heading, thrust, brake, .. } = self.controls;
        let motion = &mut self.motion;
        if self.ship.is_disabled() {
            // A disabled ship tumbles on, and slowly comes to rest so that it can be reached.
            motion.velocity *= 1.0 - 0.5 * TICK_SECONDS;
            motion.spin *= 1.0 - 0.5 * TICK_SECONDS;
            return;
        }
        let rate = self.ship.turn_rate();
        let wanted = heading
            .map_or(turn * rate, |heading| turn_between(motion.angle, heading) * 8.0)
            .clamp(-rate, rate);
        let most = rate * tuning.turn_response_times * TICK_SECONDS;
        motion.spin += (wanted - motion.spin).clamp(-most, most);

        let push = self.ship.acceleration() * TICK_SECONDS;
        let top_speed = self.ship.top_speed() * conditions.speed;
        // Thrust is added whole and the sum is then shortened, so a ship at top speed still steers. One that a
        // blow has thrown faster than that slows down gently.
        let limit = top_speed.max(motion.velocity.length() - push / 2.0);
        if brake {
            motion.velocity = motion.velocity.move_towards(Vec2::ZERO, push);
        }
        if thrust {
            motion.velocity += motion.forward() * push;
        }
        motion.velocity = motion.velocity.clamp_length_max(limit);
    }

    /// Cools, recharges and repairs for a tick. Returns whether a disabled ship has just come back to life.
    pub(super) fn recover(&mut self, conditions: &Conditions) -> bool {
        let tuning = self.ship.tuning().craft;
        self.heat = (self.heat - self.ship.stat(Stat::Cooling) * conditions.cooling * TICK_SECONDS).max(0.0);
        self.overheated &= self.heat > tuning.cooled_points;
        self.warp_charge = (self.warp_charge
            + self.ship.stat(Stat::Warp).max(0.0) / 100.0 / tuning.warp_seconds * TICK_SECONDS)
            .min(1.0);
        self.ticks_since_harm = self.ticks_since_harm.saturating_add(1);
        self.grievance = (self.grievance - tuning.forgiven_a_second_points * TICK_SECONDS).max(0.0);
        self.immune_ticks = self.immune_ticks.saturating_sub(1);
        if self.ship.is_disabled() {
            self.repair_ticks += u32::from(self.ship.crew() > 0);
            if self.repair_progress() < 1.0 {
                return false;
            }
            self.ship.patch_up();
            self.repair_ticks = 0;
            return true;
        }
        if self.ticks_since_harm > tuning.shield_delay_ticks {
            self.ship.recharge(conditions.recharge * TICK_SECONDS);
        }
        false
    }

    pub(super) fn body(&mut self) -> Body<'_> {
        Body { mass: self.ship.mass(), shape: &self.ship.hull().shape, motion: &mut self.motion }
    }
}
