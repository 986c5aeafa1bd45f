//! Every kind of enemy, and the numbers that make it what it is.

use serde::{Deserialize, Serialize};

use crate::RADIUS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Zombie,
    Lurker,
    Cyclops,
    Terminator,
    Splitter,
    Shard,
    Charger,
    Dodger,
    Shielder,
    Minelayer,
    Mine,
    Breeder,
    Grub,
    /// Where a shell is about to land, and then its explosion.
    Blast,
    /// Bursts when it dies, and takes other enemies with it.
    Puffer,
    Wasp,
    Sniper,
    Hopper,
    /// Nobody near it can be hurt.
    Mender,
    /// Curls up when it is hit, and then sheds its spines.
    Hedgehog,
    Thief,
    Creeper,
    /// Draws the players toward it.
    Vortex,
    Argus,
    Ram,
    Queen,
    Toad,
    Warden,
    Hydra,
    Pharos,
    Maelstrom,
    Reaper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Still,
    Chase,
    /// Moves opposite to one player's movement.
    Mirror,
    /// Walks the way that it faces, and turns slowly toward a player.
    Steer,
    /// Walks straight on, and bounces off walls.
    Roam,
    /// Spirals in round a player.
    Orbit,
    /// Keeps its distance.
    Skulk,
    /// Goes for gems, and otherwise skulks.
    Loot,
    /// Chases, but only while nobody aims near it.
    Shy,
}

/// An enemy's attack. Each follows a warning (a tell), during which the attacker stands still with its facing fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Rushes straight ahead to the wall.
    Charge,
    /// Fires this many bullets, spread around the facing.
    Fan(u8),
    Ring(u8),
    Lay(Kind, u8),
    /// Drops this many blasts, the first on a player.
    Mortar(u8),
    /// Fires this many beams, spread evenly round from the facing.
    Beam(u8),
    /// The same, but the beams last, and turn clockwise.
    Sweep(u8),
    /// Jumps to where a player stands, and wakes there.
    Leap,
}

impl Attack {
    pub(crate) fn tell_ticks(self) -> u16 {
        match self {
            Self::Charge => 45,
            Self::Beam(_) | Self::Sweep(_) => 50,
            Self::Fan(_) | Self::Ring(_) => 36,
            // The tell is short, since the enemies and blasts that these make have a warning of their own.
            Self::Lay(..) | Self::Mortar(_) | Self::Leap => 20,
        }
    }
}

pub(crate) struct Traits {
    pub radius: f32,
    pub points: u32,
    /// The hits that it takes to kill. A kind with 0 cannot be destroyed.
    pub health: u16,
    /// The hits that a shield stops, or the shots that a dodger dodges before it is winded.
    pub guard: u8,
    pub gait: Gait,
    pub speed: f32,
    /// A level is cleared only when all such enemies are dead. They also push each other apart.
    pub must_die: bool,
    /// How long the enemy is shown, harmless, when it appears during play.
    pub waking_ticks: u16,
    pub lifetime_ticks: Option<u16>,
    /// For each phase, the ticks between attacks, and the attacks in their order.
    pub phases: &'static [(u16, &'static [Attack])],
    /// How hard it draws the players, in pixels a tick.
    pub pull: f32,
    /// Who comes with each of a boss's new phases.
    pub retinue: &'static [Kind],
}

const HUNTER: Traits = Traits {
    radius: RADIUS,
    points: 0,
    health: 1,
    guard: 0,
    gait: Gait::Chase,
    speed: 0.0,
    must_die: true,
    waking_ticks: 50,
    lifetime_ticks: None,
    phases: &[],
    pull: 0.0,
    retinue: &[],
};
const OBSTACLE: Traits = Traits { gait: Gait::Still, must_die: false, ..HUNTER };
/// A boss's health is set by its wave.
const BOSS: Traits = Traits { radius: 36.0, points: 2000, ..HUNTER };

