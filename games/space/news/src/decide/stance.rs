//! How a fleet or a port meets a stranger.

use crate::Deed;
use serde::{Deserialize, Serialize};

use super::Viewpoint;
use crate::{FactionId, FleetRole, Identification, Politics, Race, Relation, Response};

/// What can be told of a fleet by looking at it.
#[derive(Clone, Debug)]
pub struct Stranger {
    pub flag: FactionId,
    pub race: Race,
    pub role: FleetRole,
    /// The fleet's strength, together with that of its friends near by.
    pub strength: f32,
    pub identification: Identification,
    /// Its transponder is off.
    pub is_dark: bool,
    /// For how many seconds it has kept close to the observer.
    pub lingered: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motive {
    War,
    Race,
    Lingering,
    Plunder,
    Crime,
    Revenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Peace,
    Warn,
    /// Close in, and scan it.
    Inspect,
    Attack(Motive),
    Avoid,
}

/// Why a port keeps a ship out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    War,
    Race,
    Crime,
}

impl Viewpoint<'_> {
    fn shelters_a_witness(&self, ship: &Stranger) -> bool {
        let mut reports = self.knowledge.reports().iter();
        reports.any(|report| {
            report.deed == Deed::Sheltering && report.culprit.likeness(&ship.identification) >= Some(2)
        })
    }

    /// The motive that `one` has to attack `other`, leaving aside the law and grudges.
    fn enmity(&self, one: &Stranger, other: &Stranger) -> Option<Motive> {
        let creed = self.atlas.creed(one.flag);
        let relation = self.knowledge.relation(self.atlas, one.flag, other.flag);
        if !matches!(one.role, FleetRole::Navy | FleetRole::Raider)
            || one.flag == other.flag
            || other.role == FleetRole::Pod
        {
            None
        } else if one.flag == FactionId::PIRATES {
            let is_prize = matches!(other.role, FleetRole::Convoy | FleetRole::Courier)
                || self.shelters_a_witness(other);
            is_prize.then_some(Motive::Plunder)
        } else if relation == Relation::Enemies {
            Some(Motive::War)
        } else {
            creed.hates(other.race).then_some(Motive::Race)
        }
    }

    /// How the deciding fleet, `own`, behaves toward `other`.
    pub fn stance(&self, own: &Stranger, other: &Stranger) -> Stance {
        let tuning = self.tuning.stance;
        let is_irked = own.role.picks_fights()
            && other.role != FleetRole::Pod
            && self.atlas.creed(own.flag).politics == Politics::Aggressive
            && self.relation(other.flag) < Relation::Allied;
        let response = if other.flag == FactionId::FREE {
            self.opinion_of(&other.identification).response()
        } else {
            Response::Calm
        };
        let is_wanted = own.role.keeps_the_law() && response >= Response::Bounty;
        let grudge = own
            .identification
            .registry
            .as_ref()
            .filter(|_| own.role == FleetRole::Hunter)
            .and_then(|(id, _)| self.grudge(*id));
        let is_hated = grudge.is_some_and(|wrong| wrong.culprit.likeness(&other.identification) >= Some(2));
        let motive = self
            .enmity(own, other)
            .or((is_irked && other.lingered >= tuning.patience_seconds).then_some(Motive::Lingering))
            .or(is_hated.then_some(Motive::Revenge))
            .or(is_wanted.then_some(Motive::Crime));
        let dares = own.role == FleetRole::Hunter
            || (own.role.picks_fights() && own.strength >= other.strength * tuning.fair_odds_share);
        match motive {
            Some(motive) if dares => Stance::Attack(motive),
            _ if !dares && self.enmity(other, own).is_some() => Stance::Avoid,
            _ if !own.role.picks_fights() && own.role != FleetRole::Pod && response >= Response::Refuse => {
                Stance::Avoid
            }
            _ if is_irked && other.lingered >= tuning.warning_seconds => Stance::Warn,
            _ if own.role.keeps_the_law() && (other.is_dark || response >= Response::Scan) => Stance::Inspect,
            _ => Stance::Peace,
        }
    }

    /// A port's answer to a ship that asks to dock. Pods are taken in anywhere, and pirates let in any free ship.
    pub fn refusal(&self, ship: &Stranger) -> Option<Refusal> {
        if ship.role == FleetRole::Pod || (ship.flag == self.faction && ship.flag != FactionId::FREE) {
            None
        } else if ship.flag != FactionId::FREE && self.relation(ship.flag) == Relation::Enemies {
            Some(Refusal::War)
        } else if self.atlas.creed(self.faction).hates(ship.race) {
            Some(Refusal::Race)
        } else {
            (ship.flag == FactionId::FREE
                && self.opinion_of(&ship.identification).response() >= Response::Refuse)
                .then_some(Refusal::Crime)
        }
    }
}
