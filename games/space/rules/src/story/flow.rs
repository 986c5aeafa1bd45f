//! Beginning a story, moving it on, and ending it.

use std::sync::Arc;

use sim::Rejected;
use space_content::story::{ABANDONED, CUT_OFF, DONE, Effect, Source, Story, StoryKind, UNANSWERED, Way};
use space_news::{Id, Party};

use super::casting::OfferingPort;
use super::detours::{self, Detour};
use super::triggers::{self, Cue};
use super::{conditions, effects, offers, pay, refugees, tales};
use crate::state::Rest;
use crate::{Event, Matter, Page, Run, Space, ambitions, appearance, view, whereabouts};

/// The log keeps at most this many ended jobs.
const MOST_ENDED: usize = 6;
/// A story passes through at most this many scenes at a time, so that a loop of scenes cannot hang the game.
const MOST_STEPS: usize = 8;

/// A tale keeps at most this many pages, so that a loop of scenes cannot fill the save.
const MOST_PAGES: usize = 60;

/// Adds a page to the journal, if the story is a tale.
fn write_page(space: &Space, run: &mut Run, matter: Matter, speaker: Option<Id>) {
    if run.script(space.content()).is_some_and(|(story, _)| story.kind == StoryKind::Tale) {
        if run.pages.len() >= MOST_PAGES {
            run.pages.remove(1);
        }
        let in_flight = !whereabouts::is_at_port(space);
        run.pages.push(Page {
            matter,
            speaker,
            sector: space.scene.square(),
            time: space.galaxy.now(),
            in_flight,
        });
    }
}

fn enter_scene(space: &Space, run: &mut Run, name: Id) {
    run.scene = name;
    run.since = space.galaxy.now();
    if let Some((_, scene)) = run.script(space.content()).filter(|(_, scene)| !scene.silent) {
        write_page(space, run, Matter::Text(name), scene.speaker);
    }
}

/// `amount` is what the trigger adds to a counter.
fn carry_out(
    space: &mut Space,
    run: &mut Run,
    story: &Story,
    effects: &[Effect],
    amount: u32,
    speaker: Option<Id>,
    events: &mut Vec<Event>,
) {
    for effect in effects {
        if let Effect::Say(line) = *effect {
            write_page(space, run, Matter::Text(line), speaker);
        }
        effects::carry_out(space, run, story, effect, amount, events);
    }
}

fn end(space: &mut Space, run: &mut Run, how: Id, speaker: Option<Id>, events: &mut Vec<Event>) {
    write_page(space, run, Matter::End(how), speaker);
    let now = space.galaxy.now();
    let content = Arc::clone(space.content());
    let story = run.script(&content).map(|(story, _)| story);
    run.end = Some((how, now));
    run.mail = Vec::new();
    run.refugees = 0;
    let rest = story.and_then(|story| story.rest_seconds).unwrap_or(content.tuning().stories.rest_seconds);
    let until = if story.is_some_and(|story| story.once) { u32::MAX } else { now.saturating_add(rest) };
    if story.is_none_or(|story| story.kind != StoryKind::Tale) {
        space.career.rests.retain(|rest| rest.until > now);
        space.career.rests.push(Rest::of(run, until));
    }
    if let Some(story) = story.filter(|_| how == DONE) {
        let also_at = story.pay.also_at.and_then(|role| run.sector_of(role));
        pay::earn(space, run, run.pay, also_at, story.kind == StoryKind::Job);
    }
    events.push(Event::StoryEnded(Box::new(run.clone())));
    if let Some(story) = story.filter(|story| how != ABANDONED && (story.last || story.ambition.is_some())) {
        space.career.finale = Some((story.name, now));
        events.push(Event::Finale(story.name));
        if let Some(ambition) = story.ambition {
            ambitions::achieve(space, ambition, events);
        }
    }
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
        if let Cue::Choice(choice) = cue {
            write_page(space, run, Matter::Choice(choice), None);
        }
        let speaker = way.speaker.or(scene.speaker);
        carry_out(space, run, story, &way.effects, amount, speaker, events);
        if let Some(how) = way.end {
            end(space, run, how, speaker, events);
            return true;
        } else if let Some(next) = way.to {
            enter_scene(space, run, next);
            events.push(Event::SceneBegan);
            return true;
        } else if matches!(cue, Cue::Choice(_)) {
            return false;
        }
    }
}

