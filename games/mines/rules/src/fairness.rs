//! The Fair rule: before a guess, the hidden mines move so that it ends as it deserves to.
//!
//! They move only if they must, and only so that every number stays true. So a game played again on its last layout
//! moves none, and a replay needs no other.

use crate::solver::{Counter, Facts, Spot, State};
use crate::{Cell, Layout, Position};

/// A position that takes more steps than this to count is left to chance.
const BUDGET: usize = 1_000_000;

/// The layout on which `target` is to be opened, or `None` if this one will do.
pub(crate) fn layout_before(target: Cell, position: &Position, layout: &Layout) -> Option<Layout> {
    let mut facts = Facts::of(position).ok()?;
    let mut counter = Counter::default();
    let spot = facts.spot(target);
    if facts.state(spot) == State::Unknown {
        let tally = counter.count(&mut facts, BUDGET).ok()?;
        facts.adopt(&tally);
    }
    let is_needless = !facts.safe.is_empty();
    if facts.state(spot) != State::Unknown || is_needless == layout.is_mine(target) {
        return None;
    }
    facts.decide(spot, is_needless);
    let mut random = layout.random();
    loop {
        facts.propagate().ok()?;
        let tally = counter.count(&mut facts, BUDGET).ok()?;
        facts.adopt(&tally);
        let Some(&(spot, chance)) = tally.chances.iter().find(|known| facts.state(known.0) == State::Unknown)
        else {
            break;
        };
        facts.decide(spot, f64::from(random.unit()) < chance);
    }
    let untouched: Vec<Spot> = facts.spots().filter(|&spot| facts.state(spot) == State::Unknown).collect();
    for spot in untouched {
        facts.decide(spot, (random.below(facts.unknown) as i32) < facts.mines_left);
    }
    Some(layout.with_mines_where(|cell| facts.state(facts.spot(cell)) == State::Mine))
}
