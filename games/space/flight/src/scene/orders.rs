//! What a game can do to a craft between two ticks.

use sim::Vec2;
use space_content::OVERHEATED;
use space_news::{FactionId, PartyId};
use space_objects::{Ship, ShipId};
use space_physics::Motion;

use super::{Controls, Craft, Pilot};

impl Craft {
    pub fn raise_flag(&mut self, flag: FactionId) {
        self.flag = flag;
    }

    /// The craft with its warp spent, as if it had just warped here.
    pub fn warped_in(self) -> Self {
        Self { warp_charge: 0.0, ..self }
    }

    pub fn ship_mut(&mut self) -> &mut Ship {
        &mut self.ship
    }

    pub fn hold_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    pub fn aim_at(&mut self, target: Option<ShipId>) {
        self.target = target;
    }

    /// Gives the craft to a computer pilot. With `None`, it obeys whatever controls are set.
    pub fn hand_to(&mut self, pilot: Option<Pilot>) {
        self.pilot = pilot;
    }

    pub fn pilot_mut(&mut self) -> Option<&mut Pilot> {
        self.pilot.as_mut()
    }

    pub fn join(&mut self, side: PartyId) {
        self.side = side;
    }

    pub fn set_foes(&mut self, foes: &[PartyId]) {
        foes.clone_into(&mut self.foes);
    }

    pub fn set_learner(&mut self, is_learner: bool) {
        self.is_learner = is_learner;
    }

    /// Sets the share of each blow's damage that the craft takes.
    pub fn set_harm_share(&mut self, share: f32) {
        self.harm_share = share;
    }

    /// Moves the craft elsewhere, and clears its target.
    pub fn carry_to(&mut self, motion: Motion) {
        self.motion = motion;
        self.target = None;
    }

    pub fn set_motion(&mut self, motion: Motion) {
        self.motion = motion;
    }

    /// Matches the velocity of what the craft is moored to, stops its spin, and drops any computer pilot.
    pub fn moor(&mut self, velocity: Vec2) {
        self.motion.velocity = velocity;
        self.motion.spin = 0.0;
        self.pilot = None;
    }

    /// Fills the shield, cools the ship and charges the warp, which a stay in port does for free.
    pub fn rest(&mut self) {
        self.ship.fill_shield();
        self.heat = 0.0;
        self.warp_charge = 1.0;
    }

    pub fn heat_up(&mut self, heat: f32) {
        self.heat += heat;
        self.overheated = self.heat >= OVERHEATED;
    }

    /// Gets a disabled ship going at once, as when others repair it.
    pub fn patch_up(&mut self) {
        self.ship.patch_up();
        self.restart_repairs();
    }

    /// Resets the crew's progress with repairs, as if the ship had only now been disabled.
    pub fn restart_repairs(&mut self) {
        self.repair_ticks = 0;
    }

    pub fn make_immune(&mut self, ticks: u32) {
        self.immune_ticks = ticks;
    }

    pub fn revive(&mut self) {
        self.ship.repair();
        self.harm = None;
        self.restart_repairs();
    }

    /// Leaves the craft in the scene with no crew, on a side of its own.
    pub fn make_derelict(&mut self, side: PartyId) {
        self.side = side;
        self.pilot = None;
        self.mother = None;
        self.foes.clear();
        self.ship.abandon();
    }
}
