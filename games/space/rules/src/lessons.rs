//! Finds the moment at which each topic is first met, so that it can be explained then.

use space_news::{FleetRole, Proof};

use crate::exploration::charts::ChartRoom;
use crate::tips::Desk;
use crate::{Event, Mode, Space, Topic, whereabouts};

/// A company is first spoken of to one who could pay for this many warehouses.
const WAREHOUSES: u32 = 2;

fn is_met(space: &Space, topic: Topic) -> bool {
    let captain = &space.captain;
    let tips = captain.knowledge.tips().all();
    let is_in_port = || whereabouts::is_in_port(space);
    match topic {
        Topic::Hails => space.career.hailing().is_some(),
        Topic::Shocks => !tips.is_empty(),
        Topic::Fees => Desk::of(space).is_some_and(|desk| !desk.bids.is_empty()),
        Topic::Lies => {
            let has_the_chance =
                space.career.taught.contains(&Topic::Fees) && is_in_port() && whereabouts::has_fence(space);
            has_the_chance || tips.iter().any(|tip| tip.proof == Proof::Refuted)
        }
        Topic::Patterns => {
            let is_in_series = || {
                whereabouts::is_at_port(space)
                    && whereabouts::opinion_here(space).cases.iter().any(|case| case.others_alike > 0)
            };
            captain.knowledge.sightings().iter().any(|seen| seen.role == FleetRole::Investigator)
                || is_in_series()
        }
        Topic::Charts => ChartRoom::of(space).is_some_and(|room| {
            room.survey_fee > 0 || (room.sectors > 0 && captain.credits > 3 * room.price)
        }),
        Topic::Leads => !captain.leads.is_empty(),
        Topic::Locker => !captain.locker.is_empty(),
        Topic::Company => {
            captain.credits >= WAREHOUSES * space.tuning().company.warehouse_credits && is_in_port()
        }
        Topic::Letters => !space.career.company.vessels.is_empty(),
        Topic::Tribute => space.assault.is_some(),
        Topic::Tales => space.career.tales.iter().any(|run| run.pages.len() > 2),
        Topic::Officers => !space.career.officers.is_empty(),
    }
}

/// Teaches at most one topic, and none during the opening. In port, that is one for each docking.
pub(crate) fn teach(space: &mut Space, events: &mut Vec<Event>) {
    if !matches!(space.mode, Mode::Career) || space.career.opening.is_some() {
        return;
    }
    let is_new = |topic: &Topic| !space.career.taught.contains(topic) && is_met(space, *topic);
    if let Some(topic) = Topic::ALL.into_iter().find(is_new) {
        space.career.taught.push(topic);
        events.push(Event::Lesson(topic));
    }
}