/// Takes a tale round a port that is closed, and ends a hail that nobody answers.
fn keep_from_sticking(space: &mut Space, run: &mut Run, events: &mut Vec<Event>) {
    let Some((story, _)) =
        run.script(space.content()).filter(|(story, _)| story.kind == StoryKind::Tale && run.end.is_none())
    else {
        return;
    };
    let is_unanswered = story.found == Some(Source::Hail)
        && run.scene == story.first_scene().name
        && run.since.saturating_add(space.tuning().stories.unanswered_seconds) <= space.galaxy.now();
    if is_unanswered {
        return end(space, run, UNANSWERED, None, events);
    }
    match detours::needed(&space.view(), run) {
        Some(Detour::Move { role, from, to }) => {
            write_page(space, run, Matter::Moved { from, to: to.sector().unwrap_or(from) }, None);
            for (_, member) in run.cast.iter_mut().filter(|(name, _)| *name == role) {
                *member = to.clone();
            }
            events.push(Event::SceneBegan);
        }
        Some(Detour::Nowhere) if !story.is_chapter() => end(space, run, CUT_OFF, None, events),
        // A chapter waits, since its thread would be lost with it, and a bad name wears off.
        Some(Detour::Nowhere) | None => {}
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
    // A tale stays in the journal meanwhile, since conditions ask how the others ended.
    for at in 0..space.career.tales.len() {
        if space.career.tales[at].end.is_none() {
            let mut run = space.career.tales[at].clone();
            work(space, &mut run);
            space.career.tales[at] = run;
        }
    }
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
        if is_new_second {
            keep_from_sticking(space, run, events);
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
    if matches!(story.found, None | Some(Source::Bar)) && story.ambition.is_none() {
        write_page(space, &mut run, Matter::Offer, story.speaker);
    }
    carry_out(space, &mut run, story, &story.begin, 1, story.speaker, events);
    enter_scene(space, &mut run, story.first_scene().name);
    match story.kind {
        StoryKind::Opening => space.career.opening = Some(run),
        StoryKind::Job => space.career.jobs.push(run),
        StoryKind::Tale => {
            space.career.tales.push(run);
            events.push(Event::SceneBegan);
        }
    }
}

/// Stands for the ship that hails, in a tale that is begun without one.
pub(crate) fn any_caller(space: &Space) -> Party {
    space.galaxy.fleets().first().map_or_else(|| appearance::party(space), |fleet| fleet.party().clone())
}

/// Fills the story's roles from the port of the player's sector, whether or not the story is on offer.
pub(crate) fn cast_here(space: &Space, story: &Story) -> Result<Run, Id> {
    let here = space.scene.square();
    let convoy = view::convoy_in_port(&space.galaxy, here);
    let caller = any_caller(space);
    let view = space.view();
    let teller = OfferingPort {
        convoy: convoy.as_ref(),
        caller: Some(&caller),
        ..OfferingPort::of(&view, whereabouts::port_viewpoint(space))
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
    end(space, &mut run, ABANDONED, None, events);
    space.career.jobs[number] = run;
    Ok(())
}

/// Begins a tale that the bar offers, or takes up a dropped chapter where it was.
pub(crate) fn hear(space: &mut Space, name: Id, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let content = Arc::clone(space.content());
    let view = space.view();
    let missing = Rejected("there is no such tale on offer");
    let mut run = tales::on_offer(&view).into_iter().find(|run| run.story == name).ok_or(missing)?;
    if !offers::can_take(&view, &run) {
        return Err(Rejected("the ship is in as many tales as it can follow"));
    }
    let (story, scene) = run.script(&content).ok_or(missing)?;
    if run.end.take().is_some() {
        enter_scene(space, &mut run, scene.name);
        space.career.tales.retain(|old| old.story != name);
        space.career.tales.push(run);
    } else {
        begin(space, story, run, events);
    }
    Ok(())
}

pub(crate) fn drop_tale(space: &mut Space, name: Id, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let at = space.career.tales.iter().position(|run| run.story == name && run.end.is_none());
    let at = at.ok_or(Rejected("there is no such tale under way"))?;
    let mut run = space.career.tales[at].clone();
    end(space, &mut run, ABANDONED, None, events);
    space.career.tales[at] = run;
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
