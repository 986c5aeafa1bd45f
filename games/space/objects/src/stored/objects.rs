//! Ships, cargo and planets, as they are stored.

use serde::{Deserialize, Serialize};
use space_content::Content;
use space_content::Stat;
use space_content::story::Ambition;
use space_content::{PlanetKind, Site};
use space_news::Good;
use space_news::Id;
use std::sync::Arc;

use super::{Coordinates, Point, Stores, is_usual};
use crate::{arrays, structs};

structs! {
    Owner = crate::Owner {
        id: u32,
        flag: u8,
    }

    Lot = crate::Lot {
        good: Good,
        tonnes: u32,
        paid: u32,
        origin: Coordinates,
        owner: Owner,
    }

    Ship = crate::Ship {
        id: u32,
        name: String,
        hull: Id,
        outfits: Vec<Fitted>,
        damage: Damage,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cargo: Vec<Lot>,
        crew: u32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        hangar: Vec<Ship>,
        #[serde(default, skip_serializing_if = "is_usual")]
        berths: u32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        skills: Vec<Skill>,
    }

    Goal = crate::Goal {
        sector: Coordinates,
        at: Point,
    }

    Installation = crate::Installation {
        site: Site,
        damage: u16,
    }

    #[derive(Default, PartialEq)]
    Plight = crate::Plight {
        fallout: f32,
        plague: f32,
        refugees: u32,
        bombed: Option<u32>,
        sick_since: u32,
        immune_until: u32,
        tribute_paid: Option<u32>,
    }

    Planet = crate::Planet {
        name: String,
        kind: PlanetKind,
        position: Point,
        mass: f32,
        population: u32,
        room: u32,
        radiation: f32,
        works: Vec<Installation>,
        #[serde(default, skip_serializing_if = "is_usual")]
        plight: Plight,
    } + { tuning }
}

arrays! {
    Damage = [f32; 3] {
        shield: f32,
        armour: f32,
        hull: f32,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fitted {
    outfit: Id,
    #[serde(default, skip_serializing_if = "is_usual")]
    fired: u32,
}

impl Stores<crate::Fitted> for Fitted {
    fn of(crate::Fitted { outfit, rounds_fired }: &crate::Fitted) -> Self {
        Self { outfit: Stores::of(outfit), fired: *rounds_fired }
    }

    fn restore(self, content: &Arc<Content>) -> Option<crate::Fitted> {
        Some(crate::Fitted { outfit: self.outfit.restore(content)?, rounds_fired: self.fired })
    }
}

impl Ship {
    /// The credits due to the ship's owner for a hull or outfits that a pack has since replaced.
    pub fn refund(&self, content: &Content) -> u32 {
        let renames = content.renames();
        let outfits = self.outfits.iter().filter_map(|fitted| renames.outfits.get(&fitted.outfit));
        outfits.chain(renames.hulls.get(&self.hull)).fold(0, |sum, rename| sum.saturating_add(rename.refund))
    }
}

crate::tuples! {
    Skill = (Stat, f32) {
        stat: Stat,
        amount: f32,
    }
}

crate::as_they_are!(Ambition, Stat);
