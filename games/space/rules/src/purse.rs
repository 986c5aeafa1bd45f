//! The player's credits: payments at a port, and the share that goes to a debt.

use sim::Rejected;
use space_world::Flow;

use crate::{Event, Space};

/// Moves credits from the player to the port, or back if below zero, as far as the payer has them.
pub(crate) fn pay_port(space: &mut Space, credits: i64) {
    space.galaxy.port_mut(space.scene.square()).take_payment(&mut space.captain.credits, credits);
}

/// Repays the debt with a share of `takings`. Fractions of a credit are carried over, so that many small takings repay
/// as much as one large one.
pub(crate) fn repay_from(space: &mut Space, takings: u32) {
    let tuning = space.tuning().lifelines;
    let hundredths =
        u64::from(takings) * u64::from(tuning.repaid_percent) + u64::from(space.career.due_hundredths);
    let repaid = ((hundredths / 100) as u32).min(space.career.debt).min(space.captain.credits);
    space.career.debt -= repaid;
    space.career.due_hundredths = if space.career.debt > 0 { (hundredths % 100) as u8 } else { 0 };
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -i64::from(repaid));
}

pub(crate) fn afford(space: &Space, credits: u32) -> Result<(), Rejected> {
    if credits > space.captain.credits { Err(Rejected("there are not enough credits")) } else { Ok(()) }
}

/// Pays the port for a service, if the player can.
pub(crate) fn buy_from_port(
    space: &mut Space,
    credits: u32,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    afford(space, credits)?;
    pay_port(space, credits.into());
    events.push(Event::Dealt { cost: credits.into() });
    Ok(())
}

/// Pays builders or a shipyard, if the player can.
pub(crate) fn buy_from_yard(
    space: &mut Space,
    credits: u32,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    afford(space, credits)?;
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -i64::from(credits));
    events.push(Event::Dealt { cost: credits.into() });
    Ok(())
}

/// Takes a fee from the port, if the port can pay it.
pub(crate) fn earn_from_port(
    space: &mut Space,
    credits: u32,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    if credits > space.sector().port().credits() {
        return Err(Rejected("the port cannot pay that much"));
    }
    pay_port(space, -i64::from(credits));
    repay_from(space, credits);
    events.push(Event::Dealt { cost: -i64::from(credits) });
    Ok(())
}
