//! A sector's planet and its people.

use sim::Invalid;
use sim::require;
use sim::{Random, Vec2};
use space_content::PlanetKind;
use space_content::Tuning;
use space_content::dice::{direction, pick};
use space_news::SECTOR_REACH;
use space_news::{Bulletin, Health};
use std::sync::Arc;

use crate::{Installation, Plight};

#[derive(Clone, Debug, PartialEq)]
pub struct Planet {
    pub(crate) name: String,
    pub(crate) kind: PlanetKind,
    pub(crate) position: Vec2,
    /// In Earths.
    pub(crate) mass: f32,
    pub(crate) population: u32,
    /// The population toward which it grows.
    pub(crate) room: u32,
    /// Millisieverts a year.
    pub(crate) radiation: f32,
    /// The installations, in their order round the planet.
    pub(crate) works: Vec<Installation>,
    pub(crate) plight: Plight,
    pub(crate) tuning: Arc<Tuning>,
}

impl Planet {
    pub fn generate(name: String, tuning: &Arc<Tuning>, random: &mut Random) -> Self {
        use PlanetKind::*;
        let kind = pick(
            random,
            &[Industrial, Industrial, Farming, Farming, Mining, Mining, Ocean, Research, Resort, Barren],
        );
        Self::of_kind(name, kind, tuning, random)
    }

    fn of_kind(name: String, kind: PlanetKind, tuning: &Arc<Tuning>, random: &mut Random) -> Self {
        use PlanetKind::*;
        let (millions, radiation) = match kind {
            Industrial => (24.0, 9.0),
            Farming => (9.0, 3.0),
            Mining => (3.0, 25.0),
            Ocean => (6.0, 2.0),
            Research => (2.0, 14.0),
            Resort => (5.0, 2.0),
            Barren => (0.0, 180.0),
        };
        let room = (millions * random.between(0.4, 1.6) * 1e6) as u32;
        let tenths = |value: f32| (value * 10.0).round() / 10.0;
        Self {
            name,
            kind,
            position: (direction(random) * random.between(300.0, 1700.0)).round(),
            mass: tenths(random.between(0.3, 2.4)),
            population: room / 20 * 19,
            room,
            radiation: tenths(radiation * random.between(0.5, 1.5)),
            works: Vec::new(),
            plight: Plight::default(),
            tuning: Arc::clone(tuning),
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        require(self.position.length() < SECTOR_REACH, "a planet is outside its sector")?;
        require((0.0..10.0).contains(&self.mass), "a planet's mass is out of range")?;
        require((0.0..=1.0).contains(&self.plight.plague), "a planet's plague is out of range")?;
        require((0.0..1e9).contains(&self.plight.fallout), "a planet's fallout is out of range")?;
        require(self.plight.refugees < 1 << 30, "a planet has too many refugees")
    }

    pub fn radiation(&self) -> f32 {
        self.radiation
    }

    pub fn room(&self) -> u32 {
        self.room
    }

    pub fn kind(&self) -> PlanetKind {
        self.kind
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn plight(&self) -> &Plight {
        &self.plight
    }

    pub fn mass(&self) -> f32 {
        self.mass
    }

    pub fn population(&self) -> u32 {
        self.population
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn works(&self) -> &[Installation] {
        &self.works
    }

    pub fn radius(&self) -> f32 {
        170.0 + 110.0 * self.mass.sqrt()
    }

    /// A rock falls on it. Returns the number of dead.
    pub fn strike(&mut self, energy: f32) -> u32 {
        let tuning = self.tuning.planet;
        let dead = (self.population as f32 * (energy / tuning.doomsday_energy).min(tuning.worst_toll_share))
            .ceil() as u32;
        self.population -= dead.min(self.population);
        dead
    }

    pub fn grow_for_a_minute(&mut self) {
        let tuning = self.tuning.planet;
        let people = f64::from(self.population);
        let room = f64::from(self.room.max(1));
        self.population = (people + people * tuning.growth_share * (1.0 - people / room)).round() as u32;
    }

    /// A new planet of `kind`, with this one's name and position.
    pub fn remade(&self, kind: PlanetKind, random: &mut Random) -> Self {
        Self { position: self.position, ..Self::of_kind(self.name.clone(), kind, &self.tuning, random) }
    }

    /// The planet as a chart shows it, with only what never changes: no people, installations or war damage.
    pub fn as_charted(&self) -> Self {
        Self { population: 0, works: Vec::new(), plight: Plight::default(), ..self.clone() }
    }

    /// A charted planet with what a bulletin says of it.
    pub fn as_reported(&self, known: &Bulletin) -> Self {
        let plague =
            if known.health == Health::Quarantined { self.tuning.plague.quarantine_from_share } else { 0.0 };
        Self {
            population: known.people.saturating_mul(1000),
            plight: Plight { plague, ..Plight::default() },
            ..self.clone()
        }
    }

    /// Makes an empty planet an industrial one, with people.
    pub fn colonise(&mut self, random: &mut Random) {
        *self = Self { mass: self.mass, ..self.remade(PlanetKind::Industrial, random) };
    }

    pub fn move_to(&mut self, position: Vec2) {
        self.position = position;
    }

    pub fn take_in(&mut self, people: u32) {
        self.population = self.population.saturating_add(people);
    }

    /// People leave by ship, the refugees first.
    pub fn evacuate(&mut self, people: u32) {
        self.population -= people;
        self.plight.refugees = self.plight.refugees.saturating_sub(people);
    }

    /// Reduces the population without making any refugees.
    pub fn lose(&mut self, people: u32) {
        self.population -= people;
    }
}
