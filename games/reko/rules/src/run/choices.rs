//! Choosing between waves: whose turn it is, what is on offer, and what a choice does.

use sim::Rejected;

use super::{Phase, Run};
use crate::build::first;
use crate::{Build, Choice, Event, GEMS_PER_STEP, Kit, Part, Upgrade};

impl Run {
    /// The seat whose turn it is to choose. Without builds the team chooses as one.
    pub fn chooser(&self) -> usize {
        let seats = self.choosers();
        ((seats - self.choices_owed % seats) % seats) as usize
    }

    pub(super) fn choosers(&self) -> u32 {
        if self.rules().has_builds { self.setup.players.into() } else { 1 }
    }

    pub fn build(&self, seat: usize) -> &Build {
        &self.builds[seat]
    }

    /// A seat's upgrades with their ranks, in any ruleset.
    pub fn parts(&self, seat: usize) -> Vec<Part> {
        if self.rules().has_builds {
            return self.builds[seat].parts().collect();
        }
        let ranked = Upgrade::FIRST
            .iter()
            .map(|&upgrade| Part { upgrade, rank: first::rank(&self.upgrades, upgrade) });
        ranked.filter(|part| part.rank > 0).collect()
    }

    pub(super) fn kit(&self, seat: usize) -> Kit {
        if !self.rules().has_builds {
            return first::kit(&self.upgrades);
        }
        let mut kit = Kit::default();
        kit.add(self.setup.character(seat).gives(), 1);
        self.builds[seat].add_to(&mut kit);
        kit
    }

    pub(super) fn draw_offer(&self) -> Vec<Upgrade> {
        let lot = self.setup.lot(
            "offer",
            if self.rules().has_builds { self.choices_made } else { self.upgrades.len() as u32 },
        );
        if self.rules().has_builds {
            self.builds[self.chooser()].offer(lot)
        } else {
            first::offer(&self.upgrades, lot)
        }
    }

    pub(super) fn grant(&mut self, upgrade: Upgrade, seat: usize) {
        self.upgrades.push(upgrade);
        if self.rules().has_builds {
            self.builds[seat].take(upgrade);
        }
    }

    /// Whether the last act has just been cleared, so that the players may end the run or go on.
    pub fn is_at_crossroads(&self) -> bool {
        self.has_won
            && self.rules().winning_level == Some(self.level - 1)
            && self.choices_owed == self.choosers()
    }

    /// Why a choice cannot be made now, if it cannot.
    pub fn check(&self, choice: Choice) -> Result<(), Rejected> {
        let build = &self.builds[self.chooser()];
        let is_open = self.phase == Phase::Choosing && self.rules().has_builds;
        let (is_allowed, why_not) = match choice {
            Choice::Take(place) | Choice::Banish(place) if usize::from(place) >= self.offer.len() => {
                (false, "no such upgrade is on offer")
            }
            Choice::Take(_) => (true, ""),
            Choice::Skip => {
                (is_open && (build.skips > 0 || self.offer.is_empty()), "there is no skip to use")
            }
            Choice::Reroll => (is_open && build.rerolls > 0, "there is no reroll to use"),
            Choice::Banish(_) => (is_open && build.banishments > 0, "there is no banishment to use"),
            Choice::Retire => {
                (is_open && self.has_won, "only a run that has been won can be ended, between waves")
            }
        };
        if is_allowed { Ok(()) } else { Err(Rejected(why_not)) }
    }

    pub(super) fn choose(&mut self, choice: Choice, events: &mut Vec<Event>) {
        let seat = self.chooser();
        self.choices_made += 1;
        match choice {
            Choice::Take(place) => {
                let upgrade = self.offer[usize::from(place)];
                self.grant(upgrade, seat);
                self.choices_owed -= 1;
                events.push(Event::Took(upgrade));
            }
            Choice::Skip => {
                if !self.offer.is_empty() {
                    self.builds[seat].skips -= 1;
                    self.score.gems += GEMS_PER_STEP;
                }
                self.choices_owed -= 1;
            }
            Choice::Reroll => self.builds[seat].rerolls -= 1,
            Choice::Banish(place) => {
                self.builds[seat].banishments -= 1;
                self.builds[seat].banish(self.offer[usize::from(place)]);
            }
            Choice::Retire => {
                self.level -= 1;
                self.offer.clear();
                return self.end();
            }
        }
        self.approach_level();
    }
}
