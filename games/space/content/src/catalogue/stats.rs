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
    /// The range, in pixels, within which the tips of ports and fleets are overheard.
    Listening,
    /// The chance, in percent, that a forged dispatch passes.
    Forgery,
    /// How many percent likelier a denial or a bluff is to be believed.
    Bluff,
    /// How deep a site can be searched. It also shows sites from farther off, and makes surveys dearer.
    Survey,
    /// How many percent nearer a witness must be to make out the ship.
    Masking,
    /// How many percent stronger the ship looks, or weaker if below zero.
    Menace,
    /// How many percent more buyers pay for the ship's news.
    Mail,
    /// Tonnes of cargo that a search does not find.
    Stash,
    /// `Thrust`, `Speed` and `Turn` are percentages of the hull's own figures.
    Thrust,
    Speed,
    Turn,
    /// How fast the warp recharges, as a percentage of the usual rate.
    Warp,
}

impl Stat {
    pub const ALL: [Self; 22] = {
        use Stat::*;
        [
            Hull, Armour, Shield, Recharge, Cooling, Hold, Sensors, Scoop, Radio, Jamming, Listening,
            Forgery, Bluff, Survey, Masking, Menace, Mail, Stash, Thrust, Speed, Turn, Warp,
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
                Stat::Hull
                | Stat::Armour
                | Stat::Shield
                | Stat::Sensors
                | Stat::Radio
                | Stat::Jamming
                | Stat::Listening => 20_000.0,
                Stat::Recharge | Stat::Cooling | Stat::Hold | Stat::Scoop | Stat::Stash => 1000.0,
                Stat::Forgery | Stat::Bluff | Stat::Masking => 100.0,
                Stat::Survey => 4.0,
                Stat::Menace | Stat::Mail => 400.0,
                Stat::Thrust | Stat::Speed | Stat::Turn | Stat::Warp => 400.0,
            };
            let least = if matches!(stat, Stat::Warp | Stat::Menace) { -100.0 } else { 0.0 };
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
