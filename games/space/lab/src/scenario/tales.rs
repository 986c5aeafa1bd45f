//! A scenario's tale, words and officers.

use space_news::{Id, Memory, Word};
use space_rules::{Space, staging};

use super::file::{Tale, Talk};
use super::world::inside;

pub(super) fn tell(space: &mut Space, talk: &Talk) -> Result<(), String> {
    let sector = inside(space.galaxy(), talk.held_at)?;
    let word = Word { name: talk.name, sector, time: 0, heard: 0, is_secret: false };
    staging::galaxy_mut(space).port_mut(sector).knowledge_mut().words_mut().hear(&word, 0, Memory::PORT);
    Ok(())
}

pub(super) fn begin(space: &mut Space, tale: &Tale) -> Result<(), String> {
    let content = std::sync::Arc::clone(space.content());
    let story = content.story(&tale.name).map_err(|unknown| unknown.to_string())?;
    staging::begin_story(space, story).map_err(|role| format!("nothing here fits the role {role}"))?;
    if let Some(scene) = tale.scene {
        story.scene(scene).ok_or_else(|| format!("{} has no scene {scene}", story.name))?;
        staging::set_scene(space, story.name, scene);
    }
    Ok(())
}

pub(super) fn take_on(space: &mut Space, person: Id) -> Result<(), String> {
    let known = space.content().person(&person).map_err(|unknown| unknown.to_string())?;
    known.officer.as_ref().ok_or_else(|| format!("{person} is not an officer"))?;
    staging::take_on_officer(space, person);
    Ok(())
}
