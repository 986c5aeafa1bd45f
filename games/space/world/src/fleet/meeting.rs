//! Fleets that share a sector: what they see of each other, and whether they fight.

use sim::{Random, Vec2};
use space_content::tuning;
use space_news::decide::{Motive, Stance, Stranger};
use space_news::{Calling, FactionId, Party, PartyId, Sighting, Square};
use space_objects::Goal;

use super::{Alarm, Eye, Watch};
use crate::fleet::{distress, greetings};
use crate::{Galaxy, Hail, WorldEvent};

/// A fleet or a visitor, as it is. Others make out only part of this.
#[derive(Clone, Debug)]
pub struct Contact {
    pub party: Party,
    pub eye: Eye,
    /// With its own strength alone, and all of its looks.
    pub stranger: Stranger,
    /// The strength of its jammer, while that is on.
    pub jamming: f32,
    pub foes: Vec<PartyId>,
    /// All of its ships are disabled.
    pub is_helpless: bool,
    pub is_laden: bool,
    /// It is none of the galaxy's fleets, so nothing but a hail can tell it anything.
    pub is_visitor: bool,
}

impl Contact {
    pub fn sees(&self, other: &Self) -> bool {
        self.party.id != other.party.id && self.eye.sees(other.eye.position)
    }

    pub fn sighting(&self, sector: Square, time: u32) -> Option<Sighting> {
        let Party { id, faction, name } = self.party.clone();
        let calling = self.stranger.calling;
        let strength = self.stranger.strength as u16;
        (!self.is_visitor && !matches!(calling, Calling::Lone | Calling::Pod)).then_some(Sighting {
            fleet: id,
            name,
            faction,
            calling,
            strength,
            sector,
            time,
        })
    }

    /// Its strength with that of its friends near by.
    fn backed_by(&self, all: &[Self], tuning: &tuning::Meeting) -> f32 {
        let is_friend = |other: &&Self| {
            other.party.id != self.party.id
                && other.party.faction == self.party.faction
                && other.stranger.calling.picks_fights()
                && other.eye.position.distance(self.eye.position) < tuning.support_px
        };
        all.iter().filter(is_friend).fold(self.stranger.strength, |sum, other| sum + other.stranger.strength)
    }
}

impl super::Fleet {
    /// Closes in on a ship, and scans it. Returns what it says as it does.
    fn inspect(&mut self, own: &Contact, ship: &Contact, now: u32, tuning: &tuning::Meeting) -> Option<Hail> {
        let ship_at = Goal { sector: self.sector, at: ship.eye.position };
        match self.guard.alarm {
            Some(Alarm::Inspect { .. }) if own.eye.position.distance(ship_at.at) < tuning.scanning_px => {
                self.guard.alarm = None;
                Some(Hail::Scanning)
            }
            Some(Alarm::Inspect { until, .. }) => {
                self.guard.alarm = Some(Alarm::Inspect { ship_at, until });
                None
            }
            None if now >= self.guard.trusts_until => {
                self.guard.alarm = Some(Alarm::Inspect { ship_at, until: now + tuning.inspection_seconds });
                self.guard.trusts_until = now + tuning.trust_seconds;
                Some(Hail::StandBy)
            }
            _ => None,
        }
    }
}

pub(super) fn meet(
    galaxy: &mut Galaxy,
    square: Square,
    places: &[usize],
    mut watch: Option<&mut Watch<'_>>,
    random: &mut Random,
) {
    let tuning = galaxy.tuning.meeting;
    let now = galaxy.now();
    for &at in places {
        if now.wrapping_add(galaxy.fleets[at].id().0).is_multiple_of(tuning.gossip_seconds) {
            greetings::gossip(galaxy, at, places);
        }
    }
    let logging = now.is_multiple_of(tuning.log_seconds);
    // Unwatched fleets that are at peace look about only every other second.
    let is_alert = now.is_multiple_of(2)
        || places
            .iter()
            .any(|&at| galaxy.fleets[at].guard.alarm.is_some() || galaxy.fleets[at].guard.shadow.is_some());
    if (places.len() < 2 || !is_alert) && watch.is_none() && !logging {
        return distress::send_calls(galaxy, places, &[], None, random);
    }
    let visitor = watch.as_ref().and_then(|watch| watch.visitor.clone());
    let contacts: Vec<Contact> = places.iter().map(|&at| galaxy.contact_of(at)).chain(visitor).collect();
    if logging {
        greetings::log_traffic(galaxy, square, places, &contacts);
    }
    for (&at, own) in places.iter().zip(&contacts) {
        let hails = look_around(galaxy, at, own, &contacts);
        if let Some(watch) = &mut watch {
            watch
                .events
                .extend(hails.into_iter().map(|words| WorldEvent::Hailed { by: own.party.clone(), words }));
        }
    }
    distress::send_calls(galaxy, places, &contacts, watch, random);
}

