//! Aboard a disabled ship or a pod: its cargo, and what becomes of its crew.

use sim::Rejected;
use space_content::Role;
use space_flight::Craft;
use space_flight::scene::damage;
use space_news::{Carrier, Deed, FactionId, Good, Hop, Party, PartyId, Relation};
use space_objects::Lot;
use space_world::Flow;
use space_world::simulation::{battle, yard};

use crate::aftermath::Wrong;
use crate::{Berth, Event, Fate, Guests, Space, aftermath, presence, purse, visit};

/// What the player has boarded.
#[derive(Debug)]
pub struct Prize<'a> {
    pub craft: &'a Craft,
    /// The party that the crew belongs to. `None` if nobody is aboard.
    pub crew_of: Option<&'a Party>,
    pub strongbox: u32,
    /// Whether the crew can be rescued. It refuses help from its attacker.
    pub trusts: bool,
    /// The price of the crew's silence, if it has anything to tell.
    pub bribe: Option<u32>,
    /// What the crew would pay its attacker to be left alive.
    pub ransom: Option<u32>,
}

pub fn prize(space: &Space) -> Option<Prize<'_>> {
    let tuning = space.tuning().boarding;
    let Some(Berth::Ship(id)) = space.visit() else { return None };
    let craft = space.scene.craft(id)?;
    let fleet = space.galaxy.place_of_fleet(craft.side());
    Some(Prize {
        craft,
        crew_of: fleet.map(|at| space.galaxy.fleets()[at].speaks_as()),
        strongbox: fleet
            .filter(|_| !craft.ship().hull().role.is_warlike())
            .map_or(0, |at| battle::strongbox(&space.galaxy, at)),
        bribe: fleet
            .map(|at| &space.galaxy.fleets()[at])
            .filter(|crew| crew.has_news() && !crew.is_bribed() && craft.is_hostile_to(space.player()))
            .map(|_| tuning.bribe_credits * craft.ship().crew().min(tuning.most_heads)),
        ransom: fleet
            .filter(|_| !craft.ship().hull().role.is_warlike() && craft.is_hostile_to(space.player()))
            .map(|at| battle::ransom(&space.galaxy, at))
            .filter(|&credits| credits > 0),
        trusts: !craft.is_hostile_to(space.player()),
    })
}

fn boarded(space: &Space) -> Result<&Craft, Rejected> {
    Ok(prize(space).ok_or(Rejected("no ship is boarded"))?.craft)
}

/// Takes the strongbox and as much as fits, the dearest first; or only one good.
pub(crate) fn loot(space: &mut Space, only: Option<Good>, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let boarded = boarded(space)?;
    let id = boarded.id();
    let side = boarded.side();
    let position = boarded.position();
    let has_cash = only.is_none() && prize(space).is_some_and(|prize| prize.strongbox > 0);
    let Some((player, prize)) = space.scene.player_and(id) else {
        return Err(Rejected("no ship is boarded"));
    };
    let is_wanted = |lot: &Lot| only.is_none_or(|good| good == lot.good);
    if !has_cash && (player.ship().free_hold() == 0 || !prize.ship().cargo().iter().any(is_wanted)) {
        return Err(Rejected("there is nothing to take, or no room for it"));
    }
    let mut worth = 0;
    prize.ship_mut().pick_over_cargo(|lots| {
        sim::sort_by_key(lots, |lot| std::cmp::Reverse(space.galaxy.content().usual_price(lot.good)));
        for lot in lots.iter_mut().filter(|lot| is_wanted(lot)) {
            let taken = lot.split_off(player.ship().free_hold());
            worth += taken.tonnes * space.galaxy.content().usual_price(taken.good);
            player.ship_mut().stow(Lot { paid: 0, ..taken });
        }
    });
    let cash = space
        .galaxy
        .place_of_fleet(side)
        .filter(|_| has_cash)
        .map_or(0, |fleet| battle::rob(&mut space.galaxy, fleet));
    space.captain.credits = space.captain.credits.saturating_add(cash);
    damage::turn_against(&mut space.scene, side, PartyId::PLAYER);
    presence::read_scene(space);
    aftermath::blame(
        space,
        PartyId::PLAYER,
        side,
        Wrong { deed: Deed::Plunder, credits: cash.saturating_add(worth) },
        position,
        events,
    );
    events.push(Event::Dealt { cost: -i64::from(cash) });
    Ok(())
}

