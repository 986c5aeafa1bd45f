//! How much of a ship an observer makes out. This is how the true state of a ship becomes somebody's knowledge.

use sim::Vec2;
use space_content::{OutfitKind, Stat, tuning};
use space_news::decide::Stranger;
use space_news::{FleetRole, Identification, Party, PartyId, Report, Sighting, Square};
use space_objects::Ship;

use super::Incident;

/// No disguise makes a ship look weaker than this share of its strength.
const LEAST_SHOW: f32 = 0.2;

/// A fleet or a visitor, as it shows itself. Others make out only part of even this.
#[derive(Clone, Debug)]
pub struct Contact {
    pub party: Party,
    pub eye: Eye,
    /// Has the fleet's own [`apparent_strength`], without that of its friends, and its full identification.
    pub stranger: Stranger,
    /// The strength of its jammer, while that is on.
    pub jamming: f32,
    /// The share by which a witness must be nearer than usual to make it out, while it is dark.
    pub masking: f32,
    /// All of its ships are disabled.
    pub is_helpless: bool,
    /// Whether it carries cargo, which others can tell only from alongside.
    pub is_laden: bool,
    /// It is not one of the galaxy's fleets, so they can tell it things only by hailing it.
    pub is_visitor: bool,
}

/// What one fleet makes of another that it sees. It is all that a fleet goes by when it fights or runs.
pub(crate) struct Seen {
    pub id: PartyId,
    pub position: Vec2,
    pub distance: f32,
    /// The strength here is the fleet's own, without that of its friends.
    pub stranger: Stranger,
    pub is_helpless: bool,
    /// Whether it carries cargo, or `None` if it is too far away to tell.
    pub is_laden: Option<bool>,
    pub is_visitor: bool,
}

/// As [`strength`](super::strength), for one who cannot see inside: damage shows, but a ship is taken to have its
/// hull's usual guns, all loaded, and full bays.
pub fn apparent_strength<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> f32 {
    let mut fire = 0.0;
    let mut bulk = 0.0;
    for ship in ships.into_iter().filter(|ship| !ship.is_disabled()) {
        let hull = ship.hull();
        let show = (1.0 + ship.stat(Stat::Menace) / 100.0).max(LEAST_SHOW);
        fire += hull.stock_firepower * show;
        bulk += ship.points_left() * show;
        if let Some(fighter) = &hull.fighter {
            fire += hull.bays as f32 * fighter.stock_firepower;
            bulk += hull.bays as f32 * (fighter.gives[Stat::Hull] + fighter.gives[Stat::Armour]);
        }
    }
    f32::sqrt(fire * bulk)
}

impl Contact {
    pub fn sees(&self, other: &Self) -> bool {
        self.party.id != other.party.id && self.eye.sees(other.eye.position)
    }

    pub(crate) fn perceive(&self, other: &Self, alongside: f32) -> Option<Seen> {
        if !self.sees(other) {
            return None;
        }
        let distance = self.eye.position.distance(other.eye.position);
        Some(Seen {
            id: other.party.id,
            position: other.eye.position,
            distance,
            stranger: Stranger { identification: self.eye.makes_out(other), ..other.stranger },
            is_helpless: other.is_helpless,
            is_laden: (distance < alongside).then_some(other.is_laden),
            is_visitor: other.is_visitor,
        })
    }

    /// The sighting that an observer records. There is none for a visitor, a lone ship or a pod.
    pub fn sighting(&self, sector: Square, time: u32) -> Option<Sighting> {
        let role = self.stranger.role;
        if self.is_visitor || matches!(role, FleetRole::Lone | FleetRole::Pod) {
            return None;
        }
        let Party { id, faction, name } = self.party.clone();
        Some(Sighting {
            fleet: id,
            name,
            faction,
            role,
            strength: self.stranger.strength as u16,
            sector,
            time,
        })
    }
}

/// Where somebody looks from, and how well they see.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub position: Vec2,
    pub sight: f32,
    pub has_scanner: bool,
    pub tuning: tuning::Sight,
}

impl Eye {
    pub fn of<'a>(
        ships: impl IntoIterator<Item = &'a Ship>,
        position: Vec2,
        range: f32,
        tuning: tuning::Sight,
    ) -> Self {
        let mut eye = Self { position, sight: 0.0, has_scanner: false, tuning };
        for ship in ships {
            eye.sight = eye.sight.max(ship.stat(Stat::Sensors) * range);
            eye.has_scanner |= ship.hull().role.is_capital()
                || ship.outfits().iter().any(|fitted| fitted.outfit.kind == OutfitKind::Scanner);
        }
        eye
    }

    fn share_to(&self, point: Vec2) -> f32 {
        point.distance(self.position) / self.sight.max(1.0)
    }

    pub fn sees(&self, point: Vec2) -> bool {
        self.share_to(point) < 1.0
    }

    pub(crate) fn reads_serial(&self, point: Vec2) -> bool {
        self.has_scanner && self.share_to(point) < self.tuning.serial_share
    }

    pub fn makes_out(&self, ship: &Contact) -> Identification {
        let identification = &ship.stranger.identification;
        let is_dark = ship.stranger.is_dark;
        let masking = if is_dark { ship.masking } else { 0.0 };
        match self.share_to(ship.eye.position) / (1.0 - masking) {
            1.0.. => Identification::default(),
            _ if is_dark && self.reads_serial(ship.eye.position) => identification.clone(),
            share if share < self.tuning.transponder_share && !is_dark => identification.clone(),
            share if !is_dark || share < self.tuning.markings_share => {
                Identification { registry: None, ..identification.clone() }
            }
            share if share < self.tuning.hull_share => {
                Identification { hull: identification.hull.clone(), ..Identification::default() }
            }
            _ => Identification::default(),
        }
    }

    pub fn report(&self, witness: &Party, incident: &Incident, time: u32) -> Report {
        let culprit = self.makes_out(&incident.culprit);
        let mut report = Report::new(
            witness.clone(),
            incident.deed,
            incident.victim.clone(),
            culprit,
            incident.sector,
            time,
        );
        report.confidence = (97.0 - 40.0 * self.share_to(incident.culprit.eye.position).min(1.0)) as u8;
        // Only the victim can count what was lost.
        if witness.id == incident.victim.id {
            report.toll.loss = incident.loss;
        }
        report
    }
}

impl Contact {
    /// Whether its jammer is stronger than a radio, and reaches it. `range` is the sector's share of all ranges.
    pub fn drowns(&self, radio: f32, at: Vec2, range: f32) -> bool {
        self.jamming > radio && self.eye.position.distance(at) < self.jamming * range
    }
}
