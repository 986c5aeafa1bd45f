//! Points, and the two things that raise them: gems and a streak of rescues.

use crate::{Event, Prize};

pub const GEMS_PER_STEP: u32 = 15;
const RESCUE_POINTS: u32 = 200;
const LONGEST_ROW: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub gems: u32,
    /// Bystanders rescued since one was last lost.
    pub rescues: u32,
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        1 + self.gems / GEMS_PER_STEP
    }

    /// Updates the score for `event`. Returns a `Scored` or `Multiplied` event if there is one to announce. A gem counts
    /// `greed` times more, and each `tier` adds a tenth to all points.
    pub(super) fn count(&mut self, event: Event, greed: u32, tier: u8) -> Option<Event> {
        let (position, worth) = match event {
            Event::Killed(enemy) => (enemy.position, enemy.kind.points()),
            Event::Fetched(gem) if gem.prize == Prize::Gem => {
                let before = self.multiplier();
                self.gems += 1 + greed;
                return (self.multiplier() > before).then_some(Event::Multiplied(gem.position));
            }
            Event::Fetched(bystander) if bystander.prize == Prize::Bystander => {
                self.rescues += 1;
                (bystander.position, RESCUE_POINTS * self.rescues.min(LONGEST_ROW))
            }
            Event::Faded(pickup) if pickup.prize == Prize::Bystander => {
                self.rescues = 0;
                return None;
            }
            _ => return None,
        };
        let points = (worth * (10 + u32::from(tier)) / 10).saturating_mul(self.multiplier());
        self.points = self.points.saturating_add(points);
        (points > 0).then_some(Event::Scored { position, points })
    }

    pub(super) fn suffer_hit(&mut self) {
        self.gems /= 2;
        self.rescues = 0;
    }
}
