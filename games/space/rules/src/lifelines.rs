//! Help for a player who is stranded, broke or disarmed: a tow, and a loaned hull.

use sim::{Rejected, Vec2};
use space_content::{Part, Stat};
use space_physics::Motion;
use space_world::Flow;

use crate::visit::{Counter, exchange};
use crate::{Denial, Event, Quote, STATION_RADIUS, Space, presence, travel};

pub(crate) fn call_tow(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().lifelines;
    let (port, price) =
        space.view().tow().ok_or(Rejected("no tug comes to a ship that is moored or in danger"))?;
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

impl Counter<'_> {
    pub fn can_borrow(&self) -> bool {
        let tuning = self.content.tuning().lifelines;
        let is_useless = self.ship.loaded_weapons().next().is_none()
            || self.ship.stat(Stat::Hold) < tuning.useful_hold_tonnes;
        is_useless
            && self.debt == 0
            && i64::from(self.captain.credits) + self.trade_in() / 4 < tuning.destitute_below_credits.into()
    }

    /// What taking the loaned hull would come to, apart from the debt.
    pub fn loan(&self) -> Result<Quote, Denial> {
        self.exchange_for(self.content.part(Part::Starter))
    }
}

pub(crate) fn borrow(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tuning = space.tuning().lifelines;
    let Some(counter) = Counter::of(space).filter(Counter::can_borrow) else {
        return Err(Rejected(
            "a hull is lent only in port, to one who is broke, out of debt and without a useful ship",
        ));
    };
    let quote = counter.loan().map_err(|denial| Rejected(denial.reason()))?;
    events.push(Event::Dealt { cost: quote.cost });
    exchange::change_hull(space, quote);
    space.career.debt = tuning.loan_credits;
    Ok(())
}
