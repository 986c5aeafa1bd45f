//! The waves of the rulesets with builds: three acts of ten, each in its own arena and with its own bosses.

use std::collections::VecDeque;

use sim::Random;

use super::plan::{group, one_of};
use super::{Formation, Group, Theme, Wave};
use crate::Kind::{self, *};
use crate::{Floor, Mode, Setup, TICKS_PER_SECOND, TierRule, Twist};

pub const WAVES_PER_ACT: u32 = 10;
const WAVES_PER_BOSS: u32 = 5;
const LULL_TICKS: [u32; 2] = [3 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND];
const IMPATIENT_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
pub(super) const DAILY_HEAD_START: u32 = 5;
/// The wave that brings in each kind.
const DEBUTS: [(u32, Kind); 15] = [
    (2, Splitter),
    (3, Charger),
    (4, Puffer),
    (6, Wasp),
    (7, Shielder),
    (8, Sniper),
    (11, Hopper),
    (12, Dodger),
    (13, Mender),
    (16, Hedgehog),
    (17, Minelayer),
    (18, Thief),
    (21, Creeper),
    (22, Vortex),
    (26, Breeder),
];
const SWARMERS: [Kind; 5] = [Shard, Splitter, Puffer, Wasp, Creeper];
const BESIEGERS: [Kind; 9] =
    [Charger, Shielder, Sniper, Hopper, Mender, Hedgehog, Minelayer, Vortex, Breeder];

/// How these grow with a wave's depth: a group's budget and the pace in a line, and armour and a boss's hits by a square.
const BUDGET: [f32; 2] = [5.0, 0.75];
const PACE: [f32; 2] = [0.88, 0.021];
const ARMOUR: [f32; 2] = [0.15, 0.052];
const BOSS_HITS: [f32; 2] = [110.0, 2.8];

/// A daily run stays in one act, and an endless one goes round them again.
fn act(setup: &Setup, level: u32) -> usize {
    let act = if setup.rules.mode == Mode::Daily {
        setup.lot("act", 0).below(3)
    } else {
        (level - 1) / WAVES_PER_ACT
    };
    act as usize % Floor::ALL.len()
}

fn theme(setup: &Setup, level: u32) -> Theme {
    let per_boss = if setup.twist() == Some(Twist::Giants) { 2 } else { WAVES_PER_BOSS };
    let debut = DEBUTS.iter().find(|&&(wave, _)| wave == level && setup.rules.mode == Mode::Endless);
    if level.is_multiple_of(per_boss) {
        let first = setup.lot("boss", (level - 1) / WAVES_PER_ACT).below(3);
        return Theme::Boss(Kind::BOSSES[3 * act(setup, level) + ((first + level / per_boss) % 3) as usize]);
    }
    match debut {
        Some(&(_, kind)) => Theme::Debut(kind),
        _ if setup.twist() == Some(Twist::Swarms) => Theme::Swarm,
        _ if level % WAVES_PER_BOSS == 4 => Theme::Rescue,
        _ if level == 1 => Theme::Mixed,
        _ => {
            let first = setup.lot("themes", level / WAVES_PER_BOSS).below(3);
            [Theme::Mixed, Theme::Swarm, Theme::Siege][((first + level) % 3) as usize]
        }
    }
}

/// A few of the kinds that have been met, so that each wave has a character. One that is listed twice is twice as likely.
fn pool(setup: &Setup, level: u32, theme: Theme, random: &mut Random) -> Vec<Kind> {
    let met = DEBUTS.iter().filter(|&&(wave, _)| wave < level || setup.rules.mode == Mode::Daily);
    let (mut pool, allowed, extras): (Vec<Kind>, &[Kind], _) = match theme {
        Theme::Debut(kind) => (vec![kind, kind, Zombie, Zombie, Zombie], &[], 2),
        Theme::Mixed => (vec![Zombie, Zombie, Zombie, Cyclops], &[], 4),
        Theme::Swarm => (vec![Zombie, Zombie, Zombie, Shard], &SWARMERS, 3),
        Theme::Siege => (vec![Zombie, Cyclops], &BESIEGERS, 4),
        Theme::Rescue => (vec![Zombie, Zombie], &[], 2),
        Theme::Boss(_) => (vec![Zombie, Zombie], &SWARMERS, 1),
    };
    let known: Vec<Kind> =
        met.map(|&(_, kind)| kind).filter(|kind| allowed.is_empty() || allowed.contains(kind)).collect();
    if !known.is_empty() {
        pool.extend((0..extras).map(|_| one_of(random, &known)));
    }
    pool
}

pub(super) fn wave(setup: &Setup, level: u32) -> Wave {
    let mut random = setup.lot("wave", level);
    let has = |rule: TierRule| rule.holds_in(setup.tier);
    let theme = theme(setup, level);
    let depth = (level + if setup.rules.mode == Mode::Daily { DAILY_HEAD_START } else { 0 }) as f32;
    let team = 1.0 + 0.5 * f32::from(setup.players - 1);
    let (count, weight) = match theme {
        Theme::Boss(_) => (8, 0.35),
        Theme::Rescue => (12, 0.75),
        _ => (8 + level.min(24) / 2, 1.0),
    };
    let pool = pool(setup, level, theme, &mut random);
    let budget = (BUDGET[0] + BUDGET[1] * depth) * team * weight;
    let mut groups: VecDeque<Group> = (0..count).map(|_| group(&mut random, &pool, budget)).collect();
    for (index, group) in groups.iter_mut().enumerate() {
        group.bystanders = if theme == Theme::Rescue { 2 } else { u32::from(index % 3 == 0) };
        if has(TierRule::Ambush) && index % 2 == 1 {
            group.formation = Formation::Ring;
        }
    }

    let mut opening = groups.pop_front().expect("a wave has a group");
    match theme {
        Theme::Debut(kind) => opening.kinds = vec![kind, kind, Zombie],
        Theme::Boss(kind) => opening.kinds = vec![kind],
        Theme::Rescue => opening.kinds.extend([Lurker; 6]),
        _ => opening.kinds.extend([Lurker; 2]),
    }
    let has_shadow = has(TierRule::Shadow) && !matches!(theme, Theme::Boss(_));
    let mirrors = if setup.twist() == Some(Twist::Mirrors) { 3 } else { usize::from(has_shadow) };
    opening.kinds.extend(std::iter::repeat_n(Terminator, mirrors));
    // Builds stop growing soon after the last act, and the enemies do not, so that every run ends.
    let overrun = level.saturating_sub(3 * WAVES_PER_ACT) as f32;
    let haste = if setup.twist() == Some(Twist::Haste) { 1.2 } else { 1.0 };
    Wave {
        theme,
        floor: Floor::ALL[act(setup, level)],
        opening,
        waiting: groups,
        pace: (PACE[0] + PACE[1] * depth + 0.02 * overrun) * haste,
        armour: (ARMOUR[0] * depth + ARMOUR[1] * depth * depth + overrun * overrun).min(4000.0) as u16,
        boss_health: ((BOSS_HITS[0] + BOSS_HITS[1] * depth * depth) * team * f32::from(setup.rules.grain))
            as u16,
        groups: count,
        stragglers: 3 + level as usize / 3,
        lulls: if has(TierRule::Impatience) { [IMPATIENT_TICKS; 2] } else { LULL_TICKS },
        ticks_since_arrival: 0,
    }
}
