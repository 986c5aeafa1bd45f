//! The tales that the bar offers, and whether a tale's time has come.

use space_content::story::{Source, Story, StoryKind};

use super::casting::OfferingPort;
use super::{conditions, offers};
use crate::{PlayerView, Run};

/// Whether the tale has not been begun, and any chapter before it has been over for long enough.
pub(super) fn is_due(view: &PlayerView<'_>, story: &Story) -> bool {
    let has_rested = |earlier: &Run| {
        earlier.is_told()
            && earlier.end.is_some_and(|(_, time)| time.saturating_add(story.pause_seconds) <= view.now)
    };
    story.kind == StoryKind::Tale
        && view.career.tale(story.name).is_none()
        && story.follows.is_none_or(|earlier| view.career.tale(earlier).is_some_and(has_rested))
}

/// The tale as the teller would offer it now, if it would.
pub(super) fn offer_of(view: &PlayerView<'_>, teller: &OfferingPort<'_>, story: &Story) -> Option<Run> {
    let spell = view.now / view.tuning().stories.spell_seconds;
    let mut random = offers::dice_for(story, view.chart.seed, view.here, spell);
    if random.unit() >= story.chance.unwrap_or(1.0) {
        return None;
    }
    teller.cast(story, &mut random).ok().filter(|run| conditions::all_hold(&story.offer_if, view, run))
}

/// The first `most` of these tales, in an order that lasts for a spell. One that has been begun here in this spell keeps
/// its place, so that taking one does not bring out another.
fn deal(view: &PlayerView<'_>, teller: &OfferingPort<'_>, mut stories: Vec<&Story>, most: usize) -> Vec<Run> {
    let spell_seconds = view.tuning().stories.spell_seconds;
    let spell = view.now / spell_seconds;
    let is_from_here = |run: &&Run| {
        run.began / spell_seconds == spell && run.pages.first().is_some_and(|page| page.sector == view.here)
    };
    let begun = stories.iter().filter_map(|story| view.career.tale(story.name)).filter(is_from_here).count();
    stories.retain(|story| is_due(view, story));
    sim::sort_by_key(&mut stories, |story| {
        offers::dice_for(story, !view.chart.seed, view.here, spell).bits()
    });
    stories
        .into_iter()
        .filter_map(|story| offer_of(view, teller, story))
        .take(most.saturating_sub(begun))
        .collect()
}

/// What the bar offers: the chapters that come next or were dropped, one thread to begin, and a few single tales.
pub fn on_offer(view: &PlayerView<'_>) -> Vec<Run> {
    let Some(port) = view.port.as_ref().filter(|port| port.counter.is_some()) else { return Vec::new() };
    // A newcomer has enough to read while the opening is teaching.
    if view.career.lesson(view.content).is_some() {
        return Vec::new();
    }
    let teller = OfferingPort::of(view, port.viewpoint);
    let own_thread = view.career.past.and_then(|past| view.content.past(&past).ok()?.thread);
    let was_dropped = |run: &&Run| {
        run.end.is_some()
            && !run.is_told()
            && run.script(view.content).is_some_and(|(story, _)| story.is_chapter())
    };
    let mut offers = Vec::new();
    let mut first_chapters = Vec::new();
    let mut singles = Vec::new();
    for story in view.content.stories().iter().filter(|story| story.ambition.is_none()) {
        match story.found {
            Some(Source::Bar) if story.thread.is_none() => singles.push(story),
            Some(Source::Bar) if story.thread != own_thread => first_chapters.push(story),
            Some(Source::Bar) | None if is_due(view, story) => offers.extend(offer_of(view, &teller, story)),
            _ => {}
        }
    }
    offers.extend(view.career.tales.iter().filter(was_dropped).cloned());
    // What the player is in the middle of comes first, and then their own story.
    sim::sort_by_key(&mut offers, |run| match run.script(view.content) {
        Some((story, _)) if story.follows.is_some() || run.end.is_some() => 0,
        Some((story, _)) if story.thread == own_thread => 1,
        _ => 2,
    });
    offers.extend(deal(view, &teller, first_chapters, 1));
    offers.extend(deal(view, &teller, singles, view.tuning().stories.most_in_a_bar));
    offers
}