pub(crate) fn decide_fate(space: &mut Space, fate: Fate, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().boarding;
    let craft = boarded(space)?.clone();
    let fleet = space.galaxy.place_of_fleet(craft.side()).ok_or(Rejected("nobody is aboard"))?;
    let is_pod = craft.ship().hull().role == Role::Pod;
    let comes_aboard = fate == Fate::Capture || (fate == Fate::Rescue && is_pod);
    if fate == Fate::Rescue && craft.is_hostile_to(space.player()) {
        return Err(Rejected("they take no help from their attacker"));
    } else if comes_aboard && space.captain.guests.len() >= tuning.most_guests {
        return Err(Rejected("there is no room for more people"));
    }
    let deed = match fate {
        Fate::Spare => {
            visit::leave(space, events);
            return Ok(());
        }
        Fate::Bribe => return bribe(space, fleet, events),
        Fate::Ransom => return take_ransom(space, fleet, events),
        Fate::Rescue => Deed::Rescue,
        Fate::Capture => Deed::Abduction,
        Fate::Kill => Deed::Murder,
    };
    aftermath::blame(space, PartyId::PLAYER, craft.side(), deed, craft.position(), events);
    events.push(Event::Decided { fate, name: craft.ship().name().to_owned() });
    if comes_aboard {
        let crew = &space.galaxy.fleets()[fleet];
        let of = crew.speaks_as().clone();
        let knowledge = crew.knowledge().clone();
        space.captain.guests.push(Guests {
            of,
            people: craft.ship().crew(),
            are_captive: fate == Fate::Capture,
            knowledge,
        });
    }
    if fate == Fate::Rescue && !is_pod {
        if let Some(rescued) = space.scene.craft_mut(craft.id()) {
            rescued.patch_up();
        }
    } else {
        if is_pod {
            space.scene.remove(|other| other.id() == craft.id());
        } else {
            aftermath::make_derelict(space, craft.id());
        }
        let mut random = space.galaxy.dice("crew");
        yard::lose_ship(&mut space.galaxy, fleet, craft.ship(), craft.position(), false, &mut random);
        presence::refresh_fleets(space, events);
    }
    if fate == Fate::Rescue || is_pod {
        visit::leave(space, events);
    }
    Ok(())
}

fn take_ransom(space: &mut Space, at: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let ransom = prize(space).and_then(|prize| prize.ransom).ok_or(Rejected("they have no ransom to pay"))?;
    let position = space.player().position();
    let crew = space.galaxy.fleet_mut(at);
    crew.pay_ransom(ransom);
    let id = crew.id();
    let name = crew.party().name.to_string();
    space.captain.credits = space.captain.credits.saturating_add(ransom);
    aftermath::blame(
        space,
        PartyId::PLAYER,
        id,
        Wrong { deed: Deed::Plunder, credits: ransom },
        position,
        events,
    );
    events.extend([Event::Dealt { cost: -i64::from(ransom) }, Event::Decided { fate: Fate::Ransom, name }]);
    visit::leave(space, events);
    Ok(())
}

/// Pays the crew to keep quiet. Whether it will is decided now, but shows only when it reaches a port.
fn bribe(space: &mut Space, at: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().boarding;
    let price = prize(space)
        .and_then(|prize| prize.bribe)
        .ok_or(Rejected("they have nothing to keep quiet about"))?;
    space.captain.credits =
        space.captain.credits.checked_sub(price).ok_or(Rejected("there are not enough credits"))?;
    let crew = &space.galaxy.fleets()[at];
    let position = space.player().position();
    let id = crew.id();
    let own = crew.speaks_as().id;
    let name = crew.party().name.to_string();
    if space.galaxy.dice("bribe").below(tuning.false_crew_one_in) == 0 {
        aftermath::blame(space, PartyId::PLAYER, id, Deed::Bribery, position, events);
    } else {
        space.galaxy.fleet_mut(at).knowledge_mut().hush_up(own, own);
    }
    space.galaxy.fleet_mut(at).take_bribe(price);
    events.extend([Event::Dealt { cost: price.into() }, Event::Decided { fate: Fate::Bribe, name }]);
    visit::leave(space, events);
    Ok(())
}

/// What this port would pay for one crew of passengers or captives.
pub fn reward_for(space: &Space, guests: &Guests) -> u32 {
    let tuning = space.tuning().boarding;
    let viewpoint = space.galaxy.port_viewpoint(space.scene.square());
    let flag = guests.of.faction;
    let is_enemy = viewpoint.relation(flag) == Relation::Enemies
        || (viewpoint.faction == FactionId::PIRATES && flag != viewpoint.faction);
    let each = match (guests.are_captive, is_enemy) {
        (true, true) => tuning.head_money_credits,
        (false, false) => tuning.rescue_credits,
        _ => 0,
    };
    each * guests.people.min(tuning.most_heads)
}

/// Puts ashore the captives if `captives` is true, and otherwise the passengers. They tell the port what they know.
pub(crate) fn land_guests(space: &mut Space, captives: bool, events: &mut Vec<Event>) {
    let square = space.scene.square();
    let time = space.galaxy.now();
    for guests in
        space.captain.guests.extract_if(.., |guests| guests.are_captive == captives).collect::<Vec<_>>()
    {
        let reward = reward_for(space, &guests).min(space.sector().port().credits());
        purse::pay_port(space, -i64::from(reward));
        let hop = Hop { by: Carrier::Player, to: square, time };
        space.galaxy.port_mut(square).knowledge_mut().hear_reports(guests.knowledge.reports(), hop);
        events.push(Event::Landed { name: guests.of.name, reward });
    }
}

pub(crate) fn jettison(space: &mut Space, good: Good, tonnes: u32) -> Result<(), Rejected> {
    let ship = space.scene.player_mut().ship_mut();
    if !(1..=ship.tonnes_of(good)).contains(&tonnes) {
        return Err(Rejected("that is not aboard"));
    }
    ship.unload(good, tonnes);
    space.galaxy.ledger_mut().note_tonnes(Flow::Lost, -i64::from(tonnes));
    Ok(())
}
