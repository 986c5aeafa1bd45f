//! A kind of ship, without its outfits. `data/hulls.toml` explains the fields.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sim::Vec2;
use space_news::{Id, Name};
use space_physics::Shape;
use toml::Spanned;

use super::{Entry, Listed, Misfit, Origin, Outfit, OutfitKind, Stat, Stats};
use crate::Tuning;
use crate::fault::within;

/// A ship has room for one bomb per this many tonnes of its hull's capacity.
const TONNES_PER_BOMB: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Runabout,
    Fighter,
    Miner,
    Courier,
    Freighter,
    Raider,
    Gunship,
    Frigate,
    Cruiser,
    Carrier,
    Pod,
    Relay,
}

impl Role {
    /// Whether its crew would rather fight than run.
    pub fn is_warlike(self) -> bool {
        !matches!(self, Self::Miner | Self::Courier | Self::Freighter | Self::Pod | Self::Relay)
    }

    /// Whether it can be bought and flown.
    pub fn is_ship(self) -> bool {
        !matches!(self, Self::Pod | Self::Relay)
    }

    pub fn is_capital(self) -> bool {
        matches!(self, Self::Frigate | Self::Cruiser | Self::Carrier)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "[f32; 3]")]
pub struct Mount {
    pub place: Vec2,
    /// How far the mount turns to each side of the nose, in radians.
    pub arc: f32,
}

impl From<[f32; 3]> for Mount {
    fn from([x, y, degrees]: [f32; 3]) -> Self {
        Self { place: Vec2::new(x, y), arc: degrees.to_radians() }
    }
}

impl Mount {
    pub fn is_turret(self) -> bool {
        self.arc > 1.0
    }
}

/// A hull as a pack's file gives it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub name: Id,
    pub role: Role,
    pub price: u32,
    pub tonnes: u32,
    pub capacity: u32,
    pub systems: usize,
    pub crew: u32,
    /// The fighters that it carries.
    #[serde(default)]
    pub bays: u32,
    /// Whether wrecks of it lie about. A sector's rocks follow from the list of such base hulls, so that never changes.
    #[serde(default)]
    pub wrecks: bool,
    pub speed: f32,
    pub acceleration: f32,
    pub turn: f32,
    pub gives: Stats,
    outline: Vec<Vec2>,
    pub mounts: Vec<Mount>,
    pub engines: Vec<Vec2>,
    pub(crate) stock: Vec<Spanned<Id>>,
}

impl Plan {
    fn validate(&self) -> Result<(), String> {
        within("price", self.price, 0..=Hull::DEAREST)?;
        within("tonnes", self.tonnes, 1..=5000)?;
        within("capacity", self.capacity, 1..=1000)?;
        within("systems", self.systems, 0..=16)?;
        within("crew", self.crew, u32::from(self.role != Role::Relay)..=1000)?;
        within("bays", self.bays, 0..=8)?;
        within("speed", self.speed, 1.0..=600.0)?;
        within("acceleration", self.acceleration, 10.0..=1500.0)?;
        within("turn", self.turn, 5.0..=720.0)?;
        within("the hull that it gives", self.gives[Stat::Hull], 1.0..=20_000.0)?;
        within("the number of mounts", self.mounts.len(), 0..=16)?;
        within("the number of engines", self.engines.len(), 0..=16)?;
        within("the number of the outline's points", self.outline.len(), 3..=40)?;
        for mount in &self.mounts {
            within("a mount's turn", mount.arc.to_degrees().round(), 0.0..=180.0)?;
        }
        let mounts = self.mounts.iter().map(|mount| &mount.place);
        for point in self.outline.iter().chain(&self.engines).chain(mounts) {
            within("each point's distance from the middle", point.length(), 0.0..=200.0)?;
        }
        self.gives.validate()
    }
}

