//! Starts a game in the middle of any story, for its writer.

use std::sync::Arc;

use space_content::story::StoryKind;
use space_content::{Content, Unknown};
use space_news::{Id, Race};
use space_rules::{Space, presence, staging};

/// A galaxy is given so long for something to happen that fits the story, and is looked at this often.
const LONGEST_HOURS: u32 = 4;
const STEP_SECONDS: u32 = 10;
/// With no seed given, these are tried in turn.
const SEEDS: std::ops::RangeInclusive<u64> = 1..=6;
/// Enough for what a story is likely to ask.
const CREDITS: u32 = 5000;

#[derive(Debug, thiserror::Error)]
pub enum RehearsalError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("in {LONGEST_HOURS} hours of a galaxy, no port heard of anything that fits the role {0}")]
    Unfilled(Id),
}

/// The galaxy runs until some port could fill the story's roles. The player is then docked there, with the story
/// accepted. Like a scenario, the game is neither saved nor ranked.
pub fn rehearse(
    content: &Arc<Content>,
    name: &str,
    seed: Option<u64>,
    size: u8,
    race: Race,
) -> Result<Space, RehearsalError> {
    let story = content.story(name)?;
    let mut unfilled = story.name;
    for seed in seed.map_or(SEEDS, |seed| seed..=seed) {
        let mut space = Space::career(content, seed, size, race);
        staging::make_rehearsal(&mut space);
        if story.kind == StoryKind::Opening {
            staging::begin_story(&mut space, story).map_err(RehearsalError::Unfilled)?;
            return Ok(space);
        }
        staging::equip_captain(&mut space, race, CREDITS, [0; 3]);
        for _ in 0..LONGEST_HOURS * 3600 / STEP_SECONDS {
            let begun = staging::port_for(&space, story).and_then(|port| {
                let mut docked = space.clone();
                staging::dock_at(&mut docked, port);
                staging::begin_story(&mut docked, story).map(|()| docked)
            });
            match begun {
                Ok(docked) => return Ok(docked),
                Err(role) => unfilled = role,
            }
            presence::pass_unwatched(&mut space, STEP_SECONDS);
        }
    }
    Err(RehearsalError::Unfilled(unfilled))
}
