//! Distress calls, and the jammers that drown them.

use sim::{Random, Vec2};
use space_content::Stat;
use space_news::decide::{Plan, Task};
use space_news::{Carrier, Deed, FleetRole, Hop, Report, Square};

use crate::fleet::Contact;
use crate::simulation::voyage;
use crate::{Galaxy, Watch, WorldEvent};

/// The ports that a call reaches, by themselves or by their relays. It may carry over an edge.
pub fn ports_in_range(galaxy: &Galaxy, square: Square, from: Vec2, range: f32) -> Vec<Square> {
    let hears = |&port: &Square| {
        let sector = &galaxy[port];
        let ears = sector
            .has_port()
            .then(|| sector.berth())
            .into_iter()
            .chain(sector.has_relay().then(|| sector.relay()));
        ears.into_iter().any(|ear| (square.offset_of(port) + ear).distance(from) < range)
    };
    [square]
        .into_iter()
        .chain(square.neighbours())
        .filter(|&port| galaxy.contains(port))
        .filter(hears)
        .collect()
}

/// Sends the distress calls that are due. `contacts` begin with the fleets at `places`, or are empty if the fleets did
/// not look about in this second.
pub(super) fn send_calls(
    galaxy: &mut Galaxy,
    places: &[usize],
    contacts: &[Contact],
    mut watch: Option<&mut Watch<'_>>,
    random: &mut Random,
) {
    let tuning = galaxy.tuning.distress;
    let now = galaxy.now();
    for &at in places {
        let fleet = &galaxy.fleets[at];
        if fleet.radio.calling_since.is_none_or(|since| now < since + tuning.wind_up_seconds)
            || !fleet.is_calling()
        {
            continue;
        }
        let radio = fleet.best(Stat::Radio);
        let from = fleet.position;
        let share = galaxy.conditions(fleet.sector).range;
        let jammer =
            contacts.iter().find(|other| other.party.id != fleet.id() && other.drowns(radio, from, share));
        if let Some(watch) = &mut watch {
            watch.events.push(WorldEvent::Called {
                by: fleet.identity.party.clone(),
                at: from,
                range: radio * share,
                is_jammed: jammer.is_some(),
            });
        }
        let tries_again = match jammer {
            Some(jammer) => {
                notice_jamming(galaxy, fleet.sector, jammer, places, contacts);
                true
            }
            None => {
                !broadcast(galaxy, at, radio * share, places, random)
                    && galaxy.fleets[at].guard.alarm.is_some()
            }
        };
        galaxy.fleets[at].radio.calling_since = tries_again.then_some(now);
    }
}

/// Sends a fleet's distress call to the ports and fleets within `range`. Returns whether a port heard it.
fn broadcast(galaxy: &mut Galaxy, at: usize, range: f32, places: &[usize], random: &mut Random) -> bool {
    let fleet = &galaxy.fleets[at];
    let time = galaxy.now();
    let square = fleet.sector;
    let from = fleet.position;
    let flag = fleet.identity.party.faction;
    let reports = fleet.own_reports().cloned().collect::<Vec<_>>();
    let ports = ports_in_range(galaxy, square, from, range);
    for &to in &ports {
        galaxy.sector_mut(to).port.knowledge.hear_reports(&reports, Hop { by: Carrier::Call, to, time });
    }
    for &other in places.iter().filter(|&&other| other != at) {
        let listener = &mut galaxy.fleets[other];
        if listener.position.distance(from) < range && listener.best(Stat::Radio) > 0.0 {
            listener.knowledge.hear_reports(&reports, Hop { by: Carrier::Call, to: square, time });
            if listener.identity.role == FleetRole::Navy
                && listener.guard.alarm.is_none()
                && galaxy.fleet_viewpoint(other).answers(flag, galaxy.fleets[other].orders.plan)
            {
                voyage::assign(galaxy, other, Plan { task: Task::Defend, sector: square }, random);
                galaxy.fleets[other].orders.waypoint = from;
            }
        }
    }
    !ports.is_empty()
}

/// A port or a navy within a jammer's reach knows that it is being used, if not always by whom.
fn notice_jamming(
    galaxy: &mut Galaxy,
    square: Square,
    jammer: &Contact,
    places: &[usize],
    contacts: &[Contact],
) {
    let reach = jammer.jamming * galaxy.conditions(square).range;
    let is_near = |position: Vec2| position.distance(jammer.eye.position) < reach;
    if let Some(eye) = galaxy.port_eye(square).filter(|eye| is_near(eye.position)) {
        let report = galaxy.finding(
            galaxy.port_party(square),
            Deed::Jamming,
            galaxy.port_party(square),
            eye.makes_out(jammer),
            square,
        );
        galaxy.sector_mut(square).port.knowledge.witness(report);
    }
    for (&at, own) in places.iter().zip(contacts) {
        if own.stranger.role == FleetRole::Navy
            && own.party.id != jammer.party.id
            && is_near(own.eye.position)
        {
            let report = galaxy.finding(
                own.party.clone(),
                Deed::Jamming,
                own.party.clone(),
                own.eye.makes_out(jammer),
                square,
            );
            galaxy.fleets[at].knowledge.witness(report);
        }
    }
}

/// A port says something on the open channel, which every fleet of its sector with a radio hears.
pub fn announce(galaxy: &mut Galaxy, report: Report) {
    let hop = Hop { by: Carrier::Call, to: report.sector, time: galaxy.now() };
    for fleet in &mut galaxy.fleets {
        if fleet.sector == report.sector && fleet.best(Stat::Radio) > 0.0 {
            fleet.knowledge.hear_reports([&report], hop);
        }
    }
    galaxy.sector_mut(report.sector).port.knowledge.witness(report);
}
