//! The rules by which a galaxy runs.

pub mod battle;
mod black_box;
pub mod calls;
pub mod company;
pub mod distress;
pub mod estates;
pub mod fleets;
pub(crate) mod greetings;
pub mod lies;
pub(crate) mod meeting;
pub mod plague;
pub mod ports;
mod settle;
pub mod shocks;
pub mod siege;
pub mod voyage;
pub mod witness;
mod works;
pub mod yard;

use space_content::dice::pick;
use space_news::Square;
use space_physics::TICKS_PER_SECOND;

use crate::{Contact, Galaxy, WorldEvent};

/// What the galaxy needs to know of the flown sector for a second, and where it puts that sector's events.
pub struct Watch<'a> {
    /// The sector that is flown.
    pub square: Square,
    /// The player's ship, or `None` once it is destroyed.
    pub visitor: Option<Contact>,
    pub events: &'a mut Vec<WorldEvent>,
}

impl Galaxy {
    pub fn run_unwatched(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.tick += u64::from(TICKS_PER_SECOND);
            self.pass_second(None);
        }
    }

    /// Simulates the second that the last tick has ended.
    pub fn pass_second(&mut self, watch: Option<&mut Watch<'_>>) {
        let flown = watch.as_ref().map(|watch| watch.square);
        fleets::run_fleets(self, watch);
        ports::run_ports(self);
        if self.now().is_multiple_of(10) {
            siege::lift_sieges(self);
        }
        if self.now().is_multiple_of(60) {
            self.pass_minute(flown);
            siege::stir_revolts(self, flown);
        }
    }

    /// A minute's growth, fallout and rockfalls on every planet. `flown` runs in full physics, so gets no random rocks.
    fn pass_minute(&mut self, flown: Option<Square>) {
        let tuning = self.tuning.galaxy;

        let now = self.now();
        for (place, square) in self.squares().enumerate() {
            let mut random = self.dice_in("minute", square);
            let sector = &mut self.sectors[place];
            sector.planet.grow_for_a_minute();
            sector.planet.endure_fallout_for_a_minute();
            if Some(square) != flown {
                if random.below(tuning.rockfall_one_in) < self.content.conditions(sector.kind).rocks {
                    sector.planet.strike(pick(&mut random, &[3e3, 3e3, 1e4, 1e4, 5e4, 2e5]));
                }
                sector.boxes.retain(|found| {
                    found.reports.iter().any(|report| report.freshness(now, &self.tuning.news) > 0.0)
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn rocks_kill_but_a_galaxy_left_alone_does_not_empty_itself() {
        for seed in 0..4 {
            let mut galaxy = Galaxy::generate(&space_content::Content::base(), seed, 7);
            let start = galaxy.clone();
            let mut falls = 0;
            for _ in 0..100 * 60 {
                let before =
                    galaxy.sectors.iter().map(|sector| sector.planet.population()).collect::<Vec<_>>();
                galaxy.tick += 3600;
                galaxy.pass_minute(None);
                falls += galaxy
                    .sectors
                    .iter()
                    .zip(before)
                    .filter(|(sector, was)| sector.planet.population() < *was)
                    .count();
            }
            assert!(falls > 1000);
            assert!(
                galaxy
                    .sectors
                    .iter()
                    .zip(&start.sectors)
                    .all(|(now, was)| now.planet.population() >= was.planet.population() / 10 * 8)
            );
        }
    }
}
