//! Wraps a game so that callers can reach only what the player knows.

use sim::Invalid;
use std::sync::Arc;

use serde_json::Value;
use sim::Rejected;
use space_lab::{RehearsalError, rehearse};
use space_rules::observation::affairs;
use space_rules::{Command, Content, Event, Misfit, PlayerView, Race, Ship, Space, save};

#[derive(Clone)]
pub struct Game(Space);

impl From<Space> for Game {
    fn from(space: Space) -> Self {
        Self(space)
    }
}

impl Game {
    /// With no `past`, it has the usual one.
    pub fn career(
        content: &Arc<Content>,
        seed: u64,
        size: u8,
        race: Race,
        past: Option<&space_content::Past>,
    ) -> Self {
        Self(Space::career_from(content, seed, size, race, past.or(content.pasts().first())))
    }

    pub fn skirmish(content: &Arc<Content>, seed: u64, ship: Ship) -> Result<Self, Misfit> {
        Space::skirmish(content, seed, ship).map(Self)
    }

    /// A game that starts with `story` already accepted.
    pub fn rehearsal(
        content: &Arc<Content>,
        story: &str,
        seed: Option<u64>,
        size: u8,
        race: Race,
    ) -> Result<Self, RehearsalError> {
        rehearse(content, story, seed, size, race).map(Self)
    }

    pub fn view(&self) -> PlayerView<'_> {
        self.0.view()
    }

    pub fn content(&self) -> &Arc<Content> {
        self.0.content()
    }

    /// Whether time may be compressed.
    pub fn may_hurry(&self) -> bool {
        space_rules::travel::may_hurry(&self.0)
    }

    /// What the map shows, for a bot.
    pub fn news(&self) -> Value {
        affairs::news(&self.view())
    }

    /// A line of the game's save, counting from 0. `None` past the last.
    pub fn save_part(&self, number: usize) -> Option<String> {
        save::part(&self.0, number)
    }

    /// A copy of the game, as if it were saved and then loaded with other packs.
    pub fn with_content(&self, content: &Arc<Content>) -> Result<Self, Invalid> {
        save::load(content, save::parts(&self.0)).map(Self)
    }
}

impl sim::Game for Game {
    type Command = Command;
    type Event = Event;
    type Observation = Value;

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Rejected> {
        self.0.apply(command, events)
    }

    fn observe(&self) -> Value {
        self.0.observe()
    }
}

/// Builds a game from the lines of its save.
pub struct Loader(save::Loader);

impl Loader {
    pub fn new(content: &Arc<Content>) -> Self {
        Self(save::Loader::new(content))
    }

    pub fn take(&mut self, line: &str) -> serde_json::Result<()> {
        self.0.take(line)
    }

    pub fn finish(self) -> Result<Game, Invalid> {
        self.0.finish().map(Game)
    }
}
