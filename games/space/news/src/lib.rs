//! What the ports and fleets of Kaiku have heard, and what they decide on it.
//!
//! The galaxy, its incidents and the player are in crates that depend on this one. So nothing here
//! can read them: a decision sees only its holder's [`Knowledge`], the public [`Atlas`], and what is in sight.
//! Times are seconds since the galaxy began.

pub mod decide;
mod extent;
mod goods;
mod id;
mod knowledge;
mod mail;
mod opinion;
mod pattern;
mod powers;
mod report;
mod square;
mod tip;
mod tips;
pub mod tuning;
mod word;

pub use extent::Extent;
pub use goods::{Good, Prices};
pub use id::Id;
pub use knowledge::{Bulletin, Health, Knowledge, Memory, Sighting};
pub use mail::{Account, Duty, Fortune, Letter, Mail, Text};
pub use opinion::{Case, Opinion, Response};
pub use powers::{
    Atlas, Cause, Creed, FactionId, FleetRole, Name, PartyId, Politics, Race, Relation, Treaty,
};
pub use report::{Carrier, Deed, Hop, Identification, Party, Report, Toll};
pub use square::{SECTOR_REACH, Square};
pub use tip::{Appeal, Buyer, Headline, Proof, Tip};
pub use tips::{Mood, Tips, TrackRecord};
pub use tuning::Sections as Tuning;
pub use word::{Word, Words};
