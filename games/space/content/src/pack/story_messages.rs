//! Checks that a story's messages exist, and speak only of what the story has.

use space_news::Id;
use toml::Spanned;

use super::messages::Index;
use crate::Unknown;
use crate::fault::Source;
use crate::story::{Effect, GIVER, Story, Trigger, message};

/// The variables that every message of a story may use, besides the story's roles and numbers.
pub(super) const COMMON_VARIABLES: [&str; 8] =
    ["pay", "you", "thrust", "brake", "left", "right", "fire", "bomb"];
/// A word outlives its story, and so knows only the player and where it was first told.
const WORD_VARIABLES: [&str; 2] = ["you", "place"];

struct Proofreader<'a> {
    story: Id,
    variables: Vec<String>,
    source: Source<'a>,
    index: &'a Index<'a>,
}

impl Proofreader<'_> {
    fn read(&self, names: &[String]) {
        for message in self.index.find(names).into_iter().flat_map(|languages| languages.values()) {
            if let Some(stray) =
                message.variables.iter().find(|&used| self.variables.iter().all(|known| known != used))
            {
                message.source.fault_at(message.offset, Unknown::new("variable", stray, &self.variables));
            }
        }
    }

    fn require<T>(&self, names: &[String], at: &Spanned<T>) {
        self.index.require(names, self.source, at);
        self.read(names);
    }

    /// A message that may be left out must be in every language if it is in any.
    fn require_if_written<T>(&self, name: String, at: &Spanned<T>) {
        let names = [name];
        if self.index.find(&names).is_some() {
            self.require(&names, at);
        }
    }

    fn require_lines<T>(&self, effects: &[Effect], at: &Spanned<T>) {
        for effect in effects {
            match *effect {
                Effect::Say(line) => self.require(&[message::text(self.story, line)], at),
                Effect::Tell(word) | Effect::Learn(word) => {
                    let reader = Proofreader { variables: WORD_VARIABLES.map(String::from).into(), ..*self };
                    reader.require(&[message::word(word)], at);
                    reader.require_if_written(message::truth(word), at);
                }
                _ => {}
            }
        }
    }
}

pub(super) fn check_messages<'a>(written: &Spanned<Story>, source: Source<'a>, index: &'a Index<'a>) {
    let story = written.get_ref();
    let mut variables: Vec<String> = COMMON_VARIABLES.map(String::from).into();
    variables.extend(story.numbers.keys().map(Id::to_string));
    for role in story.roles().into_iter().map(|(role, _)| role).chain([GIVER]) {
        variables.extend([role.to_string(), format!("{role}-sector")]);
    }
    let reader = Proofreader { story: story.name, variables, source, index };
    reader.read(&[message::title(story.name)]);
    reader.require_if_written(message::offer(story.name), written);
    if let Some(thread) = story.thread {
        reader.require(&[message::thread(thread)], written);
    }
    reader.require_lines(&story.begin, written);
    for scene in story.scenes.iter().filter(|scene| !scene.get_ref().silent) {
        reader.require(&[message::text(story.name, scene.get_ref().name)], scene);
    }
    for way in story.ways.iter().chain(story.scenes.iter().flat_map(|scene| &scene.get_ref().ways)) {
        reader.require_lines(&way.get_ref().effects, way);
        if let Trigger::Choice(choice) = way.get_ref().on {
            reader.require(&[message::choice(story.name, choice)], way);
        }
        if let Some(end) = way.get_ref().end {
            reader.require(&message::end(story.name, end), way);
            reader.require_if_written(message::fate(story.name, end), way);
        }
    }
}
