//! Names for places, ships and people, put together from syllables.

use std::collections::BTreeSet;

use serde::Deserialize;
use sim::Random;

use crate::dice::pick;

const LONGEST_SYLLABLE: usize = 8;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Names {
    starts: Vec<String>,
    middles: Vec<String>,
    ends: Vec<String>,
}

impl Names {
    pub fn roll(&self, random: &mut Random) -> String {
        let syllables = [&self.starts, &self.middles, &self.ends].map(|among| pick(random, among));
        syllables.concat().replace("aa", "a")
    }

    /// Rolls a name that is not in `taken`, and adds it there.
    pub fn roll_fresh(&self, random: &mut Random, taken: &mut BTreeSet<String>) -> String {
        loop {
            let name = self.roll(random);
            if taken.insert(name.clone()) {
                return name;
            }
        }
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        for syllable in self.starts.iter().chain(&self.middles).chain(&self.ends) {
            if syllable.chars().count() > LONGEST_SYLLABLE || !syllable.chars().all(char::is_alphabetic) {
                return Err(format!("{syllable:.40?} is not a syllable of up to {LONGEST_SYLLABLE} letters"));
            }
        }
        Ok(())
    }

    /// Adds a pack's syllables. Repeats are dropped, since they could crowd out the rest until no fresh name is found.
    pub(crate) fn add(&mut self, more: Self) {
        for (own, more) in
            [(&mut self.starts, more.starts), (&mut self.middles, more.middles), (&mut self.ends, more.ends)]
        {
            if own.is_empty() {
                *own = more;
            } else {
                let known: BTreeSet<String> = own.iter().cloned().collect();
                own.extend(more.into_iter().collect::<BTreeSet<_>>().difference(&known).cloned());
            }
        }
    }
}