#[derive(Clone, Debug)]
pub struct Hull {
    plan: Plan,
    pub(crate) origin: Origin,
    /// Both halves of the outline.
    pub silhouette: Vec<Vec2>,
    /// What collides: the silhouette with its hollows filled in.
    pub shape: Shape,
    /// Its name, as witnesses pass it on.
    pub tag: Name,
    /// The outfits that the hull is sold with.
    pub stock: Vec<Entry<Outfit>>,
    /// The damage that the stock weapons deal, in points a second.
    pub stock_firepower: f32,
    /// The hull of the fighters that it carries, if it has bays.
    pub fighter: Option<Entry<Hull>>,
    pub tuning: Arc<Tuning>,
}

impl Deref for Hull {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.plan
    }
}

impl Listed for Hull {
    fn name(&self) -> Id {
        self.plan.name
    }

    fn origin(&self) -> Origin {
        self.origin
    }
}

impl Hull {
    pub(crate) const DEAREST: u32 = 5_000_000;

    pub(crate) fn build(
        plan: Plan,
        origin: Origin,
        stock: Vec<Entry<Outfit>>,
        tuning: Arc<Tuning>,
    ) -> Result<Self, String> {
        plan.validate()?;
        let off_axis = plan.outline.iter().rev().filter(|point| point.y != 0.0);
        let mirrored = off_axis.map(|point| point.with_y(-point.y));
        let silhouette: Vec<Vec2> = plan.outline.iter().copied().chain(mirrored).collect();
        let is_solid = silhouette.iter().any(|point| point.y >= 2.0)
            && silhouette.iter().any(|point| point.x >= 2.0)
            && silhouette.iter().any(|point| point.x <= -2.0);
        let shape = Shape::around(&silhouette).filter(|_| is_solid);
        let shape = shape.ok_or("the outline must go round the middle, at least 2 from it")?;
        let tag = Name::from(&*plan.name);
        let stock_firepower =
            stock.iter().filter_map(|outfit| outfit.weapon).map(|weapon| weapon.damage * weapon.rate).sum();
        let hull =
            Self { plan, origin, silhouette, shape, tag, stock, stock_firepower, fighter: None, tuning };
        hull.check_fit(&hull.stock).map_err(|misfit| format!("with its stock outfits, {misfit}"))?;
        Ok(hull)
    }

    /// A copy of this hull with a missing hull's price and stats, so that it is fair both to trade in and to fly on.
    pub(crate) fn standing_in(&self, origin: Origin, price: u32, gives: Stats) -> Self {
        Self { plan: Plan { price, gives, ..self.plan.clone() }, origin, ..self.clone() }
    }

    pub fn check_fit<'a>(&self, outfits: impl IntoIterator<Item = &'a Entry<Outfit>>) -> Result<(), Misfit> {
        let mut engines = 0;
        let mut weapons = 0;
        let mut systems = 0;
        let mut tonnes = 0;
        for outfit in outfits {
            match outfit.kind {
                OutfitKind::Engine => engines += 1,
                OutfitKind::Weapon => weapons += 1,
                _ => systems += 1,
            }
            tonnes += outfit.tonnes;
        }
        match engines {
            0 => Err(Misfit::NoEngine),
            2.. => Err(Misfit::TwoEngines),
            _ if weapons > self.mounts.len() => Err(Misfit::Mounts),
            _ if systems > self.systems => Err(Misfit::Systems),
            _ if tonnes > self.capacity => Err(Misfit::Tonnes(tonnes - self.capacity)),
            _ => Ok(()),
        }
    }

    pub fn stock_price(&self) -> u32 {
        self.stock.iter().fold(self.price, |sum, outfit| sum + outfit.price)
    }

    /// The price of one fighter for the hull's bays, or zero if it has none.
    pub fn fighter_price(&self) -> u32 {
        self.fighter.as_ref().map_or(0, |fighter| fighter.stock_price())
    }

    pub fn bomb_racks(&self) -> u32 {
        self.capacity / TONNES_PER_BOMB
    }
}
