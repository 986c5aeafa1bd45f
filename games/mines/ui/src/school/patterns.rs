//! How long each pattern takes the player, over their latest games.

use std::collections::BTreeMap;

use mines_rules::{Pace, Pattern, Sighting};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

const PATTERNS: &str = "mines-patterns.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Patterns>(PATTERNS);
const MOST_WAITS: usize = 40;
const MOST_SIGHTINGS: usize = 5;
/// Fewer waits than this say little of a pattern.
const FEWEST_WAITS: usize = 3;

/// The oldest first.
#[derive(Default, Serialize, Deserialize)]
struct Experience {
    waits_ms: Vec<u64>,
    sightings: Vec<Sighting>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Patterns {
    patterns: BTreeMap<Pattern, Experience>,
}

impl Document for Patterns {
    const VERSION: u32 = 1;
}

fn add_newest<T>(list: &mut Vec<T>, newest: T, most: usize) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(most));
}

impl Patterns {
    pub(super) fn load(archive: &mut Archive) -> Self {
        let is_sound =
            |all: &Self| all.patterns.values().flat_map(|known| &known.sightings).all(Sighting::is_sound);
        archive.take(PATTERNS, |all| Some(all).filter(is_sound)).unwrap_or_default()
    }

    pub(super) fn learn(&mut self, pace: Pace, archive: &Archive) {
        for wait in &pace.thoughts {
            add_newest(&mut self.patterns.entry(wait.pattern).or_default().waits_ms, wait.ms, MOST_WAITS);
        }
        for (wait, sighting) in pace.sightings {
            add_newest(
                &mut self.patterns.entry(wait.pattern).or_default().sightings,
                sighting,
                MOST_SIGHTINGS,
            );
        }
        if !pace.thoughts.is_empty() {
            archive.write(PATTERNS, self);
        }
    }

    /// The patterns that can be drilled, with the median wait before each, the slowest first.
    pub(super) fn slowest(&self) -> Vec<(Pattern, u64)> {
        let known = self
            .patterns
            .iter()
            .filter(|(_, known)| known.waits_ms.len() >= FEWEST_WAITS && !known.sightings.is_empty());
        let median = |(&pattern, known): (&Pattern, &Experience)| {
            let mut waits = known.waits_ms.clone();
            sim::sort_by_key(&mut waits, |&ms| ms);
            (pattern, waits[waits.len() / 2])
        };
        let mut medians: Vec<_> = known.map(median).collect();
        sim::sort_by_key(&mut medians, |&(_, ms)| std::cmp::Reverse(ms));
        medians
    }

    pub(super) fn sightings(&self, pattern: Pattern) -> Vec<Sighting> {
        self.patterns.get(&pattern).map(|known| known.sightings.clone()).unwrap_or_default()
    }
}
