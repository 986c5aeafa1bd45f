//! The player's interface to a game of Kaiku: commands go in, and a [`PlayerView`] comes out.
//!
//! The screens depend on no other Kaiku crate, and nothing here hands out the galaxy. So the compiler ensures that they
//! show only what the player knows.

mod demonstration;
mod game;

pub use demonstration::Demonstration;
pub use game::{Game, Loader};
pub use space_content::story::{Scene as StoryScene, Source, StoryKind, message};
pub use space_content::{Look, Part, Past, Person, pack};
pub use space_rules::company::{Office, price_of_commission};
pub use space_rules::people::bar::{Patron, Want};
pub use space_rules::people::epilogue::{Destiny, Epilogue, PlaceNow, Remembrance};
pub use space_rules::people::who::resident;
pub use space_rules::raid::Defiance;
pub use space_rules::save::from_version_1;
pub use space_rules::tips::lies::likely_shocks;
pub use space_rules::tips::{Asking, Bid, Desk, is_own_lie};
pub use space_rules::travel::{FASTEST_PACE, PACE_GROWTH};
pub use space_rules::visit::exchange::bombs_left_over;
pub use space_rules::visit::hiring::pilots_for_hire;
pub use space_rules::{
    Acquaintance, Ambition, Answer, Approach, Assault, Berth, Bomb, Building, Chart, Command, Content,
    Controls, Counter, Craft, DEFAULT_SIZE, Dealing, DeedRecord, Demand, Denial, Difficulty, Entry, Event,
    FactionId, Fate, FlightEvent, Form, Goal, Good, Gun, Hail, Hailing, Harm, Hitch, Hull, ID, Id,
    Installation, Landmarks, Layer, Lead, LeadState, Listed, Loot, Lot, Material, Matter, Member, Misfit,
    Mode, Motion, OVERHEATED, Officer, Origin, Outfit, OutfitKind, Outlook, Owner, PLANET_RADIUS, Page,
    PartyId, Planet, PlanetKind, PlayerView, PortView, Post, Prize, Proposal, Race, Rock, Role, Run,
    SECTOR_REACH, SIZES, STATION_RADIUS, SectorKind, Sensors, Ship, ShipId, Shot, Site, Size, Someone,
    Spread, Square, Stat, Stats, TICK_SECONDS, TICKS_PER_SECOND, Topic, Transponder, Verdict, Vessel, Weapon,
    WingOrder, WorldEvent, news, story,
};
