//! Survey gear finds dearer goods in what the player mines.

use space_content::Stat;
use space_news::PartyId;
use space_objects::Lot;

use crate::Space;

/// Looks at a lump that has just been scooped up, and returns what it has turned out to be.
pub(crate) fn assay(space: &mut Space, lump: Lot) -> Lot {
    let chance = space.player().ship().stat(Stat::Survey) * space.tuning().secrets.vein_share;
    let vein = space
        .content()
        .ware(lump.good)
        .ok()
        .and_then(|ware| ware.vein)
        .filter(|&good| space.content().ware(good).is_ok());
    let is_mined = lump.owner.id == PartyId::PLAYER && lump.paid == 0;
    let Some(good) = vein.filter(|_| is_mined && space.galaxy.dice("vein").unit() < chance) else {
        return lump;
    };
    let ship = space.scene.player_mut().ship_mut();
    let mut tonnes = 0;
    ship.pick_over_cargo(|lots| {
        if let Some(lot) = lots.iter_mut().find(|lot| lot.is_like(&lump)) {
            tonnes = lot.split_off(lump.tonnes).tonnes;
        }
    });
    ship.stow(Lot { good, tonnes, ..lump });
    Lot { good, ..lump }
}
