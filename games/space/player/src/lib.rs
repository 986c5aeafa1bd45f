//! The player's interface to a game of Kaiku: commands go in, and a [`PlayerView`] comes out.
//!
//! The screens depend on no other Kaiku crate, and nothing here hands out the galaxy. So the compiler ensures that they
//! show only what the player knows.

mod demonstration;
mod game;

pub use demonstration::Demonstration;
pub use game::{Game, Loader};
pub use space_content::story::{Scene as StoryScene, StoryKind, message};
pub use space_content::{Part, pack};
pub use space_rules::save::from_version_1;
pub use space_rules::visit::exchange::bombs_left_over;
pub use space_rules::visit::hiring::pilots_for_hire;
pub use space_rules::{
    Ambition, Approach, Assault, Berth, Bomb, Chart, Command, Content, Controls, Counter, Craft,
    DEFAULT_SIZE, DeedRecord, Demand, Denial, Difficulty, Entry, Event, FactionId, Fate, FlightEvent, Form,
    Goal, Good, Gun, Hail, Harm, Hitch, Hull, ID, Id, Installation, Landmarks, Layer, Listed, Loot, Lot,
    Material, Member, Misfit, Mode, Motion, OVERHEATED, Origin, Outfit, OutfitKind, Owner, PLANET_RADIUS,
    PartyId, Planet, PlanetKind, PlayerView, PortView, Prize, Race, Rock, Role, Run, SECTOR_REACH, SIZES,
    STATION_RADIUS, SectorKind, Sensors, Ship, ShipId, Shot, Site, Size, Square, Stat, TICK_SECONDS,
    TICKS_PER_SECOND, Transponder, Verdict, Weapon, WingOrder, WorldEvent, news, story,
};
