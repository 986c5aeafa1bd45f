//! The player's own ships and buildings, as the player last heard of them.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use space_news::{Account, Duty, Extent, Fortune, Id, Name, PartyId, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Building {
    Warehouse,
    Relay,
    Outpost,
}

impl Building {
    pub const ALL: [Self; 3] = [Self::Warehouse, Self::Relay, Self::Outpost];
}

/// One of the player's ships under a captain.
#[derive(Clone, Debug)]
pub struct Vessel {
    pub ship: PartyId,
    pub name: Name,
    pub hull: Id,
    pub home: Square,
    /// The last order given, which may not have reached the ship.
    pub order: Duty,
    /// The newest account from the captain, and when it was written.
    pub account: Account,
    pub written: u32,
}

impl Vessel {
    pub fn is_in_service(&self) -> bool {
        matches!(self.account.fortune, Fortune::Well | Fortune::Robbed)
    }
}

/// The player's buildings in one sector, as they stood at `seen`.
#[derive(Clone, Debug)]
pub struct Property {
    pub sector: Square,
    pub has_warehouse: bool,
    pub has_relay: bool,
    pub outpost: u8,
    pub tonnes: u32,
    pub seen: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Company {
    pub vessels: Vec<Vessel>,
    pub properties: Vec<Property>,
}

impl Company {
    pub fn vessel(&self, ship: PartyId) -> Option<&Vessel> {
        self.vessels.iter().find(|vessel| vessel.ship == ship)
    }

    pub fn property(&self, sector: Square) -> Option<&Property> {
        self.properties.iter().find(|property| property.sector == sector)
    }

    pub fn in_service(&self) -> impl Iterator<Item = &Vessel> {
        self.vessels.iter().filter(|vessel| vessel.is_in_service())
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        for vessel in &self.vessels {
            extent.validate_sector(vessel.home)?;
            vessel.order.validate(extent)?;
            vessel.account.validate(extent)?;
        }
        self.properties.iter().try_for_each(|property| extent.validate_sector(property.sector))
    }
}
