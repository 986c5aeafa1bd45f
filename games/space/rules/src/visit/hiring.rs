//! The pilots that a port hires out.

use sim::{Rejected, Vec2};
use space_content::{Design, Entry, Hull};
use space_flight::scene::places;
use space_flight::{Craft, Order, Pilot, Temper};
use space_news::{Id, Knowledge, PartyId};
use space_physics::Motion;
use space_world::simulation::yard;

use crate::{Counter, Event, Space, Wingman, purse};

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
    purse::pay_port(space, fee.into());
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
