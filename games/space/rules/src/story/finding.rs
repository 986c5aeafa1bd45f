//! Tales that begin by themselves: in a port, on the radio, aboard, or in a wreck or a site.

use std::sync::Arc;

use space_content::dice::pick;
use space_content::story::{Source, Story};
use space_news::decide::Viewpoint;
use space_news::{FactionId, Party, PartyId};

use super::casting::OfferingPort;
use super::{flow, offers, tales};
use crate::{Event, Mode, PlayerView, Run, Space, ambitions, whereabouts};

/// A ship in sight and in radio range that has no quarrel with anybody.
fn caller(space: &Space) -> Option<Party> {
    let is_in_sight =
        |fleet: PartyId| whereabouts::fleets_in_sight(space).any(|(seen, _)| seen.id() == fleet);
    let mut fleets =
        whereabouts::fleets_in_radio_touch(space).into_iter().map(|at| &space.galaxy.fleets()[at]);
    let fleet = fleets.find(|fleet| {
        fleet.foes().is_empty()
            && fleet.duty().is_none()
            && fleet.party().faction != FactionId::PIRATES
            && is_in_sight(fleet.id())
    })?;
    Some(fleet.party().clone())
}

/// Away from a port, a tale is cast from what the player has heard, and the nearest port is its giver.
fn viewpoint<'a>(view: &PlayerView<'a>) -> Option<Viewpoint<'a>> {
    if let Some(port) = &view.port {
        return Some(port.viewpoint);
    }
    let ports = view.captain.knowledge.bulletins().iter().filter(|known| {
        known.has_port()
            && known.owner != FactionId::PIRATES
            && !view.chart.atlas.creed(known.owner).hates(view.captain.race)
    });
    let nearest = ports.min_by_key(|known| known.sector.jumps_to(view.here))?;
    Some(Viewpoint { here: nearest.sector, faction: nearest.owner, ..view.viewpoint() })
}

/// Begins one of the tales that fit, if there is any.
fn begin_one(
    space: &mut Space,
    caller: Option<&Party>,
    fits: impl Fn(&Story) -> bool,
    events: &mut Vec<Event>,
) -> Option<()> {
    let content = Arc::clone(space.content());
    let stories: Vec<&Story> = content
        .stories()
        .iter()
        .filter(|story| fits(story) && space.career.tale(story.name).is_none())
        .collect();
    stories.first()?;
    let view = space.view();
    let teller = OfferingPort { caller, ..OfferingPort::of(&view, viewpoint(&view)?) };
    let due = stories.into_iter().filter(|story| tales::is_due(&view, story));
    let offered: Vec<(&Story, Run)> =
        due.filter_map(|story| Some((story, tales::offer_of(&view, &teller, story)?))).collect();
    let (story, _) = offered.first()?;
    if story.ambition.is_none() && !offers::can_take(&view, &offered[0].1) {
        return None;
    }
    let (story, run) = pick(&mut space.galaxy.dice("tale"), &offered);
    flow::begin(space, story, run, events);
    Some(())
}

fn begin_in_flight(space: &mut Space, events: &mut Vec<Event>) -> Option<()> {
    let gap = space.tuning().stories.between_tales_seconds;
    let last = space.career.tales.last().map_or(0, |run| run.began);
    let now = space.galaxy.now();
    let is_quiet =
        space.career.hailing().is_none() && space.assault.is_none() && !crate::travel::is_in_danger(space);
    // It is looked into only now and then, since it takes a view.
    if last.saturating_add(gap) > now || !now.is_multiple_of(10) || !is_quiet {
        return None;
    }
    begin_one(space, None, |story| story.found == Some(Source::Aboard), events).or_else(|| {
        begin_one(space, Some(&caller(space)?), |story| story.found == Some(Source::Hail), events)
    })
}

/// Begins whatever a command has led the player to. Its events begin at `first`.
pub(crate) fn look_for_tales(space: &mut Space, first: usize, is_new_second: bool, events: &mut Vec<Event>) {
    if !matches!(space.mode, Mode::Career) || space.death().is_some() {
        return;
    }
    if whereabouts::is_in_port(space) {
        for ambition in crate::Ambition::ALL {
            if ambitions::is_within_reach(space, ambition) {
                begin_one(space, None, |story| story.ambition == Some(ambition), events);
            }
        }
    }
    if space.career.lesson(space.content()).is_some() {
        return;
    }
    // The opening can end in a port, and the first story should not have to wait for the next.
    if space.career.tales.is_empty() && whereabouts::is_in_port(space) {
        begin_one(space, None, |story| story.found == Some(Source::Port), events);
    }
    for at in first..events.len() {
        match events[at] {
            Event::Moored(_) if whereabouts::is_in_port(space) => {
                begin_one(space, None, |story| story.found == Some(Source::Port), events);
            }
            Event::Salvaged
                if space.galaxy.dice("wreck").unit() < space.tuning().stories.wreck_tale_chance =>
            {
                begin_one(space, None, |story| story.found == Some(Source::Wreck), events);
            }
            Event::SiteSearched { kind, .. } => {
                let fits = |story: &Story| {
                    story.found == Some(Source::Site)
                        && (story.sites.is_empty() || story.sites.contains(&kind))
                };
                begin_one(space, None, fits, events);
            }
            _ => {}
        }
    }
    if is_new_second && space.visit().is_none() {
        begin_in_flight(space, events);
    }
}
