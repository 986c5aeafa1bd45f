//! A fleet in port: news, trade and repairs.

use sim::Random;
use space_content::Stat;
use space_content::dice::pick;
use space_news::decide::{Plan, Task, haul, worth};
use space_news::{Carrier, Duty, FleetRole, Hop, Memory, Relation};
use space_objects::{Lot, Owner};

use crate::simulation::{company, greetings, lies, plague, ports, voyage, yard};
use crate::{Flow, Galaxy, Market};

pub(super) fn call_at_port(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let tuning = galaxy.tuning.calls;
    let square = galaxy.fleets[at].sector;
    let now = galaxy.now();
    ports::post_bulletin(galaxy, square);
    greetings::hear_broadcast(galaxy, at);
    let sector = &galaxy[square];
    let ship = galaxy.contact_of(at).stranger;
    if !sector.has_port()
        || sector.port.siege.is_some()
        || sector.planet.is_quarantined()
        || galaxy.port_viewpoint(square).refusal(&ship).is_some()
    {
        // A fleet that is turned away hears the treaty between the two factions, and so learns of any war.
        let treaty = sector.port.knowledge.treaty(sector.owner, ship.flag).copied();
        for treaty in treaty.iter() {
            galaxy.fleets[at].knowledge.note_treaty(treaty);
        }
        // The fleet patrols near by before it plans again, or it might ask to dock here for ever.
        let next: Vec<_> =
            square.neighbours().into_iter().filter(|&next| galaxy.contains(next)).chain([square]).collect();
        return voyage::assign(galaxy, at, Plan { task: Task::Patrol, sector: pick(random, &next) }, random);
    }
    let fleet = &mut galaxy.fleets[at];
    fleet.orders.docked_until = Some(now + tuning.docked_seconds);
    fleet.orders.last_moved = now;
    let was_robbed = std::mem::take(&mut fleet.mishaps.is_robbed);
    fleet.mishaps.is_patched = false;
    fleet.radio.has_news = false;
    fleet.radio.calling_since = None;
    fleet.radio.is_bribed = false;
    fleet.mishaps.is_ransomed = false;
    tell_port(galaxy, at);
    lies::answer_charges(galaxy, at);
    lies::tell_tale(galaxy, at);
    if galaxy.fleets[at].charter.is_none() {
        yard::raise_rival(galaxy, at, random);
    }
    sell_cargo(galaxy, at);
    galaxy.fleets[at].passengers.carries_plague =
        plague::mingle(galaxy, square, galaxy.fleets[at].passengers.carries_plague, random);
    if galaxy.fleets[at].identity.role == FleetRole::Convoy {
        plague::ferry_refugees(galaxy, at);
    }
    if galaxy.fleets[at].charter.is_some() {
        mend(galaxy, at);
        return company::report(galaxy, at, was_robbed);
    }
    let fleet = &galaxy.fleets[at];
    let is_exiled = now.saturating_sub(fleet.orders.left_home) > tuning.exile_seconds
        && galaxy[square].owner != fleet.identity.party.faction;
    if matches!(fleet.identity.role, FleetRole::Lone | FleetRole::Pod) || is_exiled {
        return yard::pay_off(galaxy, at);
    }
    mend(galaxy, at);
    yard::report_to_port(galaxy, at, random);
}

/// A crew tells what it has seen and heard to any port that is not unfriendly, and one that has been wronged to
/// any at all.
fn tell_port(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let now = galaxy.now();
    let relation = galaxy.fleet_viewpoint(at).relation(galaxy[square].owner);
    let place = galaxy.place_of(square);
    let fleet = &galaxy.fleets[at];
    let port = &mut galaxy.sectors[place].port;
    let by = match fleet.identity.role {
        FleetRole::Pod => Carrier::Pod,
        FleetRole::Courier => Carrier::Courier,
        _ => Carrier::Ship,
    };
    let is_investigator = fleet.identity.role == FleetRole::Investigator;
    if relation >= Relation::Neutral
        || by == Carrier::Pod
        || is_investigator
        || fleet.own_reports().next().is_some()
    {
        port.knowledge.hear_gossip(&fleet.knowledge, Memory::PORT, square);
        port.knowledge.hear_reports(fleet.knowledge.reports(), Hop { by, to: square, time: now });
        port.knowledge.mail_mut().copy_from(fleet.knowledge.mail());
        port.knowledge.words_mut().hear_all(fleet.knowledge.words(), 0, now, Memory::PORT);
        for tip in fleet.knowledge.tips().all() {
            // A courier keeps a dispatch sealed. Any other crew retells it, and is then its source.
            let retells = (tip.is_dispatch && by != Carrier::Courier) || fleet.charter.is_some();
            let retold = retells.then(|| tip.vouched_by(fleet.party().clone()));
            port.knowledge.tips_mut().hear(
                retold.as_ref().unwrap_or(tip),
                Hop { by, to: square, time: now },
                Memory::PORT,
            );
        }
    }
    if is_investigator {
        // An investigator has the log searched for the crimes of the neighbouring sectors too.
        let party = galaxy.port_party(square);
        galaxy.sectors[place].port.knowledge.consult_log(&party, square, 1, now, &galaxy.tuning.news);
    }
}

