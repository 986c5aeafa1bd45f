//! Sectors, fleets and factions, as they are stored.

use crate::market::{Stall, Store};
use space_content::Content;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use space_content::SectorKind;
use space_news::{Atlas, Creed, Duty, FleetRole, Id, Mood, PartyId, Politics, Race};
use space_objects::stored::news::{
    Council, FirstRelation, Headline, Knowledge, Party, Plan, Report, RosterEntry,
};
use space_objects::stored::{ByGood, Coordinates, Goal, Lot, Planet, Point, Ship, Stores, is_usual};
use space_objects::{as_they_are, enums, structs, tuples};

use crate::{Flow, fleet};

as_they_are!(Flow);

structs! {


    Siege = crate::Siege {
        by: u8,
        progress: f32,
        pressed: u32,
    }

    Port = crate::Port {
        market: Market,
        credits: u32,
        siege: Option<Siege>,
        knowledge: Knowledge,
        roster: Vec<RosterEntry>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        council: Option<Council>,
#[serde(default, skip_serializing_if = "Option::is_none")]
council_in_hiding: Option<Council>,
    }




    BlackBox = crate::BlackBox {
        of: Party,
        position: Point,
        reports: Vec<Report>,
    }

    Sector = crate::Sector {
        name: String,
        kind: SectorKind,
        planet: Planet,
        owner: u8,
        port: Port,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        relay_cut: Option<u32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        boxes: Vec<BlackBox>,
        #[serde(default)]
        ids_issued: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shock: Option<Headline>,
        #[serde(default, skip_serializing_if = "Option::is_none", rename = "site")]
        secret: Option<Secret>,
        #[serde(default, skip_serializing_if = "Estate::is_empty")]
        estate: Estate,
    }
    Secret = crate::Secret {
        kind: Id,
        position: Point,
        prize: Option<Id>,
        searched: Option<u32>,
    }
    #[derive(Default)]
    Estate = crate::Estate {
        deposit: u32,
        has_warehouse: bool,
        store: Vec<Lot>,
        has_relay: bool,
        outpost: u8,
        shortfalls: Vec<Shortfall>,
        looted: u32,
    }
    Shortfall = crate::Shortfall {
        ship: u32,
        credits: u32,
        is_found: bool,
    }
    Charter = fleet::Charter {
        duty: Duty,
        ordered: u32,
        is_crooked: bool,
        remitted: u32,
        last_port: Coordinates,
    }


    Ledger = crate::Ledger {
        tonnes: BTreeMap<Flow, i64>,
        credits: BTreeMap<Flow, i64>,
    }

    Annals = crate::galaxy::Annals {
        wars: u32,
        ships_built: u32,
        ships_lost: u32,
        tonnes_hauled: u64,
        taken: Vec<Coordinates>,
        conquered: Vec<Coordinates>,
        first_raid: Option<u32>,
    }
}

impl Estate {
    /// A store, an outpost and word of looting all need a warehouse.
    fn is_empty(&self) -> bool {
        self.deposit == 0 && !self.has_warehouse && !self.has_relay && self.shortfalls.is_empty()
    }
}

tuples! {
    Shadow = (PartyId, u32) {
        fleet: u32,
        seconds: u32,
    }
}

