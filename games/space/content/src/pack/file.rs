//! A pack's TOML file as it is written. Any file may have any of the tables.

use crate::story::Story;
use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::Id;
use toml::Spanned;

use crate::catalogue::Plan;
use crate::{
    Conditions, Design, Names, Outfit, Part, Past, Person, PlanetKind, SecretKind, SectorKind, Services,
    Shock, Ware, tuning,
};

pub(super) type Hulls = Spanned<Vec<Spanned<Id>>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub hull: Vec<Spanned<Plan>>,
    pub outfit: Vec<Spanned<Outfit>>,
    pub good: Vec<Spanned<Ware>>,
    pub story: Vec<Spanned<Story>>,
    pub shock: Vec<Spanned<Shock>>,
    pub site: Vec<Spanned<SecretKind>>,
    pub person: Vec<Spanned<Person>>,
    pub past: Vec<Spanned<Past>>,
    pub planet: BTreeMap<PlanetKind, Services>,
    pub sector: BTreeMap<Spanned<SectorKind>, Conditions>,
    pub fleets: BTreeMap<Design, Vec<Hulls>>,
    pub parts: BTreeMap<Part, Spanned<Id>>,
    pub legend: Option<Spanned<Legend>>,
    pub names: Option<Spanned<Names>>,
    pub renamed: Renames<Spanned<Id>>,
    pub tuning: tuning::Written,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Legend {
    pub name: String,
    pub ships: Vec<NamedShip>,
    pub engine: Spanned<Id>,
    pub scanner: Spanned<Id>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NamedShip {
    pub name: String,
    pub hull: Spanned<Id>,
}

/// What a name that is no longer defined means in a save.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rename {
    pub to: Id,
    /// Credits paid to a player who had the old hull or outfit.
    #[serde(default)]
    pub refund: u32,
}

/// The renames of each kind of thing, keyed by the old name.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Renames<K: Ord = Id> {
    pub hulls: BTreeMap<K, Rename>,
    pub outfits: BTreeMap<K, Rename>,
    pub goods: BTreeMap<K, Rename>,
    pub stories: BTreeMap<K, Rename>,
}

impl<K: Ord> Default for Renames<K> {
    fn default() -> Self {
        Self {
            hulls: BTreeMap::new(),
            outfits: BTreeMap::new(),
            goods: BTreeMap::new(),
            stories: BTreeMap::new(),
        }
    }
}
