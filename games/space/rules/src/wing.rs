//! Hired pilots. They follow the player's orders, and see what the player does.

use sim::{Rejected, Vec2};
use space_flight::{Order, Temper};
use space_news::{Carrier, Deed, FactionId, Hop, PartyId};
use space_objects::ShipId;
use space_world::Flow;

use crate::{Event, Space, WingOrder, Wingman, whereabouts};

/// A pilot who has seen this crime, or a worse one, leaves at the next port and reports it there.
const LAST_STRAW: Deed = Deed::Murder;

/// Dismisses a hired pilot at a port. The pilot tells the port everything that they have seen.
pub(crate) fn dismiss(space: &mut Space, ship: ShipId, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let at = space
        .career
        .wing
        .iter()
        .position(|wingman| wingman.ship == ship)
        .filter(|_| whereabouts::is_at_port(space));
    let wingman = space
        .career
        .wing
        .remove(at.ok_or(Rejected("only a hired pilot can be dismissed, and only at a port"))?);
    let to = space.scene.square();
    let time = space.galaxy.now();
    space
        .galaxy
        .port_mut(to)
        .knowledge_mut()
        .hear_reports(wingman.knowledge.reports(), Hop { by: Carrier::Ship, to, time });
    let left = space.scene.remove(|craft| craft.id() == ship).into_iter();
    events.extend(left.map(|craft| Event::WingmanLeft {
        name: craft.ship().name().to_owned(),
        has_talked: !wingman.knowledge.reports().is_empty(),
    }));
    Ok(())
}

/// Gives the wingmen their orders each second, and their wages each minute. A wingman who is not paid flies off.
pub(super) fn lead_wing(space: &mut Space, events: &mut Vec<Event>) {
    let order = space.career.wing_order;
    let now = space.galaxy.now();
    let target = space
        .player()
        .target()
        .and_then(|id| space.scene.craft(id))
        .filter(|target| target.side() != PartyId::PLAYER);
    let prey = target.filter(|_| order == WingOrder::Attack).map(|target| (target.id(), target.side()));
    space.career.wing.retain(|wingman| space.scene.craft(wingman.ship).is_some());
    for (number, wingman) in (0u8..).zip(&mut space.career.wing) {
        wingman.knowledge.forget(
            space_news::Memory::FLEET,
            FactionId::FREE,
            space.scene.square(),
            now,
            &space.galaxy.tuning().news,
        );
        let radius = space.scene.player().radius();
        let Some(craft) = space.scene.craft_mut(wingman.ship) else {
            continue;
        };
        craft.set_foes(prey.map(|(_, side)| side).as_slice());
        craft.aim_at(prey.map(|(id, _)| id).or(craft.target()));
        let Some(pilot) = craft.pilot_mut() else { continue };
        let post = Vec2::from_angle(2.4 + 1.5 * f32::from(number)) * (130.0 + radius);
        pilot.give_order(Order::Follow(ShipId::PLAYER, post));
        pilot.set_temper(if order == WingOrder::HoldFire { Temper::Heedless } else { Temper::Stubborn });
    }
    for Wingman { ship, wage, .. } in space.career.wing.clone().into_iter().filter(|_| now.is_multiple_of(60))
    {
        if wage > space.captain.credits {
            let left = space.scene.remove(|craft| craft.id() == ship).into_iter();
            events.extend(
                left.map(|craft| Event::WingmanLeft {
                    name: craft.ship().name().to_owned(),
                    has_talked: false,
                }),
            );
            space.scene.index();
        } else {
            space.galaxy.ledger_mut().settle(Flow::Upkeep, &mut space.captain.credits, -i64::from(wage));
        }
    }
}

/// On docking, wingmen who have seen too grave a crime leave, and the others' ships are restored.
pub(crate) fn rest_wing(space: &mut Space, events: &mut Vec<Event>) {
    for wingman in space.career.wing.clone() {
        if wingman
            .knowledge
            .reports()
            .iter()
            .any(|report| report.deed.is_crime() && report.deed >= LAST_STRAW)
        {
            dismiss(space, wingman.ship, events).ok();
        }
        if let Some(craft) = space.scene.craft_mut(wingman.ship) {
            craft.ship_mut().restore();
        }
    }
    space.scene.index();
}
