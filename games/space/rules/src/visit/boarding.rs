//! Aboard a disabled ship or a pod: its cargo, and what becomes of its crew.

use serde::{Deserialize, Serialize};
use sim::Rejected;
use space_news::{Carrier, Deed, FactionId, FleetId, Hop, Party, Relation};

use super::Berth;
use crate::{Craft, Event, Flow, Good, Guests, Lot, Role, Space, usual_price};

const MOST_GUESTS: usize = 8;
/// For each person, up to this many: from a port that is glad to have them back, or to have them in its cells.
const RESCUE_REWARD: u32 = 90;
const HEAD_MONEY: u32 = 220;
const MOST_HEADS: u32 = 12;
const BRIBE: u32 = 120;
/// One bribed crew in this many talks all the same.
const FALSE_CREW: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Spare,
    /// A pod's people are taken aboard as passengers, and a ship is got going again.
    Rescue,
    /// They are paid to say that they never saw who it was.
    Bribe,
    /// They pay to be left alive.
    Ransom,
    Capture,
    Kill,
}

/// What the player has boarded.
pub struct Prize<'a> {
    pub craft: &'a Craft,
    /// `None` if nobody is aboard.
    pub crew_of: Option<&'a Party>,
    pub strongbox: u32,
    /// Whether the crew can be rescued: nobody is, by the one who has just attacked them.
    pub trusts: bool,
    /// What their silence costs, if they have anything to tell.
    pub bribe: Option<u32>,
    /// What they would pay their attacker for their lives.
    pub ransom: Option<u32>,
}

