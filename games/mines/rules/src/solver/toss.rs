//! Coin tosses: cells that no number will ever tell apart.

use super::{Facts, Spot, State, Tally};

/// Finds cells that have just two possible layouts, which no cell outside them could ever tell apart.
pub(crate) fn coin_toss(facts: &Facts) -> Option<Vec<Spot>> {
    let is_link = |&number: &Spot| facts.room(number) == 2 && facts.need(number) == 1;
    let mut tried: Vec<Spot> = Vec::new();
    for first in
        facts.numbers().iter().copied().filter(is_link).filter_map(|link| facts.suspects(link).next())
    {
        if tried.contains(&first) {
            continue;
        }
        // Each cell has 1 or -1, which says in which of the two layouts it is a mine.
        let mut chain = vec![(first, 1i32)];
        let mut at = 0;
        while let Some(&(spot, side)) = chain.get(at) {
            for other in facts.around(spot).filter(is_link).flat_map(|link| facts.suspects(link)) {
                if chain.iter().all(|&(known, _)| known != other) {
                    chain.push((other, -side));
                }
            }
            at += 1;
        }
        let is_blind = |watcher: Spot| {
            let seen = chain.iter().filter(|(spot, _)| facts.around(*spot).any(|near| near == watcher));
            matches!(facts.state(watcher), State::Mine | State::Outside)
                || chain.iter().any(|&(spot, _)| spot == watcher)
                || seen.map(|(_, side)| side).sum::<i32>() == 0
        };
        if chain.iter().map(|(_, side)| side).sum::<i32>() == 0
            && chain.iter().flat_map(|&(spot, _)| facts.around(spot)).all(is_blind)
        {
            return Some(chain.into_iter().map(|(spot, _)| spot).collect());
        }
        tried.drain(..tried.len().saturating_sub(64));
        tried.extend(chain.into_iter().map(|(spot, _)| spot));
    }
    None
}

/// The unknown cells that touch only one of two unknown cells. `None` unless all such cells are or may be mines.
pub(super) fn flanks(facts: &Facts, one: Spot, other: Spot) -> Option<impl Iterator<Item = Spot> + Clone> {
    if facts.state(one) != State::Unknown || facts.state(other) != State::Unknown {
        return None;
    }
    let only_by = move |one: Spot, other: Spot| {
        facts.around(one).filter(move |&spot| spot != other && facts.around(other).all(|near| near != spot))
    };
    let all = only_by(one, other).chain(only_by(other, one));
    all.clone()
        .all(|flank| !matches!(facts.state(flank), State::Open | State::Safe))
        .then(|| all.filter(|&flank| facts.state(flank) == State::Unknown))
}

/// Finds a cell of a pair of twins that has at most one mine, and that no number can tell apart. The pair is either
/// safe or a coin toss, so nothing is gained by putting it off.
pub(super) fn blind_pair(facts: &Facts, tally: &Tally) -> Option<Spot> {
    let is_blind = |spot: Spot, other: Spot| {
        other > spot
            && flanks(facts, spot, other).is_some_and(|mut unknown| unknown.next().is_none())
            && facts.around(spot).any(|number| {
                facts.need(number) == 1 && facts.suspects(number).any(|suspect| suspect == other)
            })
    };
    let unknown =
        tally.chances.iter().map(|&(spot, _)| spot).filter(|&spot| facts.state(spot) == State::Unknown);
    unknown.into_iter().find(|&spot| facts.twins(spot).any(|other| is_blind(spot, other)))
}
