//! What a career has under way and has achieved.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use space_content::story::Ambition;
use space_content::{Content, Tuning};
use space_news::{Extent, FactionId, Id, Knowledge};
use space_objects::ShipId;

use crate::state::{Radio, Rest};
use crate::{Acquaintance, Claim, Company, Hailing, Officer, Page, Run};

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
    /// The jobs under way, and the last few that have ended.
    pub(crate) jobs: Vec<Run>,
    /// Every tale that has been begun, in that order. They are the journal.
    pub(crate) tales: Vec<Run>,
    /// The last chapter that has ended a thread or an ambition, and when it did.
    pub(crate) finale: Option<(Id, u32)>,
    pub(crate) past: Option<Id>,
    pub(crate) officers: Vec<Officer>,
    pub(crate) acquaintances: Vec<Acquaintance>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) rests: Vec<Rest>,
    pub(crate) wing: Vec<Wingman>,
    pub(crate) wing_order: WingOrder,
    /// The credits owed for a loaned hull.
    pub(crate) debt: u32,
    /// Hundredths of a credit that are due towards the debt, carried over to the next repayment.
    pub(crate) due_hundredths: u8,
    /// The jobs done for each faction.
    pub(crate) merit: Vec<(FactionId, u32)>,
    /// The ambitions that have been achieved, each with its time.
    pub(crate) achieved: Vec<(Ambition, u32)>,
    /// The time of the latest crime that the player knows a port to have proved.
    pub(crate) named: Option<u32>,
    pub(crate) opening: Option<Run>,
    pub(crate) company: Company,
    pub(crate) radio: Radio,
    /// The topics that have been explained to the player.
    pub(crate) taught: Vec<Topic>,
}

impl Career {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn achieved(&self) -> &[(Ambition, u32)] {
        &self.achieved
    }

    pub fn company(&self) -> &Company {
        &self.company
    }

    /// The hail that waits for an answer.
    pub fn hailing(&self) -> Option<&Hailing> {
        self.radio.hailing.as_ref()
    }

    pub fn taught(&self) -> &[Topic] {
        &self.taught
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

    pub fn tales(&self) -> &[Run] {
        &self.tales
    }

    pub fn tale(&self, story: Id) -> Option<&Run> {
        self.tales.iter().find(|run| run.story == story)
    }

    /// The tale whose last page has come in flight within `seconds`.
    pub fn fresh_page(&self, now: u32, seconds: u32) -> Option<&Run> {
        let is_fresh = |page: &Page| page.in_flight && page.time.saturating_add(seconds) > now;
        // What came of a choice has been read where the choice was made.
        let is_read = |run: &Run| {
            let mut latest = run
                .pages
                .iter()
                .rev()
                .take_while(|page| Some(page.time) == run.pages.last().map(|last| last.time));
            latest.any(|page| matches!(page.matter, crate::Matter::Choice(_)))
        };
        let fresh = self.tales.iter().filter(|run| run.pages.last().is_some_and(is_fresh) && !is_read(run));
        fresh.max_by_key(|run| run.pages.last().map(|page| page.time))
    }

    pub fn past(&self) -> Option<Id> {
        self.past
    }

    pub fn officers(&self) -> &[Officer] {
        &self.officers
    }

    pub fn acquaintances(&self) -> &[Acquaintance] {
        &self.acquaintances
    }

    pub fn opening(&self) -> Option<&Run> {
        self.opening.as_ref()
    }

    /// The stories under way, the opening first.
    pub fn stories(&self) -> impl Iterator<Item = &Run> {
        self.opening.iter().chain(&self.jobs).chain(&self.tales).filter(|run| run.end.is_none())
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
        self.stories().chain(&self.tales).try_for_each(|run| run.validate(extent))?;
        self.officers.iter().try_for_each(|officer| officer.knowledge.validate(extent))?;
        self.acquaintances.iter().try_for_each(|known| known.validate(extent))?;
        self.claims.iter().try_for_each(|claim| claim.validate(extent))?;
        self.company.validate(extent)?;
        self.radio.validate(extent)?;
        self.wing.iter().try_for_each(|wingman| wingman.knowledge.validate(extent))?;
        self.merit.iter().try_for_each(|&(faction, _)| extent.validate_faction(faction))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WingOrder {
    /// Stay with the player's ship, and fight its enemies.
    #[default]
    Cover,
    /// Attack the player's target, enemy or not.
    Attack,
    HoldFire,
}

#[derive(Clone, Debug)]
pub struct Wingman {
    pub ship: ShipId,
    /// Credits a minute.
    pub wage: u32,
    pub(crate) knowledge: Knowledge,
}

/// Something that is explained once in a career, when it is first met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Hails,
    Shocks,
    Fees,
    Lies,
    Patterns,
    Charts,
    Leads,
    Locker,
    Company,
    Letters,
    Tribute,
    Tales,
    Officers,
}

impl Topic {
    pub const ALL: [Self; 13] = [
        Self::Hails,
        Self::Shocks,
        Self::Fees,
        Self::Lies,
        Self::Patterns,
        Self::Charts,
        Self::Leads,
        Self::Locker,
        Self::Company,
        Self::Letters,
        Self::Tribute,
        Self::Tales,
        Self::Officers,
    ];
}
