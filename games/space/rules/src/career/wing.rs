//! Hired pilots. They follow the player's orders, and see what the player does.

use crate::visit::Counter;
use serde::{Deserialize, Serialize};
use sim::{Rejected, Vec2};
use space_content::Design;
use space_content::{Entry, Hull};
use space_flight::scene::places;
use space_flight::{Craft, Order, Pilot, Temper};
use space_news::Id;
use space_news::{Carrier, Deed, FactionId, Hop, Knowledge, Party, PartyId};
use space_objects::ShipId;
use space_physics::Motion;
use space_world::Flow;
use space_world::fleet::{Eye, Incident, yard};

use crate::reputation::disguise;
use crate::visit::deals;
use crate::{Event, Space, visit};

/// A pilot who has seen this, or worse, leaves at the next port and tells it.
const LAST_STRAW: Deed = Deed::Murder;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WingOrder {
    /// Keep with the ship, and fight its enemies.
    #[default]
    Cover,
    /// Set upon the ship's target, enemy or not.
    Attack,
    HoldFire,
}

#[derive(Clone, Debug)]
pub struct Wingman {
    pub ship: ShipId,
    /// Credits a minute.
    pub wage: u32,
    pub(crate) knowledge: Knowledge,
}

/// The hulls of the pilots for hire here, each with its fee and its wage.
pub fn pilots_for_hire(counter: &Counter<'_>) -> Vec<(Entry<Hull>, u32, u32)> {
    let tuning = counter.content.tuning().wing;
    let terms = |hull: &Entry<Hull>| {
        (
            hull.clone(),
            hull.stock_price() * tuning.fee_percent / 100,
            hull.stock_price() * tuning.wage_per_mille / 1000,
        )
    };
    let has_any = counter.does_repairs() && counter.wingmen < tuning.most_wingmen;
    counter.content.designs(Design::Hired).iter().flatten().filter(|_| has_any).map(terms).collect()
}

pub(crate) fn hire(space: &mut Space, name: Id, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let (hull, fee, wage) = Counter::of(space)
        .iter()
        .flat_map(pilots_for_hire)
        .find(|terms| terms.0.name == name)
        .ok_or(Rejected("no such pilot can be hired here now"))?;
    if fee > space.captain.credits {
        return Err(Rejected("there are not enough credits"));
    }
    deals::pay_port(space, fee.into());
    let mut random = space_content::dice::stream(
        space.galaxy.seed(),
        "wingman",
        space.galaxy.fresh_id(space.scene.square()).0.into(),
    );
    let ship = yard::launch_ship(&mut space.galaxy, space.scene.square(), &hull, &mut random);
    let place = space.player().position() + Vec2::splat(150.0);
    space.career.wing.push(Wingman { ship: ship.id(), wage, knowledge: Knowledge::default() });
    places::admit(
        &mut space.scene,
        Craft::new(ship, Motion::at(place), PartyId::PLAYER, Some(Pilot::new(Order::Hold, Temper::Bold))),
        Vec2::X,
    );
    events.push(Event::Dealt { cost: fee.into() });
    Ok(())
}

/// A pilot who leaves in port tells it all that they have seen.
pub(crate) fn dismiss(space: &mut Space, ship: ShipId, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let at = space
        .career
        .wing
        .iter()
        .position(|wingman| wingman.ship == ship)
        .filter(|_| visit::is_at_port(space));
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

/// On docking: those who have had enough leave, and the rest see to their ships.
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

/// They know whom they fly with, whatever the transponder says.
pub(crate) fn wing_sees(space: &mut Space, incident: &Incident) {
    let identification = disguise::true_identification(space);
    let range = space.scene.conditions().range;
    let time = space.galaxy.now();
    for wingman in &mut space.career.wing {
        let Some(craft) = space.scene.craft(wingman.ship) else { continue };
        let eye = Eye::of([craft.ship()], craft.position(), range, space.galaxy.tuning().sight);
        if eye.sees(incident.at) && incident.victim.faction != FactionId::PIRATES {
            let witness = Party {
                id: PartyId(craft.id().0),
                faction: FactionId::FREE,
                name: craft.ship().name().into(),
            };
            wingman.knowledge.witness(space_news::Report {
                culprit: identification.clone(),
                confidence: 95,
                ..eye.report(&witness, incident, time)
            });
        }
    }
}

/// Gives them their orders for a second, and their wages each minute. One who is not paid flies off.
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
