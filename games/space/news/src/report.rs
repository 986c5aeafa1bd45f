//! Reports: what a witness says was done, and the route by which the report has travelled.

use crate::Extent;
use crate::Tuning;
use serde::{Deserialize, Serialize};
use sim::Invalid;

use crate::{FactionId, Name, PartyId, Square};

const MINUTE: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    // Crimes, from the least to the gravest.
    Attack,
    /// A relay was cut.
    Sabotage,
    Plunder,
    /// A crew was taken captive.
    Abduction,
    /// A planet's defences or factories were bombed.
    Bombardment,
    /// A ship was destroyed, and its crew got away.
    Wrecking,
    Murder,
    /// A city was bombed, or cobalt or plague was used.
    Atrocity,

    /// The culprit had the victim's cargo.
    Possession,
    Jamming,
    Bribery,
    /// For `Forgery` and `Repainting`, the culprit is the disguise, and the victim is the ship found under it.
    Forgery,
    Repainting,

    Rescue,
    /// The culprit told a port what was done to the victim.
    Testimony,
    /// The culprit did a job for the victim.
    Service,

    /// The victim has not been seen for too long.
    Overdue,
    /// A port had logged the culprit near by, at about that time.
    Logged,
    /// A wanted ship was seen.
    Spotted,
    /// The culprit has paid for what was done to the victim.
    Settled,
    /// The culprit has taken aboard the victim, who will testify against pirates.
    Sheltering,
    /// The culprit made up a tip or a report, and it has been traced.
    Fraud,
    /// The culprit has denied what was done to the victim. It is a charge only once that is proved.
    Denial,
}

impl Deed {
    /// The points of standing that the deed costs with the victim's own faction. A good deed's are below zero.
    pub fn gravity(self, tuning: &Tuning) -> f32 {
        let gravity = &tuning.gravity;
        match self {
            Self::Attack => gravity.attack_points,
            Self::Sabotage => gravity.sabotage_points,
            Self::Plunder => gravity.plunder_points,
            Self::Abduction => gravity.abduction_points,
            Self::Bombardment => gravity.bombardment_points,
            Self::Wrecking => gravity.wrecking_points,
            Self::Murder => gravity.murder_points,
            Self::Atrocity => gravity.atrocity_points,
            Self::Possession => gravity.possession_points,
            Self::Jamming => gravity.jamming_points,
            Self::Bribery => gravity.bribery_points,
            Self::Forgery => gravity.forgery_points,
            Self::Overdue => gravity.overdue_points,
            Self::Fraud => gravity.fraud_points,
            Self::Denial => gravity.denial_points,
            Self::Rescue => -gravity.rescue_points,
            Self::Testimony => -gravity.testimony_points,
            Self::Service => -gravity.service_points,
            Self::Repainting | Self::Logged | Self::Spotted | Self::Settled | Self::Sheltering => 0.0,
        }
    }

    pub fn is_good(self) -> bool {
        matches!(self, Self::Rescue | Self::Testimony | Self::Service)
    }

    /// Whether the deed is only a record, which is neither held against a ship nor counted in its favour.
    pub fn is_neutral(self) -> bool {
        matches!(self, Self::Repainting | Self::Logged | Self::Spotted | Self::Settled | Self::Sheltering)
    }

    pub fn is_crime(self) -> bool {
        self <= Self::Atrocity
    }

    pub fn is_disguise(self) -> bool {
        matches!(self, Self::Forgery | Self::Repainting)
    }

    /// Whether a report of the deed gives cause to look out for the victim's cargo.
    pub(crate) fn tells_of_loss(self) -> bool {
        self.is_crime() || self == Self::Overdue
    }
}

/// A fleet or a port, as a victim or a witness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub id: PartyId,
    pub faction: FactionId,
    pub name: Name,
}

/// As much of a ship's identity as an observer made out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identification {
    pub hull: Option<Name>,
    /// Its flag and its paint.
    pub markings: Option<(FactionId, u8)>,
    pub registry: Option<(PartyId, Name)>,
}

impl Identification {
    /// How much was made out: 0 for nothing, 1 for the hull, 2 for the markings and 3 for the registry.
    pub fn detail(&self) -> usize {
        match self {
            Self { registry: Some(_), .. } => 3,
            Self { markings: Some(_), .. } => 2,
            Self { hull: Some(_), .. } => 1,
            _ => 0,
        }
    }

    /// Whether the registry was read, and is this one.
    pub fn names(&self, ship: PartyId) -> bool {
        self.registry.as_ref().is_some_and(|&(id, _)| id == ship)
    }

    pub fn flag(&self) -> Option<FactionId> {
        self.markings.map(|(flag, _)| flag)
    }

