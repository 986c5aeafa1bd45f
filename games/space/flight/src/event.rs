//! What happened in a tick of a sector.

use sim::Vec2;
use space_content::Gun;
use space_news::PartyId;
use space_objects::{Layer, Lot, ShipId};
use space_physics::Motion;

use crate::Material;

#[derive(Clone, Debug, PartialEq)]
pub enum FlightEvent {
    Fired {
        ship: ShipId,
        gun: Gun,
        at: Vec2,
        direction: Vec2,
    },
    /// A beam shines for one tick from a mount of the ship.
    Beam {
        ship: ShipId,
        mount: Vec2,
        to: Vec2,
    },
    Lightning {
        from: Vec2,
        to: Vec2,
    },
    /// A missile lit its next stage.
    Staged {
        at: Vec2,
        velocity: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Overheated(ShipId),
    RockStruck {
        at: Vec2,
        direction: Vec2,
        gun: Gun,
        material: Material,
    },
    ShipStruck {
        ship: ShipId,
        at: Vec2,
        layer: Layer,
        points: f32,
    },
    Bumped {
        at: Vec2,
        energy: f32,
        player: bool,
    },
    Broke {
        at: Vec2,
        radius: f32,
        material: Material,
        split: bool,
    },
    PlanetStruck {
        at: Vec2,
        radius: f32,
        dead: u32,
        /// The ship, if any, that sent the rock at the planet at speed.
        by: Option<ShipId>,
    },
    Disabled(ShipId),
    Repaired(ShipId),
    Destroyed {
        ship: ShipId,
        name: String,
        motion: Motion,
        radius: f32,
    },
    Warped {
        ship: ShipId,
        from: Vec2,
        to: Vec2,
    },
    /// A fleet has been struck by one that it was not fighting.
    Provoked {
        by: PartyId,
        victim: PartyId,
        at: Vec2,
    },
    /// A ship has gone into a port or a carrier, or come out of one.
    Berthed {
        at: Vec2,
        radius: f32,
    },
    /// The player has struck a fleet, but not yet enough to be taken for an enemy.
    Grazed(PartyId),
    Salvaged {
        at: Vec2,
    },
    Scooped(Lot),
    HoldFull,
}
