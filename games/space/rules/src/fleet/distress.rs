//! Distress calls, and the jammers that drown them.

use sim::{Random, Vec2};
use space_news::decide::{Plan, Task};
use space_news::{Calling, Carrier, Deed, Hop, Report, Square};

use super::{Contact, Fleet, Watch};
use crate::{Event, Galaxy, Stat};

/// A call goes out this long after it is begun.
pub(crate) const WIND_UP_SECONDS: u32 = 5;

impl Fleet {
    pub(crate) fn is_calling(&self) -> bool {
        self.calling_since.is_some() && !self.is_bribed && self.best(Stat::Radio) > 0.0
    }

    /// What it would say in a call: its own story.
    pub(crate) fn story(&self) -> impl Iterator<Item = &Report> {
        let own = self.speaks_as().id;
        self.knowledge
            .reports()
            .iter()
            .filter(move |report| report.victim.id == own && report.witness.id == own)
    }
}

impl Contact {
    /// Whether its jammer is stronger than a radio, and reaches it. `range` is the sector's share of all ranges.
    pub(crate) fn drowns(&self, radio: f32, at: Vec2, range: f32) -> bool {
        self.jamming > radio && self.eye.position.distance(at) < self.jamming * range
    }
}

impl Galaxy {
    /// The ports that a call reaches, by themselves or by their relays. It may carry over an edge.
    pub(crate) fn ports_in_range(&self, square: Square, from: Vec2, range: f32) -> Vec<Square> {
        let hears = |&port: &Square| {
            let sector = &self[port];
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
            .filter(|&port| self.contains(port))
            .filter(hears)
            .collect()
    }

    /// `contacts` begin with those of `places`, or are empty if a fleet is alone.
    pub(super) fn send_calls(
        &mut self,
        places: &[usize],
        contacts: &[Contact],
        mut watch: Option<&mut Watch<'_>>,
        random: &mut Random,
    ) {
        let now = self.now();
        for &at in places {
            let fleet = &self.fleets[at];
            if fleet.calling_since.is_none_or(|since| now < since + WIND_UP_SECONDS) || !fleet.is_calling() {
                continue;
            }
            let (radio, from, share) =
                (fleet.best(Stat::Radio), fleet.position, self[fleet.sector].kind.conditions().range);
            let jammer = contacts
                .iter()
                .find(|other| other.party.id != fleet.id() && other.drowns(radio, from, share));
            if let Some(watch) = &mut watch {
                watch.events.push(Event::Called {
                    by: fleet.party.clone(),
                    at: from,
                    range: radio * share,
                    is_jammed: jammer.is_some(),
                });
            }
            let tries_again = match jammer {
                Some(jammer) => {
                    self.notice_jamming(fleet.sector, jammer, places, contacts);
                    true
                }
                None => !self.broadcast(at, radio * share, places, random) && self.fleets[at].alarm.is_some(),
            };
            self.fleets[at].calling_since = tries_again.then_some(now);
        }
    }

    /// Returns whether a port heard it.
    fn broadcast(&mut self, at: usize, range: f32, places: &[usize], random: &mut Random) -> bool {
        let (fleet, time) = (&self.fleets[at], self.now());
        let (square, from, flag, story) =
            (fleet.sector, fleet.position, fleet.party.faction, fleet.story().cloned().collect::<Vec<_>>());
        let ports = self.ports_in_range(square, from, range);
        for &to in &ports {
            self[to].port.knowledge.hear_reports(&story, Hop { by: Carrier::Call, to, time });
        }
        for &other in places.iter().filter(|&&other| other != at) {
            let listener = &mut self.fleets[other];
            if listener.position.distance(from) < range && listener.best(Stat::Radio) > 0.0 {
                listener.knowledge.hear_reports(&story, Hop { by: Carrier::Call, to: square, time });
                if listener.calling == Calling::Navy
                    && listener.alarm.is_none()
                    && self.fleet_mind(other).answers(flag, self.fleets[other].plan)
                {
                    self.assign(other, Plan { task: Task::Defend, sector: square }, random);
                    self.fleets[other].waypoint = from;
                }
            }
        }
        !ports.is_empty()
    }

    /// A port or a navy within a jammer's reach knows that it is being used, if not always by whom.
    fn notice_jamming(&mut self, square: Square, jammer: &Contact, places: &[usize], contacts: &[Contact]) {
        let reach = jammer.jamming * self[square].kind.conditions().range;
        let is_near = |position: Vec2| position.distance(jammer.eye.position) < reach;
        if let Some(eye) = self.port_eye(square).filter(|eye| is_near(eye.position)) {
            let report = self.finding(
                self.port_party(square),
                Deed::Jamming,
                self.port_party(square),
                eye.makes_out(jammer),
                square,
            );
            self[square].port.knowledge.witness(report);
        }
        for (&at, own) in places.iter().zip(contacts) {
            if own.stranger.calling == Calling::Navy
                && own.party.id != jammer.party.id
                && is_near(own.eye.position)
            {
                let report = self.finding(
                    own.party.clone(),
                    Deed::Jamming,
                    own.party.clone(),
                    own.eye.makes_out(jammer),
                    square,
                );
                self.fleets[at].knowledge.witness(report);
            }
        }
    }
}
