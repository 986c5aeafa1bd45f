//! How a story's roles are filled. All but staged ships come from what the offering port has heard.

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::{Deed, FleetRole, Good, Id, Relation};

use crate::PlanetKind;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Casting {
    Port(PortFilter),
    /// The port where the giver believes that its faction's council sits, if that is not the giver itself.
    Seat,
    /// A fleet that has been seen lately, and is not known to be wrecked.
    Fleet(FleetFilter),
    /// A convoy that lies in the port now.
    DockedConvoy,
    /// The victim of the newest report that fits.
    Victim(VictimFilter),
    /// The good that is dearest, against its usual price, at the port of this role.
    DearestAt(Id),
    /// The ship that has hailed the player.
    Caller,
    /// The port at which the career began.
    Home,
    /// The port that had this role in an earlier story, or else the nearest.
    AsIn {
        story: Id,
        role: Id,
    },
    /// Somebody with a name.
    Person,
    /// A staged ship, which does not exist until an effect brings it in.
    Ship(StagedShip),
}

/// What a port must be like to fill a role. A field that is false, or an empty list, allows any port.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PortFilter {
    /// The least and the most sectors away.
    pub jumps: (u32, u32),
    /// The relations that the port's owner may have with the giver's faction.
    pub relation: Vec<Relation>,
    pub state: bool,
    pub own_flag: bool,
    pub inhabited: bool,
    pub stricken: bool,
    pub defended: bool,
    pub relay_cut: Option<bool>,
    /// The port pays at least this many percent of the usual price for some good.
    pub short_from: Option<u32>,
    /// The port would let the player in, as far as the giver can tell.
    pub lets_you_in: bool,
    /// The kinds that its planet may be of.
    pub planet: Vec<PlanetKind>,
    /// It is the pirates'. No other role of a tale is.
    pub pirates: bool,
    pub choose: PortOrder,
}

impl Default for PortFilter {
    fn default() -> Self {
        Self {
            jumps: (1, 3),
            relation: Vec::new(),
            state: false,
            own_flag: false,
            inhabited: false,
            stricken: false,
            defended: false,
            relay_cut: None,
            short_from: None,
            lets_you_in: false,
            planet: Vec::new(),
            pirates: false,
            choose: PortOrder::Nearest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PortOrder {
    Nearest,
    Farthest,
    /// The port that has been out of touch the longest.
    Stalest,
    Dearest,
    /// A port that the giver's side besieges, or else the least defended.
    Weakest,
    Any,
}

/// What a fleet must be like to fill a role. Of those that fit, the weakest is chosen.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FleetFilter {
    #[serde(rename = "calling")]
    pub role: FleetRole,
    /// The most sectors away.
    pub jumps: u32,
    #[serde(default)]
    pub relation: Vec<Relation>,
    #[serde(default)]
    pub state: bool,
    #[serde(default)]
    pub foreign: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VictimFilter {
    /// The deeds that the report may be of. An empty list means any crime.
    pub deeds: Vec<Deed>,
    pub own_flag: bool,
    pub of_pirates: bool,
    /// The victim is the witness too.
    pub survived: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagedShip {
    pub hull: Id,
    /// The ship's outfits. If they are left out, it has the hull's stock ones.
    pub outfits: Option<Vec<Id>>,
    /// `free`, `pirates`, or a role whose flag it flies.
    pub flag: Id,
    #[serde(rename = "calling")]
    pub role: FleetRole,
    /// The points that its shield, armour and hull have already lost.
    #[serde(default)]
    pub damage: [u16; 3],
    #[serde(default)]
    pub cargo: BTreeMap<Good, u16>,
    #[serde(default)]
    pub credits: u32,
}

impl StagedShip {
    pub const FREE: Id = Id::of("free");
    pub const PIRATES: Id = Id::of("pirates");
}
