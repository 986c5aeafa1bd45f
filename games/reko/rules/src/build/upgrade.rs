//! Every upgrade and evolution, as a table.

use serde::Serialize;

use super::{Gives, Stat as S};

/// Makes the enum, its lists and its numbers from the two tables.
macro_rules! upgrades {
    (
        { $($plain:ident: $gain:expr, $cost:expr;)* }
        { $($evolved:ident: $one:ident + $other:ident, $bonus:expr;)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Upgrade {
            $($plain,)*
            $($evolved,)*
        }

        impl Upgrade {
            pub const PLAIN: &[Self] = &[$(Self::$plain),*];
            pub const EVOLVED: &[Self] = &[$(Self::$evolved),*];

            /// What each rank gains, the main thing first. An evolution adds this to all that its pair had.
            pub fn gain(self) -> Gives {
                match self {
                    $(Self::$plain => $gain,)*
                    $(Self::$evolved => $bonus,)*
                }
            }

            /// What each rank costs.
            pub fn cost(self) -> Gives {
                match self {
                    $(Self::$plain => $cost,)*
                    _ => &[],
                }
            }

            /// The two that an evolution is made of.
            pub fn pair(self) -> Option<[Self; 2]> {
                match self {
                    $(Self::$evolved => Some([Self::$one, Self::$other]),)*
                    _ => None,
                }
            }
        }
    };
}

// The first eighteen are those of the first rulesets, in their order, which those rulesets' offers depend on.
upgrades! {
    {
        Rapid: &[(S::Rate, 25)], &[(S::Damage, -5)];
        Twin: &[(S::Barrels, 1)], &[(S::Rate, -24)];
        Fan: &[(S::Fan, 1)], &[(S::Range, -10)];
        Tail: &[(S::Tail, 1)], &[(S::Speed, -2)];
        Pierce: &[(S::Pierce, 1), (S::Damage, 15)], &[(S::Rate, -5)];
        Ricochet: &[(S::Bounce, 1), (S::Range, 35), (S::Damage, 10)], &[(S::Spread, 3)];
        Seeker: &[(S::Seek, 1)], &[(S::ShotSpeed, -10)];
        Heavy: &[(S::Damage, 60), (S::ShotSize, 25)], &[(S::Rate, -14)];
        Shrapnel: &[(S::Shrapnel, 1)], &[(S::Damage, -5)];
        Moon: &[(S::Moons, 1)], &[(S::Range, -10)];
        Parry: &[(S::Parry, 1), (S::Rate, 12)], &[(S::Range, -6)];
        Magnet: &[(S::Magnet, 1), (S::Sugar, 12)], &[(S::ShotSpeed, -8)];
        Sprint: &[(S::Speed, 9)], &[(S::Spread, 3)];
        Bubble: &[(S::Bubble, 1)], &[(S::Girth, 8)];
        Frost: &[(S::Frost, 1)], &[(S::ShotSpeed, -10)];
        Turret: &[(S::Still, 70)], &[(S::Speed, -3)];
        Nova: &[(S::Nova, 1), (S::Damage, 10)], &[(S::Range, -8)];
        Greed: &[(S::Greed, 1), (S::Damage, 25)], &[(S::Pace, 4)];
        Runner: &[(S::Moving, 35)], &[(S::Spread, 3)];
        Broadside: &[(S::Sides, 1)], &[(S::Rate, -5)];
        Hammer: &[(S::Knock, 1), (S::Damage, 20)], &[(S::ShotSpeed, -12)];
        Icicle: &[(S::Chill, 1)], &[(S::Damage, -5)];
        Ember: &[(S::Burn, 1)], &[(S::Range, -10)];
        Spark: &[(S::Arc, 1)], &[(S::Range, -8)];
        Shell: &[(S::Splash, 1)], &[(S::Rate, -12)];
        Fifth: &[(S::Fifth, 170)], &[(S::Spread, 2)];
        Brawler: &[(S::Close, 55)], &[(S::Range, -15)];
        Scope: &[(S::Far, 65), (S::Range, 20)], &[(S::Speed, -3)];
        Mercy: &[(S::Mercy, 15)], &[(S::Rate, -4)];
        Traps: &[(S::Traps, 1)], &[(S::Speed, -2)];
        Thorns: &[(S::Aura, 1)], &[(S::Girth, 5)];
        Drone: &[(S::Drones, 1)], &[(S::Rate, -8)];
        Pulse: &[(S::Pulse, 1), (S::Damage, 20)], &[(S::Range, -6)];
        Slayer: &[(S::Slayer, 50), (S::Rate, 10)], &[(S::Range, -6)];
        Opener: &[(S::Opener, 70)], &[(S::Rate, -5)];
        Slingshot: &[(S::Slingshot, 1)], &[(S::Range, -8)];
        Sugar: &[(S::Sugar, 45)], &[(S::Spread, 2)];
        Daredevil: &[(S::Cornered, 55)], &[(S::Girth, 5)];
        Fork: &[(S::Fork, 1), (S::Rate, 8)], &[(S::ShotSpeed, -8)];
        Shrink: &[(S::Girth, -14)], &[(S::Damage, -5)];
        Rail: &[(S::Damage, 30), (S::ShotSpeed, 25), (S::Range, 10)], &[(S::Rate, -7)];
        Hose: &[(S::Rate, 42)], &[(S::Spread, 7), (S::Range, -8)];
        Balloon: &[(S::ShotSize, 55), (S::Damage, 20)], &[(S::ShotSpeed, -14)];
        Reckless: &[(S::Damage, 55)], &[(S::Girth, 10)];
        Treacle: &[(S::Pace, -7)], &[(S::Speed, -2)];
        Hoard: &[(S::Streak, 3)], &[(S::Rate, -4)];
    }
    {
        Minigun: Rapid + Hose, &[(S::Rate, 45), (S::Spread, -14)];
        Peacock: Twin + Fan, &[(S::Fan, 1), (S::Rate, 40)];
        Lance: Pierce + Rail, &[(S::Damage, 60), (S::Pierce, 4)];
        Hound: Ricochet + Seeker, &[(S::Damage, 60), (S::Seek, 1), (S::Bounce, 2)];
        Mortar: Heavy + Shell, &[(S::Splash, 1), (S::Rate, 25)];
        Saturn: Moon + Thorns, &[(S::Moons, 2), (S::Aura, 2)];
        Winter: Frost + Icicle, &[(S::Mercy, 30), (S::Damage, 40)];
        Wildfire: Ember + Shrapnel, &[(S::Burn, 3), (S::Shrapnel, 1)];
        Storm: Spark + Fork, &[(S::Arc, 2), (S::Damage, 50)];
        Battery: Turret + Drone, &[(S::Drones, 1), (S::Still, 60)];
        Jeweller: Magnet + Slingshot, &[(S::Slingshot, 2), (S::Sugar, 40)];
        Aegis: Parry + Pulse, &[(S::Pulse, 2), (S::Rate, 40), (S::Damage, 40)];
    }
}

impl Upgrade {
    /// The evolution that it is half of, and the other half.
    pub fn evolution(self) -> Option<(Self, Self)> {
        Self::EVOLVED.iter().find_map(|&evolved| match evolved.pair()? {
            [one, other] | [other, one] if one == self => Some((evolved, other)),
            _ => None,
        })
    }
}
