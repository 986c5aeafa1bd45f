//! A game of Kaiku in play. This crate moves ships between the galaxy and the flown sector, and holds everything about
//! the player: money, deals, the law, jobs and the save.

#[cfg(test)]
mod accounts;
mod aftermath;
pub mod ambitions;
pub mod appearance;
mod command;
pub mod company;
mod event;
pub mod exploration;
mod game;
mod hails;
mod lessons;
mod lifelines;
pub mod observation;
pub mod people;
pub mod presence;
mod purse;
pub mod raid;
pub mod reputation;
pub mod save;
mod script;
mod skirmish;
pub mod staging;
mod state;
pub mod story;
pub mod tips;
pub mod travel;
mod view;
pub mod visit;
pub mod whereabouts;
pub mod wing;

pub use command::{Command, Demand, Fate};
pub use event::Event;
pub use reputation::{Caller, Testimony, Watcher};
pub use state::{
    Acquaintance, Ambition, Answer, Berth, Building, Captain, Career, Chart, Claim, Company, Dealing,
    DeedRecord, Difficulty, Disguise, Dormant, Guests, Hailing, Hearing, Hearsay, Lead, LeadState, Matter,
    Member, Mode, Officer, Page, Place, Post, Property, Proposal, Run, Script, Skirmish, Someone, Space,
    Standing, Survey, Topic, Transponder, Verdict, Vessel, WingOrder, Wingman,
};
pub use view::{Crew, Landmarks, Outlook, PlayerView, PortView, Sensors, Spread};
pub use visit::{Approach, Counter, Denial, Hitch, Prize, Quote, STATION_RADIUS};

// The types used in commands, events and views, re-exported so that callers need no other Kaiku crate.
pub use space_content::{
    Bomb, Conditions, Content, Entry, Gun, Hull, Listed, Misfit, Mount, OVERHEATED, Origin, Outfit,
    OutfitKind, PlanetKind, Role, SecretKind, SectorKind, Shock, Site, Stat, Stats, Tuning, Unknown, Ware,
    Weapon,
};
pub use space_flight::{
    Assault, Bolt, Controls, Craft, Dart, Fighter, FlightEvent, Form, Harm, Loot, MOST_KEPT_ROCKS, Mark,
    Material, Order, PLANET_RADIUS, Pilot, Rock, Scene, Shot, Size, Temper, turn_between,
};
pub use space_news::{self as news, FactionId, Good, Id, PartyId, Race, SECTOR_REACH, Square};
pub use space_objects::{Fitted, Goal, Installation, Layer, Lot, Owner, Planet, Plight, Ship, ShipId};
pub use space_physics::{Motion, TICK_SECONDS, TICKS_PER_SECOND};
pub use space_world::{
    BlackBox, DEFAULT_SIZE, Estate, Faction, Flow, Galaxy, Hail, Ledger, Market, Port, SIZES, Sector, Siege,
    WorldEvent,
};

/// The game's name in commands, URLs and stored files.
pub const ID: &str = "space";