enums! {
    Alarm = fleet::Alarm {
        Fight { foe_at: Goal, since: u32, last_seen: u32 },
        Inspect { ship_at: Goal, until: u32 },
        Flee { away: Point, until: u32 },
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    stock: ByGood,
    need: ByGood,
}

impl Stores<crate::Market> for Market {
    fn of(market: &crate::Market) -> Self {
        let open = market.stalls.iter().map(|stall| (stall.ware.good, stall.store));
        let stores = open.chain(market.set_aside.iter().copied());
        Self {
            stock: stores.clone().map(|(good, store)| (good, store.stock)).collect(),
            need: stores.map(|(good, store)| (good, store.need)).collect(),
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<crate::Market> {
        if self.stock.len() != self.need.len() {
            return None;
        }
        let mut stores = Vec::new();
        for (good, stock) in self.stock {
            stores.push((good.restore(content)?, Store { stock, need: *self.need.get(&good)? }));
        }
        let mut stalls = Vec::new();
        for ware in content.wares() {
            if let Some(at) = stores.iter().position(|&(good, _)| good == ware.good) {
                stalls.push(Stall { ware: Arc::clone(ware), store: stores.remove(at).1, mood: Mood::CALM });
            }
        }
        Some(crate::Market { stalls, set_aside: stores, tuning: content.tuning().market })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Faction {
    id: u8,
    name: String,
    style: u16,
    race: Option<Race>,
    politics: Politics,
    home: Option<Coordinates>,
}

/// A galaxy without its sectors and fleets, which are stored as separate parts of a save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Galaxy {
    seed: u64,
    size: u8,
    tick: u64,
    factions: Vec<Faction>,
    first_relations: Vec<FirstRelation>,
    builds_fleets: bool,
    ledger: Ledger,
    annals: Annals,
    last_id: u32,
}

impl Stores<crate::Galaxy> for Galaxy {
    fn of(galaxy: &crate::Galaxy) -> Self {
        let faction = |id| {
            let faction = galaxy.faction(id);
            let creed = galaxy.atlas.creed(id);
            Faction {
                id: id.0,
                name: faction.name.clone(),
                style: faction.style,
                race: creed.race,
                politics: creed.politics,
                home: Stores::of(&galaxy.atlas.home(id)),
            }
        };
        Self {
            seed: galaxy.seed,
            size: galaxy.size,
            tick: galaxy.tick,
            factions: galaxy.faction_ids().map(faction).collect(),
            first_relations: Stores::of(&galaxy.atlas.first_relations),
            builds_fleets: galaxy.builds_fleets,
            ledger: Stores::of(&galaxy.ledger),
            annals: Stores::of(&galaxy.annals),
            last_id: galaxy.last_id,
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<crate::Galaxy> {
        let mut atlas = Atlas {
            creeds: Vec::new(),
            homes: Vec::new(),
            first_relations: self.first_relations.restore(content)?,
        };
        let mut factions = Vec::new();
        for Faction { id, name, style, race, politics, home } in self.factions {
            if usize::from(id) != factions.len() {
                return None;
            }
            atlas.creeds.push(Creed { race, politics });
            atlas.homes.push(home.restore(content)?);
            factions.push(crate::Faction { name, style });
        }
        Some(crate::Galaxy {
            content: Arc::clone(content),
            tuning: Arc::clone(content.tuning()),
            seed: self.seed,
            size: self.size,
            tick: self.tick,
            sectors: Vec::new(),
            factions,
            atlas,
            fleets: Vec::new(),
            fleet_places: BTreeMap::new(),
            builds_fleets: self.builds_fleets,
            ledger: self.ledger.restore(content)?,
            annals: self.annals.restore(content)?,
            watched_incidents: None,
            #[cfg(test)]
            all_incidents: Vec::new(),
            last_id: self.last_id,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fleet {
    party: Party,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parent: Option<Party>,
    race: Race,
    #[serde(rename = "calling")]
    role: FleetRole,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_fabled: bool,
    home: Coordinates,
    sector: Coordinates,
    position: Point,
    ships: Vec<Ship>,
    purse: u32,
    knowledge: Knowledge,
    plan: Plan,
    waypoint: Point,
    course: Point,
    planned: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    arrived: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    docked_until: Option<u32>,
    left_home: u32,
    last_moved: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alarm: Option<Alarm>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    foes: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    quarry: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    found_empty: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_outgunned: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    wary_until: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shadow: Option<Shadow>,
    #[serde(default, skip_serializing_if = "is_usual")]
    seconds_stranded: u32,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_patched: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    has_hailed: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_robbed: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_ransomed: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    has_news: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    calling_since: Option<u32>,
    #[serde(default, skip_serializing_if = "is_usual")]
    is_bribed: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    trusts_until: u32,
    #[serde(default, skip_serializing_if = "is_usual")]
    refugees: u32,
    #[serde(default, skip_serializing_if = "is_usual")]
    carries_plague: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    charter: Option<Charter>,
}

impl Stores<fleet::Fleet> for Fleet {
    fn of(fleet: &fleet::Fleet) -> Self {
        Self {
            party: Stores::of(&fleet.identity.party),
            parent: Stores::of(&fleet.identity.parent),
            race: Stores::of(&fleet.identity.race),
            role: Stores::of(&fleet.identity.role),
            is_fabled: Stores::of(&fleet.identity.is_fabled),
            home: Stores::of(&fleet.identity.home),
            sector: Stores::of(&fleet.sector),
            position: Stores::of(&fleet.position),
            ships: Stores::of(&fleet.ships),
            purse: Stores::of(&fleet.purse),
            knowledge: Stores::of(&fleet.knowledge),
            plan: Stores::of(&fleet.orders.plan),
            waypoint: Stores::of(&fleet.orders.waypoint),
            course: Stores::of(&fleet.orders.course),
            planned: Stores::of(&fleet.orders.planned),
            arrived: Stores::of(&fleet.orders.arrived),
            docked_until: Stores::of(&fleet.orders.docked_until),
            left_home: Stores::of(&fleet.orders.left_home),
            last_moved: Stores::of(&fleet.orders.last_moved),
            alarm: Stores::of(&fleet.guard.alarm),
            foes: Stores::of(&fleet.guard.foes),
            quarry: Stores::of(&fleet.guard.quarry),
            found_empty: Stores::of(&fleet.guard.found_empty),
            is_outgunned: Stores::of(&fleet.guard.is_outgunned),
            wary_until: Stores::of(&fleet.guard.wary_until),
            shadow: Stores::of(&fleet.guard.shadow),
            seconds_stranded: Stores::of(&fleet.mishaps.seconds_stranded),
            is_patched: Stores::of(&fleet.mishaps.is_patched),
            has_hailed: Stores::of(&fleet.guard.has_hailed),
            is_robbed: Stores::of(&fleet.mishaps.is_robbed),
            is_ransomed: Stores::of(&fleet.mishaps.is_ransomed),
            has_news: Stores::of(&fleet.radio.has_news),
            calling_since: Stores::of(&fleet.radio.calling_since),
            is_bribed: Stores::of(&fleet.radio.is_bribed),
            trusts_until: Stores::of(&fleet.guard.trusts_until),
            refugees: Stores::of(&fleet.passengers.refugees),
            carries_plague: Stores::of(&fleet.passengers.carries_plague),
            charter: Stores::of(&fleet.charter),
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<fleet::Fleet> {
        Some(fleet::Fleet {
            identity: fleet::Identity {
                party: self.party.restore(content)?,
                parent: self.parent.restore(content)?,
                race: self.race.restore(content)?,
                role: self.role.restore(content)?,
                is_fabled: self.is_fabled.restore(content)?,
                home: self.home.restore(content)?,
            },
            orders: fleet::Orders {
                plan: self.plan.restore(content)?,
                waypoint: self.waypoint.restore(content)?,
                course: self.course.restore(content)?,
                planned: self.planned.restore(content)?,
                arrived: self.arrived.restore(content)?,
                docked_until: self.docked_until.restore(content)?,
                left_home: self.left_home.restore(content)?,
                last_moved: self.last_moved.restore(content)?,
            },
            guard: fleet::Guard {
                alarm: self.alarm.restore(content)?,
                foes: self.foes.restore(content)?,
                quarry: self.quarry.restore(content)?,
                found_empty: self.found_empty.restore(content)?,
                is_outgunned: self.is_outgunned.restore(content)?,
                wary_until: self.wary_until.restore(content)?,
                shadow: self.shadow.restore(content)?,
                has_hailed: self.has_hailed.restore(content)?,
                trusts_until: self.trusts_until.restore(content)?,
            },
            radio: fleet::Radio {
                has_news: self.has_news.restore(content)?,
                calling_since: self.calling_since.restore(content)?,
                is_bribed: self.is_bribed.restore(content)?,
            },
            mishaps: fleet::Mishaps {
                seconds_stranded: self.seconds_stranded.restore(content)?,
                is_patched: self.is_patched.restore(content)?,
                is_robbed: self.is_robbed.restore(content)?,
                is_ransomed: self.is_ransomed.restore(content)?,
            },
            passengers: fleet::Passengers {
                refugees: self.refugees.restore(content)?,
                carries_plague: self.carries_plague.restore(content)?,
            },
            sector: self.sector.restore(content)?,
            position: self.position.restore(content)?,
            ships: self.ships.restore(content)?,
            purse: self.purse.restore(content)?,
            charter: self.charter.restore(content)?,
            knowledge: self.knowledge.restore(content)?,
        })
    }
}
