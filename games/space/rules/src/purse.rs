//! The player's credits: payments at a port, and the share that goes to a debt.

use space_world::Flow;

use crate::Space;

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
