//! The player's ships under their captains. They are fleets like any other, and get their orders by letter.

use sim::Random;
use space_content::{Entry, Hull, Stat};
use space_news::decide::duty;
use space_news::{Account, Duty, FactionId, FleetRole, Fortune, Letter, Race, Square, Text};
use space_objects::{Lot, Ship};

use crate::fleet::Charter;
use crate::galaxy::Shortfall;
use crate::simulation::{estates, yard};
use crate::{Flow, Galaxy};

/// A captain buys nothing that should gain less than its price divided by this.
const LEAST_GAIN_ONE_IN: i64 = 16;

/// The credits that a captain keeps to trade with.
pub fn working_capital(hull: &Hull) -> u32 {
    hull.gives[Stat::Hold] as u32 * hull.tuning.yard.float_credits
}

/// Launches a ship at a port, which becomes its home. Returns its index among the fleets.
pub fn commission(galaxy: &mut Galaxy, home: Square, hull: &Entry<Hull>, race: Race) -> usize {
    let number = galaxy.fresh_id(home).0;
    let mut random = galaxy.dice_of("commission", number);
    let ship = yard::launch_ship(galaxy, home, hull, &mut random);
    let mut fleet =
        yard::new_fleet(galaxy, FactionId::FREE, FleetRole::Convoy, home, vec![ship], &mut random);
    fleet.identity.race = race;
    fleet.charter = Some(Charter::new(home, random.below(galaxy.tuning.company.crooked_one_in) == 0));
    galaxy.ledger.settle(Flow::Yards, &mut fleet.purse, working_capital(hull).into());
    galaxy.add_fleet(fleet)
}

/// A captain takes up the newest order in the ship's mail. Returns whether that changed the ship's duty.
pub fn read_orders(galaxy: &mut Galaxy, at: usize) -> bool {
    let fleet = &mut galaxy.fleets[at];
    let order = fleet.knowledge.mail().order_to(fleet.id());
    let (Some(charter), Some((duty, time))) = (&mut fleet.charter, order) else { return false };
    if time < charter.ordered {
        return false;
    }
    charter.ordered = time;
    std::mem::replace(&mut charter.duty, duty) != duty
}

/// A captain writes to the owner. The letter goes no farther than the ship's own mailbag yet.
pub fn write_account(galaxy: &mut Galaxy, at: usize, fortune: Fortune) {
    let time = galaxy.now();
    let fleet = &mut galaxy.fleets[at];
    let Some(charter) = fleet.charter else { return };
    let account = Account { sector: fleet.sector, duty: charter.duty, fortune, remitted: charter.remitted };
    let ship = fleet.id();
    fleet.knowledge.mail_mut().post(Letter { ship, time, text: Text::Account(account) });
}

/// Pays the crew, and pays in the profit, less what a crooked captain keeps.
fn settle_at_home(galaxy: &mut Galaxy, at: usize) {
    let tuning = galaxy.tuning.company;
    let now = galaxy.now();
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    let estate = &mut galaxy.sectors[place].estate;
    let ship = fleet.id();
    let worth: u32 = fleet.ships.iter().map(Ship::worth).sum();
    let capital: u32 = fleet.ships.iter().map(|ship| working_capital(ship.hull())).sum();
    let Some(charter) = &mut fleet.charter else { return };
    let seconds = now.saturating_sub(std::mem::replace(&mut fleet.orders.left_home, now));
    let wages = i64::from(worth / tuning.wage_one_in) * i64::from(seconds) / 60;
    galaxy.ledger.settle(Flow::Upkeep, &mut fleet.purse, -wages);

    let books = estate.shortfalls.iter().position(|shortfall| shortfall.ship == ship);
    if let Some(caught) = books.filter(|&line| estate.shortfalls[line].is_found) {
        charter.is_crooked = false;
        let recovered = estate.shortfalls.remove(caught).credits / 2;
        galaxy.ledger.settle(Flow::Upkeep, &mut fleet.purse, recovered.into());
    }
    if charter.is_crooked {
        let skimmed = fleet.purse.saturating_sub(capital) / 100 * tuning.skimmed_percent;
        galaxy.ledger.settle(Flow::Upkeep, &mut fleet.purse, -i64::from(skimmed));
        match books {
            Some(line) => {
                estate.shortfalls[line].credits = estate.shortfalls[line].credits.saturating_add(skimmed)
            }
            None if skimmed > 0 => {
                estate.shortfalls.push(Shortfall { ship, credits: skimmed, is_found: false })
            }
            None => {}
        }
    }
    let kept = if charter.duty == Duty::Disband { 0 } else { capital };
    let profit = fleet.purse.saturating_sub(kept).min(u32::MAX - estate.deposit);
    fleet.purse -= profit;
    estate.deposit += profit;
    charter.remitted = charter.remitted.saturating_add(profit);
}

