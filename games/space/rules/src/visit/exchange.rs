//! Changing hulls, by purchase or by loan. The player is paid for everything that does not move to the new ship.

use space_content::{Bomb, Entry, Hull, Tuning};
use space_flight::scene::places;
use space_objects::Ship;
use space_world::Flow;
use space_world::simulation::yard;

use super::{Counter, Denial, Quote};
use crate::{Captain, Space};

impl Counter<'_> {
    /// What a shipyard gives for the present ship, with its fighters and all but its rare outfits.
    pub fn trade_in(&self) -> i64 {
        let ship = self.ship;
        let worth = ship.hangar().iter().fold(ship.worth(), |sum, fighter| sum + fighter.worth());
        let kept: u32 =
            ship.outfits().iter().filter(|fitted| fitted.outfit.rare).map(|fitted| fitted.outfit.price).sum();
        let ammunition: u32 = ship.outfits().iter().map(|fitted| fitted.rearm_price()).sum();
        (self.used(worth - kept) - i64::from(ship.repair_price() + ammunition)).max(0)
    }

    /// Quotes the new ship, with a negative cost: what the player is paid for the old ship and for leftover bombs. The
    /// cargo moves over, and the exchange is denied if it does not fit.
    pub(crate) fn exchange_for(&self, hull: &Entry<Hull>) -> Result<Quote, Denial> {
        let old = self.ship;
        let mut ship = Ship::stock(old.id(), old.name().to_owned(), hull);
        ship.copy_cargo(old);
        ship.check_fit().map_err(Denial::Misfit)?;
        let bombs = Bomb::ALL.into_iter().zip(bombs_left_over(self.captain, hull, self.content.tuning()));
        let refund: i64 =
            bombs.map(|(kind, count)| self.used(kind.price(self.content.tuning())) * i64::from(count)).sum();
        Ok(Quote { ship, cost: -self.trade_in() - refund })
    }
}

/// Carries out what [`Counter::exchange_for`] has worked out, at the cost that the deal has come to.
pub(crate) fn change_hull(space: &mut Space, Quote { mut ship, cost }: Quote) {
    let left_over = bombs_left_over(&space.captain, ship.hull(), space.tuning());
    for (aboard, sold) in space.captain.bombs.iter_mut().zip(left_over) {
        *aboard -= sold;
    }
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -cost);
    yard::fill_bays(&mut space.galaxy, space.scene.square(), &mut ship);
    replace_ship(space, ship);
    places::make_room_for_player(&mut space.scene);
}

/// Gives the player a new or refitted ship. Rare outfits that it lacks go into the locker, and those that it has gained
/// come out.
pub(super) fn replace_ship(space: &mut Space, ship: Ship) {
    let old = std::mem::replace(space.scene.player_mut().ship_mut(), ship);
    let locker = &mut space.captain.locker;
    locker.extend(old.outfits().iter().filter(|fitted| fitted.outfit.rare).map(|fitted| fitted.outfit.name));
    for fitted in space.scene.player().ship().outfits() {
        if let Some(at) = locker.iter().position(|&name| name == fitted.outfit.name) {
            locker.remove(at);
        }
    }
}

/// How many bombs of each [`Bomb`] kind the hull has no racks for. The cheapest are given up first.
pub fn bombs_left_over(captain: &Captain, hull: &Hull, tuning: &Tuning) -> [u32; 3] {
    let mut excess = captain.bombs.iter().sum::<u32>().saturating_sub(hull.bomb_racks());
    let mut kinds = Bomb::ALL;
    sim::sort_by_key(&mut kinds, |kind| kind.price(tuning));
    let mut left_over = [0; 3];
    for kind in kinds {
        left_over[kind as usize] = captain.bombs[kind as usize].min(excess);
        excess -= left_over[kind as usize];
    }
    left_over
}
