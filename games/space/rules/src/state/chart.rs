//! What everybody knows of a galaxy from the start, and what never changes in it.

use std::ops::Index;

use sim::Vec2;
use space_content::SectorKind;
use space_news::{Atlas, Extent, FactionId, Square};
use space_objects::Planet;
use space_world::{Faction, Galaxy};

#[derive(Debug)]
pub struct Chart {
    pub seed: u64,
    pub extent: Extent,
    pub atlas: Atlas,
    /// Where a career begins.
    pub home: Square,
    places: Vec<Place>,
    factions: Vec<Faction>,
}

/// A sector on the chart.
#[derive(Debug)]
pub struct Place {
    pub name: String,
    pub kind: SectorKind,
    /// The planet as charted, with no people, works or damage.
    pub planet: Planet,
    /// The positions of the station and the relay, whether or not the sector has them.
    pub station: Vec2,
    pub relay: Vec2,
}

impl Chart {
    pub(crate) fn of(galaxy: &Galaxy) -> Self {
        let places = galaxy.sectors().iter().map(|sector| Place {
            name: sector.name().to_owned(),
            kind: sector.kind(),
            planet: sector.planet().as_charted(),
            station: sector.station(),
            relay: sector.relay(),
        });
        Self {
            seed: galaxy.seed(),
            extent: galaxy.extent(),
            atlas: galaxy.atlas().clone(),
            home: galaxy.start(),
            places: places.collect(),
            factions: galaxy.factions().to_vec(),
        }
    }

    pub fn faction(&self, id: FactionId) -> &Faction {
        &self.factions[usize::from(id.0)]
    }

    pub fn faction_ids(&self) -> impl Iterator<Item = FactionId> + use<> {
        (0..self.factions.len() as u8).map(FactionId)
    }
}

impl Index<Square> for Chart {
    type Output = Place;

    fn index(&self, square: Square) -> &Place {
        &self.places[self.extent.place_of(square)]
    }
}