/// Hears the port's news, makes a plan, loads for it, and leaves.
pub fn cast_off(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let square = galaxy.fleets[at].sector;
    let now = galaxy.now();
    let relation = galaxy.port_viewpoint(square).relation(galaxy.fleets[at].identity.party.faction);
    let place = galaxy.place_of(square);
    let fleet = &mut galaxy.fleets[at];
    let port = &galaxy.sectors[place].port;
    if relation >= Relation::Neutral {
        fleet.knowledge.hear_gossip(&port.knowledge, Memory::FLEET, square);
        fleet.knowledge.words_mut().hear_all(port.knowledge.words(), 0, now, Memory::FLEET);
        if !fleet.identity.role.picks_fights() {
            fleet.knowledge.mail_mut().copy_from(port.knowledge.mail());
        }
        // The newest come first, since a crew has room for only a few.
        for tip in port.knowledge.tips().all().iter().rev() {
            fleet.knowledge.tips_mut().hear(
                tip,
                Hop { by: Carrier::Port, to: square, time: now },
                Memory::FLEET,
            );
        }
    }
    if relation >= Relation::Friendly || fleet.identity.role == FleetRole::Investigator {
        fleet
            .knowledge
            .hear_reports(port.knowledge.reports(), Hop { by: Carrier::Port, to: square, time: now });
    }
    company::read_orders(galaxy, at);
    let fleet = &mut galaxy.fleets[at];
    let duty = fleet.duty();
    if duty == Some(Duty::Home) && fleet.identity.home == square {
        fleet.orders.docked_until = Some(now + galaxy.tuning.calls.docked_seconds);
        fleet.orders.last_moved = now;
        return company::report(galaxy, at, false);
    }
    fleet.orders.docked_until = None;
    voyage::replan(galaxy, at, random);
    let fleet = &galaxy.fleets[at];
    let hauls = fleet.identity.role == FleetRole::Convoy
        && matches!(duty, None | Some(Duty::Trade | Duty::Shuttle(_)));
    if hauls && fleet.orders.plan.sector != square {
        if duty.is_some() {
            company::load_produce(galaxy, at);
            company::buy_cargo(galaxy, at);
        } else {
            buy_cargo(galaxy, at);
        }
    }
    let fleet = &mut galaxy.fleets[at];
    fleet.knowledge.forget(Memory::FLEET, fleet.identity.party.faction, square, now, &galaxy.tuning.news);
}

/// A port's market, at the prices that follow from what the port has heard.
pub fn market_of(galaxy: &Galaxy, square: space_news::Square) -> Market {
    let viewpoint = galaxy.port_viewpoint(square);
    galaxy[square].port.market.moved(|good| worth::mood(&viewpoint, good, square))
}

/// Sells as much of a fleet's cargo as the port has room and money for.
fn sell_cargo(galaxy: &mut Galaxy, at: usize) {
    if galaxy.fleets[at].cargo_tonnes() == 0 {
        return;
    }
    let mut market = market_of(galaxy, galaxy.fleets[at].sector);
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    let port = &mut galaxy.sectors[place].port;
    for ship in &mut fleet.ships {
        ship.pick_over_cargo(|lots| {
            for lot in lots {
                let affordable = port.credits / market.proceeds(lot.good, 1).max(1);
                let sold = lot.split_off(port.market.room(lot.good).min(affordable));
                let price = market.proceeds(sold.good, sold.tonnes);
                market.add(sold.good, sold.tonnes.into());
                port.market.add(sold.good, sold.tonnes.into());
                port.credits -= price;
                fleet.purse = fleet.purse.saturating_add(price);
                galaxy.annals.tonnes_hauled += u64::from(sold.tonnes);
            }
        });
    }
}

/// Buys cargo for a fleet's next market: the best bargains first, and no more than half a hold of any one good.
fn buy_cargo(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let bound_for = galaxy.fleets[at].orders.plan.sector;
    let mut market = market_of(galaxy, square);
    let viewpoint = galaxy.fleet_viewpoint(at);
    let mut bids: Vec<_> =
        galaxy.content.goods().map(|good| (good, haul::highest_bid(&viewpoint, good, bound_for))).collect();
    let place = galaxy.place_of(square);
    let fleet = &mut galaxy.fleets[at];
    let port = &mut galaxy.sectors[place].port;
    bids.sort_by_cached_key(|&(good, bid)| market.cost(good, 1) * 100 / bid.max(1));
    let owner = Owner { id: fleet.identity.party.id, flag: fleet.identity.party.faction };
    let Some(ship) = fleet.ships.iter_mut().max_by_key(|ship| ship.free_hold()) else { return };
    for (good, bid) in bids {
        let most = ship.free_hold().min(ship.stat(Stat::Hold) as u32 / 2).min(port.market.stock(good));
        let mut lot = Lot { good, tonnes: 0, paid: 0, origin: square, owner };
        while lot.tonnes < most {
            let price = market.cost(good, 1);
            if price > bid.min(fleet.purse) {
                break;
            }
            port.market.add(good, -1);
            market.add(good, -1);
            fleet.purse -= price;
            port.credits = port.credits.saturating_add(price);
            lot.tonnes += 1;
            lot.paid += price;
        }
        ship.stow(lot);
    }
}

/// Repairs and rearms a fleet. A port of its own faction bears the cost, and elsewhere the fleet pays what it can.
fn mend(galaxy: &mut Galaxy, at: usize) {
    let mut ships = std::mem::take(&mut galaxy.fleets[at].ships);
    let bill: u32 = ships.iter().map(|ship| ship.repair_price() + ship.rearm_price()).sum();
    let square = galaxy.fleets[at].sector;
    for ship in &mut ships {
        ship.restore();
        yard::fill_bays(galaxy, square, ship);
    }
    galaxy.fleets[at].ships = ships;
    if galaxy[square].owner == galaxy.fleets[at].identity.party.faction && galaxy.fleets[at].charter.is_none()
    {
        galaxy.pay_from_till(square, Flow::Yards, bill);
    } else {
        galaxy.ledger.settle(Flow::Yards, &mut galaxy.fleets[at].purse, -i64::from(bill));
    }
}
