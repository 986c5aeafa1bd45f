//! The people whom stories are about, and the pasts that a career can begin from.

use serde::Deserialize;
use space_news::{Deed, Id, Race};

use crate::fault::within;
use crate::{Stat, Stats};

const LONGEST_NAME: usize = 40;
const MOST_CREDITS: u32 = 1_000_000;

/// What is fixed about a face. The rest of it follows from the person's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Old,
    Young,
    Beard,
    LongHair,
    Bald,
    Cap,
    Hood,
    Glasses,
    Scar,
    Smiling,
    Stern,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: Id,
    /// The name as it is shown, in every language.
    pub called: String,
    #[serde(default)]
    pub race: Race,
    #[serde(default)]
    pub looks: Vec<Look>,
    pub officer: Option<Commission>,
}

/// The terms on which a person serves aboard.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commission {
    pub gives: Stats,
    /// Credits a minute.
    pub wage: u32,
    /// The least crime that makes the officer leave, or `Fraud` for one who will not stand a lie.
    pub limit: Deed,
}

impl Person {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("the length of a name", self.called.chars().count(), 1..=LONGEST_NAME)?;
        let Some(terms) = &self.officer else { return Ok(()) };
        terms.gives.validate()?;
        within("wage", terms.wage, 0..=1000)?;
        // The ship must stay whole, with its cargo, when the officer leaves.
        if [Stat::Hull, Stat::Armour, Stat::Shield, Stat::Hold].iter().any(|&stat| terms.gives[stat] != 0.0) {
            Err("an officer gives no hull, armour, shield or hold".to_owned())
        } else if terms.limit.is_crime() || terms.limit == Deed::Fraud {
            Ok(())
        } else {
            Err("an officer's limit is a crime, or fraud".to_owned())
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Past {
    pub name: Id,
    /// If it is left out, the career begins in the packs' starter.
    pub hull: Option<Id>,
    pub credits: Option<u32>,
    #[serde(default)]
    pub debt: u32,
    /// The jobs that the player has already done for the home faction.
    #[serde(default)]
    pub jobs: u32,
    pub friend: Option<Id>,
    /// The thread whose first chapter every bar offers to this past.
    pub thread: Option<Id>,
}

impl Past {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("credits", self.credits.unwrap_or(0), 0..=MOST_CREDITS)?;
        within("debt", self.debt, 0..=MOST_CREDITS)?;
        within("jobs", self.jobs, 0..=50)
    }
}
