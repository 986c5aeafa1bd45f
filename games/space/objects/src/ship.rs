//! A ship's hull, outfits, damage and cargo, which are the same in a fleet and in a flown sector.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use sim::require;
use space_content::{Entry, Hull, Mount, Outfit, OutfitKind, Stat, Weapon};
use space_content::{Misfit, Tuning};
use space_news::Extent;

use crate::Lot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShipId(pub u32);

impl ShipId {
    pub const PLAYER: Self = Self(0);
}

/// What stops a blow, from the outside in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Shield,
    Armour,
    Hull,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Shield, Self::Armour, Self::Hull];

    pub fn stat(self) -> Stat {
        [Stat::Shield, Stat::Armour, Stat::Hull][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fitted {
    pub outfit: Entry<Outfit>,
    pub rounds_fired: u32,
}

impl Fitted {
    pub fn rearm_price(&self) -> u32 {
        self.outfit.weapon.as_ref().map_or(0, |weapon| {
            (weapon.round_price * self.rounds_fired.min(weapon.ammo) as f32).ceil() as u32
        })
    }

    /// The rounds that a weapon has left, or `None` if the outfit needs no ammunition.
    pub fn rounds_left(&self) -> Option<u32> {
        self.outfit
            .weapon
            .as_ref()
            .filter(|weapon| weapon.ammo > 0)
            .map(|weapon| weapon.ammo.saturating_sub(self.rounds_fired))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ship {
    pub(crate) id: ShipId,
    pub(crate) name: String,
    pub(crate) hull: Entry<Hull>,
    /// Weapons take the hull's mounts in order.
    pub(crate) outfits: Vec<Fitted>,
    /// The points lost by each [`Layer`].
    pub(crate) damage: [f32; 3],
    pub(crate) cargo: Vec<Lot>,
    pub(crate) crew: u32,
    /// The fighters in its bays.
    pub(crate) hangar: Vec<Ship>,
    /// The tonnes of its hold that passengers take up.
    pub(crate) berths: u32,
    /// What its officers add to its figures.
    pub(crate) skills: Vec<(Stat, f32)>,
}

impl Ship {
    pub fn new(id: ShipId, name: String, hull: &Entry<Hull>, outfits: &[Entry<Outfit>]) -> Self {
        let outfits =
            outfits.iter().map(|outfit| Fitted { outfit: outfit.clone(), rounds_fired: 0 }).collect();
        Self {
            id,
            name,
            hull: hull.clone(),
            outfits,
            damage: [0.0; 3],
            cargo: Vec::new(),
            crew: hull.crew,
            hangar: Vec::new(),
            berths: 0,
            skills: Vec::new(),
        }
    }

    pub fn stock(id: ShipId, name: String, hull: &Entry<Hull>) -> Self {
        Self::new(id, name, hull, &hull.stock)
    }

    pub fn damage(&self) -> [f32; 3] {
        self.damage
    }

    pub fn cargo(&self) -> &[Lot] {
        &self.cargo
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn crew(&self) -> u32 {
        self.crew
    }

    pub fn hangar(&self) -> &[Ship] {
        &self.hangar
    }

    pub fn id(&self) -> ShipId {
        self.id
    }

    pub fn outfits(&self) -> &[Fitted] {
        &self.outfits
    }

    pub fn hull(&self) -> &Entry<Hull> {
        &self.hull
    }

    pub fn tuning(&self) -> &Tuning {
        &self.hull.tuning
    }

    pub fn stat(&self, stat: Stat) -> f32 {
        let fitted =
            self.outfits.iter().fold(self.hull.gives[stat], |sum, fitted| sum + fitted.outfit.gives[stat]);
        self.skills.iter().filter(|&&(skill, _)| skill == stat).fold(fitted, |sum, &(_, more)| sum + more)
    }

    pub fn set_skills(&mut self, skills: Vec<(Stat, f32)>) {
        self.skills = skills;
    }

    pub fn outfit_tonnes(&self) -> u32 {
        self.outfits.iter().map(|fitted| fitted.outfit.tonnes).sum()
    }

    pub fn mass(&self) -> f32 {
        (self.hull.tonnes + self.outfit_tonnes() + self.cargo_tonnes()) as f32
    }

    pub fn top_speed(&self) -> f32 {
        self.hull.speed * self.stat(Stat::Speed) / 100.0
    }

    /// Acceleration falls only with the square root of mass, so that a full freighter can still be steered.
    pub fn acceleration(&self) -> f32 {
        let usual = self.hull.tonnes as f32 + self.hull.capacity as f32 / 2.0;
        self.hull.acceleration * self.stat(Stat::Thrust) / 100.0 * (usual / self.mass()).sqrt()
    }

    /// In radians a second.
    pub fn turn_rate(&self) -> f32 {
        self.hull.turn.to_radians() * self.stat(Stat::Turn) / 100.0
    }

    /// The price of the hull and the outfits, when new.
    pub fn worth(&self) -> u32 {
        self.outfits.iter().fold(self.hull.price, |sum, fitted| sum + fitted.outfit.price)
    }

    /// Each weapon, with its place among the outfits and its mount.
    pub fn weapons(&self) -> impl Iterator<Item = (usize, Weapon, Mount)> {
        let weapons =
            self.outfits.iter().enumerate().filter_map(|(at, fitted)| Some((at, fitted.outfit.weapon?)));
        weapons.zip(&self.hull.mounts).map(|((at, weapon), &mount)| (at, weapon, mount))
    }

    pub fn loaded_weapons(&self) -> impl Iterator<Item = (usize, Weapon, Mount)> {
        self.weapons().filter(|&(at, ..)| self.outfits[at].rounds_left() != Some(0))
    }

    /// The damage that the loaded weapons deal, in points a second, before any defence.
    pub fn firepower(&self) -> f32 {
        self.loaded_weapons().fold(0.0, |sum, (_, weapon, _)| sum + weapon.damage * weapon.rate)
    }

    pub fn check_fit(&self) -> Result<(), Misfit> {
        self.hull.check_fit(self.outfits.iter().map(|fitted| &fitted.outfit))?;
        match self.hold_in_use().saturating_sub(self.stat(Stat::Hold) as u32) {
            0 => Ok(()),
            excess => Err(Misfit::Cargo(excess)),
        }
    }

    pub fn left(&self, layer: Layer) -> f32 {
        (self.stat(layer.stat()) - self.damage[layer as usize]).max(0.0)
    }

    pub fn share_left(&self, layer: Layer) -> f32 {
        self.left(layer) / self.stat(layer.stat()).max(1.0)
    }

    /// The share of armour and hull together that is left.
    pub fn health(&self) -> f32 {
        (self.left(Layer::Armour) + self.left(Layer::Hull))
            / (self.stat(Stat::Armour) + self.stat(Stat::Hull))
    }

    pub fn points_left(&self) -> f32 {
        Layer::ALL.into_iter().map(|layer| self.left(layer)).sum()
    }

    /// Whether a bold crew would now run.
    pub fn is_beaten(&self) -> bool {
        let tuning = self.tuning().ship;
        self.health() < tuning.beaten_below_share || self.loaded_weapons().next().is_none()
    }

    pub fn is_disabled(&self) -> bool {
        let tuning = self.tuning().ship;
        self.share_left(Layer::Hull) < tuning.disabled_below_share
    }

    pub fn is_derelict(&self) -> bool {
        self.crew == 0 && self.is_disabled()
    }

    pub fn is_destroyed(&self) -> bool {
        self.left(Layer::Hull) <= 0.0
    }

    /// Takes a blow, layer by layer. Returns the layer that stopped it.
    pub fn take(&mut self, mut points: f32, against: [f32; 3]) -> Layer {
        for (layer, factor) in Layer::ALL.into_iter().zip(against) {
            let left = self.left(layer);
            if points * factor < left {
                self.damage[layer as usize] += points * factor;
                return layer;
            }
            self.damage[layer as usize] = self.stat(layer.stat());
            points -= left / factor;
        }
        Layer::Hull
    }

    /// Mends just enough of the hull to fly again.
    pub fn patch_up(&mut self) {
        let tuning = self.tuning().ship;
        let most = self.stat(Stat::Hull) * (1.0 - tuning.disabled_below_share - 0.05).max(0.0);
        self.damage[Layer::Hull as usize] = self.damage[Layer::Hull as usize].min(most);
    }

    /// Recharges the shield for `seconds`.
    pub fn recharge(&mut self, seconds: f32) {
        let regained = self.stat(Stat::Recharge) * seconds;
        let lost = &mut self.damage[Layer::Shield as usize];
        *lost = (*lost - regained).max(0.0);
    }

    /// Caps each layer's damage at the layer's size, so that removing an outfit also removes the damage to it.
    pub fn bound_damage(&mut self) {
        self.damage = Layer::ALL.map(|layer| self.damage[layer as usize].min(self.stat(layer.stat())));
    }

    pub fn repair_price(&self) -> u32 {
        let tuning = self.tuning().ship;
        let [_, armour, hull] = self.damage;
        (armour * tuning.armour_repair_credits + hull * tuning.hull_repair_credits).ceil() as u32
    }

    /// The price of replacing the ammunition fired and the fighters that the bays lack.
    pub fn rearm_price(&self) -> u32 {
        let lacking = self.hull.bays.saturating_sub(self.hangar.len() as u32);
        let fighters = lacking * self.hull.fighter_price();
        self.outfits.iter().fold(fighters, |sum, fitted| sum + fitted.rearm_price())
    }

    pub fn rearm(&mut self) {
        for fitted in self.outfits.iter_mut() {
            fitted.rounds_fired = 0;
        }
        self.hangar.iter_mut().for_each(Self::restore);
    }

    pub fn restore(&mut self) {
        self.repair();
        self.rearm();
    }

    pub fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        require(
            self.outfits.iter().any(|fitted| fitted.outfit.kind == OutfitKind::Engine),
            "a ship has no engine",
        )?;
        require(
            self.damage.iter().all(|points| (0.0..1e6).contains(points)),
            "a ship's damage is out of range",
        )?;
        let tonnes: u64 = self.cargo.iter().map(|lot| u64::from(lot.tonnes)).sum();
        require(tonnes < 1 << 24, "a ship's cargo is out of range")?;
        for lot in &self.cargo {
            extent.validate_sector(lot.origin)?;
            extent.validate_faction(lot.owner.flag)?;
        }
        self.hangar.iter().try_for_each(|fighter| fighter.validate(extent))
    }

    pub fn with_id(self, id: ShipId) -> Self {
        Self { id, ..self }
    }

    pub fn with_name(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// An escape pod with this ship's crew in it.
    pub fn pod(&self, id: ShipId, hull: &Entry<Hull>) -> Self {
        Self { crew: self.crew, ..Self::stock(id, self.name.clone(), hull) }
    }

    /// Its crew leaves, with the fighters.
    pub fn abandon(&mut self) {
        self.crew = 0;
        self.hangar.clear();
    }

    /// Sets the points lost by each [`Layer`].
    pub fn set_damage(&mut self, points: [f32; 3]) {
        self.damage = points;
    }

    pub fn repair(&mut self) {
        self.damage = [0.0; 3];
    }

    pub fn fill_shield(&mut self) {
        self.damage[Layer::Shield as usize] = 0.0;
    }

    pub fn fire_rounds(&mut self, slot: usize, rounds: u32) {
        self.outfits[slot].rounds_fired += rounds;
    }

    pub fn add_outfit(&mut self, slot: usize, outfit: &Entry<Outfit>) {
        self.outfits.insert(slot, Fitted { outfit: outfit.clone(), rounds_fired: 0 });
    }

    pub fn remove_outfit(&mut self, slot: usize) -> Fitted {
        self.outfits.remove(slot)
    }
}
