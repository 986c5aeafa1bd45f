//! What the player's relays earn and outposts make, and what raiders take.

use sim::Random;
use space_news::{Good, Square};
use space_objects::{Lot, Owner};

use crate::{Flow, Galaxy};

/// What an outpost in a sector would make: the dearest good that its planet does.
pub fn produce_of(galaxy: &Galaxy, square: Square) -> Option<Good> {
    let kind = galaxy[square].planet.kind();
    let made = galaxy.content.wares().iter().filter(|ware| ware.made.contains_key(&kind));
    made.max_by_key(|ware| ware.price).map(|ware| ware.good)
}

pub(super) fn work_for_a_minute(galaxy: &mut Galaxy, square: Square) {
    let tuning = galaxy.tuning.company;
    let place = galaxy.place_of(square);
    if galaxy[square].estate.has_relay && galaxy[square].has_relay() {
        let links =
            square.neighbours().into_iter().filter(|&next| galaxy.contains(next) && galaxy[next].has_relay());
        let fees = links.count() as u32 * tuning.relay_fee_credits;
        let sector = &mut galaxy.sectors[place];
        sector.port.take_payment(&mut sector.estate.deposit, -i64::from(fees));
    }
    let level = galaxy[square].estate.outpost;
    if level > 0
        && let Some(good) = produce_of(galaxy, square)
    {
        let worth = (u32::from(level) * tuning.outpost_yield_credits) as f32 * galaxy[square].planet.output();
        let made = worth / galaxy.content.usual_price(good) as f32 + galaxy.dice_in("outpost", square).unit();
        let estate = &mut galaxy.sectors[place].estate;
        let tonnes = (made as u32).min(tuning.warehouse_tonnes.saturating_sub(estate.tonnes()));
        estate.stow(Lot { good, tonnes, paid: 0, origin: square, owner: Owner::PLAYER });
        galaxy.ledger.note_tonnes(Flow::Production, tonnes.into());
    }
}

/// Raiders or conquerors take half of what is in the warehouse.
pub(super) fn loot(galaxy: &mut Galaxy, square: Square) {
    let estate = &mut galaxy.sector_mut(square).estate;
    let tonnes = estate.tonnes() / 2;
    if tonnes > 0 {
        estate.fetch(tonnes, |_| true);
        estate.looted = estate.looted.saturating_add(tonnes);
        galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(tonnes));
    }
}

/// A pirates' raid on a sector ends, and may have found the warehouse.
pub(super) fn suffer_raid(galaxy: &mut Galaxy, square: Square, random: &mut Random) {
    if galaxy[square].estate.has_warehouse && random.below(galaxy.tuning.company.looted_one_in) == 0 {
        loot(galaxy, square);
    }
}