fn note_shadow(galaxy: &mut Galaxy, at: usize, own: &Contact, contacts: &[Contact]) {
    let tuning = galaxy.tuning.meeting;
    let is_excused =
        |other: &Contact| other.is_visitor && galaxy.builds_fleets && galaxy.now() < tuning.newcomer_seconds;
    let near = contacts.iter().filter(|other| {
        other.party.faction != own.party.faction
            && other.eye.position.distance(own.eye.position) < tuning.lingering_px.min(own.eye.sight)
    });
    let near: Vec<PartyId> =
        near.filter(|other| !other.is_helpless && !is_excused(other)).map(|other| other.party.id).collect();
    let shadow = &mut galaxy.fleets[at].guard.shadow;
    let kept = shadow.filter(|(id, _)| near.contains(id));
    *shadow = kept.or(near.first().map(|&id| (id, 0))).map(|(id, seconds)| (id, seconds + 1));
}

/// Lets a fleet take its stance toward all that it sees. Returns what it says to a visitor.
fn look_around(galaxy: &mut Galaxy, at: usize, own: &Contact, contacts: &[Contact]) -> Vec<Hail> {
    note_shadow(galaxy, at, own, contacts);
    let tuning = galaxy.tuning.meeting;
    let me = Stranger { strength: own.backed_by(contacts, &tuning), ..own.stranger.clone() };
    let now = galaxy.now();
    let mut hails = Vec::new();
    let mut troubles = Vec::new();
    for other in contacts.iter().filter(|other| own.sees(other)) {
        let id = other.party.id;
        let fleet = &galaxy.fleets[at];
        let lingered =
            fleet.guard.shadow.filter(|(shadow, _)| *shadow == id).map_or(0, |(_, seconds)| seconds);
        let looks = own.eye.makes_out(other);
        let stranger =
            Stranger { strength: other.backed_by(contacts, &tuning), lingered, looks, ..other.stranger };
        let stance = galaxy.fleet_mind(at).stance(&me, &stranger);
        let fleet = &mut galaxy.fleets[at];
        let mut words = None;
        let is_worth_it = (!other.is_helpless || other.is_laden) && other.stranger.calling != Calling::Pod;
        match stance {
            Stance::Attack(motive)
                if is_worth_it && now >= fleet.guard.wary_until && !fleet.guard.foes.contains(&id) =>
            {
                fleet.guard.foes.push(id);
                fleet.guard.quarry.extend((motive != Motive::Crime).then_some(id));
                words = Some(Hail::Attack(motive));
            }
            Stance::Inspect if other.is_visitor => words = fleet.inspect(own, other, now, &tuning),
            Stance::Warn => words = Some(Hail::MoveAlong),
            _ if other.is_visitor && own.party.faction == FactionId::PIRATES && !fleet.guard.has_hailed => {
                words = fleet.identity.calling.picks_fights().then_some(Hail::Boast);
            }
            _ => {}
        }
        if other.is_visitor {
            fleet.guard.has_hailed = true;
            hails.extend(words);
        }
        let is_foe = fleet.guard.foes.contains(&id) || other.foes.contains(&own.party.id);
        if (is_foe && is_worth_it) || (stance == Stance::Avoid && !other.is_helpless) {
            troubles.push((other, is_foe));
        }
    }
    raise_alarm(galaxy, at, own, me.strength, &troubles);
    hails
}

/// `troubles` are the foes in sight, and those that it would rather not meet.
fn raise_alarm(galaxy: &mut Galaxy, at: usize, own: &Contact, backed: f32, troubles: &[(&Contact, bool)]) {
    let tuning = galaxy.tuning.meeting;
    let distance = |other: &Contact| other.eye.position.distance(own.eye.position);
    let Some(&(nearest, is_foe)) =
        troubles.iter().min_by_key(|(other, _)| (other.is_helpless, distance(other) as u32))
    else {
        return;
    };
    let now = galaxy.now();
    let berth = galaxy[galaxy.fleets[at].sector].berth();
    let fleet = &mut galaxy.fleets[at];
    fleet.guard.is_outgunned = troubles.iter().map(|(other, _)| other.stranger.strength).sum::<f32>()
        > backed * tuning.overwhelming_times;
    let can_fight = fleet.identity.calling.picks_fights()
        && !fleet.guard.is_outgunned
        && fleet.able().any(|ship| !ship.is_beaten());
    let since = if let Some(Alarm::Fight { since, .. }) = fleet.guard.alarm { since } else { now };
    if is_foe && can_fight {
        let foe_at = Goal { sector: fleet.sector, at: nearest.eye.position };
        fleet.guard.alarm = Some(Alarm::Fight { foe_at, since, last_seen: now });
        if since + tuning.chase_seconds < now && distance(nearest) > tuning.chase_px && !nearest.is_helpless {
            fleet.calm_down();
            fleet.guard.wary_until = now + tuning.rest_seconds;
        }
    } else if !nearest.is_helpless {
        // One that is nearly in port makes a dash for it.
        let dashes = !is_foe
            && fleet.orders.course == berth
            && own.eye.position.distance(berth) < nearest.eye.position.distance(berth);
        let away = (own.eye.position - nearest.eye.position).normalize_or(Vec2::X);
        fleet.guard.alarm = (!dashes).then_some(Alarm::Flee { away, until: now + tuning.flight_seconds });
    }
}
