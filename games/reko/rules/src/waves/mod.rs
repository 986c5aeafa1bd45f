//! A wave as it is played: groups arrive one after another, and then time runs out.

mod acts;
mod plan;
mod timed;

use std::collections::VecDeque;

use sim::Random;

use crate::{Arena, Event, Floor, Kind, Setup, TICKS_PER_SECOND};
pub use acts::WAVES_PER_ACT;
pub use plan::Theme;

/// No more enemies arrive while the arena holds this many.
pub(crate) const MOST_ENEMIES: usize = 56;
const LONGEST_LULL_TICKS: u32 = 5 * TICKS_PER_SECOND;
const SHORTEST_LULL_TICKS: u32 = TICKS_PER_SECOND;
/// The ticks from the last group's arrival to overtime.
const PATIENCE_TICKS: u32 = 25 * TICKS_PER_SECOND;
const BOSS_PATIENCE_TICKS: u32 = 90 * TICKS_PER_SECOND;
/// Added to the pace in each tick of overtime.
const HURRY: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formation {
    Scatter,
    Corners,
    /// Along one side.
    Wall,
    /// Around a player.
    Ring,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub kinds: Vec<Kind>,
    pub formation: Formation,
    pub bystanders: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wave {
    pub theme: Theme,
    pub floor: Floor,
    /// The group that is in the arena from the start.
    pub(crate) opening: Group,
    pub(crate) waiting: VecDeque<Group>,
    pub(crate) pace: f32,
    /// Extra health, in hits for every four enemies.
    pub(crate) armour: u16,
    pub(crate) boss_health: u16,
    groups: u32,
    /// The next group comes early once no more than this many enemies that must die are left.
    stragglers: usize,
    /// The shortest and the longest wait for the next group. An empty floor is never left for long.
    lulls: [u32; 2],
    ticks_since_arrival: u32,
}

impl Wave {
    /// Makes up a wave from the seed and its number alone.
    pub fn new(setup: &Setup, level: u32) -> Self {
        match setup.rules {
            rules if rules.time_limit_ticks.is_some() => timed::wave(setup),
            rules if rules.has_builds => acts::wave(setup, level),
            _ => plan::wave(setup, level),
        }
    }

    /// The upgrades that are chosen before a daily run's first wave, which is harder by as much.
    pub(crate) fn daily_head_start(setup: &Setup) -> u32 {
        if setup.rules.has_builds { acts::DAILY_HEAD_START } else { plan::DAILY_HEAD_START }
    }

    /// The share of the groups after its opening one that have arrived.
    pub fn progress(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / (self.groups - 1).max(1) as f32
    }

    /// All of the wave's enemies. The list is complete only before the wave has been played.
    pub fn enemies(&self) -> impl Iterator<Item = Kind> {
        self.opening.kinds.iter().chain(self.waiting.iter().flat_map(|group| &group.kinds)).copied()
    }

    pub(crate) fn restart(&mut self) {
        self.ticks_since_arrival = 0;
    }

    pub(crate) fn step(&mut self, arena: &mut Arena, random: &mut Random, events: &mut Vec<Event>) {
        self.ticks_since_arrival += 1;
        let hunters = arena.enemies.iter().filter(|enemy| enemy.kind.must_die()).count();
        let lull = if hunters == 0 {
            SHORTEST_LULL_TICKS
        } else {
            self.lulls[usize::from(hunters > self.stragglers)]
        };
        let is_due = |group: &mut Group| {
            self.ticks_since_arrival >= lull
                && (hunters == 0 || arena.enemies.len() + group.kinds.len() <= MOST_ENEMIES)
        };
        if let Some(group) = self.waiting.pop_front_if(is_due) {
            self.ticks_since_arrival = 0;
            arena.bring(&group, random);
            events.push(Event::Arrival);
        }
        let patience =
            if matches!(self.theme, Theme::Boss(_)) { BOSS_PATIENCE_TICKS } else { PATIENCE_TICKS };
        if self.ticks_since_arrival >= patience {
            if !arena.is_overtime {
                events.push(Event::Overtime);
            }
            arena.is_overtime = true;
            arena.pace += HURRY;
        }
    }
}
