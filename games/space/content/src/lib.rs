//! What Kaiku is made of, apart from any game: hulls, outfits, goods, places, names, stories and tuning.
//!
//! All of it is read from packs into one [`Content`], and the base game is the first pack. Lengths are pixels at the
//! usual zoom, and masses tonnes.

mod bombing;
mod catalogue;
mod content;
pub mod dice;
mod fault;
mod fleets;
mod names;
pub mod pack;
mod people;
mod places;
mod secrets;
mod shocks;
mod stand_ins;
pub mod story;
pub mod tuning;

pub use bombing::{Bomb, Site};
pub use catalogue::{
    Entry, Gun, Hull, Listed, Misfit, Mount, OVERHEATED, Origin, Outfit, OutfitKind, Role, Stat, Stats, Ware,
    Weapon,
};
pub use content::Content;
pub use fault::Unknown;
pub use fleets::{Design, Legend, Part};
pub use names::Names;
pub use people::{Commission, Look, Past, Person};
pub use places::{Conditions, PlanetKind, SectorKind, Services};
pub use secrets::SecretKind;
pub use shocks::{Occasion, Shock};
pub use stand_ins::{Outline, PackItems};
pub use tuning::Tuning;
