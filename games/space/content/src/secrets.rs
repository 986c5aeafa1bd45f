//! A kind of hidden site. `data/sites.toml` explains the fields.

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::{Good, Id};

use crate::fault::within;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecretKind {
    pub name: Id,
    #[serde(default)]
    pub icon: Vec<Vec<(i8, i8)>>,
    #[serde(default)]
    pub depth: u32,
    pub survey: u32,
    #[serde(default)]
    pub credits: u32,
    #[serde(default)]
    pub cargo: BTreeMap<Good, u16>,
    #[serde(default)]
    pub harm: u32,
    #[serde(default)]
    pub repairs: bool,
    #[serde(default)]
    pub charts: u32,
    #[serde(default)]
    pub leads: usize,
    #[serde(default)]
    pub guards: Vec<Id>,
}

impl SecretKind {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("depth", self.depth, 0..=4)?;
        within("survey", self.survey, 0..=50_000)?;
        within("credits", self.credits, 0..=50_000)?;
        within("harm", self.harm, 0..=90)?;
        within("charts", self.charts, 0..=4)?;
        within("leads", self.leads, 0..=4)?;
        within("the number of guards", self.guards.len(), 0..=4)
    }
}
