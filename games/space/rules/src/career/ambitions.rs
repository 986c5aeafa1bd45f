//! The three things that a career can end in. Play may go on after each.

use serde::{Deserialize, Serialize};
use space_content::Tuning;
use space_news::FactionId;

use crate::reputation::{chronicle, law};
use crate::{Event, Mode, Space, Story, visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ambition {
    /// Credits in hand.
    Fortune,
    /// Jobs done for one state.
    Champion,
    /// Ships plundered since the last crime that any port proved.
    Ghost,
}

impl Ambition {
    pub const ALL: [Self; 3] = [Self::Fortune, Self::Champion, Self::Ghost];

    pub fn goal(self, tuning: &Tuning) -> u32 {
        match self {
            Self::Fortune => tuning.ambition.fortune_credits,
            Self::Champion => tuning.ambition.champion_jobs,
            Self::Ghost => tuning.ambition.ghost_ships,
        }
    }
}

/// The state that the player has done the most jobs for, and how many.
pub fn patron(space: &Space) -> Option<(FactionId, u32)> {
    space.career.merit.iter().copied().filter(|(faction, _)| faction.is_state()).max_by_key(|&(_, jobs)| jobs)
}

pub fn has_achieved(space: &Space, ambition: Ambition) -> bool {
    space.career.achieved.iter().any(|&(done, _)| done == ambition)
}

/// Toward its [`goal`](Ambition::goal).
pub fn progress(space: &Space, ambition: Ambition) -> u32 {
    match ambition {
        Ambition::Fortune => space.captain.credits.saturating_sub(space.career.debt),
        Ambition::Champion => patron(space).map_or(0, |(_, jobs)| jobs),
        Ambition::Ghost => unnamed_crimes(space).filter(|story| story.was_plundered).count() as u32,
    }
}

/// Those since the last that the player knows to have been proved.
fn unnamed_crimes(space: &Space) -> impl DoubleEndedIterator<Item = &Story> {
    space.stories.iter().filter(|story| {
        story.deed.is_crime()
            && story.victim.faction != FactionId::PIRATES
            && Some(story.time) > space.career.named
    })
}

/// The player learns of a proof at the port that holds it. One who seems to have done enough asks around, and
/// learns of any.
fn learn_of_naming(space: &mut Space, events: &mut Vec<Event>) {
    let asks = progress(space, Ambition::Ghost) >= Ambition::Ghost.goal(space.tuning());
    if asks {
        chronicle::poll_beliefs(space);
    }
    let cases = law::opinion_here(space).cases;
    let is_known = |story: &&Story| {
        (asks && story.proved_at > 0)
            || cases
                .iter()
                .any(|case| case.victim.id == story.victim.id && case.deed.is_crime() && case.is_proved())
    };
    let latest = unnamed_crimes(space).rfind(is_known).map(|story| (story.time, story.victim.name.clone()));
    if let Some((time, victim)) = latest {
        space.career.named = Some(time);
        events.extend(asks.then_some(Event::Named { victim }));
    }
}

/// An ambition is achieved in port, with the deeds behind it done.
pub(super) fn weigh_ambitions(space: &mut Space, events: &mut Vec<Event>) {
    if visit::is_at_port(space) && !has_achieved(space, Ambition::Ghost) {
        learn_of_naming(space, events);
    }
    for ambition in Ambition::ALL {
        if !has_achieved(space, ambition)
            && matches!(space.mode, Mode::Career)
            && progress(space, ambition) >= ambition.goal(space.tuning())
            && visit::is_in_port(space)
        {
            space.career.achieved.push((ambition, space.galaxy.now()));
            events.push(Event::Achieved(ambition));
        }
    }
}
