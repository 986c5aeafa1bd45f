//! Beginning a story, moving it on, and ending it.

use std::sync::Arc;

use sim::Rejected;
use space_content::story::{ABANDONED, DONE, Story, StoryKind, Way};
use space_news::Id;

use super::casting::OfferingPort;
use super::triggers::{self, Cue};
use super::{conditions, effects, offers, pay, refugees};
use crate::state::Rest;
use crate::{Event, Run, Space, appearance, view, whereabouts};

/// The log keeps at most this many ended stories.
const MOST_ENDED: usize = 6;
/// A story passes through at most this many scenes at a time, so that a loop of scenes cannot hang the game.
const MOST_STEPS: usize = 8;

fn end(space: &mut Space, run: &mut Run, how: Id, events: &mut Vec<Event>) {
    let now = space.galaxy.now();
    let content = Arc::clone(space.content());
    let story = run.script(&content).map(|(story, _)| story);
    run.end = Some((how, now));
    run.mail = Vec::new();
    run.refugees = 0;
    let rest = story.and_then(|story| story.rest_seconds).unwrap_or(content.tuning().stories.rest_seconds);
    let until = if story.is_some_and(|story| story.once) { u32::MAX } else { now.saturating_add(rest) };
    space.career.rests.retain(|rest| rest.until > now);
    space.career.rests.push(Rest::of(run, until));
    if let Some(story) = story.filter(|_| how == DONE) {
        let also_at = story.pay.also_at.and_then(|role| run.sector_of(role));
        pay::earn(space, run, run.pay, also_at, story.kind == StoryKind::Job);
    }
    events.push(Event::StoryEnded(Box::new(run.clone())));
}

/// Carries out each way whose trigger and conditions are met, until one changes the scene or ends the story. Returns
/// whether one did.
fn advance(space: &mut Space, run: &mut Run, cue: Cue<'_>, events: &mut Vec<Event>) -> bool {
    let content = Arc::clone(space.content());
    let Some((story, scene)) = run.script(&content).filter(|_| run.end.is_none()) else { return false };
    let mut ways = story.ways_from(scene);
    loop {
        let view = space.view();
        let is_open = |way: &'_ Way| {
            triggers::amount(way.on, cue, &view, run)
                .filter(|_| conditions::all_hold(&way.conditions, &view, run))
        };
        let Some((way, amount)) = ways.find_map(|way| Some((way, is_open(way)?))) else { return false };
        for effect in &way.effects {
            effects::carry_out(space, run, story, effect, amount, events);
        }
        if let Some(how) = way.end {
            end(space, run, how, events);
            return true;
        } else if let Some(next) = way.to {
            run.scene = next;
            run.since = space.galaxy.now();
            events.push(Event::SceneBegan);
            return true;
        } else if matches!(cue, Cue::Choice(_)) {
            return false;
        }
    }
}

/// Calls `work` on each run. The runs are taken out of the career meanwhile, so that `work` can change
/// both a run and the game.
fn for_each_run(space: &mut Space, mut work: impl FnMut(&mut Space, &mut Run)) {
    let mut opening = space.career.opening.take();
    let mut jobs = std::mem::take(&mut space.career.jobs);
    for run in jobs.iter_mut().chain(&mut opening) {
        work(space, run);
    }
    let mut excess = jobs.iter().filter(|run| run.end.is_some()).count().saturating_sub(MOST_ENDED);
    jobs.retain(|run| {
        let is_forgotten = run.end.is_some() && excess > 0;
        excess -= usize::from(is_forgotten);
        !is_forgotten
    });
    space.career.jobs = jobs;
    space.career.opening = opening.filter(|run| run.end.is_none());
}

/// Advances the stories after a command, whose events begin at `first`. `is_new_second` is true if the command
/// completed a second of game time.
pub(crate) fn follow(space: &mut Space, first: usize, is_new_second: bool, events: &mut Vec<Event>) {
    let happened: Vec<Event> =
        events[first..].iter().filter(|event| triggers::is_of_interest(event)).cloned().collect();
    if happened.is_empty() && !is_new_second && space.visit().is_none() {
        return;
    }
    for_each_run(space, |space, run| {
        for event in &happened {
            advance(space, run, Cue::Event(event), events);
        }
        if is_new_second {
            advance(space, run, Cue::Second, events);
        }
        for _ in 0..MOST_STEPS {
            if !advance(space, run, Cue::AnyTime, events) {
                break;
            }
        }
    });
    refugees::land_strays(space, events);
    pay::collect(space, events);
}

pub(crate) fn begin(space: &mut Space, story: &Story, mut run: Run, events: &mut Vec<Event>) {
    run.began = space.galaxy.now();
    for sector in run.cast.iter().filter_map(|(_, member)| member.sector()) {
        crate::exploration::charts::ask_the_way(space, sector);
    }
    for effect in &story.begin {
        effects::carry_out(space, &mut run, story, effect, 1, events);
    }
    if story.kind == StoryKind::Opening {
        space.career.opening = Some(run);
    } else {
        space.career.jobs.push(run);
    }
}

/// Fills the story's roles from the port of the player's sector, whether or not the story is on offer.
pub(crate) fn cast_here(space: &Space, story: &Story) -> Result<Run, Id> {
    let here = space.scene.square();
    let convoy = view::convoy_in_port(&space.galaxy, here);
    let teller = OfferingPort {
        content: space.content(),
        viewpoint: whereabouts::port_viewpoint(space),
        convoy: convoy.as_ref(),
        race: space.captain.race,
        identification: &appearance::identification(space),
    };
    teller.cast(story, &mut offers::dice_for(story, space.galaxy.seed(), here, 0))
}

pub(crate) fn begin_opening(space: &mut Space) {
    let content = Arc::clone(space.content());
    if let Some(story) = content.stories().iter().rfind(|story| story.kind == StoryKind::Opening)
        && let Ok(run) = cast_here(space, story)
    {
        begin(space, story, run, &mut Vec::new());
    }
}

pub(crate) fn accept(space: &mut Space, number: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let content = Arc::clone(space.content());
    let view = space.view();
    let missing = Rejected("there is no such job on offer");
    let run = offers::offers(&view).into_iter().nth(number).ok_or(missing)?;
    if !offers::can_take(&view, &run) {
        return Err(Rejected("the ship has as many jobs as it can do"));
    }
    let (story, _) = run.script(&content).ok_or(missing)?;
    begin(space, story, run, events);
    events.push(Event::JobTaken);
    Ok(())
}

pub(crate) fn abandon(space: &mut Space, number: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let run = space.career.jobs.get(number).filter(|run| run.end.is_none());
    let mut run = run.ok_or(Rejected("there is no such job under way"))?.clone();
    end(space, &mut run, ABANDONED, events);
    space.career.jobs[number] = run;
    Ok(())
}

/// Makes a choice in the first run of `story` that offers it.
pub(crate) fn choose(
    space: &mut Space,
    story: Id,
    choice: Id,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let is_open = |space: &Space, run: &Run| {
        run.story == story && conditions::choices(&space.view(), run).contains(&choice)
    };
    if !space.career.stories().any(|run| is_open(space, run)) {
        return Err(Rejected("no story has that choice now"));
    }
    let mut is_made = false;
    for_each_run(space, |space, run| {
        if !is_made && is_open(space, run) {
            advance(space, run, Cue::Choice(choice), events);
            is_made = true;
        }
    });
    Ok(())
}