impl Space {
    pub fn prize(&self) -> Option<Prize<'_>> {
        let Some(Berth::Ship(id)) = self.visit() else { return None };
        let craft = self.scene.craft(id)?;
        let fleet = self.galaxy.place_of_fleet(craft.side);
        Some(Prize {
            craft,
            crew_of: fleet.map(|at| self.galaxy.fleets[at].speaks_as()),
            strongbox: fleet
                .filter(|_| !craft.ship.hull.role.is_warlike())
                .map_or(0, |at| self.galaxy.strongbox(at)),
            bribe: fleet
                .map(|at| &self.galaxy.fleets[at])
                .filter(|crew| crew.has_news && !crew.is_bribed && craft.is_hostile_to(self.player()))
                .map(|_| BRIBE * craft.ship.crew.min(MOST_HEADS)),
            ransom: fleet
                .filter(|_| !craft.ship.hull.role.is_warlike() && craft.is_hostile_to(self.player()))
                .map(|at| self.galaxy.ransom(at))
                .filter(|&credits| credits > 0),
            trusts: !craft.is_hostile_to(self.player()),
        })
    }

    fn boarded(&self) -> Result<usize, Rejected> {
        let id = self.prize().ok_or(Rejected("no ship is boarded"))?.craft.id();
        Ok(self.scene.crafts.iter().position(|craft| craft.id() == id).unwrap_or_default())
    }

    /// Takes the strongbox and as much as fits, the dearest first; or only one good.
    pub(crate) fn loot(&mut self, only: Option<Good>, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let at = self.boarded()?;
        let (side, position) = (self.scene.crafts[at].side, self.scene.crafts[at].position());
        let has_cash = only.is_none() && self.prize().is_some_and(|prize| prize.strongbox > 0);
        let Ok([player, prize]) = self.scene.crafts.get_disjoint_mut([0, at]) else {
            return Err(Rejected("no ship is boarded"));
        };
        let is_wanted = |lot: &Lot| only.is_none_or(|good| good == lot.good);
        if !has_cash && (player.ship.free_hold() == 0 || !prize.ship.cargo.iter().any(is_wanted)) {
            return Err(Rejected("there is nothing to take, or no room for it"));
        }
        prize.ship.cargo.sort_by_key(|lot| std::cmp::Reverse(usual_price(lot.good)));
        for lot in prize.ship.cargo.iter_mut().filter(|lot| is_wanted(lot)) {
            player.ship.stow(Lot { paid: 0, ..lot.split_off(player.ship.free_hold()) });
        }
        prize.ship.cargo.retain(|lot| lot.tonnes > 0);
        let cash =
            self.galaxy.place_of_fleet(side).filter(|_| has_cash).map_or(0, |fleet| self.galaxy.rob(fleet));
        self.captain.credits = self.captain.credits.saturating_add(cash);
        self.scene.turn_against(side, FleetId::PLAYER);
        self.read_scene();
        self.blame(FleetId::PLAYER, side, Deed::Plunder, position, events);
        events.push(Event::Dealt { cost: -i64::from(cash) });
        Ok(())
    }

    pub(crate) fn decide_fate(&mut self, fate: Fate, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let at = self.boarded()?;
        let craft = self.scene.crafts[at].clone();
        let fleet = self.galaxy.place_of_fleet(craft.side).ok_or(Rejected("nobody is aboard"))?;
        let is_pod = craft.ship.hull.role == Role::Pod;
        let comes_aboard = fate == Fate::Capture || (fate == Fate::Rescue && is_pod);
        if fate == Fate::Rescue && craft.is_hostile_to(self.player()) {
            return Err(Rejected("they take no help from their attacker"));
        } else if comes_aboard && self.captain.guests.len() >= MOST_GUESTS {
            return Err(Rejected("there is no room for more people"));
        }
        let deed = match fate {
            Fate::Spare => {
                self.leave(events);
                return Ok(());
            }
            Fate::Bribe => return self.bribe(fleet, events),
            Fate::Ransom => return self.take_ransom(fleet, events),
            Fate::Rescue => Deed::Rescue,
            Fate::Capture => Deed::Abduction,
            Fate::Kill => Deed::Murder,
        };
        self.blame(FleetId::PLAYER, craft.side, deed, craft.position(), events);
        events.push(Event::Decided { fate, name: craft.ship.name.clone() });
        if comes_aboard {
            let crew = &self.galaxy.fleets[fleet];
            let (of, knowledge) = (crew.speaks_as().clone(), crew.knowledge.clone());
            self.captain.guests.push(Guests {
                of,
                people: craft.ship.crew,
                are_captive: fate == Fate::Capture,
                knowledge,
            });
        }
        if fate == Fate::Rescue && !is_pod {
            let craft = &mut self.scene.crafts[at];
            craft.ship.patch_up();
            craft.repair_ticks = 0;
        } else {
            if is_pod {
                self.scene.crafts.remove(at);
            } else {
                self.make_derelict(at);
            }
            self.galaxy.lose_ship(fleet, &craft.ship, craft.position(), false, &mut self.dice("crew"));
            self.refresh_fleets(events);
        }
        if fate == Fate::Rescue || is_pod {
            self.leave(events);
        }
        Ok(())
    }

    fn take_ransom(&mut self, at: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let ransom =
            self.prize().and_then(|prize| prize.ransom).ok_or(Rejected("they have no ransom to pay"))?;
        let (position, crew) = (self.player().position(), &mut self.galaxy.fleets[at]);
        (crew.purse, crew.is_ransomed) = (crew.purse - ransom, true);
        let (id, name) = (crew.id(), crew.party.name.to_string());
        self.captain.credits = self.captain.credits.saturating_add(ransom);
        self.blame(FleetId::PLAYER, id, Deed::Plunder, position, events);
        events
            .extend([Event::Dealt { cost: -i64::from(ransom) }, Event::Decided { fate: Fate::Ransom, name }]);
        self.leave(events);
        Ok(())
    }

    /// Whether they will keep their word is settled now, and shows only when they reach a port.
    fn bribe(&mut self, at: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let price = self
            .prize()
            .and_then(|prize| prize.bribe)
            .ok_or(Rejected("they have nothing to keep quiet about"))?;
        self.captain.credits =
            self.captain.credits.checked_sub(price).ok_or(Rejected("there are not enough credits"))?;
        let (crew, position) = (&self.galaxy.fleets[at], self.player().position());
        let (id, own, name) = (crew.id(), crew.speaks_as().id, crew.party.name.to_string());
        if self.dice("bribe").below(FALSE_CREW) == 0 {
            self.blame(FleetId::PLAYER, id, Deed::Bribery, position, events);
        } else {
            self.galaxy.fleets[at].knowledge.hush_up(own, own);
        }
        let crew = &mut self.galaxy.fleets[at];
        (crew.purse, crew.is_bribed) = (crew.purse.saturating_add(price), true);
        (crew.is_robbed, crew.is_ransomed) = (true, true);
        events.extend([Event::Dealt { cost: price.into() }, Event::Decided { fate: Fate::Bribe, name }]);
        self.leave(events);
        Ok(())
    }

    /// What this port would pay for some of the player's guests.
    pub fn reward_for(&self, guests: &Guests) -> u32 {
        let (mind, flag) = (self.galaxy.port_mind(self.scene.square), guests.of.faction);
        let is_enemy = mind.relation(flag) == Relation::Enemies
            || (mind.faction == FactionId::PIRATES && flag != mind.faction);
        let each = match (guests.are_captive, is_enemy) {
            (true, true) => HEAD_MONEY,
            (false, false) => RESCUE_REWARD,
            _ => 0,
        };
        each * guests.people.min(MOST_HEADS)
    }

    /// Passengers, or else captives, go ashore and tell the port what they know.
    pub(crate) fn land_guests(&mut self, captives: bool, events: &mut Vec<Event>) {
        let (square, time) = (self.scene.square, self.galaxy.now());
        for guests in
            self.captain.guests.extract_if(.., |guests| guests.are_captive == captives).collect::<Vec<_>>()
        {
            let reward = self.reward_for(&guests).min(self.sector().port.credits);
            self.pay_port(-i64::from(reward));
            let hop = Hop { by: Carrier::Player, to: square, time };
            self.galaxy[square].port.knowledge.hear_reports(guests.knowledge.reports(), hop);
            events.push(Event::Landed { name: guests.of.name, reward });
        }
    }

    pub(crate) fn jettison(&mut self, good: Good, tonnes: u32) -> Result<(), Rejected> {
        let ship = &mut self.scene.crafts[0].ship;
        if !(1..=ship.tonnes_of(good)).contains(&tonnes) {
            return Err(Rejected("that is not aboard"));
        }
        ship.unload(good, tonnes);
        self.galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(tonnes));
        Ok(())
    }
}