    /// The finest [`detail`](Self::detail) in which the two agree, or `None` if they are not the same ship.
    /// A registry outlasts a change of paint or of hull.
    pub fn likeness(&self, other: &Self) -> Option<usize> {
        if let (Some((one, _)), Some((other, _))) = (&self.registry, &other.registry)
            && one == other
        {
            return Some(3);
        }
        let differ = self.hull.as_ref().zip(other.hull.as_ref()).is_some_and(|(one, other)| one != other)
            || self.markings.zip(other.markings).is_some_and(|(one, other)| one != other);
        (!differ).then(|| self.detail().min(other.detail()).min(2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Carrier {
    /// A ship brought it to port.
    Ship,
    Courier,
    Pod,
    /// A port told it to a ship that had docked.
    Port,
    Relay,
    /// A distress call.
    Call,
    BlackBox,
    /// A port missed a ship. The report's sector and time are those at which it was last seen.
    Notice,
    Player,
}

/// One step of a report's way: how it came, and where and when it was then heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub by: Carrier,
    pub to: Square,
    pub time: u32,
}

/// What a victim says that a culprit has cost it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toll {
    /// In credits.
    pub loss: u32,
    /// How many times it has happened again.
    pub repeats: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub deed: Deed,
    /// Reports that name the same victim make one case.
    pub victim: Party,
    pub culprit: Identification,
    /// Who first saw it.
    pub witness: Party,
    /// In percent.
    pub confidence: u8,
    pub sector: Square,
    pub time: u32,
    /// The hops by which the report reached its holder. It is empty if the holder is the witness.
    pub route: Vec<Hop>,
    pub toll: Toll,
    /// The witness made it up. No decision reads this: it stands for the accused's log, which shows it when they dock.
    pub is_invented: bool,
}

impl Report {
    /// A witness's own report of what it is sure of.
    pub fn new(
        witness: Party,
        deed: Deed,
        victim: Party,
        culprit: Identification,
        sector: Square,
        time: u32,
    ) -> Self {
        Self {
            deed,
            victim,
            culprit,
            witness,
            confidence: 100,
            sector,
            time,
            route: Vec::new(),
            toll: Toll::default(),
            is_invented: false,
        }
    }

    /// When its holder heard it.
    pub fn heard(&self) -> u32 {
        self.route.last().map_or(self.time, |hop| hop.time)
    }

    /// Whether the culprit may be a ship of no faction, which makes the report a matter for the law and not for war.
    pub(crate) fn is_civil(&self) -> bool {
        self.culprit.flag().is_none_or(|flag| flag == FactionId::FREE)
    }

    /// How fresh the report is, from 1 when it is new to 0 when it is forgotten.
    pub fn freshness(&self, now: u32, tuning: &Tuning) -> f32 {
        let memory = &tuning.memory;
        let minutes = match (self.deed, self.culprit.flag()) {
            (Deed::Atrocity, Some(flag)) if flag.is_state() => memory.state_atrocity_minutes,
            (_, Some(flag)) if flag.is_state() => memory.state_deed_minutes,
            (_, Some(FactionId::PIRATES)) => memory.pirate_deed_minutes,
            (Deed::Settled | Deed::Forgery | Deed::Repainting, _) => memory.receipt_minutes,
            (Deed::Logged | Deed::Denial, _) => memory.log_minutes,
            (Deed::Spotted | Deed::Sheltering, _) => memory.spotted_minutes,
            _ if self.culprit.detail() == 0 => memory.mystery_minutes,
            (deed, _) => memory.free_deed_minutes + memory.per_point_minutes * deed.gravity(tuning).abs(),
        };
        (1.0 - now.saturating_sub(self.time) as f32 / (minutes * MINUTE as f32)).max(0.0)
    }

    /// Whether two reports are one witness's account of the same deed. For `Spotted` and `Settled` the witnesses may
    /// differ, so that only the newest report is kept.
    pub fn is_same_event(&self, other: &Self) -> bool {
        self.victim.id == other.victim.id
            && (self.witness.id == other.witness.id || matches!(self.deed, Deed::Spotted | Deed::Settled))
            && (self.deed == other.deed || (self.deed.is_crime() && other.deed.is_crime()))
            && self.culprit.likeness(&other.culprit).is_some()
    }

    pub fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        let mut sectors = self.route.iter().map(|hop| hop.to).chain([self.sector]);
        sectors.try_for_each(|sector| extent.validate_sector(sector))?;
        let mut flags = [self.victim.faction, self.witness.faction].into_iter().chain(self.culprit.flag());
        flags.try_for_each(|flag| extent.validate_faction(flag))
    }

    /// Of two reports of the same event, the one that ranks higher is kept.
    pub(crate) fn rank(&self) -> (Deed, usize, u32, u32) {
        (self.deed, self.culprit.detail(), self.time, self.toll.loss)
    }
}
