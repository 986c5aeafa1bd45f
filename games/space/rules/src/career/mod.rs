//! A career: its stories, its hired wings, its ambitions, and the ways out of any dead end.

pub mod ambitions;

pub mod lifelines;

pub mod wing;

use crate::story::{Claim, Rest, Run, flow};
use serde::{Deserialize, Serialize};
use sim::Invalid;
use space_content::Content;
use space_content::Tuning;
use space_news::Extent;
use space_news::{FactionId, Id};

use crate::{Event, Space};
pub use ambitions::Ambition;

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
    /// Jobs and tales: those under way, and the last few that have ended.
    pub(crate) jobs: Vec<Run>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) rests: Vec<Rest>,
    pub(crate) wing: Vec<Wingman>,
    pub(crate) wing_order: WingOrder,
    /// For a loaned hull.
    pub(crate) debt: u32,
    /// Of a credit, which takings have made due and which is not repaid yet.
    pub(crate) due_hundredths: u8,
    /// The jobs done for each faction.
    pub(crate) merit: Vec<(FactionId, u32)>,
    /// The ambitions that have been achieved, each with its time.
    pub(crate) achieved: Vec<(Ambition, u32)>,
    /// When the last crime was done that the player knows a port to have proved.
    pub(crate) named: Option<u32>,
    pub(crate) opening: Option<Run>,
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

    pub fn jobs(&self) -> &[Run] {
        &self.jobs
    }

    pub fn opening(&self) -> Option<&Run> {
        self.opening.as_ref()
    }

    /// All that are under way, the opening first.
    pub fn stories(&self) -> impl Iterator<Item = &Run> {
        self.opening.iter().chain(&self.jobs).filter(|run| run.end.is_none())
    }

    /// What the opening is teaching now.
    pub fn lesson(&self, content: &Content) -> Option<Id> {
        self.opening.as_ref()?.script(content)?.1.lesson
    }

    /// Pay that is still owed.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(crate) fn add_merit(&mut self, flag: FactionId) {
        match self.merit.iter_mut().find(|(faction, _)| *faction == flag) {
            Some((_, jobs)) => *jobs = jobs.saturating_add(1),
            None => self.merit.push((flag, 1)),
        }
    }

    pub fn merit(&self) -> &[(FactionId, u32)] {
        &self.merit
    }

    pub fn debt(&self) -> u32 {
        self.debt
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        self.stories().try_for_each(|run| run.validate(extent))?;
        self.claims.iter().try_for_each(|claim| claim.validate(extent))?;
        self.wing.iter().try_for_each(|wingman| wingman.knowledge.validate(extent))?;
        self.merit.iter().try_for_each(|&(faction, _)| extent.validate_faction(faction))
    }
}

pub(crate) fn set_difficulty(space: &mut Space, difficulty: Difficulty) {
    space.career.difficulty = difficulty;
    space.scene.player_mut().set_harm_share(difficulty.harm_share(space.galaxy.tuning()));
}

/// Follows up a command, whose events begin at `first`. `is_new_second` if it has ended one.
pub(crate) fn follow_career(space: &mut Space, first: usize, is_new_second: bool, events: &mut Vec<Event>) {
    flow::follow(space, first, is_new_second, events);
    if is_new_second || space.visit().is_some() {
        ambitions::weigh_ambitions(space, events);
    }
    if is_new_second {
        wing::lead_wing(space, events);
    }
}
