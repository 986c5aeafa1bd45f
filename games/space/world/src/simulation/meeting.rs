//! Fleets that share a sector: what they see of each other, and whether they fight.

use sim::{Random, Vec2};
use space_content::tuning;
use space_news::decide::{Motive, Stance, Stranger};
use space_news::{FactionId, FleetRole, PartyId, Square};
use space_objects::Goal;

use crate::fleet::{Alarm, Contact, Guard, Seen, strength};
use crate::simulation::battle::BOARDING_MARGIN;
use crate::simulation::{distress, greetings};
use crate::{Fleet, Galaxy, Hail, Watch, WorldEvent};

impl Fleet {
    /// Closes in on a ship, and scans it. Returns the hail, if any, that the fleet gives at this step.
    fn inspect(&mut self, ship: &Seen, now: u32, tuning: &tuning::Meeting) -> Option<Hail> {
        let ship_at = Goal { sector: self.sector, at: ship.position };
        match self.guard.alarm {
            Some(Alarm::Inspect { .. }) if ship.distance < tuning.scanning_px => {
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
        let alongside = galaxy.tuning.voyage.fighting_px + BOARDING_MARGIN;
        let seen: Vec<Seen> = contacts.iter().filter_map(|other| own.perceive(other, alongside)).collect();
        let hails = look_around(galaxy, at, own, &seen);
        if let Some(watch) = &mut watch {
            watch
                .events
                .extend(hails.into_iter().map(|words| WorldEvent::Hailed { by: own.party.clone(), words }));
        }
    }
    distress::send_calls(galaxy, places, &contacts, watch, random);
}

fn note_shadow(galaxy: &mut Galaxy, at: usize, seen: &[Seen]) {
    let tuning = galaxy.tuning.meeting;
    let is_early = galaxy.builds_fleets && galaxy.now() < tuning.newcomer_seconds;
    let fleet = &mut galaxy.fleets[at];
    let flag = fleet.identity.party.faction;
    let mut near = seen.iter().filter(|other| {
        let is_excused = other.is_helpless || (other.is_visitor && is_early);
        other.stranger.flag != flag && other.distance < tuning.lingering_px && !is_excused
    });
    let shadow = &mut fleet.guard.shadow;
    let kept = shadow.filter(|&(id, _)| near.clone().any(|other| other.id == id));
    *shadow =
        kept.or(near.next().map(|other| (other.id, 0))).map(|(id, seconds)| (id, seconds.saturating_add(1)));
}

/// The strength of the warships in sight that fly `flag` near `position`, not counting the fleet `own`.
fn support_for(
    own: PartyId,
    flag: FactionId,
    position: Vec2,
    seen: &[Seen],
    tuning: &tuning::Meeting,
) -> f32 {
    let friends = seen.iter().filter(|other| {
        other.id != own
            && other.stranger.flag == flag
            && other.stranger.role.picks_fights()
            && other.position.distance(position) < tuning.support_px
    });
    friends.map(|other| other.stranger.strength).sum()
}

impl Guard {
    /// Whether there is any point in going for a stranger. A helpless convoy may have cargo, until it is found not to.
    fn is_worth_it(&mut self, other: &Seen) -> bool {
        if other.stranger.role == FleetRole::Pod {
            return false;
        } else if !other.is_helpless {
            return true;
        }
        let was_empty = self.found_empty.contains(&other.id);
        if other.is_laden == Some(false) && !was_empty {
            self.found_empty.push(other.id);
        }
        other.is_laden.unwrap_or(other.stranger.role == FleetRole::Convoy && !was_empty)
    }
}

/// Lets a fleet take its stance toward all that it sees. Returns what it says to a visitor.
fn look_around(galaxy: &mut Galaxy, at: usize, own: &Contact, seen: &[Seen]) -> Vec<Hail> {
    note_shadow(galaxy, at, seen);
    if seen.is_empty() {
        return Vec::new();
    }
    let tuning = galaxy.tuning.meeting;
    let support = support_for(own.party.id, own.party.faction, own.eye.position, seen, &tuning);
    let me = Stranger { strength: strength(&galaxy.fleets[at].ships) + support, ..own.stranger.clone() };
    let now = galaxy.now();
    let mut hails = Vec::new();
    let mut troubles = Vec::new();
    for other in seen {
        let id = other.id;
        let shadow = galaxy.fleets[at].guard.shadow.filter(|&(shadow, _)| shadow == id);
        let stranger = Stranger {
            strength: other.stranger.strength
                + support_for(id, other.stranger.flag, other.position, seen, &tuning),
            lingered: shadow.map_or(0, |(_, seconds)| seconds),
            ..other.stranger.clone()
        };
        let stance = galaxy.fleet_viewpoint(at).stance(&me, &stranger);
        let fleet = &mut galaxy.fleets[at];
        let is_worth_it = fleet.guard.is_worth_it(other);
        let is_pirate = own.party.faction == FactionId::PIRATES && fleet.identity.role.picks_fights();
        let words = match stance {
            Stance::Attack(motive)
                if is_worth_it && now >= fleet.guard.wary_until && !fleet.guard.foes.contains(&id) =>
            {
                fleet.guard.foes.push(id);
                if motive != Motive::Crime {
                    fleet.guard.quarry.push(id);
                }
                Some(Hail::Attack(motive))
            }
            Stance::Inspect if other.is_visitor => fleet.inspect(other, now, &tuning),
            Stance::Warn => Some(Hail::MoveAlong),
            _ if is_pirate && !fleet.guard.has_hailed => Some(Hail::Boast),
            _ => None,
        };
        if other.is_visitor {
            fleet.guard.has_hailed = true;
            if let Some(words) = words {
                hails.push(words);
            }
        }
        let is_foe = fleet.guard.foes.contains(&id);
        if (is_foe && is_worth_it) || (stance == Stance::Avoid && !other.is_helpless) {
            troubles.push((other, is_foe));
        }
    }
    raise_alarm(galaxy, at, own.eye.position, me.strength, &troubles);
    hails
}

/// Makes a fleet fight or flee. `troubles` are the fleets in sight that are foes (`true`) or are to be avoided.
fn raise_alarm(galaxy: &mut Galaxy, at: usize, position: Vec2, backed: f32, troubles: &[(&Seen, bool)]) {
    let tuning = galaxy.tuning.meeting;

    let Some(&(nearest, is_foe)) =
        troubles.iter().min_by_key(|(other, _)| (other.is_helpless, other.distance as u32))
    else {
        return;
    };
    let now = galaxy.now();
    let berth = galaxy[galaxy.fleets[at].sector].berth();
    let fleet = &mut galaxy.fleets[at];
    fleet.guard.is_outgunned = troubles.iter().map(|(other, _)| other.stranger.strength).sum::<f32>()
        > backed * tuning.overwhelming_times;
    let can_fight = fleet.identity.role.picks_fights()
        && !fleet.guard.is_outgunned
        && fleet.able().any(|ship| !ship.is_beaten());
    let since = if let Some(Alarm::Fight { since, .. }) = fleet.guard.alarm { since } else { now };
    if is_foe && can_fight {
        let foe_at = Goal { sector: fleet.sector, at: nearest.position };
        fleet.guard.alarm = Some(Alarm::Fight { foe_at, since, last_seen: now });
        if since + tuning.chase_seconds < now && nearest.distance > tuning.chase_px && !nearest.is_helpless {
            fleet.calm_down();
            fleet.guard.wary_until = now + tuning.rest_seconds;
        }
    } else if !nearest.is_helpless {
        // A fleet that is bound for the port, and is nearer to it than the threat is, makes a dash for it.
        let dashes = !is_foe
            && fleet.orders.course == berth
            && position.distance(berth) < nearest.position.distance(berth);
        let away = (position - nearest.position).normalize_or(Vec2::X);
        fleet.guard.alarm = (!dashes).then_some(Alarm::Flee { away, until: now + tuning.flight_seconds });
    }
}
