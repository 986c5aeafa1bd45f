//! Ships that hail the player on the way. A hail waits a while for an answer, and changes nothing at the helm.

mod answers;
mod proposals;

use sim::Rejected;
use space_content::dice::pick;

pub(crate) use answers::make_truce;

use crate::{Answer, Event, Hailing, Mode, Proposal, Space, Transponder, appearance, whereabouts};

/// A hail needs at least this long to be read.
const LEAST_SECONDS: f32 = 7.0;
/// Small talk does not repeat any of this many hails before it.
const REMEMBERED: usize = 3;

fn close(space: &mut Space, hailing: Hailing, answer: Answer, events: &mut Vec<Event>) {
    space.career.radio.hailing = None;
    space.career.radio.quiet_until = space.galaxy.now() + space.tuning().hails.gap_seconds;
    events.push(Event::Answered { hailing: Box::new(hailing), answer });
}

/// The hailing fleet's place among the galaxy's fleets, while it is still in the sector.
fn caller(space: &Space, hailing: &Hailing) -> Option<usize> {
    let at = space.galaxy.place_of_fleet(hailing.by.id)?;
    let fleet = &space.galaxy.fleets()[at];
    if fleet.sector() == space.scene.square() && fleet.is_out() { Some(at) } else { None }
}

pub(crate) fn answer(space: &mut Space, answer: Answer, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let hailing = space.career.radio.hailing.clone().ok_or(Rejected("nobody waits for an answer"))?;
    if !hailing.proposal.answers().contains(&answer) {
        return Err(Rejected("there is no lie to tell them"));
    }
    match caller(space, &hailing) {
        Some(at) => {
            let mut outcome = Vec::new();
            answers::carry_out(space, at, &hailing, answer, &mut outcome)?;
            close(space, hailing, answer, events);
            events.extend(outcome);
        }
        None => close(space, hailing, Answer::No, events),
    }
    Ok(())
}

/// Lets an open hail lapse once its time is up, or either ship has gone. It waits in port, where time stands still.
pub(crate) fn let_lapse(space: &mut Space, events: &mut Vec<Event>) {
    let is_over = |hailing: &Hailing| hailing.until <= space.galaxy.now() || caller(space, hailing).is_none();
    if space.career.hailing().is_some_and(is_over) {
        answer(space, Answer::No, events).ok();
    }
    if space.visit().is_some() {
        let quiet_until = space.galaxy.now() + space.tuning().hails.casting_off_seconds;
        space.career.radio.quiet_until = space.career.radio.quiet_until.max(quiet_until);
    }
}

/// Gives each fleet in radio range its chance to hail, once a second.
pub(crate) fn listen(space: &mut Space, events: &mut Vec<Event>) {
    let is_busy = space.career.radio.hailing.is_some()
        || space.career.opening.is_some()
        || space.assault.is_some()
        || space.visit().is_some();
    if is_busy || space.death().is_some() || matches!(space.mode, Mode::Skirmish(_)) {
        return;
    }
    // A call would be cut off at the sector's edge.
    let motion = space.player().motion();
    if space.scene.square().beyond(motion.position + motion.velocity * LEAST_SECONDS).is_some() {
        return;
    }
    let now = space.galaxy.now();
    space.career.radio.callers.retain(|&(_, until)| until > now);
    let radio = &space.career.radio;
    let own = appearance::player_contact(space);
    let mut random = space.galaxy.dice("hail");
    let mut hailings = Vec::new();
    for at in whereabouts::fleets_in_radio_touch(space) {
        let fleet = &space.galaxy.fleets()[at];
        // A dark ship is hailed only by those who see it.
        let is_noticed =
            space.captain.disguise.transponder != Transponder::Dark || space.galaxy.contact_of(at).sees(&own);
        if !is_noticed || radio.callers.iter().any(|&(caller, _)| caller == fleet.id()) {
            continue;
        }
        let hailing = if now < radio.quiet_until {
            proposals::toll(space, at)
        } else {
            proposals::of(space, at, &mut random)
        };
        if let Some(hailing) = hailing {
            hailings.push(hailing);
        }
    }
    if hailings.is_empty() {
        return;
    }
    let urgent = hailings.iter().find(|hailing| matches!(hailing.proposal, Proposal::Toll | Proposal::Help));
    let hailing = urgent.cloned().unwrap_or_else(|| pick(&mut random, &hailings));
    let again = now + space.tuning().hails.again_seconds;
    space.career.radio.callers.push((hailing.by.id, again));
    space.career.radio.hailing = Some(hailing.clone());
    let recent = &mut space.career.radio.recent;
    recent.insert(0, hailing.proposal);
    recent.truncate(REMEMBERED);
    events.push(Event::Hailing(Box::new(hailing)));
}
