//! The three things that a career can end in. Play may go on after each.

use serde::{Deserialize, Serialize};

use crate::{Event, FactionId, Mode, Space, Story};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ambition {
    /// Credits in hand.
    Fortune,
    /// Jobs done for one state.
    Champion,
    /// Ships plundered since the last crime that any port proved.
    Ghost,
}

impl Ambition {
    pub const ALL: [Self; 3] = [Self::Fortune, Self::Champion, Self::Ghost];

    pub fn goal(self) -> u32 {
        [150_000, 80, 15][self as usize]
    }
}

impl Space {
    /// The state that the player has done the most jobs for, and how many.
    pub(crate) fn patron(&self) -> Option<(FactionId, u32)> {
        self.career
            .merit
            .iter()
            .copied()
            .filter(|(faction, _)| faction.is_state())
            .max_by_key(|&(_, jobs)| jobs)
    }

    pub(crate) fn has_achieved(&self, ambition: Ambition) -> bool {
        self.career.achieved.iter().any(|&(done, _)| done == ambition)
    }

    /// Toward its [`goal`](Ambition::goal).
    pub fn progress(&self, ambition: Ambition) -> u32 {
        match ambition {
            Ambition::Fortune => self.captain.credits.saturating_sub(self.career.debt),
            Ambition::Champion => self.patron().map_or(0, |(_, jobs)| jobs),
            Ambition::Ghost => self.unnamed_crimes().filter(|story| story.was_plundered).count() as u32,
        }
    }

    /// Those since the last that the player knows to have been proved.
    fn unnamed_crimes(&self) -> impl DoubleEndedIterator<Item = &Story> {
        self.stories.iter().filter(|story| {
            story.deed.is_crime()
                && story.victim.faction != FactionId::PIRATES
                && Some(story.time) > self.career.named
        })
    }

    /// The player learns of a proof at the port that holds it. One who seems to have done enough asks around, and
    /// learns of any.
    fn learn_of_naming(&mut self, events: &mut Vec<Event>) {
        let asks = self.progress(Ambition::Ghost) >= Ambition::Ghost.goal();
        if asks {
            self.poll_beliefs();
        }
        let cases = self.opinion_here().cases;
        let is_known = |story: &&Story| {
            (asks && story.proved_at > 0)
                || cases
                    .iter()
                    .any(|case| case.victim.id == story.victim.id && case.deed.is_crime() && case.is_proved())
        };
        let latest =
            self.unnamed_crimes().rfind(is_known).map(|story| (story.time, story.victim.name.clone()));
        if let Some((time, victim)) = latest {
            self.career.named = Some(time);
            events.extend(asks.then_some(Event::Named { victim }));
        }
    }

    /// An ambition is achieved in port, with the deeds behind it done.
    pub(super) fn weigh_ambitions(&mut self, events: &mut Vec<Event>) {
        if self.is_at_port() && !self.has_achieved(Ambition::Ghost) {
            self.learn_of_naming(events);
        }
        for ambition in Ambition::ALL {
            if !self.has_achieved(ambition)
                && matches!(self.mode, Mode::Career)
                && self.progress(ambition) >= ambition.goal()
                && self.is_in_port()
            {
                self.career.achieved.push((ambition, self.galaxy.now()));
                events.push(Event::Achieved(ambition));
            }
        }
    }
}
