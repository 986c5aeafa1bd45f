//! The three things that a career can end in. Play may go on after each.

use space_news::FactionId;

use crate::{Ambition, DeedRecord, Event, Mode, Space, whereabouts};

/// The state that the player has done the most jobs for, and how many.
pub fn patron(space: &Space) -> Option<(FactionId, u32)> {
    space.career.merit.iter().copied().filter(|(faction, _)| faction.is_state()).max_by_key(|&(_, jobs)| jobs)
}

pub fn has_achieved(space: &Space, ambition: Ambition) -> bool {
    space.career.achieved.iter().any(|&(done, _)| done == ambition)
}

/// The player's progress towards an ambition's [`goal`](Ambition::goal).
pub fn progress(space: &Space, ambition: Ambition) -> u32 {
    match ambition {
        Ambition::Fortune => space.captain.credits.saturating_sub(space.career.debt),
        Ambition::Champion => patron(space).map_or(0, |(_, jobs)| jobs),
        Ambition::Ghost => unnamed_crimes(space).filter(|record| record.was_plundered).count() as u32,
    }
}

/// The player's crimes, except against pirates, since the last one that the player knows to have been proved.
fn unnamed_crimes(space: &Space) -> impl DoubleEndedIterator<Item = &DeedRecord> {
    space.deeds.iter().filter(|record| {
        record.deed.is_crime()
            && record.victim.faction != FactionId::PIRATES
            && Some(record.time) > space.career.named
    })
}

/// The player learns that a crime is proved only on visiting a port that holds the proof.
fn learn_of_naming(space: &mut Space, events: &mut Vec<Event>) {
    let cases = whereabouts::opinion_here(space).cases;
    let is_proved = |record: &&DeedRecord| {
        cases
            .iter()
            .any(|case| case.victim.id == record.victim.id && case.deed.is_crime() && case.is_proved())
    };
    let Some(latest) = unnamed_crimes(space).rfind(is_proved) else { return };
    if progress(space, Ambition::Ghost) > 0 {
        events.push(Event::Named { victim: latest.victim.name.clone() });
    }
    space.career.named = Some(latest.time);
}

/// Whether the ambition can be judged here and now. Ghost needs a state's port, and enough time for word of the last
/// plunder to have arrived.
fn can_be_judged(space: &Space, ambition: Ambition) -> bool {
    let tuning = space.tuning().ambition;
    let mut plunders = unnamed_crimes(space).filter(|record| record.was_plundered);
    let last = plunders.nth(tuning.ghost_ships as usize - 1);
    ambition != Ambition::Ghost
        || (space.sector().owner().is_state()
            && last.is_some_and(|record| record.time + tuning.ghost_wait_seconds <= space.galaxy.now()))
}

pub(super) fn weigh_ambitions(space: &mut Space, events: &mut Vec<Event>) {
    if whereabouts::is_at_port(space) && !has_achieved(space, Ambition::Ghost) {
        learn_of_naming(space, events);
    }
}

/// Whether the ambition's last chapter can begin here and now.
pub(crate) fn is_within_reach(space: &Space, ambition: Ambition) -> bool {
    !has_achieved(space, ambition)
        && progress(space, ambition) >= ambition.goal(space.tuning())
        && can_be_judged(space, ambition)
}

pub(crate) fn achieve(space: &mut Space, ambition: Ambition, events: &mut Vec<Event>) {
    if matches!(space.mode, Mode::Career) && !has_achieved(space, ambition) {
        space.career.achieved.push((ambition, space.galaxy.now()));
        events.push(Event::Achieved(ambition));
    }
}
