//! A career: its opening, its jobs, its hired wings, its ambitions, and the ways out of any dead end.

pub mod ambitions;
pub(crate) mod errands;
pub mod jobs;
pub mod lifelines;
pub mod opening;
pub mod wing;

use serde::{Deserialize, Serialize};
use space_content::Tuning;
use space_world::Galaxy;

use crate::{Event, Space};
pub use ambitions::Ambition;
pub use jobs::{End, Job};
pub(crate) use opening::Opening;
pub use opening::{Epilogue, Lesson};
pub use wing::{WingOrder, Wingman};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Harsh,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Normal, Self::Harsh];

    /// The share of each blow that the player's ship takes.
    pub(crate) fn harm_share(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Gentle => tuning.difficulty.gentle_share,
            Self::Normal => tuning.difficulty.normal_share,
            Self::Harsh => tuning.difficulty.harsh_share,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    pub(crate) difficulty: Difficulty,
    /// Those under way, and the last few that have ended.
    pub(crate) jobs: Vec<Job>,
    pub(crate) wing: Vec<Wingman>,
    pub(crate) wing_order: WingOrder,
    /// For a loaned hull.
    pub(crate) debt: u32,
    /// Of a credit, which takings have made due and which is not repaid yet.
    pub(crate) due_hundredths: u8,
    /// The jobs done for each faction.
    pub(crate) merit: Vec<(space_news::FactionId, u32)>,
    /// The ambitions that have been achieved, each with its time.
    pub(crate) achieved: Vec<(Ambition, u32)>,
    /// When the last crime was done that the player knows a port to have proved.
    pub(crate) named: Option<u32>,
    pub(crate) opening: Option<Opening>,
}

impl Career {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn achieved(&self) -> &[(Ambition, u32)] {
        &self.achieved
    }

    pub fn wing_order(&self) -> WingOrder {
        self.wing_order
    }

    pub fn wing(&self) -> &[Wingman] {
        &self.wing
    }

    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    pub fn merit(&self) -> &[(space_news::FactionId, u32)] {
        &self.merit
    }

    pub fn debt(&self) -> u32 {
        self.debt
    }

    pub(crate) fn is_sound(&self, galaxy: &Galaxy) -> bool {
        self.jobs.iter().all(|job| job.is_sound(galaxy))
            && self.wing.iter().all(|wingman| galaxy.could_know(&wingman.knowledge))
            && self.merit.iter().all(|&(faction, _)| galaxy.has_faction(faction))
    }
}

pub(crate) fn set_difficulty(space: &mut Space, difficulty: Difficulty) {
    space.career.difficulty = difficulty;
    space.scene.player_mut().set_harm_share(difficulty.harm_share(space.galaxy.tuning()));
}

/// Follows up a command, whose events begin at `first`. `is_new_second` if it has ended one.
pub(crate) fn follow_career(space: &mut Space, first: usize, is_new_second: bool, events: &mut Vec<Event>) {
    for at in first..events.len() {
        if events[at].concerns_career() {
            let event = events[at].clone();
            errands::note_for_jobs(space, &event, events);
            opening::note_for_opening(space, &event, events);
        }
    }
    if is_new_second || space.visit().is_some() {
        errands::review_jobs(space, events);
        opening::teach(space, events);
        ambitions::weigh_ambitions(space, events);
    }
    if is_new_second {
        wing::lead_wing(space, events);
    }
}
