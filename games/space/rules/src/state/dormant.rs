//! The sectors that the player has been in, each as it was left.

use std::collections::BTreeMap;

use sim::Vec2;
use space_flight::scene::dormant;
use space_flight::{Changes, Scene};
use space_news::Square;
use space_world::Galaxy;

/// The changes to each visited sector. The sector that is being flown has an empty entry.
#[derive(Clone, Debug, Default)]
pub struct Dormant(BTreeMap<Square, Changes>);

impl Dormant {
    /// Builds the scene of a sector as it was left, with no ships in it.
    pub fn wake(&mut self, galaxy: &Galaxy, square: Square) -> Scene {
        let changes = self.0.insert(square, Changes::default()).unwrap_or_default();
        let sector = &galaxy[square];
        dormant::wake(
            galaxy.content(),
            square,
            sector.kind(),
            sector.planet(),
            changes,
            galaxy.stream_of(square),
        )
    }

    pub(crate) fn put_to_sleep(&mut self, scene: Scene, exit: Vec2) {
        self.insert(scene.square(), dormant::put_to_sleep(scene, exit));
    }

    pub(crate) fn insert(&mut self, square: Square, changes: Changes) {
        self.0.insert(square, changes);
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&Square, &Changes)> {
        self.0.iter()
    }

    pub(crate) fn rest_for_a_minute(&mut self) {
        self.0.values_mut().for_each(Changes::rest_for_a_minute);
    }
}
