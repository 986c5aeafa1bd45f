//! The figures that a hull and its outfits add up to.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::fault::within;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Hull,
    Armour,
    Shield,
    /// Shield points a second.
    Recharge,
    /// Heat a second.
    Cooling,
    /// Tonnes of cargo.
    Hold,
    /// `Sensors`, `Scoop`, `Radio` and `Jamming` are ranges, in pixels.
    Sensors,
    Scoop,
    Radio,
    Jamming,
    /// `Thrust`, `Speed` and `Turn` are percentages of the hull's own figures.
    Thrust,
    Speed,
    Turn,
    /// How fast the warp recharges, as a percentage of the usual rate.
    Warp,
}

impl Stat {
    pub const ALL: [Self; 14] = {
        use Stat::*;
        [
            Hull, Armour, Shield, Recharge, Cooling, Hold, Sensors, Scoop, Radio, Jamming, Thrust, Speed,
            Turn, Warp,
        ]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<Stat, f32>")]
pub struct Stats([f32; Stat::ALL.len()]);

impl From<BTreeMap<Stat, f32>> for Stats {
    fn from(given: BTreeMap<Stat, f32>) -> Self {
        Self(Stat::ALL.map(|stat| given.get(&stat).copied().unwrap_or(0.0)))
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl Stats {
    pub(crate) fn validate(&self) -> Result<(), String> {
        for stat in Stat::ALL {
            let most = match stat {
                Stat::Hull | Stat::Armour | Stat::Shield | Stat::Sensors | Stat::Radio | Stat::Jamming => {
                    20_000.0
                }
                Stat::Recharge | Stat::Cooling | Stat::Hold | Stat::Scoop => 1000.0,
                Stat::Thrust | Stat::Speed | Stat::Turn | Stat::Warp => 400.0,
            };
            let least = if stat == Stat::Warp { -100.0 } else { 0.0 };
            within(&format!("the {stat:?} that it gives").to_lowercase(), self[stat], least..=most)?;
        }
        Ok(())
    }
}

impl From<Stats> for BTreeMap<Stat, f32> {
    fn from(stats: Stats) -> Self {
        Stat::ALL.into_iter().map(|stat| (stat, stats[stat])).filter(|&(_, value)| value != 0.0).collect()
    }
}
