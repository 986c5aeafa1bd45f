//! For one who is stranded, broke or disarmed: a tow, and a loaned hull.

use sim::{Rejected, Vec2};
use space_content::Part;
use space_content::Stat;
use space_news::Square;
use space_physics::Motion;
use space_world::Flow;

use crate::visit::exchange;
use crate::{Denial, Event, Mode, Quote, STATION_RADIUS, Space, presence, travel, visit};

/// The nearest port that would deal with the ship, and the price of being towed there.
pub fn tow(space: &Space) -> Option<(Square, u32)> {
    let tuning = space.tuning().lifelines;
    if travel::is_in_danger(space) || space.visit().is_some() || matches!(space.mode, Mode::Skirmish(_)) {
        return None;
    }
    let ship = presence::player_contact(space).stranger;
    let galaxy = &space.galaxy;
    let is_open = |&square: &Square| {
        let mind = galaxy.port_mind(square);
        galaxy[square].has_port()
            && mind.refusal(&ship).is_none()
            && mind.opinion_of(&ship.looks).response() < space_news::Response::Fine
    };
    let port = galaxy.squares().filter(is_open).min_by_key(|square| square.jumps_to(space.scene.square()))?;
    Some((port, space.captain.credits / 100 * tuning.tow_percent))
}

pub(crate) fn call_tow(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().lifelines;
    let (port, price) = tow(space).ok_or(Rejected("no tug comes to a ship that is moored or in danger"))?;
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -i64::from(price));
    let seconds = tuning.tow_seconds * (1 + port.jumps_to(space.scene.square()));
    let berth = space.galaxy[port].berth();
    travel::set_goal(space, None)?;
    if port != space.scene.square() {
        events.push(Event::Entered(port));
        travel::enter(space, port, events);
    }
    space.scene.player_mut().set_motion(Motion::at(berth + Vec2::X * STATION_RADIUS / 2.0));
    presence::pass_unwatched(space, seconds);
    Ok(())
}

pub fn can_borrow(space: &Space) -> bool {
    let tuning = space.tuning().lifelines;
    let ship = space.player().ship();
    let is_useless =
        ship.loaded_weapons().next().is_none() || ship.stat(Stat::Hold) < tuning.useful_hold_tonnes;
    visit::is_in_port(space)
        && is_useless
        && space.career.debt == 0
        && i64::from(space.captain.credits) + exchange::trade_in(space) / 4
            < tuning.destitute_below_credits.into()
}

pub(crate) fn borrow(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().lifelines;
    if !can_borrow(space) {
        return Err(Rejected(
            "a hull is lent only in port, to one who is broke, out of debt and without a useful ship",
        ));
    }
    let quote = loan(space).map_err(|denial| Rejected(denial.reason()))?;
    events.push(Event::Dealt { cost: quote.cost });
    exchange::change_hull(space, quote);
    space.career.debt = tuning.loan_credits;
    Ok(())
}

/// What taking the loaned hull would come to, apart from the debt.
pub fn loan(space: &Space) -> Result<Quote, Denial> {
    exchange::exchange_for(space, space.content().part(Part::Starter))
}

/// Parts of a credit are carried over, so that small takings repay as much as one large one.
pub(crate) fn repay_from(space: &mut Space, takings: u32) {
    let tuning = space.tuning().lifelines;
    let hundredths =
        u64::from(takings) * u64::from(tuning.repaid_percent) + u64::from(space.career.due_hundredths);
    let repaid = ((hundredths / 100) as u32).min(space.career.debt).min(space.captain.credits);
    space.career.debt -= repaid;
    space.career.due_hundredths = if space.career.debt > 0 { (hundredths % 100) as u8 } else { 0 };
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -i64::from(repaid));
}
