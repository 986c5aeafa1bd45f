//! All that a game holds, with no rules. Every other module works on it.

mod captain;
mod career;
mod chart;
mod company;
mod deeds;
mod dormant;
mod exploration;
mod mode;
mod mooring;
mod people;
mod radio;
mod stories;

pub use captain::{Captain, Disguise, Guests, Standing, Transponder, Verdict};
pub use career::{Career, Difficulty, Topic, WingOrder, Wingman};
pub use chart::{Chart, Place};
pub use company::{Building, Company, Property, Vessel};
pub use deeds::DeedRecord;
pub(crate) use deeds::LONGEST_SECONDS;
pub use dormant::Dormant;
pub use exploration::{Hearing, Hearsay, Lead, LeadState, Survey};
pub use mode::{Mode, Script, Skirmish};
pub use mooring::Berth;
pub(crate) use mooring::Mooring;
pub use people::{Acquaintance, Dealing, Officer, Post, Someone};
pub(crate) use radio::Radio;
pub use radio::{Answer, Hailing, Proposal};
pub use space_content::story::Ambition;
pub(crate) use stories::Rest;
pub use stories::{Claim, Matter, Member, Page, Run};

use std::sync::Arc;

use space_content::{Content, Tuning};
use space_flight::{Assault, Craft, Harm, Scene};
use space_objects::Goal;
use space_world::{Galaxy, Sector};

#[derive(Clone, Debug)]
pub struct Space {
    pub(crate) mode: Mode,
    pub(crate) galaxy: Galaxy,
    pub(crate) chart: Arc<Chart>,
    pub(crate) scene: Scene,
    pub(crate) dormant: Dormant,
    pub(crate) captain: Captain,
    pub(crate) mooring: Mooring,
    pub(crate) career: Career,
    pub(crate) assault: Option<Assault>,
    pub(crate) deeds: Vec<DeedRecord>,
    pub(crate) goal: Option<Goal>,
    pub(crate) kills: u32,
    /// The Afterdeath assist has been used.
    pub(crate) assisted: bool,
}

impl Space {
    pub fn content(&self) -> &Arc<Content> {
        self.galaxy.content()
    }

    pub fn tuning(&self) -> &Tuning {
        self.galaxy.tuning()
    }

    pub fn captain(&self) -> &Captain {
        &self.captain
    }

    pub fn record(&self) -> &Career {
        &self.career
    }

    /// The player's deeds, oldest first.
    pub fn deeds(&self) -> &[DeedRecord] {
        &self.deeds
    }

    pub fn assault(&self) -> Option<&Assault> {
        self.assault.as_ref()
    }

    /// Where the autopilot is taking the ship.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    pub fn visit(&self) -> Option<Berth> {
        self.mooring.visit
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn galaxy(&self) -> &Galaxy {
        &self.galaxy
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn sector(&self) -> &Sector {
        &self.galaxy[self.scene.square()]
    }

    pub fn player(&self) -> &Craft {
        self.scene.player()
    }

    /// What killed the player, if anything has.
    pub fn death(&self) -> Option<&Harm> {
        self.player().harm().filter(|_| self.player().ship().is_destroyed())
    }

    pub fn kills(&self) -> u32 {
        self.kills
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }
}
