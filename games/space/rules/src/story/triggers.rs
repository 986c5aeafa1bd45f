//! Whether something that has happened is what a story is waiting for.

use space_content::story::Trigger;
use space_flight::FlightEvent;
use space_news::{Id, PartyId};

use crate::{Berth, Event, Member, PlayerView, Run};

/// A rock that breaks farther off than this is not taken for the player's work.
const ROCK_DISTANCE: f32 = 1000.0;

/// Why a story's ways are being tried.
#[derive(Clone, Copy)]
pub(super) enum Cue<'a> {
    AnyTime,
    Second,
    Choice(Id),
    Event(&'a Event),
}

/// Whether the event could set off any trigger.
pub(super) fn is_of_interest(event: &Event) -> bool {
    matches!(
        event,
        Event::Flight(FlightEvent::Broke { .. } | FlightEvent::Scooped(_))
            | Event::Moored(_)
            | Event::Sold { .. }
            | Event::Refitted
            | Event::Testified { .. }
            | Event::BoxTaken(_)
            | Event::Beaten { .. }
            | Event::Docked(_)
            | Event::RelayCut { .. }
            | Event::SiteDestroyed { .. }
            | Event::TipSold { .. }
            | Event::Lied { .. }
            | Event::SiteSearched { .. }
    )
}

/// If the cue sets off the trigger, the amount to count: the tonnes for a delivery, and otherwise 1.
pub(super) fn amount(trigger: Trigger, cue: Cue<'_>, view: &PlayerView<'_>, run: &Run) -> Option<u32> {
    let is = |role: Id, fleet: PartyId| run.fleet_of(role).is_some_and(|party| party.id == fleet);
    let is_set_off = match (trigger, cue) {
        (Trigger::AnyTime, Cue::AnyTime) | (Trigger::Second, Cue::Second) => true,
        (Trigger::Choice(wanted), Cue::Choice(chosen)) => wanted == chosen,
        (Trigger::Delivery(role), Cue::Event(&Event::Sold { good, brought, .. })) => {
            return (run.member(role) == Some(&Member::Good(good)) && brought > 0).then_some(brought);
        }
        (_, Cue::Event(event)) => match (trigger, event) {
            (Trigger::Docking, Event::Moored(_)) => view.port.is_some(),
            (Trigger::Refit, Event::Refitted)
            | (Trigger::Sale, Event::Sold { .. })
            | (Trigger::TipSold, Event::TipSold { .. })
            | (Trigger::Lie, Event::Lied { is_found_out: false })
            | (Trigger::Search, Event::SiteSearched { .. })
            | (Trigger::HaulSold, Event::Sold { mined: 1.., .. })
            | (Trigger::Scoop, Event::Flight(FlightEvent::Scooped(_)))
            | (Trigger::RelayCut, Event::RelayCut { by: Some(PartyId::PLAYER) }) => true,
            (Trigger::RockBroken, Event::Flight(FlightEvent::Broke { at, .. })) => {
                at.distance(view.player.position()) < ROCK_DISTANCE
            }
            (Trigger::ScoopOf(role), Event::Flight(FlightEvent::Scooped(lot))) => is(role, lot.owner.id),
            (Trigger::BoxTaken(role), Event::BoxTaken(of)) => is(role, of.id),
            (Trigger::Testimony(role), &Event::Testified { victim: fleet, .. })
            | (Trigger::Beaten(role), &Event::Beaten { fleet, by: PartyId::PLAYER })
            | (Trigger::Docks(role), &Event::Docked(fleet)) => is(role, fleet),
            (Trigger::Boarding(role), Event::Moored(Berth::Ship(_))) => {
                view.prize.as_ref().is_some_and(|prize| is(role, prize.craft.side()))
            }
            (Trigger::DefenceDestroyed, Event::SiteDestroyed { site, .. }) => site.is_defence(),
            _ => false,
        },
        _ => false,
    };
    is_set_off.then_some(1)
}
