//! The only places at which goods and money enter or leave the galaxy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flow {
    /// Goods appear, and their makers' wages leave.
    Production,
    /// Goods leave, and what people pay for them appears.
    Consumption,
    Taxes,
    /// What a rich port cannot otherwise spend.
    PublicWorks,
    Upkeep,
    /// Ships and outfits, bought or sold, and their repairs and ammunition.
    Yards,
    /// The purse of a ship that a story stages.
    Windfall,
    /// Goods that the player takes in from space.
    Scooped,
    /// Goods and credits that are lost with a ship, or thrown overboard.
    Lost,
}

/// What has appeared, less what has left, by each flow.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub(crate) tonnes: BTreeMap<Flow, i64>,
    pub(crate) credits: BTreeMap<Flow, i64>,
}

impl Ledger {
    pub fn credits(&self) -> &BTreeMap<Flow, i64> {
        &self.credits
    }

    pub fn tonnes(&self) -> &BTreeMap<Flow, i64> {
        &self.tonnes
    }

    pub fn note_tonnes(&mut self, flow: Flow, tonnes: i64) {
        let sum = self.tonnes.entry(flow).or_default();
        *sum = sum.saturating_add(tonnes);
    }

    /// Adds credits to a purse, or takes as many as it has if they are below zero, and records the change under `flow`.
    pub fn settle(&mut self, flow: Flow, purse: &mut u32, credits: i64) {
        let after = (i64::from(*purse) + credits).clamp(0, u32::MAX.into());
        let sum = self.credits.entry(flow).or_default();
        *sum = sum.saturating_add(after - i64::from(*purse));
        *purse = after as u32;
    }
}
