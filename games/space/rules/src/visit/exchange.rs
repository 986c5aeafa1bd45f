//! Changing hulls, by purchase or by loan. All that does not go into the new ship is paid for.

use space_content::{Bomb, Entry, Hull};
use space_flight::scene::places;
use space_objects::Ship;
use space_world::Flow;
use space_world::fleet::yard;

use super::deals::used;
use super::{Denial, Quote};
use crate::Space;

/// What a shipyard gives for the present ship, with its outfits and its fighters.
pub fn trade_in(space: &Space) -> i64 {
    let ship = space.player().ship();
    let worth = ship.hangar().iter().fold(ship.worth(), |sum, fighter| sum + fighter.worth());
    let ammunition: u32 = ship.outfits().iter().map(|fitted| fitted.rearm_price()).sum();
    (used(space, worth) - i64::from(ship.repair_price() + ammunition)).max(0)
}

/// By [`Bomb`], those that a hull has no racks for: the cheapest first.
pub fn bombs_left_over(space: &Space, hull: &Hull) -> [u32; 3] {
    let mut excess = space.captain.bombs.iter().sum::<u32>().saturating_sub(hull.bomb_racks());
    let mut kinds = Bomb::ALL;
    kinds.sort_by_key(|kind| kind.price(space.tuning()));
    let mut left_over = [0; 3];
    for kind in kinds {
        left_over[kind as usize] = space.captain.bombs[kind as usize].min(excess);
        excess -= left_over[kind as usize];
    }
    left_over
}

/// The new ship, and as its cost what the player is paid for the old one and for the bombs that are left over.
/// The cargo moves over, and one that does not fit stops the exchange.
pub(crate) fn exchange_for(space: &Space, hull: &Entry<Hull>) -> Result<Quote, Denial> {
    let old = space.player().ship();
    let mut ship = Ship::stock(old.id(), old.name().to_owned(), hull);
    ship.copy_cargo(old);
    ship.check_fit().map_err(Denial::Misfit)?;
    let bombs = Bomb::ALL.into_iter().zip(bombs_left_over(space, hull));
    let refund: i64 =
        bombs.map(|(kind, count)| used(space, kind.price(space.tuning())) * i64::from(count)).sum();
    Ok(Quote { ship, cost: -trade_in(space) - refund })
}

/// Carries out what [`Self::exchange_for`] has worked out, at the cost that the deal has come to.
pub(crate) fn change_hull(space: &mut Space, Quote { mut ship, cost }: Quote) {
    let left_over = bombs_left_over(space, ship.hull());
    for (aboard, sold) in space.captain.bombs.iter_mut().zip(left_over) {
        *aboard -= sold;
    }
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -cost);
    yard::fill_bays(&mut space.galaxy, &mut ship);
    *space.scene.player_mut().ship_mut() = ship;
    places::make_room_for_player(&mut space.scene);
}
