//! A scenario as it is written. `docs/scenarios.md` describes the format.

use space_news::Id;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use sim::Vec2;
use space_content::{PlanetKind, SectorKind};
use space_flight::{Controls, Material, Size, Temper};
use space_news::decide::Task;
use space_news::{Deed, FleetRole, Good, Politics, Race, Relation, Square};
use space_rules::{Command, Transponder};
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(default = "first_version")]
    pub version: u32,
    pub title: String,
    #[serde(default)]
    pub seed: u64,
    pub seconds: Spanned<f32>,
    pub size: Option<Spanned<u8>>,
    pub sector: Option<SectorKind>,
    /// Whether the sector has its own rocks, besides those listed.
    #[serde(default)]
    pub natural_rocks: bool,
    pub planet_at: Option<Point>,
    #[serde(default)]
    pub world: Vec<Spanned<World>>,
    #[serde(default)]
    pub faction: Vec<Spanned<Power>>,
    #[serde(default)]
    pub report: Vec<Spanned<Rumour>>,
    #[serde(default)]
    pub tip: Vec<Spanned<Word>>,
    #[serde(default)]
    pub word: Vec<Spanned<Talk>>,
    /// A tale that is begun as the scenario starts, as if the port had offered it.
    pub tale: Option<Spanned<Tale>>,
    pub player: Option<Spanned<Actor>>,
    #[serde(default)]
    pub ship: Vec<Spanned<Actor>>,
    #[serde(default)]
    pub rock: Vec<Stone>,
    #[serde(default)]
    pub step: Vec<Spanned<Step>>,
    #[serde(default)]
    pub expect: Vec<Spanned<Expectation>>,
}

fn first_version() -> u32 {
    1
}

/// A place or a velocity that is within the game's bounds.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Vec2")]
pub(super) struct Point(pub Vec2);

impl TryFrom<Vec2> for Point {
    type Error = &'static str;

    fn try_from(point: Vec2) -> Result<Self, Self::Error> {
        let inside = point.abs().cmple(Vec2::splat(space_news::SECTOR_REACH)).all();
        inside.then_some(Self(point)).ok_or("both numbers must be from -4000 to 4000")
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Actor {
    pub name: String,
    pub hull: Option<Spanned<Id>>,
    pub outfits: Option<Vec<Spanned<Id>>>,
    /// The points that its shield, armour and hull have already lost.
    pub damage: [u16; 3],
    pub at: Point,
    pub velocity: Point,
    /// In degrees.
    pub heading: i16,
    /// Ships of one team fly together. A ship with no team is a team by itself.
    pub team: Option<String>,
    /// The names of the ships or teams that this ship fights.
    pub foes: Vec<String>,
    /// The temper of the ship's computer pilot. With no pilot, the ship does only what its steps say.
    pub pilot: Option<Temper>,
    pub cargo: BTreeMap<Good, u16>,
    pub credits: u32,
    pub race: Option<Race>,
    /// `transponder`, `jammer` and `bombs` apply only to the player.
    pub transponder: Transponder,
    pub jammer: bool,
    /// The numbers of conventional, cobalt and plague bombs.
    pub bombs: [u8; 3],
    /// With a faction, the ship's team is a fleet, which makes its own decisions.
    pub faction: Option<String>,
    #[serde(rename = "calling")]
    pub role: Option<FleetRole>,
    pub sector: Option<Square>,
    pub task: Option<Task>,
    pub bound_for: Option<Square>,
    /// With a standing order, the fleet is one of the player's ships, and `home` is where it pays in.
    pub duty: Option<space_news::Duty>,
    pub home: Option<Square>,
    pub crooked: bool,
    pub officers: Vec<Id>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct World {
    pub sector: Square,
    pub kind: Option<SectorKind>,
    pub planet: Option<PlanetKind>,
    #[serde(default)]
    pub relay_cut: bool,
    /// The planet's works, in place of the generated ones.
    pub works: Option<Vec<space_content::Site>>,
    #[serde(default)]
    pub fallout: u16,
    /// A shock that strikes as the scenario starts.
    pub shock: Option<Id>,
    pub site: Option<Hidden>,
    /// The player has only hearsay of the sector.
    #[serde(default)]
    pub uncharted: bool,
    pub planet_at: Option<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Power {
    pub name: String,
    /// A faction with no race is of mixed races.
    pub race: Option<Race>,
    #[serde(default)]
    pub politics: Politics,
    /// The sectors that the faction owns. The first is its home.
    #[serde(default)]
    pub sectors: Vec<Square>,
    #[serde(default)]
    pub relations: BTreeMap<String, Relation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stone {
    pub size: Size,
    pub material: Option<Material>,
    pub at: Point,
    #[serde(default)]
    pub velocity: Point,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    /// When the step is taken, in seconds.
    #[serde(default)]
    pub at: f32,
    /// A condition that the step waits for. Later steps wait for this step.
    pub when: Option<Expectation>,
    pub actor: Option<String>,
    pub controls: Option<Controls>,
    pub go: Option<Point>,
    /// What to fly to: a ship's name, `station`, `planet`, `box` or `job`.
    pub approach: Option<String>,
    pub command: Option<Command>,
    /// In an assault: keep over the target, dodge ion lines, fire, and bomb while there are defences.
    #[serde(default)]
    pub bombard: bool,
    /// The kind of job to take from the port's offers.
    pub accept: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Expectation {
    /// When the expectation is checked, in seconds. The default is the scenario's end.
    pub at: Option<f32>,
    /// The path of a fact.
    pub that: String,
    pub is: Option<Value>,
    pub above: Option<f64>,
    pub below: Option<f64>,
}

/// How much a witness made out, in the order of [`Identification::detail`](space_news::Identification::detail).
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Detail {
    Nothing,
    Hull,
    Markings,
    #[default]
    Registry,
}

/// A report that exists when the scenario starts, by default about the player.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rumour {
    /// The holder of the report is either a fleet, named here by its first ship, or the port in the sector `held_at`.
    pub held_by: Option<String>,
    pub held_at: Option<Square>,
    pub deed: Deed,
    /// Reports that give the same name have the same victim. The same goes for `witness`.
    pub victim: String,
    pub faction: String,
    pub witness: String,
    pub sector: Square,
    #[serde(default)]
    pub saw: Detail,
    pub confidence: Option<u8>,
    /// The first ship of the fleet that the report accuses. The default is the player.
    pub culprit: Option<String>,
    /// The witness made it up.
    #[serde(default)]
    pub invented: bool,
    /// The credits that the victim says were lost.
    #[serde(default)]
    pub loss: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hidden {
    pub kind: Id,
    pub at: Point,
    pub prize: Option<Id>,
}

/// Word of a shock that somebody has when the scenario starts. It is false unless that shock strikes that sector.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Word {
    pub shock: Id,
    pub sector: Square,
    /// `player`, or the first ship of a fleet.
    pub held_by: Option<String>,
    pub held_at: Option<Square>,
    /// The first ship of the fleet that made it up. With none, it is a dispatch from the sector's port.
    pub author: Option<String>,
}

/// A story's word that a port has heard when the scenario starts.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Talk {
    pub name: Id,
    pub held_at: Square,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tale {
    pub name: Id,
    /// The first, if it is left out.
    pub scene: Option<Id>,
}
