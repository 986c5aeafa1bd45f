//! What can be fitted to a hull. `data/outfits.toml` explains the fields.

use serde::{Deserialize, Serialize};
use space_news::Id;

use super::{Listed, Origin, Stat, Stats};
use crate::fault::within;

/// The heat at which a ship's guns stop.
pub const OVERHEATED: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OutfitKind {
    Weapon,
    Engine,
    Shield,
    Armour,
    HeatSink,
    Hold,
    Scanner,
    Radio,
    Jammer,
    /// What fools an eye, a clerk or a searcher.
    Deception,
}

impl OutfitKind {
    pub const ALL: [Self; 10] = {
        use OutfitKind::*;
        [Weapon, Engine, Shield, Armour, HeatSink, Hold, Scanner, Radio, Jammer, Deception]
    };

    pub fn is_system(self) -> bool {
        !matches!(self, Self::Weapon | Self::Engine)
    }
}

/// How a weapon's fire looks and flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gun {
    Bullet,
    Shell,
    Rocket,
    Missile,
    Beam,
    Pulse,
    Lightning,
}

impl Gun {
    /// Whether it fires rockets or missiles, which have a trigger separate from the guns'.
    pub fn is_ordnance(self) -> bool {
        matches!(self, Self::Rocket | Self::Missile)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub gun: Gun,
    pub damage: f32,
    pub rate: f32,
    pub range: f32,
    pub heat: f32,
    pub against: [f32; 3],
    /// The speed of a shot. It is zero for beams and lightning, which strike at once.
    #[serde(default)]
    pub speed: f32,
    #[serde(default)]
    pub spread: f32,
    #[serde(default)]
    pub ammo: u32,
    #[serde(default)]
    pub round_price: f32,
    /// The radius of its blast.
    #[serde(default)]
    pub splash: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    pub name: Id,
    #[serde(skip)]
    pub(crate) origin: Origin,
    pub kind: OutfitKind,
    pub tonnes: u32,
    pub price: u32,
    /// No port sells it. It is found at a hidden site.
    #[serde(default)]
    pub rare: bool,
    #[serde(default)]
    pub gives: Stats,
    pub weapon: Option<Weapon>,
}

impl Listed for Outfit {
    fn name(&self) -> Id {
        self.name
    }

    fn origin(&self) -> Origin {
        self.origin
    }
}

impl Outfit {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("tonnes", self.tonnes, 0..=1000)?;
        within("price", self.price, 1..=1_000_000)?;
        self.gives.validate()?;
        if self.kind == OutfitKind::Engine {
            within("the thrust that an engine gives", self.gives[Stat::Thrust], 10.0..=300.0)?;
            within("the speed that an engine gives", self.gives[Stat::Speed], 10.0..=300.0)?;
            within("the turn that an engine gives", self.gives[Stat::Turn], 10.0..=300.0)?;
        }
        match (&self.weapon, self.kind == OutfitKind::Weapon) {
            (Some(weapon), true) => weapon.validate(),
            (None, false) => Ok(()),
            (None, true) => Err("a weapon needs an [outfit.weapon] table".to_owned()),
            (Some(_), false) => {
                Err("only an outfit whose kind is weapon has an [outfit.weapon] table".to_owned())
            }
        }
    }
}

impl Weapon {
    fn validate(&self) -> Result<(), String> {
        within("damage", self.damage, 0.1..=2000.0)?;
        within("rate", self.rate, 0.05..=60.0)?;
        within("range", self.range, 50.0..=4000.0)?;
        within("heat", self.heat, 0.0..=OVERHEATED)?;
        within("spread", self.spread, 0.0..=45.0)?;
        within("ammo", self.ammo, 0..=10_000)?;
        within("round_price", self.round_price, 0.0..=1000.0)?;
        within("splash", self.splash, 0.0..=400.0)?;
        for factor in self.against {
            within("each number of against", factor, 0.05..=10.0)?;
        }
        match self.gun {
            Gun::Beam | Gun::Lightning => within("the speed of what strikes at once", self.speed, 0.0..=0.0),
            _ => within("speed", self.speed, 100.0..=4000.0),
        }
    }
}
