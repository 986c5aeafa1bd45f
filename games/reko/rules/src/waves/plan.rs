//! The waves of `endless-1` and `daily-1`, and the drawing of a group, which later rulesets share.

use std::collections::VecDeque;

use sim::Random;

use super::{Formation, Group, LONGEST_LULL_TICKS, MOST_ENEMIES, SHORTEST_LULL_TICKS, Wave};
use crate::Kind::{
    self, Breeder, Charger, Cyclops, Dodger, Lurker, Minelayer, Shard, Shielder, Splitter, Terminator, Zombie,
};
use crate::{Floor, Mode, Setup, Twist};

const WAVES_PER_BOSS: u32 = 5;
/// The wave of Endless that brings in each of [`Kind::NEWCOMERS`].
const DEBUTS: [u32; 6] = [2, 3, 6, 7, 8, 11];
/// A daily run is as hard as Endless is this many waves later, and begins with as many upgrades.
pub(super) const DAILY_HEAD_START: u32 = 2;
const LARGEST_GROUP: usize = MOST_ENEMIES / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The first meeting with a kind.
    Debut(Kind),
    Mixed,
    /// Many quick, frail enemies from all sides.
    Swarm,
    /// A few enemies that are dangerous from afar.
    Siege,
    /// A breather, with many bystanders among obstacles.
    Rescue,
    Boss(Kind),
}

/// How much of a group's budget one enemy of this kind uses.
fn cost(kind: Kind) -> f32 {
    match kind {
        Cyclops | Charger | Dodger => 2.0,
        Splitter | Shielder | Minelayer => 3.0,
        Breeder => 4.5,
        Kind::Puffer | Kind::Wasp => 1.8,
        Kind::Sniper | Kind::Hopper | Kind::Hedgehog | Kind::Thief | Kind::Creeper => 3.0,
        Kind::Mender | Kind::Vortex => 6.0,
        _ => 1.0,
    }
}

pub(super) fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn theme(setup: &Setup, level: u32) -> Theme {
    let per_boss = if setup.twist() == Some(Twist::Giants) { 2 } else { WAVES_PER_BOSS };
    let debut = DEBUTS.iter().position(|&wave| wave == level).filter(|_| setup.rules.mode == Mode::Endless);
    if level.is_multiple_of(per_boss) {
        let first = setup.lot("boss", 0).below(3);
        return Theme::Boss(Kind::BOSSES[((first + level / per_boss) % 3) as usize]);
    }
    match (debut, level % WAVES_PER_BOSS) {
        (Some(index), _) => Theme::Debut(Kind::NEWCOMERS[index]),
        _ if setup.twist() == Some(Twist::Swarms) => Theme::Swarm,
        (_, 4) => Theme::Rescue,
        _ if level == 1 => Theme::Mixed,
        // The themes rotate, so that two waves in a row never have the same one.
        (_, place) => {
            let first = setup.lot("themes", level / WAVES_PER_BOSS).below(3);
            [Theme::Mixed, Theme::Swarm, Theme::Siege][((first + place) % 3) as usize]
        }
    }
}

/// The kinds that a wave's enemies are drawn from. A kind that is listed twice is twice as likely.
fn pool(setup: &Setup, level: u32, theme: Theme) -> Vec<Kind> {
    let mut pool = match theme {
        Theme::Debut(kind) => vec![kind, Zombie],
        Theme::Mixed => [&[Zombie, Zombie, Zombie, Cyclops][..], &Kind::NEWCOMERS].concat(),
        Theme::Swarm => vec![Zombie, Zombie, Zombie, Shard, Shard, Splitter],
        Theme::Siege => vec![Cyclops, Cyclops, Charger, Shielder, Minelayer, Breeder],
        Theme::Rescue => vec![Zombie, Zombie, Dodger, Charger, Minelayer],
        Theme::Boss(_) => vec![Zombie],
    };
    if setup.rules.mode == Mode::Endless {
        pool.retain(|kind| {
            Kind::NEWCOMERS.iter().zip(DEBUTS).all(|(new, debut)| new != kind || debut <= level)
        });
    }
    pool
}

pub(super) fn group(random: &mut Random, pool: &[Kind], mut budget: f32) -> Group {
    let mut kinds = Vec::new();
    while budget > 0.0 && kinds.len() < LARGEST_GROUP {
        kinds.push(one_of(random, pool));
        budget -= cost(kinds[kinds.len() - 1]);
    }
    let formations = [Formation::Scatter, Formation::Corners, Formation::Wall, Formation::Ring];
    Group { kinds, formation: one_of(random, &formations), bystanders: 0 }
}

pub(super) fn wave(setup: &Setup, level: u32) -> Wave {
    let mut random = setup.lot("wave", level);
    let theme = theme(setup, level);
    let depth = level + if setup.rules.mode == Mode::Daily { DAILY_HEAD_START } else { 0 };
    let team = 1.0 + 0.5 * f32::from(setup.players - 1);
    let (count, weight) = match theme {
        Theme::Boss(_) => (1 + (depth / 5).min(4), 0.4),
        Theme::Rescue => (3, 0.65),
        _ => (3 + (depth / 4).min(3), 1.0),
    };
    let pool = pool(setup, level, theme);
    let budget = (5.0 + 1.5 * depth as f32) * team * weight;
    let mut groups: VecDeque<Group> = (0..count).map(|_| group(&mut random, &pool, budget)).collect();
    for (index, group) in groups.iter_mut().enumerate() {
        group.bystanders = if theme == Theme::Rescue { 3 } else { u32::from(index < 2) };
    }

    let mut opening = groups.pop_front().expect("a wave has a group");
    match theme {
        Theme::Debut(kind) => opening.kinds = vec![kind; 2],
        Theme::Boss(kind) => opening.kinds = vec![kind],
        Theme::Rescue => opening.kinds.extend([Lurker; 7].into_iter().chain([Terminator])),
        _ => opening.kinds.extend([Lurker; 2].into_iter().chain((depth > 10).then_some(Terminator))),
    }
    if setup.twist() == Some(Twist::Mirrors) {
        opening.kinds.extend([Terminator; 3]);
    }
    let haste = if setup.twist() == Some(Twist::Haste) { 1.25 } else { 1.0 };
    Wave {
        theme,
        floor: Floor::Open,
        lulls: [SHORTEST_LULL_TICKS, LONGEST_LULL_TICKS],
        opening,
        waiting: groups,
        pace: (0.85 + 0.035 * depth as f32) * haste,
        armour: (depth.saturating_sub(5).pow(2) / 8).min(1000) as u16,
        boss_health: ((10 + 4 * depth + depth * depth) as f32 * team) as u16,
        groups: count,
        stragglers: 2 + depth as usize,
        ticks_since_arrival: 0,
    }
}
