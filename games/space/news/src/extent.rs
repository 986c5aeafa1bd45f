//! The sectors and factions that there are, against which a loaded game is checked.

use crate::FactionId;
use crate::Square;
use sim::{Invalid, require};

use crate::PartyId;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Sectors along each side.
    pub size: u8,
    pub factions: usize,
}

impl Extent {
    pub fn contains(self, Square(x, y): Square) -> bool {
        [x, y].iter().all(|along| (0..i16::from(self.size)).contains(along))
    }

    /// Every sector of the galaxy, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let size = i16::from(self.size);
        (0..size).flat_map(move |y| (0..size).map(move |x| Square(x, y)))
    }

    /// A sector's index in [`Self::squares`].
    pub fn place_of(self, Square(x, y): Square) -> usize {
        y as usize * usize::from(self.size) + x as usize
    }

    /// The id of a sector's port. Ports' ids are above any fleet's.
    pub fn port_id(self, square: Square) -> PartyId {
        PartyId(u32::MAX - 1 - self.place_of(square) as u32)
    }

    pub fn is_port(self, id: PartyId) -> bool {
        id.0 >= u32::MAX - u32::from(self.size).pow(2)
    }

    pub fn validate_sector(self, square: Square) -> Result<(), Invalid> {
        require(self.contains(square), "a sector is outside the galaxy")
    }

    pub fn validate_faction(self, id: FactionId) -> Result<(), Invalid> {
        require(self.has_faction(id), "a faction does not exist")
    }

    pub fn has_faction(self, id: FactionId) -> bool {
        usize::from(id.0) < self.factions
    }
}
