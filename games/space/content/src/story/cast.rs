//! How a story's roles are filled. All but staged ships come from what the offering port has heard.

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::{Deed, FleetRole, Good, Id, Relation};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Casting {
    Port(PortFilter),
    /// Where the giver believes that its council sits, if that is elsewhere.
    Seat,
    /// One that has been seen lately, and is not known to be a wreck.
    Fleet(FleetFilter),
    /// A convoy that lies in the port now.
    DockedConvoy,
    /// The victim of the newest report that fits.
    Victim(VictimFilter),
    /// The good that is dearest, against its usual price, at the port of this role.
    DearestAt(Id),
    /// Somebody with a name.
    Person,
    /// It is not there until an effect brings it in.
    Ship(StagedShip),
}

/// A flag that is false, or a list that is empty, asks for nothing.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PortFilter {
    /// The least and the most sectors away.
    pub jumps: (u32, u32),
    /// To the giver.
    pub relation: Vec<Relation>,
    pub state: bool,
    pub own_flag: bool,
    pub inhabited: bool,
    pub stricken: bool,
    pub defended: bool,
    pub relay_cut: Option<bool>,
    /// It pays at least this many percent of the usual price for some good.
    pub short_from: Option<u32>,
    /// As far as the giver can tell.
    pub lets_you_in: bool,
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
            choose: PortOrder::Nearest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PortOrder {
    Nearest,
    Farthest,
    /// The one that has been out of touch the longest.
    Stalest,
    Dearest,
    /// One that the giver's side besieges, or else the least defended.
    Weakest,
}

/// Of those that fit, the weakest is chosen.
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
    /// Any crime, if it is empty.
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
    /// The hull's stock ones, if left out.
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
