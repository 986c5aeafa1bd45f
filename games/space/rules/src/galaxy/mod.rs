//! The grid of sectors, and what goes on in those that the player is not in.

pub(crate) mod names;
mod planet;
mod sector;

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};
use sim::Random;
use space_physics::TICKS_PER_SECOND;

use crate::ShipId;
use crate::dice::{pick, stream};
pub use planet::{Planet, PlanetKind};
pub use sector::{Conditions, SECTOR_REACH, Sector, SectorKind, Square};

pub const SIZES: RangeInclusive<u8> = 3..=32;
pub const DEFAULT_SIZE: u8 = 7;
const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// A sector with this many rocks would have one fall on its planet each minute.
const ROCKS_PER_STRIKE: u32 = 1500;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Galaxy {
    pub seed: u64,
    /// Sectors along each side.
    pub size: u8,
    pub tick: u64,
    /// Row by row.
    sectors: Vec<Sector>,
    last_id: u32,
}

impl Galaxy {
    pub fn generate(seed: u64, size: u8) -> Self {
        let (mut random, mut taken) = (stream(seed, "galaxy", 0), BTreeSet::new());
        // Kinds are dealt like cards, so that even the smallest galaxy has them all.
        let mut deck = Vec::new();
        let mut sector = |_| {
            if deck.is_empty() {
                deck = [&SectorKind::ALL[..], &[SectorKind::Lane, SectorKind::Belt]].concat();
            }
            let kind = deck.swap_remove(random.below(deck.len() as u32) as usize);
            let name = names::fresh_name(&mut random, &mut taken);
            let planet = Planet::generate(names::fresh_name(&mut random, &mut taken), &mut random);
            Sector { name, kind, planet, changes: None }
        };
        Self {
            seed,
            size,
            tick: 0,
            sectors: (0..u32::from(size).pow(2)).map(&mut sector).collect(),
            last_id: 0,
        }
    }

    pub fn contains(&self, Square(x, y): Square) -> bool {
        [x, y].iter().all(|along| (0..i16::from(self.size)).contains(along))
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let size = i16::from(self.size);
        (0..size).flat_map(move |y| (0..size).map(move |x| Square(x, y)))
    }

    pub fn seconds(&self) -> u64 {
        self.tick / u64::from(TICKS_PER_SECOND)
    }

    pub fn population(&self) -> u64 {
        self.sectors.iter().map(|sector| u64::from(sector.planet.population)).sum()
    }

    fn place_of(&self, Square(x, y): Square) -> usize {
        y as usize * usize::from(self.size) + x as usize
    }

    /// For what lies in a sector from the start.
    pub(crate) fn stream_of(&self, square: Square) -> Random {
        stream(self.seed, "sector", self.place_of(square) as u64)
    }

    pub(crate) fn fresh_id(&mut self) -> ShipId {
        self.last_id += 1;
        ShipId(self.last_id)
    }

    /// `flown` is the sector that runs in full physics.
    pub(crate) fn step(&mut self, flown: Option<Square>) {
        self.tick += 1;
        if !self.tick.is_multiple_of(TICKS_PER_MINUTE) {
            return;
        }
        let mut random = stream(self.seed, "minute", self.tick);
        for (square, sector) in self.squares().zip(&mut self.sectors) {
            sector.planet.grow_for_a_minute();
            if Some(square) != flown {
                if random.below(ROCKS_PER_STRIKE) < sector.kind.conditions().rocks {
                    sector.planet.strike(pick(&mut random, &[3e3, 3e3, 1e4, 1e4, 5e4, 2e5]));
                }
                sector.changes.iter_mut().for_each(|changes| changes.rest_for_a_minute());
            }
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let planet_is_sound =
            |planet: &Planet| planet.position.length() < SECTOR_REACH && (0.0..10.0).contains(&planet.mass);
        let is_sound = |sector: &Sector| {
            planet_is_sound(&sector.planet) && sector.changes.iter().all(|changes| changes.is_sound())
        };
        self.size <= *SIZES.end()
            && self.sectors.len() == usize::from(self.size).pow(2)
            && self.sectors.iter().all(is_sound)
    }
}

impl Index<Square> for Galaxy {
    type Output = Sector;

    fn index(&self, square: Square) -> &Sector {
        &self.sectors[self.place_of(square)]
    }
}

impl IndexMut<Square> for Galaxy {
    fn index_mut(&mut self, square: Square) -> &mut Sector {
        let place = self.place_of(square);
        &mut self.sectors[place]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_galaxy_has_every_kind_and_no_name_twice() {
        for (seed, size) in [(1, 3), (2, 7), (3, 32)] {
            let galaxy = Galaxy::generate(seed, size);
            assert_eq!(galaxy.sectors.iter().map(|sector| sector.kind).collect::<BTreeSet<_>>().len(), 7);
            let names: BTreeSet<_> =
                galaxy.sectors.iter().flat_map(|sector| [&sector.name, &sector.planet.name]).collect();
            assert_eq!(names.len(), 2 * usize::from(size).pow(2));
        }
    }

    #[test]
    fn rocks_kill_but_a_galaxy_left_alone_does_not_empty_itself() {
        let mut galaxy = Galaxy::generate(4, 7);
        let (start, mut falls) = (galaxy.clone(), 0);
        for _ in 0..100 * 60 {
            let before = galaxy.sectors.iter().map(|sector| sector.planet.population).collect::<Vec<_>>();
            (0..TICKS_PER_MINUTE).for_each(|_| galaxy.step(None));
            falls += galaxy
                .sectors
                .iter()
                .zip(before)
                .filter(|(sector, was)| sector.planet.population < *was)
                .count();
        }
        assert!(falls > 1000);
        assert!(
            galaxy
                .sectors
                .iter()
                .zip(&start.sectors)
                .all(|(now, was)| now.planet.population >= was.planet.population / 10 * 8)
        );
    }
}