/// The port pays for the mailbag, by how far it has come.
fn deliver_mail(galaxy: &mut Galaxy, at: usize) {
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    let rate = galaxy.tuning.company.carriage_credits as f32 * (1.0 + fleet.best(Stat::Mail) / 100.0);
    let Some(charter) = &mut fleet.charter else { return };
    let jumps = std::mem::replace(&mut charter.last_port, fleet.sector).jumps_to(fleet.sector);
    galaxy.sectors[place].port.take_payment(&mut fleet.purse, -(rate as i64) * i64::from(jumps));
}

/// A company's ship has docked, and sold what it could.
pub(super) fn report(galaxy: &mut Galaxy, at: usize, was_robbed: bool) {
    let square = galaxy.fleets[at].sector;
    let place = galaxy.place_of(square);
    galaxy.fleets[at].knowledge.mail_mut().copy_from(galaxy.sectors[place].port.knowledge.mail());
    read_orders(galaxy, at);
    deliver_mail(galaxy, at);
    let is_disbanding = galaxy.fleets[at].duty() == Some(Duty::Disband);
    let is_home = square == galaxy.fleets[at].identity.home;
    if is_home {
        settle_at_home(galaxy, at);
    }
    let fortune = match () {
        () if is_home && is_disbanding => Fortune::Disbanded,
        () if was_robbed => Fortune::Robbed,
        () => Fortune::Well,
    };
    write_account(galaxy, at, fortune);
    galaxy.sectors[place].port.knowledge.mail_mut().copy_from(galaxy.fleets[at].knowledge.mail());
    if fortune == Fortune::Disbanded {
        let worth: u32 = galaxy.fleets[at].ships.iter().map(Ship::worth).sum();
        let price = i64::from(worth) * i64::from(galaxy.tuning.deals.used_percent) / 100;
        galaxy.ledger.settle(Flow::Yards, &mut galaxy.sectors[place].estate.deposit, price);
        yard::pay_off(galaxy, at);
    }
}

/// A company's ship that is casting off loads what the owner's outpost has made.
pub(super) fn load_produce(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let place = galaxy.place_of(square);
    let Some(good) = estates::produce_of(galaxy, square).filter(|_| galaxy[square].estate.outpost > 0) else {
        return;
    };
    let fleet = &mut galaxy.fleets[at];
    let owner = space_objects::Owner { id: fleet.id(), flag: FactionId::FREE };
    for ship in &mut fleet.ships {
        let is_produce = |lot: &Lot| lot.good == good && lot.origin == square;
        for lot in galaxy.sectors[place].estate.fetch(ship.free_hold(), is_produce) {
            ship.stow(Lot { owner, ..lot });
        }
    }
}

/// A captain fills the hold a tonne at a time, with whatever should gain most at the next port.
pub(super) fn buy_cargo(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let bound_for = galaxy.fleets[at].orders.plan.sector;
    let mut market = super::calls::market_of(galaxy, square);
    let content = std::sync::Arc::clone(&galaxy.content);
    while let Some(ship) = galaxy.fleets[at].ships.first().filter(|ship| ship.free_hold() > 0) {
        let viewpoint = galaxy.fleet_viewpoint(at);
        let purse = galaxy.fleets[at].purse;
        let offers = content.goods().filter(|&good| market.stock(good) > 0).map(|good| {
            let price = market.cost(good, 1);
            let worth = duty::worth_of_next_tonne(&viewpoint, good, bound_for, ship.tonnes_of(good));
            (good, price, worth as i64 - i64::from(price))
        });
        let best = offers
            .filter(|&(_, price, gain)| price <= purse && gain * LEAST_GAIN_ONE_IN > i64::from(price))
            .max_by_key(|&(.., gain)| gain);
        let Some((good, paid, _)) = best else { return };
        let place = galaxy.place_of(square);
        let fleet = &mut galaxy.fleets[at];
        let port = &mut galaxy.sectors[place].port;
        market.add(good, -1);
        port.market.add(good, -1);
        port.take_payment(&mut fleet.purse, paid.into());
        let owner = space_objects::Owner { id: fleet.id(), flag: FactionId::FREE };
        fleet.ships[0].stow(Lot { good, tonnes: 1, paid, origin: square, owner });
    }
}

/// The owner is within radio range of one of the ships, and the two swap letters.
pub fn meet_owner(galaxy: &mut Galaxy, at: usize, owner: &mut space_news::Mail, random: &mut Random) {
    galaxy.fleets[at].knowledge.mail_mut().copy_from(owner);
    if read_orders(galaxy, at) && galaxy.fleets[at].is_out() {
        super::voyage::replan(galaxy, at, random);
    }
    let fleet = &galaxy.fleets[at];
    let last = fleet.knowledge.mail().account_from(fleet.id());
    let fortune = if fleet.mishaps.is_robbed { Fortune::Robbed } else { Fortune::Well };
    let is_outdated = |(account, _): (Account, u32)| {
        Some(account.duty) != fleet.duty()
            || account.sector != fleet.sector
            || fleet.mishaps.is_robbed && account.fortune != fortune
    };
    if last.is_none_or(is_outdated) {
        write_account(galaxy, at, fortune);
    }
    owner.copy_from(galaxy.fleets[at].knowledge.mail());
}
