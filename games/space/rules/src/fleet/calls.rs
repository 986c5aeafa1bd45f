//! A fleet in port: news, trade and repairs.

use sim::Random;
use space_news::decide::{Plan, Task};
use space_news::{Calling, Carrier, Good, Hop, Memory, Relation};

use crate::dice::pick;
use crate::{Flow, Galaxy, Lot, Ship, Stat};

const DOCKED_SECONDS: u32 = 25;
/// A fleet that has not been to a port of its own for this long is paid off wherever it docks.
const EXILE_SECONDS: u32 = 45 * 60;

impl Galaxy {
    pub(super) fn call_at_port(&mut self, at: usize, random: &mut Random) {
        let (square, now) = (self.fleets[at].sector, self.now());
        self.post_bulletin(square);
        self.hear_broadcast(at);
        let (sector, ship) = (&self[square], self.contact_of(at).stranger);
        if !sector.has_port()
            || sector.port.siege.is_some()
            || sector.planet.is_quarantined()
            || self.port_mind(square).refusal(&ship).is_some()
        {
            // It is told of any war that it is turned away for.
            let treaty = sector.port.knowledge.treaty(sector.owner, ship.flag).copied();
            treaty.iter().for_each(|treaty| self.fleets[at].knowledge.note_treaty(treaty));
            // It goes next door before it thinks again, or it might ask here for ever.
            let next: Vec<_> =
                square.neighbours().into_iter().filter(|&next| self.contains(next)).chain([square]).collect();
            return self.assign(at, Plan { task: Task::Patrol, sector: pick(random, &next) }, random);
        }
        let fleet = &mut self.fleets[at];
        (fleet.docked_until, fleet.last_moved, fleet.is_robbed) = (Some(now + DOCKED_SECONDS), now, false);
        (fleet.is_patched, fleet.has_news, fleet.calling_since, fleet.is_bribed) =
            (false, false, None, false);
        fleet.is_ransomed = false;
        self.tell_port(at);
        self.raise_rival(at, random);
        self.sell_cargo(at);
        self.fleets[at].carries_plague = self.mingle(square, self.fleets[at].carries_plague, random);
        if self.fleets[at].calling == Calling::Convoy {
            self.ferry_refugees(at);
        }
        let fleet = &self.fleets[at];
        let is_exiled =
            now.saturating_sub(fleet.left_home) > EXILE_SECONDS && self[square].owner != fleet.party.faction;
        if matches!(fleet.calling, Calling::Lone | Calling::Pod) || is_exiled {
            return self.pay_off(at);
        }
        self.mend(at);
        self.report_to_port(at, random);
    }

    /// A crew tells what it has seen and heard to any port that is not unfriendly, and one that has been wronged to
    /// any at all.
    fn tell_port(&mut self, at: usize) {
        let (square, now) = (self.fleets[at].sector, self.now());
        let (relation, place) = (self.fleet_mind(at).relation(self[square].owner), self.place_of(square));
        let (fleet, port) = (&self.fleets[at], &mut self.sectors[place].port);
        let by = match fleet.calling {
            Calling::Pod => Carrier::Pod,
            Calling::Courier => Carrier::Courier,
            _ => Carrier::Ship,
        };
        if relation >= Relation::Neutral || by == Carrier::Pod || fleet.story().next().is_some() {
            port.knowledge.hear_gossip(&fleet.knowledge, Memory::PORT, square);
            port.knowledge.hear_reports(fleet.knowledge.reports(), Hop { by, to: square, time: now });
        }
    }

    /// Hears the port's news, makes a plan, loads for it, and leaves.
    pub(crate) fn cast_off(&mut self, at: usize, random: &mut Random) {
        let (square, now) = (self.fleets[at].sector, self.now());
        let (relation, place) =
            (self.port_mind(square).relation(self.fleets[at].party.faction), self.place_of(square));
        let (fleet, port) = (&mut self.fleets[at], &self.sectors[place].port);
        if relation >= Relation::Neutral {
            fleet.knowledge.hear_gossip(&port.knowledge, Memory::FLEET, square);
        }
        if relation >= Relation::Friendly {
            fleet
                .knowledge
                .hear_reports(port.knowledge.reports(), Hop { by: Carrier::Port, to: square, time: now });
        }
        fleet.docked_until = None;
        self.replan(at, random);
        if self.fleets[at].calling == Calling::Convoy && self.fleets[at].plan.sector != square {
            self.buy_cargo(at);
        }
        let fleet = &mut self.fleets[at];
        fleet.knowledge.forget(Memory::FLEET, fleet.party.faction, square, now);
    }

    /// All that the port has room and money for.
    fn sell_cargo(&mut self, at: usize) {
        let place = self.place_of(self.fleets[at].sector);
        let (fleet, port) = (&mut self.fleets[at], &mut self.sectors[place].port);
        for ship in &mut fleet.ships {
            for lot in &mut ship.cargo {
                let affordable = port.credits / port.market.proceeds(lot.good, 1).max(1);
                let sold = lot.split_off(port.market.room(lot.good).min(affordable));
                let price = port.market.proceeds(sold.good, sold.tonnes);
                port.market.add(sold.good, sold.tonnes.into());
                (port.credits, fleet.purse) = (port.credits - price, fleet.purse.saturating_add(price));
                self.annals.tonnes_hauled += u64::from(sold.tonnes);
            }
            ship.cargo.retain(|lot| lot.tonnes > 0);
        }
    }

    /// The best bargains first, and no more than half a hold of any one.
    fn buy_cargo(&mut self, at: usize) {
        let (square, market) = (self.fleets[at].sector, self.fleets[at].plan.sector);
        let mut bids = Good::ALL.map(|good| (good, self.fleet_mind(at).highest_bid(good, market)));
        let place = self.place_of(square);
        let (fleet, port) = (&mut self.fleets[at], &mut self.sectors[place].port);
        bids.sort_by_cached_key(|&(good, bid)| port.market.cost(good, 1) * 100 / bid.max(1));
        let owner = (fleet.party.id, fleet.party.faction);
        let Some(ship) = fleet.ships.iter_mut().max_by_key(|ship| ship.free_hold()) else { return };
        for (good, bid) in bids {
            let most = ship.free_hold().min(ship.stat(Stat::Hold) as u32 / 2).min(port.market.stock(good));
            let mut lot = Lot { good, tonnes: 0, paid: 0, origin: square, owner };
            while lot.tonnes < most {
                let price = port.market.cost(good, 1);
                if price > bid.min(fleet.purse) {
                    break;
                }
                port.market.add(good, -1);
                (fleet.purse, port.credits) = (fleet.purse - price, port.credits.saturating_add(price));
                (lot.tonnes, lot.paid) = (lot.tonnes + 1, lot.paid + price);
            }
            ship.stow(lot);
        }
    }

    /// Its own faction's ports bear the cost. Elsewhere it pays what it can.
    fn mend(&mut self, at: usize) {
        let mut ships = std::mem::take(&mut self.fleets[at].ships);
        let bill: u32 = ships.iter().map(|ship| ship.repair_price() + ship.rearm_price()).sum();
        ships.iter_mut().for_each(Ship::restore);
        ships.iter_mut().for_each(|ship| self.fill_bays(ship));
        self.fleets[at].ships = ships;
        let square = self.fleets[at].sector;
        if self[square].owner == self.fleets[at].party.faction {
            self.pay_from_till(square, Flow::Yards, bill);
        } else {
            self.ledger.settle(Flow::Yards, &mut self.fleets[at].purse, -i64::from(bill));
        }
    }
}
