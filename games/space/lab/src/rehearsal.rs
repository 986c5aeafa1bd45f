//! Starts a game with any story already accepted, so that its writer can try it.

use std::sync::Arc;

use space_content::dice::pick;
use space_content::story::{Casting, Condition, StoryKind};
use space_content::{Content, Unknown};
use space_news::{Deed, FactionId, Id, Identification, Race, Square};
use space_rules::{Space, presence, staging};
use space_world::Galaxy;

/// How long a galaxy may run for something that fits the story to happen. It is checked every `STEP_SECONDS`.
const LONGEST_HOURS: u32 = 4;
const STEP_SECONDS: u32 = 10;
const STEPS_BETWEEN_MISHAPS: u32 = 30;
/// Enough fallout to make a world stricken.
const FALLOUT_MSV: f32 = 400.0;
/// With no seed given, these are tried in turn.
const SEEDS: std::ops::RangeInclusive<u64> = 1..=6;
/// Enough credits for what a story is likely to ask.
const CREDITS: u32 = 5000;

#[derive(Debug, thiserror::Error)]
pub enum RehearsalError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("in {LONGEST_HOURS} hours of a galaxy, no port heard of anything that fits the role {0}")]
    Unfilled(Id),
}

/// Causes the event that a role needs at a random port, since it might not happen by itself for days.
fn bring_about(galaxy: &mut Galaxy, casting: &Casting) {
    let mut random = galaxy.dice("rehearsal");
    let ports: Vec<Square> = galaxy.squares().filter(|&square| galaxy[square].has_station()).collect();
    let square = pick(&mut random, &ports);
    match casting {
        Casting::Port(filter) => {
            if filter.stricken {
                galaxy.planet_mut(square).contaminate(FALLOUT_MSV);
            }
            if filter.relay_cut == Some(true) {
                galaxy.cut_relay(square);
            }
        }
        Casting::Victim(filter) => {
            let Some(victim) =
                galaxy.fleets().iter().find(|fleet| fleet.party().faction == galaxy[square].owner())
            else {
                return;
            };
            let victim = victim.party().clone();
            let deed = filter.deeds.first().copied().unwrap_or(Deed::Plunder);
            let culprit =
                Identification { markings: Some((FactionId::PIRATES, 0)), ..Identification::default() };
            let report = galaxy.finding(victim.clone(), deed, victim, culprit, square);
            galaxy.port_mut(square).knowledge_mut().witness(report);
        }
        _ => {}
    }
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
        for condition in &story.offer_if {
            if let Condition::Aboard(officer) = *condition {
                staging::take_on_officer(&mut space, officer);
            }
        }
        for step in 1..=LONGEST_HOURS * 3600 / STEP_SECONDS {
            let begun = staging::port_for(&space, story).and_then(|port| {
                let mut docked = space.clone();
                staging::dock_at(&mut docked, port);
                staging::begin_story(&mut docked, story).map(|()| docked)
            });
            match begun {
                Ok(docked) => return Ok(docked),
                Err(role) => unfilled = role,
            }
            if step % STEPS_BETWEEN_MISHAPS == 0
                && let Some(casting) = story.casting(unfilled)
            {
                bring_about(staging::galaxy_mut(&mut space), casting);
            }
            presence::pass_unwatched(&mut space, STEP_SECONDS);
        }
    }
    Err(RehearsalError::Unfilled(unfilled))
}
