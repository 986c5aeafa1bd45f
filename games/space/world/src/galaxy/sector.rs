//! One square of the galaxy.

use sim::Invalid;
use sim::Vec2;
use sim::require;
use space_content::SectorKind;
use space_news::Extent;
use space_news::{FactionId, Headline};
use space_objects::Planet;
use std::sync::Arc;

use super::{Estate, Port, Secret};

/// The distance from the planet's surface to the station.
const STATION_HEIGHT: f32 = 380.0;
/// The distance from the middle of the sector to the relay.
const RELAY_DISTANCE: f32 = 2600.0;

#[derive(Clone, Debug)]
pub struct Sector {
    pub(crate) name: String,
    pub(crate) kind: SectorKind,
    pub(crate) planet: Planet,
    pub(crate) owner: FactionId,
    /// The port is idle while the sector has neither people nor an owner.
    pub(crate) port: Port,
    /// When the relay was cut, or `None` if it has not been or has been rebuilt.
    pub(crate) relay_cut: Option<u32>,
    pub(crate) boxes: Vec<crate::BlackBox>,
    pub(crate) ids_issued: u32,
    /// The last shock, which may be over.
    pub(crate) shock: Option<Arc<Headline>>,
    pub(crate) secret: Option<Secret>,
    pub(crate) estate: Estate,
}

impl Sector {
    pub fn kind(&self) -> SectorKind {
        self.kind
    }

    pub fn port(&self) -> &Port {
        &self.port
    }

    pub fn owner(&self) -> FactionId {
        self.owner
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn planet(&self) -> &Planet {
        &self.planet
    }

    pub fn boxes(&self) -> &[crate::BlackBox] {
        &self.boxes
    }

    pub fn shock(&self) -> Option<&Arc<Headline>> {
        self.shock.as_ref()
    }

    pub fn secret(&self) -> Option<&Secret> {
        self.secret.as_ref()
    }

    pub fn estate(&self) -> &Estate {
        &self.estate
    }

    pub fn has_station(&self) -> bool {
        self.owner != FactionId::FREE
    }

    pub fn has_port(&self) -> bool {
        self.has_station() || self.planet.population() > 0
    }

    /// Where its station is, or would be: on the side of the planet that faces the sector's middle.
    pub fn station(&self) -> Vec2 {
        let inward = (-self.planet.position()).normalize_or(Vec2::X);
        (self.planet.position() + inward * (self.planet.radius() + STATION_HEIGHT)).round()
    }

    pub fn has_relay(&self) -> bool {
        (self.has_station() || self.estate.has_relay) && self.relay_cut.is_none()
    }

    /// Where its relay is, or would be: across the sector from the planet.
    pub fn relay(&self) -> Vec2 {
        ((-self.planet.position()).normalize_or(Vec2::X) * RELAY_DISTANCE).round()
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        self.planet.validate()?;
        extent.validate_faction(self.owner)?;
        if let Some(siege) = self.port.siege {
            extent.validate_faction(siege.by)?;
        }
        for found in &self.boxes {
            require(found.position.is_finite(), "the place of a black box is not a number")?;
            found.reports.iter().try_for_each(|report| report.validate(extent))?;
        }
        if let Some(secret) = &self.secret {
            require(secret.position.length() < 1e4, "a site is outside its sector")?;
        }
        self.estate.validate(extent)?;
        self.port.knowledge.validate(extent)
    }

    /// Where fleets dock.
    pub fn berth(&self) -> Vec2 {
        if self.has_station() { self.station() } else { self.planet.position() }
    }
}
