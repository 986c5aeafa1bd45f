//! The rules of Kaiku. Lengths are pixels at the usual zoom, and masses tonnes.

mod catalogue;
mod dice;
mod event;
mod galaxy;
mod game;
mod goods;
mod observation;
mod scenario;
mod scene;
mod ship;
mod skirmish;
mod travel;

pub use catalogue::{Entry, Gun, Hull, Listed, Mount, Outfit, OutfitKind, Role, Stat, Stats, Weapon};
pub use event::Event;
pub use galaxy::{
    Conditions, DEFAULT_SIZE, Galaxy, Planet, PlanetKind, SECTOR_REACH, SIZES, Sector, SectorKind, Square,
};
pub use game::{Command, Mode, Space};
pub use goods::Good;
pub use scenario::{Finding, Scenario, ScenarioError, Script, Verdict};
pub use scene::{
    Controls, Craft, Form, Harm, Loot, MOST_KEPT_ROCKS, Material, OVERHEATED, Order, Pilot, Rock, Scene,
    Shot, Side, Size, Temper, Thing, WARP_DISTANCE, turn_between,
};
pub use ship::{DISABLED_BELOW, Fitted, Layer, Lot, Misfit, Ship, ShipId};
pub use skirmish::Skirmish;
pub use space_physics::{Motion, TICK_SECONDS, TICKS_PER_SECOND};
pub use travel::Goal;

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "space";
