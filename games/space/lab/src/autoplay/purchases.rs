//! The careers that the built-in pilots follow, and what each buys as it gets richer.

use serde::Serialize;
use space_rules::Building;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CareerKind {
    Trader,
    Miner,
    Hunter,
    Pirate,
    /// A pirate who kills every witness.
    Cutthroat,
    Broker,
    Explorer,
    Magnate,
    /// A trader who ignores the news.
    Hauler,
}

#[derive(Clone, Copy)]
pub(super) enum Purchase {
    Outfit(&'static str),
    /// Sells the first outfit and fits the second.
    Swap(&'static str, &'static str),
    Hull(&'static str),
    /// A ship for the company.
    Convoy(&'static str),
    Build(Building),
}

use Purchase::{Build, Convoy, Hull, Outfit, Swap};

const TRADER: &[Purchase] = &[
    Outfit("cargo-net"),
    Outfit("cargo-pod"),
    Swap("standard-drive", "ion-drive"),
    Hull("mule"),
    Swap("standard-drive", "ion-drive"),
    Outfit("cargo-pod"),
    Outfit("ceramic-plate"),
    Hull("tern"),
    Outfit("cargo-pod"),
    Outfit("cargo-pod"),
    Swap("standard-drive", "courier-drive"),
    Outfit("ceramic-plate"),
];

const MINER: &[Purchase] = &[
    Outfit("tractor-scoop"),
    Outfit("cargo-pod"),
    Hull("mole"),
    Outfit("beam-laser"),
    Outfit("tractor-scoop"),
    Outfit("cargo-pod"),
    Outfit("core-drill"),
    Convoy("heron"),
    Convoy("heron"),
    Hull("beaver"),
    Outfit("core-drill"),
    Outfit("core-drill"),
    Outfit("core-drill"),
];

const HUNTER: &[Purchase] = &[
    Swap("standard-drive", "ion-drive"),
    Outfit("ceramic-plate"),
    Swap("light-shield", "quick-shield"),
    Hull("jackal"),
    Outfit("pulse-laser"),
    Outfit("ceramic-plate"),
    Swap("light-shield", "medium-shield"),
    Convoy("heron"),
    Convoy("heron"),
    Convoy("heron"),
    Hull("lynx"),
    Outfit("ceramic-plate"),
    Outfit("cargo-module"),
];

const PIRATE: &[Purchase] = &[
    Outfit("noise-jammer"),
    Outfit("cargo-pod"),
    Hull("jackal"),
    Outfit("noise-jammer"),
    Outfit("cargo-pod"),
    Outfit("ceramic-plate"),
    Convoy("heron"),
    Convoy("heron"),
    Convoy("heron"),
    Hull("lynx"),
    Outfit("sweep-jammer"),
    Outfit("cargo-module"),
    Outfit("ceramic-plate"),
];

const BROKER: &[Purchase] = &[
    Outfit("mail-safe"),
    Swap("standard-drive", "ion-drive"),
    Outfit("eavesdropper"),
    Hull("owl"),
    Swap("standard-drive", "ion-drive"),
    Outfit("mail-safe"),
    Outfit("notarys-seal"),
    Hull("tern"),
    Outfit("notarys-seal"),
    Outfit("listening-array"),
    Outfit("news-desk"),
    Swap("standard-drive", "courier-drive"),
];

const EXPLORER: &[Purchase] = &[
    Outfit("core-drill"),
    Swap("standard-drive", "ion-drive"),
    Hull("ferret"),
    Outfit("core-drill"),
    Swap("standard-drive", "ion-drive"),
    Outfit("cargo-pod"),
    Hull("reindeer"),
    Outfit("core-drill"),
    Swap("standard-drive", "courier-drive"),
    Outfit("gravity-sounder"),
];

const MAGNATE: &[Purchase] = &[
    Outfit("cargo-net"),
    Outfit("cargo-pod"),
    Swap("standard-drive", "ion-drive"),
    Hull("heron"),
    Outfit("cargo-pod"),
    Swap("standard-drive", "ion-drive"),
    Convoy("heron"),
    Build(Building::Outpost),
    Convoy("heron"),
    Build(Building::Outpost),
    Hull("tern"),
    Convoy("heron"),
    Build(Building::Outpost),
];

impl CareerKind {
    pub const ALL: [Self; 9] = [
        Self::Trader,
        Self::Miner,
        Self::Hunter,
        Self::Pirate,
        Self::Cutthroat,
        Self::Broker,
        Self::Explorer,
        Self::Magnate,
        Self::Hauler,
    ];

    pub fn name(self) -> &'static str {
        ["trader", "miner", "hunter", "pirate", "cutthroat", "broker", "explorer", "magnate", "hauler"]
            [self as usize]
    }

    /// What a pilot of this kind buys after `bought` other things. In the end, each builds up a company.
    pub(super) fn purchase(self, bought: usize) -> Purchase {
        let planned = match self {
            Self::Trader | Self::Hauler => TRADER,
            Self::Miner => MINER,
            Self::Hunter => HUNTER,
            Self::Pirate | Self::Cutthroat => PIRATE,
            Self::Broker => BROKER,
            Self::Explorer => EXPLORER,
            Self::Magnate => MAGNATE,
        };
        planned.get(bought).copied().unwrap_or(Convoy("heron"))
    }
}
