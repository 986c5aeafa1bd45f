//! The one wave of a short mode, which grows until the time is up.

use std::collections::VecDeque;

use super::plan::group;
use super::{Formation, Group, Theme, Wave};
use crate::Kind::{self, *};
use crate::{Floor, Mode, Setup, TICKS_PER_SECOND};

/// The kinds, in the order in which they join in. One more does every `SECONDS_PER_KIND`.
fn cast(mode: Mode) -> &'static [Kind] {
    match mode {
        Mode::Truce => {
            &[Zombie, Zombie, Zombie, Zombie, Wasp, Zombie, Charger, Zombie, Zombie, Hopper, Zombie]
        }
        Mode::Spotlight => {
            &[Zombie, Zombie, Splitter, Puffer, Cyclops, Wasp, Zombie, Hopper, Sniper, Charger, Creeper]
        }
        _ => &[Zombie, Zombie, Puffer, Splitter, Wasp, Cyclops, Charger, Thief, Sniper, Hopper, Hedgehog],
    }
}

const SECONDS_PER_KIND: u32 = 18;

/// The group with this number, if it comes after so many seconds.
fn next_group(setup: &Setup, number: u32, seconds: u32) -> Group {
    let cast = cast(setup.rules.mode);
    let pool = &cast[..cast.len().min(2 + (seconds / SECONDS_PER_KIND) as usize)];
    let growth = if setup.rules.mode == Mode::Rush { 0.09 } else { 0.04 };
    let group = group(&mut setup.lot("group", number), pool, 6.0 + growth * seconds as f32);
    // Enemies that come in a row can be herded.
    let formation = if setup.rules.mode == Mode::Truce { Formation::Wall } else { group.formation };
    Group { bystanders: u32::from(number % 4 == 1), formation, ..group }
}

pub(super) fn wave(setup: &Setup) -> Wave {
    let is_rush = setup.rules.mode == Mode::Rush;
    Wave {
        theme: Theme::Mixed,
        floor: Floor::Open,
        opening: next_group(setup, 0, 0),
        waiting: VecDeque::new(),
        pace: if setup.rules.mode == Mode::Truce { 0.8 } else { 1.0 },
        armour: 0,
        boss_health: 0,
        groups: 1,
        // In a rush, the quicker the floor is cleared, the more there is to score.
        stragglers: if is_rush { 8 } else { 0 },
        lulls: [1, 4].map(|seconds| seconds * TICKS_PER_SECOND),
        ticks_since_arrival: 0,
    }
}

impl Wave {
    /// Keeps a group waiting in a short mode. `tick` is the run's.
    pub(crate) fn refill(&mut self, setup: &Setup, tick: u32) {
        if self.waiting.is_empty() && setup.rules.time_limit_ticks.is_some() {
            self.waiting.push_back(next_group(setup, self.groups, tick / TICKS_PER_SECOND));
            self.groups += 1;
        }
    }
}
