//! Warehouses, relays and outposts, and the books that a port keeps for the player.

use sim::Rejected;
use space_news::{FactionId, Good, PartyId};
use space_world::Estate;
use space_world::simulation::estates;

use crate::{Building, Event, Property, Space, presence, purse, whereabouts};

/// The player's affairs at the port where the ship lies.
#[derive(Debug)]
pub struct Office<'a> {
    /// What can be built here, and for what price.
    pub prices: Vec<(Building, u32)>,
    /// What an outpost here makes.
    pub produce: Option<Good>,
    /// The tonnes of each good in the warehouse.
    pub store: Vec<(Good, u32)>,
    /// The tonnes that the warehouse has room for.
    pub room: u32,
    /// The price of an audit, if a ship has paid in here.
    pub audit: Option<u32>,
    pub property: Option<&'a Property>,
}

fn price_of(space: &Space, building: Building) -> Option<u32> {
    let tuning = space.tuning().company;
    let sector = space.sector();
    let estate = sector.estate();
    match building {
        Building::Warehouse if !estate.has_warehouse() => Some(tuning.warehouse_credits),
        // A state keeps its own relays.
        Building::Relay if !estate.has_relay() && sector.owner() == FactionId::FREE => {
            Some(tuning.relay_credits)
        }
        Building::Outpost if u32::from(estate.outpost()) < u32::from(tuning.most_levels) => {
            let has_another = space
                .career
                .company
                .properties
                .iter()
                .filter(|other| other.outpost > 0 && other.sector != space.scene.square());
            // Each further outpost must bid for settlers against those that there are.
            let price = tuning.outpost_credits.saturating_mul(1 + has_another.count() as u32);
            estates::produce_of(&space.galaxy, space.scene.square()).map(|_| price)
        }
        _ => None,
    }
}

fn room(space: &Space, estate: &Estate) -> u32 {
    if estate.has_warehouse() {
        space.tuning().company.warehouse_tonnes.saturating_sub(estate.tonnes())
    } else {
        0
    }
}

impl<'a> Office<'a> {
    pub fn of(space: &'a Space) -> Option<Self> {
        whereabouts::require_port(space).ok()?;
        let here = space.scene.square();
        let estate = space.sector().estate();
        let is_home = space
            .career
            .company
            .in_service()
            .any(|vessel| vessel.home == here && vessel.account.remitted > 0);
        Some(Self {
            prices: Building::ALL
                .into_iter()
                .filter_map(|building| Some((building, price_of(space, building)?)))
                .collect(),
            produce: estates::produce_of(&space.galaxy, here),
            store: space
                .content()
                .goods()
                .map(|good| (good, estate.tonnes_of(good)))
                .filter(|&(_, tonnes)| tonnes > 0)
                .collect(),
            room: room(space, estate),
            audit: if is_home { Some(space.tuning().company.audit_credits) } else { None },
            property: space.career.company.property(here),
        })
    }

    pub fn price(&self, building: Building) -> Option<u32> {
        self.prices.iter().find(|&&(listed, _)| listed == building).map(|&(_, price)| price)
    }
}

/// The player collects what has been paid in at the port, and sees how the buildings stand.
pub(crate) fn call_in(space: &mut Space, events: &mut Vec<Event>) {
    let sector = space.scene.square();
    let seen = space.galaxy.now();
    let estate = space.galaxy.estate_mut(sector);
    let credits = estate.collect(&mut space.captain.credits);
    let looted = estate.take_word_of_looting();
    if estate.has_warehouse() || estate.has_relay() {
        let property = Property {
            sector,
            has_warehouse: estate.has_warehouse(),
            has_relay: estate.has_relay(),
            outpost: estate.outpost(),
            tonnes: estate.tonnes(),
            seen,
        };
        let properties = &mut space.career.company.properties;
        match properties.iter_mut().find(|known| known.sector == sector) {
            Some(known) => *known = property,
            None => properties.push(property),
        }
    }
    if credits > 0 {
        purse::repay_from(space, credits);
        events.push(Event::Collected { credits });
    }
    if looted > 0 {
        events.push(Event::Looted { tonnes: looted });
    }
}

pub(crate) fn build(space: &mut Space, building: Building, events: &mut Vec<Event>) -> Result<(), Rejected> {
    whereabouts::require_port(space)?;
    let price = price_of(space, building).ok_or(Rejected("that cannot be built here"))?;
    purse::buy_from_yard(space, price, events)?;
    let here = space.scene.square();
    match building {
        Building::Warehouse => space.galaxy.estate_mut(here).build_warehouse(),
        Building::Outpost => space.galaxy.estate_mut(here).raise_outpost(),
        Building::Relay => {
            space.galaxy.estate_mut(here).build_relay();
            space.galaxy.mend_relay(here);
            presence::raise_relay(space);
        }
    }
    events.push(Event::Built(building));
    Ok(())
}

pub(crate) fn store(space: &mut Space, good: Good, tonnes: u32) -> Result<(), Rejected> {
    whereabouts::require_port(space)?;
    if !(1..=space.player().ship().tonnes_of(good)).contains(&tonnes) {
        return Err(Rejected("that is not aboard"));
    } else if tonnes > room(space, space.sector().estate()) {
        return Err(Rejected("you have no warehouse here with room for that much"));
    }
    let here = space.scene.square();
    for lot in space.scene.player_mut().ship_mut().unload(good, tonnes) {
        space.galaxy.estate_mut(here).stow(lot);
    }
    Ok(())
}

pub(crate) fn fetch(space: &mut Space, good: Good, tonnes: u32) -> Result<(), Rejected> {
    whereabouts::require_port(space)?;
    if !(1..=space.sector().estate().tonnes_of(good)).contains(&tonnes) {
        return Err(Rejected("you have not that much in a warehouse here"));
    } else if tonnes > space.player().ship().free_hold() {
        return Err(Rejected("the hold has no room for that much"));
    }
    for lot in space.galaxy.estate_mut(space.scene.square()).fetch(tonnes, |lot| lot.good == good) {
        space.scene.player_mut().ship_mut().stow(lot);
    }
    Ok(())
}

pub(crate) fn audit(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let price = Office::of(space).and_then(|office| office.audit);
    purse::buy_from_port(
        space,
        price.ok_or(Rejected("the ship is at no port where a ship of yours has paid in"))?,
        events,
    )?;
    let found = space.galaxy.estate_mut(space.scene.square()).audit();
    let name_of = |ship: PartyId| space.career.company.vessel(ship).map(|vessel| vessel.name.clone());
    let caught = found.iter().filter_map(|shortfall| Some((name_of(shortfall.ship)?, shortfall.credits)));
    events.push(Event::Audited(caught.collect()));
    Ok(())
}
