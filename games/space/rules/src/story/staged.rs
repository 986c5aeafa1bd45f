//! Ships that a story brings into the player's sector, and the orders that it gives them.

use std::sync::Arc;

use sim::Vec2;
use space_content::story::{Casting, Spot, StagedShip, Story};
use space_flight::{FlightEvent, Harm, Order, Pilot, Temper};
use space_news::decide::{Motive, Plan, Task};
use space_news::{FactionId, Id, PartyId, SECTOR_REACH};
use space_objects::{Lot, Owner, Ship, ShipId};
use space_world::simulation::{voyage, yard};
use space_world::{Flow, Hail, WorldEvent};

use super::spots;
use crate::{Event, Member, Run, Space, presence};

fn build(space: &mut Space, staged: &StagedShip, name: String) -> Option<Ship> {
    let content = Arc::clone(space.content());
    let here = space.scene.square();
    let hull = content.hull(&staged.hull).ok()?;
    let outfits = match &staged.outfits {
        Some(names) => names.iter().map(|name| content.outfit(name).ok().cloned()).collect::<Option<_>>()?,
        None => hull.stock.clone(),
    };
    let mut ship = Ship::new(space.galaxy.fresh_id(here), name, hull, &outfits);
    ship.set_damage(staged.damage.map(f32::from));
    ship.bound_damage();
    yard::fill_bays(&mut space.galaxy, here, &mut ship);
    Some(ship)
}

/// Warps in a ship for the role, and leaves it waiting. A role is filled only once.
pub(super) fn bring_in(
    space: &mut Space,
    run: &mut Run,
    story: &Story,
    role: Id,
    spot: Spot,
    aside: (i16, i16),
    events: &mut Vec<Event>,
) -> Option<()> {
    let Casting::Ship(staged) = story.casting(role).filter(|_| run.member(role).is_none())? else {
        return None;
    };
    let here = space.scene.square();
    let goal = spots::locate(spot, &space.view(), run).filter(|goal| goal.sector == here)?;
    let edge = Vec2::splat(SECTOR_REACH - 100.0);
    let at = (goal.at + Vec2::new(aside.0.into(), aside.1.into())).clamp(-edge, edge);
    let flag = match staged.flag {
        StagedShip::FREE => FactionId::FREE,
        StagedShip::PIRATES => FactionId::PIRATES,
        role => run.member(role)?.flag()?,
    };
    let mut random = space.galaxy.dice(&role);
    let mut ship = build(space, staged, space.content().names().roll(&mut random))?;
    events.push(Event::Flight(FlightEvent::Warped { ship: ship.id(), from: at, to: at }));
    let fleet = yard::new_fleet(&mut space.galaxy, flag, staged.role, here, vec![ship.clone()], &mut random);
    let party = fleet.party().clone();
    let ledger = space.galaxy.ledger_mut();
    for (&good, &tonnes) in &staged.cargo {
        ship.stow(Lot {
            good,
            tonnes: tonnes.into(),
            paid: 0,
            origin: here,
            owner: Owner { id: party.id, flag },
        });
        ledger.note_tonnes(Flow::Production, tonnes.into());
    }
    let mut purse = 0;
    ledger.settle(Flow::Windfall, &mut purse, staged.credits.into());
    let mut fleet = fleet.waiting_at(here, at).with_purse(purse).introduced();
    fleet.set_ships(vec![ship]);
    space.galaxy.add_fleet(fleet);
    run.cast.push((role, Member::Fleet { party, sector: here }));
    presence::refresh_fleets(space, events);
    space.scene.index();
    Some(())
}

/// The fleet's index among the galaxy's fleets, if it is in the player's sector.
fn at_hand(space: &Space, fleet: PartyId) -> Option<usize> {
    space.scene.others().iter().find(|craft| craft.side() == fleet)?;
    space.galaxy.place_of_fleet(fleet)
}

/// Makes a fleet attack the player. The pilots' orders last until the fleet next gives its own, within a second.
pub(super) fn set_on_player(space: &mut Space, fleet: PartyId, events: &mut Vec<Event>) -> Option<()> {
    let at = at_hand(space, fleet)?;
    let attacker = space.galaxy.fleet_mut(at);
    if attacker.set_upon(PartyId::PLAYER) {
        let words = Hail::Attack(Motive::Plunder);
        events.push(Event::World(WorldEvent::Hailed { by: attacker.party().clone(), words }));
    }
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == fleet) {
        craft.set_foes(&[PartyId::PLAYER]);
        craft.hand_to(Some(Pilot::new(Order::Follow(ShipId::PLAYER, Vec2::ZERO), Temper::Stubborn)));
    }
    Some(())
}

/// Has `killer` destroy the victim's ships so quickly that none of the crew gets out.
pub(super) fn finish_off(
    space: &mut Space,
    victim: PartyId,
    killer: PartyId,
    events: &mut Vec<Event>,
) -> Option<()> {
    let killer = space.scene.others().iter().find(|craft| craft.side() == killer)?;
    let (slot, ..) = killer.ship().weapons().next()?;
    let weapon = killer.ship().outfits()[slot].outfit.clone();
    let harm = Harm::Shot { by: killer.id(), name: killer.ship().name().to_owned(), weapon };
    let from = killer.position();
    presence::with_tick(space, events, |scene, tick| {
        for prey in scene.others_mut().iter_mut().filter(|craft| craft.side() == victim) {
            tick.events.push(FlightEvent::Lightning { from, to: prey.position() });
            prey.suffer(f32::MAX, [1.0; 3], harm.clone(), from, tick);
            prey.restart_repairs();
        }
    });
    Some(())
}

pub(super) fn send_raiding(space: &mut Space, fleet: PartyId) -> Option<()> {
    let at = at_hand(space, fleet)?;
    let mut random = space.galaxy.dice("raider");
    voyage::assign(
        &mut space.galaxy,
        at,
        Plan { task: Task::Raid, sector: space.scene.square() },
        &mut random,
    );
    Some(())
}

pub(super) fn call_off(space: &mut Space, fleet: PartyId) -> Option<()> {
    crate::hails::make_truce(space, at_hand(space, fleet)?, fleet);
    Some(())
}
