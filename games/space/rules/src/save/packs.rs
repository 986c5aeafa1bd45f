//! What a save records of the packs that it was made with, and how it is adapted to the packs that are on at loading.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use space_content::{Content, OutfitKind, Role, Stat};
use space_news::Id;
use space_objects::stored::Stores;
use space_objects::structs;
use space_world::Flow;

use crate::Space;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Stats(BTreeMap<Stat, f32>);

impl Stores<space_content::Stats> for Stats {
    fn of(stats: &space_content::Stats) -> Self {
        Self((*stats).into())
    }

    fn restore(self, _: &Arc<Content>) -> Option<space_content::Stats> {
        Some(self.0.into())
    }
}

structs! {
    HullOutline = space_content::Outline<Role> {
        name: Id,
        pack: Id,
        kind: Role,
        price: u32,
        gives: Stats,
    }

    OutfitOutline = space_content::Outline<OutfitKind> {
        name: Id,
        pack: Id,
        kind: OutfitKind,
        price: u32,
        gives: Stats,
    }

    PackItems = space_content::PackItems {
        hulls: Vec<HullOutline>,
        outfits: Vec<OutfitOutline>,
    }
}

/// Adapts a loaded game to the present packs: follows renamed stories, sets aside cargo that no pack defines, returns
/// cargo whose pack is on again, and pays the refund.
pub(super) fn settle_in(space: &mut Space, refund: u32) {
    let content = Arc::clone(space.content());
    for run in space.career.jobs.iter_mut().chain(&mut space.career.tales).chain(&mut space.career.opening) {
        if let Some(rename) = content.renames().stories.get(&run.story) {
            run.story = rename.to;
        }
    }
    // A scene with no ships is invalid, and validation rejects it later.
    if space.scene.crafts().is_empty() {
        return;
    }
    let ship = space.scene.player_mut().ship_mut();
    let set_aside = &mut space.captain.cargo_set_aside;
    for lot in set_aside.extract_if(.., |lot| content.ware(lot.good).is_ok()) {
        ship.stow(lot);
    }
    set_aside.extend(ship.unload_lots(|lot| content.ware(lot.good).is_err()));
    // Only a change to its hull or outfits can have left a ship with more damage than it has points.
    if ship.damage()[space_objects::Layer::Hull as usize] > ship.stat(Stat::Hull) {
        ship.patch_up();
    }
    if refund > 0 {
        space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, refund.into());
    }
}