impl Kind {
    pub const CLASSIC: [Self; 4] = [Self::Zombie, Self::Lurker, Self::Cyclops, Self::Terminator];
    /// The kinds that Classic lacks, in the order in which Endless introduces them.
    pub const NEWCOMERS: [Self; 6] =
        [Self::Splitter, Self::Charger, Self::Dodger, Self::Shielder, Self::Minelayer, Self::Breeder];
    /// The kinds that only the rulesets with builds have.
    pub const LATECOMERS: [Self; 9] = [
        Self::Puffer,
        Self::Wasp,
        Self::Sniper,
        Self::Hopper,
        Self::Mender,
        Self::Hedgehog,
        Self::Thief,
        Self::Creeper,
        Self::Vortex,
    ];
    /// Three for each act. The first rulesets have the first three.
    pub const BOSSES: [Self; 9] = [
        Self::Argus,
        Self::Ram,
        Self::Queen,
        Self::Toad,
        Self::Warden,
        Self::Hydra,
        Self::Pharos,
        Self::Maelstrom,
        Self::Reaper,
    ];

    /// A kind that can be spawned without end is worth no points, so stalling a wave never pays.
    pub(crate) fn traits(self) -> &'static Traits {
        use Attack::{Beam, Charge, Fan, Lay, Leap, Mortar, Ring, Sweep};
        match self {
            Self::Zombie => &Traits { points: 100, speed: 1.75, ..HUNTER },
            Self::Lurker => &Traits { points: 50, ..OBSTACLE },
            Self::Cyclops => &Traits { points: 200, speed: 0.5, ..HUNTER },
            Self::Terminator => &Traits { health: 0, gait: Gait::Mirror, ..OBSTACLE },
            Self::Splitter => &Traits { radius: 17.0, points: 150, speed: 1.1, ..HUNTER },
            Self::Shard => &Traits { radius: 10.0, points: 30, speed: 2.0, waking_ticks: 32, ..HUNTER },
            Self::Charger => {
                &Traits { points: 250, health: 2, speed: 0.6, phases: &[(70, &[Charge])], ..HUNTER }
            }
            Self::Dodger => &Traits { points: 250, guard: 3, speed: 1.2, ..HUNTER },
            Self::Shielder => &Traits { points: 300, guard: 9, gait: Gait::Steer, speed: 1.0, ..HUNTER },
            Self::Minelayer => &Traits {
                points: 300,
                health: 3,
                gait: Gait::Roam,
                speed: 1.6,
                phases: &[(55, &[Lay(Self::Mine, 1)])],
                ..HUNTER
            },
            Self::Mine => &Traits { radius: 9.0, lifetime_ticks: Some(750), ..OBSTACLE },
            Self::Breeder => &Traits {
                radius: 18.0,
                points: 400,
                health: 6,
                gait: Gait::Roam,
                speed: 0.3,
                phases: &[(130, &[Lay(Self::Grub, 2)])],
                ..HUNTER
            },
            Self::Grub => &Traits { radius: 10.0, speed: 1.6, waking_ticks: 40, ..HUNTER },
            Self::Blast => {
                &Traits { radius: 40.0, health: 0, waking_ticks: 65, lifetime_ticks: Some(10), ..OBSTACLE }
            }
            Self::Puffer => &Traits { radius: 16.0, points: 150, speed: 1.3, ..HUNTER },
            Self::Wasp => &Traits { radius: 12.0, points: 200, gait: Gait::Orbit, speed: 1.9, ..HUNTER },
            Self::Sniper => {
                &Traits { points: 300, gait: Gait::Skulk, speed: 0.7, phases: &[(110, &[Beam(1)])], ..HUNTER }
            }
            Self::Hopper => {
                &Traits { points: 250, health: 2, speed: 0.3, phases: &[(110, &[Leap])], ..HUNTER }
            }
            Self::Mender => &Traits { points: 400, gait: Gait::Skulk, speed: 0.8, ..HUNTER },
            Self::Hedgehog => {
                &Traits { points: 300, health: 3, speed: 0.7, phases: &[(1000, &[Ring(6)])], ..HUNTER }
            }
            Self::Thief => &Traits { points: 300, health: 2, gait: Gait::Loot, speed: 1.9, ..HUNTER },
            Self::Creeper => &Traits { points: 250, health: 2, gait: Gait::Shy, speed: 2.1, ..HUNTER },
            Self::Vortex => {
                &Traits { radius: 18.0, points: 400, health: 5, gait: Gait::Still, pull: 0.9, ..HUNTER }
            }
            Self::Toad => &Traits {
                speed: 0.3,
                waking_ticks: 55,
                phases: &[
                    (60, &[Leap, Ring(8)]),
                    (45, &[Leap, Ring(10), Leap]),
                    (35, &[Leap, Ring(12), Mortar(3)]),
                ],
                retinue: &[Self::Hopper; 2],
                ..BOSS
            },
            Self::Warden => &Traits {
                guard: 60,
                gait: Gait::Steer,
                speed: 1.0,
                phases: &[(110, &[Fan(5)]), (90, &[Fan(5), Charge]), (70, &[Fan(7), Charge, Mortar(1)])],
                retinue: &[Self::Mender, Self::Shielder],
                ..BOSS
            },
            Self::Hydra => &Traits {
                gait: Gait::Roam,
                speed: 0.7,
                phases: &[
                    (45, &[Beam(1), Fan(3)]),
                    (40, &[Beam(3), Fan(5)]),
                    (30, &[Beam(5), Fan(5), Lay(Self::Grub, 4)]),
                ],
                retinue: &[Self::Wasp; 4],
                ..BOSS
            },
            Self::Pharos => &Traits {
                speed: 0.3,
                phases: &[
                    (50, &[Sweep(2), Ring(10)]),
                    (40, &[Sweep(3), Ring(12)]),
                    (30, &[Sweep(4), Mortar(3), Ring(12)]),
                ],
                ..BOSS
            },
            Self::Maelstrom => &Traits {
                speed: 0.25,
                pull: 1.0,
                phases: &[
                    (45, &[Ring(12), Lay(Self::Mine, 6)]),
                    (38, &[Ring(14), Mortar(3)]),
                    (28, &[Ring(14), Lay(Self::Grub, 6), Ring(12)]),
                ],
                retinue: &[Self::Puffer; 3],
                ..BOSS
            },
            Self::Reaper => &Traits {
                speed: 0.9,
                phases: &[
                    (40, &[Charge, Beam(4)]),
                    (32, &[Leap, Beam(6), Charge]),
                    (22, &[Charge, Ring(12), Leap, Sweep(2)]),
                ],
                retinue: &[Self::Creeper; 2],
                ..BOSS
            },
            Self::Argus => &Traits {
                speed: 0.45,
                phases: &[(40, &[Fan(3)]), (35, &[Ring(12), Fan(3)]), (22, &[Ring(14), Fan(5), Fan(3)])],
                ..BOSS
            },
            Self::Ram => &Traits {
                speed: 0.8,
                phases: &[
                    (55, &[Charge]),
                    (35, &[Charge, Lay(Self::Mine, 4), Charge]),
                    (18, &[Charge, Charge, Ring(12)]),
                ],
                ..BOSS
            },
            Self::Queen => &Traits {
                gait: Gait::Roam,
                speed: 0.9,
                phases: &[
                    (60, &[Mortar(1), Lay(Self::Grub, 3)]),
                    (50, &[Mortar(3), Lay(Self::Grub, 4)]),
                    (40, &[Mortar(5), Lay(Self::Grub, 4), Fan(3)]),
                ],
                ..BOSS
            },
        }
    }

    pub fn points(self) -> u32 {
        self.traits().points
    }

    pub fn radius(self) -> f32 {
        self.traits().radius
    }

    pub fn must_die(self) -> bool {
        self.traits().must_die
    }

    /// Whether it draws the players toward it.
    pub fn pulls(self) -> bool {
        self.traits().pull > 0.0
    }

    pub fn is_boss(self) -> bool {
        self >= Self::Argus
    }
}
