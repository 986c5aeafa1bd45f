//! A real dogfight between computer pilots, which nobody plays.

use sim::Game;
use space_lab::Scenario;
use space_rules::{Command, Content, Controls, Event, PlayerView, Space};

const SCENARIO: &str = include_str!("../../scenarios/dogfight.toml");
const LONGEST_SECONDS: u64 = 45;

pub struct Demonstration(Space);

/// The fight always uses the base content, since a pack could make its ships' fits invalid.
impl Default for Demonstration {
    fn default() -> Self {
        Self(Scenario::parse(&Content::base(), SCENARIO).expect("a test plays every scenario").start())
    }
}

impl Demonstration {
    pub fn is_over(&self) -> bool {
        let galaxy = self.0.galaxy();
        let is_calm = self.0.scene().others().iter().all(|craft| craft.target().is_none());
        galaxy.seconds() > LONGEST_SECONDS || (galaxy.tick() > 0 && is_calm)
    }

    pub fn play_tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        // The command is refused only if the idle player's ship has been destroyed, and the fight then stands still.
        self.0.apply(&Command::Fly(Controls::default()), &mut events).ok();
        events
    }

    /// The view from the oldest computer-flown ship.
    pub fn view(&self) -> PlayerView<'_> {
        PlayerView::of_spectator(&self.0, self.0.scene().others().first().unwrap_or(self.0.player()))
    }
}
